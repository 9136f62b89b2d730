// Package seating is who sits where: the drawing of the seats, and the names screen.
package seating

import (
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/picture"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// namesScreen takes the names of the players and the sides. Leaving it by any
// way keeps them, once no two seats have the same name.
type namesScreen struct {
	*services.App
	regulars
	match          scoring.Match
	players, sides []*kit.Field
	namesAtOpening []string                  // the players when the screen opened
	save           func(scoring.Labels) bool // reports whether it could
	start          func(scoring.Match)       // set if a match is waiting for its names to be settled
}

// samePlayer finds two seats with one name, or with two spellings that were merged into one player.
func samePlayer(a *services.App, labels scoring.Labels) (first, second int, found bool) {
	if first, second, found := table.SameName(labels); found || labels.Players == nil {
		return first, second, found
	}
	first, second, found, err := a.Store.OnePerson(labels.Players)
	a.Log.Error("look for one player in two seats", err) // the match can start all the same
	return first, second, found
}

// SettleNamesThen starts a match at once if its names are fine, and otherwise
// once they have been settled on the names screen.
func SettleNamesThen(a *services.App, m scoring.Match, start func(scoring.Match)) {
	first, second, found := samePlayer(a, m.Labels)
	if !found {
		start(m)
		return
	}
	s := newNamesScreen(a, m, func(labels scoring.Labels) bool {
		m.Labels = labels
		a.RememberNames(m)
		return true
	})
	s.start = start
	a.Push(s)
	s.askAboutSameName(first, second)
}

// NamesScreen takes the names of a match's players and sides. It hands them to
// save, which reports whether it could keep them.
func NamesScreen(a *services.App, m scoring.Match, save func(scoring.Labels) bool) kit.Screen {
	return newNamesScreen(a, m, save)
}

func newNamesScreen(a *services.App, m scoring.Match, keep func(scoring.Labels) bool) *namesScreen {
	s := &namesScreen{App: a, match: m, save: keep}
	known, err := a.Store.Players()
	a.Log.Error("list the regular players", err) // without them, names can still be typed
	s.known = known
	unnamed := m
	unnamed.Sides, unnamed.Players, unnamed.Dummy = nil, nil, nil
	for seat := range m.Seats {
		field := a.NewField(kit.IndexedID("player", seat), m.Player(seat), 1, scoring.MaxNameLength, func(string) { s.typing = s.players[seat] })
		field.Ink, field.Placeholder = Ink(m, seat), a.Say.Seat(unnamed, seat)
		s.players, s.namesAtOpening = append(s.players, field), append(s.namesAtOpening, field.Value())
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
		s.sides = append(s.sides, field)
	}
	return s
}

// labels is the match's labels with the names as they stand.
func (s *namesScreen) labels() scoring.Labels {
	values := func(fields []*kit.Field) (names []string) {
		for _, field := range fields {
			names = append(names, scoring.TidyName(field.Value()))
		}
		if !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
			return nil
		}
		return names
	}
	labels := s.match.Labels
	labels.Players, labels.Sides = values(s.players), values(s.sides)
	return labels
}

// playersChanged reports whether any seat has another name than when the screen opened.
func (s *namesScreen) playersChanged() bool {
	for seat, field := range s.players {
		if field.Value() != s.namesAtOpening[seat] {
			return true
		}
	}
	return false
}

// askedAboutSameName asks about a name in two seats, if there is one. A match
// that was stored so may stay so, as long as its players are left alone.
func (s *namesScreen) askedAboutSameName() bool {
	first, second, found := samePlayer(s.App, s.labels())
	if !found || s.start == nil && !s.playersChanged() {
		return false
	}
	s.askAboutSameName(first, second)
	return true
}

func (s *namesScreen) askAboutSameName(first, second int) {
	field, number := s.players[second], strconv.Itoa(second+1)
	name := field.Value()
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		question := s.Say.T("names.same", "First", strconv.Itoa(first+1), "Second", number, "Name", name)
		return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Text{Text: question, Size: kit.Heading}, Foot: kit.Row{
			kit.Button{ID: "change name", Label: s.Say.T("names.change"), Primary: true, Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: func() {
				s.Pop()
				s.Focus(field)
			}},
			kit.Button{ID: "no name", Label: s.Say.T("names.leave-unnamed", "N", number), MinHeight: kit.OutcomeHeight, Tap: func() {
				s.Pop()
				s.setName(field, "")
				s.done()
			}},
		}}
	}))
}

func (s *namesScreen) done() {
	if s.askedAboutSameName() {
		return
	}
	m := s.match
	m.Labels = s.labels()
	if !s.save(m.Labels) {
		return
	}
	s.Pop()
	if s.start != nil {
		s.start(m)
	}
}

// back saves the names, as done does, but closes the screen even if that fails.
// If a match is waiting for its names and none was changed, the match is not started.
func (s *namesScreen) back() {
	switch {
	case s.start != nil && !s.playersChanged():
		s.Pop()
	case !s.askedAboutSameName():
		s.done()
		s.CloseIfCovered(s)
	}
}

// moveDummy swaps the dummy with the player in another seat.
func (s *namesScreen) moveDummy(seat int) {
	s.players[*s.match.Dummy].SetText(s.players[seat].Text)
	s.players[seat].SetText("")
	s.match.Dummy = &seat
}

// sameNameWarning shows while a name is in two seats, and is otherwise nil.
func (s *namesScreen) sameNameWarning() kit.View {
	_, seat, found := table.SameName(s.labels())
	if !found {
		return nil
	}
	return kit.Text{Text: s.Say.T("names.twice", "Name", s.players[seat].Value()), Ink: chalk.Red, Align: chalk.Left}
}

func (s *namesScreen) View(f *kit.Frame) kit.View {
	f.OnBack(s.back)
	body := kit.Column{kit.Section(s.Say.T("names.players")), kit.Note(s.Say.T("names.order"))}
	var seats []kit.View
	for seat, field := range s.players {
		row := kit.Row{kit.Fixed{Width: f.ByDevice(28, 18), View: kit.Text{Text: strconv.Itoa(seat + 1), Ink: field.Ink, OneLine: true}}, field}
		switch {
		case s.match.IsDummy(seat):
			row[1] = kit.Sized(field.Height(f, 0), kit.Text{Text: s.Say.T("side.dummy"), Ink: field.Ink, Align: chalk.Left})
		case s.match.Dummy != nil:
			row = append(row, kit.Button{ID: kit.IndexedID("dummy", seat), Label: s.Say.T("names.dummy-here"), Size: kit.Small, Tap: func() { s.moveDummy(seat) }}.AtOwnWidth(f))
		}
		seats = append(seats, row)
	}
	upright := f.H > f.W
	if f.Narrow || s.match.Variant.Sides > 2 || upright && s.match.Dummy != nil {
		body = append(body, seats...)
	} else {
		for pair := range slices.Chunk(seats, 2) { // a column for each side
			body = append(body, kit.Row(pair))
		}
	}
	body = append(body, s.sameNameWarning(), s.regularsView(f))
	if s.sides != nil {
		var row kit.Row
		for _, field := range s.sides {
			row = append(row, field)
		}
		body = append(body, kit.Section(s.Say.T("names.sides")), row)
	}
	return kit.Page{Title: s.Say.T("names.title"), Body: body, Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: s.done}}}
}
