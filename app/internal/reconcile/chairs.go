package reconcile

import (
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// withVolunteersRelieved is a round whose volunteers have given up the chairs that another seating gives to
// entrants. The organiser does that for a latecomer, while the tablet on that table still shows a volunteer.
func withVolunteersRelieved(r, seating tournament.Round) tournament.Round {
	r.Tables = slices.Clone(r.Tables)
	for t := range min(len(r.Tables), len(seating.Tables)) {
		table, filled := r.Tables[t], seating.Tables[t]
		for seat, entrant := range filled.Seats {
			if _, _, seated := r.Find(entrant); table.Seats[seat] == tournament.Volunteer && entrant != tournament.Volunteer && !seated {
				table.Seats[seat], table.Guests[seat] = entrant, ""
			}
		}
		if slices.Equal(table.Seated(), filled.Seated()) {
			r.Tables[t] = table
		}
	}
	return r
}

// onlyTheyChanged reports whether their last change to a subject is news here, and was made knowing mine.
func (m *merger) onlyTheyChanged(subject string) bool {
	return m.mine.lacks(m.theirs.Ledger.Changed[subject]) && !m.theirs.lacks(m.mine.Ledger.Changed[subject])
}

// takeSeating seats an announced round as they have it, and reports whether it could. It cannot
// if the seats have changed here too, someone is unknown here, or a table that has begun would change.
func (m *merger) takeSeating(round int) bool {
	mine, theirs := m.mine.round(round), m.theirs.round(round)
	unknown := func(entrant int) bool { return entrant >= len(m.mine.Entrants) }
	if mine.Stage == tournament.Draft || !m.onlyTheyChanged(fmt.Sprint(seatingSubject, round)) ||
		len(theirs.Tables) < len(mine.Tables) || slices.ContainsFunc(placed(theirs), unknown) {
		return false
	}
	for t := range theirs.Tables {
		table, here := &theirs.Tables[t], m.mine.tableAt(place{round, t})
		switch {
		case t < len(mine.Tables) && sidesOf(here) == sidesOf(*table):
			*table = here
		case here.Begun():
			return false
		default:
			Result{}.putOn(table)
		}
	}
	m.merged.Rounds[round] = tournament.Round{Stage: mine.Stage, Tables: theirs.Tables, Out: theirs.Out}
	emptyDrafts(&m.merged.Evening) // they were drawn for other meetings
	return true
}
