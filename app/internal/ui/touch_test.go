package ui

import (
	"image"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

func (r *rig) press(id string) position {
	at := r.find(id)
	r.device.Touch(host.Touch{Kind: host.Press, X: at.X, Y: at.Y})
	return at
}

func (r *rig) release(at position) {
	r.device.Touch(host.Touch{Kind: host.Lift})
	r.device.Touch(host.Touch{Kind: host.Tap, X: at.X, Y: at.Y})
}

func (r *rig) slowPress(id string) {
	at := r.press(id)
	r.wait(time.Second)
	r.release(at)
	r.wait(time.Second)
}

// slide presses, moves in small steps and lifts, after which the movement coasts on.
func (r *rig) slide(id string, dx, dy float32) {
	r.press(id)
	const steps = 3
	for range steps {
		r.device.Touch(host.Touch{Kind: host.Drag, DX: dx / steps, DY: dy / steps})
	}
	for range 10 {
		r.device.Touch(host.Touch{Kind: host.Coast, DX: dx / steps, DY: dy / steps})
	}
	r.device.Touch(host.Touch{Kind: host.DragEnd})
	r.wait(time.Second)
}

func TestSlowPressesAndSlipsAreTaps(t *testing.T) {
	r := newRig(t)
	r.resize(phone)
	r.slide("malmedy", 12, -15) // in a list that scrolls
	r.slowPress("seat 0")
	r.slowPress("mit")
	r.slide("A", 20, 45) // ends on the button below
	r.stands(11, 14)
	r.slowPress("undo")
	r.stands(13, 13)
}

func TestASleeveAcrossTheGlassIsNoTap(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	r.slide("A", 500, -200)
	r.stands(5, 5)
}

func TestASwipeScrollsAndTapsNothing(t *testing.T) {
	r := newRig(t)
	r.resize(phone)
	before, _ := r.control("force")
	r.slide("force", 0, -45)
	if after, found := r.control("force"); !found || after.Rect.Y > before.Rect.Y-45 {
		t.Errorf("it moved from %v to %v", before.Rect, after.Rect)
	}
}

func TestASecondOutcomeTooSoon(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	r.touch("A")
	r.wait(599 * time.Millisecond)
	r.touch("B")
	r.stands(4, 6)
	r.seesNo("Marked twice?")

	r.wait(14 * time.Second)
	r.tap("A")
	r.stands(3, 6)
	r.sees("Marked twice?")
	r.tap("marked twice")
	r.stands(4, 6)
	r.seesNo("Marked twice?")

	r.wait(15 * time.Second)
	r.tap("A")
	r.seesNo("Marked twice?")
	r.tap("A", "A") // the question blocks nothing
	r.stands(1, 7)
}

func TestTheEndScreenDoesNotCatchASecondTap(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"force","rules":{"lines":1,"tie":"makers-lose"}}`)
	r.touch("tie")
	r.wait(300 * time.Millisecond)
	r.touch("rematch")
	r.device.Key(host.KeyEnter)
	r.stands(0, 2)
}

func TestADoubleTapDoesNotAnswerItsOwnQuestion(t *testing.T) {
	r := newRig(t)
	r.resize(phone)
	r.tap("kwajongen", "seat 0")
	for _, id := range []string{"A sweep", "more"} {
		at := r.find(id)
		r.device.Tap(at.X, at.Y)
		r.wait(200 * time.Millisecond)
		r.device.Tap(at.X, at.Y)
		r.wait(time.Second)
	}
	r.tap("back")
	r.sees("Who took?")

	r.sit(`{"variant":"malmedy"}`)
	r.touch("mit")
	r.touch("mit")
	if c, _ := r.control("mit"); !c.On {
		t.Error("a double tap switched the Mit' on and off again")
	}
}

func TestAHeldKeyMarksOneDeal(t *testing.T) {
	r := newRig(t)
	r.tap("malmedy", "seat 0")
	r.device.Key(host.KeyLeft)
	r.wait(500 * time.Millisecond)
	for range 60 {
		r.device.RepeatKey(host.KeyLeft)
		r.wait(40 * time.Millisecond)
	}
	r.stands(12, 14)
}

// chalkOn is how much brighter than the bare slate the middle of the screen is.
func (r *rig) chalkOn() (sum int) {
	picture := r.device.Screenshot()
	area := image.Rect(345, 90, 935, 560)
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for x := area.Min.X; x < area.Max.X; x += 2 {
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0x9000 {
				sum++
			}
		}
	}
	return sum
}

func TestMarksAreWipedByHandAndUndoReversesIt(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 1")
	whole := r.chalkOn()
	stages := func(id string) (chalk [3]int) {
		r.touch(id)
		motion := r.device.Animations[len(r.device.Animations)-1]
		if motion.Length >= 500*time.Millisecond {
			t.Errorf("it takes %v", motion.Length)
		}
		for i, done := range []float32{0, 0.5, 1} {
			motion.Frame(done)
			chalk[i] = r.chalkOn()
		}
		r.wait(time.Second)
		return chalk
	}
	wipe := stages("A")
	if wipe[0] != whole || wipe[1] >= wipe[0] || wipe[2] >= wipe[1] {
		t.Errorf("from %d, the wipe left %v", whole, wipe)
	}
	if undo := stages("undo"); undo != [3]int{wipe[2], wipe[1], wipe[0]} {
		t.Errorf("the wipe went %v and its undo %v", wipe, undo)
	}
}

func TestInputNeverWaitsForMotionAndMotionCanBeTurnedOff(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.touch("undo")
	r.wait(350 * time.Millisecond) // the first is still being drawn
	r.touch("undo")
	r.stands(4, 6)
	r.wait(kit.MotionTime)

	r.tap("more", "settings", "motion", "back", "back")
	r.touch("A")
	if len(r.device.Animations) != 0 {
		t.Error("it still moves")
	}
}

func TestAShakingHandUndoesOneDeal(t *testing.T) {
	r := newRig(t)
	r.sit(threeDeals)
	r.touch("undo")
	r.wait(200 * time.Millisecond)
	r.touch("undo")
	r.stands(3, 6)
	r.sees("1 step undone")
}

func TestARematchCanBeUndone(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"force","rules":{"lines":1}}`)
	r.deal("B")
	r.sees("1 to 0 this evening")
	r.tap("rematch", "undo")
	r.stands(1, 0)
	r.tap("boards")
	r.seesNo("Being played")
}
