package kit

import (
	"image"

	"couillon/app/internal/drawing/chalk"
)

// Figure is a number as large as its place. Unlike [Text] it keeps no room for accents and tails.
type Figure struct {
	Text       string
	Ink        chalk.Ink
	Underlined bool
	UpsideDown bool
}

// The part of a line of text that a figure and its underline take, in ems from the top of the line.
const (
	figureTop       = 0.13
	figureUnderline = 0.96
	figureHeight    = 0.88
)

// Height is that of a heading.
func (Figure) Height(f *Frame, _ float32) float32 { return f.TextSize(Title) }

// Draw writes the number in the middle of its place.
func (n Figure) Draw(f *Frame, r Rect) {
	block := chalk.Block{Text: n.Text, Size: max(min(r.H/figureHeight, r.W/chalk.Width(n.Text, 1)), 1)}
	at := r.Centred(chalk.Width(n.Text, block.Size), block.Size*figureHeight)
	f.Texts = append(f.Texts, DrawnText{block, at, f.clip, n.Text, Text{UpsideDown: n.UpsideDown}.role()})
	key := spriteKey{name: "figure", block: block, ink: n.Ink, upsideDown: n.UpsideDown}
	if n.Underlined {
		key.name = "underlined figure"
	}
	f.putSprite(key, at, func() *chalk.Sprite {
		size := block.Size * f.scale
		sprite := chalk.Write(block, f.scale, n.Ink, chalk.Left, block.Size >= chalk.GrainyFrom)
		if n.Underlined {
			pen := chalk.Pen{Ink: n.Ink, Width: max(size*0.06, 2), Steady: true}
			sprite = chalk.Join(sprite, pen.Stroke(chalk.Path{{X: 0, Y: size * figureUnderline}, {X: at.W * f.scale, Y: size * figureUnderline}}))
		}
		sprite.At = sprite.At.Sub(image.Pt(0, int(size*figureTop)))
		if n.UpsideDown {
			sprite.TurnUpsideDown(f.pixels(at.W, at.H))
		}
		return sprite
	})
}
