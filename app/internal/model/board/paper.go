package board

// paperLadder draws the ladder as it is kept with a pen. Nothing is wiped: a win
// strikes a line through, and a penalty is a new line below the others.
func (d *drawing) paperLadder() {
	a, room := d.area, d.placeCount(2)
	pitchOf := func(panels int) float32 {
		return min(a.h/(float32(ceilDiv(room, panels))+0.3), a.w/float32(panels)/3.6)
	}
	panels := d.panelCount(room, pitchOf)
	d.halvesAcross(a, panels)
	pitch, rows, half := pitchOf(panels), ceilDiv(room, panels), a.w/float32(panels)/2
	width := d.chalkWidth(pitch * 0.85)
	longest := min(half*0.96-width/2, max(a.h*0.8, 40))
	reach, curl := longest-pitch*0.3, pitch*0.66
	top := a.y + (a.h-pitch*(float32(rows)-1.2))/2
	middle := func(place int) float32 { return a.x + half*float32(2*(place/rows)+1) }

	mostLines := 0
	for side := range 2 {
		off, added := d.totals(side)
		mostLines = max(mostLines, d.Lines+added)
		outward := directionOf(side)
		for n := range d.Lines + added {
			x, y := middle(n), top+pitch*float32(n%rows)
			mark := line(Plain, width, x, y, x+outward*reach, y)
			if n >= d.Lines {
				mark = Mark{Kind: Crole, Ink: Penalty, Width: width * 0.85, From: Point{x, y}, To: Point{x + outward*longest, y - curl}}
			}
			d.add(mark, "line", side, n)
			if n < off {
				at, slant := x+outward*reach*0.52, min(pitch*0.38, reach*0.25)
				d.add(line(inkOf(side), width*0.9, at-slant, y+pitch*0.38, at+slant, y-pitch*0.38), "cross", side, n)
			}
		}
	}
	for place := 0; place < mostLines; place += rows {
		bottom := top + pitch*(float32(min(rows, room-place))-0.5)
		d.add(line(Plain, width*1.15, middle(place), top-pitch*0.7, middle(place), bottom), "upright", place)
	}
}
