package company_test

import (
	"fmt"
	"testing"

	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/uitest"
)

func mark(r *uitest.Rig, times int, outcome string) {
	r.T.Helper()
	for range times {
		r.Deal(outcome)
	}
}

// The tally at the end was worked out from this sheet, and not by the program.
//
//	Match  Winners          Losers           The losers' boules
//	1      Odile, Marcel    Jeanne, Léon     1
//	2      Lucien, Léon     Odile, Marcel    2, and one for a revoke
//	3      Marcel, Odile    Jeanne, Lucien   3; Odile played three deals of five, and Léon two
//	4      Jeanne, Léon     Marcel, Odile    0
//	5      Marcel, Odile    Lucien, Léon     1
//	6      Marcel, Odile    Lucien, Léon     0
func TestAnEveningOfSixMatchesForFivePeople(t *testing.T) {
	r := uitest.New(t)
	r.Tap("couillon", "names")
	for seat, name := range []string{"Odile", "Jeanne", "Marcel", "Léon"} {
		r.Write(fmt.Sprint("player ", seat), name)
	}
	r.Write("newcomer", "Lucien")
	r.Tap("add", "turn losers", "done", "seat 0")
	sits(r, "Odile Jeanne Marcel Léon | Lucien")
	mark(r, 4, "A by A")
	mark(r, 1, "A by B")

	r.Deal("next match")
	sits(r, "Odile Lucien Marcel Léon | Jeanne")
	r.Tap("count A", "more A", "save")
	r.HasCounts(6, 5)
	mark(r, 3, "B by B")
	mark(r, 2, "B by A")
	r.HasCounts(8, 0)

	r.Deal("change partners", "pairing 0")
	sits(r, "Jeanne Marcel Lucien Léon | Odile")
	mark(r, 2, "B by B")
	r.Tap("name B", "player 3", "regular Odile", "done", "substitute")
	sits(r, "Jeanne Marcel Lucien Odile | Léon")
	mark(r, 3, "B by A")

	r.Deal("next match")
	sits(r, "Jeanne Marcel Léon Odile | Lucien")
	mark(r, 2, "A by A")
	r.Tap("more", "names", "goes home", "here Jeanne", "done")
	r.Restart()
	r.HasCounts(3, 5)
	r.SeesNo("Lucien") // the table is for the match
	hearsTonight(r, "Odile · 2 wins · 3 boules", "Jeanne · 0 wins · 4 boules", "Lucien · 1 win · 3 boules")
	r.Audit("the fourth match of an evening")
	mark(r, 3, "A by A")

	r.Deal("next match")
	sits(r, "Lucien Marcel Léon Odile")
	mark(r, 4, "B by B")
	mark(r, 1, "B by A")

	r.Deal("rematch")
	mark(r, 5, "B by B")
	r.SeesNo("the round")
	r.Sees("Wins: Marcel 4 · Odile 4 · Léon 2 · Lucien 1")

	r.Tap("more", "tonight")
	r.SeesNo("the round")
	r.Tap("back", "back", "end evening")
	r.Sees("6 matches", "Léon and Lucien buy the round")
	r.Audit("the score of a whole evening")
	tonight, err := r.Store.EveningOf(r.PastMatches()[0].Match, r.Device.Now())
	r.Must(err)
	score := tonight.Score()
	for _, want := range []evening.Person{
		{Name: "Odile", Played: 6, Won: 4, Lost: 2, Boules: 3},
		{Name: "Marcel", Played: 6, Won: 4, Lost: 2, Boules: 3},
		{Name: "Léon", Played: 5, Won: 2, Lost: 3, Boules: 2, BuysRound: true},
		{Name: "Jeanne", Played: 3, Won: 1, Lost: 2, Boules: 4},
		{Name: "Lucien", Played: 4, Won: 1, Lost: 3, Boules: 4, BuysRound: true},
	} {
		if got := score.Of(want.Name); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	r.Hears("Odile · 4 wins · 3 boules", "Marcel · 4 wins · 3 boules", "Léon · 2 wins · 2 boules · Léon buys the round",
		"Jeanne · 1 win · 4 boules", "Lucien · 1 win · 4 boules · Lucien buys the round")
}
