package tournament

import (
	"maps"
	"math/big"
	"slices"

	"couillon/scoring"
)

// Possible reports whether a round could have ended on these counts. For a
// round of deals the answer is exact, but for carries stacked over four deep.
// For games it asks only that each was lost by a side with something left.
func (e *Evening) Possible(counts [2]int) bool {
	a, b := counts[0], counts[1]
	if e.Rules.Deals == 0 {
		games := e.Games * max(e.Variant.Cows, 1)
		return a >= 0 && b >= 0 && a+b >= games && (games > 1 || min(a, b) == 0)
	}
	if e.Variant.Check(e.Rules) != nil {
		return false
	}
	changes, lowest, highest := e.allChanges()
	// The counts within reach are the bits of a number, a row for each count of
	// side A. Measuring every change from the lowest keeps all shifts to the left.
	row := (highest-lowest)*e.Rules.Deals + 1
	within, moved := map[int]*big.Int{0: big.NewInt(1)}, new(big.Int) // by carry
	for deal := range e.Rules.Deals {
		next := map[int]*big.Int{}
		for carry, reach := range within {
			for c := range changes[deal%2][carry] {
				if next[c.carry] == nil {
					next[c.carry] = new(big.Int)
				}
				moved.Lsh(reach, uint((c.a-lowest)*row+c.b-lowest))
				next[c.carry].Or(next[c.carry], moved)
			}
		}
		within = next
	}
	least := e.Rules.Lines + lowest*e.Rules.Deals
	a, b = a-least, b-least
	if min(a, b) < 0 || max(a, b) >= row {
		return false
	}
	// Had the other side dealt first, the counts would have changed places.
	return slices.ContainsFunc(slices.Collect(maps.Values(within)), func(reach *big.Int) bool {
		return reach.Bit(a*row+b)|reach.Bit(b*row+a) == 1
	})
}

const deepestCarry = 4

// change is what a deal does to the two counts, and the carry that it leaves.
type change struct{ a, b, carry int }

// allChanges is what a deal can do, by the side that deals and by the carry, with the least and the most that it can add to a count.
func (e *Evening) allChanges() (all [2][deepestCarry + 1]map[change]bool, lowest, highest int) {
	for dealer := range all {
		for carry := range all[dealer] {
			all[dealer][carry] = e.changes(dealer, carry)
			for c := range all[dealer][carry] {
				lowest, highest = min(lowest, c.a, c.b), max(highest, c.a, c.b)
			}
		}
	}
	return all, lowest, highest
}

// changes asks the scoring what the next counted deal can do, after any
// number of thrown-in ones.
func (e *Evening) changes(dealer, carry int) map[change]bool {
	m, all := e.match(), map[change]bool{}
	var try func(d scoring.Deal)
	try = func(d scoring.Deal) {
		if m.CheckDeal(d) != nil {
			_, answers := m.Open(d)
			for _, answered := range answers {
				try(answered)
			}
			return
		}
		now := m.Next(scoring.Score{Now: scoring.Standing{Carry: carry}}, d).Now
		switch {
		case now.Carry > deepestCarry:
		case d.Result != scoring.Pass:
			all[change{now.Left[0], now.Left[1], now.Carry}] = true
		case now.Carry > carry:
			maps.Copy(all, e.changes(dealer, now.Carry))
		}
	}
	for _, d := range m.Outcomes() {
		d.Dealer = dealer
		for _, calls := range append(e.Variant.CallSets(), scoring.CallSet{}) {
			try(d.WithCalls(calls))
		}
	}
	return all
}
