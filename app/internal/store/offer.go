package store

import (
	"slices"

	"couillon/scoring/tournament"
)

// Offered is what came of a result that was offered to a table.
type Offered int

// The outcomes.
const (
	AlreadyHad Offered = iota // the table has it, had it before a correction, or is being asked about it
	Taken
	Queried // the table has another, so it is now one of the Disputes
)

// Offer brings a result from elsewhere to a table of an announced round. It never replaces
// another result, but may complete one. It changes nothing that this copy shares with another.
func (t *Tournament) Offer(round, table int, offered Result) Offered {
	here := t.Rounds[round].Tables[table]
	own := resultOf(here)
	asked := slices.ContainsFunc(t.Disputes, func(d Dispute) bool { return d.Round == round && d.Table == table && covers(d.Result, offered) })
	corrected := offered.Counts != nil && own.Counts != nil && slices.Contains(here.Earlier, *offered.Counts)
	switch dispute := (Dispute{Round: round, Table: table, Result: offered}); {
	case covers(own, offered) || asked || corrected:
		return AlreadyHad
	case covers(offered, own):
		t.Evening = t.Clone()
		dispute.Take(&t.Evening)
		return Taken
	default:
		t.Disputes = append(slices.Clip(t.Disputes), dispute)
		return Queried
	}
}

func resultOf(t tournament.Table) Result {
	return Result{Counts: t.Counts, Games: t.Games, Matches: t.Matches}
}

// covers reports whether one result says all that another does. A board that has only been opened says little.
func covers(all, some Result) bool {
	switch {
	case some.Counts == nil && len(some.Games) == 0:
		return all.Counts != nil || len(all.Games) > 0 || len(all.Matches) > 0 || len(some.Matches) == 0
	case some.Counts != nil && (all.Counts == nil || *all.Counts != *some.Counts):
		return false
	}
	return len(all.Games) == 0 && some.Counts != nil || len(all.Games) >= len(some.Games) && slices.Equal(all.Games[:len(some.Games)], some.Games)
}
