package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"couillon/app/internal/ui/kit"
)

// typing is a tablet on which a name is being typed, with the soft keyboard up.
func typing(t *testing.T) *rig {
	r := newRig(t)
	r.World.Mobile = true
	r.tap("couillon", "names")
	r.write("player 0", "Odile")
	r.resize(fyne.NewSize(tablet.Width, 420))
	return r
}

func TestASlowPressCountsThoughTheSoftKeyboardGoesMeanwhile(t *testing.T) {
	r := typing(t)
	pressed := false
	field := r.NewField("field", "", 1, 10, nil)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Body: field, Foot: kit.Button{ID: "add", Label: "Add", Tap: func() { pressed = true }}}
	}))
	r.write("field", "Léon")
	g, at := r.press("add")
	r.Window.Canvas().Unfocus() // as the driver does on any touch outside the field
	r.resize(tablet)
	if c, _ := r.control("add"); c.Rect.Contains(at.Position.X, at.Position.Y) {
		t.Fatal("the button has not moved")
	}
	g.TouchUp(&mobile.TouchEvent{PointEvent: at})
	g.TappedSecondary(&at)
	if !pressed {
		t.Error("the press was lost")
	}
}

func TestATabletStaysOneWhileItsSoftKeyboardGoes(t *testing.T) {
	r := typing(t)
	r.tap("done")
	if r.Frame().Compact() {
		t.Error("the next screen flashes up as a phone's")
	}
}

func TestDoneOnTheSoftKeyboardLeavesNoCursorBehind(t *testing.T) {
	r := typing(t)
	r.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if r.Window.Canvas().Focused() != nil {
		t.Error("a field has the focus, and no keyboard")
	}
}

func TestWhatIsPostedBeforeTheMobileDriverRunsWaitsForIt(t *testing.T) {
	var ran []int
	early := &earlyPosts{post: func(f func()) { f() }}
	post := func(n int) { early.add(func() { ran = append(ran, n) }) }
	post(1)
	post(2)
	if len(ran) > 0 {
		t.Fatal("it ran before the driver")
	}
	early.release()
	post(3)
	early.release() // Android starts the app again after Back
	if !slices.Equal(ran, []int{1, 2, 3}) {
		t.Errorf("ran %v", ran)
	}
}
