package seating

import (
	"cmp"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// whoCameScreen is the regulars, to be ticked. Those who find no seat wait on the bench.
type whoCameScreen struct {
	*services.App
	regulars
	game     scoring.Match // with the people of its last match, who keep their seats if they can
	expected []string
	ticked   []string
	newcomer *kit.Field
	onDone   func(scoring.Match)
}

// WhoCameScreen asks who is here, with some people ticked already, and hands on a match in which they sit.
func WhoCameScreen(a *services.App, game scoring.Match, expected []string, done func(scoring.Match)) kit.Screen {
	s := &whoCameScreen{App: a, regulars: loadRegulars(a), game: game, onDone: done}
	for _, name := range expected {
		if !among(s.expected, name) && !among(s.forgotten, name) {
			s.expected = append(s.expected, name)
		}
	}
	s.ticked = slices.Clone(s.expected)
	s.game.Bench.Turn = cmp.Or(game.Bench.Turn, usualTurn(a), scoring.EveryoneInTurn)
	s.newcomer = a.NewField("newcomer", "", 1, scoring.MaxNameLength, nil)
	s.newcomer.Placeholder = a.Say.T("came.someone-new")
	s.newcomer.OnSubmit(s.addTyped)
	return s
}

func (s *whoCameScreen) addTyped() {
	name := scoring.TidyName(s.newcomer.Value())
	s.newcomer.SetText("")
	if scoring.NameKey(name) == "" {
		return
	}
	name = afterMerges(s.App, name)[0]
	if !among(s.known, name) {
		s.known = slices.Insert(s.known, 0, name)
	}
	if !among(s.ticked, name) {
		s.ticked = append(s.ticked, name)
	}
}

func (s *whoCameScreen) toggle(name string) {
	if among(s.ticked, name) {
		s.ticked = without(s.ticked, name)
	} else {
		s.ticked = append(s.ticked, name)
	}
}

func (s *whoCameScreen) done() {
	s.addTyped()
	m := evening.Seat(s.game, s.expected, s.ticked)
	s.RememberNames(m)
	s.onDone(m)
}

// offered is the recent regulars and all who were or are ticked, in alphabetical order.
func (s *whoCameScreen) offered() []string {
	names := slices.Clone(s.known)
	if !s.showAll {
		names = names[:min(len(names), recentRegulars)]
	}
	for _, name := range slices.Concat(s.expected, s.ticked) {
		if !among(names, name) {
			names = append(names, name)
		}
	}
	nameorder.Names(names, s.NameOrder())
	return names
}

func (s *whoCameScreen) View(f *kit.Frame) kit.View {
	var tiles []kit.View
	names := s.offered()
	for _, name := range names {
		tile := kit.Button{ID: "came " + name, Label: words.Short(name, names...), Size: f.ByDevice(kit.Title, kit.Heading), MinHeight: f.ByDevice(104, 56), Quiet: true, IgnoreDoubleTap: true, Tap: func() { s.toggle(name) }}
		if among(s.ticked, name) {
			tile.Ink, tile.Selected = chalk.Green, true
		}
		tiles = append(tiles, tile)
	}
	if len(names) < len(s.known) {
		tiles = append(tiles, kit.Button{ID: "all names", Label: s.Say.T("regulars.all"), Quiet: true, Tap: func() { s.showAll = true }})
	}
	turn := kit.Column{kit.Note(s.Say.T("turn.question")), turnButtons(s.App, f, s.game.Bench.Turn, func(turn scoring.Turn) {
		s.game.Bench.Turn = turn
		s.Remember(keyTurn, string(turn))
	})}
	next := kit.NextStep("done", s.Say.T("came.next"), s.done)
	next.Note = s.Say.N("seating.players", len(s.ticked))
	seated := evening.Seat(s.game, s.expected, s.ticked)
	if !evening.AllNamed(seated) {
		next.Label = s.Say.T("came.too-few")
	}
	return kit.Page{Title: s.Say.T("came.title"), MaxWidth: 1100, Foot: next, Body: kit.Fill{View: kit.Column{
		kit.Note(s.Say.T("came.hint")),
		kit.Grid{MinWidth: f.ByDevice(240, 150), Views: tiles, KeepWidth: true},
		kit.Row{s.newcomer, kit.Button{ID: "add", Label: s.Say.T("bench.add"), Tap: s.addTyped}.AtOwnWidth(f)},
		kit.If(len(evening.Waiting(seated)) > 0, turn),
	}}}
}
