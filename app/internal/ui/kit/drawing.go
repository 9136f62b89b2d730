package kit

import "couillon/app/internal/drawing/chalk"

// Mark is one stroke, sign or word of a [Drawing], with all that decides its pixels.
type Mark struct {
	ID       string // marks with one ID come and go together
	Look     Look
	From, To chalk.Point // in units from the drawing's corner
	Width    float32
}

// Look is how a mark appears, wherever it is. The kit only compares it; it is for Paint to read.
type Look struct {
	Shape, Colour uint8
	Text          string
	Wiped         bool
}

// Drawing is many marks, each a small picture of its own, so that a change
// repaints only what it touched. When the marks change under the same ID, the
// difference is drawn by hand.
type Drawing struct {
	ID    string // empty for a drawing that never moves
	Count int
	Mark  func(index int) Mark
	Paint func(m Mark, scale float32) *chalk.Sprite
}

// Draw draws the marks from the corner of a place.
func (d Drawing) Draw(f *Frame, r Rect) {
	if !f.Shows(r) {
		return
	}
	scale := f.scale
	sprite := func(m Mark) *chalk.Sprite {
		return f.shell.sprites.get(spriteKey{scale: scale, mark: m}, func() *chalk.Sprite { return d.Paint(m, scale) })
	}
	var moving map[Mark]*movingMark
	if d.ID != "" {
		moving = f.shell.motion.show(d, r, sprite)
	}
	corner := f.pixels(r.X, r.Y)
	for i := range d.Count {
		if m := d.Mark(i); moving[m] == nil {
			f.layCached(spriteKey{mark: m}, corner, func() *chalk.Sprite { return d.Paint(m, scale) })
		}
	}
	for _, m := range moving {
		f.lay(m.partial, corner)
	}
}
