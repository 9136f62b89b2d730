package play

import (
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
)

// dealerScreen corrects who deals.
func (s *tableScreen) dealerScreen() kit.Screen {
	m, dealer := s.live.Match, table.NextDealer(s.live.Match)
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("start.who-deals"), NoScroll: true, MaxWidth: 1100, Body: seating.Seats(s.App, m, dealer, s.corrector().ChangeDealer)}
	})
}
