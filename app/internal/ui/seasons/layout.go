package seasons

import (
	"image"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// The widths of the columns, in ems.
const (
	placeEms, pointsEms, playedEms, eveningEms = 2, 2.6, 2.5, 1.7
	leastNameEms, mostNameEms                  = 6, 11
)

// rankingLayout lays a season's standings out at a text size. The total comes straight after the name. The evenings
// follow on as many lines as they need: beside those, or under them where that would leave too little room.
type rankingLayout struct {
	organiser.SeasonRanking
	say            *words.Words
	size, em       float32
	nameWidth      float32
	eveningWidth   float32
	perLine, lines int
	under          bool
}

func newRankingLayout(f *kit.Frame, say *words.Words, ranking organiser.SeasonRanking, size, width float32) rankingLayout {
	const dateAtItsSmallest = 32
	t := rankingLayout{SeasonRanking: ranking, say: say, size: size, em: f.TextSize(size)}
	t.nameWidth, t.eveningWidth = leastNameEms*t.em, max(eveningEms*t.em, dateAtItsSmallest)
	for _, row := range ranking.Rows {
		t.nameWidth = max(t.nameWidth, kit.Text{Text: row.Name, Size: size}.Width(f))
	}
	t.nameWidth = min(t.nameWidth, mostNameEms*t.em, width-(placeEms+pointsEms+playedEms)*t.em)

	const fewestBeside = 8
	evenings := len(ranking.Headings)
	room := t.roomBeside(width)
	if t.under = room < min(evenings, fewestBeside); t.under {
		room = int(width / t.eveningWidth)
	}
	if evenings > 0 {
		t.lines = (evenings + room - 1) / room
		t.perLine = (evenings + t.lines - 1) / t.lines
	}
	return t
}

// startWidth is that of all that comes before the evenings.
func (t rankingLayout) startWidth() float32 { return t.nameWidth + (placeEms+pointsEms+playedEms)*t.em }

// roomBeside is how many evenings fit on the line of a name.
func (t rankingLayout) roomBeside(width float32) int {
	return max(int((width-t.startWidth())/t.eveningWidth), 0)
}

func (t rankingLayout) width() float32 {
	evenings := float32(t.perLine) * t.eveningWidth
	if t.under {
		return max(t.startWidth(), evenings)
	}
	return t.startWidth() + evenings
}

func (t rankingLayout) height(start, eveningLine float32) float32 {
	evenings := float32(t.lines) * eveningLine
	if t.under {
		return start + evenings
	}
	return max(start, evenings)
}

func (t rankingLayout) rowHeight() float32 {
	const twoSmallLines = 2.3 * kit.MinTextSize // for the longest names
	return t.height(max(t.em*1.2, twoSmallLines), t.eveningLine())
}

func (t rankingLayout) eveningLine() float32 { return max(t.em, 1.2*kit.MinTextSize) }

// line is a view of the four texts that start a line, and a view for each evening.
func (t rankingLayout) line(height, eveningLine float32, start [4]kit.Text, evening func(index int) kit.View) kit.View {
	return kit.Custom{FixedHeight: height, Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(t.width(), r.H)
		evenings := r
		if t.under {
			evenings = r.CutBottom(float32(t.lines)*eveningLine, 0)
		} else {
			evenings.CutLeft(t.startWidth(), 0)
			evenings = evenings.Centred(evenings.W, float32(t.lines)*eveningLine)
		}
		start[1].Align = chalk.Left
		for i, width := range []float32{placeEms * t.em, t.nameWidth, pointsEms * t.em, playedEms * t.em} {
			start[i].Draw(f, r.CutLeft(width, 0))
		}
		for i := range t.Headings {
			x, y := float32(i%t.perLine)*t.eveningWidth, float32(i/t.perLine)*eveningLine
			evening(i).Draw(f, kit.Rect{X: evenings.X + x + 1, Y: evenings.Y + y, W: t.eveningWidth - 2, H: eveningLine})
		}
	}}
}

func (t rankingLayout) heading() kit.View {
	head := func(text string, scale float32) kit.Text {
		return kit.Text{Text: text, Size: t.size * scale, Ink: chalk.Grey}
	}
	start := [4]kit.Text{1: head(t.say.T("evening.column.name"), 0.7), head(t.say.T("season.column.points"), 0.7), head(t.say.T("season.column.played"), 0.7)}
	line := max(t.em*0.8, 1.2*kit.MinTextSize)
	return t.line(t.height(line, line), line, start, func(i int) kit.View { return head(t.Headings[i], 0.62) })
}

func (t rankingLayout) row(index int) kit.View {
	const podium = 3
	row, ink := t.Rows[index], chalk.White
	if row.Place == 0 {
		ink = chalk.Grey
	} else if row.Place <= podium {
		ink = chalk.Yellow
	}
	start := [4]kit.Text{
		{Text: row.PlaceText, Size: t.size, Ink: ink}, {Text: row.Name, Size: t.size, Ink: ink},
		{Text: strconv.Itoa(row.Points), Size: t.size, Ink: chalk.Yellow}, {Text: row.Attendance, Size: t.size * 0.8, Ink: chalk.Grey},
	}
	return t.line(t.rowHeight(), t.eveningLine(), start, func(i int) kit.View {
		result := row.Results[i]
		points := kit.Text{Text: organiser.PointsText(result), Size: t.size * 0.82, Ink: chalk.Blue}
		if result.Place == 0 || result.Dropped {
			points.Ink = chalk.Grey
		}
		if result.Dropped {
			return t.struckThrough(points)
		}
		return points
	})
}

func (t rankingLayout) struckThrough(points kit.Text) kit.View {
	stroke := kit.Art{Name: "struck through", Paint: func(size image.Point, scale float32) *chalk.Sprite {
		w, h := float32(size.X), float32(size.Y)
		return chalk.Pen{Ink: chalk.Red, Width: 2 * scale, Steady: true}.Stroke(chalk.Path{chalk.Pt(w*0.05, h*0.7), chalk.Pt(w*0.95, h*0.38)})
	}}
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		points.Draw(f, r)
		stroke.Draw(f, r.Centred(points.Width(f)+t.em*0.4, r.H))
	}}
}

// spoken is what a screen reader says before a row's writing, in which it cannot see what is struck through.
func (t rankingLayout) spoken(index int) string {
	row := t.Rows[index]
	var dropped []string
	for i, result := range row.Results {
		if result.Dropped {
			dropped = append(dropped, t.Headings[i])
		}
	}
	if dropped == nil {
		return row.Name
	}
	return words.Join(row.Name, t.say.Labelled(t.say.T("season.column.dropped"), t.say.And(dropped)))
}
