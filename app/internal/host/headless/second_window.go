package headless

import (
	"slices"

	"couillon/app/internal/host"
)

// SecondWindow has its own scene and input, and the clock and the queue of the first.
type SecondWindow struct {
	*Host
	Title  string
	Raised int // how many times

	first  *Host
	closed func()
}

// OpenWindow adds to SecondWindows, if OpensWindows is set.
func (h *Host) OpenWindow(title string, closed func()) host.SecondWindow {
	if !h.OpensWindows {
		return nil
	}
	second := &SecondWindow{Host: &Host{timeline: h.timeline, window: host.Window{Width: 1000, Height: 620, Density: 1}}, Title: title, first: h, closed: closed}
	h.SecondWindows = append(h.SecondWindows, second)
	return second
}

// Raise counts.
func (w *SecondWindow) Raise() { w.Raised++ }

// Close is also what the user does with the window's own button.
func (w *SecondWindow) Close() {
	w.Post(func() {
		if i := slices.Index(w.first.SecondWindows, w); i >= 0 {
			w.first.SecondWindows = slices.Delete(w.first.SecondWindows, i, i+1)
			w.closed()
		}
	})
}
