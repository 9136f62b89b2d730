package ui

import (
	"cmp"
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// What a new tournament starts from.
const (
	usualRounds = 4
	usualDeals  = 8
	usualGames  = 3
)

// setUpScreen says how a new tournament is played, or changes that for an open one.
type setUpScreen struct {
	*app
	open   *eveningScreen     // nil for a new one
	play   tournament.Evening // without its entrants and rounds
	rounds int
	name   *kit.Field
}

// newSetUp starts from the latest tournament, since a club plays the same way each time.
func (a *app) newSetUp(earlier []listedTournament) *setUpScreen {
	s := &setUpScreen{app: a, rounds: usualRounds}
	if len(earlier) > 0 {
		s.copyFrom(earlier[0].Evening)
	} else {
		variants := scoring.Variants()
		s.setVariant(variants[slices.IndexFunc(variants, func(v scoring.Variant) bool { return v.FixedDeals })])
	}
	s.name = a.NewField("name", "", 1, scoring.MaxNameLength, nil)
	s.name.Placeholder = a.Say.T("evening.tournament")
	return s
}

func (s *eveningScreen) changeSetUp() {
	setUp := &setUpScreen{app: s.app, open: s, name: s.NewField("name", s.desk.Name, 1, scoring.MaxNameLength, nil)}
	setUp.copyFrom(s.desk.Evening)
	s.Push(setUp)
}

func (s *setUpScreen) copyFrom(e tournament.Evening) {
	s.play, s.rounds = tournament.Evening{Variant: e.Variant, Rules: e.Rules, Games: e.Games, Pairs: e.Pairs}, len(e.Rounds)
}

func (s *setUpScreen) setVariant(v scoring.Variant) {
	s.play.Variant, s.play.Rules = v, v.Rules
	s.countDeals(v.FixedDeals)
}

// countDeals makes a round a number of deals, or else of games.
func (s *setUpScreen) countDeals(deals bool) {
	rules := s.play.Rules
	if rules.Deals = 0; deals {
		rules.Deals = usualDeals
		// At a tournament, a tie that would score nothing is a win for both.
		if rules.Tie == scoring.TieNothing {
			rules.Tie = scoring.TieBothWin
		}
	} else if rules.Tie == scoring.TieBothWin {
		rules.Tie = s.play.Variant.Rules.Tie
	}
	s.setRules(rules)
}

func (s *setUpScreen) setRules(rules scoring.Rules) {
	rules.Deals = min(rules.Deals, tournament.MaxDeals)
	s.play.Rules, s.play.Games = rules, cmp.Or(s.play.Games, usualGames)
	if rules.Deals > 0 {
		s.play.Games = 0
	}
}

func (s *setUpScreen) apply(e *tournament.Evening) error {
	e.Name = cmp.Or(s.name.Value(), s.Say.T("evening.tournament"))
	// Another window may have entered players or a result since the form was filled in.
	if !slices.ContainsFunc(e.Rounds, tournament.Round.Begun) {
		e.Variant, e.Rules, e.Games = s.play.Variant, s.play.Rules, s.play.Games
	}
	if len(e.Entrants) == 0 {
		e.Pairs = s.play.Pairs
	}
	if s.rounds == len(e.Rounds) {
		return nil
	}
	return e.SetRounds(s.rounds)
}

func (s *setUpScreen) done() {
	if s.open != nil {
		if s.open.change(s.apply) {
			s.Pop()
		}
		return
	}
	e := tournament.Evening{Seed: organiser.NewSeed()}
	if !s.saved(s.apply(&e)) {
		return
	}
	if desk, err := organiser.Start(s.db, s.World.Now, e); s.saved(err) {
		evening := &eveningScreen{app: s.app, desk: desk}
		s.Replace(evening)
		s.Push(evening.newEntrants())
	}
}

func bounded(f *kit.Frame, id, label string, value *int, least, most int) kit.View {
	step := func(by int) func() { return func() { *value = max(min(*value+by, most), least) } }
	return kit.Stepper(f, id, label, step(-1), step(1))
}

func (s *setUpScreen) game(f *kit.Frame) kit.View {
	v := s.play.Variant
	var variants []kit.View
	for _, other := range scoring.Variants() {
		if slices.Contains(other.Seatings(), scoring.Seating{Seats: 4}) {
			variants = append(variants, kit.Button{ID: other.Key, Label: s.Say.Variant(other), Note: s.Say.Region(other), On: other.Key == v.Key, Tap: func() {
				if other.Key != v.Key {
					s.setVariant(other)
				}
			}})
		}
	}
	shown := s.play.Rules
	shown.Deals = 0 // it has a control of its own here
	house := kit.Button{ID: "house rules", Label: s.Say.T("house.title"), Ink: chalk.Green, Note: cmp.Or(s.Say.HouseRules(v, shown), s.Say.T("start.usual-rules")), Tap: func() {
		s.Push(&houseScreen{app: s.app, match: scoring.Match{Variant: v, Rules: s.play.Rules, Seats: 4}, settle: func(rules scoring.Rules) {
			s.setRules(rules)
			s.Pop()
		}})
	}}
	return kit.Column{kit.Section(s.Say.T("evening.game")), kit.Grid{Least: f.Pick(240, 150), Views: append(variants, kit.If(!f.Compact(), house)), Even: true}, kit.If(f.Compact(), house)}
}

func (s *setUpScreen) roundLength(f *kit.Frame) kit.View {
	e := &s.play
	chosen := min(e.Games, 1)
	length := bounded(f, "deals", s.Say.N("evening.deals-a-round", e.Rules.Deals), &e.Rules.Deals, 1, tournament.MaxDeals)
	if e.Games > 0 {
		length = bounded(f, "games", s.Say.N("evening.games-a-round", e.Games), &e.Games, 1, tournament.MaxGames)
	}
	kinds := kit.Choices("length", []string{s.Say.T("evening.by-deals"), s.Say.T("evening.by-games")}, chosen, 140, func(i int) {
		if i != chosen {
			s.countDeals(i == 0)
		}
	})
	return kit.Column{
		kit.If(e.Variant.FixedDeals, kinds), length,
		kit.If(e.Games > 0, kit.Note(s.Say.T("evening.games-hint"))), kit.If(e.Variant.Cows > 0, kit.Note(s.Say.T("evening.cows-hint"))),
	}
}

func (s *setUpScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("evening.new"), Widest: 1100, Foot: mainStep("done", s.Say.T("evening.to-players"), s.done)}
	fewest, peopled, begun := 1, false, false
	if s.open != nil {
		e := s.open.desk
		fewest, peopled, begun = max(e.Announced(), 1), len(e.Entrants) > 0, slices.ContainsFunc(e.Rounds, tournament.Round.Begun)
		page.Title, page.Foot = s.Say.T("evening.set-up"), mainStep("done", s.Say.T("app.done"), s.done)
		s.backSaves(f, s.done)
	}
	chosen := 0
	if s.play.Pairs {
		chosen = 1
	}
	partners := kit.Choices("partners", []string{s.Say.T("evening.changing"), s.Say.T("evening.fixed-pairs")}, chosen, 140, func(i int) { s.play.Pairs = i == 1 })
	body := kit.Column{
		kit.Row{kit.Fixed{Width: f.Pick(110, 76), View: kit.Section(s.Say.T("evening.column.name"))}, s.name},
		kit.If(!peopled, partners),
		bounded(f, "rounds", s.Say.N("evening.round-count", s.rounds), &s.rounds, fewest, tournament.MaxRounds),
		kit.If(!begun, s.roundLength(f)), kit.If(!begun, s.game(f)), kit.If(begun, kit.Note(s.Say.T("evening.rules-fixed"))),
	}
	if s.open != nil {
		body = append(body, kit.Rule(), kit.Button{ID: "delete", Label: s.Say.T("evening.delete"), Note: s.Say.T("evening.delete-note"), Quiet: true, Tap: func() {
			if s.saved(s.open.desk.SetRemoved(true)) {
				s.Keep(s.open.depth - 1)
			}
		}})
	}
	page.Body = body
	return page
}
