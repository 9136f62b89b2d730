package ui

import (
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// houseScreen sets the house rules of a match.
type houseScreen struct {
	*app
	match  scoring.Match
	settle func(scoring.Rules) // takes the rules as they stand when the user is done
	houses []store.HouseRules  // under a name, for this variant
}

func (s *houseScreen) Enter() {
	all, _ := s.db.HouseRules() // the first screen reports a fault here
	s.houses = slices.DeleteFunc(all, func(h store.HouseRules) bool { return h.Variant.Key != s.match.Variant.Key })
}

func (s *houseScreen) done() { s.settle(s.match.Rules) }

// rule is a heading, and for each value a button with an example of its effect.
func rule[T comparable](s *houseScreen, f *kit.Frame, name string, value *T, values []T, key func(T) string) kit.View {
	var buttons []kit.View
	for _, v := range values {
		label, example := s.Say.Rule(name, key(v))
		buttons = append(buttons, kit.Button{ID: name + " " + key(v), Label: label, Note: example, Align: chalk.Left, On: v == *value, Tap: func() { *value = v }})
	}
	return kit.Column{kit.Section(s.Say.T("house.heading." + name)), kit.Grid{Least: f.Pick(420, 320), Views: buttons, Even: true}}
}

func keyword[T ~string](value T) string { return string(value) }

// number is a rule that is a number, with an example of its effect.
func (s *houseScreen) number(f *kit.Frame, name string, value *int, most int) kit.View {
	step := func(by int) func() { return func() { *value = max(min(*value+by, most), 1) } }
	label, example := s.Say.RuleNumber(name, *value)
	return kit.Column{kit.Stepper(f, name, label, step(-1), step(1)), kit.Text{S: example, Size: kit.Small, Ink: chalk.Grey}}
}

func (s *houseScreen) length(f *kit.Frame) kit.View {
	const usualRound = 8
	r := &s.match.Rules
	chosen := min(r.Deals, 1)
	choices := kit.Choices("length", []string{s.Say.T("house.to-zero"), s.Say.T("house.fixed")}, chosen, 140, func(i int) {
		if i != chosen {
			r.Deals = i * usualRound
		}
	})
	return kit.Column{kit.Section(s.Say.T("house.heading.deals")), choices, kit.If(r.Deals > 0, s.number(f, "deals", &r.Deals, scoring.MaxFixedDeals))}
}

func (s *houseScreen) named(f *kit.Frame) kit.View {
	v := s.match.Variant
	rows := kit.Column{kit.Button{ID: "own rules", Label: s.Say.T("house.own"), On: s.match.Rules == v.Rules, Tap: func() { s.match.Rules = v.Rules }}}
	for _, h := range s.houses {
		rows = append(rows, kit.Row{
			kit.Button{ID: "use " + h.Name, Label: h.Name, Ink: chalk.Green, On: s.match.Rules == h.Rules, Tap: func() { s.match.Rules = h.Rules }},
			kit.Button{ID: "forget " + h.Name, Label: s.Say.T("house.forget"), Quiet: true, Tap: func() {
				// The rules come up on the screen, so a slip is mended by saving them again.
				s.match.Rules, h.Removed = h.Rules, true
				s.keep(h)
			}}.Snug(f),
		})
	}
	return rows
}

func (s *houseScreen) keep(h store.HouseRules) {
	h.Changed = s.World.Now()
	if s.saved(s.db.SaveHouseRules(h)) {
		s.Enter()
	}
}

func (s *houseScreen) askName() {
	const longest = 40
	name := s.NewField("name", "", 1, longest, func(string) {})
	name.Placeholder = s.Say.T("house.name-example")
	all, _ := s.db.HouseRules() // only to warn; saving reports a fault
	save := func() {
		if name.Value() != "" {
			s.Pop()
			s.keep(store.HouseRules{Name: name.Value(), Variant: s.match.Variant, Rules: s.match.Rules})
			s.ScrollTo(0)
		}
	}
	name.OnSubmit(save)
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		button := kit.Button{ID: "save", Label: s.Say.T("deal.save"), Main: true}
		if name.Value() != "" {
			button.Tap = save
		}
		if slices.ContainsFunc(all, func(h store.HouseRules) bool { return h.Name == name.Value() }) {
			button.Note = s.Say.T("house.replaces")
		}
		return kit.Page{Title: s.Say.T("house.save"), Widest: 700, Body: kit.Column{kit.Paragraph(s.Say.T("house.name-hint")), name, button}}
	}))
	s.Focus(name)
}

func (s *houseScreen) View(f *kit.Frame) kit.View {
	v, r := s.match.Variant, &s.match.Rules
	if !slices.Contains(v.TieRules(*r), r.Tie) { // both-win goes with fixed deals
		r.Tie = v.Rules.Tie
	}
	done := kit.Button{ID: "done", Label: s.Say.T("app.done"), Main: true, Tap: s.done}
	if f.OnBack(s.done); len(s.match.Deals) > 0 {
		done.Label = s.Say.T("house.rescore")
	}
	either := []bool{false, true}
	return kit.Page{
		Title: s.Say.T("house.title"), Widest: 1100,
		Body: kit.Column{
			s.named(f),
			kit.Section(s.Say.T("house.heading.lines")), s.number(f, "lines", &r.Lines, scoring.MaxLines),
			kit.If(v.Cows > 0, s.number(f, "short_lines", &r.ShortLines, scoring.MaxLines)),
			kit.If(v.FixedDeals, s.length(f)),
			rule(s, f, "tie", &r.Tie, v.TieRules(*r), keyword),
			rule(s, f, "penalty", &r.Penalty, v.PenaltyRules(), keyword),
			rule(s, f, "sweep", &r.Sweep, either, strconv.FormatBool),
			kit.If(r.Tie == scoring.TieCarries || v.PassCarries, rule(s, f, "carry_stacks", &r.CarryStacks, either, strconv.FormatBool)),
			kit.If(v.QueensRules() != nil, rule(s, f, "queens", &r.Queens, v.QueensRules(), keyword)),
		},
		Foot: kit.Row{kit.Button{ID: "save as", Label: s.Say.T("house.save"), Tap: s.askName}, done},
	}
}
