package evening

import (
	"slices"

	"couillon/scoring"
)

// Seated is the names in a match's seats, clockwise, without the dummy's and unnamed ones.
func Seated(m scoring.Match) (names []string) {
	for seat := range m.Seats {
		if name := m.Player(seat); scoring.NameKey(name) != "" {
			names = append(names, name)
		}
	}
	return names
}

// AllNamed reports whether everyone who plays a match has a name.
func AllNamed(m scoring.Match) bool { return len(Seated(m)) == len(playerSeats(m)) }

// Waiting is who sits a match out, the next to play first. A name that has since been given a seat is no longer among them.
func Waiting(m scoring.Match) (names []string) {
	met := keysOf(Seated(m))
	for _, name := range m.Bench.Waiting {
		if key := scoring.NameKey(name); key != "" && !slices.Contains(met, key) {
			names, met = append(names, name), append(met, key)
		}
	}
	return names
}

// Present is everyone at a match's table: those seated, and then those waiting.
func Present(m scoring.Match) []string { return append(Seated(m), Waiting(m)...) }

// playerSeats is the seats that people sit in, which is all but the dummy's.
func playerSeats(m scoring.Match) (seats []int) {
	for seat := range m.Seats {
		if !m.IsDummy(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// WithWaiting is a match with another bench. An empty bench also loses its
// Turn, so that a table without one stores no bench at all.
func WithWaiting(m scoring.Match, names []string) scoring.Match {
	m.Bench.Waiting = names
	if len(names) == 0 {
		m.Bench.Waiting, m.Bench.Turn = nil, ""
	}
	return m
}

// WithSeating is a match for another number of players, with nobody seated.
func WithSeating(m scoring.Match, seating scoring.Seating) scoring.Match {
	m.Seats, m.Players, m.Dummy = seating.Seats, nil, nil
	if seating.Dummy {
		m.Dummy = new(seating.Seats - 1)
	}
	return m
}

// WithPeople is a match with some people in its seats, clockwise, and the rest of them waiting.
func WithPeople(m scoring.Match, people []string, turn scoring.Turn) scoring.Match {
	m.Players, m.Sides, m.Bench = make([]string, m.Seats), nil, scoring.Bench{Turn: turn}
	seats := playerSeats(m)
	seated := min(len(seats), len(people))
	for i, name := range people[:seated] {
		m.Players[seats[i]] = name
	}
	return WithWaiting(m, people[seated:min(len(people), seated+scoring.MaxWaiting)])
}

// Seat is a match with those who came in its seats and on its bench. The expected keep their order, and the others
// take the places of those who stayed away. If they are too few, the match is for fewer players where its game allows that.
func Seat(m scoring.Match, expected, came []string) scoring.Match {
	others := slices.DeleteFunc(slices.Clone(came), func(name string) bool { return slices.Contains(expected, name) })
	var people []string
	for place, name := range expected {
		if !slices.Contains(came, name) {
			name = ""
			if place >= len(playerSeats(m)) {
				continue
			}
		}
		people = append(people, name)
	}
	people = append(people, others...)
	for gap := slices.Index(people, ""); gap >= 0; gap = slices.Index(people, "") {
		last := len(people) - 1
		people[gap], people = people[last], people[:last]
	}
	seated := m
	if seatings := m.Variant.Seatings(); len(people) < m.Seating().Players() || m.Seating().Players() < seatings[0].Players() {
		fits := slices.DeleteFunc(seatings, func(s scoring.Seating) bool { return s.Players() > len(people) })
		if len(fits) > 0 {
			seated = WithSeating(m, fits[0])
		}
	}
	seated = WithPeople(seated, people, m.Bench.Turn)
	if seated.Seating() != m.Seating() {
		return seated
	}
	return Reseated(m, seated)
}

// Reseated is a match that has not begun, with the players and the bench of another.
// The deal stays with its person if they still play, and a side keeps its name only with its players.
func Reseated(m, as scoring.Match) scoring.Match {
	dealer := scoring.NameKey(m.Player(m.Dealer))
	for seat := range as.Seats {
		if dealer != "" && scoring.NameKey(as.Player(seat)) == dealer {
			m.Dealer = seat
		}
	}
	m.Sides = slices.Clone(m.Sides)
	for side := range m.Sides {
		if !slices.Equal(sideKeys(m, side), sideKeys(as, side)) {
			m.Sides[side] = ""
		}
	}
	if len(keysOf(m.Sides)) == 0 {
		m.Sides = nil
	}
	m.Players, m.Bench = as.Players, as.Bench
	return m
}

// sideKeys is the sorted keys of a side's players.
func sideKeys(m scoring.Match, side int) []string {
	var names []string
	for seat := side; seat < m.Seats; seat += m.Variant.Sides {
		names = append(names, m.Player(seat))
	}
	return slices.Compact(slices.Sorted(slices.Values(keysOf(names))))
}

// keysOf is the keys of some names, without those of unnamed seats.
func keysOf(names []string) (keys []string) {
	for _, name := range names {
		if key := scoring.NameKey(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}
