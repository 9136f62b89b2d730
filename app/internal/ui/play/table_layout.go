package play

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// tablePlan is where each part of the table screen goes. It depends on the
// screen and the rules alone, so nothing shifts under a finger during a match.
type tablePlan struct {
	farSide, board, status kit.Rect
	headings, sides        []kit.Rect
	captions               []kit.Rect // over the sides' buttons, where those lie far from the headings
	calls, middle          kit.Rect
	endMessage             kit.Rect
}

func (s *tableScreen) layOut(f *kit.Frame, r kit.Rect) {
	r = f.InsideMargin(r)
	s.drawBar(f, &r)
	o, calls := s.outcomes(), s.CallButtons()
	plan := planStacked
	switch {
	case f.W > f.H && len(o.sides) == 2:
		plan = planBeside
	case f.Short:
		plan = planThreeOnAPhone
	}
	p := plan(f, r, tableNeeds{len(o.sides), len(o.sides[0]), len(calls), s.IsOn(services.KeyLiesFlat)})

	if s.IsOn(services.KeyLiesFlat) {
		s.drawFarSide(f, p.farSide)
	}
	for i, r := range p.headings {
		s.drawHeading(f, r, scoring.SideAt(i))
	}
	s.boardView(f).Draw(f, p.board)

	status := s.statusView(f)
	if !s.Playing() {
		status.Draw(f, p.status)
		if p.endMessage.W == 0 { // the sides' buttons are not next to each other, so use the winner's place
			p.endMessage = p.sides[max(s.table.Score.Winner.Index(), 0)]
		}
		s.endMessage(f).Draw(f, p.endMessage)
		if p.calls.Y == p.middle.Y {
			p.middle.X, p.middle.W = p.calls.X, p.calls.W+f.Gap+p.middle.W
		}
		s.afterPlayButton().Draw(f, p.middle)
		return
	}
	if s.table.Hand.Asking != nil {
		var question string
		o, question = s.answers()
		status = kit.Text{Text: question, Size: 40, Ink: chalk.Green}
	}
	status.Draw(f, p.status)
	for i, r := range p.captions {
		kit.Text{Text: s.Say.ShortSide(s.table.Match, scoring.SideAt(i)), Size: 30, Ink: picture.SideInk(scoring.SideAt(i))}.Draw(f, r)
	}
	for i, buttons := range o.sides {
		drawButtons(f, buttons, p.sides[i].Rows(len(buttons), f.Gap))
	}
	drawButtons(f, calls, p.calls.Columns(len(calls), f.Gap))
	drawButtons(f, o.middle, p.middle.Columns(len(o.middle), f.Gap))
}

func drawButtons(f *kit.Frame, buttons []kit.Button, places []kit.Rect) {
	for i, b := range buttons {
		b.Draw(f, places[i])
	}
}

// drawBar takes the top of the screen: one row where it is wide, two where it is not.
func (s *tableScreen) drawBar(f *kit.Frame, r *kit.Rect) {
	high := f.ByDevice(62, kit.ControlHeight)
	bar, buttons, trump := r.CutTop(high, f.Gap), append([]kit.Button{s.boardsButton()}, s.toolButtons()...), s.trumpButton()
	var wanted float32
	for _, b := range buttons {
		wanted += b.Width(f)
	}
	oneRow := f.W > f.H
	// Each button's share of the room follows the length of its word.
	room := bar.W - 3*f.Gap
	if oneRow {
		room = min(wanted, bar.W*f.ByDevice(0.4, 0.46))
	} else if !f.Narrow {
		room = min(wanted, bar.W*0.7)
	}
	width := func(b kit.Button) float32 {
		return kit.ControlHeight + (b.Width(f)-kit.ControlHeight)*(room-4*kit.ControlHeight)/(wanted-4*kit.ControlHeight)
	}
	buttons[0].Draw(f, bar.CutLeft(width(buttons[0]), f.Gap))
	for _, b := range slices.Backward(buttons[1:]) {
		b.Draw(f, bar.CutRight(width(b), f.Gap))
	}
	if !oneRow {
		if !f.Narrow {
			s.title().Draw(f, bar)
		}
		bar = r.CutTop(high, f.Gap)
	} else if bar.W > 560 {
		s.title().Draw(f, bar.CutLeft(bar.W*0.21, f.Gap))
	}
	trump.Draw(f, bar.CutRight(f.ByDevice(104, 66), f.Gap))
	s.dealerButton().Draw(f, bar)
}

// tableNeeds is what a plan must find room for.
type tableNeeds struct {
	sides, rows, calls int // rows of buttons for each side
	liesFlat           bool
}

// sideHeight is the height of a side's buttons, given the most that each should have.
func (n tableNeeds) sideHeight(f *kit.Frame, room, each float32) float32 {
	rows := float32(n.rows)
	gaps := (rows - 1) * f.Gap
	return max(min(room, rows*each+gaps), rows*kit.OutcomeHeight+gaps)
}

func statusHeight(f *kit.Frame) float32 {
	if f.Short {
		return kit.ControlHeight
	}
	return f.ByDevice(70, 56)
}

// planBeside is for two sides on a wide screen: each side at its edge, under a thumb, and the board between.
func planBeside(f *kit.Frame, r kit.Rect, n tableNeeds) (p tablePlan) {
	if n.liesFlat && !f.Short {
		p.farSide = r.CutTop(min(r.H*0.18, 124), 0)
	}
	width := min(r.W*f.ByDevice(0.245, 0.265), 380)
	for _, column := range []kit.Rect{r.CutLeft(width, f.Gap), r.CutRight(width, f.Gap)} {
		p.sides = append(p.sides, column.CutBottom(n.sideHeight(f, column.H*f.ByDevice(0.46, 0.5), f.ByDevice(200, 130)), f.Gap))
		p.headings = append(p.headings, column)
	}
	if n.liesFlat && f.Short {
		p.farSide = r.CutTop(34, 0)
	}
	p.middle = r.CutBottom(f.ByDevice(88, kit.OutcomeHeight), f.Gap)
	if n.calls > 0 {
		p.calls = p.middle.CutLeft(p.middle.W*min(0.35*float32(n.calls), 0.64), f.Gap)
	}
	p.status = r.CutBottom(statusHeight(f), f.Gap)
	p.board = r
	return p
}

// planStacked is for an upright screen, and for three sides: counts, board, then buttons.
func planStacked(f *kit.Frame, r kit.Rect, n tableNeeds) (p tablePlan) {
	whole, wide := r.H, f.W > f.H
	if n.liesFlat {
		p.farSide = r.CutTop(f.ByDevice(min(r.H*0.14, 140), min(r.H*0.075, 52)), 0)
	}
	p.middle = r.CutBottom(f.ByDevice(88, kit.OutcomeHeight), f.Gap)
	room, each := whole*0.25, f.ByDevice(124, 76)
	if f.Narrow && n.sides > 2 && n.rows > 1 { // "Won with all tricks" takes two lines of so narrow a button
		room, each = whole*0.3, 102
	}
	p.endMessage = r.CutBottom(n.sideHeight(f, room, each), f.Gap)
	p.sides = p.endMessage.Columns(n.sides, f.Gap)
	if !wide {
		r.H += f.Gap
		p.captions = r.CutBottom(f.ByDevice(40, 22), 0).Columns(n.sides, f.Gap)
	}
	if n.calls > 0 {
		p.calls = r.CutBottom(f.ByDevice(76, kit.ControlHeight+4), f.Gap)
	}
	if wide {
		p.status = p.middle.CutLeft(p.middle.W*0.66, f.Gap)
	} else {
		p.status = r.CutBottom(statusHeight(f), f.Gap)
	}
	p.headings = r.CutTop(max(min(r.H*0.33, 230), 66), 0).Columns(n.sides, f.Gap)
	p.board = r
	return p
}

// planThreeOnAPhone keeps the height for the trees, by moving what belongs to neither side to a column of its own.
func planThreeOnAPhone(f *kit.Frame, r kit.Rect, n tableNeeds) (p tablePlan) {
	aside := r.CutRight(r.W*0.3, f.Gap)
	p.middle = aside.CutBottom(kit.OutcomeHeight, f.Gap)
	p.status = aside.CutBottom(min(aside.H, 96), f.Gap)
	p.farSide = aside
	p.endMessage = r.CutBottom(n.sideHeight(f, 0, 0), f.Gap)
	p.sides = p.endMessage.Columns(n.sides, f.Gap)
	p.headings = r.CutTop(64, 0).Columns(n.sides, f.Gap)
	p.board = r
	return p
}
