package rulebook

import (
	"couillon/app/internal/board"
	"couillon/scoring"
)

// SignSize is the side of the square that holds a [Point]'s sign.
const SignSize = 64

// Example is a match under the rules of m whose board shows as many kinds of
// mark as those rules make before it ends.
func Example(m scoring.Match) scoring.Match {
	w := &writer{m: m}
	m.Deals = nil
	// after is the match after a deal whose makers are a given side.
	after := func(d scoring.Deal, makers scoring.Side) scoring.Match {
		d.Dealer = (makers.Index() + m.Seats - 1) % m.Seats
		if m.Variant.ChosenMakers && d.Result != scoring.Pass {
			d.Maker = makers
		}
		return m.With(d)
	}
	for m.Variant.Cows > 1 && m.Score().Now.Cows[1] == 0 {
		m = after(beaten, scoring.B)
	}
	play := func(d scoring.Deal, makers scoring.Side) {
		if next := after(d, makers); board.MomentOf(next.Score()) < board.CowWon {
			m = next
		}
	}
	play(made, scoring.A)
	play(beaten, scoring.B)
	play(beaten, scoring.B)
	if d, ok := w.penalised(); ok {
		play(d, scoring.A)
	}
	if d, ok := w.carrier(); ok {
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
	// No picture of the boards was to be had, so where some marks go is a choice.
	offChosen, addedChosen bool
	ownCarry               bool // the craie dans le trou is this board's by tradition
}

var legends = map[scoring.Board]legend{
	scoring.Ladder: {
		standing:  []board.Mark{mark(board.Line, board.Plain, 4, 32, 60, 32)},
		off:       []board.Mark{wiped(mark(board.Line, board.Plain, 6, 32, 58, 32))},
		added:     []board.Mark{mark(board.Line, board.Plain, 4, 32, 34, 32), mark(board.Boule, board.Penalty, 36, 20, 60, 44)},
		offChosen: true, addedChosen: true, ownCarry: true,
	},
	scoring.Cow: {
		standing: []board.Mark{mark(board.Line, board.Plain, 32, 58, 32, 6)},
		off:      []board.Mark{mark(board.Line, board.Plain, 32, 58, 32, 6), mark(board.Line, board.SideA, 18, 44, 46, 20)},
		added:    []board.Mark{mark(board.Line, board.Penalty, 32, 60, 32, 26), mark(board.Plus, board.Penalty, 24, 4, 40, 20)},
	},
	scoring.Tree: {
		standing: []board.Mark{mark(board.Line, board.Plain, 4, 31, 60, 34)},
		off:      []board.Mark{mark(board.Line, board.Plain, 4, 31, 48, 33), mark(board.Dot, board.SideA, 38, 22, 60, 44)},
		added:    []board.Mark{mark(board.Line, board.Penalty, 4, 31, 38, 33), mark(board.Plus, board.Penalty, 44, 25, 60, 41)},
	},
	scoring.Numbers: {
		standing:  []board.Mark{number(board.Writing, board.SideA, "8", 52, 60)},
		off:       []board.Mark{number(board.Struck, board.Plain, "9", 36, 60)},
		added:     []board.Mark{number(board.Writing, board.Plain, "7", 36, 40), mark(board.Boule, board.Penalty, 40, 24, 58, 42)},
		offChosen: true,
	},
}

func (w *writer) explain(key string, sign ...board.Mark) *writer {
	w.tell(key).last().Sign = sign
	return w
}

func (w *writer) board() {
	w.section("book.part.board").Board = true
	name, legend := string(w.m.ShownOn()), legends[w.m.ShownOn()]
	w.explain("book.mark."+name+".standing", legend.standing...)
	w.explain("book.mark."+name+".off", legend.off...).choice(legend.offChosen)
	if _, ok := w.penalised(); ok {
		w.explain("book.mark."+name+".added", legend.added...).choice(legend.addedChosen)
	}
	if _, ok := w.carrier(); ok {
		w.explain("book.mark.carry", mark(board.Craie, board.Plain, 8, 8, 56, 56)).choice(!legend.ownCarry)
	}
	if w.m.Variant.Cows > 0 {
		w.explain("book.mark.tail", mark(board.Tail, board.SideB, 12, 8, 44, 44)).choice(true)
	}
	if w.m.Variant.Borguemesse {
		w.explain("book.mark.hat", mark(board.Hat, board.Penalty, 8, 8, 56, 56))
	}
	w.explain("book.mark.crown", mark(board.Crown, board.SideA, 8, 8, 56, 56))
}
