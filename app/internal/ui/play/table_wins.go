package play

import (
	"time"

	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// winsToday is how many matches each side has won against the other on one day.
type winsToday struct {
	counts scoring.Counts
	day    time.Time // its start
}

// loadWins reads the wins that are shown at the end of a match. During play it reads nothing.
func (s *tableScreen) loadWins() {
	s.wins = winsToday{}
	if !s.table.Score.Over() {
		return
	}
	now := s.Host.Now()
	counts, err := s.Store.Tally(s.table.Match.ID, now)
	if err != nil {
		s.Log.Error("count today's wins", err)
		return
	}
	s.wins = winsToday{counts, store.DayStart(now)}
}

// winsView is nil if there are no wins to tell of.
func (s *tableScreen) winsView(f *kit.Frame) kit.View {
	wins, sides := s.wins.counts, s.table.Match.Variant.Sides
	if wins == (scoring.Counts{}) || !s.wins.day.Equal(store.DayStart(f.Now)) {
		return nil
	}
	if sides > 2 {
		return kit.Text{Text: gameview.WithTimeOfDay(s.Say, s.Say.Counts(s.table.Match, wins), f.Now), Size: kit.Heading}
	}
	if s.table.Score.Winner == scoring.B { // it is written for the winners, so theirs comes first
		wins[0], wins[1] = wins[1], wins[0]
	}
	return kit.Text{Text: gameview.WinsToday(s.Say, wins, sides, f.Now), Size: kit.Heading}
}
