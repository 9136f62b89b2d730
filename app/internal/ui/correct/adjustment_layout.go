package correct

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// layOut draws the board as the adjustment would leave it, and a column of controls for each side.
func (s *adjustmentScreen) layOut(f *kit.Frame, r kit.Rect) {
	m := s.matchBefore()
	before := m.Score()
	m = m.With(s.entry)
	after := m.Score()

	var columns []kit.Rect
	switch sides := m.Variant.Sides; {
	case f.W <= f.H:
		columns = r.CutBottom(min(r.H*0.54, 470), f.Gap).Columns(sides, f.Gap)
	case sides == 2:
		width := r.W * f.ByDevice(0.23, 0.28)
		columns = []kit.Rect{r.CutLeft(width, 2*f.Gap), r.CutRight(width, 2*f.Gap)}
	default:
		columns = r.CutRight(r.W*f.ByDevice(0.52, 0.66), 2*f.Gap).Columns(sides, f.Gap)
	}
	gameview.Board{Say: s.Say, ID: "adjust " + m.ID, Match: m, Score: after, NamesShown: true, Foot: &board.Place{}}.Draw(f, r)
	for i, column := range columns {
		s.drawSide(f, column, sideToAdjust{m, after, scoring.SideAt(i), before.Now.Left[i], after.Now.Left[i]})
	}
}

// sideToAdjust is one side of a match that ends with the adjustment.
type sideToAdjust struct {
	match   scoring.Match
	score   scoring.Score
	side    scoring.Side
	was, is int // its count, without and with the adjustment
}

func (s *adjustmentScreen) drawSide(f *kit.Frame, r kit.Rect, a sideToAdjust) {
	lowest, highest := s.reach(a.was)
	button := func(id string, sign kit.Sign, label string, to int) kit.Button {
		b := kit.Button{ID: id + " " + string(a.side), Ink: picture.SideInk(a.side), Name: func() string { return s.Say.ShortSide(a.match, a.side) }}
		text := kit.Text{Text: label, Size: kit.Heading, Ink: chalk.Grey}
		if to >= lowest && to <= highest && !a.score.Over() {
			text.Ink, b.Tap = b.Ink, func() { s.setCount(a.side, to) }
		}
		b.Body = signWithLabel(sign, text, b.Tap != nil)
		return b
	}
	more, less := button("more", kit.Plus, s.moreLabel(a), a.is+1), button("less", kit.Minus, s.lessLabel(a), a.is-1)
	more.Key, less.Key = gameview.SideKey(a.match, a.side, "E", "U", "I"), gameview.SideKey(a.match, a.side, host.KeyLeft, host.KeyUp, host.KeyRight)
	height := min(max(r.H*0.25, kit.ControlHeight), 128)
	less.Draw(f, r.CutBottom(height, f.Gap))
	more.Draw(f, r.CutBottom(height, f.Gap))
	s.countButton(a).Draw(f, r)
}

// moreLabel is what one more does to this board: it draws a penalty, unless it only takes back a minus.
func (s *adjustmentScreen) moreLabel(a sideToAdjust) string {
	if a.is < a.was && a.match.ShownOn() != scoring.Numbers {
		return s.Say.T("adjust.put-back")
	}
	return s.Say.T("adjust.more." + string(a.match.ShownOn()))
}

func (s *adjustmentScreen) lessLabel(a sideToAdjust) string {
	switch shown := a.match.ShownOn(); {
	case a.is == 1 && a.match.Rules.Deals == 0:
		return s.Say.T("adjust.not-the-last")
	case a.is > a.was && shown != scoring.Numbers:
		return s.Say.T("adjust.take-away")
	case shown == scoring.Ladder && board.BouleGoesNext(a.match, a.score, a.side):
		return s.Say.T("adjust.wipe-boule")
	default:
		return s.Say.T("adjust.less." + string(shown))
	}
}

// signWithLabel is a large sign beside its words, or over them in a narrow button. One that is out of use has the words alone.
func signWithLabel(sign kit.Sign, label kit.Text, inUse bool) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		switch {
		case !inUse:
		case r.W > r.H*1.9:
			sign.Draw(f, r.CutLeft(min(r.H*0.8, r.W*0.24), 4))
		default:
			sign.Draw(f, r.CutTop(r.H*0.38, 0))
		}
		label.Draw(f, r)
	}}
}

// countButton is a side's name and count. A tap offers all the counts.
func (s *adjustmentScreen) countButton(a sideToAdjust) kit.Button {
	ink := picture.SideInk(a.side)
	name := kit.Text{Text: s.Say.ShortSide(a.match, a.side), Size: kit.Heading, Ink: ink}
	count := kit.Figure{Text: board.Figure(a.is), Ink: ink}
	note := kit.Text{Text: s.Say.T("adjust.choose"), Size: kit.Small + 2, Ink: chalk.Grey}
	if a.is != a.was {
		note.Text = s.Say.T("adjust.was", "N", board.Figure(a.was))
	}
	b := kit.Button{ID: "count " + string(a.side), Quiet: true, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		if r.H < 100 { // a phone on its side
			count.Draw(f, r.CutLeft(r.W*0.3, 4).Inset(0, r.H*0.1))
			note.Draw(f, r.CutBottom(r.H*0.32, 0))
			name.Draw(f, r)
			return
		}
		name.Draw(f, r.CutTop(max(r.H*0.24, 34), 0))
		note.Draw(f, r.CutBottom(max(r.H*0.14, 20), 0))
		count.Draw(f, r.Inset(2, 1))
	}}}
	if !a.score.Over() {
		b.Tap = func() { s.chooseCount(a.side, a.is) }
	}
	return b
}
