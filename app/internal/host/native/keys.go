package native

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"couillon/app/internal/host"
)

// renamedKeys is the keys whose names differ between Fyne and package host.
var renamedKeys = map[fyne.KeyName]host.Key{
	fyne.KeyReturn: host.KeyEnter, fyne.KeyEnter: host.KeyEnter, fyne.KeyBackspace: host.KeyBackspace,
	fyne.KeyPageUp: host.KeyPageUp, fyne.KeyPageDown: host.KeyPageDown, mobile.KeyBack: host.KeyEscape,
}

// repeatGap is longer than any keyboard waits before it repeats a held key.
const repeatGap = 600 * time.Millisecond

// keyboard tells a key that is struck from one that repeats because it is held.
type keyboard struct {
	reportsDown bool // the driver tells of each real press; the mobile one does not
	wentDown    bool // a key has gone down since the last one was reported
	last        fyne.KeyName
	lastAt      time.Time
}

func (k *keyboard) isRepeat(name fyne.KeyName, now time.Time) (repeat bool) {
	soon := now.Sub(k.lastAt).Abs() < repeatGap
	switch {
	case k.reportsDown:
		repeat = !k.wentDown
	case name == mobile.KeyBack:
		// Back comes once for each press, however quick. But with some keyboards Android also follows Escape with it.
		repeat = soon && k.last == fyne.KeyEscape
	default:
		repeat = soon && k.last == name
	}
	k.wentDown, k.last, k.lastAt = false, name, now
	return repeat
}

func (h *Host) listenToKeys() {
	c := h.window.Canvas()
	if d, ok := c.(desktop.Canvas); ok {
		h.keyboard.reportsDown = true
		d.SetOnKeyDown(h.keyWentDown)
	}
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { h.reportKey(e.Name) })
	c.SetOnTypedRune(h.listener.Typed)
	c.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { h.reportKey(fyne.KeyName(host.KeyUndo)) })
	c.AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { h.reportKey(fyne.KeyName(host.KeyRedo)) })
	c.AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { h.reportKey(fyne.KeyName(host.KeyPaste)) })
}

func (h *Host) keyWentDown(e *fyne.KeyEvent) {
	h.keyboard.wentDown = true
	if e.Name == fyne.KeyTab { // Fyne keeps it for moving between fields, and never reports it as typed
		h.reportKey(e.Name)
	}
}

func (h *Host) keyOf(name fyne.KeyName) host.Key {
	switch key, renamed := renamedKeys[name]; {
	case renamed:
		return key
	case h.mobile && name == fyne.KeyZ: // the mobile driver passes on no modifiers
		return host.KeyUndo
	case h.mobile && name == fyne.KeyY:
		return host.KeyRedo
	}
	return host.Key(name)
}

// reportKey keeps keys from a screen that one of Fyne's own menus covers.
// Escape still goes through, so that nobody is held there.
func (h *Host) reportKey(name fyne.KeyName) {
	key := h.keyOf(name)
	if key == host.KeyEscape || h.window.Canvas().Overlays().Top() == nil {
		h.listener.KeyPressed(key, h.keyboard.isRepeat(name, h.now()))
	}
}
