package native

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/host"
)

// surface is the one widget that takes every touch outside a text field. Fyne's
// mobile driver calls a press of 300 ms a secondary tap and a slip of 4 units a
// drag, and gives that to whatever is under the finger by then. With one widget
// nothing is lost, and the kit decides what was meant.
type surface struct {
	widget.BaseWidget
	host *Host
}

var (
	_ fyne.Tappable          = (*surface)(nil)
	_ fyne.SecondaryTappable = (*surface)(nil)
	_ fyne.Draggable         = (*surface)(nil)
	_ fyne.Scrollable        = (*surface)(nil)
	_ mobile.Touchable       = (*surface)(nil)
	_ desktop.Mouseable      = (*surface)(nil)
)

func (s *surface) report(kind host.TouchKind, at fyne.Position, by fyne.Delta) {
	s.host.listener.Touched(host.Touch{Kind: kind, X: at.X, Y: at.Y, DX: by.DX, DY: by.DY})
}

func (s *surface) reportAt(kind host.TouchKind, at fyne.Position) { s.report(kind, at, fyne.Delta{}) }

func (s *surface) TouchDown(e *mobile.TouchEvent)     { s.reportAt(host.Press, e.Position) }
func (s *surface) MouseDown(e *desktop.MouseEvent)    { s.reportAt(host.Press, e.Position) }
func (s *surface) TouchUp(e *mobile.TouchEvent)       { s.reportAt(host.Lift, e.Position) }
func (s *surface) TouchCancel(e *mobile.TouchEvent)   { s.reportAt(host.Lift, e.Position) }
func (s *surface) MouseUp(e *desktop.MouseEvent)      { s.reportAt(host.Lift, e.Position) }
func (s *surface) Tapped(e *fyne.PointEvent)          { s.reportAt(host.Tap, e.Position) }
func (s *surface) TappedSecondary(e *fyne.PointEvent) { s.reportAt(host.Tap, e.Position) }
func (s *surface) DragEnd()                           { s.reportAt(host.DragEnd, fyne.Position{}) }

// Dragged tells a moving finger from the events with which the mobile driver
// coasts on after it has lifted: only those have an absolute position.
func (s *surface) Dragged(e *fyne.DragEvent) {
	kind := host.Drag
	if s.host.mobile && !e.AbsolutePosition.IsZero() {
		kind = host.Coast
	}
	s.report(kind, e.Position, e.Dragged)
}

// Scrolled is a mouse wheel, of which Fyne's steps are too short.
func (s *surface) Scrolled(e *fyne.ScrollEvent) {
	s.report(host.Wheel, e.Position, fyne.Delta{DY: 3 * e.Scrolled.DY})
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return surfaceRenderer{s.host} }

type surfaceRenderer struct{ host *Host }

func (r surfaceRenderer) Objects() []fyne.CanvasObject { return r.host.stage.objects }
func (r surfaceRenderer) Layout(fyne.Size)             { r.host.listener.Resized() }
func (surfaceRenderer) Destroy()                       {}

// Refresh asks for a paint even with no room to draw in: the mobile driver gives
// the content its size only when it paints.
func (r surfaceRenderer) Refresh() {
	r.host.listener.Resized()
	r.host.stage.requestPaint()
}

// MinSize is asked before each paint, and is the only call that a widget gets
// when its window moves to a screen of another density.
func (r surfaceRenderer) MinSize() fyne.Size {
	if h := r.host; h.stage.density != 0 && h.stage.density != h.density() {
		h.post(h.listener.Resized)
	}
	return fyne.NewSize(300, 300)
}
