package kit

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// Text sizes on a tablet; [Frame.TextSize] suits them to the screen.
const (
	Small   = 22
	Body    = 27
	Heading = 34
	Title   = 42
)

// MinTextSize is the size below which text is cut rather than shrunk.
const MinTextSize = 13

// Text is chalk writing. It wraps, and shrinks if its place is too small.
type Text struct {
	Text       string
	Size       float32 // Body if 0
	Ink        chalk.Ink
	Align      chalk.Align
	OneLine    bool // asks for one line only, and shrinks rather than wrap
	UpsideDown bool

	isHeading bool
}

// Note is quiet text at the left.
func Note(s string) Text { return Text{Text: s, Size: Small, Ink: chalk.Grey, Align: chalk.Left} }

// Paragraph is running text at the left.
func Paragraph(s string) Text { return Text{Text: s, Align: chalk.Left} }

// Section is the heading of a part of a page.
func Section(s string) Text {
	return Text{Text: s, Size: Heading, Ink: chalk.Yellow, Align: chalk.Left, isHeading: true}
}

// Width is the text's width on one line.
func (t Text) Width(f *Frame) float32 { return chalk.Width(t.Text, f.TextSize(t.Size)) + 1 }

// Height is the text's height when wrapped at its full size.
func (t Text) Height(f *Frame, width float32) float32 {
	size := f.TextSize(t.Size)
	switch {
	case t.Text == "":
		return 0
	case t.OneLine:
		return size * chalk.Leading
	}
	_, height := chalk.Wrap(t.Text, size, width).Extent()
	return height
}

// Draw writes the text, midway between the top and bottom of its place.
func (t Text) Draw(f *Frame, r Rect) {
	if t.Text == "" {
		return
	}
	block := chalk.Fit(t.Text, f.TextSize(t.Size), MinTextSize, r.W, r.H)
	w, h := block.Extent()
	at := Rect{r.X + t.Align.Offset(r.W-w), r.Y + (r.H-h)/2, w, h}
	defer f.KeepWhole(at, block.Size*chalk.Leading)()
	f.Texts = append(f.Texts, DrawnText{block, at, f.clip, t.Text, t.role()})
	scale := f.scale
	f.putSprite(spriteKey{block: block, ink: t.Ink, align: t.Align, upsideDown: t.UpsideDown}, at, func() *chalk.Sprite {
		sprite := chalk.Write(block, scale, t.Ink, t.Align, block.Size >= chalk.GrainyFrom)
		if t.UpsideDown {
			sprite.TurnUpsideDown(f.pixels(w, h))
		}
		return sprite
	})
}

func (t Text) role() host.Role {
	switch {
	case t.UpsideDown: // it repeats another text, for the far side of the table
		return ""
	case t.isHeading:
		return host.RoleHeading
	}
	return host.RoleText
}

// Art is a chalk drawing, such as a chart or a card.
type Art struct {
	Name        string // stands for what Paint draws: it is called only for a new name or size
	FixedHeight float32
	// Paint draws in a box of some size in pixels, with its corner at 0, 0. It may run on another goroutine.
	Paint func(size image.Point, scale float32) *chalk.Sprite
}

// Height is FixedHeight.
func (a Art) Height(*Frame, float32) float32 { return a.FixedHeight }

// Draw draws it to fill its place.
func (a Art) Draw(f *Frame, r Rect) {
	size, scale := f.pixels(r.W, r.H), f.scale
	f.putSprite(spriteKey{name: a.Name, size: size}, r, func() *chalk.Sprite { return a.Paint(size, scale) })
}

// Divider is a line across, between two parts of a page.
func Divider() View {
	return Art{Name: "rule", FixedHeight: 8, Paint: func(size image.Point, scale float32) *chalk.Sprite {
		y := float32(size.Y) / 2
		pen := chalk.Pen{Ink: chalk.Grey, Width: 2 * scale}
		return pen.Stroke(chalk.Path{{X: 2 * scale, Y: y}, {X: float32(size.X) - 2*scale, Y: y}})
	}}
}
