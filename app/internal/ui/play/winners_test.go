package play_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

var everySize = []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone, uitest.PhoneOnSide, uitest.SmallPhone}

// writtenOn is the texts that lie on a control, and the size of the largest.
func writtenOn(r *uitest.Rig, id string) (writing string, size float32) {
	r.T.Helper()
	c, found := r.Control(id)
	if !found {
		r.T.Fatalf("no control %q; the screen says:\n%s", id, r.Text())
	}
	for _, text := range r.Frame().Texts {
		if text.Rect.Overlaps(c.Rect.Inset(2, 2)) {
			writing, size = writing+strings.NewReplacer("-\n", "-", "\n", " ").Replace(text.Text), max(size, text.Size)
		}
	}
	return writing, size
}

func TestKeysStandUnderTheWinnersNamesAndNameNoLoser(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	names := map[scoring.Side]string{scoring.A: "Odile & Marie-Thérèse", scoring.B: "Jeanne & Léon"}
	for _, v := range slices.DeleteFunc(scoring.Variants(), func(v scoring.Variant) bool { return v.Sides > 2 }) {
		r.StartMatch(`{"variant":"` + v.Key + `","players":["Odile","Jeanne","Marie-Thérèse","Léon"]}`)
		for _, size := range everySize {
			r.Resize(size)
			heard := map[string]string{}
			for _, e := range r.Description().Elements {
				heard[e.ID] = e.Name
			}
			for _, d := range r.LiveMatch().Match.Outcomes() {
				id, winner := play.OutcomeID(d), d.Result.Winner()
				written, _ := writtenOn(r, id)
				if d.Result == scoring.Tie { // the rules may score it as a win, and its words then name the winners
					winner = r.LiveMatch().Match.With(r.LiveMatch().InHand(d)).Score().Steps[0].Won
				}
				for side, name := range names {
					if first, _, _ := strings.Cut(name, " "); strings.Contains(written+heard[id], first) != (side == winner) {
						t.Errorf("%s at %v: %q reads %q, and is heard as %q", v.Key, size, id, written, heard[id])
					}
				}
				if d.Result.Winner() == "" {
					continue
				}
				key, _ := r.Control(id)
				head, _ := r.Control("winners " + string(winner))
				over := head.Rect.Y < key.Rect.Y && head.Rect.Contains(key.Rect.X+key.Rect.W/2, head.Rect.Y)
				if heading, _ := writtenOn(r, head.ID); heading != names[winner] || !over {
					t.Errorf("%s at %v: %q does not stand under %q, but %q is at %v", v.Key, size, id, names[winner], heading, head.Rect)
				}
			}
		}
	}
}

// greyOf is the mean lightness of a place, which is all that is left of it in a blurred picture without colour.
func greyOf(screen *image.RGBA, at kit.Rect) float32 {
	var sum float32
	for y := int(at.Y); y < int(at.Y+at.H); y++ {
		for x := int(at.X); x < int(at.X+at.W); x++ {
			c := screen.RGBAAt(x, y)
			sum += 0.2126*float32(c.R) + 0.7152*float32(c.G) + 0.0722*float32(c.B)
		}
	}
	return sum / at.W / at.H
}

func TestTheSidesKeysDifferWithoutColourOrFocus(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"couillon",` + fourNames + `}`)
	for _, size := range everySize {
		r.Resize(size)
		a, _ := r.Control("winners A")
		b, _ := r.Control("winners B")
		if screen := r.Device.Screenshot(); greyOf(screen, a.Rect) < 2.5*greyOf(screen, b.Rect) {
			t.Errorf("at %v their names have the greys %.0f and %.0f", size, greyOf(screen, a.Rect), greyOf(screen, b.Rect))
		}
	}
}

func TestLargeTextEnlargesTheKeysOrAsksWhoWonAndWhoTook(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, v := range scoring.Variants() {
		r.StartMatch(`{"variant":"` + v.Key + `"}`)
		for _, size := range everySize {
			r.LargeText = false
			r.Resize(size)
			r.Redraw()
			id := play.OutcomeID(r.LiveMatch().Match.Outcomes()[0])
			usual, _ := r.Control(id)
			_, usualSize := writtenOn(r, id)
			r.LargeText = true
			r.Redraw()
			if !r.Has(id) {
				id = "A"
			}
			large, _ := r.Control(id)
			if _, largeSize := writtenOn(r, id); large.Rect.W*large.Rect.H < 1.2*usual.Rect.W*usual.Rect.H || largeSize < 1.15*usualSize {
				t.Errorf("%s at %v: the key goes from %v to %v, and its words from %.0f to %.0f", v.Key, size, usual.Rect, large.Rect, usualSize, largeSize)
			}
		}
	}

	r.Resize(uitest.SmallPhone)
	r.StartMatch(`{"variant":"couillon",` + fourNames + `}`)
	r.Sees("Who won?")
	r.Deal("A")
	r.Sees("Odile & Marcel won", "Who took?")
	r.Tap("answer B")
	r.HasCounts(4, 6)
	r.Deal("B", "answer none")
	r.HasCounts(4, 5)
}

func TestUndoLiesFarFromMore(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(threeDeals)
	for _, size := range everySize {
		r.Resize(size)
		undo, _ := r.Control("undo")
		if more, _ := r.Control("more"); more.Rect.Inset(-kit.ControlHeight, -kit.ControlHeight).Overlaps(undo.Rect) {
			t.Errorf("at %v Undo is at %v and More at %v", size, undo.Rect, more.Rect)
		}
	}
}

func TestUndoTakesBackAnOpenQuestionAndNotTheDealBeforeIt(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"kwajongen"}`)
	r.Deal("A by A")
	for _, asks := range []string{"B sweep", "board B"} {
		r.Deal(asks, "undo")
		r.HasCounts(9, 10)
		r.Find("A by A")
	}
}

func TestTouchingASidesHalfAsksWhetherItWonAndRecordsARealDeal(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, b := range scoring.Boards() {
		r.StartMatch(`{"variant":"couillon","rules":{"lines":2},"board":"` + string(b) + `",` + fourNames + `}`)
		r.Deal("board B")
		r.Sees("Jeanne & Léon won?")
		if r.Has("A by A") || r.Has("tie") {
			t.Errorf("%s: the question offers more than that side's outcomes", b)
		}
		r.Tap("board A")
		r.Sees("Odile & Marcel won?")
		r.Tap("A by B")
		r.HasCounts(1, 3)
		dealers(r, 0, 1)
		r.Deal("winners A", "A by A")
		r.Sees("Victory for Odile & Marcel!")
	}
	r.StartMatch(`{"variant":"troeven-solo"}`)
	r.Tap("board B")
	r.Audit("the middle of three touched")
	r.Tap("B")
	r.HasCounts(5, 4, 5)
}

func TestAStrayTouchOnTheBoardChangesNothingAndItsQuestionGoesAway(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"malmedy"}`)
	r.Tap("contra")
	for _, away := range []func(){func() { r.Wait(12 * time.Second) }, func() { r.Tap("cancel") }, func() { r.Key(host.KeyEscape) }, r.Restart} {
		r.Tap("board B", "board B", "board B")
		r.Sees("They won?")
		away()
		r.SeesNo("won?")
		hasCalled(r, scoring.CallSet{Call: scoring.Contra}, "contra")
		if len(r.LiveMatch().Entries) != 1 {
			t.Fatal("the match has changed")
		}
	}
}

func TestNoAnswerToATouchLiesWhereAnotherKeyComesBack(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, v := range scoring.Variants() {
		r.StartMatch(`{"variant":"` + v.Key + `"}`)
		for _, size := range everySize {
			r.Resize(size)
			before := r.Frame().Controls
			r.Tap("board A")
			for _, answer := range r.Frame().Controls {
				for _, c := range before {
					if c.ID != answer.ID && c.ID != "deals" && c.Rect.Overlaps(answer.Rect) {
						t.Errorf("%s at %v: %q lies on %q", v.Key, size, answer.ID, c.ID)
					}
				}
			}
			r.Tap("cancel")
		}
	}
}

func TestARubThatStartsAcrossTheUprightIsForTheLineThatItRubs(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force"}`)
	half, _ := r.Control("board A")
	r.Device.Touch(host.Touch{Kind: host.Press, X: half.Rect.X + half.Rect.W - 8, Y: half.Rect.Y + 50})
	r.Device.Touch(host.Touch{Kind: host.Drag, DX: half.Rect.W + 60})
	r.Device.Touch(host.Touch{Kind: host.DragEnd})
	r.Sees("They won?")
}

func TestMoreHasNineChoicesAtMostAndTheKeysOnlyAfterAKeyboard(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1},` + fourNames + `}`)
	r.Deal("A", "rematch", "more")
	r.Key(host.KeyEscape) // which is also a tablet's Back
	if r.Tap("more"); r.Has("keys") {
		t.Error("the keys are listed where there is no keyboard")
	}
	r.Key("Q")
	r.Restart()
	r.Tap("more")
	if choices := len(r.Frame().Controls) - 1; choices > 9 || !r.Has("keys") || !r.Has("tonight") {
		t.Errorf("it has %d choices:\n%s", choices, r.Text())
	}
}

func TestAnUprightPhoneTellsTheGameAndTheDeal(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Resize(uitest.SmallPhone)
	r.StartMatch(`{"variant":"malmedy","rules":{"deals":8},"deals":[{"result":"A"}]}`)
	r.Sees(r.Say.Variant(r.LiveMatch().Match.Variant), "Deal 2 / 8")
}

func TestTheDeviceSaysEachDealOnlyWhenAskedAndAble(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"malmedy",` + fourNames + `}`)
	r.Device.Voices = []string{"fr"}
	if r.Tap("more", "settings"); r.Has("speaks") {
		t.Error("speech is offered without a voice for the language")
	}
	r.Device.Voices = []string{"fr", "en"}
	r.Tap("back", "back")
	r.Deal("tie")
	r.Tap("more", "settings", "speaks")
	r.Audit("settings with a voice")
	r.Tap("back", "back")
	r.Deal("contra", "A", "undo", "deals", "deal 1", "result 1", "save", "more", "other board", "ladder")
	want := []string{
		"Deal 2. Odile & Marcel won, Contra. Odile & Marcel 10. Jeanne & Léon 13. Marcel deals",
		"Undone. Odile & Marcel 13. Jeanne & Léon 13. Jeanne deals",
		"Corrected. Odile & Marcel 13. Jeanne & Léon 12. Jeanne deals",
	}
	if got := strings.ReplaceAll(strings.Join(r.Device.Spoken, "\n"), "\u00a0", " "); got != strings.Join(want, "\n") {
		t.Errorf("it said:\n%s", got)
	}
}
