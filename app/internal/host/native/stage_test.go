package native

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"couillon/app/internal/host"
	"couillon/app/internal/host/headless"
	"couillon/app/internal/ui/kit"
)

var red, green = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}

func fill(pixels *image.RGBA, c color.RGBA) *image.RGBA {
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return pixels
}

func square(c color.RGBA) *image.RGBA { return fill(image.NewRGBA(image.Rect(0, 0, 20, 20)), c) }

// The screen tests and their pictures rest on this likeness.
func TestFyneShowsTheSamePixelsAsTheHeadlessHost(t *testing.T) {
	r, plain := newRig(t, onDesktop), headless.New(time.Now())
	other := kit.NewShell(plain)
	plain.Resize(1280, 800)
	r.showManyButtons()
	other.Push(r.Top())
	for _, shell := range []*kit.Shell{r.Shell, other} {
		shell.ScrollTo(33) // so that a button is clipped at each end
		shell.Redraw()
	}
	got, want := r.canvas.Capture(), plain.Screenshot()
	for y := range 800 {
		for x := range 1280 {
			a, b := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA), want.RGBAAt(x, y)
			if max(a.G, b.G)-min(a.G, b.G) > 2 {
				t.Fatalf("at %d, %d Fyne has %v and the headless host %v", x, y, a, b)
			}
		}
	}
}

// refreshCounter notes which objects a stage has Fyne upload again.
type refreshCounter struct {
	fyne.Canvas
	refreshed []fyne.CanvasObject
}

func (c *refreshCounter) Refresh(o fyne.CanvasObject) { c.refreshed = append(c.refreshed, o) }

func TestAnImageIsUploadedOnlyWhenItIsNewOrRepainted(t *testing.T) {
	r := newRig(t, onDesktop)
	h, counter := r.native, &refreshCounter{Canvas: r.canvas}
	h.stage.canvas = counter
	pixels := square(red)
	show := func(x int) {
		h.Show(&host.Scene{Items: []host.Item{{Image: pixels, Area: pixels.Rect.Add(image.Pt(x, 0))}}})
	}
	show(0)
	object := h.stage.shown[pixels][0]
	uploaded := func() bool {
		defer func() { counter.refreshed = nil }()
		return slices.Contains(counter.refreshed, fyne.CanvasObject(object))
	}
	if !uploaded() {
		t.Error("a new image was not uploaded")
	}
	show(100)
	if uploaded() || color.RGBAModel.Convert(r.canvas.Capture().At(110, 10)) != red {
		t.Error("moving it uploaded it again, or did not move it")
	}
	h.Repaint(fill(pixels, green))
	if !uploaded() || color.RGBAModel.Convert(r.canvas.Capture().At(110, 10)) != green {
		t.Error("its new pixels do not show")
	}
	h.Show(&host.Scene{})
	pixels = square(red)
	show(0)
	if h.stage.shown[pixels][0] != object {
		t.Error("the object of an image that has gone is not used again")
	}
}

func TestTheScreenFollowsTheWindowsSizeAndDensity(t *testing.T) {
	r := newRig(t, onDesktop)
	r.show(r.button("only"))
	r.native.window.Resize(fyne.NewSize(360, 740))
	if !r.Frame().Narrow {
		t.Error("it is not laid out for a phone")
	}
	r.canvas.(test.WindowlessCanvas).SetScale(2)
	r.canvas.Content().MinSize() // as the driver asks before each paint
	r.settle()
	if density := r.Frame().Window.Density; density != 2 {
		t.Errorf("it is drawn at a density of %v", density)
	}
}
