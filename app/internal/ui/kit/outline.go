package kit

import (
	"image"

	"couillon/app/internal/drawing/chalk"
)

// Outline draws a button's frame with a weight, 1 being usual, and a wash of its ink.
// Its line and corners stay as they are on a magnified page.
func Outline(f *Frame, r Rect, ink chalk.Ink, weight, wash float32) {
	if !f.Shows(r) {
		return
	}
	size, scale := f.pixels(r.W, r.H), f.Window.Density*f.shell.zoom
	frame := chalk.Frame{
		Size: image.Pt(max(size.X, 8), max(size.Y, 8)), Ink: ink, Wash: wash,
		Width: max(f.ByDevice(3.8, 2.8)*weight*scale, 1), Radius: f.cornerRadius() * scale,
	}
	for i, part := range frame.Parts() {
		f.putSprite(spriteKey{frame: frame, part: i}, r, func() *chalk.Sprite { return frame.Paint(part) })
	}
}
