package chalk

import (
	"image"
	"math"
)

// Pen is how chalk is drawn: its colour, its width, and the seed of its wobble and grain.
type Pen struct {
	Ink    Ink
	Width  float32
	Seed   uint32
	Steady bool // wanders little and does not lift: for frames and small signs
}

// strokePoint is one place along a stroke.
type strokePoint struct {
	Point
	pressure float32
	along    float32 // line widths from the start of its path
	fraction float32 // 0 to 1 along its path
	drawnAt  uint8   // 0 to 254 along all the paths
}

// handPoints follows the paths as a hand does: not quite straight, not quite evenly.
func (p Pen) handPoints(paths []Path) [][]strokePoint {
	var total, done float32
	for _, path := range paths {
		total += path.length() + 0.01
	}
	strokes := make([][]strokePoint, len(paths))
	for n, path := range paths {
		seed, length := p.Seed+uint32(n)*101, path.length()+0.01
		wander := min(p.Width*0.3, length*0.022)
		if p.Steady {
			wander *= 0.6
		}
		add := func(at Point, travelled float32) {
			t := travelled / p.Width
			pressure := 0.87 + 0.1*noise1D(seed+2, t/5) + 0.1*clamp(1-t/2)
			if !p.Steady {
				pressure -= 0.3 * clamp(1-(length-travelled)/min(length*0.25, p.Width*5))
			}
			at = Pt(at.X+wander*noise1D(seed, t/9), at.Y+wander*noise1D(seed+1, t/9))
			strokes[n] = append(strokes[n], strokePoint{at, pressure, t, travelled / length, uint8(254 * (done + travelled) / total)})
		}
		var travelled float32
		add(path[0], 0)
		for i := 1; i < len(path); i++ {
			a, b := path[i-1], path[i]
			piece := hypot(b.X-a.X, b.Y-a.Y)
			steps := max(ceil(piece/(p.Width*2)), 1)
			for s := 1; s <= steps; s++ {
				t := float32(s) / float32(steps)
				add(Pt(a.X+(b.X-a.X)*t, a.Y+(b.Y-a.Y)*t), travelled+piece*t)
			}
			travelled += piece
		}
		done += length
	}
	return strokes
}

// rasterise calls strengthAt for the pixels within reach of each piece of the strokes,
// with the nearest point and the signed distance from it. A pixel keeps the
// greatest strength that it is given, and the time at which that point is drawn.
func rasterise(strokes [][]strokePoint, reach float32, strengthAt func(x, y int, at strokePoint, distance float32) float32) (*Sprite, []float32) {
	around := func(p Point) image.Rectangle {
		return image.Rect(floor(p.X-reach), floor(p.Y-reach), ceil(p.X+reach), ceil(p.Y+reach))
	}
	var bounds image.Rectangle
	for _, stroke := range strokes {
		for _, d := range stroke {
			bounds = bounds.Union(around(d.Point))
		}
	}
	sprite := newSprite(bounds)
	sprite.drawnAt = make([]uint8, len(sprite.Image.Pix)/4)
	strength := make([]float32, len(sprite.drawnAt))
	for _, stroke := range strokes {
		for i := 1; i < len(stroke); i++ {
			a, b := stroke[i-1], stroke[i]
			dx, dy := b.X-a.X, b.Y-a.Y
			first, last := i == 1, i == len(stroke)-1
			next := stroke[min(i+1, len(stroke)-1)]
			box, inverse := around(a.Point).Union(around(b.Point)), 1/(dx*dx+dy*dy+1e-6)
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X; x < box.Max.X; x++ {
					px, py := float32(x)+0.5-a.X, float32(y)+0.5-a.Y
					t := (px*dx + py*dy) * inverse
					if t < 0 && !first || t > 1 && !last && (px-dx)*(next.X-b.X)+(py-dy)*(next.Y-b.Y) > 0 {
						continue // the piece before or after is nearer
					}
					t = clamp(t)
					distance := hypot(px-t*dx, py-t*dy)
					if distance >= reach {
						continue
					}
					if px*dy < py*dx {
						distance = -distance
					}
					at := a
					at.pressure += (b.pressure - a.pressure) * t
					at.along += (b.along - a.along) * t
					at.fraction += (b.fraction - a.fraction) * t
					sx, sy := x-bounds.Min.X, y-bounds.Min.Y
					if s, index := strengthAt(sx, sy, at, distance), sy*bounds.Dx()+sx; s > strength[index] {
						strength[index], sprite.drawnAt[index] = s, a.drawnAt+uint8(float32(b.drawnAt-a.drawnAt)*t)
					}
				}
			}
		}
	}
	return sprite, strength
}

func (s *Sprite) withInk(ink Ink, alphas []float32) *Sprite {
	for i, alpha := range alphas {
		if alpha > 0 {
			s.set(i, ink.Colour(), alpha)
		}
	}
	return s
}

// Stroke draws the paths, one after the other.
func (p Pen) Stroke(paths ...Path) *Sprite {
	slate, radius := surfaceUnder(p.Width, p.Seed), p.Width/2
	soft := max(radius*0.5, 1)
	reach := radius*1.45 + 1
	sprite, alphas := rasterise(p.handPoints(paths), reach, func(x, y int, at strokePoint, distance float32) float32 {
		away := float32(math.Abs(float64(distance)))
		dust := 0.11 * at.pressure * (1 - away/reach)
		edge := clamp((radius-away)/soft + 0.62)
		if edge == 0 {
			return dust
		}
		// The stick's worn end leaves ridges along the line.
		ridges := 0.1 * noise2D(p.Seed, at.along/7, 2.4*distance/radius)
		return dust + (1-dust)*slate.coverage(x, y, edge*(at.pressure+ridges))
	})
	return sprite.withInk(p.Ink, alphas)
}
