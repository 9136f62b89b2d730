package model

import (
	"slices"

	"couillon/scoring/tournament"
)

// Holders names those to whom a table's seats belong, whoever plays them. A volunteer's is empty.
func (t *Tournament) Holders(round, table int) []string {
	return t.Names(t.Rounds[round].Tables[table].WithoutGuests())
}

// FindTable is the table at which the same people play the same game as at one of a copy's, or -1.
// Partners may have changed chairs, and a volunteer may have given theirs to a latecomer.
func (t *Tournament) FindTable(copied *Tournament, round, table int) int {
	if round >= t.Announced() || !t.playsLike(copied) {
		return -1
	}
	theirs := copied.Holders(round, table)
	for here := range t.Rounds[round].Tables {
		ours := t.Holders(round, here)
		same := len(ours) == len(theirs)
		for seat, id := range theirs {
			at := slices.Index(ours, id)
			same = same && (id == "" || at >= 0 && at%2 == seat%2 || ours[seat] == id)
		}
		if same {
			return here
		}
	}
	return -1
}

func (t *Tournament) playsLike(other *Tournament) bool {
	return t.Variant.Key == other.Variant.Key && t.Rules == other.Rules && t.Games == other.Games && t.Pairs == other.Pairs && t.RankBy == other.RankBy
}

// HasAllButResultsOf reports whether nothing of a copy's set-up, entrants and announced seating would be lost without it.
func (t *Tournament) HasAllButResultsOf(copied *Tournament) bool {
	if !t.playsLike(copied) || t.Name != copied.Name || t.Date != copied.Date || t.Fee != copied.Fee || t.Prizes != copied.Prizes || len(t.Rounds) < len(copied.Rounds) {
		return false
	}
	for _, theirs := range copied.Entrants {
		if !slices.ContainsFunc(t.Entrants, func(ours tournament.Entrant) bool {
			return ours.Name == theirs.Name && ours.Partner == theirs.Partner && (ours.Paid || !theirs.Paid) && (ours.Left || !theirs.Left) &&
				(ours.Table != 0 || theirs.Table == 0) && (ours.Couple != 0 || theirs.Couple == 0)
		}) {
			return false
		}
	}
	for round := range copied.Announced() {
		for table, theirs := range copied.Rounds[round].Tables {
			here := t.FindTable(copied, round, table)
			if here < 0 {
				return false
			}
			playing := t.Names(t.Rounds[round].Tables[here])
			if slices.ContainsFunc(theirs.Guests[:], func(id string) bool { return id != "" && !slices.Contains(playing, id) }) {
				return false
			}
		}
	}
	return true
}
