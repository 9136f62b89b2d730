package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// field is what a draw starts from. The search numbers those present from 0.
type field struct {
	perTable int     // 4 players, or 2 fixed pairs
	entrants []int   // those present
	kept     []int   // for each of them, the table from 1 that they stay at, or 0
	past     []Round // rounds that may not change
	pause    func()
}

// The search is bounded by a number of moves, never by the clock, so that a
// slow device finds the same seating as a fast one.
const (
	movesPerSeat = 30_000
	mostMoves    = 3_000_000
)

// draw seats a field at tables of four.
func (f field) draw(rounds int, seed uint64) []Round {
	s := f.newSearch(rounds, f.newDice(seed))
	best := f.bestSeating(s)
	// Turns to sit out close many moves, so a search gets stuck more often, and is given a second try.
	if s.seated < s.players && best.cost.repeats() != s.floor.repeats() {
		if next := f.bestSeating(s); next.cost.less(best.cost) {
			best = next
		}
	}
	return f.rounds(best.seating, s.seated)
}

func (f field) newDice(seed uint64) *dice {
	return &dice{*rand.NewPCG(seed, uint64(len(f.past))), f.pause}
}

// bestSeating tries short searches first, since most evenings are easy, and
// stops as soon as no seating could be better.
func (f field) bestSeating(s *search) found {
	rounds, dice := s.rounds, s.dice
	s.prices = usualPrices
	moves := min(movesPerSeat*rounds*s.seated, mostMoves)

	best := s.anneal(s.randomSeating(), moves/16, cold)
	consider := func(start seating, moves, heat int) {
		if next := s.anneal(start, moves, heat); next.cost.less(best.cost) && !s.sitsOutTwiceRunning(next.seating) {
			best = next
		}
	}
	for _, length := range f.cycleLengths(rounds) {
		if best.cost != s.floor {
			consider(s.keepTables(f.rotation(length, rounds, moves/4, dice)), moves/32, cold)
		}
	}
	if best.cost != s.floor {
		consider(s.randomSeating(), moves/16, hot)
	}
	// A former partner as an opponent is no repeat, and is not worth a long search.
	for _, share := range []int{16, 8, 2} {
		if best.cost.partners+best.cost.opponents > s.floor.partners+s.floor.opponents {
			consider(s.randomSeating(), moves/share, hot)
		}
	}
	// When nearly every partnership is needed, the last few come only at the opponents' expense.
	if best.cost.partners > s.floor.partners {
		s.prices = onlyPartners
		paired := s.anneal(best.seating, moves/8, cold)
		s.prices = keepPartners
		consider(paired.seating, moves/8, hot)
	}
	return best
}

// newSearch loads the past into a search for the rounds to come.
func (f field) newSearch(rounds int, dice *dice) *search {
	n := len(f.entrants)
	s := newSearch(n, f.perTable, dice, func(a, b int) int { return a*n + b })
	s.rounds = rounds
	s.kept = keptTables(f.kept, s.seated/f.perTable)
	number := make(map[int]int, n)
	for i, entrant := range f.entrants {
		number[entrant] = i
		s.missed[i] = len(f.past)
	}
	for _, r := range f.past {
		s.lastOut = nil
		for _, t := range r.Tables {
			t.meetings(func(a, b int, partners bool) {
				i, here := number[a]
				if j, alsoHere := number[b]; here && alsoHere {
					s.past[s.pairOf[i*n+j]].add(partners)
				}
			})
			for seat, entrant := range t.Seats {
				if i, here := number[entrant]; here && slices.Index(t.Seats, entrant) == seat { // a fixed pair has two
					s.missed[i]--
				}
			}
		}
		for _, entrant := range r.Out {
			if i, here := number[entrant]; here && !slices.Contains(s.lastOut, i) { // a round that was built by hand may list one twice
				s.lastOut = append(s.lastOut, i)
				s.satOut[i]++
				s.missed[i]--
			}
		}
	}
	s.floor = s.leastCost()
	return s
}

// keptTables moves anyone kept at a table that is no longer laid to the
// highest one that is free.
func keptTables(wanted []int, tables int) []int {
	kept := slices.Clone(wanted)
	for p, table := range kept {
		if table > tables {
			for table = tables; table > 0 && slices.Contains(kept, table); {
				table--
			}
			kept[p] = table
		}
	}
	return kept
}

// randomSeating is fair about sitting out and about kept tables, and no more.
func (s *search) randomSeating() seating {
	satOut := slices.Clone(s.satOut)
	all := make(seating, s.rounds)
	for r := range all {
		order := s.dice.shuffled(s.players)
		// Those who sit out come last. Among equals, spare a latecomer.
		slices.SortStableFunc(order, func(a, b int) int {
			return cmp.Or(satOut[b]-satOut[a], s.missed[b]-s.missed[a])
		})
		order = spared(order, s.outIn(all, r-1))
		for _, p := range order[s.seated:] {
			satOut[p]++
		}
		s.dice.shuffle(order[:s.seated])
		all[r] = order
	}
	return s.keepTables(all)
}

// keepTables brings kept players to their tables, with their whole table if
// they can, since renumbering tables changes no meeting.
func (s *search) keepTables(all seating) seating {
	for _, order := range all {
		for p, table := range s.kept {
			at := slices.Index(order, p)
			if table == 0 || at >= s.seated {
				continue
			}
			from, to := at-at%s.perTable, (table-1)*s.perTable
			settled := slices.ContainsFunc(order[from:from+s.perTable], func(q int) bool {
				return q < p && s.kept[q] != 0
			})
			for i := range s.perTable {
				if !settled || from+i == at {
					order[from+i], order[to+i] = order[to+i], order[from+i]
				}
			}
		}
	}
	return all
}

func (f field) rounds(all seating, seated int) []Round {
	rounds := make([]Round, len(all))
	for r, order := range all {
		round := Round{Stage: Draft, Tables: make([]Table, seated/f.perTable)}
		for t := range round.Tables {
			for seat := range 4 {
				round.Tables[t].Seats = append(round.Tables[t].Seats, f.entrants[order[t*f.perTable+seat%f.perTable]])
			}
		}
		for _, p := range order[seated:] {
			round.Out = append(round.Out, f.entrants[p])
		}
		slices.Sort(round.Out)
		rounds[r] = round
	}
	return rounds
}
