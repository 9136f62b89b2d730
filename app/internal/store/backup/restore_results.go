package backup

import (
	"couillon/app/internal/model"
	"couillon/app/internal/store/club"
	"couillon/scoring/tournament"
)

// One device runs a tournament. A copy that has parted from it gives up its results as a table's link does.

// takeResults offers the results of a tournament's copy to the version that counts here, which may be nil.
// It reports whether that then holds all that the copy does.
func (r *restorer) takeResults(counting, copied model.Item, hasParted bool) (holdsAll bool, err error) {
	ours, isTournament := counting.(*model.Tournament)
	if !isTournament || !hasParted || copied.Ident().Removed {
		return false, nil
	}
	theirs, before := r.withPersons(copied).(*model.Tournament), r.report
	seating := r.withPersons(ours).(*model.Tournament)
	holdsAll = seating.HasAllButResultsOf(theirs)
	for round := range theirs.Announced() {
		for table := range theirs.Rounds[round].Tables {
			holdsAll = r.offerTable(ours, seating, theirs, round, table) && holdsAll
		}
	}
	if holdsAll {
		ours.AddRevisions(ours.RevisionsLacking(copied.Ident())...)
		r.closeLike(ours, theirs)
	}
	switch {
	case r.report != before:
	case holdsAll:
		r.report.Tournaments.Known++
	default:
		return false, nil
	}
	ours.AddRevisions(model.NewRevision())
	return holdsAll, club.PutItem(r.tx, ours)
}

// offerTable offers all that a copy has for one table. It reports false if that has a result and no table here.
// The seating and the copy have one ID for each person.
func (r *restorer) offerTable(to, seating, theirs *model.Tournament, round, table int) (fits bool) {
	results := []model.Result{model.ResultOf(theirs.Rounds[round].Tables[table])}
	for _, d := range theirs.Disputes {
		if d.Round == round && d.Table == table {
			results = append(results, d.Result)
		}
	}
	here := seating.FindTable(theirs, round, table)
	if here < 0 {
		return !results[0].IsScored()
	}
	for _, result := range results {
		switch to.Offer(round, here, result) {
		case model.Taken:
			r.report.Results++
		case model.Queried:
			r.report.Questions++
		case model.AlreadyHad:
		}
	}
	return true
}

// closeLike closes the rounds that a copy has closed, and that have all their results here.
func (r *restorer) closeLike(ours, theirs *model.Tournament) {
	closed := false
	for round := range theirs.Announced() {
		closed = theirs.Rounds[round].Stage == tournament.Closed && ours.Close(round) == nil || closed
	}
	if closed {
		r.report.Tournaments.Forward++
	}
}
