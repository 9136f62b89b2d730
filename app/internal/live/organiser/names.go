package organiser

import (
	"slices"
	"strconv"

	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Names names a table's four or six players clockwise. Volunteers whom nobody has named are numbered.
func Names(say *words.Words, e *tournament.Evening, t tournament.Table) []string {
	names, unnamed := e.Names(t), 0
	for seat, name := range names {
		if name == "" {
			unnamed++
			names[seat] = say.T("evening.volunteer", "N", strconv.Itoa(unnamed))
		}
	}
	return names
}

// Sides is [Names], side by side.
func Sides(say *words.Words, e *tournament.Evening, t tournament.Table) (sides [2][]string) {
	for seat, name := range Names(say, e, t) {
		sides[seat%2] = append(sides[seat%2], name)
	}
	return sides
}

// OutTwiceInARow names those whom a draft sits out straight after another round.
// That takes a swap by hand, or a lone single among couples.
func OutTwiceInARow(e *tournament.Evening) (names []string) {
	for r := max(e.Announced(), 1); r < len(e.Rounds); r++ {
		for _, out := range e.Rounds[r].Out {
			if name := e.Entrants[out].String(); slices.Contains(e.Rounds[r-1].Out, out) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
