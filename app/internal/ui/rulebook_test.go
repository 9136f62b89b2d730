package ui

import (
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

func TestEachAidIsTwoTapsFromTheTableWithoutScrolling(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"malmedy"}`)
	for _, size := range []size{tablet, tabletUpright, phone, phoneOnSide} {
		r.resize(size)
		for id, says := range map[string]string{
			"rules": "Players and partners", "trump order": "highest first", "count": "Tap the cards taken", "trick": "choose the trump suit",
		} {
			r.tap("more")
			if c, _ := r.control(id); c.Rect.Within(c.Clip).H < kit.ControlHeight-1 {
				t.Errorf("%q is out of sight at %v", id, size)
			}
			r.tap(id)
			r.sees(says)
			r.key(host.KeyEscape, host.KeyEscape)
			r.stands(13, 13)
		}
	}
}

func TestThePickerLeadsToTheRulesOfEachPlayerCountAndToTheAids(t *testing.T) {
	r := newRig(t)
	r.tap("rules")
	r.audit("which rules")
	r.tap("troeven", "seating 2", "way 1")
	r.sees("Dutch Limburg · 2 players", "as the stock")
	r.audit("rules from the picker")
	r.tap("seating 1")
	r.sees("Three play.")
	r.seesNo("as the stock")
	r.tap("count", "by points", "digit 2", "digit 5")
	r.sees("The deal goes to: Us", "15")
	if r.has("mark 0") {
		t.Error("a deal can be marked without a match")
	}
	r.restart()
	r.tap("troeven", "seating 2", "rules")
	r.sees("as the stock")
}

func TestTheRulesPageIsThatOfTheMatch(t *testing.T) {
	r := newRig(t)
	r.sit(crowded("kujong", 4) + `,"rules":{"lines":11,"tie":"carry"}}`)
	r.tap("more", "rules")
	r.sees("starts at 11", "Your house rule “The start”.", "leaves a carry", "A choice:", "A tail is a cow won")
	r.audit("rules")
	r.tap("contents")
	r.audit("contents")
	r.tap("part 6")
	texts := r.Frame().Texts
	if heading := texts[slices.IndexFunc(texts, func(w kit.Written) bool { return w.Text == "The board" })]; heading.Rect.Y < heading.Clip.Y || heading.Rect.Y > heading.Clip.Y+40 {
		t.Errorf("the board's heading is at %v, and the page starts at %v", heading.Rect.Y, heading.Clip.Y)
	}
	r.shot("rules board")
}

// trumpsShown is the index of each card in the row of trumps, and what is written under it.
func (r *rig) trumpsShown() string {
	_, text, _ := strings.Cut(r.text(), "highest first\n")
	text, _, _ = strings.Cut(text, "\nThe other suits")
	return strings.NewReplacer(" points", "", " point", "", "\n", " ").Replace(text)
}

func TestTrumpOrder(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"malmedy","rules":{"queens":"club"}}`)
	r.tap("mit", "trump", "diamonds", "more", "trump order")
	expect := func(want string) {
		t.Helper()
		if got := r.trumpsShown(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("A 4 Q Mit' Q Dame de Make K 3 Q 2 J 1 10 0 9 0")
	r.audit("order")
	r.tap("mit", "clubs", "faces nl")
	expect("A 4 V Dame de Make H 3 B 1 10 0 9 0")
	r.restart()
	if hand := r.table().Hand; hand.Call != scoring.Mit || hand.Trump != scoring.Diamonds {
		t.Errorf("looking at the order changed the deal in hand to %+v", hand)
	}
	r.tap("more", "trump order")
	expect("A 4 V Mit' V Dame de Make H 3 V 2 B 1 10 0 9 0")

	r.sit(`{"variant":"malmedy","seats":6,"rules":{"queens":"all"}}`)
	r.tap("more", "trump order", "spades", "way 1", "faces fr")
	expect("1 4 D Dame de Make D 2 D 2 R 3 D 2 V 1 10 0 9 0 8 0 7 0")
	r.audit("order of 32")
}

func TestOneSidesCardsAreEnoughWhenAllAreInPlay(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"kujong"}`)
	r.tap("more", "count")
	r.sees("one side's count is enough")
	r.audit("count empty")
	r.tap("14 spades", "14 hearts", "13 clubs", "12 spades", "11 diamonds", "mit")
	r.sees("\n14\n", "\n26\n", "The deal goes to: Them", "cross out 2")
	r.audit("count cards")
	r.tap("mark 0")
	r.stands(9, 7)
	r.tap("undo")
	r.stands(9, 9)
}

func TestBothSidesAreCountedWhereCardsStayUndealt(t *testing.T) {
	r := newRig(t)
	r.sit(crowded("couillon", 4) + "}")
	r.tap("more", "count", "by points", "digit 1", "digit 5")
	r.sees("count that side too")
	r.tap("side B", "digit 2", "digit 6")
	r.sees("That makes 41 points")
	r.audit("count refused")
	if r.has("mark 0") {
		t.Fatal("41 points can be marked")
	}
	r.key(host.KeyBackspace, host.KeyBackspace)
	r.device.Type("12")
	r.sees("took and won", "beat the takers", "nobody took")
	r.audit("count points")
	r.tap("mark 1")
	r.stands(4, 6)
}

func TestACountOfAllThePointsOffersAllTheTricks(t *testing.T) {
	r := newRig(t)
	r.sit(crowded("malmedy", 6) + `,"rules":{"penalty":"own-mit"}}`)
	r.tap("contra", "more", "count", "side B", "nothing")
	r.audit("count sweep")
	r.tap("mark 1")
	r.stands(9, 15)
	if d := r.table().Match.Deals[0]; !d.Sweep || d.Call != scoring.Contra || d.MitBy != scoring.B {
		t.Errorf("marked %+v", d)
	}
}

func TestThreeCountAloneAndAFinishedMatchTakesNoDeal(t *testing.T) {
	r := newRig(t)
	r.sit(crowded("troeven-solo", 3) + `,"rules":{"lines":1}}`)
	count := []string{"more", "count", "14 spades", "side B", "14 spades", "14 hearts", "side A", "13 clubs"}
	r.tap(count...)
	r.sees("\n3\n", "\n8\n", "\n29\n")
	r.audit("count three")
	r.tap("mark 0")
	r.stands(1, 1, 0)
	r.tap(count...)
	r.sees("The deal goes to")
	if r.has("mark 0") {
		t.Error("a deal can be marked after the end")
	}
	r.tap("clear")
	r.seesNo("The deal goes to")
}

func TestACountThatCannotBeSavedIsKept(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"force"}`)
	elsewhere, err := table.Open(r.db, r.World.Now, r.table().Match.ID)
	if err != nil {
		t.Fatal(err)
	}
	r.tap("more", "count", "by points", "digit 2", "digit 3")
	if err := elsewhere.Mark(scoring.Deal{Result: scoring.Tie}); err != nil {
		t.Fatal(err)
	}
	r.tap("mark 0", "ok")
	r.sees("\n23\n", "wipe 2")
	r.tap("mark 0")
	r.stands(3, 5) // the deal has moved on, so they are the makers
}

func TestWhoTakesTheTrick(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"malmedy"}`)
	r.tap("more", "trick", "14 spades", "12 spades", "13 hearts")
	r.sees("First choose the trump suit.")
	r.tap("hearts")
	r.sees("Best so far: king of hearts")
	r.tap("9 spades")
	r.sees("Card 3 takes it: king of hearts", "the only trump")
	if r.has("10 clubs") {
		t.Error("a fifth card can be played")
	}
	r.tap("mit")
	r.sees("Card 2 takes it: queen of spades", "the highest trump", "The called Mit' is a trump")
	r.audit("trick")
	r.tap("9 spades", "14 hearts")
	r.sees("Card 4 takes it: ace of hearts")
	r.tap("clear")
	r.sees("in the order in which they were played")

	r.sit(`{"variant":"malmedy","seats":8,"rules":{"queens":"all"}}`)
	r.tap("more", "trick", "clubs", "mit", "7 hearts", "14 hearts", "12 diamonds", "13 clubs", "12 hearts", "12 clubs", "12 spades", "8 hearts")
	r.sees("Card 7 takes it")
	r.audit("trick of eight")
}

func TestWhatMayBePlayed(t *testing.T) {
	r := newRig(t)
	ticked := func(want ...string) {
		t.Helper()
		var got []string
		hand := r.Top().(*trickScreen).playable(r.Frame()).(kit.Column)[0].(spread)
		for i, c := range hand.cards {
			if hand.under[i] == kit.Tick {
				got = append(got, cardID(c.Card))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("ticked %q, want %q", got, want)
		}
	}
	ask := []string{"more", "trick", "hearts", "about hand", "14 clubs", "9 clubs", "11 hearts", "13 diamonds"}
	r.sit(`{"variant":"kwajongen"}`)
	r.tap(ask...)
	r.sees("To the ace of clubs you may play the ticked card.", "must follow it and may not trump")
	ticked("9 clubs")
	r.tap("9 clubs")
	r.sees("so you must trump")
	ticked("11 hearts")
	r.tap("14 clubs")
	r.sees("Tap the card that was led.")

	r.sit(`{"variant":"troeven","seats":2}`)
	r.tap(ask...)
	r.sees("any ticked card", "follow it, or play a trump")
	ticked("9 clubs", "11 hearts")
	r.tap("stock")
	r.sees("While the stock lasts")
	ticked("9 clubs", "11 hearts", "13 diamonds")
	r.tap("no stock", "7 spades", "8 spades", "10 hearts", "12 spades", "10 diamonds")
	r.audit("hand")
}

func BenchmarkScrollTheRules(b *testing.B) {
	r := newRig(b)
	r.sit(`{"variant":"malmedy"}`)
	r.tap("more", "rules")
	for i := 0; b.Loop(); i++ {
		r.ScrollTo(float32(i * 20 % 3000))
		r.Redraw()
	}
}
