package club_test

import (
	"slices"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// threeGames is a tournament of one round, of three games of five lines.
func threeGames(players int) tournament.Evening {
	e := sample.Tournament(players, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, 3
	e.Rules.Lines = 5
	return e
}

func TestGamesWonAndAFigureTypedTwiceAreQueried(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(threeGames(4))
	r.Tap("next", "announce", "enter")
	r.Sees("Type what each side had left, added up over the 3 matches")
	r.Audit("result of games")
	keyIn(r, 2, 1)
	r.Sees("Are 2 and 1 the matches won?")
	r.Audit("games won queried")
	r.Tap("mend")
	keyIn(r, 55, 4)
	r.Sees("55 is a lot to have left after 3 matches from 5")
	if got := stored(r).Rounds[0].Tables[0].Counts; got != nil {
		t.Errorf("%v was saved", got)
	}
}

func TestEachGameIsEnteredAndCorrectedByItself(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(threeGames(8))
	r.Tap("next", "announce", "enter", "games")
	r.Sees("Match 1 of 3", "0 for the winners")
	r.Audit("first game")
	keyIn(r, 0, 3)
	r.Sees("Match 2 of 3")
	r.Restart()
	r.Tap("next")
	r.Sees("Match 2 of 3", "2 results missing")
	r.Tap("table 0")
	keyIn(r, 6, 0)
	keyIn(r, 0, 1)
	r.Sees("Still missing: table 2")
	r.Tap("table 0")
	r.Audit("games")
	r.Tap("game 1")
	keyIn(r, 5, 0)
	r.Sees("Table 1 was corrected. It had 6 and 4.", "5°")

	r.Tap("enter")
	r.Sees("Match 1 of 3")
	r.Tap("sum")
	keyIn(r, 7, 2)
	tables := stored(r).Rounds[0].Tables
	want := []tournament.Game{{Left: [2]int{0, 3}, Winner: scoring.A}, {Left: [2]int{5, 0}, Winner: scoring.B}, {Left: [2]int{0, 1}, Winner: scoring.A}}
	if !slices.Equal(tables[0].Games, want) || *tables[0].Counts != [2]int{5, 4} || *tables[1].Counts != [2]int{7, 2} {
		t.Errorf("%+v", tables)
	}
	r.Tap("back", "set-up", "rank by 1", "done")
	r.Sees("each match of round 1 must be entered by itself")
	r.Tap("ok", "rank by 0", "done", "next", "table 0", "erase")
	r.Audit("erase games")
	r.Tap("confirm")
	r.Sees("Still missing: table 1")
}

func TestRankedByGamesWonTheWinnersOfTwoComeFirst(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(threeGames(4))
	r.Tap("set-up", "rank by 1", "done", "next", "announce", "enter")
	if r.Has("sum") {
		t.Error("a sum is offered, which tells no games")
	}
	keyIn(r, 0, 1)
	keyIn(r, 7, 0)
	keyIn(r, 0, 1)
	e := stored(r)
	if first := e.Standings()[0]; first.Games != 2 || first.Total != 7 {
		t.Errorf("first is %+v", first)
	}
	r.Sees("won: 2", "won: 1")
	r.Audit("round ranked by games")
	r.Tap("more")
	if r.Has("swap") || r.Has("stand in") {
		t.Error("seats can be changed though every table has played")
	}
	r.Tap("back", "close")
	r.Sees("won: 2")
	r.Audit("evening ranked by games")
	r.Tap("standings")
	r.Sees("Matches", "Tables")
}

func TestAMatchOfCowsAsksWhoWon(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(4, 1, 0)
	kujong, err := scoring.Lookup("kujong")
	r.Must(err)
	e.Variant, e.Rules, e.Games, e.RankBy = kujong, kujong.Rules, 1, tournament.GamesWon
	r.OpenTournament(e)
	r.Tap("next", "announce", "enter")
	keyIn(r, 6, 2)
	r.Audit("who won")
	r.Tap("won A")
	if got := stored(r).Rounds[0].Tables[0].Games; !slices.Equal(got, []tournament.Game{{Left: [2]int{6, 2}, Winner: scoring.A}}) || !r.Has("close") {
		t.Errorf("%+v; the screen says:\n%s", got, r.Text())
	}
}

func TestTheBoardShowsItsTableAndGameAtEverySize(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), threeGames(8)
	e.Rules.Lines = 1
	r.OpenTournament(e)
	r.Tap("next", "announce", "table 1", "board", "seat 1")
	r.Deal("A")
	r.Tap("onward")
	for _, size := range []uitest.Size{uitest.Phone, uitest.PhoneOnSide, uitest.TabletUpright, uitest.Tablet} {
		r.Resize(size)
		r.Sees("Table 2", "Match 2 of 3")
	}
	r.Audit("board of a tournament")
}

func TestTabGoesToTheOtherCount(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(threeGames(4))
	r.Tap("next", "announce", "enter", "key 7")
	r.Key(host.KeyTab)
	r.Tap("key 3", "save")
	if counts := *stored(r).Rounds[0].Tables[0].Counts; counts != [2]int{7, 3} {
		t.Errorf("the result is %v", counts)
	}
}
