package kit

import (
	"image"

	"couillon/app/internal/drawing/chalk"
)

// Sign is a small drawing in a square.
type Sign string

// The signs.
const (
	ArrowLeft  Sign = "left"
	ArrowRight Sign = "right"
	ArrowUp    Sign = "up"
	ArrowDown  Sign = "down"
	Tick       Sign = "tick"
	Plus       Sign = "plus"
	Minus      Sign = "minus"
	Dots       Sign = "dots"
)

var signs = map[Sign][]chalk.Path{
	ArrowLeft:  {{{X: 0.68, Y: 0.14}, {X: 0.28, Y: 0.5}, {X: 0.68, Y: 0.86}}},
	ArrowRight: {{{X: 0.32, Y: 0.14}, {X: 0.72, Y: 0.5}, {X: 0.32, Y: 0.86}}},
	ArrowUp:    {{{X: 0.14, Y: 0.68}, {X: 0.5, Y: 0.28}, {X: 0.86, Y: 0.68}}},
	ArrowDown:  {{{X: 0.14, Y: 0.32}, {X: 0.5, Y: 0.72}, {X: 0.86, Y: 0.32}}},
	Tick:       {{{X: 0.1, Y: 0.55}, {X: 0.38, Y: 0.84}, {X: 0.92, Y: 0.14}}},
	Plus:       {{{X: 0.14, Y: 0.5}, {X: 0.86, Y: 0.5}}, {{X: 0.5, Y: 0.14}, {X: 0.5, Y: 0.86}}},
	Dots:       {dot(0.12), dot(0.5), dot(0.88)},
	Minus:      {{{X: 0.14, Y: 0.5}, {X: 0.86, Y: 0.5}}},
}

func dot(x float32) chalk.Path { return chalk.Arc(chalk.Pt(x, 0.5), 0.03, 0.03, 0, 1) }

// Height suits a line of text.
func (s Sign) Height(f *Frame, _ float32) float32 { return f.ByDevice(30, 24) }

// Draw draws the sign as large as fits, in the middle of its place.
func (s Sign) Draw(f *Frame, r Rect) {
	side := min(r.W, r.H)
	Art{Name: "sign " + string(s), Paint: s.paint}.Draw(f, r.Centred(side, side))
}

func (s Sign) paint(size image.Point, _ float32) *chalk.Sprite {
	corner := chalk.Pt(float32(size.X), float32(size.Y))
	var paths []chalk.Path
	for _, path := range signs[s] {
		paths = append(paths, path.Into(chalk.Point{}, corner))
	}
	return chalk.Pen{Width: corner.X * 0.15, Steady: true}.Stroke(paths...)
}
