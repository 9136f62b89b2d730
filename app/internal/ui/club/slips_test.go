package club_test

import (
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/tournament"
)

// shortGames is one table that plays games of a single line.
func shortGames(games int) tournament.Evening {
	e := sample.Tournament(4, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, games
	e.Rules.Lines = 1
	return e
}

func TestATypedTableThatIsNoLongerLaidIsNotOffered(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(12, 2, 0)
	leaver := e.Entrants[0]
	leaver.Left = true
	r.Must(e.Announce(0))
	r.Must(e.Update(0, leaver))
	r.OpenTournament(e)
	r.Tap("round 0")
	r.Device.Type("3")
	r.Tap("more", "withdraw", "confirm")
	if r.Has("enter") || !r.Has("announce") {
		t.Errorf("the screen says:\n%s", r.Text())
	}
}

func TestARestartBetweenGamesStaysOnTheOneJustWon(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(shortGames(2))
	r.Tap("next", "announce", "table 0", "board", "seat 1")
	r.Deal("A")
	r.Restart()
	r.HasCounts(0, 1)
	r.Tap("more")
	if r.Has("house rules") {
		t.Error("one table can change the tournament's rules")
	}
}

func TestATournamentsMatchIsNotResumedOnItsOwn(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(shortGames(1))
	r.Tap("next", "announce", "table 0", "board", "seat 1")
	r.Deal("A")
	r.Tap("onward", "close", "back", "back")
	r.Restart()
	r.Sees("Which game?")
}

func TestAResultTakenBackByMistakeIsOneTapFromSaved(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(8, 1, 1))
	r.Tap("round 0", "table 1", "erase", "save")
	if got := stored(r).Rounds[0].Tables[1].Counts; got == nil || *got != [2]int{2, 7} {
		t.Errorf("got %v", got)
	}
}

func TestAFormFilledInEarlierChangesNoGameThatHasBegun(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	other := r.OpenTournament(sample.Tournament(8, 2, 0))
	r.Tap("set-up", "kwajongen")
	r.Must(other.Change(func(e *tournament.Evening) error {
		r.Must(e.Announce(0))
		return e.Record(0, 0, [2]int{5, 9})
	}))
	r.Tap("done", "ok", "back")
	if key := stored(r).Variant.Key; key != "malmedy" {
		t.Errorf("the game became %s", key)
	}
}
