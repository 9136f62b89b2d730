package kit

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/table"
)

// slip is how far, in units, a finger may stray and still have tapped.
const slip = 24

// tremor is the time within which a second tap on one control is a shaking hand, not a quick one.
const tremor = 300 * time.Millisecond

// surface is the one widget that takes every touch. Fyne's mobile driver calls
// a press of 300 ms a secondary tap and a slip of 4 units a drag, and gives that
// to whatever is under the finger by then. Here the place where the finger came
// down decides, so every control takes all three alike.
type surface struct {
	widget.BaseWidget
	shell *Shell
	press *press
	last  tap
}

var (
	_ fyne.Tappable          = (*surface)(nil)
	_ fyne.SecondaryTappable = (*surface)(nil)
	_ fyne.Draggable         = (*surface)(nil)
	_ fyne.Scrollable        = (*surface)(nil)
	_ mobile.Touchable       = (*surface)(nil)
	_ desktop.Mouseable      = (*surface)(nil)
)

// target is a control on a screen.
type target struct {
	screen *visit
	id     string
}

type press struct {
	target
	rect, room         Rect // of the control and of the frame, when the finger came down
	x, y, dx, dy       float32
	dragged, scrolling bool
}

type tap struct {
	target
	x, y float32
	when time.Time
}

func (s *surface) units(p fyne.Position) (x, y float32) {
	return p.X / s.shell.zoom, p.Y / s.shell.zoom
}

// controlAt gives the gap between two controls to the nearer one.
func (s *surface) controlAt(x, y float32) (Control, bool) {
	f := s.shell.frame
	for _, margin := range []float32{0, f.Gap / 2} {
		for _, c := range slices.Backward(f.Controls) {
			if c.Rect.Inset(-margin, -margin).Within(c.Clip).Contains(x, y) {
				return c, true
			}
		}
	}
	return Control{}, false
}

func (s *surface) scrollAt(x, y float32) *scrollState {
	for _, state := range s.shell.frame.scrolls {
		if state.port.Contains(x, y) {
			return state
		}
	}
	return nil
}

func (s *surface) down(at fyne.Position) {
	x, y := s.units(at)
	c, found := s.controlAt(x, y)
	s.press = &press{target: target{s.shell.top(), c.ID}, rect: c.Rect, room: s.shell.frame.Rect, x: x, y: y}
	if found && c.Slide == nil {
		r, zoom, glow := c.Rect.Inset(2, 2).Within(c.Clip), s.shell.zoom, s.shell.stage.glow
		glow.CornerRadius = s.shell.frame.corner() * zoom
		glow.Move(fyne.NewPos(r.X*zoom, r.Y*zoom))
		glow.Resize(fyne.NewSize(r.W*zoom, r.H*zoom))
		glow.Show()
	}
}

// pressed is the control that a press is on. The touch itself puts the soft
// keyboard away, which moves a button from under a slow finger; it still counts.
func (s *surface) pressed(p *press) (Control, bool) {
	if f := s.shell.frame; f.Rect != p.room {
		if i := slices.IndexFunc(f.Controls, func(c Control) bool { return c.ID == p.id }); i >= 0 {
			c := f.Controls[i]
			c.Rect = p.rect
			return c, true
		}
	}
	return s.controlAt(p.x, p.y)
}

// up ends the press, and taps if the finger is still about where it came down.
func (s *surface) up() {
	p := s.press
	s.press = nil
	s.shell.stage.glow.Hide()
	c, found := s.pressed(p)
	if !found || p.scrolling || p.target != (target{s.shell.top(), c.ID}) || !c.Rect.Inset(-slip, -slip).Contains(p.x+p.dx, p.y+p.dy) {
		return
	}
	if c.Slide != nil {
		s.slide(c, p)
		return
	}
	// The second half of a double tap must not land on what the first half brought up.
	now, last := s.shell.World.Now(), s.last
	gone, near := now.Sub(last.when), Rect{last.x, last.y, 0, 0}.Inset(-2*slip, -2*slip).Contains(p.x, p.y)
	if under, _ := s.controlAt(last.x, last.y); gone >= 0 && near && under.ID == c.ID &&
		(gone < table.Accident && last.target != p.target || gone < tremor && c.Once) {
		return
	}
	s.last = tap{p.target, p.x, p.y, now}
	s.shell.do(c.Tap)
}

func (s *surface) slide(c Control, p *press) {
	s.shell.do(func() { c.Slide(max(min((p.x+p.dx-c.Rect.X)/c.Rect.W, 1), 0)) })
}

// Tapped is a finger that lifts where it came down.
func (s *surface) Tapped(e *fyne.PointEvent) {
	// With a second finger on the glass, the press on record may be the other's.
	if x, y := s.units(e.Position); s.press == nil || !(Rect{x, y, 0, 0}).Inset(-slip, -slip).Contains(s.press.x, s.press.y) {
		s.down(e.Position)
	}
	s.up()
}

// TappedSecondary is a slow press.
func (s *surface) TappedSecondary(e *fyne.PointEvent) { s.Tapped(e) }

// Dragged is a finger that slips, slides or scrolls.
func (s *surface) Dragged(e *fyne.DragEvent) {
	p := s.press
	if p == nil {
		return
	}
	// After the finger lifts, the mobile driver coasts on with more events, and
	// only those have an absolute position. They may scroll, but a tap is due now.
	if coasting := s.shell.World.Mobile && !e.AbsolutePosition.IsZero(); coasting && !p.scrolling {
		s.DragEnd()
		return
	}
	dx, dy := s.units(fyne.NewPos(e.Dragged.DX, e.Dragged.DY))
	p.dx, p.dy, p.dragged = p.dx+dx, p.dy+dy, true
	if c, _ := s.controlAt(p.x, p.y); c.Slide != nil && !p.scrolling {
		s.slide(c, p)
	} else if state := s.scrollAt(p.x, p.y); state != nil && (p.scrolling || max(p.dy, -p.dy) > slip) {
		p.scrolling = true
		s.shell.stage.glow.Hide()
		s.shell.do(func() { state.by(-dy) })
	}
}

// DragEnd is the lift after a drag.
func (s *surface) DragEnd() {
	if s.press != nil && s.press.dragged {
		s.up()
	}
}

// Scrolled is a mouse wheel.
func (s *surface) Scrolled(e *fyne.ScrollEvent) {
	if state := s.scrollAt(s.units(e.Position)); state != nil {
		s.shell.do(func() { state.by(-3 * e.Scrolled.DY) })
	}
}

func (s *surface) TouchDown(e *mobile.TouchEvent)  { s.down(e.Position) }
func (s *surface) MouseDown(e *desktop.MouseEvent) { s.down(e.Position) }
func (s *surface) TouchUp(*mobile.TouchEvent)      { s.shell.stage.glow.Hide() }
func (s *surface) TouchCancel(*mobile.TouchEvent)  { s.shell.stage.glow.Hide() }
func (s *surface) MouseUp(*desktop.MouseEvent)     { s.shell.stage.glow.Hide() }

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return surfaceRenderer{s.shell} }

type surfaceRenderer struct{ shell *Shell }

func (r surfaceRenderer) Objects() []fyne.CanvasObject { return r.shell.stage.objects }
func (r surfaceRenderer) Layout(fyne.Size)             { r.shell.Redraw() }
func (surfaceRenderer) Destroy()                       {}

// Refresh asks for a paint even with no room to draw in: the mobile driver gives
// the content its size only when it paints.
func (r surfaceRenderer) Refresh() {
	r.shell.Redraw()
	r.shell.stage.canvas.Refresh(r.shell.stage.glow)
}

// MinSize is asked before each paint, and is the only call that a widget gets
// when its window moves to a screen of another density.
func (r surfaceRenderer) MinSize() fyne.Size {
	if s := r.shell; s.frame != nil && s.pixelScale() != s.stage.scale {
		s.World.Post(s.Redraw)
	}
	return fyne.NewSize(300, 300)
}
