package play

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// layOut draws the slate and, on the table below it, the outcomes or what follows a match.
func (s *tableScreen) layOut(f *kit.Frame, _ kit.Rect) {
	liesFlat := s.IsOn(services.KeyLiesFlat)
	o, p := s.plan(f, liesFlat)
	f.ShowTable(p.tableHeight)
	f.MarkLiveOnly(kit.Rect{Y: f.H - p.tableHeight, W: f.W, H: p.tableHeight}, p.status, p.undo)

	if liesFlat {
		s.drawFarSide(f, p.farSide)
	}
	s.drawHeadings(f, p.headings, liesFlat)
	s.drawBoard(f, p, liesFlat)
	s.drawBar(f, p)
	p.status = s.drawUndo(f, p)

	if touched := s.touchedSide(f); touched != "" {
		s.drawTouchQuestion(f, p, touched, o.sides[touched.Index()])
		return
	}
	s.drawLastDeal(f, p.status)
	switch {
	case !s.Playing():
		s.drawEnd(f, p)
	case s.live.Hand.Asking != nil:
		s.drawQuestion(f, p.table)
	default:
		s.drawKeys(f, p, o)
	}
}

// plan chooses the keys and their places. Where large text leaves no room for them all, it asks who won and then who took.
func (s *tableScreen) plan(f *kit.Frame, liesFlat bool) (outcomes, tablePlan) {
	m := s.live.Match
	planFor := func(deals []scoring.Deal, asksWhoWon bool) (outcomes, tablePlan) {
		o := s.outcomes(deals)
		return o, planTable(f, tableNeeds{
			sides: len(o.sides), wins: len(o.sides[0]), others: len(o.middle), calls: len(s.CallButtons()),
			liesFlat: liesFlat, largeText: f.LargeText(), prompt: asksWhoWon && len(o.sides[0]) == 1,
		})
	}
	o, p := planFor(m.Outcomes(), false)
	if f.LargeText() && m.Variant.ChosenMakers && !p.hasLargeKeys(f, len(o.sides[0])) {
		return planFor(withoutTakers(m), true)
	}
	return o, p
}

func (s *tableScreen) drawBoard(f *kit.Frame, p tablePlan, liesFlat bool) {
	view := gameview.Board{
		Say: s.Say, ID: s.live.Match.ID, Match: s.live.Match, Score: s.live.Score, WonCow: s.cowOnShow(f),
		NamesShown: true, LiesFlat: liesFlat, Foot: &board.Place{X: p.foot.X - p.board.X, Y: p.foot.Y - p.board.Y, W: p.foot.W, H: p.foot.H},
	}
	if s.live.Score.Over() { // the victory itself is written large, on the table
		view.Caption = s.Say.T("table.well-played")
	}
	if halves := view.DrawWithHalves(f, p.board); s.takesDeal() {
		s.addHalves(f, halves, p.board)
	}
	f.ReadAs(p.board, func() string { return s.Say.Board(s.live.Match.ShownOn()) })
}

// drawBar writes what stands over the board: the ways out, the trump, the dealer and the game. None of it has a box.
func (s *tableScreen) drawBar(f *kit.Frame, p tablePlan) {
	boards := s.backButton()
	more := kit.Button{ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(&moreScreen{App: s.App, parent: s}) }}
	if f.Compact() {
		boards, more = asSign(boards, kit.ArrowLeft), asSign(more, kit.Dots)
	}
	left, right := []kit.Button{boards}, []kit.Button{more}
	// A phone has room for one of these, and a match that was left long ago needs no trump.
	var extras []kit.Button
	if s.Playing() && (!f.Compact() || !s.leftLongAgo(f)) {
		extras = append(extras, s.trumpButton())
	}
	if s.leftLongAgo(f) && s.isAtTable() {
		extras = append(extras, kit.Button{ID: "new match", Label: s.Say.T("boards.new"), Ink: chalk.Green, Tap: func() { askWhoCame(s.App, services.SetUpOf(s.live.Match)) }})
	}
	if f.Narrow {
		right = append(right, extras...)
	} else {
		left = append(left, extras...)
	}

	bar := p.bar
	drawBare(f, left, bar.CutLeft)
	drawBare(f, right, bar.CutRight)
	switch {
	case p.title.W > 0:
		s.drawTitle(f, p.title, chalk.Centre)
	case p.dealer.W > 0:
		s.drawTitle(f, bar, chalk.Centre)
	default:
		bar.CutRight(2*f.Gap, 0)
		s.drawTitle(f, bar.CutRight(min(bar.W*0.3, 250), f.Gap), chalk.Right)
	}
	if p.dealer.W > 0 {
		s.drawDealer(f, p.dealer, p.dealer)
	} else {
		s.drawDealer(f, bar, p.bar)
	}
}

// drawUndo puts Undo at the foot of the slate, with Redo or the warning of a double entry to its left, so that
// Undo never moves under a finger. It returns the room that is left for the last deal.
func (s *tableScreen) drawUndo(f *kit.Frame, p tablePlan) (status kit.Rect) {
	buttons := []kit.Button{s.undoButton()}
	switch redo := s.redoButton(); {
	case s.touchedSide(f) != "": // what is undone is always the last tap, so an open question goes first
		buttons[0].Tap = s.forgetTouch
	case s.live.Hand.Asking != nil:
		buttons[0].Tap = s.cancelQuestion
	case redo.Tap != nil:
		buttons = append(buttons, redo)
	case s.live.RecordedTwice():
		buttons = append(buttons, kit.Button{ID: "marked twice", Label: s.Say.T("table.twice"), Note: s.Say.T("table.twice-undo"), Ink: chalk.Red, Tap: func() {
			s.checkChange("undo", s.live.UndoRepeat())
		}})
	}
	room := &p.undo
	if p.undo.W == 0 {
		room = &p.status
	}
	if f.Short && len(buttons) > 1 { // its corner has room for the question alone
		buttons[1].Note = ""
	}
	drawBare(f, buttons, func(width, _ float32) kit.Rect { return room.CutRight(min(width, room.W), f.Gap) })
	return p.status
}

// asSign is a button that shows a sign for its label, which a screen reader still says.
func asSign(b kit.Button, sign kit.Sign) kit.Button {
	label := b.Label
	b.Label, b.Sign, b.Name = "", sign, func() string { return label }
	return b
}

// drawBare draws buttons without their boxes, each in a place that is cut to its width.
func drawBare(f *kit.Frame, buttons []kit.Button, cut func(width, gap float32) kit.Rect) {
	for _, b := range buttons {
		b.Bare, b.Size = true, f.ByDevice(kit.Body, 24)
		b.Draw(f, cut(min(b.Width(f), f.ByDevice(200, 104)), 0))
	}
}
