package ui

import (
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
)

// dealerScreen corrects who deals, and asks whether the deals already marked had the wrong dealer too.
func (s *tableScreen) dealerScreen() kit.Screen {
	m, dealer := s.t.Match, table.NextDealer(s.t.Match)
	choose := func(seat int) {
		fromNow := table.Shifted(m, len(s.t.Score.Steps), seat-dealer)
		if seat == dealer || len(m.Deals) == 0 {
			s.correct(fromNow)
			return
		}
		s.offer(s.saying("dealer.scope"),
			correction{"from now", s.saying("dealer.from-now"), fromNow},
			correction{"all deals", s.saying("dealer.all"), table.Shifted(m, 0, seat-dealer)})
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("start.who-deals"), Still: true, Body: s.seats(m, dealer, choose)}
	})
}
