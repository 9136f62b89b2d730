package board

// cow draws a back with side A's strokes above it and side B's below.
func (d *drawing) cow() {
	const tailRoom = 2.1 // in pitches
	a := d.area
	if d.name(0) != "" && a.h >= 100 { // in less room, the colours of the crosses must do
		label := clamp(a.h*0.066, 20, 64)
		for side, y := range []float32{a.y, a.y + a.h - label} {
			d.add(writing(inkOf(side), d.name(side), label*0.87, box{a.x, y, a.w * 0.86, label}), "name", side)
		}
		a.y, a.h = a.y+label, a.h-2*label
	}
	room := d.placeCount(3)
	pitchOf := func(panels int) float32 {
		return min(a.w/(float32(ceilDiv(room, panels))+tailRoom+0.1), a.h/float32(panels)/3.2)
	}
	panels := d.panelCount(room, pitchOf)
	d.halvesDown(a, panels)
	pitch, across, half := pitchOf(panels), ceilDiv(room, panels), a.h/float32(panels)/2
	width, height := d.chalkWidth(pitch*0.95), min(half*0.98, pitch*7)
	if panels > 1 {
		height = min(half*0.86, pitch*4)
	}
	left := a.x + (a.w-pitch*(float32(across)+tailRoom))/2
	rump := left + pitch*float32(across)
	back := func(place int) float32 { return a.y + half*float32(2*(place/across)+1) }

	for place := 0; place < room; place += across {
		d.add(line(Plain, width*1.08, left, back(place), rump+pitch*0.3, back(place)), "back", place)
	}
	for side := range 2 {
		off, added := d.totals(side)
		outward := directionOf(side)
		for n := range d.Lines + added {
			x, y := left+pitch*(float32(n%across)+0.7), back(n)
			if n < d.Lines {
				d.add(line(Plain, width, x, y, x, y+outward*height), "stroke", side, n)
			} else {
				// An added stroke has its plus, so that it differs by more than colour.
				plus := min(pitch*0.24, height*0.07)
				d.add(line(Penalty, width, x, y, x, y+outward*height*0.78), "stroke", side, n)
				d.add(markAround(Plus, Penalty, max(width*0.55, 1.2), x, y+outward*height*0.9, plus), "plus", side, n)
			}
			if n < off {
				slant, mid := min(pitch*0.46, height*0.25), y+outward*height*0.52
				d.add(line(inkOf(side), width*0.85, x-pitch*0.4, mid+slant, x+pitch*0.4, mid-slant), "cross", side, n)
			}
		}
		if d.Cows[side] > 0 { // only a side's first cow gets a tail
			y := back(room - 1)
			tail := Mark{Kind: Tail, Ink: inkOf(side), Width: width * 0.8, From: Point{rump + pitch*0.2, y}}
			tail.To = Point{rump + pitch*1.45, y + outward*min(height*0.6, pitch*2.6)}
			d.add(tail, "tail", side, 0)
		}
	}
}
