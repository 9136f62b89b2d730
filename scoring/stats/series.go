package stats

import (
	"slices"

	"couillon/scoring"
)

// Series counts the matches that each side of one match has won against the
// same opponents, wherever they sat. A side is known by its players, without
// those by its name, and without either by its place at the table.
func Series(of Summary, matches []Summary) scoring.Counts {
	var wins scoring.Counts
	for _, s := range matches {
		if sides, same := s.sidesIn(of); same && s.has(s.Winner) && len(sides) <= len(wins) {
			wins[sides[s.Winner.Index()]]++
		}
	}
	return wins
}

// SameSides reports whether two matches belong to one [Series].
func (s Summary) SameSides(other Summary) bool {
	_, same := s.sidesIn(other)
	return same
}

// sidesIn finds each of a match's sides in another match.
func (s Summary) sidesIn(other Summary) (sides []int, same bool) {
	if len(s.Sides) != len(other.Sides) {
		return nil, false
	}
	for side := range s.Sides {
		for there := range other.Sides {
			if !slices.Contains(sides, there) && s.sameSide(side, other, there) {
				sides = append(sides, there)
				break
			}
		}
	}
	return sides, len(sides) == len(s.Sides)
}

func (s Summary) sameSide(side int, other Summary, there int) bool {
	team := s.team(side)
	return slices.Equal(team, other.team(there)) && (len(team) > 0 || s.sideKey(side) == other.sideKey(there))
}

func (s Summary) sideKey(side int) string {
	if side < len(s.Names) {
		return scoring.NameKey(s.Names[side])
	}
	return ""
}
