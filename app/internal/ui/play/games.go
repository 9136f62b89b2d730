package play

import (
	"cmp"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// gameList is every game that can be started, and the way to find one's own among them.
type gameList struct {
	*services.App
	houses []model.HouseRules
	setUps []scoring.Match // of each variant, those played here first
}

func loadGames(a *services.App) (gameList, error) {
	list := gameList{App: a}
	variants, err := a.Store.VariantsByUse()
	for _, v := range variants {
		list.setUps = append(list.setUps, a.LastSetUp(v))
	}
	if err == nil {
		list.houses, err = a.Store.HouseRules()
	}
	return list, err
}

func (l gameList) views(f *kit.Frame) kit.Column {
	if l.App == nil {
		return nil
	}
	var houses, games []kit.View
	for i, h := range l.houses {
		id := "house " + h.Name
		if i > 0 && l.houses[i-1].Name == h.Name {
			id += " " + h.Variant.Key
		}
		houses = append(houses, l.houseRulesCard(f, id, h))
	}
	for _, m := range l.setUps {
		games = append(games, l.gameCard(f, m))
	}
	find := kit.NextStep("find game", l.Say.T("ours.find"), l.Routes.FindGame)
	find.Note = l.Say.T("ours.find-note")
	return kit.Column{
		find, kit.If(houses != nil, kit.Grid{MinWidth: f.ByDevice(480, 300), Views: houses}),
		kit.Fill{View: kit.Grid{MinWidth: f.ByDevice(226, 300), Views: games, KeepWidth: true, MaxRowHeight: 320}},
	}
}

func (l gameList) houseRulesCard(f *kit.Frame, id string, h model.HouseRules) kit.View {
	body := boardCard(f, sample.Midway(h.Variant, h.Rules), h.Name, words.Join(l.Say.Game(h.NewMatch()), l.Say.OwnRules(h.NewMatch())))
	return kit.Button{ID: id, Body: body, Ink: chalk.Green, Tap: func() {
		m := l.LastSetUp(h.Variant)
		m.Rules, m.Board = h.Rules, cmp.Or(h.Board, m.Board)
		start := newStartScreen(l.App, withPeopleHere(l.App, m))
		start.dontRememberRules = true
		l.Push(start)
	}}
}

// gameCard is a variant as a player knows it: its board, its names, and how it is dealt.
func (l gameList) gameCard(f *kit.Frame, setUp scoring.Match) kit.View {
	v, example := setUp.Variant, sample.MidwayLike(setUp)
	dealt := kit.Text{Text: l.Say.HowDealt(v), Size: kit.Small}
	also := kit.Text{Text: l.Say.Region(v), Size: kit.Small - 2, Ink: chalk.Grey}
	if setUp.Rules != v.Rules { // the card tells of the rules that a tap on it brings
		also.Text, also.Ink = l.Say.Labelled(l.Say.T("house.title"), l.Say.HouseRules(v, setUp.Rules)), chalk.Green
	}
	name, board := kit.Text{Text: l.Say.Variant(v), Size: 34, OneLine: true}, gameview.GamePicture(example)
	body := kit.View(kit.Column{kit.Fill{View: kit.Sized(60, board)}, kit.Lines{name, dealt, also}})
	if f.Compact() {
		name.Size, name.Align, dealt.Align, also.Align = 32, chalk.Left, chalk.Left, chalk.Left
		body = kit.Row{kit.Fixed{Width: 100, View: kit.Lines{kit.Sized(64, board)}}, kit.Lines{name, dealt, also}}
	}
	return kit.Button{ID: v.Key, Body: body, Quiet: true, Tap: func() { OpenGame(l.App, setUp) }}
}

// gamesScreen is the games, for a table that has its own on the first screen.
type gamesScreen struct {
	*services.App
	games gameList
	err   error
}

func (s *gamesScreen) Enter() {
	s.games, s.err = loadGames(s.App)
	s.Log.Error("list the games", s.err)
}

func (s *gamesScreen) View(f *kit.Frame) kit.View {
	return kit.Page{Title: s.Say.T("boards.choose"), MaxWidth: 1400, Body: kit.Fill{View: append(kit.Column{s.ErrorView(s.err)}, s.games.views(f)...)}}
}
