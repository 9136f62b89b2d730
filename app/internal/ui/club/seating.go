package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// whereaboutsIn says where an entrant is in a round.
func (s *tournamentScreen) whereaboutsIn(round int) func(int) string {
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

// askSwap asks for two who change places. No name moves between the two taps.
func (s *tournamentScreen) askSwap(round int) {
	r := s.desk.Rounds[round]
	movable := slices.Clone(r.Out)
	for _, t := range r.Tables {
		if !t.Begun() {
			movable = append(movable, t.Seats...)
		}
	}
	slices.Sort(movable)
	movable = s.sortedByName(slices.DeleteFunc(slices.Compact(movable), func(entrant int) bool { return entrant == tournament.Volunteer }))
	const nobody = -1
	first := nobody
	tap := func(entrant int) {
		switch other := first; other {
		case nobody:
			first = entrant
		case entrant:
			first = nobody
		default:
			s.swap(round, other, entrant)
		}
	}
	s.pushQuestion(func(f *kit.Frame) kit.View {
		hint := s.Say.T("evening.swap-first")
		if first != nobody {
			hint = s.Say.T("evening.swap-second", "Name", s.desk.Entrants[first].String(), "Where", s.whereaboutsIn(round)(first))
			f.OnBack(func() { first = nobody })
		}
		tiles := s.entrantButtons(f, movable, func(entrant int, b *kit.Button) {
			b.Note, b.Selected, b.IgnoreDoubleTap, b.Tap = s.whereaboutsIn(round)(entrant), entrant == first, true, func() { tap(entrant) }
		})
		// The hint has the same height whatever it says, and stays in view while the names scroll.
		return kit.Page{Title: s.Say.T("evening.swap"), MaxWidth: 1300, Body: tiles, Foot: kit.Sized(2.5*f.TextSize(kit.Body), kit.Text{Text: hint, Ink: chalk.Yellow})}
	})
}

// swap lets two change places, and closes the screen on show. It asks first if that would part a couple.
func (s *tournamentScreen) swap(round, a, b int) {
	step := func() { s.drawAndClose(func(e *tournament.Evening) error { return e.Swap(round, a, b) }) }
	for _, entrant := range []int{a, b} {
		partner, coupled := s.desk.PartnerOf(entrant)
		if coupled && partner != a && partner != b && areTogether(s.desk.Rounds[round], entrant, partner) {
			s.confirm(func() warning {
				names := s.Say.And([]string{s.desk.Entrants[entrant].Name, s.desk.Entrants[partner].Name})
				return warning{s.Say.T("evening.swap"), s.Say.T("evening.swap-parts", "Names", names), s.Say.T("evening.swap-anyway")}
			}, step)
			return
		}
	}
	step()
}

// areTogether reports whether two entrants are partners in a round, or both sit out.
func areTogether(r tournament.Round, a, b int) bool {
	table, seat, seated := r.Find(a)
	otherTable, otherSeat, otherSeated := r.Find(b)
	return seated && otherSeated && table == otherTable && seat%2 == otherSeat%2 || slices.Contains(r.Out, a) && slices.Contains(r.Out, b)
}

// withdraw makes a round and those after it drafts again, and closes the screen on show. It asks first if the seating would change.
func (s *tournamentScreen) withdraw(round int) {
	step := func() { s.drawAndClose(func(e *tournament.Evening) error { return organiser.WithdrawFrom(e, round) }) }
	if organiser.WithdrawingRedraws(&s.desk.Evening, round) {
		s.confirm(func() warning {
			return warning{s.Say.T("evening.withdraw"), s.Say.T("evening.withdraw-redraws"), s.Say.T("evening.redraw")}
		}, step)
	} else {
		step()
	}
}

// askAbsent asks whose chair is empty.
func (s *tournamentScreen) askAbsent(round int) {
	type chair struct {
		name        string
		table, seat int
	}
	var chairs []chair
	for _, table := range s.desk.Rounds[round].Missing() {
		for seat, name := range s.seatHolders(s.desk.Rounds[round].Tables[table]) {
			chairs = append(chairs, chair{name, table, seat})
		}
	}
	nameorder.Sort(chairs, s.NameOrder(), func(c chair) string { return c.name })
	s.pushQuestion(func(f *kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("evening.stand-in"), MaxWidth: 1300, Body: kit.Column{
			kit.Text{Text: s.Say.T("evening.who-is-absent"), Ink: chalk.Yellow},
			gameview.NameTiles(f, len(chairs), false, func(i int) kit.View {
				c := chairs[i]
				id := "absent " + c.name
				if s.desk.Rounds[round].Tables[c.table].Seats[c.seat] == tournament.Volunteer {
					id = kit.IndexedID(id+" at", c.table) // each table numbers its own
				}
				return kit.Button{ID: id, Label: c.name, Note: s.Say.Table(c.table), Tap: s.closeThen(func() { s.askStandIn(round, c.table, c.seat) })}
			}),
		}}
	})
}

// seatHolders names those to whom a table's seats belong, whoever plays them.
func (s *tournamentScreen) seatHolders(t tournament.Table) []string {
	return organiser.Names(s.Say, &s.desk.Evening, t.WithoutGuests())
}

// askStandIn asks who takes a chair: an entrant who has none, or a guest.
func (s *tournamentScreen) askStandIn(round, table, seat int) {
	t := s.desk.Rounds[round].Tables[table]
	holder := t.Seats[seat]
	var free []int
	if !t.Begun() {
		free = s.sortedByName(s.desk.Waiting(round))
	}
	guest := s.NewField("guest", t.Guests[seat], 1, scoring.MaxNameLength, nil)
	guest.Placeholder = s.Say.T("evening.column.name")
	seatGuest := func() {
		s.changeAndClose(func(e *tournament.Evening) error { return e.SetGuest(round, table, seat, guest.Value()) })
	}
	guest.OnSubmit(seatGuest)
	seatEntrant := func(substitute int) {
		s.drawAndClose(func(e *tournament.Evening) error {
			if holder == tournament.Volunteer {
				return e.RelieveVolunteer(round, table, seat, substitute)
			}
			return e.StandIn(round, holder, substitute)
		})
	}
	s.pushQuestion(func(f *kit.Frame) kit.View {
		aboutEntrants, aboutGuest := s.Say.T("evening.relieve-entrant"), s.Say.T("evening.name-volunteer")
		if holder != tournament.Volunteer {
			name := s.desk.Entrants[holder].String()
			aboutEntrants, aboutGuest = s.Say.T("evening.stand-in-entrant", "Name", name), s.Say.T("evening.stand-in-guest", "Name", name)
		}
		body := kit.Column{kit.Section(s.Say.T("evening.who-stands-in", "Name", s.seatHolders(t)[seat], "N", strconv.Itoa(table+1)))}
		if len(free) > 0 {
			body = append(body, kit.Paragraph(aboutEntrants), s.entrantTiles(f, free, s.whereaboutsIn(round), seatEntrant), kit.Divider())
		}
		return kit.Page{Title: s.Say.T("evening.stand-in"), MaxWidth: 1100, Body: append(body,
			kit.Paragraph(aboutGuest),
			kit.Row{guest, kit.Button{ID: "seat guest", Label: s.Say.T("kit.ok"), Primary: true, Tap: seatGuest}.AtOwnWidth(f)},
		)}
	})
}

// askSeed asks for the number from which to draw the draft rounds again. The same number gives the same draw.
func (s *tournamentScreen) askSeed() {
	const digits = 9
	field := s.NewField("seed", strconv.FormatUint(organiser.NewSeed(), 10), 1, digits, func(string) {})
	s.pushQuestion(func(*kit.Frame) kit.View {
		draw := kit.NextStep("draw", s.Say.T("evening.redraw"), nil)
		if seed, err := strconv.ParseUint(field.Value(), 10, 64); err == nil {
			draw.Tap = func() { s.drawAndClose(func(e *tournament.Evening) error { e.Redraw(seed); return nil }) }
		}
		return kit.Page{Title: s.Say.T("evening.redraw"), MaxWidth: 700, Centred: true, Body: kit.Column{
			kit.Paragraph(s.Say.T("evening.seed-hint", "N", strconv.FormatUint(s.desk.Seed, 10))), field, draw,
		}}
	})
}
