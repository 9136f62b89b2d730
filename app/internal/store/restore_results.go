package store

import (
	"slices"

	"couillon/scoring/tournament"
)

// One device runs a tournament. A copy that has parted from it gives up its results as a table's link does.

// takeResults offers the results of a tournament's copy to the version that counts here, which may be nil.
// It reports whether that then holds all that the copy does.
func (r *restorer) takeResults(counting, copied item, hasParted bool) (holdsAll bool, err error) {
	ours, isTournament := counting.(*Tournament)
	if !isTournament || !hasParted || copied.identity().Removed {
		return false, nil
	}
	theirs, before := r.withPersons(copied).(*Tournament), r.report
	seating := r.withPersons(ours).(*Tournament)
	holdsAll = seating.hasAllButResultsOf(theirs)
	for round := range theirs.Announced() {
		for table := range theirs.Rounds[round].Tables {
			holdsAll = r.offerTable(ours, seating, theirs, round, table) && holdsAll
		}
	}
	if holdsAll {
		ours.addRevisions(ours.revisionsLacking(copied.identity())...)
		r.closeLike(ours, theirs)
	}
	switch {
	case r.report != before:
	case holdsAll:
		r.report.Tournaments.Known++
	default:
		return false, nil
	}
	ours.addRevisions(newRevision())
	return holdsAll, r.tx.putItem(ours)
}

// offerTable offers all that a copy has for one table. It reports false if that has a result and no table here.
// The seating and the copy have one ID for each person.
func (r *restorer) offerTable(to, seating, theirs *Tournament, round, table int) (fits bool) {
	results := []Result{resultOf(theirs.Rounds[round].Tables[table])}
	for _, d := range theirs.Disputes {
		if d.Round == round && d.Table == table {
			results = append(results, d.Result)
		}
	}
	here := seating.findTable(theirs, round, table)
	if here < 0 {
		return !results[0].isScored()
	}
	for _, result := range results {
		switch to.Offer(round, here, result) {
		case Taken:
			r.report.Results++
		case Queried:
			r.report.Questions++
		case AlreadyHad:
		}
	}
	return true
}

// holders names those to whom a table's seats belong, whoever plays them. A volunteer's is empty.
func (t *Tournament) holders(round, table int) []string {
	return t.Names(t.Rounds[round].Tables[table].WithoutGuests())
}

// findTable is the table at which the same people play the same game as at one of a copy's, or -1.
// Partners may have changed chairs, and a volunteer may have given theirs to a latecomer.
func (t *Tournament) findTable(copied *Tournament, round, table int) int {
	if round >= t.Announced() || !t.playsLike(copied) {
		return -1
	}
	theirs := copied.holders(round, table)
	for here := range t.Rounds[round].Tables {
		ours := t.holders(round, here)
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

// hasAllButResultsOf reports whether nothing of a copy's set-up, entrants and announced seating would be lost without it.
func (t *Tournament) hasAllButResultsOf(copied *Tournament) bool {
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
			here := t.findTable(copied, round, table)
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

// closeLike closes the rounds that a copy has closed, and that have all their results here.
func (r *restorer) closeLike(ours, theirs *Tournament) {
	closed := false
	for round := range theirs.Announced() {
		closed = theirs.Rounds[round].Stage == tournament.Closed && ours.Close(round) == nil || closed
	}
	if closed {
		r.report.Tournaments.Forward++
	}
}
