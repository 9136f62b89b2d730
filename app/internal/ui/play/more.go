package play

import (
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// moreScreen is all that can be done with a match besides marking a deal.
type moreScreen struct {
	*services.App
	parent *tableScreen
}

func (s *moreScreen) View(f *kit.Frame) kit.View {
	m := s.parent.table.Match
	entry := func(id, label string, tap func()) kit.View {
		return kit.Button{ID: id, Label: label, Size: 30, MinHeight: f.ByDevice(76, 56), Tap: tap}
	}
	grid := func(views ...kit.View) kit.View { return kit.Grid{MinWidth: f.ByDevice(290, 140), Views: views} }
	return kit.Page{Title: s.Say.Variant(m.Variant), MaxWidth: 1100, Centred: true, Body: kit.Column{
		grid(
			entry("deals", s.Say.T("deals.title"), s.parent.openDeals),
			kit.If(s.parent.Playing(), entry("adjust", s.Say.T("adjust.title"), s.parent.corrector().OpenAdjustment)),
			entry("names", s.Say.T("names.title"), func() { s.Replace(s.parent.namesScreen()) }),
			kit.If(s.parent.tournament == nil, entry("bench", s.Say.T("bench.title"), func() {
				s.parent.returnToTable()
				company.OpenBench(s.App, m, s.parent.SaveLabels)
			})),
			kit.If(s.parent.tonight.HasScore(f.Now), entry("tonight", s.Say.T("tonight.title"), company.ScoreButton(s.App, s.parent.tonight).Tap)),
			kit.If(s.parent.tournament == nil, entry("house rules", s.Say.T("house.title"), func() {
				OpenHouseRules(s.App, m, s.parent.useRules)
			})),
		),
		kit.Grid{MinWidth: f.ByDevice(240, 140), Views: s.RulesButtons(30, f.ByDevice(76, 56), func(page services.RulesPage) { s.Routes.RulesAtTable(page, s.parent) })},
		kit.If(len(m.Boards()) > 1, s.boardChoice(f)),
		kit.Divider(),
		grid(
			s.LiesFlatSwitch(),
			entry("settings", s.Say.T("settings.title"), s.Routes.Settings),
			entry("keys", s.Say.T("keys.title"), func() { s.Push(s.parent.keysScreen()) }),
			kit.If(s.parent.Playing(), kit.Button{ID: "abandon", Label: s.Say.T("more.abandon"), Note: s.Say.T("more.abandon-note"), Size: 30, Tap: func() {
				s.parent.returnToTable()
				s.parent.setAbandoned(true)
			}}),
		),
	}}
}

func (s *moreScreen) boardChoice(f *kit.Frame) kit.View {
	var boards []kit.View
	for _, b := range s.parent.table.Match.Boards() {
		shown := s.parent.table.Match
		shown.Board = b
		body := kit.Column{gameview.Thumbnail(shown, f.ByDevice(96, 56)), kit.Text{Text: s.Say.Board(b), OneLine: true}}
		boards = append(boards, kit.Button{ID: string(b), Body: body, Selected: b == s.parent.table.Match.ShownOn(), Tap: func() {
			s.parent.returnToTable()
			s.parent.checkChange("change the board", s.parent.table.Label(shown.Labels))
		}})
	}
	return kit.Column{kit.Section(s.Say.T("more.board")), kit.Grid{MinWidth: f.ByDevice(160, 76), Views: boards}}
}

func (s *tableScreen) useRules(rules scoring.Rules) {
	m := s.table.Match
	m.Rules = rules
	switch {
	case rules == s.table.Match.Rules:
		s.Pop()
	case len(m.Deals) == 0:
		s.corrector().Apply(m)
	default:
		s.Pop()
		s.corrector().ChangeRules(m)
	}
}
