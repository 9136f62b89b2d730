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
