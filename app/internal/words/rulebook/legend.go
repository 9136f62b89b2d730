package rulebook

import (
	"couillon/app/internal/model/board"
	"couillon/scoring"
)

// SignSize is the side of the square that holds a [Point]'s sign.
const SignSize = 64

// Example is a match under the rules of m whose board shows as many kinds of
// mark as those rules make before it ends.
func Example(m scoring.Match) scoring.Match {
	w := &pageWriter{m: m}
	m.Deals = nil
	// after is the match after a deal whose makers are a given side.
	after := func(d scoring.Deal, makers scoring.Side) scoring.Match {
		d.Dealer = m.Before(makers.Index())
		if m.Variant.ChosenMakers && d.Result != scoring.Pass {
			d.Maker = makers
		}
		return m.With(d)
	}
	for m.Variant.Cows > 1 && m.Score().Now.Cows[1] == 0 {
		m = after(makersLose, scoring.B)
	}
	play := func(d scoring.Deal, makers scoring.Side) {
		if next := after(d, makers); board.MomentOf(next.Score()) < board.CowWon {
			m = next
		}
	}
	play(makersWin, scoring.A)
	play(makersLose, scoring.B)
	play(makersLose, scoring.B)
	if d, ok := w.dealWithPenalty(); ok {
		play(d, scoring.A)
	}
	if d, ok := w.dealThatCarries(); ok {
		play(d, scoring.A)
	}
	return m
}

func mark(kind board.Kind, ink board.Ink, x1, y1, x2, y2 float32) board.Mark {
	return board.Mark{ID: "legend", Kind: kind, Ink: ink, Width: 5, From: board.Point{X: x1, Y: y1}, To: board.Point{X: x2, Y: y2}}
}

func number(kind board.Kind, ink board.Ink, text string, size, right float32) board.Mark {
	m := mark(kind, ink, 4, 2, right, SignSize-2)
	m.Text, m.Width = text, size
	return m
}

func wiped(m board.Mark) board.Mark {
	m.Wiped = true
	return m
}

// legend is a board's three kinds of mark.
type legend struct {
	standing, off, added []board.Mark
	// The sources have no pictures, so these say which marks are placed by the app's own choice.
	standingChosen, offChosen, addedChosen bool
	ownCarry                               bool // the craie dans le trou is this board's by tradition
}

var legends = map[scoring.Board]legend{
	scoring.Ladder: {
		standing:  []board.Mark{mark(board.Line, board.Plain, 4, 32, 60, 32)},
		off:       []board.Mark{wiped(mark(board.Line, board.Plain, 6, 32, 58, 32))},
		added:     []board.Mark{mark(board.Line, board.Plain, 4, 32, 34, 32), mark(board.Boule, board.Penalty, 36, 20, 60, 44)},
		offChosen: true, addedChosen: true, ownCarry: true,
	},
	scoring.Cow: {
		standing:    []board.Mark{mark(board.Line, board.Plain, 32, 58, 32, 6)},
		off:         []board.Mark{mark(board.Line, board.Plain, 32, 58, 32, 6), mark(board.Line, board.SideA, 18, 44, 46, 20)},
		added:       []board.Mark{mark(board.Line, board.Penalty, 32, 60, 32, 26), mark(board.Plus, board.Penalty, 24, 4, 40, 20)},
		addedChosen: true,
	},
	scoring.Tree: {
		standing:    []board.Mark{mark(board.Line, board.Plain, 4, 31, 60, 34)},
		off:         []board.Mark{mark(board.Line, board.Plain, 4, 31, 48, 33), mark(board.Dot, board.SideA, 38, 22, 60, 44)},
		added:       []board.Mark{mark(board.Line, board.Penalty, 4, 31, 38, 33), mark(board.Plus, board.Penalty, 44, 25, 60, 41)},
		addedChosen: true,
	},
	scoring.Paper: {
		standing: []board.Mark{mark(board.Line, board.Plain, 4, 32, 60, 32)},
		off:      []board.Mark{mark(board.Line, board.Plain, 4, 32, 60, 32), mark(board.Line, board.SideA, 20, 48, 44, 16)},
		added:    []board.Mark{mark(board.Crole, board.Penalty, 4, 46, 60, 16)},
	},
	scoring.Strokes: {
		standing:       []board.Mark{mark(board.Line, board.Plain, 14, 58, 14, 6), mark(board.Line, board.Plain, 32, 58, 32, 6), mark(board.Line, board.Plain, 50, 58, 50, 6)},
		off:            []board.Mark{mark(board.Line, board.Plain, 32, 58, 32, 6), mark(board.Line, board.SideA, 18, 44, 46, 20)},
		added:          []board.Mark{mark(board.Line, board.Penalty, 32, 60, 32, 26), mark(board.Plus, board.Penalty, 24, 4, 40, 20)},
		standingChosen: true, addedChosen: true,
	},
	scoring.Numbers: {
		standing:  []board.Mark{number(board.Writing, board.SideA, "8", 52, 60)},
		off:       []board.Mark{number(board.Struck, board.Plain, "9", 36, 60)},
		added:     []board.Mark{number(board.Writing, board.Plain, "7", 36, 40), mark(board.Boule, board.Penalty, 40, 24, 58, 42)},
		offChosen: true,
	},
}

func (w *pageWriter) explainMark(key string, sign ...board.Mark) *pageWriter {
	w.addPoint(key).lastPoint().Sign = sign
	return w
}

func (w *pageWriter) board() {
	w.section("book.part.board").Board = true
	name, legend := string(w.m.ShownOn()), legends[w.m.ShownOn()]
	w.explainMark("book.mark."+name+".standing", legend.standing...).noteChoice(legend.standingChosen)
	w.explainMark("book.mark."+name+".off", legend.off...).noteChoice(legend.offChosen)
	if _, ok := w.dealWithPenalty(); ok {
		w.explainMark("book.mark."+name+".added", legend.added...).noteChoice(legend.addedChosen)
	}
	if w.m.ShownOn() == scoring.Cow {
		w.addPoint("book.mark.back").noteChoice(true)
	}
	if _, ok := w.dealThatCarries(); ok {
		w.explainMark("book.mark.carry", mark(board.Craie, board.Plain, 8, 8, 56, 56)).noteChoice(!legend.ownCarry)
	}
	if w.m.Variant.Cows > 0 {
		w.explainMark("book.mark.tail", mark(board.Tail, board.SideB, 12, 8, 44, 44))
		w.addPoint("book.mark.tail-kept").noteChoice(true)
	}
	if w.m.Variant.Borguemesse {
		w.explainMark("book.mark.hat", mark(board.Hat, board.Penalty, 8, 8, 56, 56))
	}
	w.explainMark("book.mark.crown", mark(board.Crown, board.SideA, 8, 8, 56, 56))
}
