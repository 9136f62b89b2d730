package tournament_test

import (
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// follow gives the evening one table, and reports its result after the matches.
func follow(t rapid.TB, e *tournament.Evening, matches []scoring.Match) (counts [2]int, done bool) {
	e.Rounds = []tournament.Round{{Stage: tournament.Announced, Tables: []tournament.Table{table(0, 1, 2, 3, 99, 99)}}}
	must(t, e.Follow(0, 0, matches))
	after := e.Rounds[0].Tables[0]
	if len(after.Matches) != len(matches) {
		t.Fatalf("the table follows %q", after.Matches)
	}
	if after.Counts == nil {
		return counts, false
	}
	return *after.Counts, true
}

func TestPossibleCounts(t *testing.T) {
	for _, c := range []struct {
		variant              string
		deals, games         int
		possible, impossible [][2]int
	}{
		// From 13 each: a tie, the best deal there is, and a plain win with and without a penalty.
		{"malmedy", 1, 0, [][2]int{{12, 12}, {8, 14}, {13, 12}, {12, 14}}, [][2]int{{13, 13}, {7, 13}, {11, 12}, {12, 15}, {999, -999}}},
		// Makers alternate, so in two deals no side adds two.
		{"malmedy", 2, 0, [][2]int{{3, 14}, {14, 3}, {13, 13}}, [][2]int{{11, 15}, {2, 13}}},
		{"malmedy", 8, 0, [][2]int{{-27, 17}, {5, 5}}, [][2]int{{-28, 13}, {-27, 18}, {14, 14}, {55, 5}}},
		// From 10 each: all tricks after a thrown-in deal take off 3.
		{"kwajongen", 1, 0, [][2]int{{7, 11}, {11, 10}}, [][2]int{{6, 10}, {9, 9}, {10, 10}}},
		// From 13 each: Re and 20 knocks with all tricks take off 25, and a tie is a lost deal.
		{"stvith", 1, 0, [][2]int{{-12, 14}, {-12, 13}, {7, 13}, {12, 14}}, [][2]int{{-13, 13}, {13, 13}, {12, 12}, {7, 15}}},
		{"stvith", 8, 0, [][2]int{{-187, 17}, {-40, -40}}, [][2]int{{-188, 17}, {5, 18}, {55, 5}}},
		{"konter", 0, 1, [][2]int{{0, 21}}, [][2]int{{0, 0}, {2, 3}}},
		{"couillon", 0, 1, [][2]int{{0, 7}}, [][2]int{{0, 0}, {2, 3}, {-1, 4}}},
		{"couillon", 0, 3, [][2]int{{0, 3}, {1, 2}, {9, 4}}, [][2]int{{0, 2}, {1, 1}, {-1, 9}}},
		{"kujong", 0, 1, [][2]int{{0, 2}, {4, 2}}, [][2]int{{0, 1}}},
	} {
		e := playing(t, c.variant, c.deals, c.games)
		for want, all := range map[bool][][2]int{true: c.possible, false: c.impossible} {
			for _, counts := range all {
				if e.Possible(counts) != want {
					t.Errorf("%s, %d deals, %d games: %v possible is not %v", c.variant, c.deals, c.games, counts, want)
				}
			}
		}
	}
}

func TestWhatIsPlayedOnTheBoardIsPossible(t *testing.T) {
	for _, key := range []string{"malmedy", "kwajongen", "couillon", "kujong", "konter", "stvith"} {
		rapid.Check(t, func(t *rapid.T) {
			e := playing(t, key, 0, rapid.IntRange(1, 3).Draw(t, "games"))
			if e.Variant.FixedDeals {
				e = playing(t, key, rapid.IntRange(1, 12).Draw(t, "deals"), 0)
			}
			e.Rules.Tie = rapid.SampledFrom(e.Variant.TieRules(e.Rules)).Draw(t, "tie")
			e.Rules.Penalty = rapid.SampledFrom(e.Variant.PenaltyRules()).Draw(t, "penalty")
			e.Rules.CarryStacks = rapid.Bool().Draw(t, "stacks")
			var matches []scoring.Match
			for range max(e.Games, 1) {
				m := scoring.Match{Variant: e.Variant, Rules: e.Rules, Seats: 4, Dealer: rapid.IntRange(0, 3).Draw(t, "dealer")}
				for !m.Score().Over() {
					if _, done := follow(t, e, append(matches, m)); done {
						t.Fatal("done before the last deal")
					}
					d := rapid.SampledFrom(m.Outcomes()).Draw(t, "outcome")
					d = d.WithCalls(rapid.SampledFrom(append(e.Variant.CallSets(), scoring.CallSet{})).Draw(t, "calls"))
					d.Dealer = m.Dealer
					for _, answers := m.Open(d); answers != nil; _, answers = m.Open(d) {
						d = rapid.SampledFrom(answers).Draw(t, "answer")
					}
					if m.CheckDeal(d) == nil && m.With(d).Score().Now.Carry <= 4 {
						m = m.With(d)
					}
				}
				matches = append(matches, m)
			}
			if counts, done := follow(t, e, matches); !done || !e.Possible(counts) {
				t.Fatalf("%v, done %v, is queried", counts, done)
			}
		})
	}
}

func TestAnAdjustmentCountsInATablesResultButNotAmongItsDeals(t *testing.T) {
	e := playing(t, "malmedy", 2, 0)
	m := scoring.Match{Variant: e.Variant, Rules: e.Rules, Seats: 4}
	m = m.With(scoring.Deal{Result: "B"})
	m = m.With(m.Adjustment(scoring.Counts{2, -14}))
	if got, done := follow(t, e, []scoring.Match{m}); done {
		t.Errorf("one deal of two gives the result %v", got)
	}
	m = m.With(scoring.Deal{Result: "A", Dealer: m.Dealer})
	if got, done := follow(t, e, []scoring.Match{m}); !done || got != [2]int{14, -2} {
		t.Errorf("%v, %v", got, done)
	}
}

func BenchmarkPossibleAfterTheLongestRoundOfKnocks(b *testing.B) {
	e := playing(b, "stvith", tournament.MaxDeals, 0)
	for b.Loop() {
		if !e.Possible([2]int{-40, -40}) {
			b.Fatal("a likely result is queried")
		}
	}
}

func TestFollowAddsWhatWasLeftOfEveryGameAndCow(t *testing.T) {
	match := func(key string, winners string) scoring.Match {
		m := scoring.NewMatch(playing(t, key, 0, 1).Variant)
		m.Rules.Lines, m.Rules.Penalty = 2, scoring.PenaltyNone
		for _, side := range winners {
			m = m.With(scoring.Deal{Result: scoring.Result(side), Dealer: m.Dealer})
		}
		return m
	}
	under := func(m scoring.Match, games int) *tournament.Evening {
		e := playing(t, m.Variant.Key, 0, games)
		e.Rules = m.Rules
		return e
	}
	games := []scoring.Match{match("force", "AA"), match("force", "ABB"), match("force", "BAA")}
	if got, done := follow(t, under(games[0], 3), games); !done || got != [2]int{1, 3} {
		t.Errorf("three games: %v, %v", got, done)
	}
	if got, done := follow(t, under(match("kujong", ""), 1), []scoring.Match{match("kujong", "AA"+"BAA")}); !done || got != [2]int{0, 3} {
		t.Errorf("two cows: %v, %v", got, done)
	}
}
