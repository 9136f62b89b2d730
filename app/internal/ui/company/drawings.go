package company

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// tableDrawing is a small table with its players' names round it, each in their side's colour.
func tableDrawing(say *words.Words, m scoring.Match) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(min(r.W, r.H*2.4), min(r.H, r.W*0.8))
		near, far := r.CutBottom(r.H*0.27, 0), r.CutTop(r.H*0.37, 0)
		top := r.Centred(min(r.H, r.W*0.2), min(r.H, r.W*0.3))
		kit.Art{Name: "small table", Paint: paintTable}.Draw(f, top)
		side := (r.W-top.W)/2 - 4
		left, right := r.CutLeft(side, 0), r.CutRight(side, 0)

		places := seatPlaces(m.Seats, near, left, far, right)
		for seat, place := range places {
			name := picture.Person{Ink: board.SideA + board.Ink(seat%m.Variant.Sides), Others: evening.Present(m)}
			name.Name = say.Seat(m, seat)
			place = place.Centred(place.W, min(near.H, f.TextSize(kit.Title)*chalk.Leading))
			gameview.DrawMarks(f, place, "", []board.Mark{name.NameIn(board.Place{W: place.W, H: place.H}, chalk.Centre)})
		}
	}}
}

// seatPlaces shares the four edges of a table out among its seats, clockwise from the near one.
func seatPlaces(seats int, near, left, far, right kit.Rect) []kit.Rect {
	switch seats {
	case 2:
		return []kit.Rect{near, far}
	case 3:
		return []kit.Rect{near, left, right}
	case 6:
		lefts, rights := left.Rows(2, 0), right.Rows(2, 0)
		return []kit.Rect{near, lefts[1], lefts[0], far, rights[0], rights[1]}
	case 8:
		nears, fars := near.Columns(3, 2), far.Columns(3, 2)
		return []kit.Rect{nears[1], nears[0], left, fars[0], fars[1], fars[2], right, nears[2]}
	}
	return []kit.Rect{near, left, far, right}
}

func paintTable(size image.Point, scale float32) *chalk.Sprite {
	w, h, width := float32(size.X), float32(size.Y), 3*scale
	return chalk.Pen{Ink: chalk.Grey, Width: width, Steady: true}.Stroke(chalk.Box(chalk.Pt(width, width), chalk.Pt(w-width, h-width), min(w, h)*0.2))
}

// die stands for drawing lots.
func die() kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		side := min(r.W, r.H) * 0.62
		kit.Art{Name: "die", Paint: paintDie}.Draw(f, r.Centred(side, side))
	}}
}

func paintDie(size image.Point, _ float32) *chalk.Sprite {
	side := float32(size.X)
	pen := chalk.Pen{Ink: chalk.Green, Width: side * 0.05, Steady: true}
	outline := pen.Stroke(chalk.Box(chalk.Pt(side*0.05, side*0.05), chalk.Pt(side*0.95, side*0.95), side*0.16))
	var pips []chalk.Path
	for _, at := range [][2]float32{{0.3, 0.3}, {0.7, 0.3}, {0.5, 0.5}, {0.3, 0.7}, {0.7, 0.7}} {
		pips = append(pips, chalk.Arc(chalk.Pt(at[0]*side, at[1]*side), side*0.03, side*0.03, 0, 2))
	}
	pen.Width = side * 0.09
	return chalk.Join(outline, pen.Stroke(pips...))
}
