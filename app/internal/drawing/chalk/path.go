package chalk

import "math"

// Path is the way that the chalk goes without lifting.
type Path []Point

// Arc is part of an ellipse. Angles are turns, clockwise from three o'clock.
func Arc(centre Point, rx, ry, from, to float32) Path {
	steps := ceil(36*max(to-from, from-to)) + 1
	path := make(Path, steps+1)
	for i := range path {
		sin, cos := math.Sincos(2 * math.Pi * float64(from+(to-from)*float32(i)/float32(steps)))
		path[i] = Pt(centre.X+rx*float32(cos), centre.Y+ry*float32(sin))
	}
	return path
}

// Curve goes from a to d, drawn towards b and then c.
func Curve(a, b, c, d Point) Path {
	path := make(Path, 21)
	for i := range path {
		t := float32(i) / 20
		u := 1 - t
		wa, wb, wc, wd := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
		path[i] = Pt(wa*a.X+wb*b.X+wc*c.X+wd*d.X, wa*a.Y+wb*b.Y+wc*c.Y+wd*d.Y)
	}
	return path
}

// Box goes once round a rectangle with rounded corners.
func Box(from, to Point, radius float32) Path {
	r := min(radius, (to.X-from.X)/2, (to.Y-from.Y)/2)
	var path Path
	for i, corner := range []Point{{from.X + r, from.Y + r}, {to.X - r, from.Y + r}, {to.X - r, to.Y - r}, {from.X + r, to.Y - r}} {
		start := 0.5 + float32(i)/4
		path = append(path, Arc(corner, r, r, start, start+0.25)...)
	}
	return append(path, path[0])
}

// Into stretches a path drawn in the unit square over the box between two corners.
func (p Path) Into(from, to Point) Path {
	out := make(Path, len(p))
	for i, at := range p {
		out[i] = Pt(from.X+at.X*(to.X-from.X), from.Y+at.Y*(to.Y-from.Y))
	}
	return out
}

func (p Path) length() float32 {
	var length float32
	for i := 1; i < len(p); i++ {
		length += hypot(p[i].X-p[i-1].X, p[i].Y-p[i-1].Y)
	}
	return length
}
