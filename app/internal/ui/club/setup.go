package club

import (
	"cmp"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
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
	*services.App
	tournament *tournamentScreen  // nil for a new one
	format     tournament.Evening // without its entrants and rounds
	rounds     int
	name       *kit.Field
}

// newSetUpScreen starts from the latest tournament, since a club plays the same way each time.
func newSetUpScreen(a *services.App, earlier []gameview.ListedTournament) *setUpScreen {
	s := &setUpScreen{App: a, rounds: usualRounds}
	if len(earlier) > 0 {
		s.copyFrom(earlier[0].Evening)
	} else {
		variants := scoring.Variants()
		s.setVariant(variants[slices.IndexFunc(variants, func(v scoring.Variant) bool { return v.FixedDeals })])
	}
	s.format.Date = ""
	s.name = a.NewField("name", "", 1, scoring.MaxNameLength, nil)
	s.name.Placeholder = a.Say.T("evening.tournament")
	return s
}

func (s *tournamentScreen) changeSetUp() {
	setUp := &setUpScreen{App: s.App, tournament: s, name: s.NewField("name", s.desk.Name, 1, scoring.MaxNameLength, nil)}
	setUp.copyFrom(s.desk.Evening)
	s.Push(setUp)
}

func (s *setUpScreen) copyFrom(e tournament.Evening) {
	s.format, s.rounds = e, len(e.Rounds)
	s.format.Entrants, s.format.Rounds = nil, nil
}

func (s *setUpScreen) setVariant(v scoring.Variant) {
	s.format.Variant, s.format.Rules = v, v.Rules
	s.setPlayedByDeals(v.FixedDeals)
}

// setPlayedByDeals makes a round a number of deals, or else of games.
func (s *setUpScreen) setPlayedByDeals(byDeals bool) {
	deals := 0
	if byDeals {
		deals = usualDeals
	}
	s.setRules(tournament.RoundRules(s.format.Variant, s.format.Rules, deals))
}

func (s *setUpScreen) setRules(rules scoring.Rules) {
	rules.Deals = min(rules.Deals, tournament.MaxDeals)
	s.format.Rules, s.format.Games = rules, cmp.Or(s.format.Games, usualGames)
	if rules.Deals > 0 {
		s.format.Games = 0
	}
}

// filledIn is the change that the form asks for. It holds nothing of the screen, as it may run in the background.
func (s *setUpScreen) filledIn() func(*tournament.Evening) error {
	format, rounds, name := s.format, s.rounds, cmp.Or(s.name.Value(), s.Say.T("evening.tournament"))
	return func(e *tournament.Evening) error {
		e.Name, e.Date, e.Fee, e.Prizes = name, format.Date, format.Fee, format.Prizes
		// Another window may have entered players or a result since the form was filled in.
		if !slices.ContainsFunc(e.Rounds, tournament.Round.Begun) {
			e.Variant, e.Rules, e.Games = format.Variant, format.Rules, format.Games
		}
		if len(e.Entrants) == 0 {
			e.Pairs = format.Pairs
		}
		// A choice that the game no longer offers goes back to the usual one.
		if !slices.Contains(e.Leftovers(), format.Leftover) {
			format.Leftover = tournament.SitOut
		}
		if e.Games == 0 {
			format.RankBy = tournament.LowestTotal
		}
		if err := cmp.Or(e.SetRankBy(format.RankBy), e.SetLeftover(format.Leftover)); err != nil || rounds == len(e.Rounds) {
			return err
		}
		return e.SetRounds(rounds)
	}
}

func (s *setUpScreen) done() {
	if s.tournament != nil {
		s.tournament.drawAndClose(s.filledIn())
		return
	}
	e := tournament.Evening{Seed: organiser.NewSeed()}
	if !s.CheckWrite("start a tournament", s.filledIn()(&e)) {
		return
	}
	desk, err := organiser.Start(s.Store, s.Host.Now, e)
	if s.CheckWrite("start a tournament", err) {
		tournament := &tournamentScreen{App: s.App, desk: desk}
		s.Replace(tournament)
		s.Push(tournament.newEntrants())
	}
}

func boundedStepper(f *kit.Frame, id, label string, value *int, lowest, highest int) kit.View {
	step := func(by int) func() { return func() { *value = max(min(*value+by, highest), lowest) } }
	return kit.Stepper(f, id, label, step(-1), step(1))
}

func isWide(f *kit.Frame) bool { return !f.Compact() && f.W > f.H }

// besideIfWide keeps a tablet's whole form in view.
func besideIfWide(f *kit.Frame, first, second kit.View) kit.View {
	if isWide(f) {
		return kit.Row{first, second}
	}
	return kit.Column{first, second}
}

func (s *setUpScreen) game(f *kit.Frame) kit.View {
	v := s.format.Variant
	var variants []kit.View
	for _, other := range scoring.Variants() {
		if slices.Contains(other.Seatings(), scoring.Seating{Seats: 4}) {
			variants = append(variants, kit.Button{ID: other.Key, Label: s.Say.Variant(other), Note: s.Say.Region(other), Selected: other.Key == v.Key, Tap: func() {
				if other.Key != v.Key {
					s.setVariant(other)
				}
			}})
		}
	}
	shown := s.format.Rules
	shown.Deals = 0 // the number of deals has its own control on this screen
	house := kit.Button{ID: "house rules", Label: s.Say.T("house.title"), Ink: chalk.Green, Note: cmp.Or(s.Say.HouseRules(v, shown), s.Say.T("start.usual-rules")), Tap: func() {
		s.Routes.HouseRules(scoring.Match{Variant: v, Rules: s.format.Rules, Seats: 4}, func(rules scoring.Rules) {
			s.setRules(rules)
			s.Pop()
		})
	}}
	return kit.Column{kit.Section(s.Say.T("evening.game")), kit.Grid{MinWidth: f.ByDevice(240, 150), Views: append(variants, kit.If(!f.Compact(), house)), KeepWidth: true}, kit.If(f.Compact(), house)}
}

func (s *setUpScreen) roundLength(f *kit.Frame) kit.View {
	e := &s.format
	chosen := min(e.Games, 1)
	length := boundedStepper(f, "deals", s.Say.N("evening.deals-a-round", e.Rules.Deals), &e.Rules.Deals, 1, tournament.MaxDeals)
	if e.Games > 0 {
		length = boundedStepper(f, "games", s.Say.N("evening.games-a-round", e.Games), &e.Games, 1, tournament.MaxGames)
	}
	kinds := kit.Choices("length", []string{s.Say.T("evening.by-deals"), s.Say.T("evening.by-games")}, chosen, 140, func(i int) {
		if i != chosen {
			s.setPlayedByDeals(i == 0)
		}
	})
	return kit.Column{
		besideIfWide(f, kit.If(e.Variant.FixedDeals, kinds), length),
		kit.If(e.Games > 0, kit.Note(s.Say.T("evening.games-hint"))), kit.If(e.Variant.Cows > 0, kit.Note(s.Say.T("evening.cows-hint"))),
	}
}

func (s *setUpScreen) rankChoices() kit.View {
	choices := []tournament.RankBy{tournament.LowestTotal, tournament.GamesWon}
	labels := []string{s.Say.T("evening.rank.lowest-total"), s.Say.T("evening.rank.games-won")}
	return kit.Choices("rank by", labels, slices.Index(choices, s.format.RankBy), 140, func(i int) { s.format.RankBy = choices[i] })
}

func (s *setUpScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("evening.new"), MaxWidth: 1100, Foot: kit.NextStep("done", s.Say.T("evening.to-players"), s.done)}
	fewest, hasPlayers, begun := 1, false, false
	if s.tournament != nil {
		e := s.tournament.desk
		fewest, hasPlayers, begun = max(e.Announced(), 1), len(e.Entrants) > 0, slices.ContainsFunc(e.Rounds, tournament.Round.Begun)
		page.Title, page.Foot = s.Say.T("evening.set-up"), kit.NextStep("done", s.Say.T("app.done"), s.done)
		s.SaveOnBack(f, s.done)
	}
	chosen := 0
	if s.format.Pairs {
		chosen = 1
	}
	partners := kit.Choices("partners", []string{s.Say.T("evening.changing"), s.Say.T("evening.fixed-pairs")}, chosen, 140, func(i int) { s.format.Pairs = i == 1 })
	details, wide := s.detailsButton(f), isWide(f)
	body := kit.Column{
		kit.Row{kit.Fixed{Width: f.ByDevice(110, 76), View: kit.Section(s.Say.T("evening.column.name"))}, s.name, kit.If(wide, details)},
		kit.If(!wide, details),
		kit.If(!begun, s.game(f)), // before the questions that it changes
		kit.If(!begun, kit.Section(s.Say.T("evening.rounds"))),
		besideIfWide(f, kit.If(!hasPlayers, partners), boundedStepper(f, "rounds", s.Say.N("evening.round-count", s.rounds), &s.rounds, fewest, tournament.MaxRounds)),
		kit.If(!begun, s.roundLength(f)), kit.If(s.format.Games > 0, s.rankChoices()),
		kit.If(begun, kit.Note(s.Say.T("evening.rules-fixed"))),
	}
	if s.tournament != nil {
		body = append(body, kit.Divider(), kit.Button{ID: "delete", Label: s.Say.T("evening.delete"), Note: s.Say.T("evening.delete-note"), Quiet: true, Tap: func() {
			if s.CheckWrite("delete a tournament", s.tournament.desk.SetRemoved(true)) {
				s.Close(s.tournament)
			}
		}})
	}
	page.Body = body
	return page
}
