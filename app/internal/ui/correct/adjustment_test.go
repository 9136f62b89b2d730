package correct_test

import (
	"slices"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func sitDown(t *testing.T, match string) *uitest.Rig {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(match)
	return r
}

func results(r *uitest.Rig, want ...scoring.Result) {
	r.T.Helper()
	var got []scoring.Result
	for _, d := range r.LiveMatch().Match.Deals {
		got = append(got, d.Result)
	}
	if !slices.Equal(got, want) {
		r.T.Fatalf("the entries are %v, want %v", got, want)
	}
}

func TestTakingOverASlateAtThreeToFour(t *testing.T) {
	r := sitDown(t, `{"variant":"force"}`)
	r.Tap("count A", "less A", "less A", "less B")
	r.Sees("2 off for us, 1 off for them", "was 5")
	r.Tap("save")
	r.HasCounts(3, 4)
	r.Sees("Adjustment · 2 off for us, 1 off for them", "I deal", "Deal 1")
	r.Tap("undo")
	r.HasCounts(5, 5)
	r.Restart()
	r.Tap("redo")
	r.HasCounts(3, 4)
	r.Deal("A")
	r.HasCounts(2, 5)
	r.Sees("Deal 1 · we won", "Deal 2")

	r.StartMatch(`{"variant":"malmedy"}`)
	r.Tap("count B", "count A", "count 3", "count B", "count 4", "save")
	r.HasCounts(3, 4)
}

func TestARevokeLeavesTheDealInHandAlone(t *testing.T) {
	r := sitDown(t, `{"variant":"malmedy","rules":{"tie":"carry"},"deals":[{"result":"tie"}]}`)
	r.Tap("contra", "trump", "hearts", "more", "adjust", "more B", "save")
	r.Restart()
	r.HasCounts(13, 14)
	r.Deal("A") // by its makers, for 1, with Contra and the carry
	r.HasCounts(9, 14)
	if d := r.LiveMatch().Match.Deals[2]; d.Trump != scoring.Hearts || d.Dealer != 1 {
		t.Errorf("the deal after it is %+v", d)
	}
}

func TestAStrayTouchChangesNothing(t *testing.T) {
	r := sitDown(t, `{"variant":"force"}`)
	for _, taps := range [][]string{
		{"count A", "back"}, {"count A", "cancel"}, {"count A", "more A", "cancel"}, {"count A", "more A", "less A", "back"},
		{"count A", "more A", "back", "cancel"}, {"count A", "less B", "back", "back"},
	} {
		r.Tap(taps...)
		if len(r.LiveMatch().Entries) != 1 {
			t.Fatalf("%q changed the match", taps)
		}
	}
	r.Key("S", host.KeyEnter)
	r.Wait(time.Minute)
	results(r) // at the table again, before the deal has been played

	r.Tap("count A", "more A")
	r.Wait(time.Hour)
	r.Tap("back", "apply") // what was touched stays open, and is offered on the way back
	r.HasCounts(6, 5)
	if d := r.LiveMatch().Match.Deals[0]; d.Corrected || d.At.IsZero() {
		t.Errorf("it was marked as %+v", d)
	}
}

func TestADoubleTapOnMarkItRecordsNoDeal(t *testing.T) {
	r := sitDown(t, `{"variant":"force"}`)
	r.Tap("count A", "more A")
	at := r.Find("save")
	r.Device.Tap(at.X, at.Y)
	r.Wait(200 * time.Millisecond)
	r.Device.Tap(at.X, at.Y)
	results(r, scoring.Adjust)
}

func TestAnAdjustmentIsNeverTakenForADealRecordedTwice(t *testing.T) {
	r := sitDown(t, `{"variant":"malmedy"}`)
	r.Deal("A")
	r.Tap("count A", "more A", "save")
	r.SeesNo("Marked twice?")
	r.Tap("A") // a few seconds after the deal before it
	r.Sees("Marked twice?")
	r.Deal("count A", "more A", "save", "B")
	r.SeesNo("Marked twice?")
}

func TestOnlyAMatchOfFixedDealsGoesBelowOne(t *testing.T) {
	r := sitDown(t, `{"variant":"malmedy","rules":{"lines":2}}`)
	r.Tap("count A", "less A", "count B")
	if r.Has("count 0") {
		t.Error("0 can be chosen")
	}
	r.Tap("back")
	if r.Has("less A") {
		t.Error("a count of 1 can be lowered")
	}
	r.Sees("The last point must be won in a deal")
	r.Audit("adjust the last point")

	r.StartMatch(`{"variant":"malmedy","rules":{"lines":2,"deals":1}}`)
	r.Tap("count A", "less A", "less A", "less A", "count B", "count -2", "save")
	r.HasCounts(-1, -2)
	r.Sees("Deal 1 / 1")
	r.Deal("B")
	r.Sees("They win!", "1 deal")
	if r.Has("board A") {
		t.Error("a finished match asks about a deal that would not count")
	}
	r.Tap("count A")
	r.Sees("Deals and corrections")
}

func TestNoSideMovesByMoreThanAFileHolds(t *testing.T) {
	r := sitDown(t, `{"variant":"force"}`)
	r.Tap("count A")
	for range scoring.MaxAdjustment {
		r.Tap("more A")
	}
	if r.Has("more A") {
		t.Error("it goes on")
	}
	r.Tap("save")
	r.HasCounts(35, 5)
}

func TestTheButtonsSayWhatTheyDoToTheBoard(t *testing.T) {
	r := sitDown(t, `{"variant":"force","deals":[{"result":"A"}]}`)
	r.Tap("count A")
	names := func(want map[string]string) {
		t.Helper()
		got := map[string]string{}
		for _, e := range r.Description().Elements {
			got[e.ID] = e.Name
		}
		for id, name := range want {
			if got[id] != name {
				t.Errorf("%s is read as %q, want %q", id, got[id], name)
			}
		}
	}
	names(map[string]string{"more A": "Us, Hang a boule", "less A": "Us, Wipe a line", "less B": "Them, Wipe a boule"})
	r.Tap("more A", "less B")
	names(map[string]string{"less A": "Us, Take it away", "more B": "Them, Put it back", "less B": "Them, Wipe a line"})
	if got := r.Description().Status.Text; got != "Us\u00a05 · Them\u00a05" {
		t.Errorf("a screen reader announces %q", got)
	}
	r.Tap("cancel", "more", "other board", "numbers")
	names(map[string]string{"count A": "Adjust the score, 4"})
}

func TestAdjustingByKeys(t *testing.T) {
	r := sitDown(t, `{"variant":"troeven-solo"}`)
	r.Key("S", "E", "U", "U", "I", "I", "I", host.KeyEnter)
	r.HasCounts(6, 7, 8)
	r.Key("S", host.KeyLeft, "H", "J", host.KeyEnter)
	r.HasCounts(5, 6, 7)
}

const adjusted = `{"variant":"force","deals":[{"result":"A"},{"result":"adjust","add":[-2,1]},{"result":"A"}]}` // 1 to 7

func TestChangingAndDeletingAnAdjustment(t *testing.T) {
	r := sitDown(t, adjusted)
	r.Tap("deals")
	r.Sees("2\nWe won", "±\nAdjustment: 2 off for us, a boule for them\nUs 2 · Them 7\n1\nWe won")
	r.Tap("deal 3")
	r.Sees("Deal 2")
	r.Tap("back", "deal 2", "more A", "save")
	r.HasCounts(2, 7)
	r.Tap("deals")
	r.Sees("1 off for us, a boule for them (corrected)")
	r.Tap("deal 2", "more A", "less B", "save") // brought back to nothing
	results(r, "A", "A")
	r.Tap("undo", "deals", "deal 2", "delete", "apply")
	r.HasCounts(3, 6)
	if m := r.LiveMatch().Match; m.Deals[1].Dealer != 1 || m.Dealer != 2 {
		t.Errorf("deleting it moved the deal: %+v", m)
	}
}

func TestInsertingAnAdjustmentThatMovesTheEnd(t *testing.T) {
	r := sitDown(t, adjusted)
	r.Tap("deals", "deal 1", "insert", "adjust", "count A", "count 1", "save")
	r.Sees("The match would end at deal 1. The deal after it is kept, but not counted.")
	r.Tap("apply")
	r.HasCounts(0, 6)
	results(r, scoring.Adjust, "A", scoring.Adjust, "A")
	r.Tap("deals", "deal 3")
	r.Sees("Not counted")
	if r.Has("more A") || r.Has("count A") {
		t.Error("an adjustment after the end can be changed, though no board shows it")
	}
}

func TestADealInsertedAfterAnAdjustmentHasItsDealer(t *testing.T) {
	r := sitDown(t, adjusted)
	r.Tap("deals", "deal 3", "insert", "result 2", "save", "keep dealers")
	if d := r.LiveMatch().Match.Deals[2]; d.Result != scoring.Tie || d.Dealer != 1 {
		t.Errorf("%+v", d)
	}
}

func TestTheAdjustmentScreensFit(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"couillon","players":["Odile","Jeanne","Marcel","Léon"],"deals":[{"result":"A","maker":"B"},{"result":"tie"}]}`)
	r.Tap("count A")
	r.Audit("adjust untouched")
	r.Tap("more A", "less B", "less B")
	r.Audit("adjust ladder")
	r.Tap("save")
	r.Audit("table adjusted")
	r.Tap("deals")
	r.Audit("deals adjusted")
	r.Tap("deal 3")
	r.Audit("adjust existing")
	r.Tap("back", "deal 2", "insert")
	r.Audit("insert or adjust")

	for variant, seats := range map[string]int{"kujong": 4, "troeven": 4, "malmedy": 8, "konter": 4} {
		r.StartMatch(uitest.MatchWithLongNames(variant, seats) + `}`)
		r.Tap("count A", "more A", "less B", "less B")
		r.Audit("adjust " + variant)
	}
	r.StartMatch(`{"variant":"couillon","board":"paper"}`)
	r.Tap("count A", "more A", "less B")
	r.Audit("adjust paper")

	r.StartMatch(uitest.MatchWithLongNames("troeven-solo", 3) + `}`)
	r.Tap("count A", "more A", "less B", "more C")
	r.Audit("adjust three trees")
	r.Tap("count A")
	r.Audit("adjust count")
	r.Tap("back", "save")
	r.Audit("table of three adjusted")
	r.Tap("deals")
	r.Audit("deals of three adjusted")
}
