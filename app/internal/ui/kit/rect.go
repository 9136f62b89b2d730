package kit

// Rect is a place on the screen, in units.
type Rect struct{ X, Y, W, H float32 }

// Inset is the rectangle less a margin on each side.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Centred is a rectangle of at most some size in the middle of r.
func (r Rect) Centred(w, h float32) Rect { return r.Inset(max(r.W-w, 0)/2, max(r.H-h, 0)/2) }

// Contains reports whether a point lies in the rectangle.
func (r Rect) Contains(x, y float32) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Within is the part of r that lies in another.
func (r Rect) Within(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.X+r.W, o.X+o.W) - x, min(r.Y+r.H, o.Y+o.H) - y}
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(o Rect) bool {
	shared := r.Within(o)
	return shared.W > 0.1 && shared.H > 0.1
}

// CutTop takes a strip and a gap off the top, and returns the strip.
func (r *Rect) CutTop(h, gap float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is CutTop at the bottom.
func (r *Rect) CutBottom(h, gap float32) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Y + r.H + gap, r.W, h}
}

// CutLeft is CutTop at the left.
func (r *Rect) CutLeft(w, gap float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is CutTop at the right.
func (r *Rect) CutRight(w, gap float32) Rect {
	r.W -= w + gap
	return Rect{r.X + r.W + gap, r.Y, w, r.H}
}

// Columns divides the rectangle into n of equal width.
func (r Rect) Columns(n int, gap float32) []Rect {
	each, parts := (r.W-gap*float32(n-1))/float32(n), make([]Rect, n)
	for i := range parts {
		parts[i] = r.CutLeft(each, gap)
	}
	return parts
}

// Rows divides the rectangle into n of equal height.
func (r Rect) Rows(n int, gap float32) []Rect {
	each, parts := (r.H-gap*float32(n-1))/float32(n), make([]Rect, n)
	for i := range parts {
		parts[i] = r.CutTop(each, gap)
	}
	return parts
}
