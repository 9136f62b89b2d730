package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// pushQuestion shows a question about a round. It gives way to a message if the evening
// has changed under it, since its buttons were made for the seating as it was.
func (s *eveningScreen) pushQuestion(view func(f *kit.Frame) kit.View) {
	lineage := s.desk.Lineage
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		return s.ifStillThere(s.desk.Lineage == lineage, func() kit.View { return view(f) })
	}))
}

// changeAndClose makes the change that a question was about, and closes the question.
func (s *eveningScreen) changeAndClose(change func(*tournament.Evening) error) {
	if s.change(change) {
		s.Pop()
	}
}

// closeThen makes a tap that closes a question and then calls next. The screen under
// it reloads the evening; if another window has changed that, next is not called.
func (s *eveningScreen) closeThen(next func()) func() {
	return func() {
		lineage := s.desk.Lineage
		s.Pop()
		if s.desk.Lineage == lineage {
			next()
		}
	}
}

// whereaboutsIn says where an entrant is in a round.
func (s *eveningScreen) whereaboutsIn(round int) func(int) string {
	return func(entrant int) string {
		r := s.desk.Rounds[round]
		if table, _, seated := r.Find(entrant); seated {
			return s.Say.Table(table)
		} else if slices.Contains(r.Out, entrant) {
			return s.Say.T("evening.sits-out")
		}
		return s.Say.T("evening.came-late")
	}
}

func (s *eveningScreen) askSwap(round int) {
	r := s.desk.Rounds[round]
	movable := slices.Clone(r.Out)
	for _, t := range r.Tables {
		if t.Counts == nil && len(t.Matches) == 0 {
			movable = append(movable, t.Seats[:]...)
		}
	}
	slices.Sort(movable)
	movable = s.sortedByName(slices.Compact(movable))
	first := -1
	s.pushQuestion(func(f *kit.Frame) kit.View {
		hint, offered := s.Say.T("evening.swap-first"), movable
		tap := func(entrant int) { first = entrant; s.ScrollTo(0) }
		if first >= 0 {
			hint = s.Say.T("evening.swap-second", "Name", s.desk.Entrants[first].String(), "Where", s.whereaboutsIn(round)(first))
			offered = slices.DeleteFunc(slices.Clone(movable), func(entrant int) bool { return entrant == first })
			tap = func(second int) {
				s.changeAndClose(func(e *tournament.Evening) error { return e.Swap(round, first, second) })
			}
			f.OnBack(func() { first = -1 })
		}
		return kit.Page{Title: s.Say.T("evening.swap"), MaxWidth: 1300, Body: kit.Column{
			kit.Text{Text: hint, Ink: chalk.Yellow}, s.entrantTiles(f, offered, s.whereaboutsIn(round), tap),
		}}
	})
}

// askAbsent asks whose chair is empty.
func (s *eveningScreen) askAbsent(round int) {
	type chair struct {
		name        string
		table, seat int
	}
	var chairs []chair
	for _, table := range s.desk.Rounds[round].Missing() {
		t := s.desk.Rounds[round].Tables[table]
		t.Guests = [4]string{}
		for seat, name := range s.desk.Players(t) {
			chairs = append(chairs, chair{name, table, seat})
		}
	}
	organiser.SortByName(chairs, func(c chair) string { return c.name })
	s.pushQuestion(func(f *kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("evening.stand-in"), MaxWidth: 1300, Body: kit.Column{
			kit.Text{Text: s.Say.T("evening.who-is-absent"), Ink: chalk.Yellow},
			kit.Tiles{Count: len(chairs), MinWidth: nameWidth(f), TileHeight: nameHeight(f), Tile: func(i int) kit.View {
				c := chairs[i]
				return kit.Button{ID: "absent " + c.name, Label: c.name, Note: s.Say.Table(c.table), Tap: s.closeThen(func() { s.askStandIn(round, c.table, c.seat) })}
			}},
		}}
	})
}

// askStandIn asks who takes a chair: an entrant who has none, or a guest.
func (s *eveningScreen) askStandIn(round, table, seat int) {
	t := s.desk.Rounds[round].Tables[table]
	var free []int
	for i, n := range s.desk.Entrants {
		if _, _, seated := s.desk.Rounds[round].Find(i); !seated && !n.Left && len(t.Matches) == 0 {
			free = append(free, i)
		}
	}
	guest := s.NewField("guest", t.Guests[seat], 1, scoring.MaxNameLength, nil)
	guest.Placeholder = s.Say.T("evening.column.name")
	seatGuest := func() {
		s.changeAndClose(func(e *tournament.Evening) error { return e.SetGuest(round, table, seat, guest.Value()) })
	}
	guest.OnSubmit(seatGuest)
	t.Guests = [4]string{}
	absent, entrant := s.desk.Players(t)[seat], s.desk.Entrants[t.Seats[seat]].String()
	s.pushQuestion(func(f *kit.Frame) kit.View {
		body := kit.Column{kit.Section(s.Say.T("evening.who-stands-in", "Name", absent, "N", strconv.Itoa(table+1)))}
		if free != nil {
			body = append(body, kit.Paragraph(s.Say.T("evening.stand-in-entrant", "Name", entrant)),
				s.entrantTiles(f, s.sortedByName(free), s.whereaboutsIn(round), func(substitute int) {
					s.changeAndClose(func(e *tournament.Evening) error { return e.StandIn(round, t.Seats[seat], substitute) })
				}), kit.Divider())
		}
		return kit.Page{Title: s.Say.T("evening.stand-in"), MaxWidth: 1100, Body: append(body,
			kit.Paragraph(s.Say.T("evening.stand-in-guest", "Name", entrant)),
			kit.Row{guest, kit.Button{ID: "seat guest", Label: s.Say.T("kit.ok"), Primary: true, Tap: seatGuest}.AtOwnWidth(f)},
		)}
	})
}

// askSeed asks for the number from which to draw the draft rounds again. The same number gives the same draw.
func (s *eveningScreen) askSeed() {
	const digits = 9
	field := s.NewField("seed", strconv.FormatUint(organiser.NewSeed(), 10), 1, digits, func(string) {})
	s.pushQuestion(func(*kit.Frame) kit.View {
		draw := nextStepButton("draw", s.Say.T("evening.redraw"), nil)
		if seed, err := strconv.ParseUint(field.Value(), 10, 64); err == nil {
			draw.Tap = func() { s.changeAndClose(func(e *tournament.Evening) error { e.Redraw(seed); return nil }) }
		}
		return kit.Page{Title: s.Say.T("evening.redraw"), MaxWidth: 700, Centred: true, Body: kit.Column{
			kit.Paragraph(s.Say.T("evening.seed-hint", "N", strconv.FormatUint(s.desk.Seed, 10))), field, draw,
		}}
	})
}
