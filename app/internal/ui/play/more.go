package play

import (
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// moreScreen is all that can be done with a match besides recording a deal.
type moreScreen struct {
	*services.App
	parent *tableScreen
}

func (s *moreScreen) View(f *kit.Frame) kit.View {
	t := s.parent
	abandon := menuEntry(f, "abandon", s.Say.T("more.abandon"), func() {
		t.returnToTable()
		t.setAbandoned(true)
	})
	abandon.Note = s.Say.T("more.abandon-note")
	return menu(f, s.Say.Game(t.live.Match),
		menuEntry(f, "deals", s.Say.T("deals.title"), t.openDeals),
		kit.If(t.Playing(), menuEntry(f, "adjust", s.Say.T("adjust.title"), t.corrector().OpenAdjustment)),
		menuEntry(f, "names", s.Say.T("names.title"), func() { s.Replace(t.namesScreen()) }),
		kit.If(t.tonight.HasScore(f.Now), menuEntry(f, "tonight", s.Say.T("tonight.title"), company.ScoreButton(s.App, t.tonight).Tap)),
		menuEntry(f, "rules", s.Say.T("book.short"), func() { s.Push(kit.ScreenFunc(s.rulesMenu)) }),
		kit.If(len(t.live.Match.Boards()) > 1, menuEntry(f, "other board", s.Say.T("more.board"), func() { s.Push(kit.ScreenFunc(s.boardChoice)) })),
		menuEntry(f, "settings", s.Say.T("settings.title"), s.Routes.Settings),
		kit.If(s.IsOn(services.KeyKeyboard), menuEntry(f, "keys", s.Say.T("keys.title"), func() { s.Push(t.keysScreen()) })),
		kit.If(t.Playing(), abandon),
	)
}

func menuEntry(f *kit.Frame, id, label string, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Size: 30, MinHeight: menuEntryHeight(f), Tap: tap}
}

func menuEntryHeight(f *kit.Frame) float32 { return f.ByDevice(96, 72) }

func menu(f *kit.Frame, title string, entries ...kit.View) kit.View {
	return kit.Page{Title: title, MaxWidth: 1100, Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(250, 150), Views: entries, KeepWidth: true}}
}

// rulesMenu is the rules, the aids to settling an argument, and the house rules.
func (s *moreScreen) rulesMenu(f *kit.Frame) kit.View {
	t := s.parent
	entries := s.RulesButtons(30, menuEntryHeight(f), func(page services.RulesPage) { s.Routes.RulesAtTable(page, t) })
	house := menuEntry(f, "house rules", s.Say.T("house.title"), func() { OpenHouseRules(s.App, t.live.Match, t.useRules) })
	return menu(f, s.Say.T("book.short"), append(entries, kit.If(t.tournament == nil, house))...)
}

func (s *moreScreen) boardChoice(f *kit.Frame) kit.View {
	var boards []kit.View
	for _, b := range s.parent.live.Match.Boards() {
		shown := s.parent.live.Match
		shown.Board = b
		body := kit.Column{gameview.Thumbnail(shown, f.ByDevice(120, 76)), kit.Text{Text: s.Say.Board(b), OneLine: true}}
		boards = append(boards, kit.Button{ID: string(b), Body: body, Selected: b == s.parent.live.Match.ShownOn(), Tap: func() {
			s.parent.returnToTable()
			if !s.parent.fromHistory {
				s.RememberLadder(shown)
			}
			s.parent.checkChange("change the board", s.parent.live.Label(shown.Labels))
		}})
	}
	return menu(f, s.Say.T("more.board"), boards...)
}

func (s *tableScreen) useRules(rules scoring.Rules) {
	m := table.WithRules(s.live.Match, rules)
	switch {
	case rules == s.live.Match.Rules:
		s.Pop()
	case len(m.Deals) == 0:
		s.corrector().Apply(m)
	default:
		s.Pop()
		s.corrector().ChangeRules(m)
	}
}
