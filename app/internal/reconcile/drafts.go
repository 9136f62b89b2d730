package reconcile

import (
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// emptyDrafts leaves them to be drawn when the evening is next opened.
func emptyDrafts(e *tournament.Evening) {
	announced := e.Announced()
	e.Rounds = slices.Concat(e.Rounds[:announced], slices.Repeat([]tournament.Round{{Stage: tournament.Draft}}, len(e.Rounds)-announced))
}

// draftsFit reports whether the merged drafts were drawn for the merged evening. Whatever
// bears on the draw redraws them, so if both sides have done that, neither knew all.
func (m *merger) draftsFit() bool {
	mine, theirs := m.hasSeatingOf(m.mine), m.hasSeatingOf(m.theirs)
	return mine && theirs || mine && !m.redrew(m.theirs, m.mine) || theirs && !m.redrew(m.mine, m.theirs)
}

func (m *merger) hasSeatingOf(s side) bool {
	for r, round := range m.merged.Rounds {
		if !sameSeating(round, s.round(r)) {
			return false
		}
	}
	return true
}

// redrew reports whether a side has changed one of the merged evening's drafts without the other's knowing.
func (m *merger) redrew(s, other side) bool {
	for r := m.merged.Announced(); r < len(m.merged.Rounds); r++ {
		if other.lacks(s.Ledger.Changed[fmt.Sprint(seatingSubject, r)]) {
			return true
		}
	}
	return false
}
