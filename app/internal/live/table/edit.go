package table

import (
	"reflect"
	"slices"

	"couillon/scoring"
	"couillon/scoring/stats"
)

// These work out a corrected match, to be shown first and then given to [LiveMatch.Correct].

// NextDealer is the seat that deals after the last deal that counts.
func NextDealer(m scoring.Match) int {
	if counted := len(m.Score().Steps); counted < len(m.Deals) {
		return m.Deals[counted].Dealer
	}
	return m.Dealer
}

// Rematch is a new match between the same people, with the deal moving on.
func Rematch(m scoring.Match) scoring.Match {
	m.Dealer = NextDealer(m)
	m.ID, m.Deals, m.Note, m.Abandoned = "", nil, "", false
	m.Substitutions, m.Bench.Leaving = nil, nil
	return m
}

// Replaced is the match with another deal at an index.
func Replaced(m scoring.Match, at int, d scoring.Deal) scoring.Match {
	if d != m.Deals[at] {
		d.Corrected = true
	}
	m.Deals = slices.Clone(m.Deals)
	m.Deals[at] = d
	return m
}

// Inserted is the match with a deal that was forgotten. No other deal's dealer or
// players change, and it has the players of the deal that it comes before.
func Inserted(m scoring.Match, at int, d scoring.Deal) scoring.Match {
	d.Corrected = true
	m.Deals = slices.Insert(slices.Clone(m.Deals), at, d)
	return withSubstitutionsMoved(m, at, 1)
}

// Deleted is the match without a deal. No other deal's dealer or players change.
func Deleted(m scoring.Match, at int) scoring.Match {
	m.Deals = slices.Delete(slices.Clone(m.Deals), at, at+1)
	return withSubstitutionsMoved(m, at, -1)
}

// DealersShifted is the match with the dealer of each deal from an index on, and of
// the deal in hand, moved some seats clockwise.
func DealersShifted(m scoring.Match, from, seats int) scoring.Match {
	move := func(seat int) int { return ((seat+seats)%m.Seats + m.Seats) % m.Seats }
	m.Deals = slices.Clone(m.Deals)
	for i := from; i < len(m.Deals); i++ {
		m.Deals[i].Dealer = move(m.Deals[i].Dealer)
	}
	m.Dealer = move(m.Dealer)
	return m
}

// WithRules is the match under other rules. If they go the other way round, so has the deal from the first dealer on.
func WithRules(m scoring.Match, rules scoring.Rules) scoring.Match {
	if rules.Direction != m.Rules.Direction && len(m.Deals) > 0 {
		first := m.Deals[0].Dealer
		mirrored := func(seat int) int { return (2*first - seat + m.Seats) % m.Seats }
		m.Deals, m.Dealer = slices.Clone(m.Deals), mirrored(m.Dealer)
		for i := range m.Deals {
			m.Deals[i].Dealer = mirrored(m.Deals[i].Dealer)
		}
	}
	m.Rules = rules
	return m
}

// Equivalent reports whether two corrections give the same counts after
// every deal, the same statistics, and, while the match goes on, the same next dealer.
func Equivalent(a, b scoring.Match) bool {
	score := a.Score()
	return reflect.DeepEqual(score, b.Score()) && reflect.DeepEqual(stats.Summarise(a), stats.Summarise(b)) &&
		(score.Over() || NextDealer(a) == NextDealer(b))
}

// FirstIncompleteDeal is the index of the first deal that lacks a fact which the match's rules need, or -1.
func FirstIncompleteDeal(m scoring.Match) int {
	return slices.IndexFunc(m.Deals, func(d scoring.Deal) bool {
		question, _ := m.Open(d)
		return question != ""
	})
}
