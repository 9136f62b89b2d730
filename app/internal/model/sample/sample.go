// Package sample makes up matches, for the small boards on the first screen and for tests.
package sample

import (
	"math/rand/v2"
	"slices"

	"couillon/scoring"
)

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// Deal is a random deal that could be the match's next.
func Deal(r *rand.Rand, m scoring.Match) scoring.Deal {
	d := pick(r, m.Outcomes())
	calls := slices.DeleteFunc(m.Variant.CallSets(), func(c scoring.CallSet) bool { return c.Knocks > 2 })
	d = d.WithCalls(pick(r, append(calls, make([]scoring.CallSet, 3)...))) // many deals have no call
	d.Dealer = m.Dealer
	for question, answers := m.Open(d); question != ""; question, answers = m.Open(d) {
		d = pick(r, answers)
	}
	return d
}

// Adjustment is a random adjustment for a match: mostly a small one, and now and then one of any size.
func Adjustment(r *rand.Rand, m scoring.Match) scoring.Deal {
	most := pick(r, []int{1, 2, 3, scoring.MaxAdjustment})
	var add scoring.Counts
	for add == (scoring.Counts{}) {
		for side := range m.Variant.Sides {
			add[side] = r.IntN(2*most+1) - most
		}
	}
	return m.Adjustment(add)
}

// DealOrAdjustment is a random entry that could be the match's next.
func DealOrAdjustment(r *rand.Rand, m scoring.Match) scoring.Deal {
	if r.IntN(6) == 0 {
		return Adjustment(r, m)
	}
	return Deal(r, m)
}

// Rules is a random set of house rules that a variant can use.
func Rules(r *rand.Rand, v scoring.Variant) scoring.Rules {
	rules := v.Rules
	rules.Lines, rules.Sweep, rules.CarryStacks = 1+r.IntN(scoring.MaxLines), r.IntN(2) == 0, r.IntN(2) == 0
	if v.Cows > 0 {
		rules.ShortAfterFirst = r.IntN(2) == 0
	}
	if v.FixedDeals {
		rules.Deals = pick(r, []int{0, 0, 8})
	}
	rules.Raises, rules.Direction = scoring.RaiseRule(v.MayDouble && r.IntN(2) == 0), r.IntN(2) == 0
	rules.Tie, rules.Penalty = pick(r, v.TieRules(rules)), pick(r, v.PenaltyRules())
	return rules
}

// Played is the match after a number of random deals, or fewer if it ends sooner.
func Played(r *rand.Rand, m scoring.Match, deals int) scoring.Match {
	for s := m.Score(); deals > 0 && !s.Over(); deals-- {
		d := Deal(r, m)
		s, m = m.Next(s, d), m.With(d)
	}
	return m
}

// MidwayLike is [Midway] under another match's rules, and on its board.
func MidwayLike(setUp scoring.Match) scoring.Match {
	m := Midway(setUp.Variant, setUp.Rules)
	m.Board = setUp.Board
	return m
}

// Midway is a match a few deals in, whose board shows a win for each side and a penalty.
func Midway(v scoring.Variant, rules scoring.Rules) scoring.Match {
	m := scoring.NewMatch(v)
	m.Rules = rules
	for _, winner := range []scoring.Side{scoring.B, scoring.A, scoring.A} {
		d := scoring.Deal{Result: scoring.Win(winner), Dealer: m.Dealer}
		if v.ChosenMakers {
			d.Maker = v.SideOf(m.After(m.Dealer))
		}
		if next := m.With(d); !next.Score().Over() {
			m = next
		}
	}
	return m
}
