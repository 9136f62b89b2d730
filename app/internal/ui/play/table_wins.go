package play

import (
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// winsToday is how many matches each side has won against the other on one day.
type winsToday struct {
	counts        scoring.Counts
	day           time.Time      // its start
	withThisMatch bool           // it was over when they were read
	labels        scoring.Labels // as they were then
}

// countsPeople reports whether tonight's score is kept for each person. Without names, and in a tournament, it is kept for each side.
func (s *tableScreen) countsPeople() bool {
	return s.tournament == nil && evening.AllNamed(s.live.Match)
}

func (s *tableScreen) Tonight() company.Tonight { return s.tonight }

// loadWins reads the wins of the day.
func (s *tableScreen) loadWins() {
	now := s.Host.Now()
	s.wins = winsToday{day: model.DayStart(now), withThisMatch: s.live.Score.Over(), labels: s.live.Match.Labels}
	if s.tournament == nil {
		s.tonight = company.LoadTonight(s.App, s.live.Match)
	}
	if !s.countsPeople() {
		counts, err := s.countWins(now)
		s.Log.Error("count today's wins", err)
		s.wins.counts = counts
	}
}

func (s *tableScreen) countWins(now time.Time) (scoring.Counts, error) {
	db := s.Store
	if s.tournament != nil {
		db = s.tournament.MatchStore()
	}
	if s.live.Score.Over() {
		return db.Tally(s.live.Match.ID, now)
	}
	finished, err := db.Tonight(now)
	return stats.Series(stats.Summarise(s.live.Match), finished), err
}

func (w winsToday) worthTelling(now time.Time) bool {
	return w.counts != (scoring.Counts{}) && w.day.Equal(model.DayStart(now))
}

// tonightsWins is a button to the evening's score. It shows each person's wins, unless those would be too small to read.
func (s *tableScreen) tonightsWins() kit.View {
	const smallest = 18
	return kit.Custom{FixedHeight: 2 * kit.ControlHeight, Layout: func(f *kit.Frame, r kit.Rect) {
		b := s.unlessDoubleTap(company.ScoreButton(s.App, s.tonight))
		b.Bare, b.Size = true, 30
		if wins := s.tonight.Wins(s.Say); !chalk.Fit(wins, smallest, smallest, r.W-2*f.Gap, r.H-2).Cut {
			b.Label = wins
		}
		b.Draw(f, r)
	}}
}

// winsView is nil if there are no wins to tell of.
func (s *tableScreen) winsView(f *kit.Frame) kit.View {
	if s.tonight.HasScore(f.Now) {
		return s.tonightsWins()
	}
	wins, sides := s.wins.counts, s.live.Match.Variant.Sides
	if !s.wins.worthTelling(f.Now) {
		return nil
	}
	if sides > 2 {
		return kit.Text{Text: gameview.WithTimeOfDay(s.Say, s.Say.Counts(s.live.Match, wins), f.Now), Size: kit.Heading}
	}
	if s.live.Score.Winner == scoring.B { // it is written for the winners, so theirs comes first
		wins[0], wins[1] = wins[1], wins[0]
	}
	return kit.Text{Text: gameview.WinsToday(s.Say, wins, sides, f.Now), Size: kit.Heading}
}
