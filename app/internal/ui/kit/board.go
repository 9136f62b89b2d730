package kit

import (
	"fmt"
	"hash/fnv"
	"image"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/scoring"
)

// Board is a match's board. When it changes under the same ID, the change is drawn by hand.
type Board struct {
	ID     string // empty for a board that never moves
	Match  scoring.Match
	Score  scoring.Score
	High   float32
	WonCow bool // see board.Sheet
}

// Height is High.
func (b Board) Height(*Frame, float32) float32 { return b.High }

// Draw draws each mark as a small picture of its own, so that a deal repaints only what it changed.
func (b Board) Draw(f *Frame, r Rect) {
	sheet := picture.Sheet(f.shell.Say, b.Match, b.Score, r.W, r.H)
	sheet.WonCow = b.WonCow
	marks := board.Marks(b.Match, b.Score, sheet)
	sprite := func(m board.Mark) *chalk.Sprite {
		return f.shell.sprites.get(spriteKey{mark: m}, func() *chalk.Sprite { return picture.Mark(m, f.scale) })
	}
	var moving map[board.Mark]*movingMark
	if b.ID != "" && f.shows(r) {
		moving = f.shell.motion.show(b.ID, r, marks, sprite)
	}
	corner := f.pixels(r.X, r.Y)
	for _, m := range marks {
		if m.Kind == board.Writing {
			at := Rect{r.X + m.From.X, r.Y + m.From.Y, m.To.X - m.From.X, m.To.Y - m.From.Y}
			f.Texts = append(f.Texts, Written{picture.Fitted(m), at.Inset(1, at.H*0.1), f.clip})
		}
		if moving[m] == nil && f.shows(r) {
			f.shell.stage.lay(sprite(m), corner)
		}
	}
	for _, m := range moving {
		f.shell.stage.lay(m.partial, corner)
	}
}

// Thumbnail is a board in small, without words.
func Thumbnail(m scoring.Match, height float32) View {
	return Custom{High: height, Place: func(f *Frame, r Rect) {
		if !f.shows(r) {
			return
		}
		// It is laid out at a size where every board works, then reduced.
		zoom := min(r.H/130, r.W/170, 1)
		marks := board.Marks(m, m.Score(), board.Sheet{Width: r.W / zoom, Height: r.H / zoom, Small: true})
		name := fnv.New64a()
		_, _ = fmt.Fprint(name, marks) // a hash takes every write
		Art{Name: fmt.Sprint("thumbnail ", name.Sum64()), Paint: func(_ image.Point, scale float32) *chalk.Sprite {
			return picture.Marks(marks, scale*zoom)
		}}.Draw(f, r)
	}}
}
