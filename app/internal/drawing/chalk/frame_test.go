package chalk

import (
	"bytes"
	"image"
	"testing"
)

func TestAFramesPartsHoldAllItsChalk(t *testing.T) {
	for _, size := range []image.Point{{8, 8}, {40, 300}, {301, 61}, {2400, 1100}} {
		for _, width := range []float32{1, 3.8, 15} {
			frame := Frame{Size: size, Ink: Yellow, Width: width, Radius: 30}
			whole, joined := frame.Paint(image.Rectangle{Max: size}).Image, image.NewRGBA(image.Rectangle{Max: size})
			for _, part := range frame.Parts() {
				frame.Paint(part).DrawOn(joined, image.Point{})
			}
			if !bytes.Equal(whole.Pix, joined.Pix) {
				t.Errorf("the parts of %+v are not the whole", frame)
			}
		}
	}
}

func TestAFrameIsUnbrokenAndWashedOnlyInside(t *testing.T) {
	frame := Frame{Size: image.Pt(1500, 120), Width: 8, Radius: 30, Wash: 0.1}
	pixels := frame.Paint(image.Rectangle{Max: frame.Size}).Image
	for x := 40; x < 1460; x++ {
		var chalk int
		for y := range 12 {
			chalk += int(pixels.RGBAAt(x, y).A)
		}
		if chalk < 2*255 {
			t.Fatalf("the line breaks at %d", x)
		}
	}
	if inside, outside := pixels.RGBAAt(750, 60).A, pixels.RGBAAt(1499, 119).A; inside != 26 || outside != 0 {
		t.Errorf("the wash is %d inside and %d outside", inside, outside)
	}
}
