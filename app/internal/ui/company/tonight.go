// Package company is the screens and views of the people who spend an evening at one table:
// tonight's score, the bench, and who plays next. The table and the history both use it.
package company

import (
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// Tonight is the evening to which a match on the table belongs. The zero Tonight is that of a table without names.
type Tonight struct {
	evening.Evening
	Day   time.Time // its start
	Score evening.Score
	Match scoring.Match // with those on the bench under their present names
	Next  scoring.Match // once the match is over, the proposal of [evening.Evening.NextMatch]
}

// LoadTonight reads the evening of a match's people. If that fails, play goes on without their score.
func LoadTonight(a *services.App, m scoring.Match) Tonight {
	now := a.Host.Now()
	t := Tonight{Day: model.DayStart(now), Match: m}
	if evening.AllNamed(m) {
		finished, err := a.Store.TonightOutsideTournaments(now)
		a.Log.Error("read tonight's matches", err)
		t.Evening = evening.Of(evening.Present(t.Match), finished)
		t.Score = t.Evening.Score()
	}
	if m.Score().Over() {
		t.Next = t.NextMatch(t.Match)
	}
	return t
}

// HasScore reports whether any of the people has finished a match, on a day that is not yet over.
func (t Tonight) HasScore(now time.Time) bool {
	return len(t.Matches) > 0 && t.Day.Equal(model.DayStart(now))
}

// SomeoneGetsUp reports whether anybody gets up after the match.
func (t Tonight) SomeoneGetsUp() bool {
	return len(evening.Waiting(t.Match)) > 0 || len(t.Match.Bench.Leaving) > 0
}

// WithTonightsPeople is a new match with the people of an earlier one of tonight, if they have a bench.
// If that match is over they sit as was proposed, so that changing games costs nobody their turn. It reads the store.
func WithTonightsPeople(a *services.App, m, earlier scoring.Match) (withPeople scoring.Match, found bool) {
	t := LoadTonight(a, earlier)
	over := earlier.Score().Over()
	if !t.SomeoneGetsUp() || !t.Has(earlier.ID) && earlier.Started.Before(t.Day) {
		return m, false
	}
	sitting := t.Match
	if over {
		sitting = t.Next
	}
	return evening.WithPeople(m, evening.Present(sitting), earlier.Bench.Turn), true
}
