package company

import (
	"cmp"
	"slices"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/evening"
	"couillon/app/internal/fold"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// keyTurn is the setting that holds how this device's table last chose to turn.
const keyTurn = "turn"

// offeredNames is how many regulars are offered, until a name is being typed.
const offeredNames = 12

// BenchButton leads to the screen on which people come and go. The function save reports whether it could.
func BenchButton(a *services.App, m scoring.Match, save func(scoring.Labels) bool) kit.Button {
	return kit.Button{ID: "bench", Label: a.Say.T("bench.title"), Tap: func() { OpenBench(a, m, save) }}
}

// OpenBench shows who is at a match's table. Each change is saved as it is made.
func OpenBench(a *services.App, m scoring.Match, save func(scoring.Labels) bool) {
	s := &benchScreen{App: a, match: WithPresentNames(a, m), save: save}
	known, err := a.Store.Players()
	a.Log.Error("list the regular players", err) // without them, names can still be typed
	s.known = known
	s.newcomer = a.NewField("newcomer", "", 1, scoring.MaxNameLength, nil)
	s.newcomer.Placeholder = a.Say.T("bench.new-name")
	s.newcomer.OnSubmit(s.addTyped)
	a.Push(s)
}

// benchScreen is who is here: who has arrived, who goes home, and how the table turns.
type benchScreen struct {
	*services.App
	match    scoring.Match
	save     func(scoring.Labels) bool
	known    []store.Player // those who played last first
	newcomer *kit.Field
}

func (s *benchScreen) change(m scoring.Match) bool {
	saved := s.save(m.Labels)
	if saved {
		s.match = m
	}
	return saved
}

// arrive puts someone at the end of the bench. The first to wait at a table that has never turned brings the question of how it does.
func (s *benchScreen) arrive(name string) {
	if s.isHere(name) {
		s.Tell(s.Say.T("bench.title"), s.Say.T("bench.already-here", "Name", name))
		return
	}
	m := evening.WithWaiting(s.match, append(evening.Waiting(s.match), name))
	m.Bench.Turn = cmp.Or(m.Bench.Turn, s.usualTurn())
	if !s.change(m) {
		return
	}
	s.newcomer.SetText("")
	s.Unfocus()
	if m.Bench.Turn == "" && len(m.Bench.Waiting) > len(m.Bench.Leaving) {
		s.Push(kit.ScreenFunc(s.turnQuestion))
	}
}

// isHere also knows a spelling that was merged into the name of someone who is here.
func (s *benchScreen) isHere(name string) bool {
	return slices.ContainsFunc(evening.Present(s.match), func(other string) bool {
		_, _, same, err := s.Store.OnePerson([]string{other, name})
		s.Log.Error("look for a name at the table", err)
		return same || scoring.NameKey(other) == scoring.NameKey(name)
	})
}

func (s *benchScreen) usualTurn() scoring.Turn {
	if turn := scoring.Turn(s.Setting(keyTurn)); slices.Contains(scoring.Turns(), turn) {
		return turn
	}
	return ""
}

func (s *benchScreen) addTyped() {
	if name := scoring.TidyName(s.newcomer.Value()); scoring.NameKey(name) != "" {
		s.arrive(name)
	}
}

// done keeps a name that was typed and not yet added. It stays open if that brings a question or a message.
func (s *benchScreen) done() {
	s.addTyped()
	if s.Top() == kit.Screen(s) {
		s.Pop()
	} else {
		s.CloseIfCovered(s)
	}
}

func (s *benchScreen) chooseTurn(turn scoring.Turn) {
	m := s.match
	m.Bench.Turn = turn
	if s.change(m) {
		s.Remember(keyTurn, string(turn))
	}
}

func (s *benchScreen) turnButtons(f *kit.Frame, chosen scoring.Turn, choose func(scoring.Turn)) kit.View {
	button := func(turn scoring.Turn, label, note string) kit.View {
		return kit.Button{ID: "turn " + string(turn), Label: label, Note: note, Size: 30, Selected: turn == chosen, Tap: func() { choose(turn) }}
	}
	return kit.Grid{MinWidth: f.ByDevice(340, 280), Views: []kit.View{
		button(scoring.LosersGetUp, s.Say.T("turn.losers"), s.Say.T("turn.losers-note")),
		button(scoring.EveryoneInTurn, s.Say.T("turn.everyone"), s.Say.T("turn.everyone-note")),
	}}
}

func (s *benchScreen) turnQuestion(f *kit.Frame) kit.View {
	return kit.Page{Title: s.Say.T("bench.title"), Centred: true, Body: kit.Column{
		kit.Text{Text: s.Say.T("turn.question"), Size: kit.Heading},
		s.turnButtons(f, "", func(turn scoring.Turn) {
			s.Pop()
			s.chooseTurn(turn)
		}),
	}}
}

func (s *benchScreen) View(f *kit.Frame) kit.View {
	f.OnBack(s.done)
	waiting := evening.Waiting(s.match)
	body := kit.Column{}
	if people := s.people(); len(people) > 0 {
		body = append(body, kit.Section(s.Say.T("bench.who-leaves")), kit.Grid{MinWidth: f.ByDevice(230, 150), Views: people, KeepWidth: true})
	}
	if len(waiting) < scoring.MaxWaiting {
		add := kit.Button{ID: "add", Label: s.Say.T("bench.add"), Tap: s.addTyped}
		body = append(body, kit.Section(s.Say.T("bench.who-arrives")), kit.Row{s.newcomer, add.AtOwnWidth(f)}, s.regulars(f))
	}
	if len(waiting) > 0 {
		body = append(body, kit.Section(s.Say.T("turn.question")), s.turnButtons(f, cmp.Or(s.match.Bench.Turn, scoring.EveryoneInTurn), s.chooseTurn))
	}
	return kit.Page{Title: s.Say.T("bench.title"), MaxWidth: 1100, Body: body, Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: s.done}}}
}

// people is a button for everyone here. A tap sends someone on the bench home at once, and someone seated after the match.
func (s *benchScreen) people() (buttons []kit.View) {
	for seat := range s.match.Seats {
		if s.match.Player(seat) == "" {
			continue
		}
		m, note := s.match, s.Say.T("bench.at-the-table")
		leaves := slices.Contains(m.Bench.Leaving, seat)
		if leaves {
			note = s.Say.T("bench.leaves-after")
			m.Bench.Leaving = slices.DeleteFunc(slices.Clone(m.Bench.Leaving), func(other int) bool { return other == seat })
		} else {
			m.Bench.Leaving = slices.Sorted(slices.Values(append(slices.Clone(m.Bench.Leaving), seat)))
		}
		buttons = append(buttons, kit.Button{
			ID: "here " + m.Player(seat), Label: m.Player(seat), Note: note, Ink: picture.SideInk(m.Variant.SideOf(seat)),
			Selected: leaves, IgnoreDoubleTap: true, Tap: func() { s.change(m) },
		})
	}
	waiting := evening.Waiting(s.match)
	for i, name := range waiting {
		without := evening.WithWaiting(s.match, slices.Delete(slices.Clone(waiting), i, i+1))
		buttons = append(buttons, kit.Button{ID: "here " + name, Label: name, Note: s.Say.T("bench.on-the-bench"), IgnoreDoubleTap: true, Tap: func() {
			if s.change(without) && !slices.ContainsFunc(s.known, func(p store.Player) bool { return p.Name == name }) {
				s.known = slices.Insert(s.known, 0, store.Player{Name: name}) // so that a slip is put right without typing
			}
		}})
	}
	return buttons
}

// regulars is the known names that are not here, and fit what has been typed. It is nil if there are none.
func (s *benchScreen) regulars(f *kit.Frame) kit.View {
	present, typed := evening.Present(s.match), fold.Text(s.newcomer.Value())
	var offered []store.Player
	for _, p := range s.known {
		isHere := slices.ContainsFunc(present, func(name string) bool { return scoring.NameKey(name) == scoring.NameKey(p.Name) })
		if !isHere && strings.Contains(fold.Text(p.Name), typed) {
			offered = append(offered, p)
		}
		if len(offered) == offeredNames {
			break
		}
	}
	slices.SortStableFunc(offered, gameview.ByName)
	var buttons []kit.View
	for _, p := range offered {
		buttons = append(buttons, kit.Button{ID: "regular " + p.Name, Label: p.Name, Ink: chalk.Green, IgnoreDoubleTap: true, Tap: func() { s.arrive(p.Name) }})
	}
	return kit.If(len(buttons) > 0, kit.Grid{MinWidth: f.ByDevice(190, 108), Views: buttons, KeepWidth: true})
}
