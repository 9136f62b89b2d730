package ui

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// startScreen asks who deals. The answer starts the match; all else on it is optional.
type startScreen struct {
	*app
	match scoring.Match
	house bool // its rules were saved under a name, so the variant's own card should not take them over
}

func setUpKey(v scoring.Variant) string { return "set-up " + v.Key }

// Names are remembered by the number of seats, so that they follow a table from one game to another.
func namesKey(m scoring.Match) string { return "names " + strconv.Itoa(m.Seats) }

// lastSetUp is a variant's rules and seating as they were last started with.
func (a *app) lastSetUp(v scoring.Variant) scoring.Match {
	var last scoring.Match
	if json.Unmarshal([]byte(a.settings[setUpKey(v)]), &last) == nil && last.Check() == nil {
		return last
	}
	return scoring.NewMatch(v)
}

func (a *app) newStart(v scoring.Variant) *startScreen {
	s := &startScreen{app: a, match: a.lastSetUp(v)}
	s.recallNames()
	return s
}

func (s *startScreen) recallNames() {
	named := s.match
	named.Sides, named.Players = nil, nil
	s.match = named
	if json.Unmarshal([]byte(s.settings[namesKey(named)]), &named.Labels) == nil && named.Check() == nil {
		for seat, name := range named.Players {
			// A command may have imported a rename, and the old name would make a new player.
			named.Players[seat], _ = s.db.PresentName(name) // it is the name itself after a failure
		}
		s.match = named
	}
}

// rememberJSON keeps a convenience. A failure is not worth a message: that of the match itself will say it.
func rememberJSON[T scoring.Match | scoring.Labels](a *app, key string, value T) {
	if text, err := json.Marshal(value); err == nil {
		_ = a.remember(key, string(text))
	}
}

func (a *app) rememberNames(m scoring.Match) {
	rememberJSON(a, namesKey(m), scoring.Labels{Sides: m.Sides, Players: m.Players})
}

func (s *startScreen) begin(dealer int) {
	setUp := s.match
	houses, _ := s.db.HouseRules() // without them, the rules are merely remembered twice
	if s.house || slices.ContainsFunc(houses, func(h store.HouseRules) bool { return h.Variant.Key == setUp.Variant.Key && h.Rules == setUp.Rules }) {
		setUp.Rules = s.lastSetUp(setUp.Variant).Rules
	}
	rememberJSON(s.app, setUpKey(setUp.Variant), scoring.Match{Variant: setUp.Variant, Rules: setUp.Rules, Seats: setUp.Seats, Labels: scoring.Labels{Dummy: setUp.Dummy}})
	s.match.Dealer = dealer
	s.settleNamesThen(s.match, func(m scoring.Match) {
		s.match = m
		s.startMatch(m)
	})
}

func (s *startScreen) seat(seating scoring.Seating) {
	s.match.Seats, s.match.Dummy = seating.Seats, nil
	if seating.Dummy {
		s.match.Dummy = new(seating.Seats - 1)
	}
	s.recallNames()
}

func (s *startScreen) View(f *kit.Frame) kit.View {
	m := s.match
	seatings := m.Variant.Seatings()
	var counts []string
	for _, seating := range seatings {
		counts = append(counts, s.Say.Seating(m.Variant, seating))
	}
	choose := kit.Choices("seating", counts, slices.Index(seatings, m.Seating()), 90, func(i int) { s.seat(seatings[i]) })
	rules := cmp.Or(s.Say.HouseRules(m.Variant, m.Rules), s.Say.T("start.usual-rules"))
	title, question := s.Say.Variant(m.Variant), kit.Text{S: s.Say.T("start.who-deals"), Size: 48, Ink: chalk.Green}
	if f.Short {
		title = words.Join(title, question.S)
	}
	return kit.Page{
		Title: title, Still: true, Actions: []kit.Button{s.rulesButton(m)},
		Body: kit.Column{kit.If(len(seatings) > 1, choose), kit.Fill{View: kit.Lines{kit.If(!f.Short, question), kit.If(!f.Short, kit.Space(f.Gap)), s.seats(m, -1, s.begin)}}},
		Foot: kit.Sized(f.Pick(88, min(f.H/6.5, 96)), kit.Row{
			kit.Fixed{Width: min(f.W/3, 280), View: kit.Button{ID: "names", Label: s.Say.T("names.title"), Note: s.Say.T("start.optional"), Tap: func() {
				s.Push(s.newNames(m, func(labels scoring.Labels) bool {
					s.match.Labels = labels
					s.rememberNames(s.match)
					return true
				}))
			}}},
			kit.Button{ID: "house rules", Label: s.Say.T("house.title"), Note: rules, Tap: func() {
				s.Push(&houseScreen{app: s.app, match: m, settle: func(rules scoring.Rules) {
					s.match.Rules = rules
					s.Pop()
				}})
			}},
		}),
	}
}
