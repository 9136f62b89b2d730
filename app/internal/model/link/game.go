package link

import "couillon/scoring"

// boards only grows at the end, as a link holds a board as its place here.
var boards = []scoring.Board{"", scoring.Ladder, scoring.Cow, scoring.Tree, scoring.Numbers, scoring.Paper, scoring.Strokes}

// Game is what a table plays.
type Game struct {
	scoring.Match        // without people or deals
	Name          string // under which its rules are saved, if any
}

// At is the game's link.
func (g Game) At(address string) string {
	var w writer
	w.rules(g.Variant, g.Rules, 0)
	writeChoice(&w, boards, g.Board)
	w.number(g.Seats)
	w.flag(g.Dummy != nil)
	w.text(g.Name, maxName)
	return encode(address, gameKind, w)
}

func (r *reader) game() (g Game) {
	var games int
	g.Variant, g.Rules, games = r.rules()
	g.Board = readChoice(r, boards)
	g.Seats = r.number(scoring.MaxSeats())
	if r.flag() {
		g.Dummy = new(g.Seats - 1)
	}
	g.Name = r.text(maxName)
	r.require(games == 0 && g.Check() == nil)
	return g
}
