package tournament

import "slices"

// Tight seatings, such as whist designs, are too rare for a free search to
// find, but many are rotations: the players stand in rings of one length, any
// left over stay still, and each round is the last with every ring turned one
// place. Then only the first round has to be searched for.

// cycleLengths lists the ring lengths worth trying.
func (f field) cycleLengths(rounds int) []int {
	n := len(f.entrants)
	if len(f.past) > 0 {
		return nil
	}
	var lengths []int
	for _, length := range []int{n - 1 + n%2, rounds, rounds + 1} {
		// Each ring gives up at most one player a round, so that all take turns.
		rings := n / length
		fair := rings >= n%f.perTable && (length >= rounds || n%f.perTable == 0 || n == length)
		if length > 2 && rings > 0 && fair && n%length <= n/f.perTable && !slices.Contains(lengths, length) {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// rotation searches for the best first round and turns it into all of them.
func (f field) rotation(length, rounds, moves int, dice *dice) seating {
	n := len(f.entrants)
	turning := n - n%length
	turn := func(p, by int) int {
		if p >= turning {
			return p
		}
		return p - p%length + (p+by)%length
	}
	// Pairs that turn into each other share a tally: that of the lowest.
	s := newSearch(n, f.perTable, dice, func(a, b int) int {
		first := func(p, q int) int { by := length - p%length; return turn(p, by)*n + turn(q, by) }
		if b >= turning {
			return first(a, b)
		}
		return min(first(a, b), first(b, a))
	})
	s.fixedOut = true
	for b := range n {
		for a := range b {
			// Some pairs come round again before the rings have.
			if a >= turning {
				s.past[s.pairOf[a*n+b]] = tally{int16(length), int16(length)}
			} else if length%2 == 0 && turn(a, length/2) == b {
				s.past[s.pairOf[a*n+b]] = tally{1, 1}
			}
		}
	}
	first := seating{s.firstRound(length)}
	// In a full rotation everyone opposes everyone twice; nothing is better.
	if f.perTable == 4 && length >= n-1 {
		s.floor = cost{0, n / 2, 3 * (n / 2)}
	}
	best := s.anneal(first, 0, hot)
	for range 8 {
		if next := s.anneal(best.seating, moves/8, hot); next.cost.less(best.cost) {
			best = next
		}
	}

	who := dice.shuffled(n)
	all := make(seating, rounds)
	for r := range all {
		for _, p := range best.seating[0] {
			all[r] = append(all[r], who[turn(p, r)])
		}
	}
	return all
}

// firstRound pairs each place in a ring with its mirror image. With one ring
// that is the classic round robin, so the search starts with no partner twice
// (or, for fixed pairs, no opponent twice) and can only improve on it.
func (s *search) firstRound(length int) []int {
	var order, out []int
	for p := range s.players {
		ring, place := p/length, p%length
		switch mirror := p - place + length - place; {
		case place == 0 && ring < s.players-s.seated:
			out = append(out, p)
		case place == 0 || mirror == p || ring == s.players/length:
			order = append(order, p)
		case p < mirror:
			order = append([]int{p, mirror}, order...)
		}
	}
	for t := 0; s.perTable == 4 && t < s.seated; t += 4 {
		order[t+1], order[t+2] = order[t+2], order[t+1]
	}
	return append(order, out...)
}
