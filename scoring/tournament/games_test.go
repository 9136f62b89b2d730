package tournament_test

import (
	"fmt"
	"slices"
	"testing"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// oneTableOfGames has entrants 0 and 2 against 1 and 3, with 4 sitting out and 5 not there.
func oneTableOfGames(t *testing.T) *tournament.Evening {
	e := playing(t, "couillon", 0, 3)
	for i := range 6 {
		must(t, e.Join(entrant(i, false)))
	}
	e.Rounds = []tournament.Round{{Stage: tournament.Announced, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}}}, Out: []int{4}}}
	return e
}

// closeWins is two narrow wins for side A and a heavy loss.
var closeWins = []tournament.Game{{Left: [2]int{0, 1}, Winner: scoring.A}, {Left: [2]int{7, 0}, Winner: scoring.B}, {Left: [2]int{0, 2}, Winner: scoring.A}}

func TestGamesAddUpToAResultOnceAllAreIn(t *testing.T) {
	e := oneTableOfGames(t)
	if err := e.RecordGame(0, 0, 1, closeWins[1]); err == nil {
		t.Error("the second game was taken before the first")
	}
	for i, game := range closeWins {
		if r := e.Rounds[0]; r.Tables[0].Counts != nil || r.Begun() != (i > 0) {
			t.Fatalf("after %d games: %+v", i, r)
		}
		must(t, e.RecordGame(0, 0, i, game))
		must(t, e.Check())
	}
	must(t, e.Close(0))
	must(t, e.RecordGame(0, 0, 1, tournament.Game{Left: [2]int{6, 0}, Winner: scoring.B}))
	if got := e.Rounds[0].Tables[0]; *got.Counts != [2]int{6, 3} || !slices.Equal(got.Earlier, [][2]int{{7, 3}}) || !e.Over() {
		t.Errorf("%+v", got)
	}
}

func TestRankingByGamesWonIsAChoice(t *testing.T) {
	e := oneTableOfGames(t)
	for i, game := range closeWins {
		must(t, e.RecordGame(0, 0, i, game))
	}
	for choice, want := range map[tournament.RankBy]string{
		tournament.LowestTotal: "[1:1(0) 1:3(0) 3:4(0) 4:0(0) 4:2(0) 6:5(0)]",
		tournament.GamesWon:    "[1:0(2) 1:2(2) 3:4(1.5) 4:1(1) 4:3(1) 6:5(0)]",
	} {
		must(t, e.SetRankBy(choice))
		var got []string
		for _, s := range e.Standings() {
			got = append(got, fmt.Sprintf("%d:%d(%v)", s.Place, s.Entrant, s.Games))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("by %q: %v, want %s", choice, got, want)
		}
		if first := e.Standings()[0]; first.Won != 1 || e.Standings()[3].Won != 0 {
			t.Errorf("by %q, the table was not won by those who come first: %+v", choice, first)
		}
		if err := e.Record(0, 0, [2]int{7, 3}); (cause(err) == tournament.GamesUnknown) != (choice == tournament.GamesWon) {
			t.Errorf("by %q, a bare sum gives %v", choice, err)
		}
	}
}

func TestACorrectedResultIsRemembered(t *testing.T) {
	e := oneTableOfGames(t)
	earlier := func(want ...[2]int) {
		t.Helper()
		if got := e.Rounds[0].Tables[0].Earlier; !slices.Equal(got, want) {
			t.Errorf("the earlier results are %v, want %v", got, want)
		}
	}
	must(t, e.Record(0, 0, [2]int{4, 3}))
	must(t, e.Record(0, 0, [2]int{4, 3}))
	e.Erase(0, 0)
	must(t, e.Record(0, 0, [2]int{4, 3}))
	earlier()
	must(t, e.Record(0, 0, [2]int{3, 4}))
	e.Erase(0, 0)
	must(t, e.Record(0, 0, [2]int{5, 4}))
	earlier([2]int{4, 3}, [2]int{3, 4})
}

func TestWithAsManyGamesWonTheLowerCountWinsTheTable(t *testing.T) {
	e := oneTableOfGames(t)
	e.Games = 2
	must(t, e.SetRankBy(tournament.GamesWon))
	for i, game := range closeWins[:2] {
		must(t, e.RecordGame(0, 0, i, game))
	}
	for _, s := range e.Standings() {
		if onSideB := s.Entrant == 1 || s.Entrant == 3; (s.Won == 1) != onSideB {
			t.Errorf("%+v", s)
		}
	}
}
