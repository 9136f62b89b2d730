package native

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

func (r *rig) showKeys(keys ...host.Key) {
	var buttons []kit.View
	for _, key := range keys {
		b := r.button(string(key))
		b.Key = key
		buttons = append(buttons, b)
	}
	r.show(buttons...)
}

func TestEachKeyIsKnownByItsName(t *testing.T) {
	for name, key := range map[fyne.KeyName]host.Key{
		fyne.KeyLeft: host.KeyLeft, fyne.KeyRight: host.KeyRight, fyne.KeyUp: host.KeyUp, fyne.KeyDown: host.KeyDown,
		fyne.KeyPageUp: host.KeyPageUp, fyne.KeyPageDown: host.KeyPageDown, fyne.KeyReturn: host.KeyEnter, fyne.KeyEnter: host.KeyEnter,
		fyne.KeyBackspace: host.KeyBackspace, fyne.KeyEscape: host.KeyEscape, mobile.KeyBack: host.KeyEscape, fyne.KeyF11: host.KeyF11, fyne.KeyZ: "Z",
		fyne.KeyHome: host.KeyHome, fyne.KeyEnd: host.KeyEnd,
	} {
		if got := new(Host).keyOf(name); got != key {
			t.Errorf("%s is %q, want %q", name, got, key)
		}
	}
}

func TestUndoAndRedoAreShortcutsOrOnAMobileBareLetters(t *testing.T) {
	r := newRig(t, onDesktop)
	r.showKeys(host.KeyUndo, host.KeyRedo)
	r.strike(fyne.KeyZ)
	r.canvas.(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutRedo{})
	r.canvas.(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutUndo{})
	r.expectTapped("Ctrl+Y", "Ctrl+Z")

	r = newRig(t, onMobile)
	r.showKeys(host.KeyUndo, host.KeyRedo)
	r.strike(fyne.KeyZ)
	r.strike(fyne.KeyY)
	r.expectTapped("Ctrl+Z", "Ctrl+Y")
}

func TestAHeldKeyIsToldByItsPaceWhereTheDriverReportsNoPresses(t *testing.T) {
	r := newRig(t, onMobile)
	r.showKeys(host.KeyLeft)
	r.strike(fyne.KeyLeft)
	r.now = r.now.Add(500 * time.Millisecond)
	for range 60 {
		r.strike(fyne.KeyLeft)
		r.now = r.now.Add(40 * time.Millisecond)
	}
	r.expectTapped("Left")
	r.settle()
	r.strike(fyne.KeyLeft)
	r.expectTapped("Left")
}

// stackScreens opens five screens, with the keyboard in a field of the last if that is asked for.
func (r *rig) stackScreens(typing bool) {
	for range 4 {
		r.show()
	}
	field := r.NewField("name", "", 1, 9, nil)
	r.show(field)
	if typing {
		r.focus(field)
	}
	r.settle()
	if (r.canvas.Focused() != nil) != typing {
		r.t.Fatalf("the focus is on %v", r.canvas.Focused())
	}
}

func TestEachPressOfBackGoesUpAScreenHoweverQuick(t *testing.T) {
	for _, typing := range []bool{false, true} {
		r := newRig(t, onMobile)
		r.stackScreens(typing)
		for range 3 {
			r.strike(mobile.KeyBack)
			r.now = r.now.Add(400 * time.Millisecond)
		}
		if open := len(r.Screens()); open != 2 {
			t.Errorf("typing %v: %d screens of 5 are left, want 2", typing, open)
		}
	}
}

func TestTheBackThatAndroidAddsToEscapeIsNoSecondPress(t *testing.T) {
	for _, typing := range []bool{false, true} {
		r := newRig(t, onMobile)
		r.stackScreens(typing)
		for range 2 {
			r.strike(fyne.KeyEscape)
			r.now = r.now.Add(100 * time.Millisecond)
			r.strike(mobile.KeyBack)
			r.now = r.now.Add(200 * time.Millisecond)
		}
		if open := len(r.Screens()); open != 3 {
			t.Errorf("typing %v: %d screens of 5 are left, want 3", typing, open)
		}
	}
}

// desktopCanvas adds to the test driver's canvas the key reports of a desktop's.
type desktopCanvas struct {
	fyne.Canvas
	down, up func(*fyne.KeyEvent)
}

func (c *desktopCanvas) OnKeyDown() func(*fyne.KeyEvent)     { return c.down }
func (c *desktopCanvas) SetOnKeyDown(f func(*fyne.KeyEvent)) { c.down = f }
func (c *desktopCanvas) OnKeyUp() func(*fyne.KeyEvent)       { return c.up }
func (c *desktopCanvas) SetOnKeyUp(f func(*fyne.KeyEvent))   { c.up = f }

type desktopWindow struct {
	fyne.Window
	canvas *desktopCanvas
}

func (w desktopWindow) Canvas() fyne.Canvas { return w.canvas }

func TestOnADesktopEachRealPressCountsHoweverQuick(t *testing.T) {
	app, window := test.NewTempApp(t), test.NewTempWindow(t, nil)
	canvas := &desktopCanvas{Canvas: window.Canvas()}
	r := newRigOn(t, app, desktopWindow{window, canvas}, onDesktop)
	r.showKeys(host.KeyLeft)
	for range 2 {
		canvas.down(&fyne.KeyEvent{Name: fyne.KeyLeft})
		r.strike(fyne.KeyLeft)
	}
	r.settle()
	r.strike(fyne.KeyLeft) // a repeat, however slow
	r.expectTapped("Left", "Left")

	r = newRigOn(t, app, desktopWindow{window, canvas}, onDesktop)
	r.showKeys(host.KeyTab)
	canvas.down(&fyne.KeyEvent{Name: fyne.KeyTab})
	r.expectTapped("Tab")
}

func TestCharactersReachTheScreen(t *testing.T) {
	r := newRig(t, onDesktop)
	var typed []rune
	r.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		f.OnRune(func(c rune) { typed = append(typed, c) })
		return kit.Page{}
	}))
	test.TypeOnCanvas(r.canvas, "-1é")
	if string(typed) != "-1é" {
		t.Errorf("typed %q", string(typed))
	}
}

func TestNoKeyButEscapeReachesACoveredScreen(t *testing.T) {
	r := newRig(t, onDesktop)
	r.show()
	r.showKeys(host.KeyLeft)
	widget.ShowPopUp(widget.NewLabel("a menu"), r.canvas)
	r.strike(fyne.KeyLeft)
	r.expectTapped()
	r.strike(fyne.KeyEscape)
	if len(r.Screens()) != 1 {
		t.Error("Escape did not go back")
	}
}
