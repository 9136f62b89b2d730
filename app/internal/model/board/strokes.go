package board

const (
	strokesInAGroup = 3
	groupWidth      = strokesInAGroup + 0.7 // in pitches, with the gap that follows it
)

// strokes draws a row of uprights in threes for each side, A's above a dividing line and B's below.
func (d *drawing) strokes() {
	a := d.area
	var label float32
	if d.name(0) != "" && a.h >= 100 { // in less room, the colours of the crosses must do
		label = clamp(a.h*0.066, 20, 64)
	}
	groups := d.groupCount()
	pitchOf := func(rows int) float32 {
		return min(a.w/(float32(ceilDiv(groups, rows))*groupWidth-0.3), (a.h/2-label)/float32(rows)/1.6)
	}
	rows := d.panelCount(groups*strokesInAGroup, pitchOf)
	d.halvesDown(a, 1)
	pitch, across, half := pitchOf(rows), ceilDiv(groups, rows), a.h/2
	width, length := d.chalkWidth(pitch*0.9), pitch*(float32(across)*groupWidth-0.3)
	left, middle := a.x+(a.w-length)/2, a.y+half
	gap := half * 0.07 // between a row and the dividing line
	rowHeight := min((half-label-gap)/float32(rows), pitch*7)
	height := rowHeight * 0.96
	if rows > 1 {
		height = rowHeight * 0.84
	}

	d.add(line(Plain, max(width*0.45, 1.4), left, middle, left+length, middle), "divider")
	for side, top := range []float32{middle - gap - rowHeight*float32(rows), middle + gap} {
		if label > 0 {
			y := []float32{top - label, top + rowHeight*float32(rows)}[side]
			d.add(writing(inkOf(side), d.name(side), label*0.87, box{a.x, y, a.w, label}), "name", side)
		}
		off, added := d.totals(side)
		for n := range d.Lines + added {
			group := n / strokesInAGroup
			x := left + pitch*(float32(group%across)*groupWidth+float32(n%strokesInAGroup)+0.7)
			y := top + rowHeight*float32(group/across) + (rowHeight-height)/2
			if n < d.Lines {
				d.add(line(Plain, width, x, y, x, y+height), "stroke", side, n)
			} else {
				// An added stroke has its plus, so that it differs by more than colour.
				d.add(line(Penalty, width, x, y+height*0.22, x, y+height), "stroke", side, n)
				d.add(markAround(Plus, Penalty, max(width*0.55, 1.2), x, y+height*0.08, min(pitch*0.24, height*0.08)), "plus", side, n)
			}
			if n < off {
				slant, mid := min(pitch*0.46, height*0.25), y+height*0.55
				d.add(line(inkOf(side), width*0.85, x-pitch*0.4, mid+slant, x+pitch*0.4, mid-slant), "cross", side, n)
			}
		}
	}
}

// groupCount is the number of groups to lay out. One lost deal can add four
// strokes, so there is room for that from the start, and then it grows in leaps.
func (d *drawing) groupCount() int {
	const spare = 4
	if d.slate.Small {
		return ceilDiv(d.placeCount(0), strokesInAGroup)
	}
	return ceilDiv(d.placeCount(spare), strokesInAGroup)
}
