package table

import (
	"slices"

	"couillon/scoring"
)

// NameInTwoSeats finds two seats that have one name, now or before a substitution. No match starts
// so, because the statistics would take the two for one person; a file may still hold one.
func NameInTwoSeats(l scoring.Labels) (first, second int, found bool) {
	first, second, found = seatedTwice(l)
	whole := scoring.Match{Seats: scoring.MaxSeats(), Labels: l}
	for i := 0; !found && i < len(l.Substitutions); i++ {
		first, second, found = seatedTwice(whole.SeatedAt(l.Substitutions[i].After - 1).Labels)
	}
	return first, second, found
}

func seatedTwice(l scoring.Labels) (first, second int, found bool) {
	for seat := range l.Players {
		if other := seatOf(l, l.Player(seat)); other >= 0 && other < seat {
			return other, seat, true
		}
	}
	return 0, 0, false
}

func sameName(a, b string) bool { return scoring.NameKey(a) == scoring.NameKey(b) }

// seatOf is the first seat in which someone sits, or -1. The unnamed have none.
func seatOf(l scoring.Labels, name string) int {
	for seat := range l.Players {
		if scoring.NameKey(name) != "" && sameName(name, l.Player(seat)) {
			return seat
		}
	}
	return -1
}

// satAt reports whether someone has or had a seat at a match.
func satAt(m scoring.Match, name string) bool {
	return seatOf(m.Labels, name) >= 0 || slices.ContainsFunc(m.Substitutions, func(s scoring.Substitution) bool { return sameName(s.Replaced, name) })
}
