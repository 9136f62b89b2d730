// Package company is the screens and views of the people who spend an evening at one table:
// tonight's score, the bench, and who plays next. The table and the history both use it.
package company

import (
	"slices"
	"time"

	"couillon/app/internal/evening"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// Tonight is the evening to which a match on the table belongs. The zero Tonight is that of a table without names.
type Tonight struct {
	evening.Evening
	Day   time.Time // its start
	Score evening.Score
	Match scoring.Match // with those on the bench under their present names
	Next  scoring.Match // once the match is over, the proposal of [evening.Evening.Next]
}

// LoadTonight reads the evening of a match's people. If that fails, play goes on without their score.
func LoadTonight(a *services.App, m scoring.Match) Tonight {
	now := a.Host.Now()
	t := Tonight{Day: store.DayStart(now), Match: WithPresentNames(a, m)}
	if evening.AllNamed(m) {
		finished, err := a.Store.TonightOutsideTournaments(now)
		a.Log.Error("read tonight's matches", err)
		t.Evening = evening.Of(evening.Present(t.Match), finished)
		t.Score = t.Evening.Score()
	}
	if m.Score().Over() {
		t.Next = t.Evening.Next(t.Match)
	}
	return t
}

// WithPresentNames follows renames on a match's bench, which the store does only for its seats. It reads the store.
func WithPresentNames(a *services.App, m scoring.Match) scoring.Match {
	m.Bench.Waiting = slices.Clone(m.Bench.Waiting)
	for i, name := range m.Bench.Waiting {
		present, err := a.Store.PresentName(name)
		a.Log.Error("look up a name on the bench", err) // then it is the name itself
		m.Bench.Waiting[i] = present
	}
	return m
}

// HasScore reports whether any of the people has finished a match, on a day that is not yet over.
func (t Tonight) HasScore(now time.Time) bool {
	return len(t.Matches) > 0 && t.Day.Equal(store.DayStart(now))
}

// WorthShowing reports whether there is a score or a bench to show at the table.
func (t Tonight) WorthShowing(now time.Time) bool {
	return t.HasScore(now) || evening.AllNamed(t.Match) && len(evening.Waiting(t.Match)) > 0
}

// Turns reports whether anybody gets up after the match.
func (t Tonight) Turns() bool {
	return len(evening.Waiting(t.Match)) > 0 || len(t.Match.Bench.Leaving) > 0
}

// GoingOn is a new match with the people of an earlier one of tonight, if they have a bench.
// If that match is over they sit as was proposed, so that changing games costs nobody their turn. It reads the store.
func GoingOn(a *services.App, m, earlier scoring.Match) (withPeople scoring.Match, found bool) {
	t := LoadTonight(a, earlier)
	over := earlier.Score().Over()
	if !t.Turns() || !t.Has(earlier.ID) && earlier.Started.Before(t.Day) {
		return m, false
	}
	sitting := t.Match
	if over {
		sitting = t.Next
	}
	return evening.WithPeople(m, evening.Present(sitting), earlier.Bench.Turn), true
}
