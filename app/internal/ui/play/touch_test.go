package play_test

import (
	"image"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

func press(r *uitest.Rig, id string) uitest.Position {
	at := r.Find(id)
	r.Device.Touch(host.Touch{Kind: host.Press, X: at.X, Y: at.Y})
	return at
}

func release(r *uitest.Rig, at uitest.Position) {
	r.Device.Touch(host.Touch{Kind: host.Lift})
	r.Device.Touch(host.Touch{Kind: host.Tap, X: at.X, Y: at.Y})
}

func slowPress(r *uitest.Rig, id string) {
	at := press(r, id)
	r.Wait(time.Second)
	release(r, at)
	r.Wait(time.Second)
}

// slide presses, moves in small steps and lifts, after which the movement coasts on.
func slide(r *uitest.Rig, id string, dx, dy float32) {
	press(r, id)
	const steps = 3
	for range steps {
		r.Device.Touch(host.Touch{Kind: host.Drag, DX: dx / steps, DY: dy / steps})
	}
	for range 10 {
		r.Device.Touch(host.Touch{Kind: host.Coast, DX: dx / steps, DY: dy / steps})
	}
	r.Device.Touch(host.Touch{Kind: host.DragEnd})
	r.Wait(time.Second)
}

func TestSlowPressesAndSlipsAreTaps(t *testing.T) {
	r := uitest.New(t)
	r.Resize(uitest.Phone)
	slide(r, "malmedy", 12, -15) // in a list that scrolls
	slowPress(r, "seat 0")
	slowPress(r, "mit")
	slide(r, "A", 20, 45) // ends on the button below
	r.HasCounts(11, 14)
	slowPress(r, "undo")
	r.HasCounts(13, 13)
}

func TestASleeveAcrossTheGlassIsNoTap(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	slide(r, "A", 500, -200)
	r.HasCounts(5, 5)
}

func TestASwipeScrollsAndTapsNothing(t *testing.T) {
	r := uitest.New(t)
	r.Resize(uitest.Phone)
	before, _ := r.Control("force")
	slide(r, "force", 0, -45)
	if after, found := r.Control("force"); !found || after.Rect.Y > before.Rect.Y-45 {
		t.Errorf("it moved from %v to %v", before.Rect, after.Rect)
	}
}

func TestASecondOutcomeTooSoon(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	r.TapAtOnce("A")
	r.Wait(599 * time.Millisecond)
	r.TapAtOnce("B")
	r.HasCounts(4, 6)
	r.SeesNo("Marked twice?")

	r.Wait(14 * time.Second)
	r.Tap("A")
	r.HasCounts(3, 6)
	r.Sees("Marked twice?")
	r.Tap("marked twice")
	r.HasCounts(4, 6)
	r.SeesNo("Marked twice?")

	r.Wait(15 * time.Second)
	r.Tap("A")
	r.SeesNo("Marked twice?")
	r.Tap("A", "A") // the question blocks nothing
	r.HasCounts(1, 7)
}

func TestTheEndScreenDoesNotCatchASecondTap(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1,"tie":"makers-lose"}}`)
	r.TapAtOnce("tie")
	r.Wait(300 * time.Millisecond)
	r.TapAtOnce("rematch")
	r.Device.Key(host.KeyEnter)
	r.HasCounts(0, 2)
}

func TestADoubleTapDoesNotAnswerItsOwnQuestion(t *testing.T) {
	r := uitest.New(t)
	r.Resize(uitest.Phone)
	r.Tap("kwajongen", "seat 0")
	for _, id := range []string{"A sweep", "more"} {
		at := r.Find(id)
		r.Device.Tap(at.X, at.Y)
		r.Wait(200 * time.Millisecond)
		r.Device.Tap(at.X, at.Y)
		r.Wait(time.Second)
	}
	r.Tap("back")
	r.Sees("Who took?")

	r.StartMatch(`{"variant":"malmedy"}`)
	r.TapAtOnce("mit")
	r.TapAtOnce("mit")
	if c, _ := r.Control("mit"); !c.Selected {
		t.Error("a double tap switched the Mit' on and off again")
	}
}

func TestAHeldKeyRecordsOneDeal(t *testing.T) {
	r := uitest.New(t)
	r.Tap("malmedy", "seat 0")
	r.Device.Key(host.KeyLeft)
	r.Wait(500 * time.Millisecond)
	for range 60 {
		r.Device.RepeatKey(host.KeyLeft)
		r.Wait(40 * time.Millisecond)
	}
	r.HasCounts(12, 14)
}

// chalkOn is how much brighter than the bare slate the middle of the screen is.
func chalkOn(r *uitest.Rig) (sum int) {
	picture := r.Device.Screenshot()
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
	r := uitest.New(t)
	r.Tap("force", "seat 1")
	whole := chalkOn(r)
	stages := func(id string) (chalk [3]int) {
		r.TapAtOnce(id)
		motion := r.Device.Animations[len(r.Device.Animations)-1]
		if motion.Length >= 500*time.Millisecond {
			t.Errorf("it takes %v", motion.Length)
		}
		for i, done := range []float32{0, 0.5, 1} {
			motion.Frame(done)
			chalk[i] = chalkOn(r)
		}
		r.Wait(time.Second)
		return chalk
	}
	wipe := stages("A")
	if wipe[0] != whole || wipe[1] >= wipe[0] || wipe[2] >= wipe[1] {
		t.Errorf("from %d, the wipe left %v", whole, wipe)
	}
	undo := stages("undo")
	if undo != [3]int{wipe[2], wipe[1], wipe[0]} {
		t.Errorf("the wipe went %v and its undo %v", wipe, undo)
	}
}

func TestInputNeverWaitsForMotionAndMotionCanBeTurnedOff(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.TapAtOnce("undo")
	r.Wait(350 * time.Millisecond) // the first is still being drawn
	r.TapAtOnce("undo")
	r.HasCounts(4, 6)
	r.Wait(kit.MotionTime)

	r.Tap("more", "settings", "motion", "back", "back")
	r.TapAtOnce("A")
	if len(r.Device.Animations) != 0 {
		t.Error("it still moves")
	}
}

func TestAShakingHandUndoesOneDeal(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(threeDeals)
	r.TapAtOnce("undo")
	r.Wait(200 * time.Millisecond)
	r.TapAtOnce("undo")
	r.HasCounts(3, 6)
	r.Sees("1 step undone")
}

func TestARematchCanBeUndone(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1}}`)
	r.Deal("B")
	r.Sees("1 to 0 this evening")
	r.Tap("rematch", "undo")
	r.HasCounts(1, 0)
	r.Tap("boards")
	r.SeesNo("Being played")
}
