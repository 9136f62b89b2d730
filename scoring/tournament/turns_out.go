package tournament

import "slices"

// spared is an order with some players brought to the front.
func spared(order, players []int) []int {
	return slices.Concat(players, slices.DeleteFunc(order, func(p int) bool { return slices.Contains(players, p) }))
}

// outIn lists who sits out of a round of a seating. Round -1 is the last of the past.
func (s *search) outIn(all seating, round int) []int {
	switch {
	case round < 0:
		return s.lastOut
	case round >= len(all):
		return nil
	}
	return all[round][s.seated:]
}

func (s *search) sitsOutTwiceRunning(all seating) bool {
	for r := range all {
		if slices.ContainsFunc(s.outIn(all, r), func(p int) bool { return slices.Contains(s.outIn(all, r-1), p) }) {
			return true
		}
	}
	return false
}

// maySitOut reports whether a player may sit out of a round in place of another round.
func (s *search) maySitOut(p, round, insteadOf int) bool {
	return !slices.ContainsFunc([]int{round - 1, round + 1}, func(r int) bool {
		return r != insteadOf && slices.Contains(s.outIn(s.now, r), p)
	})
}
