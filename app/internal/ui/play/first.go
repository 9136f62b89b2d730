package play

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// maxOpenMatches is how many unfinished matches the first screen offers; the history has the rest.
const maxOpenMatches = 12

// firstScreen is the first screen: the matches in play, and the games to choose from.
type firstScreen struct {
	*services.App
	open          []model.Listed
	usual         []scoring.Match // offered while no match is open
	houses        []model.HouseRules
	openByVariant map[string]int
	variants      []scoring.Variant // those played here first
	inPlay        bool              // a match or a tournament has been touched so lately that it is still going on
	err           error
}

func (s *firstScreen) Enter() {
	s.ScrollTo(0) // where the open matches are
	s.variants, s.err = s.Store.VariantsByUse()
	if s.err == nil {
		s.open, s.err = s.Store.Unfinished(maxOpenMatches)
	}
	if s.err == nil {
		s.openByVariant, s.err = s.Store.UnfinishedByVariant()
	}
	if s.err == nil {
		s.houses, s.err = s.Store.HouseRules()
	}
	s.usual = nil
	if s.err == nil && len(s.open) == 0 {
		s.usual, s.err = company.UsualTables(s.App)
	}
	lately, changed := s.Host.Now().Add(-offerNewMatchAfter), model.Census{}
	if s.err == nil {
		changed, s.err = s.Store.ChangedAfter(lately)
	}
	s.inPlay = changed.Tournaments > 0 || slices.ContainsFunc(s.open, func(m model.Listed) bool { return m.Changed.After(lately) })
	s.Log.Error("list the open matches and house rules", s.err)
}

func (s *firstScreen) View(f *kit.Frame) kit.View {
	if !s.inPlay {
		f.AllowRestart()
	}
	var open, houses, games []kit.View
	for _, m := range s.open {
		open = append(open, s.openMatchCard(f, m))
	}
	for _, h := range s.houses {
		houses = append(houses, s.houseRulesCard(f, h))
	}
	for _, v := range s.variants {
		games = append(games, s.gameCard(f, v))
	}
	page := kit.Page{Title: s.Say.T("boards.choose"), MaxWidth: 1400, Foot: s.areaButtons()}
	body := kit.Column{s.ErrorView(s.err)}
	if len(open) > 0 {
		page.Title = s.Say.T("boards.open")
		body = append(body, kit.Grid{MinWidth: f.ByDevice(480, 300), Views: open},
			kit.Section(s.Say.T("boards.new")))
	}
	if len(s.usual) > 0 {
		page.Title = s.Say.T("usual.title")
		body = append(body, company.UsualTableCards(s.App, f, s.usual), kit.Section(s.Say.T("boards.choose")))
	}
	if len(houses) > 0 {
		body = append(body, kit.Grid{MinWidth: f.ByDevice(480, 300), Views: houses})
	}
	body = append(body, kit.Fill{View: kit.Grid{MinWidth: f.ByDevice(226, 300), Views: games, KeepWidth: true, MaxRowHeight: 320}})
	page.Body = kit.Fill{View: append(body, s.StorageWarning())}
	page.Actions = []kit.Button{{ID: "settings", Label: s.Say.T("settings.title"), Tap: s.Routes.Settings}}
	return page
}

// areaButtons is the row of buttons that lead to the rest of the app.
func (s *firstScreen) areaButtons() kit.View {
	return kit.Row{
		kit.Button{ID: "history", Label: s.Say.T("history.title"), Tap: s.Routes.History},
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournament"), Tap: s.Routes.Tournaments},
		kit.Button{ID: "rules", Label: s.Say.T("book.short"), Tap: s.Routes.ChooseRules},
	}
}

// boardCard is a small board with a name and some lines beside it.
func boardCard(f *kit.Frame, m scoring.Match, name string, lines ...string) kit.View {
	text := kit.Lines{kit.Text{Text: name, Size: 30, Align: chalk.Left}}
	for _, line := range lines {
		text = append(text, kit.Note(line))
	}
	return kit.Row{kit.Fixed{Width: f.ByDevice(140, 84), View: kit.Lines{gameview.Thumbnail(m, f.ByDevice(92, 72))}}, text}
}

func (s *firstScreen) openMatchCard(f *kit.Frame, m model.Listed) kit.View {
	var players []string
	for i := range m.Variant.Sides {
		players = append(players, s.Say.ShortPartners(m.Match, scoring.SideAt(i)))
	}
	body := boardCard(f, m.Match, s.Say.Standing(m.Match, m.Score()), words.Join(players...), words.Join(s.Say.Variant(m.Variant), s.Say.Ago(m.Changed, f.Now)))
	return kit.Button{ID: "open " + m.ID, Body: body, Ink: chalk.Yellow, Primary: m.ID == s.Setting(keyLastMatch), Tap: func() { showTable(s.App, m.ID) }}
}

func (s *firstScreen) houseRulesCard(f *kit.Frame, h model.HouseRules) kit.View {
	body := boardCard(f, sample.Midway(h.Variant, h.Rules), h.Name, words.Join(s.Say.Variant(h.Variant), s.Say.HouseRules(h.Variant, h.Rules)))
	return kit.Button{ID: "house " + h.Name, Body: body, Ink: chalk.Green, Tap: func() {
		start := newStartScreen(s.App, h.Variant)
		start.match.Rules, start.dontRememberRules = h.Rules, true
		s.Push(start)
	}}
}
