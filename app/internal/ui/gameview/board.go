// Package gameview is the views that know the game and are used in more than one area of the app.
package gameview

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Board is a match's board. When it changes under the same ID, the change is drawn by hand.
type Board struct {
	ID          string // empty for a board that never moves
	Say         *words.Words
	Match       scoring.Match
	Score       scoring.Score
	FixedHeight float32
	Caption     string // instead of the board's own

	// These are as in [board.Slate].
	WonCow, NamesShown, LiesFlat bool
	Foot                         *board.Place
}

// Height is FixedHeight.
func (b Board) Height(*kit.Frame, float32) float32 { return b.FixedHeight }

// Draw draws the board's marks.
func (b Board) Draw(f *kit.Frame, r kit.Rect) { b.DrawWithHalves(f, r) }

// DrawWithHalves draws the board, and tells which part of its place is whose.
func (b Board) DrawWithHalves(f *kit.Frame, r kit.Rect) []board.Half {
	slate := picture.SlateFor(b.Say, b.Match, b.Score, r.W, r.H)
	slate.WonCow, slate.NamesShown, slate.LiesFlat, slate.Foot = b.WonCow, b.NamesShown, b.LiesFlat, b.Foot
	slate.Caption = cmp.Or(b.Caption, slate.Caption)
	marks, halves := board.MarksAndHalves(b.Match, b.Score, slate)
	DrawMarks(f, r, b.ID, marks)
	return halves
}

// DrawMarks draws marks from the corner of a place. Their ID is that of a [kit.Drawing].
func DrawMarks(f *kit.Frame, r kit.Rect, id string, marks []board.Mark) {
	for _, m := range marks {
		if m.Kind == board.Writing {
			at := kit.Rect{X: r.X + m.From.X, Y: r.Y + m.From.Y, W: m.To.X - m.From.X, H: m.To.Y - m.From.Y}
			f.RecordText(picture.Fitted(m), at.Inset(1, at.H*0.1))
		}
	}
	drawingOf(id, marks).Draw(f, r)
}

func drawingOf(id string, marks []board.Mark) kit.Drawing {
	return kit.Drawing{ID: id, Count: len(marks), Mark: func(i int) kit.Mark { return kitMark(marks[i]) }, Paint: paintMark}
}

func kitMark(m board.Mark) kit.Mark {
	return kit.Mark{
		ID: m.ID, From: chalk.Point(m.From), To: chalk.Point(m.To), Width: m.Width,
		Look: kit.Look{Shape: uint8(m.Kind), Colour: uint8(m.Ink), Text: m.Text, Wiped: m.Wiped},
	}
}

func boardMark(m kit.Mark) board.Mark {
	return board.Mark{
		ID: m.ID, From: board.Point(m.From), To: board.Point(m.To), Width: m.Width,
		Kind: board.Kind(m.Look.Shape), Ink: board.Ink(m.Look.Colour), Text: m.Look.Text, Wiped: m.Look.Wiped,
	}
}

func paintMark(m kit.Mark, scale float32) *chalk.Sprite { return picture.Mark(boardMark(m), scale) }

// Effect draws what a deal would do to the board. It is nil if that is nothing.
func Effect(e board.Effect) kit.View {
	return kit.If(!e.IsEmpty(), kit.Art{Name: fmt.Sprint("effect ", e), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		return picture.Marks(e.Marks(float32(size.X)/scale, float32(size.Y)/scale), scale)
	}})
}

var thumbnailSeed = maphash.MakeSeed()

// Thumbnail is a board in small, without words.
func Thumbnail(m scoring.Match, height float32) kit.View {
	return kit.Custom{FixedHeight: height, Layout: func(f *kit.Frame, r kit.Rect) {
		if !f.Shows(r) {
			return
		}
		// It is laid out at a size where every board works, then reduced.
		zoom := min(r.H/130, r.W/170, 1)
		marks := board.Marks(m, m.Score(), board.Slate{Width: r.W / zoom, Height: r.H / zoom, Small: true})
		if zoom == 1 && r.W*r.H > 250*250 { // as one picture, a large board would be painted on one core
			drawingOf("", marks).Draw(f, r)
			return
		}
		var name maphash.Hash
		name.SetSeed(thumbnailSeed)
		for _, mark := range marks {
			maphash.WriteComparable(&name, mark)
		}
		kit.Art{Name: fmt.Sprint("thumbnail ", name.Sum64()), Paint: func(_ image.Point, scale float32) *chalk.Sprite {
			return picture.Marks(marks, scale*zoom)
		}}.Draw(f, r)
	}}
}

// Suit is a suit's sign, drawn like a [kit.Sign].
type Suit scoring.Suit

// Height suits a line of text.
func (Suit) Height(f *kit.Frame, width float32) float32 { return kit.Tick.Height(f, width) }

// Draw draws the sign as large as fits, in the middle of its place.
func (s Suit) Draw(f *kit.Frame, r kit.Rect) {
	side := min(r.W, r.H)
	kit.Art{Name: "suit " + string(s), Paint: s.paint}.Draw(f, r.Centred(side, side))
}

func (s Suit) paint(size image.Point, _ float32) *chalk.Sprite {
	return picture.Suit(scoring.Suit(s), chalk.Point{}, chalk.Pt(float32(size.X), float32(size.Y)))
}
