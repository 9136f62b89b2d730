package picture

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/scoring/cards"
)

// headwear is the hats and hair of the king, queen and jack, drawn in the unit square over a head at 0.5, 0.36.
var headwear = map[cards.Rank][]chalk.Path{
	cards.King: {
		polyline(0.27, 0.25, 0.2, 0.05, 0.37, 0.15, 0.5, 0.01, 0.63, 0.15, 0.8, 0.05, 0.73, 0.25, 0.27, 0.25),
		polyline(0.3, 0.44, 0.5, 0.63, 0.7, 0.44),
	},
	cards.Queen: {
		polyline(0.33, 0.23, 0.33, 0.12, 0.43, 0.17, 0.5, 0.07, 0.57, 0.17, 0.67, 0.12, 0.67, 0.23, 0.33, 0.23),
		chalk.Curve(chalk.Pt(0.31, 0.24), chalk.Pt(0.08, 0.3), chalk.Pt(0.28, 0.52), chalk.Pt(0.07, 0.55)),
		chalk.Curve(chalk.Pt(0.69, 0.24), chalk.Pt(0.92, 0.3), chalk.Pt(0.72, 0.52), chalk.Pt(0.93, 0.55)),
	},
	cards.Jack: {
		append(chalk.Curve(chalk.Pt(0.16, 0.27), chalk.Pt(0.3, 0.08), chalk.Pt(0.7, 0.06), chalk.Pt(0.77, 0.24)), chalk.Pt(0.16, 0.27)),
		chalk.Curve(chalk.Pt(0.6, 0.14), chalk.Pt(0.66, 0.03), chalk.Pt(0.82, 0), chalk.Pt(0.95, 0.05)),
	},
}

// pips holds where the signs of the number cards stand, in the unit square.
var pips = map[cards.Rank]chalk.Path{
	cards.Seven: polyline(0, 0, 1, 0, 0.5, 0.25, 0, 0.5, 1, 0.5, 0, 1, 1, 1),
	cards.Eight: polyline(0, 0, 1, 0, 0.5, 0.25, 0, 0.5, 1, 0.5, 0.5, 0.75, 0, 1, 1, 1),
	cards.Nine:  polyline(0, 0, 1, 0, 0, 0.33, 1, 0.33, 0.5, 0.5, 0, 0.67, 1, 0.67, 0, 1, 1, 1),
	cards.Ten:   polyline(0, 0, 1, 0, 0.5, 0.17, 0, 0.33, 1, 0.33, 0, 0.67, 1, 0.67, 0.5, 0.83, 0, 1, 1, 1),
}

// CardPicture draws the middle of a card, its pips or its portrait, in a box
// about two thirds as wide as it is high.
func CardPicture(c cards.Card, size chalk.Point) *chalk.Sprite {
	pip := func(at chalk.Point, side float32) *chalk.Sprite {
		return Suit(c.Suit, chalk.Pt(at.X-side/2, at.Y-side/2), chalk.Pt(at.X+side/2, at.Y+side/2))
	}
	if c.Rank == cards.Ace {
		return pip(chalk.Pt(size.X/2, size.Y/2), size.X*0.9)
	}
	if places := pips[c.Rank]; places != nil {
		side := size.X * 0.31
		var sprites []*chalk.Sprite
		for _, at := range places.Into(chalk.Pt(side/2, side/2), chalk.Pt(size.X-side/2, size.Y-side/2)) {
			sprites = append(sprites, pip(at, side))
		}
		return chalk.Join(sprites...)
	}
	paths := append([]chalk.Path{
		chalk.Arc(chalk.Pt(0.5, 0.36), 0.23, 0.165, -0.11, 0.61),
		polyline(0.41, 0.33, 0.41, 0.355), polyline(0.59, 0.33, 0.59, 0.355),
		chalk.Arc(chalk.Pt(0.5, 0.4), 0.09, 0.05, 0.08, 0.42),
		chalk.Curve(chalk.Pt(0.36, 0.57), chalk.Pt(0.08, 0.6), chalk.Pt(0.03, 0.75), chalk.Pt(0.02, 0.99)),
		chalk.Curve(chalk.Pt(0.64, 0.57), chalk.Pt(0.92, 0.6), chalk.Pt(0.97, 0.75), chalk.Pt(0.98, 0.99)),
	}, headwear[c.Rank]...)
	for i, path := range paths {
		paths[i] = path.Into(chalk.Point{}, size)
	}
	pen := chalk.Pen{Ink: SuitInk(c.Suit), Width: max(size.X*0.042, 1.6), Seed: chalk.Seed(string(c.Suit)), Steady: true}
	return chalk.Join(pen.Stroke(paths...), pip(chalk.Pt(size.X/2, size.Y*0.82), size.X*0.46))
}
