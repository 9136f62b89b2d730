package board

import "couillon/scoring"

// Half is a part of the slate that holds one side's marks. A board in several panels has one for each side in each.
type Half struct {
	Side scoring.Side
	Place
}

// halvesAcross shares the area out among the sides from left to right, once in each panel of a box.
func (d *drawing) halvesAcross(b box, panels int) {
	for i, span := range spans(b.x, b.w, panels*d.sides, d.area.x, d.area.w) {
		d.halves = append(d.halves, Half{scoring.SideAt(i % d.sides), Place{span[0], d.area.y, span[1] - span[0], d.area.h}})
	}
}

// halvesDown is halvesAcross from the top down.
func (d *drawing) halvesDown(b box, panels int) {
	for i, span := range spans(b.y, b.h, panels*d.sides, d.area.y, d.area.h) {
		d.halves = append(d.halves, Half{scoring.SideAt(i % d.sides), Place{d.area.x, span[0], d.area.w, span[1] - span[0]}})
	}
}

// spans cuts a length into equal parts, of which the first and the last run on to the ends of a whole.
func spans(from, length float32, parts int, wholeFrom, wholeLength float32) [][2]float32 {
	all, each := make([][2]float32, parts), length/float32(parts)
	for i := range all {
		all[i] = [2]float32{from + each*float32(i), from + each*float32(i+1)}
	}
	all[0][0], all[parts-1][1] = wholeFrom, wholeFrom+wholeLength
	return all
}
