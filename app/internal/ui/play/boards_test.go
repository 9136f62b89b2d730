package play_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestTheFirstScreenReturnsToItsOpenMatches(t *testing.T) {
	r := uitest.New(t)
	r.Resize(uitest.Phone)
	r.StartMatch(threeDeals)
	r.Tap("boards")
	r.ChooseGame("troeven-solo", "seat 0", "A")
	id := r.LiveMatch().Match.ID
	r.Tap("boards")
	if open, _ := r.Control("open " + id); open.Rect.H == 0 || open.Rect.Y < open.Clip.Y {
		t.Errorf("the open match is at %v, outside %v", open.Rect, open.Clip)
	}
	r.Sees("Being played", "Forcé · ", "Troeven for three · ")
	r.Audit("open matches")
	r.Tap("settings", "backup")
	r.Sees("No backup")
}

func TestTheLargeResumeIsTheMatchPlayedLast(t *testing.T) {
	r := uitest.New(t)
	r.ChooseGame("force", "seat 0", "A")
	earlier := r.LiveMatch().Match.ID
	r.Tap("boards")
	r.ChooseGame("malmedy", "seat 0", "A")
	later := r.LiveMatch().Match.ID
	r.Tap("boards", "open "+earlier)
	r.Deal("B")
	r.Tap("boards")
	large, _ := r.Control("open " + earlier)
	if small, _ := r.Control("open " + later); large.Rect.H <= small.Rect.H || large.Rect.Y >= small.Rect.Y {
		t.Errorf("the match played last is at %v, and the other at %v", large.Rect, small.Rect)
	}
}

func TestMatchesLeftOpenDoNotHidePlay(t *testing.T) {
	r := uitest.New(t)
	const open = `{"variant":"force","deals":[{"result":"A"}]}`
	r.Import(`{"matches":[` + strings.Repeat(open+",", 11) + open + `]}`)
	r.Wait(7 * 24 * time.Hour)
	r.Tap("settings", "back")
	if play, _ := r.Control("play"); play.Rect.H == 0 || play.Rect.Within(play.Clip) != play.Rect {
		t.Errorf("Play is at %v, outside %v", play.Rect, play.Clip)
	}
	r.Audit("many open matches")
}

func TestCorrectingTheDealerAsksNothingWhereItChangesNoCount(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"couillon","deals":[{"result":"A","maker":"B"}]}`)
	r.Tap("dealer", "seat 2")
	dealers(r, 0, 2)
	r.StartMatch(threeDeals)
	r.Tap("dealer", "seat 1") // the dealer's partner, so the same side took each time
	dealers(r, 0, 1, 2, 1)
	r.StartMatch(`{"variant":"malmedy","deals":[{"result":"A","sweep":true}]}`)
	r.Tap("dealer", "seat 3", "all deals") // the counts are the same, but not who was the borguemêsse
	dealers(r, 2, 3)
}

func TestTheGamesPlayedHereComeFirst(t *testing.T) {
	r := uitest.New(t)
	for _, v := range scoring.Variants() {
		if c, _ := r.Control(v.Key); c.Rect.H == 0 || c.Rect.Within(c.Clip).H < c.Rect.H-1 {
			t.Errorf("on a tablet, %s needs scrolling", v.Key)
		}
	}
	const givenUp = `"abandoned":true,"deals":[{"result":"A"}]}`
	r.Import(`{"matches":[{"variant":"stvith",` + givenUp + `,{"variant":"konter",` + givenUp + `,{"variant":"stvith",` + givenUp + `]}`)
	r.Restart()
	r.Tap("other games")
	if text := r.Text(); !regexp.MustCompile(`(?s)St\. Vith’s Coujon.*Konter a Matt.*\nCouillon\n.*Tongres`).MatchString(text) {
		t.Errorf("the games stand in this order:\n%s", text)
	}
}
