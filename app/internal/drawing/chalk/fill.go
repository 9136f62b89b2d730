package chalk

import (
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// Fill colours in closed paths, which must all run the same way round. The
// pen's width sets the grain; with none the fill is clean.
func (p Pen) Fill(paths ...Path) *Sprite {
	var bounds image.Rectangle
	for _, path := range paths {
		for _, at := range path {
			bounds = bounds.Union(image.Rect(floor(at.X), floor(at.Y), ceil(at.X)+1, ceil(at.Y)+1))
		}
	}
	outline := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	x, y := float32(bounds.Min.X), float32(bounds.Min.Y)
	for _, path := range paths {
		outline.MoveTo(path[0].X-x, path[0].Y-y)
		for _, at := range path[1:] {
			outline.LineTo(at.X-x, at.Y-y)
		}
		outline.ClosePath()
	}
	return p.fillMask(maskOf(outline), bounds)
}

func maskOf(outline *vector.Rasterizer) *image.Alpha {
	mask := image.NewAlpha(outline.Bounds())
	outline.DrawOp = draw.Src // the mask is empty, and this is quicker
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// fillMask fills a mask with chalk, grainy if the pen has a width.
func (p Pen) fillMask(mask *image.Alpha, bounds image.Rectangle) *Sprite {
	sprite, colour := newSprite(bounds), p.Ink.Colour()
	slate := surfaceUnder(p.Width, p.Seed)
	rim := ceil(p.Width * 0.12)
	for i, cover := range mask.Pix {
		if cover == 0 {
			continue
		}
		alpha := float32(cover) / 255
		if p.Width > 0 {
			// Less pressure near the outline frays it.
			x, y := i%mask.Stride, i/mask.Stride
			inside := int(mask.AlphaAt(x-rim, y).A) + int(mask.AlphaAt(x+rim, y).A) + int(mask.AlphaAt(x, y-rim).A) + int(mask.AlphaAt(x, y+rim).A)
			pressure := 0.9 + 0.08*noise2D(p.Seed, float32(x)/p.Width/2, float32(y)/p.Width/2)
			alpha *= 0.12 + 0.88*slate.coverage(x, y, pressure*(0.3+0.7*float32(inside)/(4*255)))
		}
		sprite.set(i, colour, alpha)
	}
	return sprite
}
