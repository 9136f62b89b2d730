package picture

import (
	"fmt"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/words"
)

// Person draws someone's score over an evening: their name, a stroke for
// each match won, a ring with the number of their boules, and a glass if they buy the round.
type Person struct {
	evening.Person
	Ink    board.Ink
	Others []string // the names from which a shortened one must differ
}

// Marks lays the marks out side by side, in columns that line up with those of people above and below.
func (p Person) Marks(at board.Place) []board.Mark {
	unit := min(at.H, at.W/6.5)
	y := at.Y + (at.H-unit)/2
	glass := board.Place{X: at.X, Y: y + unit*0.14, W: unit * 0.58, H: unit * 0.7}
	name := board.Place{X: at.X + unit*0.76, Y: y, W: (at.W - unit*2.1) * 0.55, H: unit}
	boules := board.Place{X: at.X + at.W - unit*1.5, Y: y, W: unit * 1.5, H: unit}
	strokes := board.Place{X: name.X + name.W + unit*0.2, Y: y, H: unit}
	strokes.W = boules.X - strokes.X - unit*0.15

	marks := append(p.glass(glass), p.NameIn(name, chalk.Left))
	marks = append(marks, p.strokes(strokes)...)
	return append(marks, p.boules(boules)...)
}

func (p Person) id(part string) string { return "evening " + p.Name + " " + part }

// NameIn is the name alone, in its short form if it could not be read in its place otherwise.
func (p Person) NameIn(at board.Place, align chalk.Align) board.Mark {
	size, text := at.H/chalk.Leading, p.Name
	if chalk.Width(text, min(max(size*0.6, smallestHeading), size))+1 > at.W {
		text = words.Short(p.Name, p.Others...)
	}
	return writeInALine(p.id("name"), text, p.Ink, at, align)
}

// writeInALine is a text as large as its place allows, in a box that is cut close to it.
func writeInALine(id, text string, ink board.Ink, at board.Place, align chalk.Align) board.Mark {
	size := min(at.H/chalk.Leading, (at.W-1)/max(chalk.Width(text, 1), 0.01)) * 0.999
	width := chalk.Width(text, size) + 1
	at.X, at.W = at.X+align.Offset(at.W-width), width
	return markIn(at, board.Mark{ID: id, Kind: board.Writing, Ink: ink, Text: text, Width: size})
}

func markIn(at board.Place, m board.Mark) board.Mark {
	m.From, m.To = board.Point{X: at.X, Y: at.Y}, board.Point{X: at.X + at.W, Y: at.Y + at.H}
	return m
}

// strokeStep is the distance between two strokes, as a share of their line's height.
const strokeStep = 0.26

// strokes are in bundles of five, the fifth across the others. Too many to tell apart become a figure.
func (p Person) strokes(at board.Place) (marks []board.Mark) {
	step := min(at.H*strokeStep, at.W/float32(max(p.Won, 1)))
	if step < at.H*0.12 {
		return []board.Mark{writeInALine(p.id("won"), board.Figure(p.Won), board.Plain, at, chalk.Left)}
	}
	top, bottom := at.Y+at.H*0.18, at.Y+at.H*0.84
	for i := range p.Won {
		x := at.X + (float32(i)+0.5)*step
		from, to := board.Point{X: x, Y: top}, board.Point{X: x, Y: bottom}
		if i%5 == 4 {
			from, to = board.Point{X: x - 4.5*step, Y: bottom - at.H*0.1}, board.Point{X: x - 0.5*step, Y: top + at.H*0.1}
		}
		marks = append(marks, board.Mark{ID: p.id(fmt.Sprint("win ", i)), Kind: board.Line, From: from, To: to, Width: max(step*0.42, 1.6)})
	}
	return marks
}

// timesBoules has a sign before its figure, or the ring beside it would be read as a nought.
func (p Person) timesBoules() string { return "×" + board.Figure(p.Boules) }

func (p Person) boules(at board.Place) []board.Mark {
	if p.Boules == 0 {
		return nil
	}
	ring := board.Place{X: at.X + at.H*0.04, Y: at.Y + at.H*0.32, W: at.H * 0.4, H: at.H * 0.4}
	at.X, at.W = at.X+at.H*0.56, at.W-at.H*0.56
	return []board.Mark{
		markIn(ring, board.Mark{ID: p.id("boule"), Kind: board.Boule, Ink: board.Penalty, Width: max(at.H*0.08, 1.5)}),
		writeInALine(p.id("boules"), p.timesBoules(), board.Penalty, at, chalk.Left),
	}
}

func (p Person) glass(at board.Place) []board.Mark {
	if !p.BuysRound {
		return nil
	}
	return []board.Mark{glassIn(p.id("glass"), at)}
}

func glassIn(id string, at board.Place) board.Mark {
	return markIn(at, board.Mark{ID: id, Kind: board.Glass, Width: max(at.H*0.09, 1.4)})
}
