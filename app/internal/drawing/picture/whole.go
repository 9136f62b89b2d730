package picture

import (
	"image"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/board"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Match is a picture of a match's whole slate in its frame, dated in some time zone.
func Match(say *words.Words, m scoring.Match, zone *time.Location, size image.Point) *image.RGBA {
	return framed(size, func(w, h float32) []board.Mark { return WholeSlate(say, m, zone, w, h) })
}

// framed is a picture of some marks on a slate in its frame.
func framed(size image.Point, layOut func(w, h float32) []board.Mark) *image.RGBA {
	// The layout is made for a tablet, then magnified or reduced.
	const frame, margin = 14, 30
	scale := scaleFromTablet(float32(size.X), float32(size.Y))
	slate := chalk.Backdrop{Size: size, SlateHeight: size.Y, FrameWidth: max(int(frame*scale), 1)}.Paint()
	corner := image.Pt(int(margin*scale), int(margin*scale))
	for _, mark := range layOut(float32(size.X)/scale-2*margin, float32(size.Y)/scale-2*margin) {
		Mark(mark, scale).DrawOn(slate, corner)
	}
	return slate
}

// scaleFromTablet is how large a place is, against the tablet for which the whole slate is laid out.
func scaleFromTablet(w, h float32) float32 { return min(max(w, h)/1200, min(w, h)/740) }

// FreeCorner is the part of the width that [WholeSlate] leaves free in each top corner of a wide slate.
const FreeCorner = 0.2

// WholeSlate is all the marks of a match in a place of some size: its game and
// date, its names and counts, its board and its winners.
func WholeSlate(say *words.Words, m scoring.Match, zone *time.Location, w, h float32) []board.Mark {
	s, share := m.Score(), max(scaleFromTablet(w, h), 0.56)
	var marks []board.Mark
	write := func(ink board.Ink, text string, size float32, at board.Place) {
		if text != "" {
			from, to := board.Point{X: at.X, Y: at.Y}, board.Point{X: at.X + at.W, Y: at.Y + at.H}
			marks = append(marks, board.Mark{ID: text, Kind: board.Writing, Ink: ink, Text: text, Width: size, From: from, To: to})
		}
	}

	title := board.Place{W: w, H: 50 * share}
	if w > h {
		title.X, title.W = w*FreeCorner, w*(1-2*FreeCorner)
	}
	write(board.Plain, words.Join(say.Game(m), say.DealsCounted(m, s)), 42*share, title)
	title.Y, title.H = title.H, 46*share
	write(board.Plain, words.Join(dateOf(say, m, zone), m.Place), 30*share, title)

	foot := board.Place{Y: h - 96*share, W: w, H: 96 * share}
	area := board.Place{Y: 104 * share, W: w, H: foot.Y - 108*share}
	column := board.Place{Y: area.Y, W: w / float32(m.Variant.Sides)}
	step, namesHeight, countHeight := column.W, 100*share, 130*share
	if w > h && m.Variant.Sides == 2 {
		column.W, namesHeight, countHeight = w*0.19, area.H*0.36, area.H*0.5
		step, area.X, area.W = w-column.W, column.W, w-2*column.W
	} else {
		if w > h {
			namesHeight, countHeight = 64*share, 96*share
		}
		area.Y, area.H = area.Y+namesHeight+countHeight, area.H-namesHeight-countHeight
	}
	left := board.CountsShown(s, true)
	for i, heading := range Headings(say, m, 56*share, column.W-8, namesHeight) {
		ink, x := board.SideA+board.Ink(i), step*float32(i)+4
		y := column.Y + namesHeight - heading.Name.Height - heading.Players.Height
		write(ink, heading.Name.Text, heading.Name.Size, board.Place{X: x, Y: y, W: column.W - 8, H: heading.Name.Height})
		write(ink, heading.Players.Text, heading.Players.Size, board.Place{X: x, Y: y + heading.Name.Height, W: column.W - 8, H: heading.Players.Height})
		write(ink, board.Figure(left[i]), countHeight/chalk.Leading, board.Place{X: x, Y: column.Y + namesHeight, W: column.W - 8, H: countHeight})
	}

	slate := SlateFor(say, m, s, area.W, area.H)
	foot.X, foot.Y = foot.X-area.X, foot.Y-area.Y
	slate.WonCow, slate.NamesShown, slate.Foot = true, true, &foot
	for _, mark := range board.Marks(m, s, slate) {
		mark.From = board.Point{X: mark.From.X + area.X, Y: mark.From.Y + area.Y}
		mark.To = board.Point{X: mark.To.X + area.X, Y: mark.To.Y + area.Y}
		marks = append(marks, mark)
	}
	return marks
}

// dateOf is the day of a match's evening, or nothing if its file does not say.
func dateOf(say *words.Words, m scoring.Match, zone *time.Location) string {
	if m.Started.IsZero() {
		return ""
	}
	return say.Date(model.DayStart(m.Started.In(zone)))
}
