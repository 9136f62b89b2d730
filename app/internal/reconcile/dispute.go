package reconcile

import (
	"slices"

	"couillon/scoring/tournament"
)

// Dispute is a second result for a table, from another device. The table itself holds the one that counts meanwhile.
type Dispute struct {
	Round int `json:"round"`
	Table int `json:"table"`
	Result
}

// maxDisputes bounds the time that an evening from a file takes to check.
const maxDisputes = 1000

func unsoundDisputes() error { return &tournament.Error{Cause: tournament.Unsound, Name: "disputes"} }

func (d Dispute) hasTableIn(e tournament.Evening) bool {
	return d.Round >= 0 && d.Round < e.Announced() && d.Table >= 0 && d.Table < len(e.Rounds[d.Round].Tables)
}

// check refuses a dispute that could not be settled in its favour.
func (d Dispute) check(e tournament.Evening) error {
	if !d.hasTableIn(e) || d.isEmpty() {
		return unsoundDisputes()
	}
	e = e.Clone()
	d.Take(&e)
	return e.Check()
}

// Take makes the dispute's result that of its table, as a correction of the one that it had.
func (d Dispute) Take(e *tournament.Evening) {
	round := &e.Rounds[d.Round]
	t := &round.Tables[d.Table]
	if t.Counts != nil && (d.Counts == nil || *d.Counts != *t.Counts) {
		t.Earlier = append(slices.Clip(t.Earlier), *t.Counts)
	}
	d.putOn(t)
	mendStage(round)
}

// WithoutIdleDisputes ends the disputes that a change has left with nothing to ask: the
// table now says the same, or its own result was taken back, so that the other stands.
func (c Copy) WithoutIdleDisputes() Copy {
	disputes := c.Disputes
	c.Disputes = nil
	for _, d := range disputes {
		if !d.hasTableIn(c.Evening) {
			c.Disputes = append(c.Disputes, d) // for Check to refuse
			continue
		}
		switch own := c.resultAt(place{d.Round, d.Table}); {
		case own.isEmpty():
			c.Evening = c.Clone()
			d.Take(&c.Evening)
		case !own.covers(d.Result) || own.Counts == nil && len(own.Games) < len(d.Games):
			c.Disputes = append(c.Disputes, d)
		}
	}
	return c
}
