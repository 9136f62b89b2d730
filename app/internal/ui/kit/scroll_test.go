package kit_test

import (
	"testing"

	"couillon/app/internal/ui/kit"
)

// longList is a page of buttons called "row 0", "row 1" and so on.
func longList(count int, tap func()) kit.View {
	return kit.Page{Body: kit.List{Count: count, RowHeight: 60, Row: func(i int) kit.View {
		return kit.Button{ID: kit.IndexedID("row", i), Tap: tap}
	}}}
}

func TestALongListMakesOnlyTheRowsInView(t *testing.T) {
	r := newRig(t)
	r.show(longList(10_000, func() {}))
	if n := len(r.Frame().Controls); n > 15 {
		t.Errorf("it made %d controls", n)
	}
	equal(t, "a way up at the top", r.has("scroll up"), false)
	r.Act("scroll", func() { r.ScrollTo(1e9) })
	equal(t, "the last row at the end", r.has("row 9999"), true)
	equal(t, "a way down at the end", r.has("scroll down"), false)
}

func TestTurningPagesShowsEveryRowWhole(t *testing.T) {
	r, seen := newRig(t), map[string]bool{}
	r.show(longList(40, func() {}))
	for range 40 {
		for _, c := range r.Frame().Controls {
			if c.Rect.Within(c.Clip).H > 59 {
				seen[c.ID] = true
			}
		}
		if r.has("scroll down") {
			r.tap("scroll down")
		}
	}
	for i := range 40 {
		if !seen[kit.IndexedID("row", i)] {
			t.Errorf("row %d was never shown whole", i)
		}
	}
}

func TestASwipeScrollsAndTapsNothing(t *testing.T) {
	r, taps := newRig(t), 0
	r.show(longList(40, func() { taps++ }))
	before := r.place("row 5").Y
	r.drag("row 5", 0, -40)
	equal(t, "how far it moved", before-r.place("row 5").Y, 40)
	equal(t, "taps", taps, 0)

	r.Push(screenOf(kit.Space(0)))
	r.Pop()
	equal(t, "how far it is scrolled on coming back", before-r.place("row 5").Y, 40)
}
