package gameview

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/finder"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// GamePicture is a match's board. Several games share one, so beside it lies an emblem that tells them apart.
func GamePicture(m scoring.Match) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(min(r.W, r.H*2.2), min(r.H, r.W*0.7))
		if paint := emblemOf(m.Variant); paint != nil {
			emblem(m.Variant.Key, paint).Draw(f, r.CutRight(r.W*0.4, 0))
		}
		Thumbnail(m, 0).Draw(f, r)
	}}
}

// emblem is a drawing in a square, as large as its place allows. Its name must tell it from every other.
func emblem(name string, paint func(square) *chalk.Sprite) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		side := min(r.W, r.H)
		kit.Art{Name: "emblem " + name, Paint: func(size image.Point, _ float32) *chalk.Sprite {
			return paint(square{side: float32(size.X), seed: name})
		}}.Draw(f, r.Centred(side, side))
	}}
}

// emblemOf is nil for a game that its board alone tells from the others.
func emblemOf(v scoring.Variant) func(square) *chalk.Sprite {
	switch {
	case v.HasKnocks():
		return square.knockingFist
	case v.HasKonter():
		return square.threeQueens
	case v.Borguemesse:
		return square.topHat
	case v.Board != scoring.Ladder:
		return nil
	}
	return trumpEmblem(finder.AnswersOf(scoring.NewMatch(v)).Trump)
}

// square is the room for an emblem. Its methods take lengths as parts of its side.
type square struct {
	side float32
	seed string
}

func (s square) at(x, y float32) chalk.Point { return chalk.Pt(x*s.side, y*s.side) }

// stroke draws paths that are given in the unit square.
func (s square) stroke(ink chalk.Ink, width float32, paths ...chalk.Path) *chalk.Sprite {
	for i, path := range paths {
		paths[i] = path.Into(chalk.Point{}, s.at(1, 1))
	}
	return chalk.Pen{Ink: ink, Width: width * s.side, Seed: chalk.Seed(s.seed), Steady: true}.Stroke(paths...)
}

func (s square) card(ink chalk.Ink, left, top, right, bottom float32) *chalk.Sprite {
	return s.stroke(ink, 0.035, chalk.Box(chalk.Pt(left, top), chalk.Pt(right, bottom), 0.07))
}

// cardOf is a card of some width with a suit's sign on it.
func (s square) cardOf(suit scoring.Suit, left, top, width, height float32) *chalk.Sprite {
	x, y, half := left+width/2, top+height/2, width*0.34
	return chalk.Join(s.card(picture.SuitInk(suit), left, top, left+width, top+height), picture.Suit(suit, s.at(x-half, y-half), s.at(x+half, y+half)))
}

func through(xy ...float32) (path chalk.Path) {
	for i := 0; i < len(xy); i += 2 {
		path = append(path, chalk.Pt(xy[i], xy[i+1]))
	}
	return path
}

func (s square) twoTurnedCards() *chalk.Sprite {
	return chalk.Join(s.cardOf(scoring.Hearts, 0.03, 0.05, 0.44, 0.64), s.cardOf(scoring.Clubs, 0.53, 0.31, 0.44, 0.64))
}

func (s square) thrownInHand() *chalk.Sprite {
	return chalk.Join(
		s.stroke(chalk.Blue, 0.03, through(0.26, 0.18, 0.26, 0.11, 0.78, 0.11, 0.78, 0.84, 0.71, 0.84), through(0.4, 0.08, 0.4, 0.02, 0.9, 0.02, 0.9, 0.74, 0.83, 0.74)),
		s.card(chalk.Blue, 0.12, 0.21, 0.66, 0.97),
		s.stroke(chalk.Blue, 0.06, through(0.24, 0.4, 0.54, 0.78), through(0.54, 0.4, 0.24, 0.78)))
}

func (s square) cardThatMustBeTaken() *chalk.Sprite {
	return chalk.Join(s.card(chalk.Yellow, 0.18, 0.04, 0.82, 0.96), s.stroke(chalk.Yellow, 0.11, through(0.5, 0.2, 0.5, 0.6), through(0.5, 0.76, 0.5, 0.79)))
}

// threeQueens is the Matt over the two Konter.
func (s square) threeQueens() *chalk.Sprite {
	return chalk.Join(s.cardOf(scoring.Spades, 0.36, 0.01, 0.36, 0.46), s.cardOf(scoring.Hearts, 0.15, 0.53, 0.36, 0.46), s.cardOf(scoring.Diamonds, 0.58, 0.53, 0.36, 0.46))
}

func (s square) topHat() *chalk.Sprite {
	hat := board.Mark{ID: s.seed, Kind: board.Hat, Ink: board.Penalty, Width: 0.05, From: board.Point{X: 0.16, Y: 0.12}, To: board.Point{X: 0.9, Y: 0.88}}
	return picture.Mark(hat, s.side)
}

// knockingFist is a fist seen from the front, with its knuckles on the table.
func (s square) knockingFist() *chalk.Sprite {
	const finger = 0.15
	fist := []chalk.Path{
		through(0.36, 0.02, 0.35, 0.16, 0.2, 0.3, 0.2, 0.7), through(0.68, 0.02, 0.69, 0.16, 0.8, 0.3, 0.8, 0.7),
		append(append(through(0.2, 0.34, 0.5, 0.36), chalk.Arc(chalk.Pt(0.5, 0.435), 0.075, 0.075, -0.25, 0.25)...), chalk.Pt(0.2, 0.52)),
	}
	for n := range 4 {
		left := 0.2 + finger*float32(n)
		fist = append(fist, chalk.Arc(chalk.Pt(left+finger/2, 0.7), finger/2, 0.09, 0.5, 0), through(left+finger, 0.7, left+finger, 0.55))
	}
	return chalk.Join(s.stroke(chalk.Green, 0.04, fist...),
		s.stroke(chalk.White, 0.045, through(0.02, 0.9, 0.98, 0.9)),
		s.stroke(chalk.Yellow, 0.035, through(0.12, 0.8, 0.01, 0.75), through(0.12, 0.68, 0.03, 0.57), through(0.88, 0.8, 0.99, 0.75), through(0.88, 0.68, 0.97, 0.57)))
}
