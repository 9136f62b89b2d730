// Package picture draws boards in chalk. The screen, thumbnails and saved
// pictures all come through [Mark].
package picture

import (
	"image"
	"math"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/scoring"
)

var inks = [...]chalk.Ink{
	board.Plain: chalk.White, board.SideA: chalk.Yellow, board.SideB: chalk.Blue, board.SideC: chalk.Green,
	board.Penalty: chalk.Red,
}

// SideInk is a side's colour; white for anything that is no side.
func SideInk(s scoring.Side) chalk.Ink { return inks[int(board.SideA)+s.Index()] }

// The signs are drawn in the unit square.
var signs = map[board.Kind][]chalk.Path{
	board.Plus:  {{{X: 0, Y: 0.5}, {X: 1, Y: 0.5}}, {{X: 0.5, Y: 0}, {X: 0.5, Y: 1}}},
	board.Craie: {chalk.Arc(chalk.Pt(0.5, 0.5), 0.38, 0.37, 0.7, -0.36), {{X: -0.04, Y: 0.98}, {X: 1.04, Y: 0.02}}},
	board.Hat: {
		polyline(0.24, 0.84, 0.17, 0.08, 0.5, 0.03, 0.83, 0.08, 0.76, 0.84),
		chalk.Curve(chalk.Pt(-0.05, 0.78), chalk.Pt(0.2, 1), chalk.Pt(0.8, 1), chalk.Pt(1.05, 0.78)),
		polyline(0.24, 0.64, 0.76, 0.64),
	},
	board.Glass: {
		polyline(0.04, 0.04, 0.1, 0.98, 0.66, 0.98, 0.72, 0.04), polyline(0.06, 0.28, 0.7, 0.28),
		chalk.Curve(chalk.Pt(0.71, 0.3), chalk.Pt(1.16, 0.26), chalk.Pt(1.12, 0.8), chalk.Pt(0.68, 0.76)),
	},
	board.Crown: {polyline(0.1, 0.88, -0.02, 0.22, 0.29, 0.55, 0.5, 0.08, 0.71, 0.55, 1.02, 0.22, 0.9, 0.88, 0.1, 0.88)},
}

func polyline(xy ...float32) chalk.Path {
	path := make(chalk.Path, len(xy)/2)
	for i := range path {
		path[i] = chalk.Pt(xy[2*i], xy[2*i+1])
	}
	return path
}

// Mark draws a mark at scale pixels to the unit.
func Mark(m board.Mark, scale float32) *chalk.Sprite {
	from, to := chalk.Pt(m.From.X*scale, m.From.Y*scale), chalk.Pt(m.To.X*scale, m.To.Y*scale)
	pen := chalk.Pen{Ink: inks[m.Ink], Width: m.Width * scale, Seed: chalk.Seed(m.ID)}
	if m.Wiped {
		return wipe(m.Kind, from, to, pen)
	}
	var paths []chalk.Path
	switch m.Kind {
	case board.Writing, board.Struck:
		return writing(m, scale, pen)
	case board.Line:
		paths = []chalk.Path{handDrawnLine(from, to, pen)}
	case board.Boule:
		start := 0.62 + 0.1*wobble(pen, 0)
		paths = []chalk.Path{chalk.Arc(chalk.Pt(0.5, 0.5), 0.5, 0.47+0.03*wobble(pen, 1), start, start-1.13).Into(from, to)}
	case board.Dot:
		pen.Width, pen.Steady = (to.X-from.X)*0.36, true
		paths = []chalk.Path{spiral().Into(from, to)}
	case board.Tail:
		paths = tail(from, to)
	case board.Crole:
		paths = []chalk.Path{crole(from, to)}
	default:
		pen.Steady = true
		for _, path := range signs[m.Kind] {
			paths = append(paths, path.Into(from, to))
		}
	}
	return pen.Stroke(paths...)
}

// wipe is what a thumb leaves of a mark. It runs back along a line, and aslant across anything round.
func wipe(kind board.Kind, from, to chalk.Point, pen chalk.Pen) *chalk.Sprite {
	if kind == board.Line {
		return pen.Wipe(to, from, pen.Width*5)
	}
	size, middle := to.X-from.X, chalk.Pt((from.X+to.X)/2, (from.Y+to.Y)/2)
	dx, dy := size*0.6, size*(0.2+0.2*wobble(pen, 1))
	return pen.Wipe(chalk.Pt(middle.X+dx, middle.Y-dy), chalk.Pt(middle.X-dx, middle.Y+dy), size*1.35)
}

// wobble is the nth of a mark's random numbers, in -1..1. They follow from its seed.
func wobble(pen chalk.Pen, n int) float32 { return float32(pen.Seed>>(8*n)&255)/127.5 - 1 }

// handDrawnLine is a line that misses its end a little, as every hand does.
func handDrawnLine(from, to chalk.Point, pen chalk.Pen) chalk.Path {
	dx, dy := to.X-from.X, to.Y-from.Y
	miss := min(pen.Width*0.45/float32(math.Hypot(float64(dx), float64(dy))), 0.03)
	side, long := miss*wobble(pen, 1), miss*wobble(pen, 2)
	return chalk.Path{from, chalk.Pt(to.X+dx*long-dy*side, to.Y+dy*long+dx*side)}
}

// spiral fills a dot from its middle outwards.
func spiral() chalk.Path {
	path := chalk.Arc(chalk.Pt(0, 0), 1, 1, 0, 3)
	for i, at := range path {
		r := 0.33 * min(1.6*float32(i)/float32(len(path)), 1)
		path[i] = chalk.Pt(0.5+at.X*r, 0.5+at.Y*r)
	}
	return path
}

func tail(root, tuft chalk.Point) []chalk.Path {
	paths := []chalk.Path{chalk.Curve(chalk.Pt(0, 0), chalk.Pt(0.75, 0), chalk.Pt(1.25, 0.45), chalk.Pt(1, 1)).Into(root, tuft)}
	hair := (tuft.Y - root.Y) * 0.3
	for _, fan := range []float32{-0.5, 0, 0.5} {
		paths = append(paths, chalk.Path{tuft, chalk.Pt(tuft.X+hair*(fan-0.1), tuft.Y+hair*(1.1-fan*fan*0.6))})
	}
	return paths
}

// crole runs level from its root, and then curls up and back on itself.
func crole(root, corner chalk.Point) chalk.Path {
	radius, outward := (root.Y-corner.Y)/2, float32(1)
	if corner.X < root.X {
		outward = -1
	}
	centre := chalk.Pt(corner.X-outward*radius, root.Y-radius)
	curl := chalk.Arc(chalk.Point{}, outward*radius, radius, 0.25, -0.85)
	for i, at := range curl {
		done := float32(i) / float32(len(curl))
		inwards := 1 - 0.6*done*done*done
		curl[i] = chalk.Pt(centre.X+at.X*inwards, centre.Y+at.Y*inwards)
	}
	return append(chalk.Path{root}, curl...)
}

// Fitted is a mark's text as it fits its box.
func Fitted(m board.Mark) chalk.Block {
	return chalk.Fit(m.Text, m.Width, min(m.Width*0.6, 11), m.To.X-m.From.X, m.To.Y-m.From.Y)
}

func writing(m board.Mark, scale float32, pen chalk.Pen) *chalk.Sprite {
	w, h := m.To.X-m.From.X, m.To.Y-m.From.Y
	block := Fitted(m)
	width, height := block.Extent()
	left, top := (m.From.X+(w-width)/2)*scale, (m.From.Y+(h-height)/2)*scale
	sprite := chalk.Write(block, scale, pen.Ink, chalk.Centre, block.Size >= chalk.GrainyFrom)
	sprite.At = sprite.At.Add(image.Pt(int(left), int(top)))
	if m.Kind != board.Struck {
		return sprite
	}
	size := block.Size * scale
	pen.Width = max(size*0.05, 0.8)
	// Slanting, so that it is not taken for a minus sign.
	from, to := chalk.Pt(left-size*0.2, top+size*0.8), chalk.Pt(left+width*scale+size*0.22, top+size*0.4)
	return chalk.Join(sprite, pen.Stroke(handDrawnLine(from, to, pen)))
}
