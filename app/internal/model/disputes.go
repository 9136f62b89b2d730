package model

import (
	"slices"

	"couillon/scoring/tournament"
)

// Result is what was entered for a table, as [tournament.Table] holds it. It lacks Counts while games are still to come.
type Result struct {
	Counts  *[2]int           `json:"counts,omitempty"`
	Games   []tournament.Game `json:"games,omitempty"`
	Matches []string          `json:"matches,omitempty"`
}

// ResultOf is what has been entered for a table.
func ResultOf(t tournament.Table) Result { return Result{t.Counts, t.Games, t.Matches} }

// IsScored reports whether at least one game is over.
func (r Result) IsScored() bool { return r.Counts != nil || len(r.Games) > 0 }

func (r Result) isEmpty() bool { return !r.IsScored() && len(r.Matches) == 0 }

// covers reports whether one result says all that another does. A board that has only been opened says little.
func (r Result) covers(other Result) bool {
	switch {
	case !other.IsScored():
		return !r.isEmpty() || other.isEmpty()
	case other.Counts != nil && (r.Counts == nil || *r.Counts != *other.Counts):
		return false
	}
	return len(r.Games) == 0 && other.Counts != nil || len(r.Games) >= len(other.Games) && slices.Equal(r.Games[:len(other.Games)], other.Games)
}

// Dispute is a second result for a table. The table itself holds the one that counts meanwhile.
type Dispute struct {
	Round int `json:"round"`
	Table int `json:"table"`
	Result
}

// HasTable reports whether a table is one of an announced round.
func (t *Tournament) HasTable(round, table int) bool {
	return round >= 0 && round < t.Announced() && table >= 0 && table < len(t.Rounds[round].Tables)
}

// take makes a dispute's result that of its table, as a correction of the one that it had.
func (t *Tournament) take(d Dispute) {
	t.Evening = t.Clone()
	round := &t.Rounds[d.Round]
	table := &round.Tables[d.Table]
	if table.Counts != nil && (d.Counts == nil || *d.Counts != *table.Counts) {
		table.Earlier = append(table.Earlier, *table.Counts)
	}
	table.Counts, table.Games, table.Matches = d.Counts, d.Games, d.Matches
	if d.Counts == nil {
		round.Stage = tournament.Announced
	}
}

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
	own := ResultOf(here)
	asked := slices.ContainsFunc(t.Disputes, func(d Dispute) bool { return d.Round == round && d.Table == table && d.covers(offered) })
	corrected := offered.Counts != nil && own.Counts != nil && slices.Contains(here.Earlier, *offered.Counts)
	switch dispute := (Dispute{round, table, offered}); {
	case own.covers(offered) || asked || corrected:
		return AlreadyHad
	case offered.covers(own):
		t.take(dispute)
		return Taken
	default:
		t.Disputes = append(slices.Clip(t.Disputes), dispute)
		return Queried
	}
}

// Settle ends one of the Disputes, in favour of the other result or of
// the table's own. It changes nothing that this copy shares with another.
func (t *Tournament) Settle(dispute int, takeOther bool) {
	if dispute < 0 || dispute >= len(t.Disputes) {
		return
	}
	if takeOther {
		t.take(t.Disputes[dispute])
	}
	t.Disputes = slices.Concat(t.Disputes[:dispute], t.Disputes[dispute+1:])
}

// EndIdleDisputes ends those that a change has left with nothing to ask: the
// table now says the same, or its own result was taken back, so that the other stands.
func (t *Tournament) EndIdleDisputes() {
	t.Disputes = slices.DeleteFunc(slices.Clone(t.Disputes), func(d Dispute) bool {
		if !t.HasTable(d.Round, d.Table) {
			return false // it is refused
		}
		if ResultOf(t.Rounds[d.Round].Tables[d.Table]).isEmpty() {
			t.take(d)
		}
		return ResultOf(t.Rounds[d.Round].Tables[d.Table]).covers(d.Result)
	})
	if len(t.Disputes) == 0 {
		t.Disputes = nil
	}
}

// checkDisputes refuses one that could not be settled in its favour.
func (t *Tournament) checkDisputes() error {
	const most = 1000 // each is a check of the whole evening
	for _, d := range t.Disputes {
		if len(t.Disputes) > most || !t.HasTable(d.Round, d.Table) || d.isEmpty() {
			return &tournament.Error{Cause: tournament.Unsound, Name: "disputes"}
		}
		settled := *t
		settled.take(d)
		if err := settled.Check(); err != nil {
			return err
		}
	}
	return nil
}
