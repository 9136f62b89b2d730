package play

import (
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// winsToday is how many matches each side has won against the other on one day.
type winsToday struct {
	counts        scoring.Counts
	day           time.Time // its start
	withThisMatch bool      // it was over when they were read
}

// loadWins reads the wins of the day.
func (s *tableScreen) loadWins() {
	s.wins = winsToday{}
	now := s.Host.Now()
	counts, err := s.countWins(now)
	if err != nil {
		s.Log.Error("count today's wins", err)
		return
	}
	s.wins = winsToday{counts, store.DayStart(now), s.table.Score.Over()}
}

func (s *tableScreen) countWins(now time.Time) (scoring.Counts, error) {
	if s.table.Score.Over() {
		return s.Store.Tally(s.table.Match.ID, now)
	}
	finished, err := s.Store.Tonight(now)
	return stats.Series(stats.Summarise(s.table.Match), finished), err
}

func (w winsToday) worthTelling(now time.Time) bool {
	return w.counts != (scoring.Counts{}) && w.day.Equal(store.DayStart(now))
}

// sideWins is one side's wins, such as "2 wins this evening". It is empty until either side has any.
func (s *tableScreen) sideWins(f *kit.Frame, side scoring.Side) kit.Text {
	if !s.wins.worthTelling(f.Now) {
		return kit.Text{}
	}
	wins := s.Say.N("table.wins", s.wins.counts[side.Index()])
	return kit.Text{Text: gameview.WithTimeOfDay(s.Say, wins, f.Now), Size: 25, Ink: chalk.Grey}
}

// winsView is nil if there are no wins to tell of.
func (s *tableScreen) winsView(f *kit.Frame) kit.View {
	wins, sides := s.wins.counts, s.table.Match.Variant.Sides
	if !s.wins.worthTelling(f.Now) {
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
