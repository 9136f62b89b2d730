package ui

import (
	"slices"
	"testing"

	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

func (r *rig) dealers(want ...int) {
	r.t.Helper()
	var got []int
	for _, d := range r.table().Match.Deals {
		got = append(got, d.Dealer)
	}
	if got = append(got, r.table().Match.Dealer); !slices.Equal(got, want) {
		r.t.Fatalf("the dealers, with the next, are %v, want %v", got, want)
	}
}

const threeDeals = `{"variant":"force","deals":[{"result":"A"},{"result":"A"},{"result":"A"}]}` // 2 to 7

func TestCorrectingTheDealer(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.tap("dealer", "seat 0")
	r.sees("Us 2 · Them 7", "Us 2 · Them 6")
	r.tap("from now")
	r.dealers(0, 1, 2, 0)
	r.stands(2, 7)
	r.tap("undo", "dealer", "seat 0", "all deals")
	r.dealers(1, 2, 3, 0)
	r.stands(2, 6)
}

func TestChangingADealRescoresAndMarksIt(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.tap("deals", "deal 1", "result 2")
	r.sees("Us 2 · Them 6")
	r.tap("save")
	r.stands(2, 6)
	r.tap("deals")
	r.sees("A tie (corrected)")
	r.tap("back", "undo")
	r.stands(2, 7)
	r.restart()
	r.tap("redo")
	r.stands(2, 6)
}

func TestACorrectionThatEndsTheMatchSaysSoFirst(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"force","rules":{"lines":2},"deals":[{"result":"A"},{"result":"B"},{"result":"B"}]}`)
	r.tap("deals", "deal 2", "result 0", "save")
	r.sees("The match would end at deal 2. The deal after it is kept, but not counted.")
	r.audit("ends earlier")
	r.tap("cancel")
	r.stands(2, 1)
	r.tap("deals", "deal 2", "result 0", "save", "apply")
	r.stands(0, 3)
	r.dealers(0, 1, 2, 3)
	r.sees("not counted")
	r.seesNo("Dealer: Them #2")
	r.tap("rematch")
	r.dealers(2)
}

func TestDeletingAndInsertingOfferToShiftTheDealers(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.tap("deals", "deal 2", "delete")
	r.sees("Us 3 · Them 7", "Us 3 · Them 6")
	r.tap("keep dealers")
	r.dealers(0, 2, 3)
	r.tap("undo", "deals", "deal 2", "delete", "shift dealers")
	r.dealers(0, 1, 2)
	r.stands(3, 6)

	r.tap("deals", "deal 2", "insert")
	if r.has("save") {
		t.Error("a deal without a result can be saved")
	}
	r.tap("result 1", "save", "shift dealers")
	r.dealers(0, 1, 2, 3)
	r.stands(4, 6)
}

func TestTheBoardBeforeASleeveHitUndoCanBeRestored(t *testing.T) {
	r := newRig(t)
	r.tap("malmedy", "seat 0")
	for range 6 {
		r.deal("A")
	}
	r.stands(7, 16)
	r.tap("undo", "undo", "undo", "undo", "undo")
	r.deal("B")
	r.restart()
	r.tap("deals", "earlier")
	r.sees("Today at 20:12 · 6 deals")
	r.audit("earlier boards")
	r.tap("earlier 0")
	r.stands(7, 16)
}

func TestAMatchCanBeAbandonedAndPickedUp(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	id := r.table().Match.ID
	r.tap("more", "abandon", "boards")
	if r.has("open " + id) {
		t.Error("it is still among those being played")
	}
	r.restart()
	r.tap("pick up")
	r.deal("A")
	r.stands(1, 7)
}

func TestNewRulesAskForWhatEarlierDealsLack(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"malmedy","deals":[{"result":"A","call":"mit"},{"result":"B"},{"result":"A","call":"re"}]}`)
	r.tap("more", "house rules", "penalty own-mit", "done")
	r.sees("Deal 1", "Who called the Mit'?")
	r.tap("answer B")
	r.sees("Deal 3")
	r.tap("answer A")
	r.sees("Now: Us 8 · Them 14", "Us 8 · Them 15")
	r.tap("apply")
	r.stands(8, 15)
	r.tap("undo")
	r.stands(8, 14)

	r.sit(`{"variant":"couillon","deals":[{"result":"tie"}]}`)
	r.tap("more", "house rules", "tie makers-lose", "done")
	r.sees("Who took?")
	r.tap("answer A", "apply")
	r.stands(6, 4)
}

func TestHouseRulesSavedUnderANameAreInThePicker(t *testing.T) {
	r := newRig(t)
	r.tap("kwajongen", "house rules", "length 1", "tie both-win", "length 0", "lines less", "save as")
	r.write("name", "Thursdays")
	r.tap("save")
	r.restart()
	r.sees("Thursdays", "Kwajongen · 9 lines")
	r.tap("house Thursdays", "seat 0")
	r.stands(9, 9)
	r.tap("boards", "kwajongen")
	r.sees("the usual ones")
	r.tap("house rules", "forget Thursdays", "back", "back")
	r.seesNo("Thursdays")
}

func TestEveryHouseRuleOfEveryVariantCanBeChosen(t *testing.T) {
	r := newRig(t)
	r.Blank = true
	for _, v := range scoring.Variants() {
		r.sit(`{"variant":"` + v.Key + `"}`)
		r.tap("more", "house rules")
		ids := []string{"sweep true", "tie carry", "carry_stacks true"}
		if v.FixedDeals {
			ids = append(ids, "length 1", "deals more")
		}
		if v.Cows > 0 {
			ids = append(ids, "short_lines less")
		}
		for _, tie := range v.TieRules(scoring.Rules{Deals: map[bool]int{true: 1}[v.FixedDeals]}) {
			ids = append(ids, "tie "+string(tie))
		}
		for _, penalty := range v.PenaltyRules() {
			ids = append(ids, "penalty "+string(penalty))
		}
		r.tap(append(ids, "done")...)
		if rules := r.table().Match.Rules; !rules.Sweep || !rules.CarryStacks || rules.Penalty != scoring.PenaltyStake {
			t.Errorf("%s: %+v", v.Key, rules)
		}
		if c, _ := r.control("A sweep"); c.Rect.H < kit.OutcomeHeight {
			t.Errorf("%s: no button for all tricks", v.Key)
		}
	}
}

func TestBackOffersWhatWasChangedAndThenLeaves(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.tap("deals", "deal 1", "result 2", "back", "apply")
	r.stands(2, 6)
	r.tap("more", "house rules", "lines more", "back", "apply")
	r.stands(3, 7)
	r.tap("more", "house rules", "lines more", "back", "back", "back")
	r.stands(3, 7)

	r.tap("more", "count", "by points", "digit 2", "digit 7", "back", "count")
	r.sees("27", "13")
}

func TestThePickerTellsOfTheRulesThatItWillUse(t *testing.T) {
	r := newRig(t)
	r.tap("force", "house rules", "lines more", "done", "seat 0", "boards")
	r.sees("House rules: 6 lines")
	r.tap("tongres", "house rules", "lines less", "save as")
	r.write("name", "Thursdays")
	r.tap("save", "done", "seat 0", "boards")
	r.seesNo("House rules: 4 lines")
}
