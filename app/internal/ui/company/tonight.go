// Package company is the screens and views of the people who spend an evening at one table:
// tonight's score, who plays next, and the evening's end. The table and the history both use it.
package company

import (
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// Tonight is the evening to which a match on the table belongs.
type Tonight struct {
	evening.Evening
	Score evening.Score
	Match scoring.Match
	Next  scoring.Match // once the match is over, the proposal of [evening.Evening.NextMatch]
}

// LoadTonight reads a match's evening. If that fails, play goes on without its score.
func LoadTonight(a *services.App, db *store.Store, m scoring.Match) Tonight {
	e, err := db.EveningOf(m, a.Host.Now())
	a.Log.Error("read a match's evening", err)
	t := Tonight{Evening: e, Score: e.Score(), Match: m}
	if m.Score().Over() {
		t.Next = t.NextMatch(m)
	}
	return t
}

// HasScore reports whether a match has been finished. An empty board does not take that score into another day.
func (t Tonight) HasScore(now time.Time) bool {
	return len(t.Matches) > 0 && !t.InTournament && (len(t.Match.Deals) > 0 || t.IsToday(now))
}

// IsToday reports whether the evening has yet to end by itself.
func (t Tonight) IsToday(now time.Time) bool { return t.Day.Equal(model.DayStart(now)) }

// SomeoneGetsUp reports whether anybody gets up after the match.
func (t Tonight) SomeoneGetsUp() bool {
	return len(evening.Waiting(t.Match)) > 0 || len(t.Match.Bench.Leaving) > 0
}

// NextUp is the match as its people would now sit. After it that is as was proposed, so that changing games costs nobody their turn.
func (t Tonight) NextUp() scoring.Match {
	if t.Match.Score().Over() {
		return t.Next
	}
	return t.Match
}
