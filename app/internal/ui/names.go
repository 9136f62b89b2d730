package ui

import (
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// namesScreen takes the names of the players and the sides. Leaving it by any way keeps them.
type namesScreen struct {
	*app
	regulars
	match          scoring.Match
	players, sides []*kit.Field
	keep           func(scoring.Labels) bool // reports whether it could
}

func (a *app) newNames(m scoring.Match, keep func(scoring.Labels) bool) *namesScreen {
	s := &namesScreen{app: a, match: m, keep: keep}
	s.known, _ = a.db.Players() // without them, names can still be typed
	unnamed := m
	unnamed.Sides, unnamed.Players, unnamed.Dummy = nil, nil, nil
	for seat := range m.Seats {
		field := a.NewField(kit.Nth("player", seat), m.Player(seat), 1, scoring.MaxNameLength, func(string) { s.typing = s.players[seat] })
		field.Ink, field.PlaceHolder = seatInk(m, seat), a.Say.Seat(unnamed, seat)
		s.players = append(s.players, field)
	}
	if m.Seats == m.Variant.Sides && len(m.Sides) == 0 {
		return s // whoever plays alone needs no second name
	}
	for i := range m.Variant.Sides {
		field := a.NewField(kit.Nth("side", i), "", 1, scoring.MaxNameLength, nil)
		if i < len(m.Sides) {
			field.Text = m.Sides[i]
		}
		field.Ink, field.PlaceHolder = picture.SideInk(scoring.SideAt(i)), a.Say.Side(unnamed, scoring.SideAt(i))
		s.sides = append(s.sides, field)
	}
	return s
}

func (s *namesScreen) finish() {
	values := func(fields []*kit.Field) (names []string) {
		for _, field := range fields {
			names = append(names, field.Value())
		}
		if !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
			return nil
		}
		return names
	}
	labels := s.match.Labels
	labels.Players, labels.Sides = values(s.players), values(s.sides)
	if s.keep(labels) {
		s.Pop()
	}
}

// moveDummy swaps the dummy with the player in another seat.
func (s *namesScreen) moveDummy(seat int) {
	s.players[*s.match.Dummy].SetText(s.players[seat].Text)
	s.players[seat].SetText("")
	s.match.Dummy = &seat
}

// namesakes warns of a name in two seats, which the statistics would take for one person.
func (s *namesScreen) namesakes() kit.View {
	seen := map[string]bool{}
	for _, field := range s.players {
		key := store.NameKey(field.Value())
		if key != "" && seen[key] {
			return kit.Text{S: s.Say.T("names.twice", "Name", field.Value()), Ink: chalk.Red, Align: chalk.Left}
		}
		seen[key] = true
	}
	return nil
}

func (s *namesScreen) View(f *kit.Frame) kit.View {
	s.backSaves(f, s.finish)
	body := kit.Column{kit.Section(s.Say.T("names.players")), kit.Note(s.Say.T("names.order"))}
	var seats []kit.View
	for seat, field := range s.players {
		row := kit.Row{kit.Fixed{Width: f.Pick(28, 18), View: kit.Text{S: strconv.Itoa(seat + 1), Ink: field.Ink, Single: true}}, field}
		switch {
		case s.match.IsDummy(seat):
			row[1] = kit.Sized(field.Height(f, 0), kit.Text{S: s.Say.T("side.dummy"), Ink: field.Ink, Align: chalk.Left})
		case s.match.Dummy != nil:
			row = append(row, kit.Button{ID: kit.Nth("dummy", seat), Label: s.Say.T("names.dummy-here"), Size: kit.Small, Tap: func() { s.moveDummy(seat) }}.Snug(f))
		}
		seats = append(seats, row)
	}
	if f.Narrow || s.match.Variant.Sides > 2 {
		body = append(body, seats...)
	} else {
		for pair := range slices.Chunk(seats, 2) { // a column for each side
			body = append(body, kit.Row(pair))
		}
	}
	body = append(body, s.namesakes(), s.regularsView(f))
	if s.sides != nil {
		var row kit.Row
		for _, field := range s.sides {
			row = append(row, field)
		}
		body = append(body, kit.Section(s.Say.T("names.sides")), row)
	}
	return kit.Page{Title: s.Say.T("names.title"), Body: body, Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Main: true, Tap: s.finish}}}
}
