package ui

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// mostOpen is how many unfinished matches the first screen offers; the history has the rest.
const mostOpen = 12

// boardsScreen is the first screen: the matches in play, and the games to choose from.
type boardsScreen struct {
	*app
	open   []store.Listed
	houses []store.HouseRules
	err    error
}

func (s *boardsScreen) Enter() {
	s.keepAwake(false)
	if s.open, s.err = s.db.Unfinished(mostOpen); s.err == nil {
		s.houses, s.err = s.db.HouseRules()
	}
}

func (s *boardsScreen) View(f *kit.Frame) kit.View {
	var open, houses, games []kit.View
	for _, m := range s.open {
		open = append(open, s.openMatch(f, m))
	}
	for _, h := range s.houses {
		houses = append(houses, s.house(f, h))
	}
	for _, v := range scoring.Variants() {
		games = append(games, s.game(f, v))
	}
	page := kit.Page{Title: s.Say.T("boards.choose"), Widest: 1400, Foot: s.elsewhere()}
	body := kit.Column{s.fault(s.err)}
	if len(open) > 0 {
		page.Title = s.Say.T("boards.title")
		body = append(body, kit.Section(s.Say.T("boards.open")), kit.Grid{Least: f.Pick(480, 300), Views: open},
			kit.Section(s.Say.T("boards.new")))
	}
	if len(houses) > 0 {
		body = append(body, kit.Grid{Least: f.Pick(480, 300), Views: houses})
	}
	body = append(body, kit.Grid{Least: f.Pick(270, 300), Views: games, Even: true})
	page.Body = body
	page.Actions = []kit.Button{{ID: "settings", Label: s.Say.T("settings.title"), Tap: func() { s.Push(&settingsScreen{s.app}) }}}
	return page
}

// elsewhere is the row of buttons that lead to the rest of the app.
func (s *boardsScreen) elsewhere() kit.View {
	return kit.Row{
		kit.Button{ID: "history", Label: s.Say.T("history.title"), Tap: func() { s.Push(s.newHistory(filter{})) }},
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournament"), Tap: func() { s.Push(&tournamentsScreen{app: s.app}) }},
		kit.Button{ID: "rules", Label: s.Say.T("book.short"), Tap: func() { s.Push(s.whichRules()) }},
	}
}

// card is a small board with a name and some lines beside it.
func card(f *kit.Frame, m scoring.Match, name string, lines ...string) kit.View {
	text := kit.Lines{kit.Text{S: name, Size: 30, Align: chalk.Left}}
	for _, line := range lines {
		text = append(text, kit.Note(line))
	}
	return kit.Row{kit.Fixed{Width: f.Pick(140, 84), View: kit.Lines{gameview.Thumbnail(m, f.Pick(92, 72))}}, text}
}

func (s *boardsScreen) openMatch(f *kit.Frame, m store.Listed) kit.View {
	var players []string
	for i := range m.Variant.Sides {
		players = append(players, s.Say.ShortPartners(m.Match, scoring.SideAt(i)))
	}
	body := card(f, m.Match, s.Say.Standing(m.Match, m.Score()), words.Join(players...), words.Join(s.Say.Variant(m.Variant), s.Say.Ago(m.Changed, f.Now)))
	return kit.Button{ID: "open " + m.ID, Body: body, Ink: chalk.Yellow, Main: m.ID == s.settings[keyViewed], Tap: func() { s.openTable(1, m.ID) }}
}

func (s *boardsScreen) house(f *kit.Frame, h store.HouseRules) kit.View {
	body := card(f, sample.Midway(h.Variant, h.Rules), h.Name, words.Join(s.Say.Variant(h.Variant), s.Say.HouseRules(h.Variant, h.Rules)))
	return kit.Button{ID: "house " + h.Name, Body: body, Ink: chalk.Green, Tap: func() {
		start := s.newStart(h.Variant)
		start.match.Rules, start.house = h.Rules, true
		s.Push(start)
	}}
}

func (s *boardsScreen) game(f *kit.Frame, v scoring.Variant) kit.View {
	// The card tells of the rules that a tap on it brings.
	rules := s.lastSetUp(v).Rules
	m, summary := sample.Midway(v, rules), s.Say.Summary(v)
	if rules != v.Rules {
		summary = s.Say.T("told.side", "Side", s.Say.T("house.title"), "What", s.Say.HouseRules(v, rules))
	}
	body := card(f, m, s.Say.Variant(v), summary, words.Join(s.Say.Region(v), s.Say.Seatings(v)))
	if !f.Compact() {
		body = kit.Column{gameview.Thumbnail(m, min(f.W/9, 140)), kit.Lines{
			kit.Text{S: s.Say.Variant(v), Size: 35, Single: true},
			kit.Text{S: s.Say.Region(v), Size: kit.Small, Ink: chalk.Yellow},
			kit.Text{S: summary, Size: kit.Small},
			kit.Text{S: s.Say.Seatings(v), Size: 20, Ink: chalk.Grey},
		}}
	}
	return kit.Button{ID: v.Key, Body: body, Tap: func() { s.Push(s.newStart(v)) }}
}
