package seating

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// seatPlaces is where each seat lies, clockwise from the near edge, in a grid of three by three.
var seatPlaces = map[int][][2]float32{
	2: {{1, 2}, {1, 0}},
	3: {{1, 2}, {0, 0.5}, {2, 0.5}},
	4: {{1, 2}, {0, 1}, {1, 0}, {2, 1}},
	6: {{1, 2}, {0, 1.5}, {0, 0.5}, {1, 0}, {2, 0.5}, {2, 1.5}},
	8: {{1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}},
}

// Seats is the players round their table, each a button. The chosen seat may be -1.
func Seats(a *services.App, m scoring.Match, chosen int, choose func(seat int)) kit.View {
	return kit.Custom{FixedHeight: 440, Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(r.W, min(r.H, r.W*0.75+100, 540))
		cell := r.Columns(3, f.Gap)[0].Rows(3, f.Gap)[0]
		at := func(place [2]float32) kit.Rect {
			return kit.Rect{X: r.X + place[0]*(cell.W+f.Gap), Y: r.Y + place[1]*(cell.H+f.Gap), W: cell.W, H: cell.H}
		}
		kit.Art{Name: m.Rules.Direction.String(), Paint: func(size image.Point, _ float32) *chalk.Sprite {
			return paintDirection(size, m.Rules.Direction)
		}}.Draw(f, at([2]float32{1, 1}))
		for seat, place := range seatPlaces[m.Seats] {
			kit.Button{
				ID: kit.IndexedID("seat", seat), Label: a.Say.Seat(m, seat), Size: kit.Title, Ink: Ink(m, seat),
				Selected: seat == chosen, Tap: func() { choose(seat) },
			}.Draw(f, at(place))
		}
	}}
}

// paintDirection is the way that the deal goes round.
func paintDirection(size image.Point, direction scoring.Direction) *chalk.Sprite {
	r := float32(min(size.X, size.Y)) * 0.33
	arc := chalk.Arc(chalk.Pt(float32(size.X)/2, float32(size.Y)/2), r, r, -0.13, 0.75)
	tip := arc[len(arc)-1]
	head := chalk.Path{{X: tip.X - r*0.4, Y: tip.Y - r*0.24}, tip, {X: tip.X - r*0.3, Y: tip.Y + r*0.36}}
	return chalk.Pen{Ink: chalk.Grey, Width: max(r*0.11, 2), Steady: true}.Stroke(facing(direction, size, arc, head)...)
}

// facing mirrors a clockwise arrow if play goes the other way.
func facing(direction scoring.Direction, size image.Point, arrow ...chalk.Path) []chalk.Path {
	for _, path := range arrow {
		for i := range path {
			if direction == scoring.Anticlockwise {
				path[i].X = float32(size.X) - path[i].X
			}
		}
	}
	return arrow
}

// Ink is the colour of a seat's side.
func Ink(m scoring.Match, seat int) chalk.Ink { return picture.SideInk(m.Variant.SideOf(seat)) }
