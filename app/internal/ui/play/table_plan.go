package play

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/ui/kit"
)

// tableNeeds is what a plan must find room for.
type tableNeeds struct {
	sides        int
	wins, others int // outcomes: for each side, and those that no side wins
	calls        int
	liesFlat     bool
	largeText    bool
	tonight      bool // each person's score over the evening
}

// tablePlan is where each part of the table screen goes. It depends on the screen,
// the settings, the rules and who is here, and not on the deals, so nothing shifts under a finger during a match.
type tablePlan struct {
	// On the table, below the slate.
	tableHeight   float32
	table         kit.Rect // all the outcomes together
	sides         []kit.Rect
	sideRows      int
	calls, others kit.Rect

	// On the slate.
	farSide, bar kit.Rect
	dealer       kit.Rect // empty if the dealer stands in the bar
	headings     []headingPlace
	board, foot  kit.Rect
	tonight      []kit.Rect // a row for everyone, or a place under each of two sides
	status       kit.Rect
	corner       kit.Rect // for the game's name, or an offer; empty if there is no room for the name
	question     kit.Rect // takes the place of whatever it overlaps
}

// headingPlace is the room for a side's name, its count and, where there is any, its wins of the day.
type headingPlace struct {
	name, count, wins kit.Rect
	align             chalk.Align // of the name, which keeps close to its count
}

func planTable(f *kit.Frame, n tableNeeds) tablePlan {
	var p tablePlan
	pad, growth := f.ByDevice(12, 5), n.growth(f)
	if f.W > f.H {
		p.placeOutcomesInARow(f, n, f.Inset(pad, pad))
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
		p.divideUpright(f, n, slate, growth)
	case n.sides == 2:
		p.divideWide(f, n, slate)
	default:
		p.divideWideForThree(f, n, slate)
	}
	return p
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

// growth is how much higher the rows of an upright screen are made for large
// text. Text can only grow with its row, and the board must keep some room.
func (n tableNeeds) growth(f *kit.Frame) float32 {
	if !n.largeText {
		return 1
	}
	rows := f.ByDevice(500, 280) + float32(n.wins)*f.ByDevice(104, 70)
	spare := f.H - f.ByDevice(380, 190)
	if n.liesFlat {
		spare -= farSideHeight(f)
	}
	return min(max(spare/rows, 1), 1.25)
}

// stackOutcomes is for an upright screen: the calls and a tie, and under them a column for each side.
func (p *tablePlan) stackOutcomes(f *kit.Frame, n tableNeeds, r kit.Rect, growth float32) {
	row := f.ByDevice(min(max(f.H*0.075, kit.OutcomeHeight), 96), min(max(f.H*0.097, kit.OutcomeHeight), 74)) * growth
	switch {
	case n.wins == 1 || n.sides > 2: // there is room to spare, or the words need more lines
		row *= 1.24
	case n.wins > 2:
		row = max(row*0.94, kit.OutcomeHeight)
	}
	sides, others := float32(n.wins)*(row+f.Gap)-f.Gap, kit.OutcomeHeight*growth
	p.table = r.CutBottom(others+f.Gap+sides, 0)
	r = p.table
	p.others = r.CutTop(others, f.Gap)
	if calls := float32(n.calls); calls > 0 {
		p.calls = p.others.CutLeft((p.others.W-f.Gap)*max(calls/(calls+1.6), 0.5), f.Gap)
	}
	p.sides, p.sideRows = r.Columns(n.sides, f.Gap), n.wins
}

// placeOutcomesInARow is for a wide screen: each side's outcomes at its own end, under a thumb, and the others between them.
func (p *tablePlan) placeOutcomesInARow(f *kit.Frame, n tableNeeds, r kit.Rect) {
	// Widths are counted in wins. A phone has one row only if each then has room for its words.
	const otherWidth, callWidth, narrowestWin = 0.8, 0.6, 116
	middle := otherWidth*float32(n.others) + callWidth*float32(n.calls)
	win := r.W/(float32(n.sides*n.wins)+middle) - f.Gap
	stacksMiddle := n.others+n.calls > 1 && (!f.Short || win < narrowestWin)
	p.sideRows = 1
	if win < narrowestWin && (f.Short || n.sides > 2) {
		p.sideRows = min(n.wins, 2)
	}
	height, middleWidth := f.ByDevice(116, 81), middle*(win+f.Gap)-f.Gap
	if n.largeText {
		height *= 1.14
	}
	switch {
	case stacksMiddle && n.calls > 1:
		calls := float32(n.calls)
		height, middleWidth = 2*kit.OutcomeHeight+f.Gap, max(r.W*(0.12+0.06*calls), calls*(kit.ControlHeight+f.Gap)-f.Gap)
	case stacksMiddle || p.sideRows > 1:
		height, middleWidth = 2*kit.OutcomeHeight+f.Gap, r.W*0.19
	}
	if n.sides > 2 {
		middleWidth = r.W * asideShare
	}
	p.table = r.CutBottom(height, 0)
	r = p.table
	if n.sides == 2 {
		side := (r.W-middleWidth)/2 - f.Gap
		p.sides = []kit.Rect{r.CutLeft(side, f.Gap), r.CutRight(side, f.Gap)}
		p.others = r
	} else {
		p.others = r.CutRight(middleWidth, f.Gap)
		p.sides = r.Columns(n.sides, f.Gap)
	}
	switch {
	case n.calls > 0 && stacksMiddle:
		p.calls = p.others.CutTop(kit.OutcomeHeight, f.Gap)
	case n.calls > 0:
		p.calls = p.others.CutLeft(p.others.W*callWidth*float32(n.calls)/middle, f.Gap)
	}
}

// divideUpright puts the headings over the board, and the last deal under it.
func (p *tablePlan) divideUpright(f *kit.Frame, n tableNeeds, r kit.Rect, growth float32) {
	if !f.Narrow || growth > 1.1 {
		p.dealer = r.CutTop(f.ByDevice(56, kit.ControlHeight), 0)
	}
	p.status = r.CutBottom(f.ByDevice(56, kit.ControlHeight)*growth, 0)
	p.question = p.status
	p.cutTonightsRow(f, n, &r)
	p.foot = r.CutBottom(f.ByDevice(50, 28)*growth, 0)
	if f.Narrow && n.sides == 2 {
		p.setHeadingsSideBySide(r.CutTop(min(max(f.H*0.094, 56), 78)*growth, 0).Columns(2, 4))
	} else {
		p.stackHeadings(r.CutTop(max(min(r.H*0.27, 200)*growth, 2*kit.ControlHeight+6), 0).Columns(n.sides, f.Gap), 0.38)
	}
	p.board = r
}

// divideWide puts the board between the two headings, and what is said of it in a row below.
func (p *tablePlan) divideWide(f *kit.Frame, n tableNeeds, r kit.Rect) {
	corner := r.W * f.ByDevice(0.3, 0.25)
	if f.Short { // the board needs the whole height, so the row below has only the corners
		left, right := r.CutLeft(corner, 0), r.CutRight(corner, 0)
		height := max(min(r.H*0.36, 60), kit.ControlHeight)
		p.status, p.foot = left.CutBottom(height, 0), right.CutBottom(height, 0)
		if left.H < 2*kit.ControlHeight+20 {
			p.setHeadingsSideBySide([]kit.Rect{left, right})
		} else {
			p.stackHeadings([]kit.Rect{left, right}, 0.4)
		}
		p.cutTonightsRow(f, n, &r)
		p.board = r
		return
	}
	p.foot = r.CutBottom(64, 0)
	p.question = p.foot
	p.status, p.corner = p.foot.CutLeft(corner, 0), p.foot.CutRight(corner, 0)
	width := r.W * 0.178
	for _, column := range []kit.Rect{r.CutLeft(width, 0), r.CutRight(width, 0)} {
		if n.tonight {
			p.tonight = append(p.tonight, column.CutBottom(column.H*0.28, 0).Inset(4, 0))
			p.stackHeadings([]kit.Rect{column.Centred(column.W, 352)}, 0.44)
			continue
		}
		column = column.Centred(column.W, 420)
		wins := column.CutBottom(column.H*0.16, 0)
		p.stackHeadings([]kit.Rect{column}, 0.44)
		p.headings[len(p.headings)-1].wins = wins
	}
	p.board = r.Inset(6, 3)
}

// asideShare is the part of a wide screen that three sides leave for what belongs to none of them.
const asideShare = 0.24

// divideWideForThree keeps the height for the trees, each over its side's outcomes.
func (p *tablePlan) divideWideForThree(f *kit.Frame, n tableNeeds, r kit.Rect) {
	aside := r.CutRight(r.W*asideShare, f.Gap)
	if !f.Short {
		p.corner = aside.CutTop(min(aside.H*0.3, 100), 0)
	}
	p.status = aside.CutBottom(max(min(aside.H*0.5, 110), kit.ControlHeight), 0)
	p.foot = aside.Centred(aside.W, f.ByDevice(90, 56))
	if !f.Short {
		p.question = p.status
	}
	p.setHeadingsSideBySide(r.CutTop(max(min(r.H*0.22, 110), kit.ControlHeight), 0).Columns(n.sides, f.Gap))
	p.cutTonightsRow(f, n, &r)
	r.CutBottom(f.Gap, 0)
	p.board = r
}

func (p *tablePlan) cutTonightsRow(f *kit.Frame, n tableNeeds, r *kit.Rect) {
	if n.tonight {
		p.tonight = []kit.Rect{r.CutBottom(f.ByDevice(68, 36), 0)}
	}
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
