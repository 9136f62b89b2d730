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

// MergeTable is [Merge] for one of their tables: its result, and who played at it if only they have changed that.
// If that brings no news, the lineage stays as it is.
func MergeTable(mine, theirs Copy, round, table int, people map[string]int64) (merged Copy, ok bool) {
	if mine.Holds(theirs) {
		return mine, true
	}
	m := newMerger(mine, theirs)
	m.matchEntrants(people)
	m.merged.Evening = mine.Clone()
	myRound, theirPlace := m.mine.round(round), place{round, table}
	played := withVolunteersRelieved(m.theirs.round(round), myRound).Tables[table]
	at := place{round, findTable(myRound, played)}
	var changed []string // the subjects that this merge changes
	if at.table < 0 || mine.Pairs != theirs.Pairs {
		if !m.losesResult(round, m.theirs, m.mine, tournament.Round{}) {
			return mine, true
		}
		if mine.Pairs != theirs.Pairs || !m.takeSeating(round) {
			return mine, false
		}
		at, changed = theirPlace, append(changed, fmt.Sprint(seatingSubject, round))
	}
	r := &m.merged.Rounds[round]
	if here := &r.Tables[at.table]; slices.Equal(here.Seated(), played.Seated()) && m.onlyTheyChanged(guestsSubject+theirPlace.String()) {
		here.Guests, here.MoreGuests = played.Guests, played.MoreGuests
	}
	if guestsOf(r.Tables[at.table]) != guestsOf(mine.tableAt(at)) {
		changed = append(changed, guestsSubject+at.String())
	}
	m.merged.Disputes = slices.DeleteFunc(slices.Clone(mine.Disputes), func(d Dispute) bool { return place{d.Round, d.Table} == at })
	m.enter(at, m.mergeClaims(at, theirPlace), mine.tableAt(at), theirs.tableAt(theirPlace))
	slices.SortStableFunc(m.merged.Disputes, func(a, b Dispute) int { return cmp.Or(a.Round-b.Round, a.Table-b.Table) })
	if r.Begun() || r.Stage != tournament.Draft {
		mendStage(r)
	}
	if r.Stage != myRound.Stage {
		changed = append(changed, fmt.Sprint(stageSubject, round))
	}
	if text(m.merged) == text(mine) {
		return mine, true
	}
	return m.finishAsOwn(changed)
}

// finishAsOwn notes some subjects as changed by the merge itself, since the lineage takes in none of their marks.
func (m *merger) finishAsOwn(changed []string) (merged Copy, ok bool) {
	if merged, ok = m.finish(); ok {
		merged.Ledger = merged.continuedLedger()
		for _, subject := range changed {
			merged.Ledger.Changed[subject] = merged.lastMark()
		}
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
