package play

import (
	"cmp"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// startScreen asks who deals. The answer starts the match; all else on it is optional.
type startScreen struct {
	*services.App
	match             scoring.Match
	offered           scoring.Match // as the screen opened
	asksLadder        bool
	dontRememberRules bool // they come from saved house rules or an earlier match, and must not become the variant's
}

func newStartScreen(a *services.App, m scoring.Match) *startScreen {
	_, knowsLadder := a.Ladder()
	return &startScreen{App: a, match: m, offered: m, asksLadder: !knowsLadder}
}

// withPeopleHere is a new match with tonight's people if they have a bench, and otherwise with the names last given.
func withPeopleHere(a *services.App, m scoring.Match) scoring.Match {
	m.Bench = scoring.Bench{}
	if last, isTonight := lastTable(a); isTonight && last.SomeoneGetsUp() {
		return evening.WithPeople(m, evening.Present(last.NextUp()), last.Match.Bench.Turn)
	}
	return a.WithLastNames(m)
}

func (s *startScreen) begin(dealer int) {
	setUp := s.match
	houses := savedHouseRules(s.App) // without them, the rules are merely remembered twice
	if s.dontRememberRules || slices.ContainsFunc(houses, func(h model.HouseRules) bool { return h.AreThoseOf(setUp) }) {
		setUp.Rules = s.LastSetUp(setUp.Variant).Rules
	}
	s.FollowRules(s.offered, s.match.Rules)
	s.RememberSetUp(setUp)
	s.match.Dealer = dealer
	seating.SettleNamesThen(s.App, s.match, func(m scoring.Match) {
		s.match = m
		startMatch(s.App, m, "")
	})
}

func (s *startScreen) setSeating(chosen scoring.Seating) {
	before := s.match
	s.match = evening.WithSeating(s.match, chosen)
	if len(evening.Waiting(before)) > 0 {
		s.match = evening.WithPeople(s.match, evening.Present(before), before.Bench.Turn)
	} else {
		s.match = withPeopleHere(s.App, s.match)
	}
}

func (s *startScreen) View(f *kit.Frame) kit.View {
	m := s.match
	seatings := m.Variant.Seatings()
	var counts []string
	for _, offered := range seatings {
		counts = append(counts, s.Say.Seating(m.Variant, offered))
	}
	choose := kit.Choices("seating", counts, slices.Index(seatings, m.Seating()), 90, func(i int) { s.setSeating(seatings[i]) })
	ladders := gameview.LadderChoice(f, s.Say, m, func(b scoring.Board) { s.match.Board = b })
	rules := cmp.Or(s.Say.OwnRules(m), s.Say.T("start.usual-rules"))
	title, question := s.Say.Game(m), kit.Text{Text: s.Say.T("start.who-deals"), Size: 48, Ink: chalk.Green}
	summary := kit.Text{Text: s.Say.Summary(m.Variant), Ink: chalk.Grey}
	if f.Short {
		title = words.Join(title, question.Text)
	}
	return kit.Page{
		Title: title, NoScroll: true, MaxWidth: 1100, Actions: []kit.Button{{ID: "rules", Label: s.Say.T("book.short"), Tap: func() { s.Routes.Rules(m) }}},
		Body: kit.Column{kit.If(!f.Short && m.Rules == m.Variant.Rules, summary), kit.If(len(seatings) > 1, choose), kit.If(s.asksLadder, ladders), kit.Fill{View: kit.Lines{kit.If(!f.Short, question), kit.If(!f.Short, kit.Space(f.Gap)), seating.Seats(s.App, m, -1, s.begin)}}},
		Foot: kit.Sized(f.ByDevice(88, min(f.H/6.5, 96)), kit.Row{
			kit.Button{ID: "names", Label: s.Say.T("names.title"), Note: cmp.Or(company.BenchNote(s.Say, m), s.Say.T("start.optional")), Tap: func() {
				s.Push(seating.NamesScreen(s.App, m, func(labels scoring.Labels) bool {
					s.match.Labels = labels
					s.RememberNames(s.match)
					return true
				}))
			}},
			kit.Button{ID: "house rules", Label: s.Say.T("house.title"), Note: rules, Tap: func() {
				OpenHouseRules(s.App, m, func(rules scoring.Rules) {
					s.match.Rules = rules
					s.Pop()
				})
			}},
		}),
	}
}
