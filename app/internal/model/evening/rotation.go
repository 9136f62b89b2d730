package evening

import (
	"cmp"
	"hash/crc32"
	"math/bits"
	"slices"

	"couillon/scoring"
)

// seatHistory is who sat where in each of an evening's matches, oldest first, by the keys of their names.
type seatHistory []pastMatch

type pastMatch struct {
	keys  []string // by seat
	sides int
}

func (e Evening) seatHistory() (p seatHistory) {
	for _, match := range e.Matches {
		p = p.with(match.Players, len(match.Sides))
	}
	return p
}

func (p seatHistory) with(players []string, sides int) seatHistory {
	keys := make([]string, len(players))
	for seat, name := range players {
		keys[seat] = scoring.NameKey(name)
	}
	return append(slices.Clip(p), pastMatch{keys, sides})
}

// played is how many matches someone has played: in a row up to the last, and in all.
func (p seatHistory) played(name string) (inARow, inAll int) {
	key := scoring.NameKey(name)
	for _, match := range p {
		if slices.Contains(match.keys, key) {
			inARow, inAll = inARow+1, inAll+1
		} else {
			inARow = 0
		}
	}
	return inARow, inAll
}

func (p seatHistory) playedInAll(name string) int {
	_, inAll := p.played(name)
	return inAll
}

// repeats is how often the partners in a match have been partners before. The dummy is a partner like any other.
func (p seatHistory) repeats(m scoring.Match) (count int) {
	now := seatHistory{}.with(m.Players, m.Variant.Sides)[0]
	for seat, key := range now.keys {
		for partner := seat + now.sides; partner < len(now.keys); partner += now.sides {
			for _, match := range p {
				one, other := slices.Index(match.keys, key), slices.Index(match.keys, now.keys[partner])
				if one >= 0 && other >= 0 && (one-other)%match.sides == 0 {
					count++
				}
			}
		}
	}
	return count
}

// NextMatch proposes who sits where after a finished match, as that match with other
// players and another bench. A seat that nobody is there to take is left unnamed.
//
// The first on the bench take the seats of those who go home, and the others
// replace those who have sat longest. Where the losers get up, only they are
// replaced, and the winners stay partners. Where everyone gets up in turn,
// partners are chosen to repeat as seldom as they can.
func (e Evening) NextMatch(finished scoring.Match) scoring.Match {
	p, winner := e.seatHistory(), finished.Score().Winner
	if finished.Bench.Turn == scoring.LosersGetUp && winner.Index() >= 0 {
		return p.rotated(finished, winner)
	}
	next := p.rotated(finished, "")
	if len(Waiting(next)) == 0 || !AllNamed(next) {
		return next
	}
	best, _ := p.fairestPairing(next, matchesAhead(next))
	return best
}

// rotated moves people between the seats and the bench. Those on the side that stays, if there is one, keep their seats.
func (p seatHistory) rotated(m scoring.Match, stays scoring.Side) scoring.Match {
	waiting, next := Waiting(m), m
	next.Players, next.Bench.Leaving = make([]string, m.Seats), nil
	var mayGetUp []int
	for _, seat := range playerSeats(m) {
		leaves := slices.Contains(m.Bench.Leaving, seat)
		if (leaves || m.Player(seat) == "") && len(waiting) > 0 {
			next.Players[seat], waiting = waiting[0], waiting[1:]
		} else if !leaves {
			next.Players[seat] = m.Player(seat)
			if m.Variant.SideOf(seat) != stays {
				mayGetUp = append(mayGetUp, seat)
			}
		}
	}
	slices.SortStableFunc(mayGetUp, func(a, b int) int {
		rowOfA, allOfA := p.played(m.Player(a))
		rowOfB, allOfB := p.played(m.Player(b))
		return cmp.Or(rowOfB-rowOfA, allOfB-allOfA)
	})
	changes := min(len(waiting), len(mayGetUp))
	// If everyone always got up, a long bench would make two groups that never meet.
	// So one stays, unless that would keep out someone who has played less.
	if last := changes - 1; changes == len(playerSeats(m)) {
		staying := p.playedInAll(m.Player(mayGetUp[last]))
		if !slices.ContainsFunc(waiting[last:], func(name string) bool { return p.playedInAll(name) < staying }) {
			changes--
		}
	}
	// Of those who get up together, whoever has played least is the first to come back.
	getUp := mayGetUp[:changes]
	slices.SortStableFunc(getUp, func(a, b int) int { return p.playedInAll(m.Player(a)) - p.playedInAll(m.Player(b)) })
	for _, seat := range getUp {
		next.Players[seat], waiting = waiting[0], append(waiting[1:], m.Player(seat))
	}
	return WithWaiting(next, waiting)
}

// matchesAhead is how far to look for partners. Five people can each partner every other once
// in five matches, but not by taking the best pairing for each match alone. Larger tables have too many pairings for that.
func matchesAhead(m scoring.Match) int {
	if m.Seats == 4 {
		return 5
	}
	return 1
}

// fairestPairing is the pairing that leads to the fewest repeated partners over some matches. An early repeat costs more than a late one.
func (p seatHistory) fairestPairing(m scoring.Match, ahead int) (best scoring.Match, lowestCost int) {
	for i, pairing := range Pairings(m) {
		cost := p.repeats(pairing) << ahead
		if ahead > 1 && (i == 0 || cost < lowestCost) {
			later := p.with(pairing.Players, m.Variant.Sides)
			_, laterCost := later.fairestPairing(later.rotated(pairing, ""), ahead-1)
			cost += laterCost
		}
		if i == 0 || cost < lowestCost {
			best, lowestCost = pairing, cost
		}
	}
	return best, lowestCost
}

// Pairings is every way to divide a match's players into its sides, starting with the way that they sit.
// As few as possible change seats, and neither the dummy nor, without one, the scorer in seat 0.
func Pairings(m scoring.Match) []scoring.Match {
	pairings := []scoring.Match{m}
	if m.Seats == m.Variant.Sides || len(m.Players) != m.Seats {
		return pairings
	}
	fixed := 0
	if m.Dummy != nil {
		fixed = *m.Dummy
	}
	// Each bit of a number says whether that seat's player is on the side of the fixed seat.
	for together := range uint(1) << m.Seats {
		if together>>fixed&1 == 0 || bits.OnesCount(together) != m.Seats/2 {
			continue
		}
		var leave, join []int
		for seat := range m.Seats {
			is, was := together>>seat&1 == 1, (seat-fixed)%2 == 0
			if was && !is {
				leave = append(leave, seat)
			} else if is && !was {
				join = append(join, seat)
			}
		}
		if len(leave) == 0 {
			continue
		}
		pairing := m
		pairing.Players = slices.Clone(m.Players)
		for i := range leave {
			pairing.Players[leave[i]], pairing.Players[join[i]] = m.Players[join[i]], m.Players[leave[i]]
		}
		pairings = append(pairings, pairing)
	}
	return pairings
}

// OtherPairings is the [Pairings] other than the present one, those with the fewest repeated partners first.
func (e Evening) OtherPairings(m scoring.Match) []scoring.Match {
	p, others := e.seatHistory(), Pairings(m)[1:]
	slices.SortStableFunc(others, func(a, b scoring.Match) int { return p.repeats(a) - p.repeats(b) })
	return others
}

// RandomPairing is one of a match's [Pairings] by lot. The lot follows from the match's
// random ID, so taking the draw back and trying again gives the same partners.
func RandomPairing(m scoring.Match) scoring.Match {
	pairings := Pairings(m)
	return pairings[crc32.ChecksumIEEE([]byte(m.ID))%uint32(len(pairings))]
}
