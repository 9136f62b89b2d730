package organiser

import (
	"slices"

	"couillon/scoring"
)

// AsSeated is a match with its sides in the order of a tournament's seats, so that its result goes to those
// who played it even if they changed sides on the board. It reports false if the board has other
// partnerships, or has someone play on both sides.
func AsSeated(m scoring.Match, seated []string) (scoring.Match, bool) {
	var stayed, crossed bool
	sat := func(seat int, name string) {
		key := scoring.NameKey(name)
		var onSide [2]bool
		for own, other := range seated {
			onSide[own%2] = onSide[own%2] || key != "" && key == scoring.NameKey(other)
		}
		here, there := onSide[seat%2], onSide[1-seat%2]
		stayed, crossed = stayed || here && !there, crossed || there && !here
	}
	for seat, name := range m.Players {
		sat(seat, name)
	}
	for _, s := range m.Substitutions {
		if s.After > 0 {
			sat(s.Seat, s.Replaced)
		}
	}
	if crossed && !stayed {
		return movedOneSeat(m), true
	}
	return m, !crossed
}

// movedOneSeat is the same deals with everyone one seat further on, which exchanges the two sides.
func movedOneSeat(m scoring.Match) scoring.Match {
	m.Labels = scoring.Labels{} // only the score is wanted
	m.Dealer, m.Deals = m.After(m.Dealer), slices.Clone(m.Deals)
	for i := range m.Deals {
		d := &m.Deals[i]
		d.Dealer, d.Result = m.After(d.Dealer), scoring.Result(otherSide(scoring.Side(d.Result)))
		d.Maker, d.MitBy = otherSide(d.Maker), otherSide(d.MitBy)
		d.Add.Counts[0], d.Add.Counts[1] = d.Add.Counts[1], d.Add.Counts[0]
	}
	return m
}

// otherSide leaves alone what is neither A nor B.
func otherSide(s scoring.Side) scoring.Side {
	switch s {
	case scoring.A:
		return scoring.B
	case scoring.B:
		return scoring.A
	default:
		return s
	}
}
