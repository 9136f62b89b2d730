package ui

import (
	"slices"

	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// moreScreen is all that can be done with a match besides marking a deal.
type moreScreen struct{ *tableScreen }

func (s *moreScreen) View(f *kit.Frame) kit.View {
	m := s.t.Match
	entry := func(id, label string, tap func()) kit.View {
		return kit.Button{ID: id, Label: label, Size: 30, Least: f.Pick(76, 56), Tap: tap}
	}
	grid := func(views ...kit.View) kit.View { return kit.Grid{Least: f.Pick(290, 140), Views: views} }
	return kit.Page{Title: s.Say.Variant(m.Variant), Widest: 1100, Body: kit.Column{
		grid(
			entry("deals", s.Say.T("deals.title"), func() { s.Push(&dealsScreen{s.tableScreen}) }),
			entry("names", s.Say.T("names.title"), func() { s.Replace(s.newNames(m, s.rename)) }),
			kit.If(s.tournament == nil, entry("house rules", s.Say.T("house.title"), func() {
				s.Push(&houseScreen{app: s.app, match: m, settle: s.settleRules})
			})),
		),
		kit.Grid{Least: f.Pick(240, 140), Views: s.book().entries(30, f.Pick(76, 56))},
		kit.If(len(m.Boards()) > 1, s.boardChoice(f)),
		kit.Rule(),
		grid(
			s.flatSwitch(),
			entry("settings", s.Say.T("settings.title"), func() { s.Push(&settingsScreen{s.app}) }),
			entry("keys", s.Say.T("keys.title"), func() { s.Push(s.keysScreen()) }),
			kit.If(s.playing(), kit.Button{ID: "abandon", Label: s.Say.T("more.abandon"), Note: s.Say.T("more.abandon-note"), Size: 30, Tap: func() {
				s.home()
				s.setAbandoned(true)
			}}),
		),
	}}
}

func (s *moreScreen) boardChoice(f *kit.Frame) kit.View {
	var boards []kit.View
	for _, b := range s.t.Match.Boards() {
		shown := s.t.Match
		shown.Board = b
		body := kit.Column{gameview.Thumbnail(shown, f.Pick(96, 56)), kit.Text{S: s.Say.Board(b), Single: true}}
		boards = append(boards, kit.Button{ID: string(b), Body: body, On: b == s.t.Match.ShownOn(), Tap: func() {
			s.home()
			s.saved(s.t.Label(shown.Labels))
		}})
	}
	return kit.Column{kit.Section(s.Say.T("more.board")), kit.Grid{Least: f.Pick(160, 76), Views: boards}}
}

func (s *tableScreen) rename(labels scoring.Labels) bool {
	same := slices.Equal(labels.Players, s.t.Match.Players) && slices.Equal(labels.Sides, s.t.Match.Sides)
	saved := s.saved(s.t.Label(labels))
	if saved && s.playing() && !same && s.tournament == nil {
		s.rememberNames(s.t.Match)
	}
	return saved
}

func (s *tableScreen) settleRules(rules scoring.Rules) {
	m := s.t.Match
	switch m.Rules = rules; {
	case rules == s.t.Match.Rules:
		s.Pop()
	case len(m.Deals) == 0:
		s.correct(m)
	default:
		s.Pop()
		s.changeRules(m)
	}
}
