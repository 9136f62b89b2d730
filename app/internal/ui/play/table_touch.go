package play

import (
	"slices"
	"time"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// touchQuestionTime is how long the screen asks whether a touched side won. With no answer by then, the touch was an accident.
const touchQuestionTime = 12 * time.Second

// touchedHalf is a side whose half of the board was touched, as one would to wipe a line.
type touchedHalf struct {
	side scoring.Side
	at   time.Time
}

// takesDeal reports whether the keys are waiting for an outcome.
func (s *tableScreen) takesDeal() bool { return s.Playing() && s.live.Hand.Asking == nil }

// touchedSide is the side that is being asked about, or empty.
func (s *tableScreen) touchedSide(f *kit.Frame) scoring.Side {
	left := touchQuestionTime - f.Now.Sub(s.touched.at)
	if !s.takesDeal() || left <= 0 || left > touchQuestionTime {
		return ""
	}
	f.RedrawIn(left)
	return s.touched.side
}

func (s *tableScreen) forgetTouch() { s.touched = touchedHalf{} }

// addTouchPlace has a tap or a rub on a place ask whether a side won.
func (s *tableScreen) addTouchPlace(f *kit.Frame, id string, side scoring.Side, r kit.Rect) {
	f.AddControl(kit.Control{ID: id, Rect: r, AcceptsRub: true, Tap: func() { s.touched = touchedHalf{side, s.Host.Now()} }})
}

// addHalves lets each side's part of the board be touched, and rings the one that was.
func (s *tableScreen) addHalves(f *kit.Frame, halves []board.Half, corner kit.Rect) {
	for i, half := range halves {
		id, r := "board "+string(half.Side), kit.Rect{X: corner.X + half.X, Y: corner.Y + half.Y, W: half.W, H: half.H}
		if panel := i / s.live.Match.Variant.Sides; panel > 0 {
			id = kit.IndexedID(id, panel)
		}
		s.addTouchPlace(f, id, half.Side, r)
		if half.Side == s.touchedSide(f) {
			kit.Outline(f, r, picture.SideInk(half.Side), 1, 0)
		}
	}
}

// drawTouchQuestion leaves a side's keys where they always are, and asks about them in the place of the others.
// No button is put in the hidden keys' place, or a tap just after the question has timed out would record a deal.
func (s *tableScreen) drawTouchQuestion(f *kit.Frame, p tablePlan, side scoring.Side, buttons []kit.Button) {
	buttons = slices.Clone(buttons)
	for i := range buttons {
		buttons[i].Primary = true
	}
	s.drawSideKeys(f, p, side, buttons)

	place, keys := p.table, p.sides[side.Index()]
	switch before := keys.X - place.X; {
	case f.W <= f.H && p.others.Y > keys.Y:
		place = p.others
	case f.W <= f.H:
		place.H = keys.Y - place.Y - f.Gap
	case before > place.W-before-keys.W:
		place.W = before
	default:
		place.CutLeft(before+keys.W, 0)
	}
	question := questionText(s.Say.DidTheyWin(s.live.Match, side))
	question.Size = 60
	question.Draw(f, place.Inset(f.Gap, 0))

	no := kit.Button{ID: "cancel", Label: s.Say.T("table.no"), Size: kit.Heading, Tap: s.forgetTouch}
	no.Draw(f, p.status.CutLeft(min(p.status.W, f.ByDevice(220, 140)), 0))
	f.OnBack(s.forgetTouch)
}
