package kit_test

import (
	"slices"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/host/headless"
	"couillon/app/internal/ui/kit"
)

// rig is a shell on a headless tablet. It paints nothing unless a test clears LayoutOnly.
type rig struct {
	*kit.Shell
	t      *testing.T
	device *headless.Host
}

func newRig(t *testing.T) *rig {
	device := headless.New(time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC))
	shell := kit.NewShell(device)
	shell.LayoutOnly = true
	shell.BackLabel = func() string { return "Back" }
	shell.Language = func() string { return "en" }
	shell.SignName = func(sign kit.Sign) string { return "sign " + string(sign) }
	device.Resize(1280, 800)
	return &rig{shell, t, device}
}

func screenOf(view kit.View) kit.Screen {
	return kit.ScreenFunc(func(*kit.Frame) kit.View { return view })
}

// show starts over on a screen that holds one view.
func (r *rig) show(view kit.View) { r.StartOver(screenOf(view)) }

// placed draws a view in a place, whatever the size of the screen.
func placed(place kit.Rect, view kit.View) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, _ kit.Rect) { view.Draw(f, place) }}
}

// box is a view of some height that can be found by its ID.
func box(id string, height float32) kit.View {
	return kit.Custom{FixedHeight: height, Layout: func(f *kit.Frame, r kit.Rect) {
		f.AddControl(kit.Control{ID: id, Rect: r, Tap: func() {}})
	}}
}

func (r *rig) has(id string) bool {
	return slices.ContainsFunc(r.Frame().Controls, func(c kit.Control) bool { return c.ID == id })
}

func (r *rig) place(id string) kit.Rect {
	r.t.Helper()
	for _, c := range r.Frame().Controls {
		if c.ID == id {
			return c.Rect
		}
	}
	r.t.Fatalf("there is no control %q", id)
	return kit.Rect{}
}

func (r *rig) middle(id string) (x, y float32) {
	r.t.Helper()
	place := r.place(id)
	return (place.X + place.W/2) * r.Zoom(), (place.Y + place.H/2) * r.Zoom()
}

// tap taps a control, with no time passing.
func (r *rig) tap(id string) {
	r.t.Helper()
	r.device.Tap(r.middle(id))
	r.device.RunPosted()
}

// drag puts a finger down on a control, moves it and lifts it.
func (r *rig) drag(id string, dx, dy float32) {
	r.t.Helper()
	x, y := r.middle(id)
	r.device.Touch(host.Touch{Kind: host.Press, X: x, Y: y})
	r.device.Touch(host.Touch{Kind: host.Drag, DX: dx, DY: dy})
	r.device.Touch(host.Touch{Kind: host.DragEnd})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
