package board

// trees draws one tree with a side's branches left and right or, for three
// players, a tree each.
func (d *drawing) trees() {
	if d.sides == 2 {
		d.halvesAcross(d.area, d.tree(d.area, 0, 1))
		return
	}
	d.halvesAcross(d.area, 1)
	each := d.area.w / float32(d.sides)
	for side := range d.sides {
		d.tree(box{d.area.x + each*(float32(side)+0.09), d.area.y, each * 0.86, d.area.h}, side)
	}
}

// tree returns the number of panels that it took.
func (d *drawing) tree(a box, sides ...int) (panels int) {
	spare := 2
	if d.sides > 2 {
		spare = 0 // alone, a beaten maker adds nothing unless the house says so
	}
	room, sideCount := d.placeCount(spare), float32(len(sides))
	pitchOf := func(panels int) float32 {
		return min(a.h/(float32(ceilDiv(room, panels))+0.4), a.w/float32(panels)/sideCount/1.9)
	}
	panels = d.panelCount(room, pitchOf)
	pitch, rows, panel := pitchOf(panels), ceilDiv(room, panels), a.w/float32(panels)
	width, dot := d.chalkWidth(pitch), min(pitch*0.34, d.chalkWidth(pitch)*2)
	longest := min(panel/sideCount*0.97-dot*1.4, max(a.h*0.76, pitch*2.5))
	top := a.y + (a.h-pitch*(float32(rows)-0.9))/2
	trunk := func(place int) float32 {
		x := a.x + panel*(float32(place/rows)+0.5)
		if len(sides) == 1 {
			x -= (longest + dot) / 2
		}
		return x
	}

	var mostBranches int
	for _, side := range sides {
		_, added := d.totals(side)
		mostBranches = max(mostBranches, d.Lines+added)
	}
	for place := 0; place < mostBranches; place += rows {
		bottom := top + pitch*(float32(min(rows, room-place))-0.3)
		d.add(line(Plain, width*1.2, trunk(place), top-pitch*0.6, trunk(place), bottom), "trunk", sides[0], place)
	}
	for _, side := range sides {
		off, added := d.totals(side)
		outward := float32(1)
		if len(sides) > 1 {
			outward = directionOf(side)
		}
		for n := range d.Lines + added {
			x, y := trunk(n), top+pitch*float32(n%rows)
			length := longest * min(0.45+0.55*float32(n%rows+1)/float32(min(rows, d.Lines)), 1)
			if n >= d.Lines {
				length = min(length, longest-dot*2) // which leaves room for its plus
			}
			tip := Point{x + outward*length, y + min(length*0.05, pitch*0.2)}
			branch := line(Plain, width, x, y, tip.X, tip.Y)
			if n >= d.Lines {
				// An added branch has its plus, so that it differs by more than colour.
				branch.Ink = Penalty
				d.add(markAround(Plus, Penalty, max(width*0.55, 1.2), tip.X+outward*dot*2.3, tip.Y, dot*0.75), "plus", side, n)
			}
			d.add(branch, "branch", side, n)
			if n < off {
				d.add(markAround(Dot, inkOf(side), width, tip.X, tip.Y, dot), "dot", side, n)
			}
		}
	}
	return panels
}
