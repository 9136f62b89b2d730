package play

import (
	"fmt"
	"reflect"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/stats"
)

func (s *tableScreen) Tonight() company.Tonight { return s.tonight }

func (s *tableScreen) loadTonight() {
	db, now := s.Store, s.Host.Now()
	if s.tournament != nil {
		db = s.tournament.MatchStore()
	}
	s.tonight = company.LoadTonight(s.App, db, s.live.Match)
	// A night that goes on past five is not cut short.
	s.endsAt = model.DayStart(now).AddDate(0, 0, 1)
	if later := now.Add(offerNewMatchAfter); later.After(s.endsAt) {
		s.endsAt = later
	}
}

// changesTonight reports whether the last change was more than a deal in the middle of the match.
func (s *tableScreen) changesTonight() bool {
	before, now := s.tonight.Match, s.live.Match
	return s.live.Score.Over() || before.Score().Over() || len(before.Deals) == 0 || len(now.Deals) == 0 ||
		before.Rules != now.Rules || !reflect.DeepEqual(before.Labels, now.Labels)
}

// endEvening shows the evening's slate. Coming back from it to the table takes that back.
func (s *tableScreen) endEvening() {
	if !hasEnded(s.App, s.tonight.Day) {
		noteEnded(s.App, s.tonight.Day)
	}
	company.OpenEnding(s.App, s.tonight.Evening)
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

// winsView is each person's wins. Without names, and in a tournament, it is each side's. It is nil if there are none to tell of.
func (s *tableScreen) winsView(f *kit.Frame) kit.View {
	if s.tonight.HasScore(f.Now) && s.tournament == nil && evening.AllNamed(s.live.Match) {
		return s.tonightsWins()
	}
	wins, sides := stats.Series(stats.Summarise(s.live.Match), s.tonight.Matches), s.live.Match.Variant.Sides
	if wins == (scoring.Counts{}) || !s.tonight.IsToday(f.Now) {
		return nil
	}
	if sides > 2 {
		return kit.Text{Text: withTimeOfDay(s.Say, s.Say.Counts(s.live.Match, wins), f.Now), Size: kit.Heading}
	}
	if s.live.Score.Winner == scoring.B { // it is written for the winners, so theirs comes first
		wins[0], wins[1] = wins[1], wins[0]
	}
	return kit.Text{Text: withTimeOfDay(s.Say, fmt.Sprint(wins[0], " "+s.Say.T("tally.to")+" ", wins[1]), f.Now), Size: kit.Heading}
}

// withTimeOfDay adds "today" or "this evening" to a count of wins.
func withTimeOfDay(say *words.Words, wins string, now time.Time) string {
	if now.Sub(model.DayStart(now)) < 12*time.Hour {
		return say.T("tally.today", "Tally", wins)
	}
	return say.T("tally.evening", "Tally", wins)
}
