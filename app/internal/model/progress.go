package model

import "context"

// Progress is told what part of some long work is done, from 0 to 1. It may be nil.
type Progress func(part float64)

// Step reports progress, and whether the work has been cancelled.
func (p Progress) Step(ctx context.Context, done, of int) error {
	if p != nil && done%64 == 0 {
		p(float64(done) / float64(max(of, 1)))
	}
	return ctx.Err()
}

// Stage is the progress of work that is one stretch of the whole.
func (p Progress) Stage(from, to float64) Progress {
	if p == nil {
		return nil
	}
	return func(part float64) { p(from + part*(to-from)) }
}
