package board

import (
	"fmt"
	"math"

	"couillon/scoring"
)

// Kind is what a mark is. The comments say what From and To are to it.
type Kind uint8

// The kinds of mark.
const (
	Line    Kind = iota // its ends
	Boule               // the box round a ring
	Dot                 // the box round it
	Plus                // the box round it
	Tail                // its root and its tuft
	Craie               // the box round the craie dans le trou
	Hat                 // the box round the borguemêsse's top hat
	Crown               // the box round it
	Glass               // the box round the glass of whoever buys the round
	Writing             // the box that its text must fit
	Struck              // the same, for a number that is struck out
	Crole               // a line that ends in a curl: its root, and the far top corner of the curl
)

// Ink is the colour of a mark: plain, a side's, or that of a penalty.
type Ink uint8

// The inks.
const (
	Plain Ink = iota
	SideA
	SideB
	SideC
	Penalty
)

func inkOf(side int) Ink { return SideA + Ink(side) }

// Point is a place on the slate.
type Point struct{ X, Y float32 }

// Mark is one thing chalked on the slate.
type Mark struct {
	ID       string // stays the same throughout the match, and seeds the mark's wobble
	Kind     Kind
	Ink      Ink
	From, To Point
	Width    float32 // of the chalk; of text, its size
	Text     string
	Wiped    bool // only its smear is left
}

// Slate is the room for a board, and the words that go on it.
type Slate struct {
	Width, Height float32
	Small         bool     // a thumbnail: the marks alone, with no foot for the carry
	Names         []string // of the sides
	Caption       string   // what to say at the foot: the winner, a won cow, the borguemêsse, the carry or which cow this is
	WonCow        bool     // after a deal that won a cow, show that cow and not the next
	NamesShown    bool     // the sides' names stand over or beside their halves already
	LiesFlat      bool     // it is read from both sides of the table
	Foot          *Place   // where the foot goes, if not along the bottom of the slate; an empty place leaves it out
}

// Place is a rectangle, measured from the corner of the slate. It may lie outside the slate.
type Place struct{ X, Y, W, H float32 }

// Moment is what the foot of a board shows.
type Moment uint8

// The moments, the most important last.
const (
	Quiet Moment = iota
	Carrying
	Borguemesse
	CowWon
	MatchOver
)

// MomentOf is the most important thing to show after the last deal.
func MomentOf(s scoring.Score) Moment {
	var last scoring.Step
	if len(s.Steps) > 0 {
		last = s.Steps[len(s.Steps)-1]
	}
	switch {
	case s.Over():
		return MatchOver
	case last.CowWon:
		return CowWon
	case last.Borguemesse:
		return Borguemesse
	case s.Now.Carry > 0:
		return Carrying
	}
	return Quiet
}

// CountsShown is the counts that go with a board. With wonCow they are those of a cow
// just won, as in [Slate], and not of the next.
func CountsShown(s scoring.Score, wonCow bool) scoring.Counts {
	if wonCow && len(s.Steps) > 0 {
		return s.Steps[len(s.Steps)-1].Left
	}
	return s.Now.Left
}

// Marks lays out the board of a match with its score.
func Marks(m scoring.Match, s scoring.Score, slate Slate) []Mark {
	marks, _ := MarksAndHalves(m, s, slate)
	return marks
}

// MarksAndHalves is [Marks], and which part of the slate is whose.
func MarksAndHalves(m scoring.Match, s scoring.Score, slate Slate) ([]Mark, []Half) {
	if min(slate.Width, slate.Height) < 24 { // as in a window that is still opening
		return nil, nil
	}
	g := shownGame(m, s, slate)
	d := &drawing{game: g, slate: slate, area: box{0, 0, slate.Width, slate.Height}}
	switch at := slate.Foot; {
	case at != nil && at.W > 0:
		d.foot(m, s, box{at.X, at.Y, at.W, at.H})
	case at == nil && !slate.Small:
		foot := min(clamp(slate.Height*0.16, 34, 130), slate.Height*0.4)
		d.area.h -= foot
		d.foot(m, s, box{0, d.area.h, slate.Width, foot})
	}
	switch m.ShownOn() {
	case scoring.Ladder:
		d.ladder()
	case scoring.Cow:
		d.cow()
	case scoring.Tree:
		d.trees()
	case scoring.Numbers:
		d.numbers()
	case scoring.Paper:
		d.paperLadder()
	case scoring.Strokes:
		d.strokes()
	}
	return d.marks, d.halves
}

// game is the stretch of a match that one board shows: all of it, or one cow.
type game struct {
	scoring.Standing
	cowsBefore int // in a match of cows
	sides      int
	steps      []scoring.Step
}

func shownGame(m scoring.Match, s scoring.Score, slate Slate) game {
	g := game{Standing: s.Now, sides: m.Variant.Sides, steps: s.Steps}
	for i, step := range s.Steps {
		switch {
		case !step.CowWon:
		case i == len(s.Steps)-1 && (slate.WonCow || s.Over()):
			g.Standing = step.Standing
		default:
			g.cowsBefore, g.steps = g.cowsBefore+1, s.Steps[i+1:]
		}
	}
	return g
}

// totals is all that a side has taken off, and all that it has added.
func (g game) totals(side int) (off, added int) {
	for _, step := range g.steps {
		off, added = off+step.Off[side], added+step.Added[side]
	}
	return off, added
}

// placeCount is the number of places to lay out for the lines and all penalties. It
// keeps some spare and grows in leaps, so that a penalty seldom moves a mark.
func (g game) placeCount(spare int) int {
	room := g.Lines + spare
	for side := range g.sides {
		for _, added := g.totals(side); room < g.Lines+added; {
			room += max(spare+1, room/4)
		}
	}
	return room
}

type box struct{ x, y, w, h float32 }

type drawing struct {
	game
	slate  Slate
	area   box
	marks  []Mark
	halves []Half
}

// add adds a mark, with an ID made of what it is and the numbers that tell it from others of its kind.
func (d *drawing) add(m Mark, what string, numbers ...int) {
	m.ID = fmt.Sprint(what, d.cowsBefore, numbers)
	d.marks = append(d.marks, m)
}

func (d *drawing) name(side int) string {
	if side < len(d.slate.Names) {
		return d.slate.Names[side]
	}
	return ""
}

func line(ink Ink, width, x1, y1, x2, y2 float32) Mark {
	return Mark{Kind: Line, Ink: ink, Width: width, From: Point{x1, y1}, To: Point{x2, y2}}
}

func markAround(kind Kind, ink Ink, width, x, y, radius float32) Mark {
	return Mark{Kind: kind, Ink: ink, Width: width, From: Point{x - radius, y - radius}, To: Point{x + radius, y + radius}}
}

func writing(ink Ink, text string, size float32, b box) Mark {
	return Mark{Kind: Writing, Ink: ink, Width: size, Text: text, From: Point{b.x, b.y}, To: Point{b.x + b.w, b.y + b.h}}
}

// chalkWidth is the width of chalk that suits marks a pitch apart on this slate.
func (d *drawing) chalkWidth(pitch float32) float32 {
	return max(min(pitch*0.22, 1.2+float32(math.Sqrt(float64(d.area.w*d.area.h)))*0.019), 1.4)
}

// panelCount is the number of panels over which a long row of marks is spread.
// The row stays whole while its pitch, the distance between two marks, is comfortable.
func (d *drawing) panelCount(marks int, pitch func(panels int) float32) int {
	const fewest = 8
	best, comfortable := 1, clamp(d.area.h/17, 15, 28)
	for n := 2; n <= marks/fewest && pitch(best) < comfortable && !d.slate.Small; n++ {
		if pitch(n) > pitch(best)*1.15 {
			best = n
		}
	}
	return best
}

func clamp(v, least, most float32) float32 { return min(max(v, least), most) }

// ceilDiv divides and rounds up.
func ceilDiv(n, parts int) int { return (n + parts - 1) / parts }

// directionOf is -1 for side A, which is drawn left or up from the middle, and 1 for B.
func directionOf(side int) float32 { return float32(2*side - 1) }
