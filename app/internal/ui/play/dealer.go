package play

import (
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
)

// dealerScreen corrects who deals, and where it makes a difference, asks whether the deals already marked had the wrong dealer too.
func (s *tableScreen) dealerScreen() kit.Screen {
	m, dealer := s.table.Match, table.NextDealer(s.table.Match)
	choose := func(seat int) {
		fromNow := table.Shifted(m, len(s.table.Score.Steps), seat-dealer)
		fromStart := table.Shifted(m, 0, seat-dealer)
		if table.ComeToTheSame(fromNow, fromStart) {
			s.correct(fromNow)
			return
		}
		s.offerCorrections(labelFor(s.App, "dealer.scope"),
			correction{"from now", labelFor(s.App, "dealer.from-now"), fromNow},
			correction{"all deals", labelFor(s.App, "dealer.all"), fromStart})
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("start.who-deals"), NoScroll: true, MaxWidth: 1100, Body: seatsView(s.App, m, dealer, choose)}
	})
}
