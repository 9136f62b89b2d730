package play

import (
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/evening"
	"couillon/app/internal/store"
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
	return s.tournament == nil && evening.AllNamed(s.table.Match)
}

func (s *tableScreen) Tonight() company.Tonight { return s.tonight }

func (s *tableScreen) SaveLabels(labels scoring.Labels) bool {
	return s.checkChange("change the bench", s.table.Label(labels))
}

// loadWins reads the wins of the day.
func (s *tableScreen) loadWins() {
	now := s.Host.Now()
	s.wins = winsToday{day: store.DayStart(now), withThisMatch: s.table.Score.Over(), labels: s.table.Match.Labels}
	if s.tournament == nil {
		s.tonight = company.LoadTonight(s.App, s.table.Match)
	}
	if !s.countsPeople() {
		counts, err := s.countWins(now)
		s.Log.Error("count today's wins", err)
		s.wins.counts = counts
	}
}

// drawTonight writes each person's score, where the plan has room for it.
func (s *tableScreen) drawTonight(f *kit.Frame, p tablePlan) {
	switch len(p.tonight) {
	case 1:
		s.tonight.DrawInARow(f, s.Say, p.tonight[0])
	case 2:
		s.tonight.DrawUnderSides(f, s.Say, p.tonight)
	}
	for i, place := range p.tonight {
		if place.H >= kit.ControlHeight && s.tonight.HasScore(f.Now) {
			button := company.ScoreButton(s.App, s.tonight)
			f.AddControl(kit.Control{ID: kit.IndexedID(button.ID, i), Rect: place, Tap: button.Tap, Name: func() string { return button.Label }})
		}
	}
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
	if round := s.tonight.Round(f, s.Say); round != "" {
		return kit.Text{Text: round, Size: kit.Heading}
	}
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
