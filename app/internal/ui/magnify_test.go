package ui_test

import (
	"testing"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

func TestAPageUsesItsRoomAndThenHoldsStill(t *testing.T) {
	r := uitest.New(t)
	var filler kit.Space
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Body: kit.Column{kit.Button{ID: "flip", Label: "Flip", Tap: func() { filler = 480 - filler }}, filler}}
	}))
	height := func() float32 {
		c, _ := r.Control("flip")
		return c.Rect.H
	}
	alone := height()
	r.Tap("flip")
	crowded := height()
	r.Tap("flip")
	if alone < 80 || crowded >= alone || height() != crowded {
		t.Errorf("the button was %v, %v and %v high", alone, crowded, height())
	}
}
