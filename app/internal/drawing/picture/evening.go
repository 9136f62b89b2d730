package picture

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/words"
)

// Evening is a picture of an evening's score in its frame.
func Evening(say *words.Words, e evening.Evening, isOver bool, size image.Point) *image.RGBA {
	return framed(size, func(w, h float32) []board.Mark { return EveningSlate(say, e, isOver, w, h) })
}

// mostPeople is how many an evening's slate has room for. Those who won least are left off.
const mostPeople = 20

// EveningSlate is all the marks of an evening in a place of some size: its date,
// each person's score, and once it is over, who buys the round. It leaves the corners free as [WholeSlate] does.
func EveningSlate(say *words.Words, e evening.Evening, isOver bool, w, h float32) []board.Mark {
	score, share := e.Score(), max(scaleFromTablet(w, h), 0.56)
	title := board.Place{W: w, H: 60 * share}
	if w > h {
		title.X, title.W = w*FreeCorner, w*(1-2*FreeCorner)
	}
	marks := []board.Mark{writeInALine("date", words.Capital(say.Date(e.Day)), board.Plain, title, chalk.Centre)}
	title.Y, title.H = title.H, 40*share
	marks = append(marks, writeInALine("matches", say.N("tonight.key", len(e.Matches)), board.Plain, title, chalk.Centre))

	foot := board.Place{Y: h - 84*share, W: w, H: 84 * share}
	if isOver {
		marks = append(marks, markIn(foot, board.Mark{ID: "round", Kind: board.Writing, Ink: board.SideC, Text: say.WhoBuysRound(score), Width: 54 * share}))
	} else {
		foot.Y = h
	}

	area := board.Place{Y: 112 * share, W: w, H: foot.Y - 120*share}
	shown, columns := score[:min(len(score), mostPeople)], 1
	if w > h && area.H/float32(len(shown)) < 62*share {
		columns = 2
	}
	rows := max((len(shown)+columns-1)/columns, 1)
	column := area.W / float32(columns)
	row := min(area.H/float32(rows), column/6.5)
	width := min(column-16*share, row*9)
	area.Y += (area.H - row*float32(rows)) / 2
	for i, p := range shown {
		p.Name, p.BuysRound = say.Person(p), p.BuysRound && isOver
		ink := board.SideB
		if p.Won == shown[0].Won && p.Won > 0 {
			ink = board.SideA
		}
		at := board.Place{X: column*float32(i/rows) + (column-width)/2, Y: area.Y + row*float32(i%rows), W: width, H: row}
		marks = append(marks, Person{p, ink, score.Names()}.Marks(at)...)
	}
	return marks
}
