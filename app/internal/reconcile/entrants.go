package reconcile

import (
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// key is what an entrant is called in a ledger.
func (c Copy) key(entrant int) string {
	n := c.Entrants[entrant]
	return c.PlayerIDs[n.Name] + c.PlayerIDs[n.Partner]
}

func (c Copy) keys() []string {
	keys := make([]string, len(c.Entrants))
	for i := range keys {
		keys[i] = c.key(i)
	}
	return keys
}

// persons is like keys, but the same for two spellings that were merged.
func (c Copy) persons(people map[string]int64) (persons []string) {
	for _, n := range c.Entrants {
		persons = append(persons, fmt.Sprint(people[c.PlayerIDs[n.Name]], people[c.PlayerIDs[n.Partner]]))
	}
	return persons
}

// pairUp finds each of some keys among others, or else gives it [gone]. Keys that come twice are paired in order.
func pairUp(keys, among []string) []int {
	places := make(map[string][]int, len(among))
	for i, key := range among {
		places[key] = append(places[key], i)
	}
	found := make([]int, len(keys))
	for i, key := range keys {
		found[i] = gone
		if free := places[key]; len(free) > 0 {
			found[i], places[key] = free[0], free[1:]
		}
	}
	return found
}

// matchEntrants gives their entrants the numbers that they have here, and those whom I lack the numbers that follow.
func (m *merger) matchEntrants(people map[string]int64) {
	m.mine.numbers = make([]int, len(m.mine.Entrants))
	for i := range m.mine.numbers {
		m.mine.numbers[i] = i
	}
	m.theirs.numbers = pairUp(m.theirs.persons(people), m.mine.persons(people))
	for j, number := range m.theirs.numbers {
		if number == gone {
			m.theirs.numbers[j] = m.underAnotherName(j)
		}
	}
	next := len(m.mine.Entrants)
	for j, number := range m.theirs.numbers {
		if number == gone {
			m.theirs.numbers[j] = next
			next++
		}
	}
}

// underAnotherName finds one of their entrants whose name either side has changed, by the seat that they share. Else it is [gone].
func (m *merger) underAnotherName(theirs int) int {
	for r := range min(len(m.mine.Rounds), len(m.theirs.Rounds)) {
		t, seat, seated := m.theirs.Rounds[r].Find(theirs)
		if !seated || t >= len(m.mine.Rounds[r].Tables) {
			continue
		}
		mySeats, theirSeats := m.mine.Rounds[r].Tables[t].Seated(), m.theirs.Rounds[r].Tables[t].Seated()
		if len(mySeats) != len(theirSeats) || mySeats[seat] == tournament.Volunteer || slices.Contains(m.theirs.numbers, mySeats[seat]) {
			continue
		}
		mine := mySeats[seat]
		myMark, theirMark := m.entrantMarks(mine, theirs)
		// Two latecomers can get one seat too, so without a ledger's word only an announced round is believed.
		unknown := !m.mine.tellsAllTo(m.theirs) || !m.theirs.tellsAllTo(m.mine)
		if myMark+theirMark == "" && (!unknown || r >= min(m.mine.Announced(), m.theirs.Announced())) {
			continue
		}
		for s, entrant := range theirSeats {
			if entrant != tournament.Volunteer && m.theirs.numbers[entrant] != gone && m.theirs.numbers[entrant] != mySeats[s] {
				mine = gone // it is another table
			}
		}
		if mine != gone {
			return mine
		}
	}
	return gone
}

func (m *merger) entrantMarks(mine, theirs int) (myMark, theirMark string) {
	return m.mine.Ledger.Changed[entrantSubject+m.mine.key(mine)], m.theirs.Ledger.Changed[entrantSubject+m.theirs.key(theirs)]
}

// mergeEntrants lists the entrants of both sides, and reports which of them one side has struck off.
func (m *merger) mergeEntrants(people map[string]int64) (struckOff []bool) {
	m.matchEntrants(people)
	m.merged.Entrants, m.merged.PlayerIDs = nil, map[string]string{}
	taken, myPersons, theirPersons := takenNames{}, m.mine.persons(people), m.theirs.persons(people)
	for _, n := range m.mine.Entrants {
		taken.add(n.Name)
		taken.add(n.Partner)
	}
	add := func(n tournament.Entrant, from side, isNewName bool) {
		for _, name := range []*string{&n.Name, &n.Partner}[:len(n.Names())] {
			id := from.PlayerIDs[*name]
			if isNewName {
				*name = taken.claim(*name)
			}
			m.merged.PlayerIDs[*name] = id
		}
		m.merged.Entrants = append(m.merged.Entrants, n)
	}
	for i, n := range m.mine.Entrants {
		j := slices.Index(m.theirs.numbers, i)
		struckOff = append(struckOff, j < 0 && m.mine.lacks(m.theirs.Ledger.Changed[entrantSubject+m.mine.key(i)]))
		if j >= 0 {
			n = m.mergeTicks(i, j)
		}
		if j < 0 || myPersons[i] == theirPersons[j] || !m.prefersTheirs(m.entrantMarks(i, j)) {
			add(n, m.mine, false)
			continue
		}
		taken.free(n.Names())
		n.Name, n.Partner = m.theirs.Entrants[j].Name, m.theirs.Entrants[j].Partner
		add(n, m.theirs, true)
		if subject := entrantSubject + m.theirs.key(j); m.merged.Ledger.Changed[subject] == "" {
			m.merged.Ledger.Changed[subject] = m.theirs.lastMark()
		}
	}
	for j, n := range m.theirs.Entrants {
		if m.theirs.numbers[j] >= len(m.mine.Entrants) {
			struckOff = append(struckOff, m.theirs.lacks(m.mine.Ledger.Changed[entrantSubject+m.theirs.key(j)]))
			add(n, m.theirs, true)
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
			e.Rounds = append(announced, slices.Repeat([]tournament.Round{{Stage: tournament.Draft}}, len(e.Rounds)-len(announced))...)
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
