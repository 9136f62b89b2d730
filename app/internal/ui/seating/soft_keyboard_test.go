package seating_test

import (
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

// typing is a tablet on which a name is being typed, with the soft keyboard up.
func typing(t *testing.T) *uitest.Rig {
	r := uitest.New(t)
	r.Device.Mobile = true
	r.Tap("couillon", "names")
	r.Write("player 0", "Odile")
	r.Resize(uitest.Size{Width: uitest.Tablet.Width, Height: 420})
	return r
}

func TestASlowPressCountsThoughTheSoftKeyboardGoesMeanwhile(t *testing.T) {
	r := typing(t)
	pressed := false
	field := r.NewField("field", "", 1, 10, nil)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Body: field, Foot: kit.Button{ID: "add", Label: "Add", Tap: func() { pressed = true }}}
	}))
	r.Write("field", "Léon")
	at := r.Find("add")
	r.Device.Touch(host.Touch{Kind: host.Press, X: at.X, Y: at.Y})
	r.Unfocus() // as the driver does on any touch outside the field
	r.Resize(uitest.Tablet)
	if c, _ := r.Control("add"); c.Rect.Contains(at.X, at.Y) {
		t.Fatal("the button has not moved")
	}
	r.Device.Touch(host.Touch{Kind: host.Lift})
	r.Device.Touch(host.Touch{Kind: host.Tap, X: at.X, Y: at.Y})
	if !pressed {
		t.Error("the press was lost")
	}
}

func TestATabletStaysOneWhileItsSoftKeyboardGoes(t *testing.T) {
	r := typing(t)
	r.Tap("done")
	if r.Frame().Compact() {
		t.Error("the next screen flashes up as a phone's")
	}
}
