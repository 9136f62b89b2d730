package tournament

import (
	"maps"
	"math/big"
	"slices"

	"couillon/scoring"
)

// Record enters or corrects what a table's sides ended on, in an announced or
// a closed round. The organiser has the last word: the result need not be
// [Evening.Possible], and the table no longer follows any match.
func (e *Evening) Record(round, table int, counts [2]int) error {
	if err := e.checkTableIndex(round, table); err != nil {
		return err
	}
	if e.Rounds[round].Stage == Draft {
		return inRound(WrongStage, round)
	}
	if err := checkCounts(counts); err != nil {
		return err
	}
	t := &e.Rounds[round].Tables[table]
	t.Counts, t.Matches = &counts, nil
	return nil
}

// Follow takes a table's result from the matches that score it on the board.
// Until they are all there and over, under the evening's rules, the table has
// none; but in a closed round it keeps the one that it had.
func (e *Evening) Follow(round, table int, matches []scoring.Match) error {
	if err := e.checkTableIndex(round, table); err != nil {
		return err
	}
	if e.Rounds[round].Stage == Draft {
		return inRound(WrongStage, round)
	}
	if len(matches) > max(e.Games, 1) {
		return unsound("tables")
	}
	switch counts, done := e.sum(matches); {
	case done:
		if err := e.Record(round, table, counts); err != nil {
			return err
		}
	case e.Rounds[round].Stage == Closed:
		return nil
	default:
		e.Erase(round, table)
	}
	t := &e.Rounds[round].Tables[table]
	for _, m := range matches {
		t.Matches = append(t.Matches, m.ID)
	}
	return nil
}

// Erase takes back a table's result and forgets its matches. A closed round
// is then open again.
func (e *Evening) Erase(round, table int) {
	if e.checkTableIndex(round, table) != nil {
		return
	}
	r := &e.Rounds[round]
	r.Tables[table].Counts, r.Tables[table].Matches = nil, nil
	if r.Stage == Closed {
		r.Stage = Announced
	}
}

func checkCounts(counts [2]int) error {
	if min(counts[0], counts[1]) < -MaxCount || max(counts[0], counts[1]) > MaxCount {
		return &Error{Cause: CountRange, N: MaxCount}
	}
	return nil
}

func (e *Evening) match() scoring.Match {
	return scoring.Match{Variant: e.Variant, Rules: e.Rules, Seats: 4}
}

// NewMatch is a match for a table to score on the board, with its players seated.
func (e *Evening) NewMatch(t Table) scoring.Match {
	m, players := e.match(), e.Players(t)
	m.Players = players[:]
	return m
}

// sum adds up what each side had left. In a variant played in cows, a game is
// a whole match and every cow adds what was left of it.
func (e *Evening) sum(matches []scoring.Match) (counts [2]int, done bool) {
	if len(matches) != max(e.Games, 1) {
		return [2]int{}, false
	}
	for _, m := range matches {
		score := m.Score()
		if !score.Over() || m.Rules != e.Rules {
			return [2]int{}, false
		}
		for i, step := range score.Steps {
			if step.CowWon || i == len(score.Steps)-1 {
				counts[0] += step.Left[0]
				counts[1] += step.Left[1]
			}
		}
	}
	return counts, true
}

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
