package reconcile

import (
	"fmt"
	"maps"
	"slices"

	"couillon/scoring/tournament"
)

// renumbered is a round whose entrants have other indexes. Its tables are its own.
func renumbered(r tournament.Round, numbers []int) tournament.Round {
	renumber := func(entrants []int) {
		for i, entrant := range entrants {
			if entrant != tournament.Volunteer {
				entrants[i] = numbers[entrant]
			}
		}
	}
	r.Tables, r.Out = slices.Clone(r.Tables), slices.Clone(r.Out)
	renumber(r.Out)
	slices.Sort(r.Out)
	for i := range r.Tables {
		t := &r.Tables[i]
		t.MoreSeats = slices.Clone(t.MoreSeats)
		renumber(t.Seats[:])
		renumber(t.MoreSeats)
	}
	return r
}

// placed lists all who sit or sit out in a round.
func placed(r tournament.Round) []int {
	entrants := slices.Clone(r.Out)
	for _, t := range r.Tables {
		entrants = append(entrants, t.Seated()...)
	}
	return entrants
}

func sameSeating(a, b tournament.Round) bool {
	return slices.Equal(a.Out, b.Out) && slices.EqualFunc(a.Tables, b.Tables, func(a, b tournament.Table) bool {
		return a.Seats == b.Seats && slices.Equal(a.MoreSeats, b.MoreSeats)
	})
}

// sidesOf is who plays against whom. Partners may have changed chairs.
func sidesOf(t tournament.Table) (sides [2][3]int) {
	sides = [2][3]int{{gone, gone, gone}, {gone, gone, gone}}
	for seat, entrant := range t.Seated() {
		sides[seat%2][seat/2] = entrant
	}
	slices.Sort(sides[0][:])
	slices.Sort(sides[1][:])
	return sides
}

// findTable is the index of the table with the same sides as another, or -1.
func findTable(r tournament.Round, like tournament.Table) int {
	sides := sidesOf(like)
	return slices.IndexFunc(r.Tables, func(t tournament.Table) bool { return sidesOf(t) == sides })
}

type guests struct {
	first [4]string
	more  [2]string
}

func guestsOf(t tournament.Table) guests { return guests{t.Guests, t.MoreGuests} }

// round is one of the side's rounds in the merged evening's numbers. One that it lacks is an empty draft.
func (s side) round(r int) tournament.Round {
	if r >= len(s.Rounds) {
		return tournament.Round{Stage: tournament.Draft}
	}
	return renumbered(s.Rounds[r], s.numbers)
}

func (m *merger) mergeRounds() (ok bool) {
	count := newer(m, roundCountSubject, len(m.mine.Rounds), len(m.theirs.Rounds))
	m.merged.Rounds, m.merged.Disputes = nil, nil
	announced := 0
	for r := range max(len(m.mine.Rounds), len(m.theirs.Rounds)) {
		if !m.mergeRound(r) {
			return false
		}
		if m.merged.Rounds[r].Stage != tournament.Draft {
			announced = r + 1
		}
	}
	m.merged.Rounds = m.merged.Rounds[:max(count, announced)]
	for r := range announced {
		mendStage(&m.merged.Rounds[r])
	}
	return true
}

// mendStage is for a round that cannot be a draft. It stays closed only with all its results.
func mendStage(r *tournament.Round) {
	if r.Stage == tournament.Draft || len(r.Missing()) > 0 {
		r.Stage = tournament.Announced
	}
}

var stagesInOrder = []tournament.Stage{tournament.Draft, tournament.Announced, tournament.Closed}

// mergeStage goes back a stage only on the word of a side that has seen the other's last step.
func (m *merger) mergeStage(r int, mine, theirs tournament.Stage) tournament.Stage {
	subject := fmt.Sprint(stageSubject, r)
	iMoved, theyMoved := m.theirs.lacks(m.mine.Ledger.Changed[subject]), m.mine.lacks(m.theirs.Ledger.Changed[subject])
	switch {
	case iMoved && !theyMoved && m.theirs.tellsAllTo(m.mine):
		return mine
	case theyMoved && !iMoved && m.mine.tellsAllTo(m.theirs):
		return theirs
	}
	return stagesInOrder[max(slices.Index(stagesInOrder, mine), slices.Index(stagesInOrder, theirs))]
}

// seatings lists those that the merged round may have, the better first.
func (m *merger) seatings(r int, stage tournament.Stage, mine, theirs tournament.Round) []tournament.Round {
	subject := fmt.Sprint(seatingSubject, r)
	isDraft := func(stage tournament.Stage) bool { return stage == tournament.Draft }
	switch {
	case sameSeating(mine, theirs):
		return []tournament.Round{mine}
	case r >= len(m.mine.Rounds), isDraft(mine.Stage) != isDraft(stage):
		return []tournament.Round{theirs, mine}
	case r >= len(m.theirs.Rounds), isDraft(theirs.Stage) != isDraft(stage):
		return []tournament.Round{mine, theirs}
	}
	both := []tournament.Round{mine, theirs}
	if m.takes(subject) {
		slices.Reverse(both)
	}
	// A result from before a known change of seats must not undo that change.
	if m.theirs.lacks(m.mine.Ledger.Changed[subject]) != m.mine.lacks(m.theirs.Ledger.Changed[subject]) {
		return both[:1]
	}
	return both
}

// mergeRound adds the next round, with the first seating that has a table for every result.
func (m *merger) mergeRound(r int) (ok bool) {
	mine, theirs := m.mine.round(r), m.theirs.round(r)
	stage := m.mergeStage(r, mine.Stage, theirs.Stage)
	for _, seating := range m.seatings(r, stage, mine, theirs) {
		if m.losesResult(r, m.mine, m.theirs, seating) || m.losesResult(r, m.theirs, m.mine, seating) {
			continue
		}
		m.merged.Rounds = append(m.merged.Rounds, tournament.Round{Stage: stage, Tables: slices.Clone(seating.Tables), Out: seating.Out})
		mine, theirs = withVolunteersRelieved(mine, seating), withVolunteersRelieved(theirs, seating)
		for t := range seating.Tables {
			m.mergeTable(place{r, t}, mine, theirs)
		}
		if round := &m.merged.Rounds[r]; round.Begun() {
			mendStage(round)
		}
		return true
	}
	return false
}

// losesResult reports whether a seating lacks a table for which a side has a result that stands.
// A board that has only been opened is no result.
func (m *merger) losesResult(r int, s, other side, seating tournament.Round) bool {
	for t, table := range withVolunteersRelieved(s.round(r), seating).Tables {
		if !table.Begun() || findTable(seating, table) >= 0 {
			continue
		}
		var ledger tableLedger
		m.weighClaims(s, place{r, t}, other, place{r, t}, &ledger)
		if slices.ContainsFunc(ledger.Claims, func(c claim) bool { return c.Result.isScored() }) {
			return true
		}
	}
	return false
}

// mergeTable fills a table from those with the same sides in my round and theirs.
func (m *merger) mergeTable(at place, myRound, theirRound tournament.Round) {
	table := &m.merged.Rounds[at.round].Tables[at.table]
	mine, theirs := findTable(myRound, *table), findTable(theirRound, *table)
	myPlace, theirPlace := place{at.round, mine}, place{at.round, theirs}
	switch {
	case mine < 0:
		m.takeTable(at, m.theirs, theirPlace, m.mine)
	case theirs < 0:
		m.takeTable(at, m.mine, myPlace, m.theirs)
	default:
		myTable, theirTable := myRound.Tables[mine], theirRound.Tables[theirs]
		m.enter(at, m.mergeClaims(myPlace, theirPlace), myTable, theirTable)
		if slices.Equal(myTable.Seated(), theirTable.Seated()) {
			newest := newer(m, guestsSubject+at.String(), guestsOf(myTable), guestsOf(theirTable))
			table.Guests, table.MoreGuests = newest.first, newest.more
		}
	}
}

// takeTable fills a table that only one side has. The other may have taken its result back before it seated the round anew.
func (m *merger) takeTable(at place, s side, from place, other side) {
	ledger := tableLedger{Overruled: maps.Clone(s.Ledger.Tables[from.String()].Overruled)}
	m.weighClaims(s, from, other, from, &ledger)
	m.enter(at, ledger, s.tableAt(from), tournament.Table{})
}
