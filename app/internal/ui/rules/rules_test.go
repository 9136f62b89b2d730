package rules_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/rules"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestEachAidIsUnderRulesWithoutScrolling(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"malmedy"}`)
	for _, size := range []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone, uitest.PhoneOnSide} {
		r.Resize(size)
		for id, says := range map[string]string{
			"rulebook": "Players and partners", "trump order": "highest first", "count": "Tap the cards in our tricks", "trick": "choose the trump suit",
		} {
			r.Tap("more", "rules")
			if c, _ := r.Control(id); c.Rect.Within(c.Clip).H < kit.ControlHeight-1 {
				t.Errorf("%q is out of sight at %v", id, size)
			}
			r.Tap(id)
			r.Sees(says)
			r.Key(host.KeyEscape, host.KeyEscape, host.KeyEscape)
			r.HasCounts(13, 13)
		}
	}
}

func TestThePickerLeadsToTheRulesOfEachPlayerCountAndToTheAids(t *testing.T) {
	r := uitest.New(t)
	r.Tap("rules")
	r.Audit("which rules")
	r.Tap("troeven", "seating 2", "way 1")
	r.Sees("Dutch Limburg · 2 players", "as the stock")
	r.Audit("rules from the picker")
	r.Tap("seating 1")
	r.Sees("Three play.")
	r.SeesNo("as the stock")
	r.Tap("count", "by points", "digit 2", "digit 5", "counted")
	r.Sees("The deal is ours", "15")
	if r.Has("mark 0") {
		t.Error("a deal can be marked without a match")
	}
	r.Restart()
	r.Tap("troeven", "seating 2", "rules")
	r.Sees("as the stock")
}

func TestTheRulesPageIsThatOfTheMatch(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("kujong", 4) + `,"rules":{"lines":11,"tie":"carry"}}`)
	r.Tap("more", "rules", "rulebook")
	r.Sees("starts at 11", "Your house rule “The start”.", "leaves a carry", "they are our choices", "The aim", "From 11, the first down to 0 wins a cow", "its first cow gets a tail")
	r.Audit("rules")
	r.Tap("contents")
	r.Audit("contents")
	r.Tap("part 7")
	texts := r.Frame().Texts
	if heading := texts[slices.IndexFunc(texts, func(w kit.DrawnText) bool { return w.Text == "The board" })]; heading.Rect.Y < heading.Clip.Y || heading.Rect.Y > heading.Clip.Y+40 {
		t.Errorf("the board's heading is at %v, and the page starts at %v", heading.Rect.Y, heading.Clip.Y)
	}
	r.Screenshot("rules board")
}

// trumpsShown is the index of each card in the row of trumps, and what is written under it.
func trumpsShown(r *uitest.Rig) string {
	_, text, _ := strings.Cut(r.Text(), "highest first\n")
	text, _, _ = strings.Cut(text, "\nThe other suits")
	return strings.NewReplacer(" points", "", " point", "", "\n", " ").Replace(text)
}

func TestTrumpOrder(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"malmedy","rules":{"queens":"club"}}`)
	r.Tap("mit", "trump", "diamonds", "more", "rules", "trump order")
	expect := func(want string) {
		t.Helper()
		if got := trumpsShown(r); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("A 4 Q Mit’ Q Dame de Make K 3 Q 2 J 1 10 0 9 0")
	r.Audit("order")
	r.Tap("mit", "clubs", "faces nl")
	expect("A 4 V Dame de Make H 3 B 1 10 0 9 0")
	r.Restart()
	if hand := r.LiveMatch().Hand; hand.Call != scoring.Mit || hand.Trump != scoring.Diamonds {
		t.Errorf("looking at the order changed the deal in hand to %+v", hand)
	}
	r.Tap("more", "rules", "trump order")
	expect("A 4 V Mit’ V Dame de Make H 3 V 2 B 1 10 0 9 0")

	r.StartMatch(`{"variant":"malmedy","seats":6,"rules":{"queens":"all"}}`)
	r.Tap("more", "rules", "trump order", "spades", "way 1", "faces fr")
	expect("1 4 D Dame de Make D 2 D 2 R 3 D 2 V 1 10 0 9 0 8 0 7 0")
	r.Audit("order of 32")
}

func TestOneSidesCardsAreEnoughWhenAllAreInPlay(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"kujong"}`)
	r.Tap("more", "rules", "count")
	r.Sees("it is enough to count one side")
	r.Audit("count empty")
	for _, card := range []string{"14 spades", "14 hearts", "13 clubs", "12 spades", "11 diamonds"} {
		r.Tap(card)
		r.SeesNo("The deal is") // only the one who counts knows which card is the last
	}
	r.Audit("count cards")
	r.Tap("counted", "mit")
	r.Sees("Us 14 · Them 26", "The deal is theirs")
	r.Hears("cross out 2")
	r.Audit("count verdict")
	r.Tap("mark 0")
	r.HasCounts(9, 7)
	r.Tap("undo")
	r.HasCounts(9, 9)
}

func TestBothSidesAreCountedWhereCardsStayUndealt(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("couillon", 4) + "}")
	r.Tap("more", "rules", "count", "by points", "digit 1", "digit 5")
	r.Sees("count that side too")
	r.Tap("side B", "digit 2", "digit 6")
	r.Sees("That makes 41 points")
	r.Audit("count refused")
	if r.Has("counted") {
		t.Fatal("41 points can be marked")
	}
	r.Key(host.KeyBackspace, host.KeyBackspace)
	r.Device.Type("12")
	r.Tap("counted")
	r.Sees("took and won", "beat the takers", "nobody took")
	r.Audit("count points")
	r.Tap("mark 1")
	r.HasCounts(4, 6)
}

func TestTheCountFollowsTheChoiceOfPack(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"malmedy","seats":6}`)
	r.Tap("more", "rules", "count", "by points", "digit 2", "digit 5", "counted")
	r.Sees("The deal is ours")
	r.Tap("back", "way 1") // of 32 cards, two stay undealt
	if r.Has("counted") {
		t.Error("one side's count is still enough")
	}
}

func TestACountOfAllThePointsOffersAllTheTricks(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("malmedy", 6) + `,"rules":{"penalty":"own-mit"}}`)
	r.Tap("contra", "more", "rules", "count", "side B", "nothing", "counted")
	r.Audit("count sweep")
	r.Tap("mark 1")
	r.HasCounts(9, 15)
	if d := r.LiveMatch().Match.Deals[0]; !d.Sweep || d.Call != scoring.Contra || d.MitBy != scoring.B {
		t.Errorf("marked %+v", d)
	}
}

func TestThreeCountAloneAndAFinishedMatchTakesNoDeal(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("troeven-solo", 3) + `,"rules":{"lines":1}}`)
	count := []string{"more", "rules", "count", "14 spades", "side B", "14 spades", "14 hearts", "side A", "13 clubs", "counted"}
	r.Tap(count...)
	r.Sees(" 3 · ", " 8 · ", " 29")
	r.Audit("count three")
	r.Tap("mark 0")
	r.HasCounts(1, 1, 0)
	r.Tap(count...)
	r.Sees("The deal goes to")
	if r.Has("mark 0") {
		t.Error("a deal can be marked after the end")
	}
	r.Tap("back", "clear")
	if r.Has("counted") {
		t.Error("the count was not cleared")
	}
}

func TestACountThatCannotBeSavedIsKept(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force"}`)
	elsewhere, err := table.Open(r.Store, r.Host.Now, r.LiveMatch().Match.ID)
	if err != nil {
		t.Fatal(err)
	}
	r.Tap("more", "rules", "count", "by points", "digit 2", "digit 3", "counted")
	if err := elsewhere.Record(scoring.Deal{Result: scoring.Tie}); err != nil {
		t.Fatal(err)
	}
	r.Tap("mark 0", "ok")
	r.Hears("Us 23", "wipe 2")
	r.Tap("mark 0")
	r.HasCounts(3, 5) // the deal has moved on, so they are the makers
}

func TestWhoTakesTheTrick(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"malmedy"}`)
	r.Tap("more", "rules", "trick", "14 spades", "12 spades", "13 hearts")
	r.Sees("First choose the trump suit.")
	r.Tap("hearts")
	r.Sees("Best so far: king of hearts")
	r.Tap("9 spades")
	r.Sees("Card 3 takes it: king of hearts", "the only trump")
	if r.Has("10 clubs") {
		t.Error("a fifth card can be played")
	}
	r.Tap("mit")
	r.Sees("Card 2 takes it: queen of spades", "the highest trump", "The called Mit’ is a trump")
	r.Audit("trick")
	r.Tap("9 spades", "14 hearts")
	r.Sees("Card 4 takes it: ace of hearts")
	r.Tap("clear")
	r.Sees("in the order in which they were played")

	r.StartMatch(`{"variant":"malmedy","seats":8,"rules":{"queens":"all"}}`)
	r.Tap("more", "rules", "trick", "clubs", "mit", "7 hearts", "14 hearts", "12 diamonds", "13 clubs", "12 hearts", "12 clubs", "12 spades", "8 hearts")
	r.Sees("Card 7 takes it")
	r.Audit("trick of eight")
}

func TestWhatMayBePlayed(t *testing.T) {
	r := uitest.New(t)
	ticked := func(want ...string) {
		t.Helper()
		if got := rules.TickedCards(r.Top(), r.Frame()); !slices.Equal(got, want) {
			t.Errorf("ticked %q, want %q", got, want)
		}
	}
	ask := []string{"more", "rules", "trick", "hearts", "about hand", "14 clubs", "9 clubs", "11 hearts", "13 diamonds"}
	r.StartMatch(`{"variant":"kwajongen"}`)
	r.Tap(ask...)
	r.Sees("To the ace of clubs you may play the ticked card.", "must follow it and may not trump")
	ticked("9 clubs")
	r.Tap("9 clubs")
	r.Sees("so you must trump")
	ticked("11 hearts")
	r.Tap("14 clubs")
	r.Sees("Tap the card that was led.")

	r.StartMatch(`{"variant":"troeven","seats":2}`)
	r.Tap(ask...)
	r.Sees("any ticked card", "follow it, or play a trump")
	ticked("9 clubs", "11 hearts")
	r.Tap("stock")
	r.Sees("While the stock lasts")
	ticked("9 clubs", "11 hearts", "13 diamonds")
	r.Tap("no stock", "7 spades", "8 spades", "10 hearts", "12 spades", "10 diamonds")
	r.Audit("hand")
}

func BenchmarkScrollTheRules(b *testing.B) {
	r := uitest.New(b)
	r.StartMatch(`{"variant":"malmedy"}`)
	r.Tap("more", "rules", "rulebook")
	for i := 0; b.Loop(); i++ {
		r.ScrollTo(float32(i * 20 % 3000))
		r.Redraw()
	}
}

func TestNoOutcomeOfACountIsOnAnotherPage(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, v := range scoring.Variants() {
		rules := `{"sweep":true}`
		if slices.Contains(v.PenaltyRules(), scoring.PenaltyOwnMit) {
			rules = `{"sweep":true,"penalty":"own-mit"}`
		}
		r.StartMatch(uitest.MatchWithLongNames(v.Key, v.Seatings()[0].Seats) + `,"rules":` + rules + `}`)
		if r.Has("mit") {
			r.Tap("mit")
		}
		r.Tap("more", "rules", "count", "by points", "side B", "digit 0", "side A")
		for points := 40; !r.Has("counted") && points > 10 || points == 40; points-- {
			r.Device.Type(strconv.Itoa(points))
		}
		r.Tap("counted")
		for _, size := range []uitest.Size{uitest.SmallPhone, {Width: 640, Height: 360}, uitest.Tablet} {
			for _, r.LargeText = range []bool{true, false} {
				r.Resize(size)
				r.Redraw()
				if faults := uitest.LayoutFaults(r.Frame()); faults != nil || r.Has("scroll down") || !r.Has("mark 0") {
					t.Errorf("%s at %v: %q; the screen says:\n%s", v.Key, size, faults, r.Text())
				}
			}
		}
	}
}
