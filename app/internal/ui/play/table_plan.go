package play

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
)

// tableNeeds is what a plan must find room for.
type tableNeeds struct {
	sides        int
	wins, others int // outcomes: for each side, and those that no side wins
	calls        int
	liesFlat     bool
	largeText    bool
	prompt       bool // a line over the keys that asks who won
}

// tablePlan is where each part of the table screen goes. It depends on the screen, the
// settings and the rules, and not on the deals, so nothing shifts under a finger during a match.
type tablePlan struct {
	// On the table, below the slate.
	tableHeight   float32
	table         kit.Rect // all that follows, together
	prompt        kit.Rect
	sides         []kit.Rect // each with its names on top
	namesHeight   float32
	sideRows      int
	calls, others kit.Rect

	// On the slate.
	farSide, bar  kit.Rect
	dealer, title kit.Rect // each is empty if it stands in the bar
	headings      []headingPlace
	board, foot   kit.Rect
	status        kit.Rect
	undo          kit.Rect // empty if it shares the place of the status
}

// headingPlace is the room for a side's name and its count.
type headingPlace struct {
	name, count kit.Rect
	align       chalk.Align // of the name, which keeps close to its count
}

// largeKeys is how much higher large text makes the keys.
const largeKeys = 1.25

func planTable(f *kit.Frame, n tableNeeds) tablePlan {
	var p tablePlan
	pad, growth := f.ByDevice(12, 5), float32(1)
	if n.largeText {
		growth = largeKeys
	}
	if f.W > f.H {
		p.placeOutcomesInARow(f, n, f.Inset(pad, pad), growth)
	} else {
		p.stackOutcomes(f, n, f.Inset(pad, pad), growth)
	}
	p.tableHeight = p.table.H + 2*pad

	slate := f.Rect
	slate.H -= p.tableHeight
	slate = slate.Inset(f.FrameWidth()+f.ByDevice(8, 3), f.FrameWidth()+f.ByDevice(2, 1))
	if n.liesFlat {
		p.farSide = slate.CutTop(farSideHeight(f), 0)
	}
	p.bar = slate.CutTop(f.ByDevice(60, kit.ControlHeight), 0)
	switch {
	case f.W <= f.H:
		p.divideUpright(f, n, slate)
	case n.sides == 2:
		p.divideWide(f, slate)
	default:
		p.divideWideForThree(f, n, slate)
	}
	return p
}

// hasLargeKeys reports whether a side's keys are wide enough for large text, and still leave the slate its share.
func (p *tablePlan) hasLargeKeys(f *kit.Frame, wins int) bool {
	const narrowest = 200
	return p.sides[0].W/float32(wins/p.sideRows) >= narrowest && p.tableHeight <= f.H*0.42
}

func farSideHeight(f *kit.Frame) float32 {
	switch {
	case f.Short:
		return 34
	case f.Narrow:
		return 58
	case f.W > f.H:
		return min(f.H*0.1, 80)
	}
	return min(f.H*0.09, 116)
}

// cutTable takes the table off the bottom of the screen, and returns the room in it for keys of some height.
func (p *tablePlan) cutTable(f *kit.Frame, n tableNeeds, r kit.Rect, keysHeight float32) kit.Rect {
	var prompt float32
	if n.prompt {
		prompt = f.ByDevice(60, 36)
	}
	p.table = r.CutBottom(keysHeight+prompt, 0)
	r = p.table
	p.prompt = r.CutTop(prompt, 0)
	return r
}

// stackOutcomes is for an upright screen: the calls and a tie, and under them a column for each side.
func (p *tablePlan) stackOutcomes(f *kit.Frame, n tableNeeds, r kit.Rect, growth float32) {
	row := f.ByDevice(min(max(f.H*0.07, kit.OutcomeHeight), 96), min(max(f.H*0.086, kit.OutcomeHeight), 74)) * growth
	p.namesHeight = f.ByDevice(60, 30) * growth
	if n.wins == 1 || n.sides > 2 { // there is room to spare, or the words need more lines
		row, p.namesHeight = row*1.24, p.namesHeight*1.2
	}
	others := kit.OutcomeHeight * growth
	r = p.cutTable(f, n, r, others+p.namesHeight+float32(n.wins)*(row+f.Gap))
	if n.prompt { // the question stands over the answers that are meant
		p.others = r.CutBottom(others, f.Gap)
	} else {
		p.others = r.CutTop(others, f.Gap)
	}
	if calls := float32(n.calls); calls > 0 {
		p.calls = p.others.CutLeft((p.others.W-f.Gap)*max(calls/(calls+1.6), 0.5), f.Gap)
	}
	p.sides, p.sideRows = r.Columns(n.sides, 2*f.Gap), n.wins
}

// placeOutcomesInARow is for a wide screen: each side's outcomes at its own end, under a thumb, and the others between them.
func (p *tablePlan) placeOutcomesInARow(f *kit.Frame, n tableNeeds, r kit.Rect, growth float32) {
	// Widths are counted in wins. A phone has one row only if each then has room for its words.
	const otherWidth, callWidth, narrowestWin = 0.8, 0.6, 116
	middle := otherWidth*float32(n.others) + callWidth*float32(n.calls)
	win := r.W/(float32(n.sides*n.wins)+middle) - f.Gap
	stacksMiddle := n.others+n.calls > 1 && (!f.Short || win < narrowestWin)
	height, middleWidth := f.ByDevice(148, 112), middle*(win+f.Gap)-f.Gap
	switch calls := float32(n.calls); {
	case stacksMiddle && n.calls > 1:
		middleWidth = max(r.W*(0.12+0.06*calls), calls*(kit.ControlHeight+f.Gap)-f.Gap)
	case stacksMiddle || n.wins > 2:
		middleWidth = r.W * 0.17
	}
	if stacksMiddle || win < narrowestWin {
		height = max(height, 2*kit.OutcomeHeight+f.Gap)
	}
	switch {
	case f.Short && n.liesFlat: // the slate has no height left to give
		growth = min(growth, 1.1)
	case !f.Short && n.largeText && n.wins > 1: // the keys cannot get wider, so their drawings move under their words
		height *= 1.2
	}
	r = p.cutTable(f, n, r, height*growth)
	p.namesHeight, p.sideRows = f.ByDevice(52, 34)*growth, 1
	if n.sides == 2 {
		side := (r.W-middleWidth)/2 - 2*f.Gap
		p.sides = []kit.Rect{r.CutLeft(side, 2*f.Gap), r.CutRight(side, 2*f.Gap)}
		p.others = r
	} else {
		p.others = r.CutRight(r.W*asideShare, 2*f.Gap)
		p.sides = r.Columns(n.sides, 2*f.Gap)
	}
	switch {
	case n.calls > 0 && stacksMiddle:
		p.calls = p.others.CutTop((p.others.H-f.Gap)/2, f.Gap)
	case n.calls > 0:
		p.calls = p.others.CutLeft(p.others.W*callWidth*float32(n.calls)/middle, f.Gap)
	}
}

// divideUpright puts the headings over the board, and the last deal under it.
func (p *tablePlan) divideUpright(f *kit.Frame, n tableNeeds, r kit.Rect) {
	// Large text can only grow with its row, and the board must keep some room.
	growth := float32(1)
	if n.largeText {
		growth = min(max((r.H-f.ByDevice(300, 120))/f.ByDevice(380, 200), 1), 1.25)
	}
	if !f.Narrow || growth > 1.1 {
		p.dealer = r.CutTop(f.ByDevice(56, kit.ControlHeight), 0)
	} else {
		p.title = r.CutTop(18, 0)
	}
	p.status = r.CutBottom(f.ByDevice(56, kit.ControlHeight)*growth, 0)
	p.foot = r.CutBottom(f.ByDevice(50, 20)*growth, 0)
	if f.Narrow && n.sides == 2 {
		height := max(f.H*0.094-float32((n.wins-1)*(n.wins-1))*6, kit.ControlHeight) // the more rows of keys, the less is left
		p.setHeadingsSideBySide(r.CutTop(min(height, 78)*growth, 0).Columns(2, 4))
		r = r.Inset(-3, 0) // up to the frame
	} else {
		p.stackHeadings(r.CutTop(max(min(r.H*0.27, 200)*growth, 2*kit.ControlHeight+6), 0).Columns(n.sides, f.Gap), 0.38)
	}
	p.board = r
}

// divideWide puts the board between the two headings, and what is said of it in a row below.
func (p *tablePlan) divideWide(f *kit.Frame, r kit.Rect) {
	if f.Short { // the board needs the height, so the row below has only a strip between the corners
		corner := r.W * 0.27
		left, right := r.CutLeft(corner, 0), r.CutRight(corner, 0)
		p.status, p.undo = left.CutBottom(kit.ControlHeight, 0), right.CutBottom(kit.ControlHeight, 0)
		if left.H < 2*kit.ControlHeight+20 {
			p.setHeadingsSideBySide([]kit.Rect{left, right})
		} else {
			p.stackHeadings([]kit.Rect{left, right}, 0.4)
		}
		p.foot = r.CutBottom(22, 0)
		p.board = r
		return
	}
	p.foot = r.CutBottom(64, 0)
	p.status, p.undo = p.foot.CutLeft(r.W*0.37, 0), p.foot.CutRight(r.W*0.29, 0)
	width := r.W * 0.178
	for _, column := range []kit.Rect{r.CutLeft(width, 0), r.CutRight(width, 0)} {
		p.stackHeadings([]kit.Rect{column.Centred(column.W, 352)}, 0.44)
	}
	p.board = r.Inset(6, 3)
}

// asideShare is the part of a wide screen that three sides leave for what belongs to none of them.
const asideShare = 0.24

// divideWideForThree keeps the height for the trees, each over its side's outcomes.
func (p *tablePlan) divideWideForThree(f *kit.Frame, n tableNeeds, r kit.Rect) {
	aside := r.CutRight(r.W*asideShare, f.Gap)
	p.undo = aside.CutBottom(f.ByDevice(64, kit.ControlHeight), 0)
	p.status = aside.CutBottom(max(min(aside.H*0.5, 110), kit.ControlHeight), 0)
	p.foot = aside.Centred(aside.W, f.ByDevice(90, 56))
	p.setHeadingsSideBySide(r.CutTop(max(min(r.H*0.22, 110), kit.ControlHeight), 0).Columns(n.sides, f.Gap))
	if p.foot.H < 22 {
		p.foot = r.CutBottom(22, 0)
	}
	r.CutBottom(f.Gap, 0)
	p.board = r
}

// stackHeadings puts a name over a count in each place. The name gets some share of the height.
func (p *tablePlan) stackHeadings(places []kit.Rect, share float32) {
	for _, r := range places {
		name := r.CutTop(max(r.H*share, kit.ControlHeight), 0)
		p.headings = append(p.headings, headingPlace{name: name, count: r})
	}
}

// setHeadingsSideBySide puts a count beside a name in each place. Two counts keep to the outer ends, so that they do not read as one.
func (p *tablePlan) setHeadingsSideBySide(places []kit.Rect) {
	for i, r := range places {
		width := max(min(r.W*0.4, r.H*0.86), kit.ControlHeight)
		r = r.Centred(width+r.H*2.4, r.H)
		cut, align := r.CutLeft, chalk.Left
		if i == 1 && len(places) == 2 {
			cut, align = r.CutRight, chalk.Right
		}
		count := cut(width, 0)
		p.headings = append(p.headings, headingPlace{name: r, count: count, align: align})
	}
}
