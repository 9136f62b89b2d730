package kit

import "slices"

func withoutNil(views []View) []View {
	return slices.DeleteFunc(slices.Clone(views), func(v View) bool { return v == nil })
}

// Column stacks views at the heights they like, a gap apart. Those wrapped in
// [Fill] share what is left. Here and in all lists of views, nil is skipped.
type Column []View

// Fill is a view that takes the room left in a [Column].
type Fill struct{ View }

// Height is the sum of the views' heights.
func (c Column) Height(f *Frame, width float32) float32 { return stackHeight(f, c, width, f.Gap) }

func stackHeight(f *Frame, views []View, width, gap float32) float32 {
	height := -gap
	for _, v := range withoutNil(views) {
		height += v.Height(f, width) + gap
	}
	return max(height, 0)
}

// Draw draws the views from the top down.
func (c Column) Draw(f *Frame, r Rect) {
	views := withoutNil(c)
	heights := make([]float32, len(views))
	spare, fills := r.H+f.Gap, float32(0)
	for i, v := range views {
		if _, ok := v.(Fill); ok {
			fills++
		} else {
			heights[i] = v.Height(f, r.W)
		}
		spare -= heights[i] + f.Gap
	}
	for i, v := range views {
		if _, ok := v.(Fill); ok {
			heights[i] = max(spare/fills, 0)
		}
		v.Draw(f, r.CutTop(heights[i], f.Gap))
	}
}

// Lines stacks views with no gap, in the middle of its place. Where that is too
// low each gets its share, and text shrinks to fit.
type Lines []View

// Height is the sum of the views' heights.
func (l Lines) Height(f *Frame, width float32) float32 { return stackHeight(f, l, width, 0) }

// Draw draws the views from the top down.
func (l Lines) Draw(f *Frame, r Rect) {
	wanted := l.Height(f, r.W)
	share := min(r.H/max(wanted, 1), 1)
	r = r.Centred(r.W, wanted)
	for _, v := range withoutNil(l) {
		v.Draw(f, r.CutTop(v.Height(f, r.W)*share, 0))
	}
}

// Row sets views side by side, a gap apart. Those wrapped in [Fixed] have their
// own width, and the others share the rest equally.
type Row []View

// Fixed is a view with its own width in a [Row].
type Fixed struct {
	Width float32
	View
}

func (row Row) each(f *Frame, r Rect, visit func(View, Rect)) {
	views := withoutNil(row)
	spare, flexible := r.W+f.Gap, float32(0)
	for _, v := range views {
		fixed, ok := v.(Fixed)
		spare -= fixed.Width + f.Gap
		if !ok {
			flexible++
		}
	}
	for _, v := range views {
		width := spare / max(flexible, 1)
		if fixed, ok := v.(Fixed); ok {
			width = fixed.Width
		}
		visit(v, r.CutLeft(width, f.Gap))
	}
}

// Height is that of the highest view.
func (row Row) Height(f *Frame, width float32) (height float32) {
	row.each(f, Rect{W: width}, func(v View, r Rect) { height = max(height, v.Height(f, r.W)) })
	return height
}

// Draw gives every view the row's full height.
func (row Row) Draw(f *Frame, r Rect) {
	if r.H < f.clip.H/2 { // a higher one is columns, and not one thing
		defer f.KeepWhole(r, r.H)()
	}
	row.each(f, r, func(v View, r Rect) { v.Draw(f, r) })
}

// Grid sets views in as many equal columns as fit.
type Grid struct {
	MinWidth  float32 // of a column
	Views     []View
	KeepWidth bool // keeps the columns' width when there are too few views to fill a row
	// MaxRowHeight, if set, lets the rows grow up to it, all alike, where the grid is given more room than it needs.
	MaxRowHeight float32
}

func (g Grid) rows(f *Frame, width float32) Column {
	views := withoutNil(g.Views)
	across := max(int((width+f.Gap)/(g.MinWidth+f.Gap)), 1)
	if down := (len(views) + across - 1) / across; !g.KeepWidth && down > 0 {
		across = (len(views) + down - 1) / down // 2 and 2 rather than 3 and 1
	}
	var rows Column
	for row := range slices.Chunk(views, across) {
		for g.KeepWidth && len(row) < across {
			row = append(row, Space(0))
		}
		rows = append(rows, Row(row))
	}
	return rows
}

// Height is that of the grid's rows.
func (g Grid) Height(f *Frame, width float32) float32 { return g.rows(f, width).Height(f, width) }

// Draw draws the grid's rows.
func (g Grid) Draw(f *Frame, r Rect) {
	rows := g.rows(f, r.W)
	if g.MaxRowHeight > 0 && len(rows) > 0 {
		count, highest := float32(len(rows)), float32(0)
		for _, row := range rows {
			highest = max(highest, row.Height(f, r.W))
		}
		even, spare := (r.H+f.Gap)/count-f.Gap, max(r.H-rows.Height(f, r.W), 0)
		for i, row := range rows {
			height := row.Height(f, r.W) + spare/count
			if even >= highest {
				height = min(even, max(g.MaxRowHeight, highest))
			}
			rows[i] = Sized(height, row)
		}
	}
	rows.Draw(f, r)
}

// Space is empty slate of some height.
type Space float32

// Height is the space itself.
func (s Space) Height(*Frame, float32) float32 { return float32(s) }

// Draw draws nothing.
func (Space) Draw(*Frame, Rect) {}

// Custom is a view of some height that lays itself out.
type Custom struct {
	FixedHeight float32
	Layout      func(f *Frame, r Rect)
}

// Height is FixedHeight.
func (c Custom) Height(*Frame, float32) float32 { return c.FixedHeight }

// Draw calls Layout.
func (c Custom) Draw(f *Frame, r Rect) { c.Layout(f, r) }

// Sized is a view at a height of the caller's choosing.
func Sized(height float32, v View) View { return Custom{FixedHeight: height, Layout: v.Draw} }

// If is the view if a condition holds, and otherwise nil.
func If(condition bool, v View) View {
	if condition {
		return v
	}
	return nil
}

// Spread shares all its place out among a few views, so that none is ever on another page. It takes
// the number of columns that lets them be largest at some ratio of width to height.
type Spread struct {
	Views       []View
	AspectRatio float32
}

// Height is what one row of outcomes needs; it is meant to be given more.
func (Spread) Height(*Frame, float32) float32 { return OutcomeHeight }

// Draw draws the views row by row.
func (s Spread) Draw(f *Frame, r Rect) {
	across, largest := 1, float32(0)
	for columns := 1; columns <= len(s.Views); columns++ {
		rows := (len(s.Views) + columns - 1) / columns
		if width := min(r.W/float32(columns), r.H/float32(rows)*s.AspectRatio); width > largest {
			across, largest = columns, width
		}
	}
	rows := slices.Collect(slices.Chunk(s.Views, across))
	for i, place := range r.Rows(len(rows), f.Gap) {
		Row(rows[i]).Draw(f, place)
	}
}
