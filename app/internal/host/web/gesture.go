package web

import (
	"math"
	"time"

	"couillon/app/internal/host"
)

const (
	// dragFrom is how far, in points, a finger moves before it drags. The kit allows for larger slips.
	dragFrom = 4
	// flickTime is the last stretch of a drag, whose speed the page keeps once the finger has lifted.
	flickTime = 100 * time.Millisecond
	// coastTime is how long coasting takes to lose two thirds of its speed.
	coastTime = 325 * time.Millisecond
	// leastSpeed, in points a second, is where coasting ends.
	leastSpeed = 60
)

// position is where a finger or the mouse was, and when.
type position struct {
	x, y float32
	at   time.Duration
}

type finger struct {
	start         position
	recent        []position // those within flickTime of the last
	moved         bool
	stopsCoasting bool // it came down while the page was coasting, so it taps nothing
}

// gestures turns a browser's pointer events into the touches of package host.
// Only the finger that came down last can drag, so that a resting hand is in nobody's way.
type gestures struct {
	// report passes a touch on, and tells whether the screen changed.
	report func(host.Touch) (changed bool)

	fingers  map[int]*finger
	dragger  *finger
	reported position // how far the dragger has been reported to have come

	speed     float32 // of the coasting, downwards; 0 if there is none
	coastedAt time.Duration
}

func (g *gestures) down(id int, p position) {
	f := &finger{start: p, recent: []position{p}, stopsCoasting: g.speed != 0}
	g.endCoasting()
	g.fingers[id], g.dragger, g.reported = f, f, p
	if !f.stopsCoasting {
		g.report(host.Touch{Kind: host.Press, X: p.x, Y: p.y})
	}
}

// move only notes the place. It is reported with the next frame, so that moves do not queue up behind a slow drawing.
func (g *gestures) move(id int, p position) {
	f := g.fingers[id]
	if f == nil {
		return
	}
	for len(f.recent) > 0 && p.at-f.recent[0].at > flickTime {
		f.recent = f.recent[1:]
	}
	f.recent = append(f.recent, p)
	f.moved = f.moved || math.Hypot(float64(p.x-f.start.x), float64(p.y-f.start.y)) >= dragFrom
}

func (g *gestures) up(id int, p position) {
	g.move(id, p)
	g.drag()
	f, wasDragger := g.remove(id)
	if f == nil || f.stopsCoasting {
		return
	}
	g.report(host.Touch{Kind: host.Lift})
	switch {
	case !f.moved:
		g.report(host.Touch{Kind: host.Tap, X: f.start.x, Y: f.start.y})
	case !wasDragger:
	case abs(f.speed()) > leastSpeed:
		g.speed, g.coastedAt = f.speed(), 0
		g.coast(time.Second / 60) // at once, since it is the tap if the finger only slipped
	default:
		g.report(host.Touch{Kind: host.DragEnd})
	}
}

// cancel is the system taking a gesture over, which taps nothing.
func (g *gestures) cancel(id int) {
	g.remove(id)
	g.report(host.Touch{Kind: host.Lift})
}

func (g *gestures) remove(id int) (f *finger, wasDragger bool) {
	f = g.fingers[id]
	delete(g.fingers, id)
	if f != g.dragger {
		return f, false
	}
	g.dragger = nil
	return f, true
}

func (f *finger) last() position { return f.recent[len(f.recent)-1] }

func (f *finger) speed() float32 {
	first, last := f.recent[0], f.last()
	if last.at <= first.at {
		return 0
	}
	return (last.y - first.y) / float32((last.at - first.at).Seconds())
}

// wantsFrame reports whether there is movement still to be reported.
func (g *gestures) wantsFrame() bool { return g.speed != 0 || g.dragIsDue() }

func (g *gestures) dragIsDue() bool {
	f := g.dragger
	if f == nil || !f.moved {
		return false
	}
	// A finger that stopped the coasting is reported only once it is clearly scrolling, so that it cannot tap.
	const scrolling = 32
	return f.last() != g.reported && (!f.stopsCoasting || abs(f.last().y-f.start.y) > scrolling)
}

// frame reports the movement since the last frame.
func (g *gestures) frame(now time.Duration) {
	g.drag()
	if g.speed == 0 {
		return
	}
	elapsed := time.Second / 60
	if g.coastedAt != 0 {
		elapsed = max(now-g.coastedAt, elapsed/2)
	}
	g.coastedAt = now
	g.coast(elapsed)
}

func (g *gestures) drag() {
	if !g.dragIsDue() {
		return
	}
	f := g.dragger
	if f.stopsCoasting {
		f.stopsCoasting = false
		g.report(host.Touch{Kind: host.Press, X: f.start.x, Y: f.start.y})
	}
	from, to := g.reported, f.last()
	g.reported = to
	g.report(host.Touch{Kind: host.Drag, DX: to.x - from.x, DY: to.y - from.y})
}

// coast ends as soon as it moves nothing, so that the next touch can tap.
func (g *gestures) coast(elapsed time.Duration) {
	kept := float32(math.Exp(-elapsed.Seconds() / coastTime.Seconds()))
	distance := g.speed * (1 - kept) * float32(coastTime.Seconds())
	g.speed *= kept
	changed := g.report(host.Touch{Kind: host.Coast, DY: distance})
	if !changed || abs(g.speed) < leastSpeed {
		g.speed = 0
		g.report(host.Touch{Kind: host.DragEnd})
	}
}

func (g *gestures) endCoasting() {
	if g.speed != 0 {
		g.speed = 0
		g.report(host.Touch{Kind: host.DragEnd})
	}
}

func abs(x float32) float32 { return max(x, -x) }
