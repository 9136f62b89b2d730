package model

import (
	"slices"
	"time"

	"couillon/scoring"
)

// Hand is what has been set for the deal being played.
type Hand struct {
	scoring.CallSet
	Trump scoring.Suit `json:"trump,omitempty"`
	// Asking is an outcome that was tapped and still lacks a fact.
	Asking *scoring.Deal `json:"asking,omitempty"`
}

// Fits reports whether a hand could be set in a match.
func (h Hand) Fits(m scoring.Match) bool {
	if h.Asking != nil {
		if question, _ := m.Open(*h.Asking); question == "" || !IsStorableTime(h.Asking.At) {
			return false
		}
	}
	return slices.Contains(append(m.Variant.CallSets(), scoring.CallSet{}), h.CallSet) && (h.Trump == "" || slices.Contains(scoring.Suits(), h.Trump))
}

// Listed is a match as a list shows it.
type Listed struct {
	scoring.Match
	Changed  time.Time
	Spare    bool // a second version, which statistics leave out
	Disputed bool // it has another version, and the user has not chosen yet
}

// Filter chooses matches. The zero Filter chooses all.
type Filter struct {
	Search      string    // words that must all occur in the names, variant, place or note
	Player      string    // an ID
	Variant     string    // a key
	From, Until time.Time // of the start; Until itself is left out
}
