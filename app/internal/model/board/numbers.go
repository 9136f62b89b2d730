package board

import (
	"strconv"
	"strings"
)

// Figure writes a count, with a proper minus sign.
func Figure(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// AmbiguousUpsideDown reports whether a figure has a 6 or a 9. On a slate that lies flat it is underlined.
func AmbiguousUpsideDown(figure string) bool { return strings.ContainsAny(figure, "69") }

type writtenCount struct {
	count   int
	penalty bool
}

// writtenCounts lists each count that a side has had, from the start.
func (g game) writtenCounts(side int) []writtenCount {
	entries := []writtenCount{{count: g.Lines}}
	for _, step := range g.steps {
		if step.Off[side] != 0 || step.Added[side] != 0 {
			entries = append(entries, writtenCount{step.Left[side], step.Added[side] > 0})
		}
	}
	return entries
}

// grid is the places for one side's numbers.
type grid struct {
	rows, columns int
	pitch         float32
}

// newestRows is the height of the newest number, in rows.
const newestRows = 1.5

// gridFor is the grid for n numbers. They stay in one column, getting smaller a
// step at a time, for as long as they can be read, and only then take another.
// The grid for the most columns that fit may be too small for them all.
func gridFor(n int, w, h float32) grid {
	const cell = 1.9 // a cell's width, in pitches
	finest := min(clamp(h/17, 21, 28), h/(1.01+newestRows))
	for columns := 1; ; columns++ {
		pitch := max(min(h/(4.01+newestRows), w/float32(columns)/cell/1.2), finest)
		for {
			g := grid{int(h/pitch - newestRows + 1), columns, pitch}
			noRoomForMore := pitch <= finest && float32(columns+1)*finest*cell > w
			if g.rows*g.columns >= n || noRoomForMore {
				return g
			}
			if pitch <= finest {
				break
			}
			pitch = max(pitch*0.82, finest)
		}
	}
}

func (d *drawing) numbers() {
	a := d.area
	each := min(a.w/float32(d.sides), max(a.h*1.1, 180))
	left := a.x + (a.w-each*float32(d.sides))/2
	d.halvesAcross(box{left, a.y, each * float32(d.sides), a.h}, 1)
	width := d.chalkWidth(a.h/8) * 0.9
	head := width * 3
	named := d.name(0) != "" && a.h >= 300 && !d.slate.NamesShown
	if named {
		head = a.h * 0.11
	}
	d.add(line(Plain, width, left+width*2, a.y+head, left+each*float32(d.sides)-width*2, a.y+head), "bar")

	columns := make([][]writtenCount, d.sides)
	longest := 0
	for side := range columns {
		columns[side] = d.writtenCounts(side)
		longest = max(longest, len(columns[side]))
	}
	body := box{left + width*1.5, a.y + head + width*1.4, each - width*3, a.h - head - width*1.4}
	g := gridFor(longest, body.w, body.h)
	for side, entries := range columns {
		x := left + each*float32(side)
		if side > 0 {
			d.add(line(Plain, width, x, a.y+width*1.2, x, a.y+a.h-width*1.2), "divider", side)
		}
		if named {
			d.add(writing(inkOf(side), d.name(side), head*0.76, box{x + width*2, a.y, each - width*4, head - width*0.6}), "name", side)
		}
		d.column(side, entries, g, body)
		body.x += each
	}
}

// column writes one side's numbers. When the grid is full its oldest column
// is dropped, and an ellipsis stands in the first place.
func (d *drawing) column(side int, entries []writtenCount, g grid, b box) {
	first := max(ceilDiv(len(entries), g.rows)-g.columns, 0) * g.rows
	if g.columns == 1 {
		first = max(len(entries)-g.rows, 0)
	}
	cell := b.w / float32(g.columns)
	for n := first; n < len(entries); n++ {
		place := n - first
		middle, top := b.x+cell*(float32(place/g.rows)+0.5), b.y+g.pitch*float32(place%g.rows)
		text, newest := Figure(entries[n].count), n == len(entries)-1
		kind, ink, height := Struck, Plain, g.pitch
		switch {
		case newest:
			kind, ink, height = Writing, inkOf(side), g.pitch*newestRows
		case place == 0 && first > 0:
			kind, text = Writing, "…"
		}
		w, ring := min(height*0.42*float32(max(len([]rune(text)), 2)), cell*0.62), min(g.pitch*0.19, cell*0.075)
		if g.columns > 1 {
			middle -= ring
		}
		mark := writing(ink, text, height*0.87, box{middle - w/2, top, w, height})
		mark.Kind = kind
		d.add(mark, "number", side, n)
		if d.slate.LiesFlat && AmbiguousUpsideDown(text) {
			y := top + height*0.95
			d.add(line(ink, max(height*0.05, 1.4), middle-w*0.3, y, middle+w*0.3, y), "underline", side, n)
		}
		if entries[n].penalty {
			d.add(markAround(Boule, Penalty, max(ring*0.42, 1.2), middle+w/2+ring*2.2, top+height*0.54, ring), "boule", side, n)
		}
	}
}
