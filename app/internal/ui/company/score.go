package company

import (
	"slices"

	"couillon/app/internal/board"
	"couillon/app/internal/evening"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// people is everyone at the table with their score: each side's players, and then those on the bench.
func (t Tonight) people(f *kit.Frame) (sides [][]picture.Person, bench []picture.Person) {
	score, present := t.Score, evening.Present(t.Match)
	if !t.HasScore(f.Now) {
		score = nil
	}
	sides = make([][]picture.Person, t.Match.Variant.Sides)
	for seat := range t.Match.Seats {
		if name, side := t.Match.Player(seat), seat%len(sides); name != "" {
			sides[side] = append(sides[side], picture.Person{Person: score.Of(name), Ink: board.SideA + board.Ink(side), Others: present})
		}
	}
	for _, name := range evening.Waiting(t.Match) {
		bench = append(bench, picture.Person{Person: score.Of(name), Others: present})
	}
	return sides, bench
}

// DrawUnderSides writes each of two sides' players in a place of its own, and shares the bench out below them.
func (t Tonight) DrawUnderSides(f *kit.Frame, say *words.Words, places []kit.Rect) {
	const highest, lowest = 40, 18
	columns, bench := t.people(f)
	for i, p := range bench {
		columns[i%2] = append(columns[i%2], p)
	}
	height := max(min(places[0].H/float32(max(len(columns[0]), len(columns[1]))), highest), lowest)
	for i, column := range columns {
		r := places[i]
		for _, p := range column[:min(len(column), int(r.H/height+0.01))] {
			drawPerson(f, say, r.CutTop(height, 0), p, p.InALine)
		}
	}
}

// DrawInARow writes everyone side by side, with the bench between two sides or after three.
// It leaves out the end of a bench that is too long.
func (t Tonight) DrawInARow(f *kit.Frame, say *words.Words, r kit.Rect) {
	const narrowest = 34
	sides, bench := t.people(f)
	room := max(int(r.W/narrowest)-len(slices.Concat(sides...)), 0)
	benchAt := len(sides)
	if len(sides) == 2 {
		benchAt = 1
	}
	people := slices.Concat(slices.Insert(sides, benchAt, bench[:min(len(bench), room)])...)
	for i, place := range r.Centred(r.H*3.4*float32(len(people)), r.H).Columns(len(people), 4) {
		drawPerson(f, say, place, people[i], people[i].InTwoLines)
	}
}

func drawPerson(f *kit.Frame, say *words.Words, r kit.Rect, p picture.Person, layOut func(board.Place) []board.Mark) {
	gameview.DrawMarks(f, r, "", layOut(board.Place{W: r.W, H: r.H}))
	f.ReadAs(r, func() string { return spoken(say, p.Person) })
}

// spoken is what a screen reader says for someone's strokes and signs.
func spoken(say *words.Words, p evening.Person) string {
	parts := []string{p.Name, say.N("table.wins", p.Won), say.N("tonight.boules", p.Boules)}
	if p.BuysRound {
		parts = append(parts, say.T("round.one", "Name", p.Name))
	}
	return words.Join(parts...)
}

// Round says who buys the round. It is empty until a match has been finished.
func (t Tonight) Round(f *kit.Frame, say *words.Words) string {
	if !t.HasScore(f.Now) {
		return ""
	}
	return picture.Round(say, t.Score)
}
