package correct

import "couillon/app/internal/live/table"

// ChangeDealer gives the deal to a seat. Where it makes a difference, it asks whether the deals already recorded had the wrong dealer too.
func (s *Corrector) ChangeDealer(seat int) {
	m := s.Live.Match
	seats := seat - table.NextDealer(m)
	fromNow, fromStart := table.DealersShifted(m, len(s.Live.Score.Steps), seats), table.DealersShifted(m, 0, seats)
	if table.Equivalent(fromNow, fromStart) {
		s.Apply(fromNow)
		return
	}
	s.offerCorrections(s.labelFor("dealer.scope"),
		correction{"from now", s.labelFor("dealer.from-now"), fromNow},
		correction{"all deals", s.labelFor("dealer.all"), fromStart})
}
