package seating

import (
	"cmp"
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// regulars offers the remembered names on the names screen, so that those who play often never type.
type regulars struct {
	known     []string // those who played last first
	forgotten []string
	showAll   bool // not only the recent ones
}

// recentRegulars is how many names are offered besides the bench, until all are asked for.
const recentRegulars = 12

func loadRegulars(a *services.App) (r regulars) {
	players, err := a.Store.Players()
	a.Log.Error("list the regular players", err) // without them, names can still be typed
	for _, p := range players {
		if p.Forgotten {
			r.forgotten = append(r.forgotten, p.Name)
		} else {
			r.known = append(r.known, p.Name)
		}
	}
	return r
}

// offered is the names to offer: those that go on from what is being typed, or
// else the recent ones. The bench comes first, in its order, and the rest are alphabetical.
func (s *namesScreen) offered() (names []string, completing bool) {
	typing := cmp.Or(s.typing(), s.newcomer.Value())
	begun := fold.Text(typing)
	strays := func(name string) bool { return !strings.Contains(fold.Text(name), begun) }
	bench := s.onTheBench()
	others := slices.DeleteFunc(slices.Clone(s.known), func(name string) bool { return among(bench, name) })
	all := slices.Concat(bench, others)
	completing = typing != "" && !slices.Contains(all, typing) && slices.ContainsFunc(all, func(name string) bool { return !strays(name) })
	if completing {
		bench, others = slices.DeleteFunc(bench, strays), slices.DeleteFunc(others, strays)
	}
	if !s.showAll {
		others = others[:min(len(others), recentRegulars)]
	}
	nameorder.Names(others, s.NameOrder())
	return append(bench, others...), completing
}

// typing is what has been typed in the chosen seat.
func (s *namesScreen) typing() string {
	if !s.typed {
		return ""
	}
	return s.players[s.chosen].Value()
}

// nextSeat is the seat for the next regular who is tapped. A name that was just typed keeps its own.
func (s *namesScreen) nextSeat() int {
	if s.chosen != noSeat && s.typing() == "" && !s.seated().IsDummy(s.chosen) {
		return s.chosen
	}
	return s.freeSeat()
}

func (s *namesScreen) regularsView(f *kit.Frame) kit.View {
	names, completing := s.offered()
	if len(names) == 0 {
		return nil
	}
	var buttons []kit.View
	grid := func() kit.View { return kit.Grid{MinWidth: f.ByDevice(190, 104), Views: buttons, KeepWidth: true} }
	if s.sendingHome {
		for _, name := range s.onTheBench() {
			buttons = append(buttons, kit.Button{ID: "here " + name, Label: name, Note: s.Say.T("bench.on-the-bench"), Ink: chalk.Green, Tap: func() { s.sendHome(name) }})
		}
		return grid()
	}
	for _, name := range names {
		buttons = append(buttons, s.regularButton(name, completing))
	}
	if !s.showAll && slices.ContainsFunc(s.known, func(name string) bool { return !among(names, name) }) && len(s.known) > recentRegulars {
		buttons = append(buttons, kit.Button{ID: "all names", Label: s.Say.T("regulars.all"), Quiet: true, Tap: func() { s.showAll = true }})
	}
	if s.showAll {
		buttons = append(buttons, s.NameOrderSwitch())
	}
	if s.seated().Players != nil {
		buttons = append(buttons, kit.Button{ID: "clear seats", Label: s.Say.T("regulars.clear"), Quiet: true, Tap: func() {
			for seat := range s.players {
				s.setName(seat, "")
			}
		}})
	}
	return grid()
}

// completionsOverKeyboard is the first names that go on from what is being typed, in a row that stays
// in view over a soft keyboard. It is nil without such a keyboard, or where that leaves room for the field alone.
func (s *namesScreen) completionsOverKeyboard(f *kit.Frame) kit.View {
	const lowestRoom = 260
	names, completing := s.offered()
	if !completing || !f.Window.Mobile || f.Window.Focused == nil || f.H < lowestRoom {
		return nil
	}
	row := make(kit.Row, int(f.W/f.ByDevice(220, 112)))
	for i := range row {
		row[i] = kit.Space(0)
		if i < len(names) {
			b := s.regularButton(names[i], completing)
			b.Label, b.Note = words.Short(names[i], s.known...), ""
			row[i] = b
		}
	}
	return kit.Sized(f.ByDevice(60, kit.ControlHeight), row)
}

func (s *namesScreen) regularButton(name string, completing bool) kit.Button {
	b := kit.Button{ID: "regular " + name, Label: name, IgnoreDoubleTap: true, Tap: func() { s.tapRegular(name, completing) }}
	if seat := s.seatOf(name); seat != noSeat {
		b.Ink, b.Selected = s.players[seat].Ink, true
	} else if among(s.onTheBench(), name) {
		b.Ink, b.Note = chalk.Green, s.Say.T("bench.on-the-bench")
	}
	return b
}

// tapRegular seats a name, or asks in whose place. One that is seated moves to the chosen seat, or else gets up.
func (s *namesScreen) tapRegular(name string, completing bool) {
	from, to := s.seatOf(name), s.nextSeat()
	if completing {
		to = s.chosen
	}
	switch {
	case s.newcomer.Value() != "" && s.typing() == "":
		s.arrive(name)
	case completing && (from == noSeat || from == to):
		s.setName(to, name)
	case completing:
		s.setName(from, "")
		s.setName(to, name)
	case from != noSeat && to == s.chosen && to != noSeat && to != from:
		s.swap(from, to)
	case from != noSeat:
		s.setName(from, "")
	case to != noSeat:
		s.setName(to, name)
	default:
		s.askWhoseSeat(name)
	}
}

func (s *namesScreen) askWhoseSeat(name string) {
	seated := s.seated()
	s.ask(func(f *kit.Frame) kit.View {
		t := roundTable{direction: s.match.Rules.Direction, maxHeight: f.H - f.ByDevice(270, 170)}
		for seat := range s.players {
			b := s.seatButton(seated, seat)
			if !seated.IsDummy(seat) {
				b.Tap = func() {
					s.setName(seat, name)
					s.Pop()
				}
			}
			t.seats = append(t.seats, b)
		}
		heading := kit.Text{Text: s.Say.T("regulars.instead", "Name", name), Size: kit.Heading}
		waits := kit.Button{ID: "waits", Label: s.Say.T("bench.waits"), Ink: chalk.Green, Tap: func() {
			s.Pop()
			s.arrive(name)
		}}
		return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Column{heading, t}, Foot: kit.If(s.hasRoomOnBench() && !among(s.onTheBench(), name), waits)}
	})
}
