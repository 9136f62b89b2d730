package reconcile

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// Result is what was entered for a table, as [tournament.Table] holds it. It lacks Counts while games are still to come.
type Result struct {
	Counts  *[2]int           `json:"counts,omitempty"`
	Games   []tournament.Game `json:"games,omitempty"`
	Matches []string          `json:"matches,omitempty"`
}

func resultOf(t tournament.Table) Result { return Result{t.Counts, t.Games, t.Matches} }

func (r Result) putOn(t *tournament.Table) {
	t.Counts, t.Games, t.Matches = nil, slices.Clone(r.Games), slices.Clone(r.Matches)
	if r.Counts != nil {
		t.Counts = new(*r.Counts)
	}
}

func (r Result) isEmpty() bool { return r.Counts == nil && len(r.Games)+len(r.Matches) == 0 }

// print is a short name for the result. The games of a board are left out, since
// they follow from its matches and an earlier release does not keep them.
func (r Result) print() string {
	if r.isEmpty() {
		return ""
	}
	if len(r.Matches) > 0 {
		r.Games = nil
	}
	return "=" + Mark(fmt.Sprint(r.Counts, r.Games, r.Matches))
}

// Mark is eight characters that stand for some text.
func Mark(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// covers reports whether nothing is lost by showing this result alone, and not another that is no fuller.
func (r Result) covers(other Result) bool {
	switch {
	case len(other.Matches) > 0 && (startsWith(r.Matches, other.Matches) || startsWith(other.Matches, r.Matches) && len(r.Matches) > 0):
		return true // both follow one board, which has the last word
	case other.Counts != nil && (r.Counts == nil || *r.Counts != *other.Counts):
		return false
	}
	return len(r.Games) == 0 || startsWith(r.Games, other.Games)
}

func startsWith[T comparable](list, start []T) bool {
	return len(list) >= len(start) && slices.Equal(list[:len(start)], start)
}

// Dispute is a second result for a table, from another device. The table itself holds the one that counts meanwhile.
type Dispute struct {
	Round int `json:"round"`
	Table int `json:"table"`
	Result
}

// Fits reports whether an evening has the dispute's table, and could hold its result there.
func (d Dispute) Fits(e tournament.Evening) bool {
	if d.Round < 0 || d.Round >= e.Announced() || d.Table < 0 || d.Table >= len(e.Rounds[d.Round].Tables) || d.isEmpty() {
		return false
	}
	t := e.Rounds[d.Round].Tables[d.Table]
	d.putOn(&t)
	e.Rounds = []tournament.Round{{Stage: tournament.Announced, Tables: []tournament.Table{t}}}
	return e.Check() == nil
}

// Take makes the dispute's result that of its table, as a correction of the one that it had.
func (d Dispute) Take(e *tournament.Evening) {
	round := &e.Rounds[d.Round]
	t := &round.Tables[d.Table]
	if t.Counts != nil && (d.Counts == nil || *d.Counts != *t.Counts) {
		t.Earlier = append(slices.Clip(t.Earlier), *t.Counts)
	}
	d.putOn(t)
	if t.Counts == nil {
		round.Stage = tournament.Announced
	}
}
