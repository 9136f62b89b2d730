package reconcile

import (
	"cmp"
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

// firstKey is the key with which an entrant joined, before any change of name.
func (c Copy) firstKey(entrant int) string {
	return cmp.Or(c.Ledger.JoinedAs[c.key(entrant)], c.key(entrant))
}

func (c Copy) firstKeys() (keys []string) {
	for i := range c.Entrants {
		keys = append(keys, c.firstKey(i))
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
	m.theirs.numbers = pairUp(m.theirs.keys(), m.mine.keys())
	m.pairTheRest(m.theirs.persons(people), m.mine.persons(people))
	m.pairTheRest(m.theirs.firstKeys(), m.mine.firstKeys())
	ledgersTellAll := m.mine.tellsAllTo(m.theirs) && m.theirs.tellsAllTo(m.mine)
	for j, number := range m.theirs.numbers {
		if number == gone && !ledgersTellAll {
			m.theirs.numbers[j] = m.inTheSameSeat(j)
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

// pairTheRest matches, by other keys, the entrants who have no match yet.
func (m *merger) pairTheRest(theirKeys, myKeys []string) {
	for j, key := range theirKeys {
		for i := 0; i < len(myKeys) && m.theirs.numbers[j] == gone; i++ {
			if myKeys[i] == key && !slices.Contains(m.theirs.numbers, i) {
				m.theirs.numbers[j] = i
			}
		}
	}
}

// inTheSameSeat finds one of their entrants whose name was changed where no ledger was kept. Else it is [gone].
// Two latecomers can draw one seat too, so only an announced round is believed.
func (m *merger) inTheSameSeat(theirs int) int {
	for r := range min(m.mine.Announced(), m.theirs.Announced()) {
		t, seat, seated := m.theirs.Rounds[r].Find(theirs)
		if !seated || t >= len(m.mine.Rounds[r].Tables) {
			continue
		}
		mySeats, theirSeats := m.mine.Rounds[r].Tables[t].Seated(), m.theirs.Rounds[r].Tables[t].Seated()
		if len(mySeats) != len(theirSeats) || mySeats[seat] == tournament.Volunteer || slices.Contains(m.theirs.numbers, mySeats[seat]) {
			continue
		}
		mine := mySeats[seat]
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
