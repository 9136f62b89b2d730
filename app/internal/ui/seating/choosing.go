package seating

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// choose selects the seat that the next name goes to.
func (s *namesScreen) choose(seat int) {
	if seat != s.chosen {
		s.chosen, s.typed = seat, false
	}
}

// deselect ends whatever was being done with a seat, and puts the keyboard away.
func (s *namesScreen) deselect() {
	s.chosen, s.typed, s.swapping, s.sendingHome = noSeat, false, false, false
	s.Unfocus()
}

func (s *namesScreen) setName(seat int, name string) {
	s.players[seat].SetText(name)
	s.deselect()
}

// freeSeat is the first seat without a name.
func (s *namesScreen) freeSeat() int {
	seated := s.seated()
	for seat := range s.players {
		if !seated.IsDummy(seat) && seated.Player(seat) == "" {
			return seat
		}
	}
	return noSeat
}

// seatOf is the seat in which a name stands.
func (s *namesScreen) seatOf(name string) int {
	return slices.IndexFunc(s.players, func(field *kit.Field) bool { return scoring.NameKey(field.Value()) == scoring.NameKey(name) })
}

// swap has two seats trade their players, of whom one may be the dummy.
func (s *namesScreen) swap(one, other int) {
	switch seated := s.seated(); {
	case seated.IsDummy(one):
		s.dummy = &other
	case seated.IsDummy(other):
		s.dummy = &one
	}
	name := s.players[one].Text
	s.setName(one, s.players[other].Text)
	s.setName(other, name)
}

// tapName chooses a seat that has a name. A soft keyboard would cover the
// regulars, so there it takes a second tap, on the field that the seat has become.
func (s *namesScreen) tapName(seat int) {
	s.choose(seat)
	if !s.Host.Window().Mobile {
		s.Focus(s.players[seat])
	}
}

func (s *namesScreen) tapWhileSwapping(seat int) {
	if s.chosen == noSeat {
		s.chosen = seat
	} else {
		s.swap(s.chosen, seat)
	}
}

// hint says what a tap does now. Its height stays, so that the seats do not move under a finger.
func (s *namesScreen) hint(f *kit.Frame) kit.View {
	hint := kit.Text{Text: s.Say.T("seating.write"), Size: kit.Small + 2, Ink: chalk.Grey}
	switch {
	case s.sendingHome:
		hint.Text, hint.Ink = s.Say.T("bench.who-leaves"), chalk.Green
	case s.swapping && s.seated().IsDummy(s.chosen):
		hint.Text, hint.Ink = s.Say.T("seating.move-dummy"), chalk.Green
	case s.swapping && s.chosen == noSeat:
		hint.Text, hint.Ink = s.Say.T("seating.swap-two"), chalk.Green
	case s.swapping:
		hint.Text, hint.Ink = s.Say.T("seating.swap-other"), chalk.Green
	case len(s.known) > 0 && s.chosen != noSeat && s.typing() == "":
		hint.Text = s.Say.T("seating.fill-chosen")
	case len(s.known) > 0:
		hint.Text = s.Say.T("seating.fill")
	}
	height := f.TextSize(hint.Size) * chalk.Leading
	if f.Narrow {
		height *= 1.5
	}
	return kit.Sized(height, hint)
}

func (s *namesScreen) tableView(f *kit.Frame) kit.View {
	t := roundTable{direction: s.match.Rules.Direction, middle: s.swapButton(), maxHeight: f.H - f.ByDevice(170, 100)}
	for seat := range s.players {
		t.seats = append(t.seats, s.seatView(seat))
	}
	return t
}

func (s *namesScreen) swapButton() kit.View {
	switch {
	case s.swapping:
		return kit.Button{ID: "swap", Label: s.Say.T("app.cancel"), Size: kit.Small + 2, Quiet: true, IgnoreDoubleTap: true, Tap: s.deselect}
	case s.seated().Players == nil || s.sendingHome:
		return nil
	}
	return kit.Button{ID: "swap", Label: s.Say.T("seating.swap"), Size: kit.Small + 2, Quiet: true, IgnoreDoubleTap: true, Tap: func() {
		if s.typed { // that seat was being written in, and was not picked to be swapped
			s.deselect()
		}
		s.swapping = true
		s.Unfocus()
	}}
}

// seatView is a field while the seat is free or chosen, and otherwise its name in chalk.
func (s *namesScreen) seatView(seat int) kit.View {
	field, seated := s.players[seat], s.seated()
	button := s.seatButton(seated, seat)
	if s.isLeaving(seated.Player(seat)) {
		button.Note = s.Say.T("bench.leaves-after")
	}
	switch {
	case s.sendingHome && seated.Player(seat) == "":
	case s.sendingHome:
		button.ID, button.Tap = "here "+seated.Player(seat), func() { s.sendHome(seated.Player(seat)) }
	case s.swapping:
		button.Selected, button.IgnoreDoubleTap, button.Tap = seat == s.chosen, true, func() { s.tapWhileSwapping(seat) }
	case seated.IsDummy(seat):
		button.ID, button.Tap = "dummy", func() {
			s.deselect()
			s.chosen, s.swapping = seat, true
		}
	case seat != s.chosen && field.Value() != "":
		button.ID, button.Tap = field.ID, func() { s.tapName(seat) }
	case seat == s.chosen || len(s.known) > 0 && seat == s.nextSeat():
		return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			kit.Outline(f, r, field.Ink, 1.5, chalk.StrongestWash)
			field.Draw(f, r)
		}}
	default:
		return field
	}
	return button
}

// seatButton is a seat with its player's name, and as yet no Tap.
func (s *namesScreen) seatButton(seated scoring.Match, seat int) kit.Button {
	return kit.Button{ID: kit.IndexedID("seat", seat), Label: s.Say.ShortSeat(s.matchOnScreen(), seat), Size: kit.Heading + 2, Ink: Ink(seated, seat)}
}
