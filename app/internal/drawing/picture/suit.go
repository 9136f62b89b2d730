package picture

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/scoring"
)

// SuitInk is red for the red suits; white chalk stands for black.
func SuitInk(s scoring.Suit) chalk.Ink {
	if s == scoring.Hearts || s == scoring.Diamonds {
		return chalk.Red
	}
	return chalk.White
}

// Suit draws a suit's sign in the box between two corners. The font has none.
func Suit(s scoring.Suit, from, to chalk.Point) *chalk.Sprite {
	p := chalk.Pt
	heart := slices.Concat(
		chalk.Curve(p(0.5, 0.27), p(0.62, -0.1), p(0.98, 0.02), p(0.97, 0.33)),
		chalk.Curve(p(0.97, 0.33), p(0.96, 0.58), p(0.66, 0.7), p(0.5, 0.98)),
		chalk.Curve(p(0.5, 0.98), p(0.34, 0.7), p(0.04, 0.58), p(0.03, 0.33)),
		chalk.Curve(p(0.03, 0.33), p(0.02, 0.02), p(0.38, -0.1), p(0.5, 0.27)),
	)
	stem := polyline(0.47, 0.5, 0.53, 0.5, 0.55, 0.82, 0.68, 1, 0.32, 1, 0.45, 0.82)
	var shapes []chalk.Path
	switch s {
	case scoring.Hearts:
		shapes = []chalk.Path{heart}
	case scoring.Diamonds:
		shapes = []chalk.Path{polyline(0.5, 0, 0.68, 0.27, 0.9, 0.5, 0.68, 0.73, 0.5, 1, 0.32, 0.73, 0.1, 0.5, 0.32, 0.27)}
	case scoring.Spades:
		shapes = []chalk.Path{heart.Into(p(0.97, 0.84), p(0.03, 0)), stem}
	default:
		leaf := func(x, y float32) chalk.Path { return chalk.Arc(p(x, y), 0.225, 0.225, 0, 1) }
		shapes = []chalk.Path{leaf(0.5, 0.24), leaf(0.25, 0.58), leaf(0.75, 0.58), chalk.Arc(p(0.5, 0.5), 0.12, 0.12, 0, 1), stem}
	}
	for i, shape := range shapes {
		shapes[i] = shape.Into(from, to)
	}
	return chalk.Pen{Ink: SuitInk(s), Width: (to.X - from.X) * 0.11, Seed: chalk.Seed(string(s))}.Fill(shapes...)
}
