package play_test

import (
	"testing"

	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestThePaperLadderIsOfferedAndRemembered(t *testing.T) {
	r := uitest.New(t)
	isOn := func(want scoring.Board) {
		t.Helper()
		if got := r.LiveMatch().Match.Board; got != want {
			t.Fatalf("the match is on the board %q, want %q", got, want)
		}
	}
	r.Tap("couillon", "paper", "names", "done")
	r.Audit("start on paper")
	r.Tap("seat 0")
	isOn(scoring.Paper)
	r.Hears("strike out 1 · a curl for the takers")
	for _, outcome := range []string{"B by B", "A by B", "A by B", "tie"} {
		r.Deal(outcome)
	}
	r.HasCounts(3, 6)
	r.Audit("table on paper")

	r.Restart()
	r.Tap("boards")
	r.ChooseGame("couillon", "seat 0")
	isOn(scoring.Paper)
	r.Tap("boards")
	r.ChooseGame("force")
	r.SeesNo("Paper ladder") // it is asked once
	r.Tap("seat 0")
	isOn(scoring.Paper)
	r.Tap("more", "other board", "ladder", "boards")
	r.ChooseGame("couillon", "seat 0")
	isOn("")
	r.Tap("boards")
	r.ChooseGame("troeven")
	if r.Has("paper") {
		t.Error("a game without a ladder offers one")
	}
}
