package play

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// houseScreen sets the house rules of a match.
type houseScreen struct {
	*services.App
	match  scoring.Match
	onDone func(scoring.Rules) // takes the rules as they stand when the user is done
	only   []string            // the rules to offer, as a match file names them; nil for all
	saved  []model.HouseRules  // under a name, for this variant
}

// OpenHouseRules lets the user change a match's rules. The function done must close the screen.
func OpenHouseRules(a *services.App, m scoring.Match, done func(scoring.Rules), only ...string) {
	a.Push(&houseScreen{App: a, match: m, onDone: done, only: only})
}

// savedHouseRules is those saved under a name, or none. An error is only logged, as the first screen shows it.
func savedHouseRules(a *services.App) []model.HouseRules {
	all, err := a.Store.HouseRules()
	a.Log.Error("read the saved house rules", err)
	return all
}

func (s *houseScreen) Enter() {
	s.saved = slices.DeleteFunc(savedHouseRules(s.App), func(h model.HouseRules) bool { return h.Variant.Key != s.match.Variant.Key })
}

func (s *houseScreen) done() { s.onDone(s.match.Rules) }

// ruleChoice is a heading, and for each value a button with an example of its effect.
func ruleChoice[T comparable](s *houseScreen, f *kit.Frame, name string, value *T, values []T, key func(T) string) kit.View {
	if s.only != nil && !slices.Contains(s.only, name) {
		return nil
	}
	var buttons []kit.View
	for _, v := range values {
		label, example := s.Say.Rule(s.match.Variant, name, key(v))
		buttons = append(buttons, kit.Button{ID: name + " " + key(v), Label: label, Note: example, Align: chalk.Left, Selected: v == *value, Tap: func() { *value = v }})
	}
	return kit.Column{kit.Section(s.Say.T("house.heading." + name)), kit.Grid{MinWidth: f.ByDevice(420, 320), Views: buttons, KeepWidth: true}}
}

func keyword[T ~string](value T) string { return string(value) }

// numberRule is a rule that is a number, with an example of its effect.
func (s *houseScreen) numberRule(f *kit.Frame, name string, value *int, most int) kit.View {
	step := func(by int) func() { return func() { *value = max(min(*value+by, most), 1) } }
	label, example := s.Say.RuleNumber(name, *value)
	return kit.Column{kit.Stepper(f, name, label, step(-1), step(1)), kit.Text{Text: example, Size: kit.Small, Ink: chalk.Grey}}
}

func (s *houseScreen) lengthChoice(f *kit.Frame) kit.View {
	const usualRound = 8
	r := &s.match.Rules
	chosen := min(r.Deals, 1)
	choices := kit.Choices("length", []string{s.Say.T("house.to-zero"), s.Say.T("house.fixed")}, chosen, 140, func(i int) {
		if i != chosen {
			r.Deals = i * usualRound
		}
		if v := s.match.Variant; !slices.Contains(v.TieRules(*r), r.Tie) { // a tie that both win needs fixed deals
			r.Tie = v.Rules.Tie
		}
	})
	return kit.Column{kit.Section(s.Say.T("house.heading.deals")), choices, kit.If(r.Deals > 0, s.numberRule(f, "deals", &r.Deals, scoring.MaxFixedDeals))}
}

func (s *houseScreen) savedRulesView(f *kit.Frame) kit.View {
	v := s.match.Variant
	rows := kit.Column{kit.Button{ID: "own rules", Label: s.Say.T("house.own"), Selected: s.match.Rules == v.Rules, Tap: func() { s.match.Rules = v.Rules }}}
	for _, game := range v.LocalGames() {
		local := scoring.Match{Variant: v, Rules: game.Rules}
		rows = append(rows, kit.Button{ID: game.Key, Label: s.Say.Game(local), Selected: s.match.Rules == game.Rules, Tap: func() { s.match.Rules = game.Rules }})
	}
	for _, h := range s.saved {
		rows = append(rows, kit.Row{
			kit.Button{ID: "use " + h.Name, Label: h.Name, Ink: chalk.Green, Selected: s.match.Rules == h.Rules, Tap: func() { s.match.Rules = h.Rules }},
			kit.Button{ID: "forget " + h.Name, Label: s.Say.T("house.forget"), Quiet: true, Tap: func() { s.askToForget(h) }}.AtOwnWidth(f),
		})
	}
	return rows
}

func (s *houseScreen) askToForget(h model.HouseRules) {
	h.Removed = true
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return s.Warning(s.Say.T("house.title"), s.Say.T("house.forget-question", "Name", h.Name), s.Say.T("house.forget"), func() {
			s.Pop()
			s.saveNamed(h)
		})
	}))
}

func (s *houseScreen) saveNamed(h model.HouseRules) {
	if s.CheckWrite("save house rules", s.Store.SaveHouseRules(h, s.Host.Now())) {
		s.Enter()
	}
}

func (s *houseScreen) askName() {
	const longest = 40
	name := s.NewField("name", "", 1, longest, func(string) {})
	name.Placeholder = s.Say.T("house.name-example")
	save := func() {
		if name.Value() != "" {
			s.Pop()
			s.saveNamed(model.HouseRules{Name: name.Value(), Variant: s.match.Variant, Rules: s.match.Rules})
			s.ScrollTo(0)
		}
	}
	name.OnSubmit(save)
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		button := kit.Button{ID: "save", Label: s.Say.T("deal.save"), Primary: true}
		if name.Value() != "" {
			button.Tap = save
		}
		if slices.ContainsFunc(s.saved, func(h model.HouseRules) bool { return h.Name == name.Value() }) {
			button.Note = s.Say.T("house.replaces")
		}
		return kit.Page{Title: s.Say.T("house.save"), MaxWidth: 700, Centred: true, Body: kit.Column{kit.Paragraph(s.Say.T("house.name-hint")), name, button}}
	}))
	s.Focus(name)
}

func (s *houseScreen) View(f *kit.Frame) kit.View {
	v, r := s.match.Variant, &s.match.Rules
	done := kit.Button{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: s.done}
	f.OnBack(s.done)
	if len(s.match.Deals) > 0 {
		done.Label = s.Say.T("house.rescore")
	}
	either := []bool{false, true}
	effects := kit.Column{
		ruleChoice(s, f, "tie", &r.Tie, v.TieRules(*r), keyword),
		ruleChoice(s, f, "penalty", &r.Penalty, v.PenaltyRules(), keyword),
		ruleChoice(s, f, "sweep", &r.Sweep, either, strconv.FormatBool),
		kit.If(v.MayDouble, ruleChoice(s, f, "raises", &r.Raises, []scoring.RaiseRule{scoring.RaisesAdd, scoring.RaisesDouble}, scoring.RaiseRule.String)),
		kit.If(r.Tie == scoring.TieCarries || v.PassCarries, ruleChoice(s, f, "carry_stacks", &r.CarryStacks, either, strconv.FormatBool)),
		kit.If(v.QueensRules() != nil, ruleChoice(s, f, "queens", &r.Queens, v.QueensRules(), keyword)),
		ruleChoice(s, f, "direction", &r.Direction, []scoring.Direction{scoring.Clockwise, scoring.Anticlockwise}, scoring.Direction.String),
	}
	if s.only != nil {
		return kit.Page{Title: s.Say.T("house.title"), MaxWidth: 1300, Body: effects, Foot: done}
	}
	return kit.Page{
		Title: s.Say.T("house.title"), MaxWidth: 1300,
		Body: append(kit.Column{
			s.savedRulesView(f),
			kit.Section(s.Say.T("house.heading.lines")), s.numberRule(f, "lines", &r.Lines, scoring.MaxLines),
			kit.If(v.Cows > 0, s.numberRule(f, "short_lines", &r.ShortLines, scoring.MaxLines)),
			kit.If(v.Cows > 0, ruleChoice(s, f, "short_after_first", &r.ShortAfterFirst, either, strconv.FormatBool)),
			kit.If(v.FixedDeals, s.lengthChoice(f)),
		}, effects...),
		Foot: kit.Row{kit.Button{ID: "save as", Label: s.Say.T("house.save"), LeadsToTyping: true, Tap: s.askName}, done},
	}
}
