package words

import (
	"strconv"
	"strings"

	"couillon/scoring"
)

// Variant is a variant's name.
func (w *Words) Variant(v scoring.Variant) string { return w.T("variant." + v.Key + ".name") }

// Region is where a variant is played.
func (w *Words) Region(v scoring.Variant) string { return w.T("variant." + v.Key + ".region") }

// Summary is one line on how a variant scores.
func (w *Words) Summary(v scoring.Variant) string { return w.T("variant." + v.Key + ".summary") }

// Seating is a player count, such as "3 with a dummy".
func (w *Words) Seating(v scoring.Variant, s scoring.Seating) string {
	switch {
	case s.Dummy:
		return w.N("seating.dummy", s.Players())
	case v.Sides > 2:
		return w.N("seating.alone", s.Players())
	}
	return w.N("seating.players", s.Players())
}

// Seatings is every player count that a variant allows.
func (w *Words) Seatings(v scoring.Variant) string {
	var all []string
	for _, s := range v.Seatings() {
		all = append(all, w.Seating(v, s))
	}
	return Join(all...)
}

// Call is a call's name.
func (w *Words) Call(c scoring.Call) string { return w.T("call." + string(c)) }

// Suit is a suit's name.
func (w *Words) Suit(s scoring.Suit) string { return w.T("suit." + string(s)) }

// Board is a board's name.
func (w *Words) Board(b scoring.Board) string { return w.T("board.name." + string(b)) }

// Side is a side's name: its own, that of its only player, or "Us" or "Them".
func (w *Words) Side(m scoring.Match, s scoring.Side) string {
	i := s.Index()
	switch {
	case i < 0:
		return w.T("side.nobody")
	case i < len(m.Sides) && m.Sides[i] != "":
		return m.Sides[i]
	case m.Seats == m.Variant.Sides && m.Player(i) != "":
		return m.Player(i)
	case m.Seats == m.Variant.Sides:
		return w.T("side.player", "Letter", string(s)) // a number would run into its count
	case s == scoring.A:
		return w.T("side.us")
	}
	return w.T("side.them")
}

// Partners names a side's players, unless the side's name already does.
func (w *Words) Partners(m scoring.Match, s scoring.Side) string { return w.partners(m, s, w.Seat) }

// ShortPartners is Partners, with each name shortened.
func (w *Words) ShortPartners(m scoring.Match, s scoring.Side) string {
	return w.partners(m, s, w.ShortSeat)
}

func (w *Words) partners(m scoring.Match, s scoring.Side, name func(scoring.Match, int) string) string {
	var names []string
	for seat := s.Index(); seat < m.Seats; seat += m.Variant.Sides {
		if m.IsDummy(seat) || m.Player(seat) != "" && m.Player(seat) != w.Side(m, s) {
			names = append(names, name(m, seat))
		}
	}
	return List(names)
}

// Seat is the name of whoever sits in a seat, or "Us #2" for a seat without one.
func (w *Words) Seat(m scoring.Match, seat int) string {
	side := m.Variant.SideOf(seat)
	switch {
	case m.IsDummy(seat):
		return w.T("side.dummy")
	case m.Player(seat) != "":
		return m.Player(seat)
	case m.Seats == m.Variant.Sides:
		return w.Side(m, side)
	}
	return w.T("side.seat", "Side", w.ShortSide(m, side), "N", strconv.Itoa(seat/m.Variant.Sides+1))
}

// ShortSide is Side, shortened to go inside a phrase.
func (w *Words) ShortSide(m scoring.Match, s scoring.Side) string {
	var others []string
	for i := range m.Variant.Sides {
		others = append(others, w.Side(m, scoring.SideAt(i)))
	}
	return Short(w.Side(m, s), others...)
}

// ShortSeat is Seat, shortened to go inside a phrase.
func (w *Words) ShortSeat(m scoring.Match, seat int) string {
	if m.Player(seat) == "" && m.Seats > m.Variant.Sides {
		return w.Seat(m, seat)
	}
	return Short(w.Seat(m, seat), m.Players...)
}

// Short shortens a long name as people do: to its first word, or to its last
// if one of the others starts alike.
func Short(name string, others ...string) string {
	const most = 14
	clip := func(text string) string {
		if runes := []rune(text); len(runes) > most {
			return strings.TrimSpace(string(runes[:most-2])) + "."
		}
		return text
	}
	start := func(text string) string {
		if first, _, _ := strings.Cut(text, " "); len([]rune(text)) > most && len([]rune(first)) > 3 {
			return clip(first)
		}
		return clip(text)
	}
	short := start(name)
	for _, other := range others {
		if other != name && short != name && start(other) == short {
			return clip(name[strings.LastIndex(name, " ")+1:])
		}
	}
	return short
}
