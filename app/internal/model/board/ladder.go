package board

import (
	"slices"
	"strconv"

	"couillon/scoring"
)

// rung is one side's half of a line of the ladder.
type rung struct {
	wiped      bool
	boules     int // hanging now
	mostBoules int // that ever hung at once; those wiped since are drawn as smears
}

// rungs plays a side's deals out on its half of the ladder.
func (g game) rungs(side int) []rung {
	rungs := make([]rung, g.Lines)
	top := 0
	for _, step := range g.steps {
		for range step.Off[side] {
			if rungs[top].boules > 0 {
				rungs[top].boules--
			} else {
				rungs[top].wiped = true
				top++
			}
		}
		for range step.Added[side] {
			fewest := &rungs[top]
			for i := top; i < len(rungs); i++ {
				if rungs[i].boules < fewest.boules {
					fewest = &rungs[i]
				}
			}
			fewest.boules++
			fewest.mostBoules = max(fewest.mostBoules, fewest.boules)
		}
	}
	return rungs
}

// BouleGoesNext reports whether the next thing that a side wipes from the ladder is a boule, and not a line.
func BouleGoesNext(m scoring.Match, s scoring.Score, side scoring.Side) bool {
	rungs := shownGame(m, s, Slate{}).rungs(side.Index())
	top := slices.IndexFunc(rungs, func(r rung) bool { return !r.wiped })
	return top >= 0 && rungs[top].boules > 0
}

func (d *drawing) ladder() {
	a := d.area
	pitchOf := func(panels int) float32 {
		return min(a.h/(float32(ceilDiv(d.Lines, panels))+0.25), a.w/float32(panels)/4.2, a.h/3.5)
	}
	panels := d.panelCount(d.Lines, pitchOf)
	d.halvesAcross(a, panels)
	pitch, rows, half := pitchOf(panels), ceilDiv(d.Lines, panels), a.w/float32(panels)/2
	width := d.chalkWidth(pitch)
	lane := max(half*0.19, min(half*0.38, 34)) // for the boules
	reach := min(half-lane-width/2, max(a.h*0.8, 40))
	top := a.y + (a.h-pitch*float32(rows-1))/2
	middle := func(row int) float32 { return a.x + half*float32(2*(row/rows)+1) }

	for row := 0; row < d.Lines; row += rows {
		last := float32(min(rows, d.Lines-row) - 1)
		d.add(line(Plain, width*1.08, middle(row), top-pitch*0.58, middle(row), top+pitch*(last+0.58)), "upright", row)
	}
	for side := range 2 {
		for row, r := range d.rungs(side) {
			x, y := middle(row), top+pitch*float32(row%rows)
			end := x + directionOf(side)*reach
			mark := line(Plain, width, x, y, end, y)
			mark.Wiped = r.wiped
			d.add(mark, "line", side, row)
			d.boules(side, row, r, box{end, y, half - reach - width/2, pitch}, width)
		}
	}
}

// boules hangs a rung's balls in a chain from the line's end, at lane.x and
// lane.y. More than the lane holds get smaller, and at last become one with a number.
func (d *drawing) boules(side, row int, r rung, lane box, width float32) {
	const smallest = 7
	size := min(lane.h*0.66, lane.w*0.99)
	var across, down int
	for ; ; size *= 0.8 {
		across, down = int(lane.w/size), max(int(lane.h*0.95/size), 1)
		if across*down >= r.mostBoules || size*0.8 < smallest {
			break
		}
	}
	if across*down < r.mostBoules {
		if r.boules > 0 {
			size = min(lane.h*0.72, lane.w/3)
			d.add(markAround(Boule, Penalty, min(width, size*0.2), lane.x+directionOf(side)*size/2, lane.y, size*0.42), "boule", side, row, 0)
			text := box{lane.x + directionOf(side)*(lane.w+size)/2 - (lane.w-size)/2, lane.y - lane.h/2, lane.w - size, lane.h}
			d.add(writing(Penalty, "×"+strconv.Itoa(r.boules), min(lane.h*0.87, 28), text), "boules", side, row)
		}
		return
	}
	down = ceilDiv(r.mostBoules, across)
	for n := range r.mostBoules {
		x := lane.x + directionOf(side)*size*(float32(n%across)+0.5)
		y := lane.y + size*(float32(n/across)-float32(down-1)/2)
		mark := markAround(Boule, Penalty, max(min(width*0.8, size*0.16), 1.4), x, y, size*0.42)
		mark.Wiped = n >= r.boules
		d.add(mark, "boule", side, row, n)
	}
}
