package chalk

import (
	"image"
	"image/color"
)

// SlateColour is the slate's mean colour.
var SlateColour = color.RGBA{33, 42, 41, 255}

// Slate is a slate with no frame, and with the dust of the games that were wiped off it.
func Slate(width, height int) *image.RGBA {
	slate := image.NewRGBA(image.Rect(0, 0, width, height))
	newDust(slate.Rect.Size()).paintRows(slate, 0, height)
	return slate
}

// subPixels is how many steps a pixel has in the tables of streaks, so that a slanting streak shows no stairs.
const subPixels = 4

// sweep is the streaks that a sponge leaves as an arm swings it across. They
// all bend alike, so a pixel costs two look-ups and no noise of its own.
type sweep struct {
	seed    uint32
	bend    []int32   // by column: how far the streaks lie lower there, in steps
	streaks []float32 // by step down the slate: from 0 to 1
}

// newSweep is a sweep whose arc is highest at some part of the width, and drops by some part of it.
func newSweep(seed uint32, size image.Point, unit, highestAt, drop float32) sweep {
	s := sweep{seed: seed, bend: make([]int32, size.X)}
	width := float32(size.X)
	deepest := (drop*width + 16*unit) * subPixels
	for x := range s.bend {
		away := float32(x)/width - highestAt
		s.bend[x] = int32(deepest - (drop*width*away*away+8*unit*(1+noise1D(seed, float32(x)/unit/170)))*subPixels)
	}
	s.streaks = make([]float32, size.Y*subPixels+ceil(deepest)+1)
	for i := range s.streaks {
		y := float32(i) / subPixels / unit
		s.streaks[i] = clamp(0.46 + 0.3*noise1D(seed+1, y/30) + 0.24*noise1D(seed+2, y/7) + 0.22*noise1D(seed+3, y/1.9))
	}
	return s
}

// strength is how much dust the sweep left about a place, from 0 to 1.
func (s sweep) strength(x, y float32) float32 {
	return smoothStep(clamp(0.42 + 0.6*noise2D(s.seed, x/230, y/95)))
}

// dust is two sweeps that cross.
type dust struct {
	unit   float32 // pixels to a thousandth of the slate's length
	sweeps [2]sweep
}

func newDust(size image.Point) dust {
	unit := max(float32(max(size.X, size.Y))/1000, 0.5)
	return dust{unit, [2]sweep{newSweep(11, size, unit, 0.3, 0.2), newSweep(23, size, unit, 0.85, 0.16)}}
}

// paintRows paints the rows from one up to another.
func (d dust) paintRows(slate *image.RGBA, from, to int) {
	// The strength of a sweep changes slowly, so it is worked out only every so many pixels.
	const span = 64
	// No shade is lighter than these, which keeps every ink legible on it.
	var shades [21][4]uint8
	for i := range shades {
		lift := uint8(i)
		shades[i] = [4]uint8{SlateColour.R - 6 + lift + lift/8, SlateColour.G - 6 + lift, SlateColour.B - 6 + lift, 255}
	}
	relief, width, a, b := reliefMap(), slate.Rect.Dx(), d.sweeps[0], d.sweeps[1]
	for y := from; y < to; y++ {
		row, grain := slate.Pix[y*slate.Stride:], (*[reliefSize]float32)(relief[y%reliefSize*reliefSize:])
		streaksA, streaksB, down := a.streaks[y*subPixels:], b.streaks[y*subPixels:], float32(y)/d.unit
		nextA, nextB := a.strength(0, down), b.strength(0, down)
		for left := 0; left < width; left += span {
			strengthA, strengthB, across := nextA, nextB, float32(left+span)/d.unit
			nextA, nextB = a.strength(across, down), b.strength(across, down)
			slopeA, slopeB := (nextA-strengthA)/span, (nextB-strengthB)/span
			for x := left; x < min(left+span, width); x++ {
				tooth := grain[uint8(x)]
				amount := strengthA*streaksA[a.bend[x]] + strengthB*streaksB[b.bend[x]]
				*(*[4]uint8)(row[x*4:]) = shades[min(int(0.6+3*tooth+amount*(7+12*tooth)), len(shades)-1)]
				strengthA, strengthB = strengthA+slopeA, strengthB+slopeB
			}
		}
	}
}
