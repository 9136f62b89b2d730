package tournament_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring/tournament"
)

func table(a1, b1, a2, b2, countA, countB int) tournament.Table {
	return tournament.Table{Seats: []int{a1, b1, a2, b2}, Counts: &[2]int{countA, countB}}
}

func TestStandingsOfAnEveningWorkedOutOnPaper(t *testing.T) {
	e := evening(t, 11, 1, false)
	e.Rounds = []tournament.Round{
		// Mean 5.25, worst 10.
		{Stage: tournament.Closed, Tables: []tournament.Table{table(0, 1, 2, 3, -2, 10), table(4, 5, 6, 7, 6, 7)}, Out: []int{8}},
		// Mean 4.5, worst 9.
		{Stage: tournament.Announced, Tables: []tournament.Table{table(0, 4, 5, 8, 9, 1), table(1, 2, 3, 6, 4, 4)}, Out: []int{9}},
		// One slip is missing, so this round counts for nobody.
		{Stage: tournament.Announced, Tables: []tournament.Table{table(0, 1, 2, 3, -20, 15), {Seats: []int{4, 5, 6, 7}}}},
	}
	must(t, e.Check())
	var got strings.Builder
	for _, s := range e.Standings() {
		fmt.Fprintln(&got, s.Place, s.Entrant, s.Total, s.Results, s.Won, s.Best, "("+s.TieBreak+")")
	}
	want := `1 2 2 [{played -2} {played 4} { 0}] 1 -2 ()
2 8 6.25 [{sat-out 5.25} {played 1} { 0}] 1 1 ()
3 4 7 [{played 6} {played 1} { 0}] 2 1 (tables-won)
4 0 7 [{played -2} {played 9} { 0}] 1 -2 (tables-won)
5 6 10 [{played 6} {played 4} { 0}] 1 4 ()
6 1 14 [{played 10} {played 4} { 0}] 0 4 (shared)
6 3 14 [{played 10} {played 4} { 0}] 0 4 (shared)
8 9 14.5 [{missed 10} {sat-out 4.5} { 0}] 0 0 ()
9 5 16 [{played 7} {played 9} { 0}] 0 7 (shared)
9 7 16 [{played 7} {missed 9} { 0}] 0 7 (shared)
11 10 19 [{missed 10} {missed 9} { 0}] 0 0 ()
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", got.String(), want)
	}
}

func TestTheBestRoundBreaksATieAndMustHaveBeenPlayed(t *testing.T) {
	e := evening(t, 5, 1, false)
	e.Rounds = []tournament.Round{
		{Stage: tournament.Closed, Tables: []tournament.Table{table(0, 1, 2, 3, 2, 5)}},
		{Stage: tournament.Closed, Tables: []tournament.Table{table(0, 1, 3, 2, 6, 3)}},
	}
	var got []string
	for _, s := range e.Standings() {
		got = append(got, fmt.Sprint(s.Entrant, ":", s.Total, ":", s.TieBreak))
	}
	if want := "2:5: 0:8:best-round 1:8:best-round 3:11:best-round 4:11:best-round"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestStandingsAddUpAndAreInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entrants := rapid.IntRange(24, 47).Draw(t, "entrants")
		e := evening(t, entrants, 3, rapid.Bool().Draw(t, "pairs"))
		means := 0.0
		for r := range e.Rounds {
			must(t, e.Announce(r))
			for i := range e.Rounds[r].Tables {
				counts := [2]int{rapid.IntRange(-2, 3).Draw(t, "a"), rapid.IntRange(-2, 3).Draw(t, "b")}
				must(t, e.Record(r, i, counts))
				means += float64(counts[0]+counts[1]) / float64(2*len(e.Rounds[r].Tables))
			}
		}
		// Crediting the mean leaves the mean of all the totals as it was.
		standings, sum := e.Standings(), 0.0
		for _, s := range standings {
			sum += s.Total
			ahead := 0
			for _, o := range standings {
				if o.Total < s.Total || o.Total == s.Total && (o.Won > s.Won || o.Won == s.Won && o.Best < s.Best) {
					ahead++
				}
			}
			if s.Place != ahead+1 {
				t.Fatalf("%+v has %d ahead", s, ahead)
			}
		}
		if len(standings) != entrants || math.Abs(sum/float64(entrants)-means) > 1e-9 {
			t.Fatalf("%d totals come to %v, but the means to %v", len(standings), sum, means)
		}
	})
}
