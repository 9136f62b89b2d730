package papers

import (
	"io"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/words"
)

// The widths of a season's columns. The evenings share the rest of the page.
const (
	seasonPlace, seasonName, seasonPoints, seasonPlayed = 12, 52, 14, 14
	seasonEvenings                                      = textWidth - seasonPlace - seasonName - seasonPoints - seasonPlayed
)

// seasonPaper is a season's standings on paper. Evenings that do not fit on a line run on to the next.
type seasonPaper struct {
	*paper
	say     *words.Words
	ranking organiser.SeasonRanking
	perLine int
	lines   int // of each row
}

// SeasonPDF writes a season's standings, and under it the rules and the list of evenings.
func SeasonPDF(w io.Writer, say *words.Words, s organiser.Season, now time.Time) error {
	ranking := organiser.NewSeasonRanking(say, s)
	blank, err := newPaper(say, words.Join(ranking.Name, ranking.Subtitle), now)
	if err != nil {
		return err
	}
	const mostPerLine = 12
	evenings := max(len(ranking.Headings), 1)
	p := seasonPaper{paper: blank, say: say, ranking: ranking, lines: (evenings + mostPerLine - 1) / mostPerLine}
	p.perLine = (evenings + p.lines - 1) / p.lines

	p.newPage()
	p.printHeadings()
	for i, row := range ranking.Rows {
		if p.y+p.rowHeight() > pageBottom {
			p.newPage()
			p.printHeadings()
		}
		p.printRow(row, i%2 == 1)
	}
	p.y += 2
	const noteHeight, noteSize = 5, 3.8
	for _, note := range slices.Concat(ranking.Legend, runOn(ranking.Key(say), noteSize), ranking.LeftOut) {
		if p.y+noteHeight > pageBottom {
			p.newPage()
		}
		p.write(box{margin, p.y, textWidth, noteHeight}, note, noteSize, chalk.Left)
		p.y += noteHeight
	}
	return p.finish(w)
}

// runOn puts as many short notes on each line as fit.
func runOn(notes []string, size float32) (lines []string) {
	const gap = "; "
	for _, note := range notes {
		if last := len(lines) - 1; last >= 0 && chalk.Width(lines[last]+gap+note, size) < textWidth {
			lines[last] += gap + note
		} else {
			lines = append(lines, note)
		}
	}
	return lines
}

func (p seasonPaper) rowHeight() float32 { return 2 + 4.8*float32(p.lines) }

func (p seasonPaper) newPage() {
	p.AddPage()
	p.write(box{margin, margin, textWidth, 12}, p.ranking.Name, 9.5, chalk.Left)
	p.write(box{margin, margin + 12, textWidth, 8}, p.ranking.Subtitle, 5.2, chalk.Left)
	p.y = margin + 22
}

// eveningBox is the place of an evening in the row that starts at p.y.
func (p seasonPaper) eveningBox(index int) box {
	width, height := min(seasonEvenings/float32(p.perLine), 13), (p.rowHeight()-2)/float32(p.lines)
	return box{pageWidth - margin - seasonEvenings + float32(index%p.perLine)*width, p.y + 1 + float32(index/p.perLine)*height, width, height}
}

// printStart prints what stands before the evenings, and ends the row.
func (p seasonPaper) printStart(size float32, cells ...string) {
	columns := []column{{width: seasonPlace}, {width: seasonName, align: chalk.Left}, {width: seasonPoints}, {width: seasonPlayed}}
	sizes := []float32{size, size, size * 1.08, min(size, 4)}
	p.row(columns, p.rowHeight(), func(c int) (string, float32) { return cells[c], sizes[c] })
}

func (p seasonPaper) printHeadings() {
	for i, heading := range p.ranking.Headings {
		p.write(p.eveningBox(i), heading, 3.1, chalk.Centre)
	}
	p.printStart(3.6, p.say.T("evening.column.place"), p.say.T("evening.column.name"), p.say.T("season.column.points"), p.say.T("season.column.played"))
	p.rule(margin, p.y, pageWidth-margin, p.y, 0.5)
}

func (p seasonPaper) printRow(row organiser.SeasonRow, shaded bool) {
	if shaded {
		p.SetFillColor(238, 238, 238)
		p.Rect(margin, float64(p.y), textWidth, float64(p.rowHeight()), "F")
		p.SetFillColor(0, 0, 0)
	}
	for i, result := range row.Results {
		const size = 4.1
		in, points := p.eveningBox(i), organiser.PointsText(result)
		p.write(in, points, size, chalk.Centre)
		if result.Dropped {
			x, y, half := in.x+in.width/2, in.y+in.height/2, chalk.Width(points, size)/2+0.8
			p.rule(x-half, y+0.9, x+half, y-0.6, 0.15)
		}
	}
	p.printStart(5, row.PlaceText, row.Name, strconv.Itoa(row.Points), row.Attendance)
}
