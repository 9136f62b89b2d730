package play_test

import (
	"slices"
	"testing"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func dealers(r *uitest.Rig, want ...int) {
	r.T.Helper()
	var got []int
	for _, d := range r.LiveMatch().Match.Deals {
		got = append(got, d.Dealer)
	}
	got = append(got, r.LiveMatch().Match.Dealer)
	if !slices.Equal(got, want) {
		r.T.Fatalf("the dealers, with the next, are %v, want %v", got, want)
	}
}

const threeDeals = `{"variant":"force","deals":[{"result":"A"},{"result":"A"},{"result":"A"}]}` // 2 to 7

func TestCorrectingTheDealer(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.Tap("dealer", "seat 0")
	r.Sees("Us 2 · Them 7", "Us 2 · Them 6")
	r.Tap("from now")
	dealers(r, 0, 1, 2, 0)
	r.HasCounts(2, 7)
	r.Tap("undo", "dealer", "seat 0", "all deals")
	dealers(r, 1, 2, 3, 0)
	r.HasCounts(2, 6)
}

func TestChangingADealRescoresAndFlagsIt(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.Tap("deals", "deal 1", "result 2")
	r.Sees("Us 2 · Them 6")
	r.Tap("save")
	r.HasCounts(2, 6)
	r.Tap("deals")
	r.Sees("A tie (corrected)")
	r.Tap("back", "undo")
	r.HasCounts(2, 7)
	r.Restart()
	r.Tap("redo")
	r.HasCounts(2, 6)
}

func TestACorrectionThatEndsTheMatchSaysSoFirst(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":2},"deals":[{"result":"A"},{"result":"B"},{"result":"B"}]}`)
	r.Tap("deals", "deal 2", "result 0", "save")
	r.Sees("The match would end at deal 2. The deal after it is kept, but not counted.")
	r.Audit("ends earlier")
	r.Tap("cancel")
	r.HasCounts(2, 1)
	r.Tap("deals", "deal 2", "result 0", "save", "apply")
	r.HasCounts(0, 3)
	dealers(r, 0, 1, 2, 3)
	r.Sees("not counted")
	r.SeesNo("Dealer on")
	r.Tap("rematch")
	dealers(r, 2)
}

func TestDeletingAndInsertingOfferToShiftTheDealers(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.Tap("deals", "deal 2", "delete")
	r.Sees("Us 3 · Them 7", "Us 3 · Them 6")
	r.Tap("keep dealers")
	dealers(r, 0, 2, 3)
	r.Tap("undo", "deals", "deal 2", "delete", "shift dealers")
	dealers(r, 0, 1, 2)
	r.HasCounts(3, 6)

	r.Tap("deals", "deal 2", "insert")
	if r.Has("save") {
		t.Error("a deal without a result can be saved")
	}
	r.Tap("result 1", "save", "shift dealers")
	dealers(r, 0, 1, 2, 3)
	r.HasCounts(4, 6)
}

func TestTheBoardBeforeASleeveHitUndoCanBeRestored(t *testing.T) {
	r := uitest.New(t)
	r.Tap("malmedy", "seat 0")
	for range 6 {
		r.Deal("A")
	}
	r.HasCounts(7, 16)
	r.Tap("undo", "undo", "undo", "undo", "undo")
	r.Deal("B")
	r.Restart()
	r.Tap("deals", "earlier")
	r.Sees("Today at 20:12 · 6 deals")
	r.Audit("earlier boards")
	r.Tap("earlier 0")
	r.HasCounts(7, 16)
}

func TestAMatchCanBeAbandonedAndPickedUp(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	id := r.LiveMatch().Match.ID
	r.Tap("more", "abandon", "boards")
	if r.Has("open " + id) {
		t.Error("it is still among those being played")
	}
	r.Restart()
	r.Tap("pick up")
	r.Deal("A")
	r.HasCounts(1, 7)
}

func TestNewRulesAskForWhatEarlierDealsLack(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"malmedy","deals":[{"result":"A","call":"mit"},{"result":"B"},{"result":"A","call":"re"}]}`)
	r.Tap("more", "rules", "house rules", "penalty own-mit", "done")
	r.Sees("Deal 1", "Who called the Mit’?")
	r.Tap("answer B")
	r.Sees("Deal 3")
	r.Tap("answer A")
	r.Sees("Now: Us 8 · Them 14", "Us 8 · Them 15")
	r.Tap("apply")
	r.HasCounts(8, 15)
	r.Tap("undo")
	r.HasCounts(8, 14)

	r.StartMatch(`{"variant":"couillon","deals":[{"result":"tie"}]}`)
	r.Tap("more", "rules", "house rules", "tie makers-lose", "done")
	r.Sees("Who took?")
	r.Tap("answer A", "apply")
	r.HasCounts(6, 4)
}

func TestHouseRulesSavedUnderANameAreInThePicker(t *testing.T) {
	r := uitest.New(t)
	r.Tap("kwajongen", "house rules", "length 1", "tie both-win", "length 0", "lines less", "save as")
	r.Write("name", "Thursdays")
	r.Tap("save")
	r.Restart()
	r.Sees("Thursdays", "Kwajongen · 9 lines")
	r.Tap("house Thursdays", "seat 0")
	r.HasCounts(9, 9)
	r.Tap("boards")
	r.ChooseGame("kwajongen")
	r.Sees("the usual ones")
	r.Tap("house rules", "forget Thursdays")
	r.Audit("forget house rules")
	r.Tap("leave it", "forget Thursdays", "confirm", "back", "back")
	r.SeesNo("Thursdays")
}

func TestEveryHouseRuleOfEveryVariantCanBeChosen(t *testing.T) {
	r := uitest.New(t)
	r.LayoutOnly = true
	for _, v := range scoring.Variants() {
		r.StartMatch(`{"variant":"` + v.Key + `"}`)
		r.Tap("more", "rules", "house rules")
		ids := []string{"sweep true", "tie carry", "carry_stacks true"}
		if v.FixedDeals {
			ids = append(ids, "length 1", "deals more")
		}
		if v.Cows > 0 {
			ids = append(ids, "short_lines less", "short_after_first true")
		}
		for _, tie := range v.TieRules(scoring.Rules{Deals: map[bool]int{true: 1}[v.FixedDeals]}) {
			ids = append(ids, "tie "+string(tie))
		}
		for _, penalty := range v.PenaltyRules() {
			ids = append(ids, "penalty "+string(penalty))
		}
		if v.MayDouble {
			ids = append(ids, "raises double")
		}
		r.Tap(append(ids, "direction anticlockwise", "done")...)
		if rules := r.LiveMatch().Match.Rules; !rules.Sweep || !rules.CarryStacks || rules.Penalty != scoring.PenaltyNoTrick ||
			rules.Direction != scoring.Anticlockwise || bool(rules.Raises) != v.MayDouble || rules.ShortAfterFirst != (v.Cows > 0) {
			t.Errorf("%s: %+v", v.Key, rules)
		}
		if c, _ := r.Control("A sweep"); c.Rect.H < kit.OutcomeHeight {
			t.Errorf("%s: no button for all tricks", v.Key)
		}
	}
}

func TestBackOffersWhatWasChangedAndThenLeaves(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.Tap("deals", "deal 1", "result 2", "back", "apply")
	r.HasCounts(2, 6)
	r.Tap("more", "rules", "house rules", "lines more", "back", "apply")
	r.HasCounts(3, 7)
	r.Tap("more", "rules", "house rules", "lines more", "back", "back", "back", "back")
	r.HasCounts(3, 7)

	r.Tap("more", "rules", "count", "by points", "digit 2", "digit 7", "back", "count", "counted")
	r.Sees("27", "13")
}

func TestThePickerTellsOfTheRulesThatItWillUse(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "house rules", "lines more", "done", "seat 0", "boards")
	r.Sees("House rules: 6 lines")
	r.Tap("tongres", "house rules", "lines less", "save as")
	r.Write("name", "Thursdays")
	r.Tap("save", "done", "seat 0", "boards")
	r.SeesNo("House rules: 4 lines")
}
