package web

import (
	"slices"
	"testing"
	"time"

	"couillon/app/internal/host"
)

const ms = time.Millisecond

// glass records what gestures reports.
type glass struct {
	gestures
	kinds   []host.TouchKind
	moved   float32
	scrolls bool
}

func newGlass(scrolls bool) *glass {
	g := &glass{scrolls: scrolls}
	g.gestures = gestures{fingers: map[int]*finger{}, report: func(t host.Touch) bool {
		g.kinds, g.moved = append(g.kinds, t.Kind), g.moved+t.DY
		return g.scrolls
	}}
	return g
}

// reported checks the kinds since the last check, counting a run of one kind once.
func (g *glass) reported(t *testing.T, want ...host.TouchKind) {
	t.Helper()
	if got := slices.Compact(g.kinds); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	g.kinds = nil
}

// flick moves 100 points up, at 2,000 points a second.
func (g *glass) flick() {
	g.down(1, position{50, 500, 0})
	g.move(1, position{50, 450, 25 * ms})
	g.up(1, position{50, 400, 50 * ms})
}

func TestASlowPressThatTremblesIsATap(t *testing.T) {
	g := newGlass(true)
	g.down(1, position{50, 50, 0})
	g.move(1, position{52, 51, time.Second})
	g.up(1, position{52, 51, 3 * time.Second})
	g.reported(t, host.Press, host.Lift, host.Tap)
}

func TestAFlickCoastsToAStop(t *testing.T) {
	g := newGlass(true)
	g.flick()
	for now := 66 * ms; g.wantsFrame() && now < time.Minute; now += 16 * ms {
		g.frame(now)
	}
	g.reported(t, host.Press, host.Drag, host.Lift, host.Coast, host.DragEnd)
	if g.moved > -720 || g.moved < -750 { // 100, and then nearly 2,000 times coastTime
		t.Errorf("it moved %v", g.moved)
	}
}

func TestAFingerThatRestsBeforeLiftingDoesNotCoast(t *testing.T) {
	g := newGlass(true)
	g.down(1, position{50, 500, 0})
	g.move(1, position{50, 400, 50 * ms})
	g.up(1, position{50, 400, 400 * ms})
	g.reported(t, host.Press, host.Drag, host.Lift, host.DragEnd)
}

func TestATouchStopsTheCoastingAndTapsNothing(t *testing.T) {
	g := newGlass(true)
	g.flick()
	g.kinds = nil
	g.down(2, position{50, 300, 100 * ms})
	g.up(2, position{50, 310, 200 * ms})
	g.reported(t, host.DragEnd)

	g.flick()
	g.kinds = nil
	g.flick()
	g.reported(t, host.DragEnd, host.Press, host.Drag, host.Lift, host.Coast)
}

func TestAFlickThatScrollsNothingLeavesTheNextTapAlone(t *testing.T) {
	g := newGlass(false)
	g.flick()
	g.kinds = nil
	g.down(2, position{50, 300, 100 * ms})
	g.up(2, position{50, 300, 200 * ms})
	g.reported(t, host.Press, host.Lift, host.Tap)
}

func TestARestingHandIsInNobodysWay(t *testing.T) {
	g := newGlass(true)
	g.down(1, position{600, 300, 0})
	g.down(2, position{50, 50, time.Second})
	g.move(1, position{600, 380, time.Second})
	g.frame(time.Second)
	g.up(2, position{50, 50, 2 * time.Second})
	g.reported(t, host.Press, host.Lift, host.Tap)
	g.up(1, position{600, 380, 3 * time.Second})
	g.reported(t, host.Lift)
}

func TestAFingerThatTheSystemTakesOverTapsNothing(t *testing.T) {
	g := newGlass(true)
	g.down(1, position{50, 50, 0})
	g.cancel(1)
	g.up(1, position{50, 50, 100 * ms})
	g.reported(t, host.Press, host.Lift)
}
