package native

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"couillon/app/internal/ui/kit"
)

// rig is the kit on this host, on Fyne's test driver and real widgets.
type rig struct {
	*kit.Shell
	t      *testing.T
	native *Host
	canvas fyne.Canvas
	now    time.Time
	posted chan func()
	tapped []string // the IDs of the buttons that have answered
}

const onDesktop, onMobile = false, true

func newRig(t *testing.T, isMobile bool) *rig {
	return newRigOn(t, test.NewTempApp(t), test.NewTempWindow(t, nil), isMobile)
}

func newRigOn(t *testing.T, app fyne.App, window fyne.Window, isMobile bool) *rig {
	r := &rig{t: t, native: newHost(app, window, isMobile), canvas: window.Canvas(), now: time.Now(), posted: make(chan func(), 100)}
	r.native.now = func() time.Time { return r.now }
	r.native.post = func(f func()) { r.posted <- f }
	r.Shell = kit.NewShell(r.native)
	r.BackLabel = func() string { return "Back" }
	window.Resize(fyne.NewSize(1280, 800))
	return r
}

// show pushes a page of some views.
func (r *rig) show(views ...kit.View) {
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return kit.Page{Body: kit.Column(views)} }))
}

func (r *rig) button(id string) kit.Button {
	return kit.Button{ID: id, Label: id, Tap: func() { r.tapped = append(r.tapped, id) }}
}

// settle runs what has been posted, and lets a second pass.
func (r *rig) settle() {
	for len(r.posted) > 0 {
		(<-r.posted)()
	}
	r.now = r.now.Add(time.Second)
}

func (r *rig) rectOf(id string) kit.Rect {
	r.t.Helper()
	controls := r.Frame().Controls
	i := slices.IndexFunc(controls, func(c kit.Control) bool { return c.ID == id })
	if i < 0 {
		r.t.Fatalf("no control %q", id)
	}
	return controls[i].Rect
}

func (r *rig) middleOf(id string) fyne.Position {
	r.t.Helper()
	c := r.rectOf(id)
	return fyne.NewPos((c.X+c.W/2)*r.Zoom(), (c.Y+c.H/2)*r.Zoom())
}

// expectTapped checks which buttons have answered since it was last called.
func (r *rig) expectTapped(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.tapped, want) {
		r.t.Errorf("the taps went to %q, want %q", r.tapped, want)
	}
	r.tapped = nil
}

// strike sends a key where a driver would: to the widget that has the focus, or else to the canvas.
func (r *rig) strike(name fyne.KeyName) {
	if focused := r.canvas.Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		r.canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}
