package seating

import (
	"slices"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// noSeat stands for a seat where none is meant.
const noSeat = -1

// namesScreen is who is here: the names of the players and the sides, who waits and who
// goes home. Leaving it by any way keeps them, once no two seats have the same name.
type namesScreen struct {
	*services.App
	regulars
	bench
	match          scoring.Match // as it was when the screen opened
	dummy          *int
	players, sides []*kit.Field
	newcomer       *kit.Field

	chosen      int  // the seat that was last tapped or typed in
	typed       bool // something has been typed in that seat since
	swapping    bool // the next seat that is tapped trades with the chosen one
	sendingHome bool // the next person who is tapped goes home

	saveNames func(typed scoring.Labels) // closes the screen, once the names are saved
	start     func(scoring.Match)        // set if a match is waiting for its names to be settled
	begun     *BegunMatch                // nil before a match has started
}

// NamesScreen takes the names for a match that has not started. It hands them to
// save, which reports whether it could keep them.
func NamesScreen(a *services.App, m scoring.Match, save func(scoring.Labels) bool) kit.Screen {
	s := newNamesScreen(a, m)
	s.saveNames = func(typed scoring.Labels) {
		if save(s.withLeavers(table.NamesCorrected(s.withBench(s.match), typed))) {
			s.Close(s)
		}
	}
	return s
}

// SettleNamesThen starts a match at once if its names are fine, and otherwise
// once they have been settled on the names screen.
func SettleNamesThen(a *services.App, m scoring.Match, start func(scoring.Match)) {
	first, second, found := samePlayer(a, m.Labels)
	if !found {
		start(m)
		return
	}
	s := newNamesScreen(a, m)
	s.start = start
	s.saveNames = func(typed scoring.Labels) {
		m.Labels = s.withLeavers(table.NamesCorrected(s.withBench(s.match), typed))
		a.RememberNames(m)
		s.Close(s)
		start(m)
	}
	a.Push(s)
	s.askAboutSameName(first, second)
}

func newNamesScreen(a *services.App, m scoring.Match) *namesScreen {
	s := &namesScreen{App: a, match: m, dummy: m.Dummy, regulars: loadRegulars(a), bench: benchOf(m), chosen: noSeat}
	s.newcomer = a.NewField("newcomer", "", 1, scoring.MaxNameLength, nil)
	s.newcomer.Placeholder = a.Say.T("bench.who-arrives")
	s.newcomer.OnSubmit(s.addTyped)
	s.newcomer.OnFocus(func() { s.choose(noSeat) })
	unnamed := m
	unnamed.Labels = scoring.Labels{}
	for seat := range m.Seats {
		field := a.NewField(kit.IndexedID("player", seat), m.Player(seat), 1, scoring.MaxNameLength, func(string) { s.chosen, s.typed = seat, true })
		field.Ink, field.Placeholder = Ink(m, seat), seatPlaceholder(a, unnamed, seat)
		field.OnFocus(func() { s.choose(seat) })
		field.OnSubmit(func() { s.goOnFrom(seat) })
		s.players = append(s.players, field)
	}
	if m.Seats == m.Variant.Sides && len(m.Sides) == 0 {
		return s // whoever plays alone needs no second name
	}
	for i := range m.Variant.Sides {
		field := a.NewField(kit.IndexedID("side", i), "", 1, scoring.MaxNameLength, nil)
		if i < len(m.Sides) {
			field.Text = m.Sides[i]
		}
		field.Ink, field.Placeholder = picture.SideInk(scoring.SideAt(i)), a.Say.Side(unnamed, scoring.SideAt(i))
		field.OnFocus(func() { s.choose(noSeat) })
		s.sides = append(s.sides, field)
	}
	return s
}

// goOnFrom gives the keyboard to the next seat round the table. The order of the screen would lead to the sides' names first.
func (s *namesScreen) goOnFrom(seat int) {
	for next := seat + 1; next < len(s.players); next++ {
		if !s.seated().IsDummy(next) {
			s.choose(next)
			s.Focus(s.players[next])
			return
		}
	}
	s.deselect()
}

// seatPlaceholder names an empty seat. Beside the table, a phone has room for one word.
func seatPlaceholder(a *services.App, unnamed scoring.Match, seat int) string {
	say, f := a.Say, a.Frame()
	switch {
	case f != nil && !f.Compact():
	case unnamed.Seats == 4 && seat == 1:
		return say.T("seating.left")
	case unnamed.Seats == 4 && seat == 3:
		return say.T("seating.right")
	}
	return say.Seat(unnamed, seat)
}

// seated is the match with the names as they stand on the screen, and no other labels.
func (s *namesScreen) seated() scoring.Match {
	values := func(fields []*kit.Field) (names []string) {
		for _, field := range fields {
			names = append(names, scoring.TidyName(field.Value()))
		}
		if !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
			return nil
		}
		return names
	}
	m := s.match
	m.Labels = scoring.Labels{Players: values(s.players), Sides: values(s.sides), Dummy: s.dummy}
	return m
}

// playersChanged reports whether any seat has another name than when the screen opened.
func (s *namesScreen) playersChanged() bool {
	for seat, field := range s.players {
		if scoring.TidyName(field.Value()) != scoring.TidyName(s.match.Player(seat)) {
			return true
		}
	}
	return false
}

func (s *namesScreen) done() {
	s.addTyped() // a name that was typed and not yet added counts, and may bring a question or a message
	if s.Top() != kit.Screen(s) || s.askedAboutSameName() {
		return
	}
	s.AskSamePerson(s.corrections(), func(corrected []services.NameEdit) {
		s.followCorrections(corrected)
		s.saveNames(s.seated().Labels)
	})
}

// back saves the names, as done does, but closes the screen even if that fails.
// If a match is waiting for its names and none was changed, the match is not started.
func (s *namesScreen) back() {
	switch {
	case s.swapping || s.sendingHome:
		s.deselect()
	case s.start != nil && !s.playersChanged():
		s.Pop()
	default:
		s.done()
		switch s.Top().(type) {
		case *question, *services.SamePersonScreen:
		default:
			s.CloseIfCovered(s)
		}
	}
}

// question is a screen that the names screen needs answered, and stays open for.
type question struct{ view func(*kit.Frame) kit.View }

func (q *question) View(f *kit.Frame) kit.View { return q.view(f) }

func (s *namesScreen) ask(view func(*kit.Frame) kit.View) { s.Push(&question{view}) }

func (s *namesScreen) View(f *kit.Frame) kit.View {
	f.OnBack(s.back)
	page := kit.Page{Title: s.Say.T("names.title"), Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: s.done}}}
	seats, regulars := kit.Column{s.hint(f), s.tableView(f), s.sameNameWarning(), s.comingAndGoing(f)}, s.regularsView(f)
	rest := kit.Column{s.turnView(f), s.sidesView(), s.handoversView()}
	sideBySide := regulars != nil && f.W > f.H && !f.Narrow
	if row := s.completionsOverKeyboard(f); row != nil {
		regulars, page.Foot = kit.Space(0), row
	}
	page.Body = kit.Column{seats, regulars, rest}
	if sideBySide {
		page.MaxWidth, page.Body = 1400, kit.Row{seats, kit.Fixed{Width: min(f.W*0.36, 500), View: kit.Column{regulars, rest}}}
	}
	return page
}

func (s *namesScreen) sidesView() kit.View {
	if s.sides == nil {
		return nil
	}
	var row kit.Row
	for _, field := range s.sides {
		row = append(row, field)
	}
	return kit.Column{kit.Note(s.Say.T("seating.sides")), row}
}
