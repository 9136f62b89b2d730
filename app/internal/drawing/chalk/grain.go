package chalk

import (
	"math"
	"sync"
)

// random is a value in 0..1 that depends on its arguments alone.
func random(seed uint32, x, y int) float32 {
	h := seed + uint32(x)*0x85EBCA6B + uint32(y)*0xC2B2AE35
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32((h^h>>15)>>8) / (1 << 24)
}

func smoothStep(t float32) float32 { return t * t * (3 - 2*t) }

// noise1D wanders smoothly in -1..1, with a turn about every unit of t.
func noise1D(seed uint32, t float32) float32 {
	i := int(t + 4096)
	a, b := random(seed, i, 0), random(seed, i+1, 0)
	return 2*(a+(b-a)*smoothStep(t+4096-float32(i))) - 1
}

// noise2D is noise1D in two dimensions.
func noise2D(seed uint32, x, y float32) float32 {
	i, j := int(x+4096), int(y+4096)
	u, v := smoothStep(x+4096-float32(i)), smoothStep(y+4096-float32(j))
	a, b, c, d := random(seed, i, j), random(seed, i+1, j), random(seed, i, j+1), random(seed, i+1, j+1)
	top, bottom := a+(b-a)*u, c+(d-c)*u
	return 2*(top+(bottom-top)*v) - 1
}

const reliefSize = 256

// reliefMap is the slate's fine relief, in 0..1. It tiles.
var reliefMap = sync.OnceValue(func() *[reliefSize * reliefSize]float32 {
	var white, relief [reliefSize * reliefSize]float32
	for i := range white {
		white[i] = random(7, i, 0) - 0.5
	}
	at := func(x, y int) float32 { return white[y&(reliefSize-1)*reliefSize+x&(reliefSize-1)] }
	for i := range relief {
		x, y := i%reliefSize, i/reliefSize
		around := at(x-1, y) + at(x+1, y) + at(x, y-1) + at(x, y+1)
		relief[i] = clamp(0.5 + 0.56*at(x, y) + 0.27*around)
	}
	return &relief
})

// surface is the slate under one mark.
type surface struct {
	relief     *[reliefSize * reliefSize]float32
	shift      int
	step       float32 // cells of the relief per pixel
	graininess float32 // how much the relief shows, from 0 to 1
}

// surfaceUnder is the surface under a line of some width. The grain grows more slowly
// than the line, and fades under thin lines, which it would break up.
func surfaceUnder(width float32, seed uint32) surface {
	grain := float32(math.Pow(float64(max(width/11, 1)), 0.45))
	return surface{relief: reliefMap(), shift: int(seed % 4099), step: 1 / grain, graininess: clamp(0.3 + width/11)}
}

// coverage is how much chalk stays on a pixel: it sticks where the pressure exceeds the relief.
func (s surface) coverage(x, y int, pressure float32) float32 {
	fx, fy := float32(x)*s.step, float32(y)*s.step
	i, j := int(fx), int(fy)
	u, v := fx-float32(i), fy-float32(j)
	const wrap = reliefSize - 1
	x0, x1 := (i+s.shift)&wrap, (i+s.shift+1)&wrap
	y0, y1 := (j+s.shift>>4)&wrap*reliefSize, (j+s.shift>>4+1)&wrap*reliefSize
	top := s.relief[y0+x0] + (s.relief[y0+x1]-s.relief[y0+x0])*u
	bottom := s.relief[y1+x0] + (s.relief[y1+x1]-s.relief[y1+x0])*u
	grainy := clamp(2.6 * (1.1*pressure - top - (bottom-top)*v))
	return grainy*s.graininess + clamp(pressure*1.1)*(1-s.graininess)
}
