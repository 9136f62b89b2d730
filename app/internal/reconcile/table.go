package reconcile

import (
	"cmp"
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// OnlyTable is a copy without the results of any table but one.
func (c Copy) OnlyTable(round, table int) Copy {
	only := place{round, table}
	c.Evening = c.Clone()
	for r := range c.Announced() {
		for t := range c.Rounds[r].Tables {
			if other := &c.Rounds[r].Tables[t]; (place{r, t}) != only {
				Result{}.putOn(other)
				other.Earlier = nil
			}
		}
		mendStage(&c.Rounds[r])
	}
	c.Disputes = slices.DeleteFunc(slices.Clone(c.Disputes), func(d Dispute) bool { return place{d.Round, d.Table} != only })
	c.Ledger.Tables = map[string]tableLedger{only.String(): c.Ledger.Tables[only.String()]}
	return c
}

// MergeTable is [Merge] for the result of one of their tables, and nothing else. If that brings no news, the lineage stays as it is.
func MergeTable(mine, theirs Copy, round, table int, people map[string]int64) (merged Copy, ok bool) {
	if mine.Holds(theirs) {
		return mine, true
	}
	m := newMerger(mine, theirs)
	m.matchEntrants(people)
	theirPlace, myRound := place{round, table}, m.mine.round(round)
	at := place{round, findTable(myRound, m.theirs.round(round).Tables[table])}
	if at.table < 0 || mine.Pairs != theirs.Pairs {
		return mine, !m.losesResult(round, m.theirs, m.mine, tournament.Round{})
	}
	m.merged.Evening = mine.Clone()
	m.merged.Disputes = slices.DeleteFunc(slices.Clone(mine.Disputes), func(d Dispute) bool { return place{d.Round, d.Table} == at })
	m.enter(at, m.mergeClaims(at, theirPlace), mine.tableAt(at), theirs.tableAt(theirPlace))
	slices.SortStableFunc(m.merged.Disputes, func(a, b Dispute) int { return cmp.Or(a.Round-b.Round, a.Table-b.Table) })
	if r := &m.merged.Rounds[round]; r.Begun() || r.Stage != tournament.Draft {
		mendStage(r)
	}
	if text(m.merged) == text(mine) {
		return mine, true
	}
	merged, ok = m.finish()
	if ok && merged.Rounds[round].Stage != myRound.Stage {
		merged.Ledger = merged.continuedLedger()
		merged.Ledger.Changed[fmt.Sprint(stageSubject, round)] = merged.lastMark()
		merged.Ledger.trim()
	}
	return merged, ok
}

// News counts the results that a merge has brought into an evening, and the disputes that it has opened.
func News(before, after Copy) (results, disputes int) {
	for r, round := range after.Rounds {
		for t := range round.Tables {
			if result := after.resultAt(place{r, t}); result.isScored() && !result.same(before.resultAt(place{r, t})) {
				results++
			}
		}
	}
	for _, d := range after.Disputes {
		if !slices.ContainsFunc(before.disputedAt(place{d.Round, d.Table}), d.same) {
			disputes++
		}
	}
	return results, disputes
}
