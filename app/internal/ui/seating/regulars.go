package seating

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// regulars offers the remembered names on the names screen, so that those who play often never type.
type regulars struct {
	known   []store.Player // those who played last first
	showAll bool           // not only the recent ones
	typing  *kit.Field     // the seat in which a name was last being typed
}

// recentRegulars is how many names are offered until all are asked for.
const recentRegulars = 12

// offered is the names to offer: those that go on from what is being typed, or else the recent ones.
func (r *regulars) offered() (players []store.Player, completing bool) {
	if r.typing != nil && r.typing.Value() != "" {
		begun := fold.Text(r.typing.Value())
		for _, p := range r.known {
			if strings.Contains(fold.Text(p.Name), begun) && p.Name != r.typing.Value() {
				players = append(players, p)
			}
		}
	}
	completing = players != nil
	if !completing {
		players = slices.Clone(r.known)
	}
	if !r.showAll {
		players = players[:min(len(players), recentRegulars)]
	}
	slices.SortStableFunc(players, gameview.ByName)
	return players, completing
}

func (s *namesScreen) regularsView(f *kit.Frame) kit.View {
	if len(s.known) == 0 {
		return nil
	}
	players, completing := s.offered()
	var buttons []kit.View
	for _, p := range players {
		seat := slices.IndexFunc(s.players, func(field *kit.Field) bool { return scoring.NameKey(field.Value()) == scoring.NameKey(p.Name) })
		b := kit.Button{ID: "regular " + p.Name, Label: p.Name, Selected: seat >= 0, IgnoreDoubleTap: true, Tap: func() { s.seatRegular(p.Name, completing) }}
		if seat >= 0 {
			b.Ink, b.Tap = s.players[seat].Ink, func() { s.setName(s.players[seat], "") }
		}
		buttons = append(buttons, b)
	}
	if !s.showAll && len(s.known) > recentRegulars {
		buttons = append(buttons, kit.Button{ID: "all names", Label: s.Say.T("regulars.all"), Quiet: true, Tap: func() { s.showAll = true }})
	}
	if slices.ContainsFunc(s.players, func(field *kit.Field) bool { return field.Value() != "" }) {
		buttons = append(buttons, kit.Button{ID: "clear seats", Label: s.Say.T("regulars.clear"), Quiet: true, Tap: func() {
			for _, field := range s.players {
				s.setName(field, "")
			}
		}})
	}
	return kit.Column{kit.Note(s.Say.T("regulars.hint")), kit.Grid{MinWidth: f.ByDevice(190, 108), Views: buttons, KeepWidth: true}}
}

// setName writes a seat's name, and puts the keyboard away.
func (s *namesScreen) setName(field *kit.Field, name string) {
	field.SetText(name)
	s.typing = nil
	s.Unfocus()
}

// seatRegular puts a name in the seat being typed in, or the first free one, or asks in whose place.
func (s *namesScreen) seatRegular(name string, completing bool) {
	if completing {
		s.setName(s.typing, name)
		return
	}
	var taken []kit.View
	for seat, field := range s.players {
		if s.match.IsDummy(seat) {
			continue
		}
		if field.Value() == "" {
			s.setName(field, name)
			return
		}
		taken = append(taken, kit.Button{ID: kit.IndexedID("seat", seat), Label: strconv.Itoa(seat+1) + ". " + field.Value(), Ink: field.Ink, MinHeight: kit.OutcomeHeight, Tap: func() {
			s.setName(field, name)
			s.Pop()
		}})
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		question := kit.Text{Text: s.Say.T("regulars.instead", "Name", name), Size: kit.Heading}
		return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Column{question, kit.Grid{MinWidth: f.ByDevice(340, 280), Views: taken}}}
	}))
}
