package kit

import (
	"slices"
	"time"

	"couillon/app/internal/host"
)

const (
	// maxSlip is how far, in units, a finger may stray and still have tapped.
	maxSlip = 24
	// doubleTapTime is how soon a second tap in the same place is still part of the first.
	doubleTapTime = 600 * time.Millisecond
	// tremorTime is how soon a second tap on one control is a shaking hand, and not a quick one.
	tremorTime = 300 * time.Millisecond
)

// touch turns what a finger does into taps, slides and scrolling. The place
// where the finger came down decides, so every control takes a quick press, a
// slow one and one that slips alike.
type touch struct {
	shell   *Shell
	press   *press // nil while no finger is down
	lastTap tap
}

// target is a control on a screen.
type target struct {
	screen *openScreen
	id     string
}

type press struct {
	target
	controlRect, frameRect Rect // when the finger came down
	x, y, dx, dy           float32
	dragged, scrolling     bool
}

type tap struct {
	target
	x, y float32
	when time.Time
}

func near(x, y, otherX, otherY, within float32) bool {
	return Rect{X: x, Y: y}.Inset(-within, -within).Contains(otherX, otherY)
}

func (t *touch) handle(event host.Touch) {
	zoom := t.shell.zoom
	x, y := event.X/zoom, event.Y/zoom
	switch event.Kind {
	case host.Press:
		t.down(x, y)
	case host.Lift:
		t.unhighlight()
	case host.Tap:
		// With a second finger on the glass, the press on record may be the other's.
		if t.press == nil || !near(x, y, t.press.x, t.press.y, maxSlip) {
			t.down(x, y)
		}
		t.up()
	case host.Drag:
		t.drag(event.DX/zoom, event.DY/zoom)
	case host.Coast:
		// The finger has lifted, so unless it was scrolling, its tap is due now.
		if t.press != nil && t.press.scrolling {
			t.drag(event.DX/zoom, event.DY/zoom)
		} else {
			t.endDrag()
		}
	case host.DragEnd:
		t.endDrag()
	case host.Wheel:
		if state := t.scrollAt(x, y); state != nil {
			t.shell.Act("scroll", func() { state.scrollBy(-event.DY) })
		}
	}
}

// controlAt gives the gap between two controls to the nearer one.
func (t *touch) controlAt(x, y float32) (Control, bool) {
	f := t.shell.frame
	for _, margin := range []float32{0, f.Gap / 2} {
		for _, c := range slices.Backward(f.Controls) {
			if c.Rect.Inset(-margin, -margin).Within(c.Clip).Contains(x, y) {
				return c, true
			}
		}
	}
	return Control{}, false
}

func (t *touch) scrollAt(x, y float32) *scrollState {
	for _, state := range t.shell.frame.scrolls {
		if state.viewport.Contains(x, y) {
			return state
		}
	}
	return nil
}

func (t *touch) down(x, y float32) {
	s := t.shell
	c, found := t.controlAt(x, y)
	t.press = &press{target: target{s.top(), c.ID}, controlRect: c.Rect, frameRect: s.frame.Rect, x: x, y: y}
	if found && c.Slide == nil && !c.AcceptsRub {
		r, zoom := c.Rect.Inset(2, 2).Within(c.Clip), s.zoom
		s.Host.Highlight(host.Highlight{X: r.X * zoom, Y: r.Y * zoom, Width: r.W * zoom, Height: r.H * zoom, CornerRadius: s.frame.cornerRadius() * zoom})
	}
}

func (t *touch) unhighlight() { t.shell.Host.Highlight(host.Highlight{}) }

// pressedControl is the control that a press is on. The touch itself puts the
// soft keyboard away, which moves a button from under a slow finger; it still counts.
func (t *touch) pressedControl(p *press) (Control, bool) {
	if f := t.shell.frame; f.Rect != p.frameRect {
		if i := slices.IndexFunc(f.Controls, func(c Control) bool { return c.ID == p.id }); i >= 0 {
			c := f.Controls[i]
			c.Rect = p.controlRect
			return c, true
		}
	}
	return t.controlAt(p.x, p.y)
}

// up ends the press, and taps if the finger is still about where it came down.
func (t *touch) up() {
	p := t.press
	t.press = nil
	t.unhighlight()
	c, found := t.pressedControl(p)
	if middle, _ := t.controlAt(p.x+p.dx/2, p.y+p.dy/2); c.AcceptsRub && middle.AcceptsRub && p.screen == t.shell.top() {
		// A rub often starts or ends just outside what it is meant for.
		c, p.id, p.dx, p.dy = middle, middle.ID, p.dx/2, p.dy/2
	}
	if !found || p.scrolling || p.target != (target{t.shell.top(), c.ID}) || !c.Rect.Inset(-maxSlip, -maxSlip).Contains(p.x+p.dx, p.y+p.dy) {
		return
	}
	if c.Slide != nil {
		t.slide(c, p)
		return
	}
	if now := t.shell.Host.Now(); !t.isDoubleTap(p, c, now) {
		t.lastTap = tap{p.target, p.x, p.y, now}
		t.shell.Act("answer a tap", c.Tap)
	}
}

// isDoubleTap reports the second half of a double tap, if it would land on what
// the first half brought up, or work a switch twice.
func (t *touch) isDoubleTap(p *press, c Control, now time.Time) bool {
	last := t.lastTap
	since := now.Sub(last.when)
	underLast, _ := t.controlAt(last.x, last.y)
	if since < 0 || underLast.ID != c.ID || !near(last.x, last.y, p.x, p.y, 2*maxSlip) {
		return false
	}
	return since < doubleTapTime && last.target != p.target || since < tremorTime && c.IgnoreDoubleTap
}

func (t *touch) slide(c Control, p *press) {
	t.shell.Act("answer a slide", func() { c.Slide(max(min((p.x+p.dx-c.Rect.X)/c.Rect.W, 1), 0)) })
}

// drag is a finger that slips, slides or scrolls.
func (t *touch) drag(dx, dy float32) {
	p := t.press
	if p == nil {
		return
	}
	p.dx, p.dy, p.dragged = p.dx+dx, p.dy+dy, true
	if c, _ := t.controlAt(p.x, p.y); c.Slide != nil && !p.scrolling {
		t.slide(c, p)
	} else if state := t.scrollAt(p.x, p.y); state != nil && (p.scrolling || max(p.dy, -p.dy) > maxSlip) {
		p.scrolling = true
		t.unhighlight()
		t.shell.Act("scroll", func() { state.scrollBy(-dy) })
	}
}

// isScrolling reports a finger that is moving a page.
func (t *touch) isScrolling() bool { return t.press != nil && t.press.scrolling }

func (t *touch) endDrag() {
	if p := t.press; p != nil && p.dragged {
		t.up()
		if p.scrolling {
			t.shell.Redraw() // to hide what has come to rest across an edge
		}
	}
}
