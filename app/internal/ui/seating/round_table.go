package seating

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// roundTable is a table from above, with a view in each seat round it.
type roundTable struct {
	seats     []kit.View
	middle    kit.View // lies on the table; may be nil
	maxHeight float32
	direction scoring.Direction
}

// measure is the size of a seat, and the table's diameter.
func (t roundTable) measure(f *kit.Frame, width float32) (seat kit.Rect, diameter float32) {
	seat.H = f.TextSize(kit.Body)*1.36 + f.ByDevice(40, 24) // a field must fit
	diameter = min(width*0.35, f.ByDevice(300, 150), t.maxHeight-2*(seat.H+f.Gap))
	diameter = max(diameter, f.ByDevice(150, 100))
	seat.W = min((width-diameter)/2-f.Gap, f.ByDevice(270, 190))
	return seat, diameter
}

func (t roundTable) Height(f *kit.Frame, width float32) float32 {
	seat, diameter := t.measure(f, width)
	return diameter + 2*(seat.H+f.Gap)
}

func (t roundTable) Draw(f *kit.Frame, r kit.Rect) {
	seat, diameter := t.measure(f, r.W)
	r = r.Centred(diameter+2*(seat.W+f.Gap), t.Height(f, r.W))
	top := r.Centred(diameter, diameter)
	kit.Art{Name: "round table " + t.direction.String(), Paint: t.paint}.Draw(f, top)
	if t.middle != nil {
		t.middle.Draw(f, top.Centred(max(diameter*0.56, f.ByDevice(110, 80)), f.ByDevice(60, kit.ControlHeight)))
	}
	for i, place := range seatPlaces[len(t.seats)] {
		at := kit.Rect{X: r.X + place[0]/2*(r.W-seat.W), Y: r.Y + place[1]/2*(r.H-seat.H), W: seat.W, H: seat.H}
		switch {
		case place[0] != 1 && len(t.seats) == 8: // the corners draw in, so that the seats ring the table
			at.Y += (1 - place[1]) * max((r.H-seat.H)/2-seat.H-3*f.Gap, 0) * 0.6
		case place[0] == 1 && len(t.seats) > 4: // between its neighbours
			at = at.Centred(diameter, at.H)
		case place[0] == 1: // alone in its row
			at = kit.Rect{X: r.X, Y: at.Y, W: r.W, H: at.H}.Centred(max(at.W, 190), at.H)
		}
		t.seats[i].Draw(f, at)
	}
}

// paint draws a round table whose rim ends in an arrow, the way that the deal goes.
func (t roundTable) paint(size image.Point, scale float32) *chalk.Sprite {
	centre, radius := chalk.Pt(float32(size.X)/2, float32(size.Y)/2), float32(size.X)/2-4*scale
	rim := chalk.Pen{Ink: chalk.Green, Width: max(radius*0.04, 2.5*scale), Seed: chalk.Seed("table"), Steady: true}
	inner := radius * 0.8
	arc := chalk.Arc(centre, inner, inner, 0.61, 0.86)
	tip, barb := arc[len(arc)-1], radius*0.17
	head := chalk.Path{{X: tip.X - barb*0.3, Y: tip.Y - barb}, tip, {X: tip.X - barb, Y: tip.Y - barb*0.15}}
	arrow := chalk.Pen{Ink: chalk.Grey, Width: rim.Width * 0.7, Steady: true}
	return chalk.Join(rim.Stroke(chalk.Arc(centre, radius, radius, 0.1, 1.12)), arrow.Stroke(facing(t.direction, size, arc, head)...))
}
