package ui

import (
	"context"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// job is long work on a goroutine of its own.
type job struct {
	part float32 // done so far
	stop context.CancelFunc
}

// startJob calls done on the UI's goroutine when the work has ended, also after a stop.
func (a *app) startJob(work func(context.Context, store.Progress) error, done func(error)) *job {
	ctx, stop := context.WithCancel(context.Background())
	j := &job{stop: stop}
	go func() {
		defer stop()
		var shown float64
		err := work(ctx, func(part float64) {
			if part-shown >= 0.04 { // each step costs a redraw
				shown = part
				a.Post(func() { j.part = float32(part) })
			}
		})
		a.Post(func() { done(err) })
	}()
	return j
}

// workScreen shows a job's progress. It stays until the job has ended, since
// only the job knows whether a cancel came in time.
type workScreen struct {
	*app
	*job
	title    string
	stopping bool
}

// work does something long behind a progress bar, and then calls done.
func (a *app) work(title string, work func(context.Context, store.Progress) error, done func(error)) {
	s := &workScreen{app: a, title: title}
	depth := a.Depth()
	s.job = a.startJob(work, func(err error) {
		a.Keep(depth)
		done(err)
	})
	a.Push(s)
}

func (s *workScreen) cancel() {
	s.stopping = true
	s.stop()
}

func (s *workScreen) View(f *kit.Frame) kit.View {
	f.OnBack(s.cancel)
	cancel := kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Least: kit.OutcomeHeight, Tap: s.cancel}
	if s.stopping {
		cancel.Label, cancel.Tap = s.Say.T("work.stopping"), nil
	}
	return kit.Page{Title: s.title, Middle: true, Widest: 700, Body: s.bar(), Foot: cancel}
}

func (j *job) bar() kit.View { return kit.Bar{Part: j.part, Ink: chalk.Green, High: 44} }
