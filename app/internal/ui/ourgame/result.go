package ourgame

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Offer shows a game that came in a link, and calls kept if the user keeps it.
func Offer(a *services.App, game link.Game, kept func()) {
	a.Push(&resultScreen{App: a, game: game, fromLink: true, onKept: func(scoring.Match) { kept() }})
}

// resultScreen shows how a won, a lost and a tied deal would be marked. A tap on one puts it right.
type resultScreen struct {
	*services.App
	game      link.Game
	isNearest bool // no game fits all the answers
	fromLink  bool
	onKept    func(scoring.Match)
}

func (s *resultScreen) putRight(only ...string) func() {
	return func() {
		s.Routes.HouseRules(s.game.Match, func(rules scoring.Rules) {
			s.game.Rules = rules
			s.ReturnTo(s)
		}, only...)
	}
}

// example is the first deal of a match, with side A as its takers.
func (s *resultScreen) example(id, heading string, result scoring.Result, rules ...string) kit.View {
	m := s.game.Match
	d := scoring.Deal{Result: result, Dealer: m.Before(0)}
	if m.Variant.ChosenMakers {
		d.Maker = scoring.A
	}
	effect := words.Capital(s.Say.EffectNamingWinners(m, m.Score(), d))
	text := kit.Lines{kit.Text{Text: heading, Size: kit.Body + 2, Ink: chalk.Green}, kit.Text{Text: effect}}
	return kit.Button{ID: id, Body: captioned(s.board(m.With(d)), text), Quiet: true, Tap: s.putRight(rules...)}
}

// board is as at the table, with the sign of a carry, where there is room for that.
func (s *resultScreen) board(m scoring.Match) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		if r.W < 300 || r.H < 260 {
			gameview.Thumbnail(m, 0).Draw(f, r)
			return
		}
		gameview.Board{Say: s.Say, Match: m, Score: m.Score()}.Draw(f, r)
	}}
}

func (s *resultScreen) keep() {
	if s.CheckWrite("keep a game", s.KeepGame(s.game)) {
		s.onKept(s.game.Match)
	}
}

func (s *resultScreen) View(f *kit.Frame) kit.View {
	m := s.game.Match
	examples := kit.Spread{AspectRatio: f.ByDevice(1.2, 2), Views: []kit.View{
		s.example("won", s.Say.T("ours.won"), scoring.Win(scoring.A), "sweep", "raises"),
		s.example("lost", s.Say.T("ours.lost"), scoring.Win(scoring.B), "penalty"),
		s.example("tied", s.Say.T("ours.tied"), scoring.Tie, "tie", "carry_stacks"),
	}}
	about := words.Join(s.game.Name, s.Say.OwnRules(m))
	if m.Rules == m.Variant.Rules {
		about = words.Join(s.game.Name, s.Say.Summary(m.Variant))
	}
	check := s.Say.T("ours.check")
	switch {
	case s.fromLink:
		check = s.Say.T("ours.sent") + " " + check
	case s.isNearest:
		check = s.Say.T("ours.nearest", "Game", s.Say.HowDealt(m.Variant)) + " " + check
	}
	direction, _ := s.Say.Rule(m.Variant, "direction", m.Rules.Direction.String())
	others := kit.Row{
		kit.Button{ID: "direction", Label: direction, Size: kit.Small + 2, Quiet: true, Tap: s.putRight("direction")},
		kit.Button{ID: "house rules", Label: s.Say.T("house.title"), Size: kit.Small + 2, Quiet: true, Tap: s.putRight()},
	}
	keep := kit.NextStep("confirm", s.Say.T("ours.keep"), s.keep)
	foot := kit.View(kit.Column{others, keep})
	if f.W > f.H {
		foot = slices.Concat(others, kit.Row{keep})
	}
	return kit.Page{Title: s.Say.Game(m), MaxWidth: 1200, NoScroll: true, Foot: foot, Body: kit.Column{
		kit.Lines{kit.If(!f.Short, kit.Text{Text: about, Size: kit.Small, Ink: chalk.Grey}), kit.Text{Text: check, Size: f.ByDevice(kit.Heading, kit.Small+2)}},
		kit.Fill{View: examples},
	}}
}
