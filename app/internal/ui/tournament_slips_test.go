package ui

import (
	"testing"

	"couillon/app/internal/sample"
	"couillon/scoring/tournament"
)

// shortGames is one table that plays games of a single line.
func shortGames(games int) tournament.Evening {
	e := sample.Evening(4, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, games
	e.Rules.Lines = 1
	return e
}

func TestATypedTableThatIsNoLongerLaidIsNotOffered(t *testing.T) {
	r, e := blankRig(t), sample.Evening(12, 2, 0)
	leaver := e.Entrants[0]
	leaver.Left = true
	r.must(e.Announce(0))
	r.must(e.Update(0, leaver))
	r.host(e)
	r.tap("round 0")
	r.device.Type("3")
	r.tap("more", "withdraw")
	if r.has("enter") || !r.has("announce") {
		t.Errorf("the screen says:\n%s", r.text())
	}
}

func TestARestartBetweenGamesStaysOnTheOneJustWon(t *testing.T) {
	r := blankRig(t)
	r.host(shortGames(2))
	r.tap("next", "announce", "table 0", "board", "seat 1")
	r.deal("A")
	r.restart()
	r.stands(0, 1)
	if r.tap("more"); r.has("house rules") {
		t.Error("one table can change the tournament's rules")
	}
}

func TestATournamentsMatchIsNotResumedOnItsOwn(t *testing.T) {
	r := blankRig(t)
	r.host(shortGames(1))
	r.tap("next", "announce", "table 0", "board", "seat 1")
	r.deal("A")
	r.tap("onward", "close", "back", "back")
	r.restart()
	r.sees("Which game?")
}

func TestAResultTakenBackByMistakeIsOneTapFromSaved(t *testing.T) {
	r := blankRig(t)
	r.host(sample.Evening(8, 1, 1))
	r.tap("round 0", "table 1", "erase", "save")
	if got := r.stored().Rounds[0].Tables[1].Counts; got == nil || *got != [2]int{2, 7} {
		t.Errorf("got %v", got)
	}
}

func TestAFormFilledInEarlierChangesNoGameThatHasBegun(t *testing.T) {
	r := blankRig(t)
	other := r.host(sample.Evening(8, 2, 0))
	r.tap("set-up", "kwajongen")
	r.must(other.Change(func(e *tournament.Evening) error {
		r.must(e.Announce(0))
		return e.Record(0, 0, [2]int{5, 9})
	}))
	r.tap("done", "ok", "back")
	if key := r.stored().Variant.Key; key != "malmedy" {
		t.Errorf("the game became %s", key)
	}
}
