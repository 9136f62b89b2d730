package web

import (
	"slices"
	"syscall/js"

	"couillon/app/internal/host"
)

// receive acts on a message from the page.
func (h *Host) receive(m js.Value) {
	switch m.Get("kind").String() {
	case "window":
		window, voices := h.window, h.voices
		h.setWindow(m.Get("window"))
		if h.window != window || !slices.Equal(h.voices, voices) { // the page's first report is mostly what the launch already had
			h.listener.Resized()
		}
	case "shown":
		h.CameIntoView()
		h.stage.forgetPixels() // a browser may drop them while the page is hidden
		h.listener.Resized()
	case "pointerdown":
		h.gestures.down(pointerOf(m))
	case "pointermove":
		h.gestures.move(pointerOf(m))
	case "pointerup":
		h.gestures.up(pointerOf(m))
	case "pointercancel":
		h.gestures.cancel(m.Get("pointer").Int())
	case "wheel":
		h.listener.Touched(host.Touch{Kind: host.Wheel, X: number(m, "x"), Y: number(m, "y"), DY: -number(m, "by")})
	case "key":
		h.receiveKey(m)
	case "link":
		h.LinkOpened(m.Get("text").String())
	case "answer":
		h.receiveAnswer(m)
	default:
		h.receiveFromElement(m)
	}
}

func pointerOf(m js.Value) (id int, p position) {
	return m.Get("pointer").Int(), position{number(m, "x"), number(m, "y"), milliseconds(m.Get("time"))}
}

func (h *Host) reportTouch(touch host.Touch) (changed bool) {
	before := h.stage.changes
	h.listener.Touched(touch)
	return h.stage.changes != before
}

func (h *Host) receiveKey(m js.Value) {
	h.listener.KeyPressed(host.Key(m.Get("key").String()), m.Get("repeat").Bool())
	for _, r := range m.Get("text").String() {
		h.listener.Typed(r)
	}
}
