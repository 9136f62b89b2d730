package native

import (
	"fyne.io/fyne/v2"

	"couillon/app/internal/host"
)

// secondWindow is another Fyne window of the same app.
type secondWindow struct {
	*Host
	shown bool
}

var _ host.WindowOpener = (*Host)(nil)

// OpenWindow makes a second window on a desktop. It is smaller than the first, which stays within reach on a single screen.
func (h *Host) OpenWindow(title string, closed func()) host.SecondWindow {
	if h.mobile {
		return nil
	}
	second := hostOn(h.app, h.app.NewWindow(title))
	second.post, second.now, second.awakeWindows = h.post, h.now, h.awakeWindows
	second.window.SetOnClosed(closed)
	return &secondWindow{Host: second}
}

// Listen leaves Fyne's theme, of which an app has only one, to the first window.
func (w *secondWindow) Listen(listener host.Listener) {
	w.fill(listener)
	w.window.Resize(fyne.NewSize(1000, 620))
}

// Raise and Close wait their turn. Asked for while Fyne is resizing a window, they would act on that one's OpenGL context.
func (w *secondWindow) Raise() {
	w.post(func() {
		if !w.shown { // showing it again would also place it again
			w.shown = true
			w.window.Show()
		}
		w.window.RequestFocus()
	})
}

func (w *secondWindow) Close() { w.post(w.window.Close) }
