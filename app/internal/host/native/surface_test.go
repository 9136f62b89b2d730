package native

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"couillon/app/internal/ui/kit"
)

// glass is what Fyne's drivers call.
type glass interface {
	mobile.Touchable
	desktop.Mouseable
	fyne.SecondaryTappable
	fyne.Draggable
	fyne.Scrollable
}

func (r *rig) press(id string) (glass, fyne.PointEvent) {
	g, at := r.canvas.Content().(glass), fyne.PointEvent{Position: r.middleOf(id)}
	g.TouchDown(&mobile.TouchEvent{PointEvent: at})
	return g, at
}

// slide presses, moves in small steps and lifts, after which the mobile driver coasts on.
func (r *rig) slide(id string, dx, dy float32) {
	g, at := r.press(id)
	const steps = 3
	step := fyne.NewDelta(dx/steps, dy/steps)
	for range steps {
		g.Dragged(&fyne.DragEvent{Dragged: step})
	}
	for range 10 {
		g.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: at.Position}, Dragged: step})
	}
	g.DragEnd()
	r.settle()
}

func (r *rig) showManyButtons() {
	var buttons []kit.View
	for i := range 40 {
		buttons = append(buttons, r.button(kit.IndexedID("row", i)))
	}
	r.show(buttons...)
}

func TestQuickSlowAndSlippingPressesAreTaps(t *testing.T) {
	r := newRig(t, onMobile)
	r.showManyButtons()
	test.TapCanvas(r.canvas, r.middleOf("row 0"))
	r.settle()
	g, at := r.press("row 1")
	r.settle()
	g.TouchUp(&mobile.TouchEvent{PointEvent: at})
	g.TappedSecondary(&at)
	r.settle()
	r.slide("row 2", 12, -18) // with its coasting it would be far off the button
	r.expectTapped("row 0", "row 1", "row 2")

	r.slide("row 2", 900, 0)
	r.expectTapped()
}

func TestASwipeScrollsAndCoastsOn(t *testing.T) {
	r := newRig(t, onMobile)
	r.showManyButtons()
	before := r.rectOf("row 5")
	r.slide("row 5", 0, -90)
	if moved := before.Y - r.rectOf("row 5").Y; moved != 90+10*30 {
		t.Errorf("it moved by %v", moved)
	}
	r.expectTapped()
}

func TestTheMouseDragsAndItsWheelScrolls(t *testing.T) {
	r := newRig(t, onDesktop)
	r.showManyButtons()
	before, at := r.rectOf("row 5"), fyne.PointEvent{Position: r.middleOf("row 5"), AbsolutePosition: r.middleOf("row 5")}
	g := r.canvas.Content().(glass)
	g.MouseDown(&desktop.MouseEvent{PointEvent: at})
	g.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.NewDelta(0, -50)}) // here an absolute position is no coasting
	g.MouseUp(&desktop.MouseEvent{PointEvent: at})
	g.DragEnd()
	g.Scrolled(&fyne.ScrollEvent{PointEvent: at, Scrolled: fyne.NewDelta(0, -10)})
	if moved := before.Y - r.rectOf("row 5").Y; moved != 50+30 {
		t.Errorf("it moved by %v", moved)
	}
	r.expectTapped()
}

func TestAControlIsLitWhileItIsPressed(t *testing.T) {
	r := newRig(t, onMobile)
	r.show(r.button("only"))
	brightness := func() uint32 {
		c := r.rectOf("only")
		red, _, _, _ := r.canvas.Capture().At(int(c.X+40), int(c.Y+c.H/2)).RGBA()
		return red
	}
	before := brightness()
	g, at := r.press("only")
	pressed := brightness()
	g.TouchCancel(&mobile.TouchEvent{PointEvent: at})
	if after := brightness(); pressed <= before || after != before {
		t.Errorf("from %d it went to %d and %d", before, pressed, after)
	}
	r.expectTapped()
}
