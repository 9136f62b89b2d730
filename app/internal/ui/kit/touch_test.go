package kit_test

import (
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

var buttonPlace = kit.Rect{X: 100, Y: 100, W: 200, H: 60}

func TestASlowOrSlippingFingerStillTaps(t *testing.T) {
	r, taps := newRig(t), 0
	r.show(placed(buttonPlace, kit.Button{ID: "won", Tap: func() { taps++ }}))

	x, y := r.middle("won")
	r.device.Touch(host.Touch{Kind: host.Press, X: x, Y: y})
	equal(t, "lit under the finger", r.device.Highlighted != host.Highlight{}, true)
	r.device.Wait(3 * time.Second)
	r.device.Touch(host.Touch{Kind: host.Lift})
	r.device.Touch(host.Touch{Kind: host.Tap, X: x, Y: y})
	equal(t, "taps after a slow press", taps, 1)
	equal(t, "the highlight afterwards", r.device.Highlighted, host.Highlight{})

	r.drag("won", 0, 45)
	equal(t, "taps after a slip just past the edge", taps, 2)
	r.drag("won", 0, 200)
	equal(t, "taps after the finger was drawn away", taps, 2)
}

func TestTheGapBetweenButtonsGoesToTheNearer(t *testing.T) {
	r, tapped := newRig(t), ""
	button := func(id string) kit.View { return kit.Button{ID: id, Tap: func() { tapped += id }} }
	r.show(placed(buttonPlace, kit.Row{button("a"), button("b")}))
	b := r.place("b")
	r.device.Tap(b.X-2, b.Y+10)
	r.device.Tap(b.X-10, b.Y+10)
	equal(t, "tapped", tapped, "ba")
}

func TestADoubleTapDoesNotReachTheNextScreen(t *testing.T) {
	r, deleted := newRig(t), false
	question := screenOf(placed(buttonPlace, kit.Button{ID: "confirm", Tap: func() { deleted = true }}))
	r.show(placed(buttonPlace, kit.Button{ID: "delete", Tap: func() { r.Push(question) }}))
	r.tap("delete")
	r.device.Wait(400 * time.Millisecond)
	r.tap("confirm")
	equal(t, "deleted by a double tap", deleted, false)
	r.device.Wait(time.Second)
	r.tap("confirm")
	equal(t, "deleted by a later tap", deleted, true)
}

func TestOnlyAButtonThatAsksIgnoresADoubleTap(t *testing.T) {
	for ignores, want := range map[bool]int{false: 2, true: 1} {
		r, taps := newRig(t), 0
		r.show(placed(buttonPlace, kit.Button{ID: "b", IgnoreDoubleTap: ignores, Tap: func() { taps++ }}))
		r.tap("b")
		r.device.Wait(100 * time.Millisecond)
		r.tap("b")
		equal(t, "taps", taps, want)
	}
}

func TestASliderFollowsTheFingerWithinItsSteps(t *testing.T) {
	r, step := newRig(t), 0
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Column{kit.Slider{ID: "deal", Step: step, Last: 10, Move: func(to int) { step = to }}}
	}))
	r.tap("deal")
	equal(t, "after a tap in the middle", step, 5)
	r.drag("deal", 2000, 0)
	equal(t, "after a drag past the end", step, 10)
	r.device.Key(host.KeyLeft)
	equal(t, "after the left arrow", step, 9)
}

func TestAHeldKeyWorksAButtonOnce(t *testing.T) {
	r, taps := newRig(t), 0
	r.show(kit.Button{ID: "won", Key: host.KeyLeft, Tap: func() { taps++ }})
	r.device.Key(host.KeyLeft)
	r.device.RepeatKey(host.KeyLeft)
	equal(t, "taps", taps, 1)
	r.device.Key(kit.LetterFor(host.KeyLeft))
	equal(t, "taps after the arrow's letter", taps, 2)
}
