package kit_test

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
)

func newPaintingRig(t *testing.T) *rig {
	r := newRig(t)
	r.LayoutOnly = false
	r.device.Resize(360, 640)
	return r
}

func TestArtIsPaintedOnceForEachName(t *testing.T) {
	r, name, painted := newPaintingRig(t), "one", 0
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Art{Name: name, Paint: func(image.Point, float32) *chalk.Sprite {
			painted++
			return chalk.Pen{Width: 4}.Stroke(chalk.Path{{X: 20, Y: 20}, {X: 80, Y: 20}})
		}}
	}))
	r.Redraw()
	equal(t, "paintings after a redraw", painted, 1)
	r.Act("rename", func() { name = "two" })
	equal(t, "paintings after a new name", painted, 2)
}

func TestAPrimaryButtonIsWashedUnlessItIsVeryLarge(t *testing.T) {
	for height, washed := range map[float32]bool{100: true, 400: false} {
		r, shown := newPaintingRig(t), false
		r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
			return kit.Custom{Layout: func(f *kit.Frame, _ kit.Rect) {
				if shown {
					kit.Button{ID: "play", Primary: true, Ink: chalk.Yellow, Tap: func() {}}.Draw(f, kit.Rect{X: 30, Y: 30, W: 300, H: height})
				}
			}}
		}))
		bare := r.device.Screenshot().RGBAAt(80, 80)
		r.Act("show it", func() { shown = true })
		equal(t, fmt.Sprint("the wash at a height of ", height), r.device.Screenshot().RGBAAt(80, 80) != bare, washed)
	}
}

func TestANewMarkIsDrawnByHand(t *testing.T) {
	r, count := newPaintingRig(t), 1
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Custom{Layout: kit.Drawing{
			ID: "board", Count: count,
			Mark: func(i int) kit.Mark {
				y := float32(50 + 50*i)
				return kit.Mark{ID: kit.IndexedID("line", i), From: chalk.Pt(50, y), To: chalk.Pt(300, y), Width: 6}
			},
			Paint: func(m kit.Mark, _ float32) *chalk.Sprite {
				return chalk.Pen{Width: m.Width}.Stroke(chalk.Path{m.From, m.To})
			},
		}.Draw}
	}))
	shows := func(pixels []byte) bool { return bytes.Equal(r.device.Screenshot().Pix, pixels) }
	before := r.device.Screenshot().Pix

	r.Act("add a line", func() { count++ })
	equal(t, "unchanged at the start", shows(before), true)
	r.device.Animations[0].Frame(0.5)
	equal(t, "unchanged halfway", shows(before), false)
	halfway := r.device.Screenshot().Pix
	r.device.Wait(kit.MotionTime)
	equal(t, "still halfway at the end", shows(halfway), false)

	r.NoAnimation = true
	r.Act("take it back", func() { count-- })
	equal(t, "gone at once without animation", shows(before), true)
}
