package play

import (
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
)

// dealerScreen corrects who deals.
func (s *tableScreen) dealerScreen() kit.Screen {
	m, dealer := s.table.Match, table.NextDealer(s.table.Match)
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("start.who-deals"), NoScroll: true, MaxWidth: 1100, Body: seatsView(s.App, m, dealer, s.corrector().ChangeDealer)}
	})
}
