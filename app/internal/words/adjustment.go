package words

import (
	"strconv"

	"couillon/scoring"
)

// Amounts tells what an adjustment does, in the board's own words, such as "a boule for us, 2 off for them".
func (w *Words) Amounts(m scoring.Match, add scoring.Counts) string {
	var parts []string
	for i, n := range add {
		switch side := scoring.SideAt(i); {
		case n > 0:
			parts = append(parts, w.About("effect.for", m, side, "What", w.penalty(m, n)))
		case n < 0:
			parts = append(parts, w.AboutN("effect.off-for", -n, m, side))
		}
	}
	return joinWith(", ", parts...)
}

// EntryTitle is "Deal 5" or "Adjustment", for what stands at an index of a match's deals.
func (w *Words) EntryTitle(m scoring.Match, at int) string {
	if m.Deals[at].Result == scoring.Adjust {
		return w.T("adjust.entry")
	}
	return w.DealNumber(scoring.CountDeals(m.Deals[:at]))
}

// Entry is EntryTitle with what happened.
func (w *Words) Entry(m scoring.Match, at int) string {
	if d := m.Deals[at]; d.Result == scoring.Adjust {
		return Join(w.EntryTitle(m, at), w.Amounts(m.SeatedAt(at), d.Add.Counts))
	}
	return Join(w.EntryTitle(m, at), w.DealAt(m, at))
}

// EntryNumber heads a row in a list of deals: the deal's number, or a sign for an adjustment, which has none.
func EntryNumber(m scoring.Match, at int) string {
	if m.Deals[at].Result == scoring.Adjust {
		return "±"
	}
	return strconv.Itoa(scoring.CountDeals(m.Deals[:at+1]))
}

// DealsCounted is a match's length, such as "7 deals".
func (w *Words) DealsCounted(m scoring.Match, s scoring.Score) string {
	return w.N("match.deals", scoring.CountDeals(m.Deals[:len(s.Steps)]))
}
