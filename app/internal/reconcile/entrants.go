package reconcile

import (
	"slices"

	"couillon/scoring/tournament"
)

// mergeEntrants lists the entrants of both sides, and reports which of them one side has struck off.
func (m *merger) mergeEntrants(people map[string]int64) (struckOff []bool) {
	m.matchEntrants(people)
	m.merged.Entrants, m.merged.PlayerIDs = nil, map[string]string{}
	taken, myPersons, theirPersons := takenNames{}, m.mine.persons(people), m.theirs.persons(people)
	for _, n := range m.mine.Entrants {
		taken.add(n.Name)
		taken.add(n.Partner)
	}
	clear(m.merged.Ledger.JoinedAs)
	add := func(n tournament.Entrant, from side, firstKey string, isNewName bool) {
		for _, name := range []*string{&n.Name, &n.Partner}[:len(n.Names())] {
			id := from.PlayerIDs[*name]
			if isNewName {
				*name = taken.claim(*name)
			}
			m.merged.PlayerIDs[*name] = id
		}
		m.merged.Entrants = append(m.merged.Entrants, n)
		m.merged.Ledger.noteFirstKey(m.merged.key(len(m.merged.Entrants)-1), firstKey)
	}
	for i, n := range m.mine.Entrants {
		j := slices.Index(m.theirs.numbers, i)
		struckOff = append(struckOff, j < 0 && m.mine.lacks(m.theirs.Ledger.Changed[entrantSubject+m.mine.key(i)]))
		if j >= 0 {
			n = m.mergeTicks(i, j)
		}
		if j < 0 || myPersons[i] == theirPersons[j] || !m.prefersTheirs(m.entrantMarks(i, j)) {
			add(n, m.mine, m.mine.firstKey(i), false)
			continue
		}
		taken.free(n.Names())
		n.Name, n.Partner = m.theirs.Entrants[j].Name, m.theirs.Entrants[j].Partner
		add(n, m.theirs, m.mine.firstKey(i), true)
		if subject := entrantSubject + m.theirs.key(j); m.merged.Ledger.Changed[subject] == "" {
			m.merged.Ledger.Changed[subject] = m.theirs.lastMark()
		}
	}
	for j, n := range m.theirs.Entrants {
		if m.theirs.numbers[j] >= len(m.mine.Entrants) {
			struckOff = append(struckOff, m.theirs.lacks(m.mine.Ledger.Changed[entrantSubject+m.theirs.key(j)]))
			add(n, m.theirs, m.theirs.firstKey(j), true)
		}
	}
	m.mergeCouples()
	return struckOff
}

// mergeTicks is an entrant whom both sides have, with the newer of all that is noted about them.
func (m *merger) mergeTicks(mine, theirs int) tournament.Entrant {
	n, other := m.mine.Entrants[mine], m.theirs.Entrants[theirs]
	// A side without a mark may have had the tick ever since the entrant joined there.
	takes := func(subject string, differs, theirsIsSet bool) bool {
		myMark, theirMark := m.mine.Ledger.Changed[subject+m.mine.key(mine)], m.theirs.Ledger.Changed[subject+m.theirs.key(theirs)]
		if myMark+theirMark == "" {
			return differs && theirsIsSet
		}
		return differs && m.prefersTheirs(myMark, theirMark)
	}
	if takes(paidSubject, n.Paid != other.Paid, other.Paid) {
		n.Paid = other.Paid
	}
	if takes(leftSubject, n.Left != other.Left, other.Left) {
		n.Left = other.Left
	}
	if takes(keptSubject, n.Table != other.Table, other.Table != 0) {
		n.Table = other.Table
	}
	return n
}

// mergeCouples takes the couples of the side that changed them last, and those who came as couples to the other.
func (m *merger) mergeCouples() {
	first, second := m.mine, m.theirs
	if m.mine.lacks(m.theirs.Ledger.Changed[couplesSubject]) && m.takes(couplesSubject) {
		first, second = second, first
	}
	unused := 0
	for _, n := range first.Entrants {
		unused = max(unused, n.Couple)
	}
	for i, n := range second.Entrants {
		if n.Couple != 0 {
			n.Couple += unused
		}
		m.merged.Entrants[second.numbers[i]].Couple = n.Couple
	}
	for i, n := range first.Entrants {
		m.merged.Entrants[first.numbers[i]].Couple = n.Couple
	}
}

// strikeOff removes entrants, but none who is in an announced round, and mends what the two sides' changes have broken between them.
func (m *merger) strikeOff(struckOff []bool) {
	e := &m.merged
	announced := e.Rounds[:e.Announced()]
	var staying []tournament.Entrant
	numbers := make([]int, len(e.Entrants))
	for i, n := range e.Entrants {
		numbers[i] = len(staying)
		if !struckOff[i] || slices.ContainsFunc(announced, func(r tournament.Round) bool { return slices.Contains(placed(r), i) }) {
			staying = append(staying, n)
			continue
		}
		numbers[i] = gone
		delete(e.PlayerIDs, n.Name)
		delete(e.PlayerIDs, n.Partner)
	}
	e.Entrants = staying
	mendEntrants(e.Entrants)
	for r := range e.Rounds {
		e.Rounds[r] = renumbered(e.Rounds[r], numbers)
	}
	for r := len(announced); r < len(e.Rounds); r++ {
		if e.PeopleChanged(r) || slices.Contains(placed(e.Rounds[r]), gone) {
			emptyDrafts(&e.Evening)
			break
		}
	}
}

// mendEntrants makes a single of half a couple, and leaves a table to the first who is kept at it.
func mendEntrants(entrants []tournament.Entrant) {
	halves, kept := map[int]int{}, map[int]bool{}
	for _, n := range entrants {
		halves[n.Couple]++
	}
	for i := range entrants {
		n := &entrants[i]
		if halves[n.Couple] != 2 {
			n.Couple = 0
		}
		if !n.Left && kept[n.Table] {
			n.Table = 0
		}
		kept[n.Table] = kept[n.Table] || !n.Left
	}
}
