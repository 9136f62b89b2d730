package chalk

import "image"

// Backdrop is a slate in its wooden frame, lying on a dark table that may show below it.
type Backdrop struct {
	Size        image.Point
	SlateHeight int // with its frame
	FrameWidth  int
}

// Paint paints the backdrop.
func (b Backdrop) Paint() *image.RGBA { return b.PaintFrom(Backdrop{}, nil) }

// PaintFrom is Paint, but copies the rows that are the same in another backdrop, which has been painted.
func (b Backdrop) PaintFrom(other Backdrop, painted *image.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: b.Size})
	b.SlateHeight = min(b.SlateHeight, b.Size.Y)
	shared := 0
	if other.Size == b.Size && other.FrameWidth == b.FrameWidth {
		shared = max(min(b.SlateHeight, other.SlateHeight)-b.edgeWidth(), 0)
		copy(picture.Pix, painted.Pix[:shared*painted.Stride])
	}
	newDust(b.Size).paintRows(picture, shared, b.SlateHeight)
	for y := shared; y < b.SlateHeight; y++ {
		b.paintEdges(picture.Pix[y*picture.Stride:], y)
	}
	b.paintTable(picture)
	return picture
}

// edgeWidth is the width of the frame and of the shadow that it casts on the slate.
func (b Backdrop) edgeWidth() int { return 2 * b.FrameWidth }

type rgb struct{ r, g, b float32 }

var (
	frameColour = rgb{158, 108, 62}
	tableColour = rgb{29, 24, 22}
)

func (c rgb) lit(light float32) [4]uint8 {
	return [4]uint8{uint8(c.r * light), uint8(c.g * light), uint8(c.b * light), 255}
}

// paintEdges paints the frame and its shadow in one row of the slate.
func (b Backdrop) paintEdges(row []uint8, y int) {
	edge, width := b.edgeWidth(), float32(b.FrameWidth)
	fromEnd := min(y, b.SlateHeight-1-y)
	for x := 0; x < b.Size.X; x++ {
		fromSide := min(x, b.Size.X-1-x)
		depth := min(fromSide, fromEnd)
		if depth >= edge {
			x = b.Size.X - 1 - edge // on to the other side
			continue
		}
		pixel := (*[4]uint8)(row[x*4:])
		if depth >= b.FrameWidth {
			near := float32(edge-depth) / width
			*pixel = rgb{float32(pixel[0]), float32(pixel[1]), float32(pixel[2])}.lit(1 - 0.55*near*near*near)
			continue
		}
		// Each of the four laths has its own grain, which runs along it.
		along, lath := y, uint32(0)
		if fromEnd < fromSide {
			along, lath = x, 2
		}
		if lath == 0 && x != fromSide || lath == 2 && y != fromEnd {
			lath++
		}
		light := woodLight(lath, float32(along)/width, (float32(depth)+0.5)/width)
		if fromEnd == fromSide {
			light *= 0.72 // the mitre
		}
		if radius := width * 0.8; float32(max(fromSide, fromEnd)) < radius {
			light *= 0.16 + 0.84*clamp(radius+0.5-hypot(radius-float32(fromSide), radius-float32(fromEnd)))
		}
		*pixel = frameColour.lit(light)
	}
}

// woodLight is the brightness of a lath at a place, in widths of the frame along it and in from its outer edge.
func woodLight(lath uint32, along, across float32) float32 {
	grain := 0.1*noise2D(40+lath, along/11, across*3.5) + 0.09*noise2D(50+lath, along/5, across*11)
	fromMiddle := 2*across - 0.9
	rounding := 1.04 - 0.36*fromMiddle*fromMiddle*fromMiddle*fromMiddle
	return (1 + grain) * rounding * [...]float32{0.95, 0.9, 1.02, 0.92}[lath]
}

// paintTable paints the boards of the table, in the slate's shadow.
func (b Backdrop) paintTable(picture *image.RGBA) {
	const span = 32
	var shades [48][4]uint8
	for i := range shades {
		shades[i] = tableColour.lit(float32(i) / 32)
	}
	unit := float32(max(b.FrameWidth, 8))
	for y := b.SlateHeight; y < b.Size.Y; y++ {
		row, down := picture.Pix[y*picture.Stride:], float32(y-b.SlateHeight)/unit
		shadow := 0.35 + 0.65*smoothStep(clamp(down*1.1))
		shadeAt := func(x int) float32 {
			along := float32(x) / unit
			return shadow * (32 + 6*noise2D(60, along/34, down*1.1) + 5*noise2D(61, along/13, down*5))
		}
		next := shadeAt(0)
		for left := 0; left < b.Size.X; left += span {
			shade := next
			next = shadeAt(left + span)
			slope := (next - shade) / span
			for x := left; x < min(left+span, b.Size.X); x++ {
				*(*[4]uint8)(row[x*4:]) = shades[int(shade)]
				shade += slope
			}
		}
	}
}
