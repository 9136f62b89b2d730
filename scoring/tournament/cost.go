package tournament

// tally is how often two players have met, in each role.
type tally struct{ partners, opponents int16 }

func (t *tally) add(partners bool) {
	if partners {
		t.partners++
	} else {
		t.opponents++
	}
}

// cost is what a seating adds to the repeats of the past. A second meeting
// costs 1 and a third 2 more, which spreads the repeats that must happen.
type cost struct {
	partners, opponents int
	meetings            int // at one table again, in either role
}

// less orders costs strictly: no number of opponents is worth a partner.
func (c cost) less(d cost) bool {
	switch {
	case c.partners != d.partners:
		return c.partners < d.partners
	case c.opponents != d.opponents:
		return c.opponents < d.opponents
	}
	return c.meetings < d.meetings
}

// repeats is the cost without the meetings in another role, which are no repeat.
func (c cost) repeats() cost { return cost{c.partners, c.opponents, 0} }

// weight is the gentler order that steers the search, which has to pass
// through worse seatings to reach better ones.
func (c cost) weight(prices cost) int {
	return prices.partners*c.partners + prices.opponents*c.opponents + prices.meetings*c.meetings
}

var (
	usualPrices  = cost{24, 6, 1}
	onlyPartners = cost{24, 0, 0}
	keepPartners = cost{1000, 6, 1}
)

// leastCost is a cost that no seating can beat: that of giving every new
// meeting to the two who have met least.
func (s *search) leastCost() cost {
	spread := func(meetings int, times func(tally) int16) int {
		pairsAt := map[int]int{}
		for a := range s.players {
			for b := range a {
				pairsAt[int(times(s.past[s.pairOf[a*s.players+b]]))]++
			}
		}
		total := 0
		for level, pairs := 0, 0; meetings > 0; level++ {
			pairs += pairsAt[level]
			total += level * min(pairs, meetings)
			meetings -= pairs
		}
		return total
	}
	seats := s.rounds * s.seated
	partners, opponents := seats/2, seats
	if s.perTable == 2 {
		partners, opponents = 0, seats/2
	}
	return cost{
		spread(partners, func(t tally) int16 { return t.partners }),
		spread(opponents, func(t tally) int16 { return t.opponents }),
		spread(partners+opponents, func(t tally) int16 { return t.partners + t.opponents }),
	}
}
