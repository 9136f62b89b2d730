package chalk

import (
	"hash/fnv"
	"image"
	"image/color"
	"image/draw"
	"math"
)

// Ink is the colour of a stick of chalk. The zero Ink is White.
type Ink uint8

// The inks. Grey is for what matters less, and still reads well.
const (
	White Ink = iota
	Yellow
	Blue
	Green
	Red
	Grey
	// Dark is no chalk, but what shows where a finger has written in a patch of it.
	Dark
)

var inks = [...]color.RGBA{
	White:  {240, 239, 230, 255},
	Yellow: {246, 221, 126, 255},
	Blue:   {159, 211, 240, 255},
	Green:  {172, 228, 166, 255},
	Red:    {250, 166, 158, 255},
	Grey:   {196, 202, 196, 255},
	Dark:   {24, 30, 29, 255},
}

// Colour is the ink at full strength.
func (i Ink) Colour() color.RGBA { return inks[i] }

// Point is a place on the slate.
type Point struct{ X, Y float32 }

// Pt is the point at x, y.
func Pt(x, y float32) Point { return Point{x, y} }

// Seed is a pen's seed for a name, so that what has that name is always drawn alike.
func Seed(name string) uint32 {
	h := fnv.New32a()
	_, _ = h.Write([]byte(name)) // writing to a hash cannot fail
	return h.Sum32()
}

// Sprite is chalk on a transparent background, ready to lay on the slate.
type Sprite struct {
	Image   *image.RGBA // its own corner is at 0, 0
	At      image.Point // where that corner lies
	drawnAt []uint8     // when each pixel appears in an animation, from 0 to 254; nil for left to right
}

func newSprite(bounds image.Rectangle) *Sprite {
	size := image.Pt(max(bounds.Dx(), 1), max(bounds.Dy(), 1))
	return &Sprite{Image: image.NewRGBA(image.Rectangle{Max: size}), At: bounds.Min}
}

// Bounds is the part of the slate that the sprite covers.
func (s *Sprite) Bounds() image.Rectangle { return s.Image.Rect.Add(s.At) }

// DrawOn lays the sprite on a picture, moved by offset.
func (s *Sprite) DrawOn(dst *image.RGBA, offset image.Point) {
	draw.Draw(dst, s.Bounds().Add(offset), s.Image, image.Point{}, draw.Over)
}

// Join lays sprites over one another, as one.
func Join(sprites ...*Sprite) *Sprite {
	var bounds image.Rectangle
	for _, s := range sprites {
		bounds = bounds.Union(s.Bounds())
	}
	joined := newSprite(bounds)
	for _, s := range sprites {
		s.DrawOn(joined.Image, bounds.Min.Mul(-1))
	}
	return joined
}

// DrawPart fills dst, which has the size of the sprite's image, with as much as
// a hand has drawn when it is part (0 to 1) of the way through.
func (s *Sprite) DrawPart(dst *image.RGBA, part float32) {
	src, width := s.Image.Pix, s.Image.Rect.Dx()
	copy(dst.Pix, src)
	if s.drawnAt == nil {
		cut := int(clamp(part)*float32(width)) * 4
		for row := 0; row < len(src); row += width * 4 {
			clear(dst.Pix[row+cut : row+width*4])
		}
		return
	}
	reached := int(part * 256)
	if reached <= 0 {
		clear(dst.Pix)
		return
	}
	// Most of a sprite is blank, and counts as drawn at 0, so it is passed over a run at a time.
	const runLength = 16
	for start := 0; start < len(s.drawnAt); start += runLength {
		run := s.drawnAt[start:min(start+runLength, len(s.drawnAt))]
		if len(run) == runLength && [runLength]uint8(run) == [runLength]uint8{} {
			continue
		}
		for i, when := range run {
			if int(when) >= reached {
				*(*[4]uint8)(dst.Pix[(start+i)*4:]) = [4]uint8{}
			}
		}
	}
}

// TurnUpsideDown turns the sprite upside down within a box of some size, for those across the table.
func (s *Sprite) TurnUpsideDown(box image.Point) {
	s.At = box.Sub(s.Bounds().Max)
	pix := s.Image.Pix
	for i, j := 0, len(pix)-4; i < j; i, j = i+4, j-4 {
		a, b := (*[4]uint8)(pix[i:]), (*[4]uint8)(pix[j:])
		*a, *b = *b, *a
	}
}

// set paints the pixel with an index in the ink's colour, premultiplied.
func (s *Sprite) set(index int, c color.RGBA, alpha float32) {
	*(*[4]uint8)(s.Image.Pix[index*4:]) = premultiplied(c, alpha)
}

func premultiplied(c color.RGBA, alpha float32) [4]uint8 {
	a := uint32(alpha*255 + 0.5)
	return [4]uint8{uint8(uint32(c.R) * a / 255), uint8(uint32(c.G) * a / 255), uint8(uint32(c.B) * a / 255), uint8(a)}
}

// clamp avoids the built-in min and max, whose care for NaN is slow per pixel.
func clamp(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

func floor(v float32) int        { return int(math.Floor(float64(v))) }
func ceil(v float32) int         { return int(math.Ceil(float64(v))) }
func sqrt(v float32) float32     { return float32(math.Sqrt(float64(v))) }
func hypot(x, y float32) float32 { return sqrt(x*x + y*y) }
