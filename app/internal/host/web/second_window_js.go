package web

import (
	"syscall/js"

	"couillon/app/internal/host"
)

// secondWindow is another page, which the first one opens. It talks to this same worker through a port of its own.
type secondWindow struct {
	*Host
	first     *Host
	closed    func()
	onMessage js.Func
}

var _ host.WindowOpener = (*Host)(nil)

// OpenWindow asks the page for a second window, except on a tablet or a phone. The window has no room until it has loaded.
func (h *Host) OpenWindow(title string, closed func()) host.SecondWindow {
	if h.window.Mobile {
		return nil
	}
	channel := js.Global().Get("MessageChannel").New()
	w := &secondWindow{Host: newHost(channel.Get("port1"), h.tasks), first: h, closed: closed}
	w.CameIntoView, w.LinkOpened = func() {}, h.LinkOpened
	w.onMessage = h.posting(func(event js.Value) { w.receiveFromPage(event.Get("data")) })
	w.port.Set("onmessage", w.onMessage)
	h.second = w
	h.port.Call("postMessage", message{"kind": "openWindow", "title": title, "port": channel.Get("port2")}, []any{channel.Get("port2")})
	return w
}

func (w *secondWindow) receiveFromPage(m js.Value) {
	switch kind := m.Get("kind").String(); {
	case w.first.second != w:
	case kind == "start":
		w.takeCanvas(m)
		w.listener.Resized()
	case kind == "closed":
		w.first.second = nil
		w.closed()
		w.port.Call("close")
		w.port.Set("onmessage", nil)
		w.onMessage.Release()
	case w.stage != nil:
		w.receive(m)
	}
}

// show paints what has changed, if there is a window and it has loaded.
func (w *secondWindow) show() {
	if w != nil && w.stage != nil {
		w.stage.paint()
		w.sendElements()
		w.askForFrame()
	}
}

func (w *secondWindow) Raise() { w.first.send(message{"kind": "raiseWindow"}) }

func (w *secondWindow) Close() { w.first.send(message{"kind": "closeWindow"}) }
