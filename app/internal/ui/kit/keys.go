package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"couillon/app/internal/table"
)

// KeyName is a key, such as "Return" or "Up".
type KeyName = fyne.KeyName

// The shortcuts, as keys that a [Button] can have. On macOS they take Cmd.
const (
	KeyUndo fyne.KeyName = "Ctrl+Z"
	KeyRedo fyne.KeyName = "Ctrl+Y"
)

// keyboard tells a key that is struck from one that repeats because it is held.
type keyboard struct {
	reportsDown bool // the driver tells of each real press; the mobile one does not
	struck      bool
	last        fyne.KeyName
	when        time.Time
}

func (k *keyboard) held(name fyne.KeyName, now time.Time) bool {
	if k.reportsDown {
		defer func() { k.struck = false }()
		return !k.struck
	}
	held := name == k.last && now.Sub(k.when).Abs() < table.Accident
	k.last, k.when = name, now
	return held
}

func (s *Shell) listenToKeys() {
	c := s.Window.Canvas()
	if d, ok := c.(desktop.Canvas); ok {
		s.keyboard.reportsDown = true
		d.SetOnKeyDown(func(*fyne.KeyEvent) { s.keyboard.struck = true })
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { s.Key(e.Name) })
	c.SetOnTypedRune(func(r rune) {
		if f := s.frame; f != nil && f.onRune != nil {
			s.do(func() { f.onRune(r) })
		}
	})
	c.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { s.Key(KeyUndo) })
	c.AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { s.Key(KeyRedo) })
}

// Key acts on a key.
func (s *Shell) Key(name fyne.KeyName) {
	f := s.frame
	if f == nil || s.Window.Canvas().Overlays().Top() != nil && name != fyne.KeyEscape { // which closes the file picker
		return
	}
	if s.World.Mobile && (name == fyne.KeyZ || name == fyne.KeyY) {
		name = "Ctrl+" + name // the mobile driver passes on no modifiers
	}
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	held := s.keyboard.held(name, s.World.Now())
	if act := s.actionOf(name); act != nil {
		if !held {
			s.do(act)
		}
		return
	}
	pages := map[fyne.KeyName]float32{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1, fyne.KeyUp: -0.2, fyne.KeyDown: 0.2}[name]
	switch {
	case f.onKey != nil && f.onKey(name):
		s.Redraw()
	case pages != 0 && len(f.scrolls) > 0:
		s.do(func() { f.scrolls[0].turn(pages) })
	}
}

func (s *Shell) actionOf(name fyne.KeyName) func() {
	switch name {
	case "":
		return nil
	case fyne.KeyEscape, mobile.KeyBack:
		return s.Back
	case fyne.KeyF11:
		return func() { s.Window.SetFullScreen(!s.Window.FullScreen()) }
	}
	for _, c := range s.frame.Controls {
		if c.Key == name {
			return c.Tap
		}
	}
	return nil
}
