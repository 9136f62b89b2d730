package reconcile

import (
	"cmp"
	"maps"
	"slices"

	"couillon/scoring/tournament"
)

// Merging only ever adds claims to a table, and the knowledge that some were overruled.
// The table's result and its disputes are worked out from those that stand, which is
// why the order of merging makes no difference to them.

// claim is one time that a result was entered.
type claim struct {
	Mark string `json:"mark"`
	// Assumed means that no ledger told of it, so that its mark is only the last of the copy that brought it.
	Assumed bool   `json:"assumed,omitempty"`
	Result  Result `json:"result,omitzero"` // left out in a ledger if it is the table's own
}

type tableLedger struct {
	Claims []claim `json:"claims,omitempty"` // those that stand
	// Overruled holds the marks and the [Result.print] of those that do not, each with the mark of the change that overruled it.
	Overruled map[string]string `json:"overruled,omitempty"`
}

func (l *tableLedger) overrule(c claim, by string) {
	if l.Overruled == nil {
		l.Overruled = map[string]string{}
	}
	l.Overruled[c.Result.print()] = by
	if c.Mark != "" && !c.Assumed {
		l.Overruled[c.Mark] = by
	}
}

func (c Copy) tablesOf(round int) []tournament.Table {
	if round >= len(c.Rounds) {
		return nil
	}
	return c.Rounds[round].Tables
}

// tableAt is an empty table if there is none.
func (c Copy) tableAt(at place) tournament.Table {
	if tables := c.tablesOf(at.round); at.table < len(tables) {
		return tables[at.table]
	}
	return tournament.Table{}
}

func (c Copy) resultAt(at place) Result { return resultOf(c.tableAt(at)) }

func (c Copy) disputedAt(at place) (results []Result) {
	for _, d := range c.Disputes {
		if d.Round == at.round && d.Table == at.table {
			results = append(results, d.Result)
		}
	}
	return results
}

// claimsAt lists the claims that stand. A result of which the ledger does not tell has one without a mark.
func (c Copy) claimsAt(at place) (claims []claim) {
	own := c.resultAt(at)
	for _, listed := range c.Ledger.Tables[at.String()].Claims {
		if listed.Result.isEmpty() {
			listed.Result = own
		}
		claims = append(claims, listed)
	}
	for _, shown := range append(c.disputedAt(at), own) {
		if !claimed(claims, shown) {
			claims = append(claims, claim{Assumed: true, Result: shown})
		}
	}
	return slices.DeleteFunc(claims, func(c claim) bool { return c.Result.isEmpty() })
}

func claimed(claims []claim, result Result) bool {
	return slices.ContainsFunc(claims, func(c claim) bool { return c.Result.same(result) })
}

// weighClaims finds those of a side's claims that stand once the other side is heard, and notes the rest as overruled.
func (m *merger) weighClaims(s side, at place, other side, otherAt place, into *tableLedger) {
	theirs, overruled := other.claimsAt(otherAt), other.Ledger.Tables[otherAt.String()].Overruled
	for _, c := range s.claimsAt(at) {
		held := claimed(theirs, c.Result) || slices.ContainsFunc(theirs, func(o claim) bool { return o.Mark == c.Mark && !o.Assumed })
		switch {
		case c.Assumed && s.lacks(overruled[c.Result.print()]), !c.Assumed && overruled[c.Mark] != "":
			continue
		case other.seen[c.Mark] && !held:
			into.overrule(c, other.lastMark())
			continue
		case c.Mark == "" && slices.ContainsFunc(theirs, func(o claim) bool { return o.Mark != "" && o.Result.same(c.Result) }):
			continue // the other's ledger tells where it came from
		case c.Mark == "":
			c.Mark = s.lastMark()
		}
		if playOf(s.Evening) != playOf(m.merged.Evening) {
			c.Result.Matches = nil // a board under other rules would take the result away again
		}
		known := slices.ContainsFunc(into.Claims, func(o claim) bool { return o.Result.same(c.Result) && (o.Mark == c.Mark || o.Assumed && c.Assumed) })
		if !known && !c.Result.isEmpty() {
			into.Claims = append(into.Claims, c)
		}
	}
}

// mergeClaims merges what the two sides hold for one table, which they may number differently.
func (m *merger) mergeClaims(mine, theirs place) tableLedger {
	ledger := tableLedger{Overruled: map[string]string{}}
	maps.Copy(ledger.Overruled, m.mine.Ledger.Tables[mine.String()].Overruled)
	for what, by := range m.theirs.Ledger.Tables[theirs.String()].Overruled {
		if ledger.Overruled[what] == "" || m.mine.lacks(by) {
			ledger.Overruled[what] = by
		}
	}
	m.weighClaims(m.mine, mine, m.theirs, theirs, &ledger)
	m.weighClaims(m.theirs, theirs, m.mine, mine, &ledger)
	return ledger
}

// differentResults is the results of some claims, without those that a fuller one covers.
// The first is the one that counts: what was here, or what has grown from it.
func differentResults(claims []claim, here Result) (results []Result) {
	claims = slices.Clone(claims)
	slices.SortStableFunc(claims, func(a, b claim) int {
		return cmp.Or(b.Result.compareFullness(a.Result), trueFirst(a.Result.same(here), b.Result.same(here)), cmp.Compare(a.Result.print(), b.Result.print()))
	})
	for _, c := range claims {
		if !slices.ContainsFunc(results, func(r Result) bool { return r.covers(c.Result) }) {
			results = append(results, c.Result)
		}
	}
	if i := slices.IndexFunc(results, func(r Result) bool { return r.covers(here) }); i > 0 {
		results[0], results[i] = results[i], results[0]
	}
	return results
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// enter gives a table of the merged evening the result and the disputes that follow from its claims.
func (m *merger) enter(at place, ledger tableLedger, mine, theirs tournament.Table) {
	var own Result
	for i, result := range differentResults(ledger.Claims, resultOf(mine)) {
		if i == 0 {
			own = result
		} else {
			m.merged.Disputes = append(m.merged.Disputes, Dispute{at.round, at.table, result})
		}
	}
	table := &m.merged.Rounds[at.round].Tables[at.table]
	own.putOn(table)
	table.Earlier = mine.Earlier
	if order := trueFirst(own.same(resultOf(theirs)), own.same(resultOf(mine))); cmp.Or(order, len(mine.Earlier)-len(theirs.Earlier)) < 0 {
		table.Earlier = theirs.Earlier
	}
	for i, c := range ledger.Claims {
		if c.Result.same(own) {
			ledger.Claims[i].Result = Result{}
		}
	}
	if len(ledger.Overruled) == 0 {
		ledger.Overruled = nil
	}
	delete(m.merged.Ledger.Tables, at.String())
	if ledger.Claims != nil || ledger.Overruled != nil {
		m.merged.Ledger.Tables[at.String()] = ledger
	}
}
