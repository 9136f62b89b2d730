package words

import (
	"cmp"
	"strconv"
	"strings"

	"couillon/scoring"
)

// Side is a side's name, for a heading or a button: the one that it was given,
// else its players' names, else "Us" or "Them". In a sentence, use [Words.About].
func (w *Words) Side(m scoring.Match, s scoring.Side) string {
	if s.Index() < 0 {
		return w.T("side.nobody")
	}
	return cmp.Or(givenName(m, s), List(w.team(m, s)), w.defaultName(m, s))
}

// ShortSide is Side, shortened for a sentence or a small place.
func (w *Words) ShortSide(m scoring.Match, s scoring.Side) string {
	if team := w.team(m, s); givenName(m, s) == "" && len(team) > 2 {
		return w.T("side.and-others", "Name", ShortAt(m, team[0]))
	}
	return w.WholeSide(m, s)
}

// WholeSide is ShortSide with nobody left out, for where people look for their own name.
func (w *Words) WholeSide(m scoring.Match, s scoring.Side) string {
	if team := w.shortTeam(m, s); givenName(m, s) == "" && team != "" {
		return team
	}
	return Short(w.Side(m, s), m.Sides...)
}

func (w *Words) shortTeam(m scoring.Match, s scoring.Side) string {
	team := w.team(m, s)
	for i, player := range team {
		team[i] = ShortAt(m, player)
	}
	return List(team)
}

func givenName(m scoring.Match, s scoring.Side) string {
	if i := s.Index(); i >= 0 && i < len(m.Sides) {
		return m.Sides[i]
	}
	return ""
}

// team is the names of a side's players, if each of them has one. A dummy is no player.
func (w *Words) team(m scoring.Match, s scoring.Side) (names []string) {
	if s.Index() < 0 {
		return nil
	}
	for seat := s.Index(); seat < m.Seats; seat += m.Variant.Sides {
		if m.IsDummy(seat) {
			continue
		}
		if m.Player(seat) == "" {
			return nil
		}
		names = append(names, m.Player(seat))
	}
	return names
}

func (w *Words) defaultName(m scoring.Match, s scoring.Side) string {
	switch {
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
	alreadyNamed := w.Side(m, s) == List(w.team(m, s))
	for seat := s.Index(); seat < m.Seats; seat += m.Variant.Sides {
		if m.IsDummy(seat) || m.Player(seat) != "" && m.Player(seat) != w.Side(m, s) && !alreadyNamed {
			names = append(names, name(m, seat))
		}
	}
	return List(names)
}

// Seat is the name of whoever sits in a seat, for a button or a field. A seat
// without one is told from the scorer's chair. In a sentence, use [Words.AboutSeat].
func (w *Words) Seat(m scoring.Match, seat int) string {
	side := m.Variant.SideOf(seat)
	switch {
	case m.IsDummy(seat):
		return w.T("side.dummy")
	case m.Player(seat) != "":
		return m.Player(seat)
	case m.Seats == m.Variant.Sides:
		return w.Side(m, side)
	case m.Seats == len(seatsOfFour):
		return w.T(seatsOfFour[seat])
	}
	return w.T("seat.number", "N", strconv.Itoa(seat+1))
}

var (
	seatsOfFour   = [...]string{"seat.scorer", "seat.left", "seat.opposite", "seat.right"}
	dealersOfFour = [...]string{"seat.deals.scorer", "seat.deals.left", "seat.deals.opposite", "seat.deals.right"}
)

// ShortSeat is Seat, shortened for a small place.
func (w *Words) ShortSeat(m scoring.Match, seat int) string {
	if m.Player(seat) == "" && m.Seats > m.Variant.Sides {
		return w.Seat(m, seat)
	}
	return ShortAt(m, w.Seat(m, seat))
}

// About is a sentence about a side. "Us" and "Them" are pronouns, which change
// with their place in a sentence, so the catalogue has it whole three times:
// under key.us, key.them and key.named, which alone has the field Side. Other fields come in pairs, as for [Words.T].
func (w *Words) About(key string, m scoring.Match, s scoring.Side, pairs ...string) string {
	return w.aboutName(key, w.ShortSide(m, s), pairs...)
}

func (w *Words) aboutName(key, name string, pairs ...string) string {
	return w.T(key+w.formFor(name), append([]string{"Side", name}, pairs...)...)
}

// AboutN is About in the plural form for n, which fills the field N.
func (w *Words) AboutN(key string, n int, m scoring.Match, s scoring.Side) string {
	name := w.ShortSide(m, s)
	return w.N(key+w.formFor(name), n, "Side", name)
}

// AboutSeat is a sentence about whoever sits in a seat: key.player, with the
// field Name. If the seat has no name, it is the sentence [Words.About] its side.
func (w *Words) AboutSeat(key string, m scoring.Match, seat int) string {
	if m.Player(seat) == "" && !m.IsDummy(seat) && m.Seats > m.Variant.Sides {
		return w.About(key, m, m.Variant.SideOf(seat))
	}
	return w.aboutPlayer(key, m, seat)
}

func (w *Words) aboutPlayer(key string, m scoring.Match, seat int) string {
	name := w.ShortSeat(m, seat)
	if form := w.formFor(name); form != namedForm {
		return w.T(key + form)
	}
	return w.T(key+".player", "Name", name)
}

const namedForm = ".named"

// formFor goes by the name and not by the side, since people also type "Us" and "Them" as names.
func (w *Words) formFor(name string) string {
	switch {
	case strings.EqualFold(name, w.T("side.us")):
		return ".us"
	case strings.EqualFold(name, w.T("side.them")):
		return ".them"
	}
	return namedForm
}

// Dealer says who deals next, such as "Odile deals". A seat without a name is told as in [Words.Seat].
func (w *Words) Dealer(m scoring.Match, seat int) string {
	switch {
	case m.Player(seat) != "" || m.IsDummy(seat) || m.Seats == m.Variant.Sides:
		return w.aboutPlayer("table.dealer", m, seat)
	case m.Seats == len(dealersOfFour):
		return w.T(dealersOfFour[seat])
	}
	return w.T("seat.deals.number", "N", strconv.Itoa(seat+1))
}

// Maker says who must make trump.
func (w *Words) Maker(m scoring.Match, seat int) string { return w.AboutSeat("table.maker", m, seat) }

// Winner proclaims the end of a match. It leaves nobody out, and does not shorten a side's own name.
func (w *Words) Winner(m scoring.Match, s scoring.Score) string {
	if s.Winner == scoring.Draw {
		return w.T("board.draw")
	}
	name, team := w.Side(m, s.Winner), w.shortTeam(m, s.Winner)
	if team != "" && (givenName(m, s.Winner) == "" || w.formFor(name) != namedForm) {
		name = team
	}
	return w.aboutName("board.winner", name)
}

// DidTheyWin asks whether a side won the deal, such as "Odile & Marcel won?".
func (w *Words) DidTheyWin(m scoring.Match, s scoring.Side) string {
	return w.aboutName("table.won", w.WholeSide(m, s))
}
