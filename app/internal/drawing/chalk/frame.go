package chalk

import (
	"image"
	"image/draw"
	"sync"
)

// StrongestWash is the strongest tint inside a frame on which text of every ink can still be read.
const StrongestWash = 0.11

// Frame is a rounded box that just fits a size. Stroking each box afresh took most of the
// time in which a screen opens, so all frames of one pen are mirrored from one stroked corner.
type Frame struct {
	Size   image.Point
	Ink    Ink
	Width  float32 // of the line
	Radius float32
	Wash   float32 // of the ink inside, from 0 to 1
}

// inset is how far the middle of the line lies from the edge.
func (f Frame) inset() float32 { return f.Width*0.5 + 1 }

// thickness is how far from the edge a straight stretch of line leaves any chalk.
func (f Frame) thickness() int { return ceil(f.inset() + f.Width*1.1 + 1) }

func (f Frame) radius() int {
	return max(floor(min(f.Radius, float32(min(f.Size.X, f.Size.Y))/2-f.inset())), 0)
}

// bend is how far from the edge a corner leaves any chalk.
func (f Frame) bend() int { return f.radius() + f.thickness() }

// Parts is the areas that hold chalk. Without a wash they are the four edges,
// since a screen pays even for the pixels that it can see through.
func (f Frame) Parts() []image.Rectangle {
	w, h, bend, thick := f.Size.X, f.Size.Y, f.bend(), f.thickness()
	if f.Wash > 0 || w < 4*bend || h <= 2*thick {
		return []image.Rectangle{{Max: f.Size}}
	}
	return []image.Rectangle{
		image.Rect(0, 0, bend, h), image.Rect(w-bend, 0, w, h),
		image.Rect(bend, 0, w-bend, thick), image.Rect(bend, h-thick, w-bend, h),
	}
}

// Paint draws a part of the frame.
func (f Frame) Paint(part image.Rectangle) *Sprite {
	sprite, corner, bend := newSprite(part), f.corner(), f.bend()
	bare, washed := f.palette(0), f.palette(f.Wash)
	columns := make([]int, part.Dx())
	for i := range columns {
		columns[i] = mirrored(part.Min.X+i, f.Size.X, bend)
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		cornerY := mirrored(y, f.Size.Y, bend)
		row, alphas := sprite.Image.Pix[(y-part.Min.Y)*sprite.Image.Stride:], corner.Pix[cornerY*corner.Stride:]
		washFrom := f.washFrom(cornerY)
		for i, cornerX := range columns {
			palette := bare
			if cornerX >= washFrom {
				palette = washed
			}
			*(*[4]uint8)(row[4*i:]) = palette[alphas[cornerX]]
		}
	}
	return sprite
}

// washFrom is the column at which a row of the corner passes the middle of the line.
func (f Frame) washFrom(y int) int {
	inset, radius := f.inset(), float32(f.radius())
	if y < ceil(inset) {
		return f.bend() + armLength // nowhere
	}
	above := max(inset+radius-float32(y), 0)
	return ceil(inset + radius - sqrt(radius*radius-above*above))
}

// palette is the pixel for each strength of chalk, over a wash.
func (f Frame) palette(wash float32) *[256][4]uint8 {
	var palette [256][4]uint8
	for i := range palette {
		palette[i] = premultiplied(f.Ink.Colour(), wash+(1-wash)*float32(i)/255)
	}
	return &palette
}

// armLength is how many pixels of straight line a corner has on each side.
const armLength = 240

// mirrored is the place in the corner for one in a frame of some length. A long side runs to and fro along the arm.
func mirrored(at, length, bend int) int {
	at = min(at, length-1-at)
	if at < bend {
		return at
	}
	along := (at - bend) % (2 * armLength)
	return bend + min(along, 2*armLength-1-along)
}

type cornerKey struct {
	width  float32
	radius int
}

var corners = struct {
	sync.Mutex
	stroked map[cornerKey]*image.Alpha
}{stroked: map[cornerKey]*image.Alpha{}}

// corner is the chalk of the frame's top left corner, with its two arms.
func (f Frame) corner() *image.Alpha {
	const mostKept = 32 // a window that is being resized asks for a new width at each step
	key := cornerKey{f.Width, f.radius()}
	corners.Lock()
	defer corners.Unlock()
	if corner := corners.stroked[key]; corner != nil {
		return corner
	}
	side, inset, radius := f.bend()+armLength, f.inset(), float32(key.radius)
	beyond := float32(side) + 3*f.Width // so that the ends of the stroke do not show
	path := append(Path{{inset, beyond}}, Arc(Pt(inset+radius, inset+radius), radius, radius, 0.5, 0.75)...)
	stroke := Pen{Width: f.Width, Steady: true}.Stroke(append(path, Pt(beyond, inset)))
	corner := image.NewAlpha(image.Rect(0, 0, side, side))
	draw.Draw(corner, stroke.Bounds(), stroke.Image, image.Point{}, draw.Src)
	if len(corners.stroked) >= mostKept {
		clear(corners.stroked)
	}
	corners.stroked[key] = corner
	return corner
}
