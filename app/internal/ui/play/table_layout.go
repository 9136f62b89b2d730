package play

import (
	"cmp"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// layOut draws the slate and, on the table below it, the outcomes or what follows a match.
func (s *tableScreen) layOut(f *kit.Frame, _ kit.Rect) {
	o, calls, liesFlat := s.outcomes(), s.CallButtons(), s.IsOn(services.KeyLiesFlat)
	p := planTable(f, tableNeeds{
		sides: len(o.sides), wins: len(o.sides[0]), others: len(o.middle), calls: len(calls), liesFlat: liesFlat, largeText: f.LargeText(),
		tonight: s.tonight.WorthShowing(f.Now),
	})
	f.ShowTable(p.tableHeight)

	var question kit.View
	if s.Playing() && s.table.Hand.Asking != nil {
		var text string
		o, text = s.answers()
		question = kit.Text{Text: text, Size: 40, Ink: chalk.Green}
		if p.question.Overlaps(p.foot) {
			p.foot = kit.Rect{}
		}
	}
	if liesFlat {
		s.drawFarSide(f, p.farSide)
	}
	s.drawHeadings(f, p.headings, liesFlat)
	s.drawBoard(f, p, liesFlat)
	s.drawTonight(f, p)
	s.drawWords(f, p, question)

	if !s.Playing() {
		s.drawEnd(f, p)
		return
	}
	for i, buttons := range o.sides {
		drawInRows(f, buttons, p.sides[i], p.sideRows)
	}
	drawInRows(f, calls, p.calls, 1)
	drawInRows(f, o.middle, p.others, int((p.others.H+f.Gap+0.5)/(kit.OutcomeHeight+f.Gap)))
}

// drawInRows shares a place out among buttons, in at most some number of rows. The lower rows are the fuller.
func drawInRows(f *kit.Frame, buttons []kit.Button, r kit.Rect, rows int) {
	rows = min(rows, len(buttons))
	for i, row := range r.Rows(rows, f.Gap) {
		across := len(buttons) / (rows - i)
		for n, place := range row.Columns(across, f.Gap) {
			withFace(buttons[n]).Draw(f, place)
		}
		buttons = buttons[across:]
	}
}

// withFace writes a button's label and note as large as its box allows.
func withFace(b kit.Button) kit.Button {
	face, _ := b.Body.(kit.Face)
	face.Label, face.Note, face.Size, face.Ink = cmp.Or(face.Label, b.Label), b.Note, b.Size, b.Ink
	b.Body = face
	return b
}

func (s *tableScreen) drawBoard(f *kit.Frame, p tablePlan, liesFlat bool) {
	view := gameview.Board{
		Say: s.Say, ID: s.table.Match.ID, Match: s.table.Match, Score: s.table.Score, WonCow: s.cowOnShow(f),
		Headed: true, LiesFlat: liesFlat, Foot: &board.Place{X: p.foot.X - p.board.X, Y: p.foot.Y - p.board.Y, W: p.foot.W, H: p.foot.H},
	}
	if s.table.Score.Over() { // the victory itself is written large, on the table
		view.Caption = s.Say.T("table.well-played")
	}
	view.Draw(f, p.board)
	s.addBoardControl(f, p.board)
}

// drawWords writes what stands round the board: the bar, the dealer, and the
// last deal or a question. None of it has a box. The question may be nil.
func (s *tableScreen) drawWords(f *kit.Frame, p tablePlan, question kit.View) {
	boards, trump := s.boardsButton(), s.trumpButton()
	undo, redo := s.undoButton(), s.redoButton()
	more := kit.Button{ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(&moreScreen{App: s.App, parent: s}) }}
	if f.Compact() {
		boards, more = asSign(boards, kit.ArrowLeft), asSign(more, kit.Dots)
	}
	// Redo comes and goes, so it lies further in than Undo, which must not move under a finger.
	barLeft, barRight, besideStatus := []kit.Button{boards}, []kit.Button{more, undo}, []kit.Button{}
	switch {
	case !s.Playing():
	case f.W > f.H:
		barLeft = append(barLeft, trump)
	default:
		besideStatus = append(besideStatus, trump)
	}
	switch {
	case redo.Tap == nil:
	case f.Narrow:
		besideStatus = append(besideStatus, redo)
	default:
		barRight = append(barRight, redo)
	}
	offer, hasOffer := s.offerButton(f)
	switch {
	case !hasOffer || question != nil || p.corner.W > 0:
	case f.Short:
		barRight = append(barRight, offer)
	case f.Narrow && redo.Tap != nil: // a phone has room for two, and a match that was left long ago needs no trump
		besideStatus = []kit.Button{redo, offer}
	default:
		besideStatus = append(besideStatus, offer)
	}

	bar, hasTitle := p.bar, p.corner.W > 0 && !hasOffer
	drawBare(f, barLeft, bar.CutLeft)
	drawBare(f, barRight, bar.CutRight)
	switch {
	case question != nil && p.question.W == 0:
		question.Draw(f, bar)
	case p.dealer.W > 0:
		s.drawDealer(f, p.dealer, p.dealer)
		if bar.W > f.ByDevice(200, 120) {
			s.title(chalk.Centre).Draw(f, bar)
			hasTitle = true
		}
	default:
		s.drawDealer(f, bar, p.bar)
	}

	if question != nil && p.question.W > 0 {
		question.Draw(f, p.question)
		return
	}
	drawBare(f, besideStatus, p.status.CutRight)
	s.drawLastDeal(f, p.status, hasTitle)
	switch {
	case p.corner.W == 0:
	case hasOffer:
		offer.Bare, offer.Align = true, chalk.Right
		offer.Draw(f, p.corner)
	case s.Playing() && s.tonight.HasScore(f.Now):
		kit.Text{Text: s.tonight.Round(f, s.Say), Size: 25, Ink: chalk.Grey, Align: chalk.Right}.Draw(f, p.corner.Inset(10, 2))
	default:
		s.title(chalk.Right).Draw(f, p.corner.Inset(10, 2))
	}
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
