package store

import (
	"slices"

	"couillon/scoring"
)

// Everyone who sat at a match has a row in the table seats. Those who sit there
// now have their seat's number. Those who were replaced follow on after the last
// seat, in the order of the match's substitutions, as if they had drawn up a chair.

// seatedNames is the name for each of a match's seat numbers. It is empty for the unnamed and the dummy.
func seatedNames(m scoring.Match) []string {
	names := make([]string, m.Seats+len(m.Substitutions))
	for seat := range names {
		names[seat] = seatedName(m, seat)
	}
	return names
}

// seatedName is one of [seatedNames].
func seatedName(m scoring.Match, seat int) string {
	if i := seat - m.Seats; i >= 0 && i < len(m.Substitutions) {
		return m.Substitutions[i].Replaced
	}
	return m.Player(seat)
}

// withSeatedNames is a match with other names for some seat numbers. The match that it was given keeps its own.
func withSeatedNames(m scoring.Match, names map[int]string) scoring.Match {
	m.Players, m.Substitutions = slices.Clone(m.Players), slices.Clone(m.Substitutions)
	for seat, name := range names {
		if seat >= 0 && seat < len(m.Players) {
			m.Players[seat] = name
		} else if i := seat - m.Seats; i >= 0 && i < len(m.Substitutions) {
			m.Substitutions[i].Replaced = name
		}
	}
	return m
}
