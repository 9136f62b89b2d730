package ui

import (
	"testing"

	"couillon/app/internal/ui/kit"
)

// typing is a tablet on which a name is being typed, with the soft keyboard up.
func typing(t *testing.T) *rig {
	r := newRig(t)
	r.device.Mobile = true
	r.tap("couillon", "names")
	r.write("player 0", "Odile")
	r.resize(size{tablet.Width, 420})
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
	at := r.press("add")
	r.Unfocus() // as the driver does on any touch outside the field
	r.resize(tablet)
	if c, _ := r.control("add"); c.Rect.Contains(at.X, at.Y) {
		t.Fatal("the button has not moved")
	}
	r.release(at)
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
