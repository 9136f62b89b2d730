package tournament

import "slices"

// seating lists each round's players: table by table, clockwise, and then
// those who sit out.
type seating [][]int

func (s seating) clone() seating {
	c := make(seating, len(s))
	for r := range s {
		c[r] = slices.Clone(s[r])
	}
	return c
}

type found struct {
	seating seating
	cost    cost
}

// search improves a seating by simulated annealing.
type search struct {
	players, perTable, seated, rounds int

	pairOf  []int32 // where the meetings of a and b are tallied, at a*players+b
	past    []tally
	satOut  []int // times each player sat out in the past
	missed  []int // past rounds that each was not there for
	lastOut []int // who sat out of the last round of the past
	kept    []int
	floor   cost
	prices  cost
	dice    *dice

	// fixedOut forbids changing who sits out.
	fixedOut bool

	now  seating
	met  []tally
	cost cost
}

// newSearch tallies the meetings of players a < b at pairOf(a, b).
func newSearch(players, perTable int, dice *dice, pairOf func(a, b int) int) *search {
	s := &search{
		players: players, perTable: perTable, seated: players - players%perTable, dice: dice, prices: usualPrices,
		pairOf: make([]int32, players*players), past: make([]tally, players*players),
		satOut: make([]int, players), missed: make([]int, players), kept: make([]int, players),
	}
	for b := range players {
		for a := range b {
			pair := int32(pairOf(a, b))
			s.pairOf[a*players+b], s.pairOf[b*players+a] = pair, pair
		}
	}
	return s
}

// A heat is the added weight, in 256ths, that halves the chance of a move.
const (
	hot    = 900
	cold   = 70
	frozen = 30
)

// anneal returns the best seating that it meets in so many moves from start,
// while it cools from the given heat.
func (s *search) anneal(start seating, moves, heat int) found {
	s.begin(start)
	best := found{cost: s.cost} // no seating while the present one is the best
	var swaps []swap
	for move := 0; move < moves && best.cost != s.floor; move++ {
		s.dice.mayPause(move)
		swaps = s.propose(swaps[:0])
		before := s.cost
		s.apply(swaps)
		worse := s.cost.weight(s.prices) - before.weight(s.prices)
		now := heat - int(int64(heat-frozen)*int64(move)/int64(moves))
		switch {
		case s.cost.less(best.cost):
			best = found{cost: s.cost}
		case worse > 0 && worse<<16 > now*s.dice.luck():
			s.apply(swaps)
		case best.seating == nil && best.cost != s.cost:
			s.apply(swaps)
			best.seating = s.now.clone()
			s.apply(swaps)
		}
	}
	if best.seating == nil {
		best.seating = s.now
	}
	return best
}

func (s *search) begin(start seating) {
	s.met, s.cost = slices.Clone(s.past), cost{}
	s.now = make(seating, len(start))
	for r, order := range start {
		s.now[r] = slices.Repeat([]int{nobody}, s.players)
		for at, p := range order {
			s.sit(s.now[r], at, p)
		}
	}
}

// swap exchanges two places in a round. The swaps of one move never share a
// place, so applying them again takes the move back.
type swap struct{ round, i, j int }

// propose picks a move, or none if chance chose a forbidden one.
func (s *search) propose(swaps []swap) []swap {
	r, i, j := s.dice.below(len(s.now)), s.dice.below(s.seated), s.dice.below(s.players)
	order := s.now[r]
	sameTable := i^j < s.perTable
	switch {
	case i == j, !sameTable && s.kept[order[i]]+s.kept[order[j]] > 0:
		return swaps
	case j >= s.seated:
		return s.tradeTurnsOut(swaps, r, i, j)
	case s.perTable == 4 && !sameTable && s.dice.below(4) == 0 && s.kept[order[i^2]]+s.kept[order[j^2]] == 0:
		// Partners move together: the only way on once every partnership is used.
		return append(swaps, swap{r, i, j}, swap{r, i ^ 2, j ^ 2})
	}
	return append(swaps, swap{r, i, j})
}

// tradeTurnsOut lets the players at i (seated) and j (out) trade their n-th
// turns to sit out, which keeps the order of turns as fair as it was.
func (s *search) tradeTurnsOut(swaps []swap, round, i, j int) []swap {
	in, out := s.now[round][i], s.now[round][j]
	if s.fixedOut || s.missed[in] != s.missed[out] {
		return swaps
	}
	turn := s.satOut[out]
	for _, order := range s.now[:round] {
		if slices.Contains(order[s.seated:], out) {
			turn++
		}
	}
	turns := s.satOut[in]
	if turns > turn {
		return swaps
	}
	for r, order := range s.now {
		if !slices.Contains(order[s.seated:], in) {
			continue
		}
		turns++
		if turns <= turn {
			continue
		}
		if slices.Contains(order[s.seated:], out) || !s.maySitOut(in, round, r) || !s.maySitOut(out, r, round) {
			return swaps
		}
		return append(swaps, swap{round, i, j}, swap{r, slices.Index(order, in), slices.Index(order, out)})
	}
	if !s.maySitOut(in, round, round) {
		return swaps
	}
	return append(swaps, swap{round, i, j})
}

func (s *search) apply(swaps []swap) {
	for _, w := range swaps {
		order := s.now[w.round]
		a, b := s.rise(order, w.i), s.rise(order, w.j)
		s.sit(order, w.i, b)
		s.sit(order, w.j, a)
	}
}

const nobody = -1

// sit and rise keep the tallies and the cost in step with the seating. The
// others at a place's table are at^1, at^2 (the partner) and at^3.
func (s *search) sit(order []int, at, p int) {
	order[at] = p
	if at >= s.seated {
		return
	}
	pairs := s.pairOf[p*s.players:]
	for k := 1; k < s.perTable; k++ {
		q := order[at^k]
		if q == nobody {
			continue
		}
		t := &s.met[pairs[q]]
		s.cost.meetings += int(t.partners + t.opponents)
		if k == 2 {
			s.cost.partners += int(t.partners)
			t.partners++
		} else {
			s.cost.opponents += int(t.opponents)
			t.opponents++
		}
	}
}

func (s *search) rise(order []int, at int) int {
	p := order[at]
	order[at] = nobody
	if at >= s.seated {
		return p
	}
	pairs := s.pairOf[p*s.players:]
	for k := 1; k < s.perTable; k++ {
		q := order[at^k]
		if q == nobody {
			continue
		}
		t := &s.met[pairs[q]]
		if k == 2 {
			t.partners--
			s.cost.partners -= int(t.partners)
		} else {
			t.opponents--
			s.cost.opponents -= int(t.opponents)
		}
		s.cost.meetings -= int(t.partners + t.opponents)
	}
	return p
}
