package export

import (
	"io"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// roundTitle names a round, and says so if it is a draft, which may still change.
func roundTitle(say *words.Words, e *tournament.Evening, round int) string {
	if e.Rounds[round].Stage == tournament.Draft {
		return words.Join(say.Round(round), say.T("evening.stage.draft"))
	}
	return say.Round(round)
}

// SeatingPDF writes a round's seating: by name, and then by table.
func SeatingPDF(w io.Writer, say *words.Words, e *tournament.Evening, round int, now time.Time) error {
	p, err := newPaper(say, words.Join(e.Name, say.Round(round)), now)
	if err != nil {
		return err
	}
	table := column{say.T("evening.column.table"), 22, 6.5, chalk.Centre}
	byName := list{
		title: e.Name, subtitle: words.Join(roundTitle(say, e, round), say.T("evening.find-your-name")), rowHeight: 7.4,
		columns: []column{{say.T("evening.column.name"), 0, 5.4, chalk.Left}, table, {say.T("evening.column.partner"), 0, 5.4, chalk.Left}},
	}
	for _, seat := range organiser.Seats(say, e, round) {
		byName.rows = append(byName.rows, []string{seat.Name, seat.Table, seat.Partner})
	}
	p.print(byName)

	table.size = 10
	byTable := list{
		title: e.Name, subtitle: words.Join(roundTitle(say, e, round), say.Format(e)), rowHeight: 16,
		columns: []column{table, {say.T("paper.partners"), 0, 5.4, chalk.Left}, {say.T("paper.opponents"), 0, 5.4, chalk.Left}},
	}
	for i, t := range e.Rounds[round].Tables {
		n := e.Players(t)
		byTable.rows = append(byTable.rows, []string{strconv.Itoa(i + 1), n[0] + "\n" + n[2], n[1] + "\n" + n[3]})
	}
	if out := organiser.SittingOut(e, round); out != nil {
		byTable.notes = []string{say.SittingOut(out)}
	}
	p.print(byTable)
	return p.finish(w)
}

// SlipsPDF writes a slip for each table of a round, to be cut apart.
func SlipsPDF(w io.Writer, say *words.Words, e *tournament.Evening, round int, now time.Time) error {
	p, err := newPaper(say, words.Join(e.Name, say.Round(round)), now)
	if err != nil {
		return err
	}
	const top, height, mostOnAShortSlip = 4, pageHeight - 18, 12
	slipsDown := 2
	if max(e.Rules.Deals, e.Games) > mostOnAShortSlip {
		slipsDown = 1
	}
	for i := range e.Rounds[round].Tables {
		at := i % (2 * slipsDown)
		if at == 0 {
			p.AddPage()
			p.SetDashPattern([]float64{2, 2}, 0)
			p.rule(pageWidth/2, top, pageWidth/2, top+height, 0.15)
			p.rule(0, top+height/float32(slipsDown), pageWidth, top+height/float32(slipsDown), 0.15)
			p.SetDashPattern(nil, 0)
		}
		slipHeight := height / float32(slipsDown)
		p.slip(box{float32(at%2)*pageWidth/2 + 9, top + float32(at/2)*slipHeight + 6, pageWidth/2 - 18, slipHeight - 9}, say, e, round, i, now)
	}
	return p.finish(w)
}

func (p *paper) slip(in box, say *words.Words, e *tournament.Evening, round, table int, now time.Time) {
	const label, names, result = 13, 14, 14
	p.write(box{in.x, in.y, in.width / 2, 10}, say.Table(table), 8.5, chalk.Left)
	p.write(box{in.x + in.width/2, in.y, in.width / 2, 10}, roundTitle(say, e, round), 6, chalk.Right)
	p.write(box{in.x, in.y + 10, in.width, 5}, words.Join(e.Name, say.Format(e)), 3.6, chalk.Left)

	side, top := (in.width-label)/2, in.y+16
	y := top
	row := func(height float32, thickness float64, size float32, cells ...string) {
		p.write(box{in.x, y, label - 1, height}, cells[0], 3.8, chalk.Centre)
		for i, text := range cells[1:] {
			p.write(box{in.x + label + float32(i)*side + 1, y, side - 2, height}, text, size, chalk.Centre)
		}
		y += height
		p.rule(in.x, y, in.x+in.width, y, thickness)
	}
	n := e.Players(e.Rounds[round].Tables[table])
	row(names, 0.5, 4.8, "", n[0]+"\n"+n[2], n[1]+"\n"+n[3])
	lines, hint := e.Games, say.T("paper.hint.games")
	if e.Rules.Deals > 0 {
		lines, hint = e.Rules.Deals, say.T("paper.hint.deals")
		start := strconv.Itoa(e.Rules.Lines)
		row(7, 0.15, 5.5, say.T("paper.start"), start, start)
	}
	each := min((in.y+in.height-y-result-10)/float32(lines), 16)
	for line := range lines {
		row(each, 0.15, 0, strconv.Itoa(line+1))
	}
	p.rule(in.x, y, in.x+in.width, y, 0.5)
	row(result, 0.5, 0, say.T("paper.result"))
	for _, x := range []float32{in.x + label, in.x + label + side} {
		p.rule(x, top, x, y, 0.3)
	}
	p.write(box{in.x, y + 1, in.width, 4.5}, hint, 3.3, chalk.Left)
	// Each slip has the time too, since cutting it out removes the foot of the page.
	p.write(box{in.x, y + 5.5, in.width, 4}, words.Join(say.Date(now), words.Clock(now, now)), 2.8, chalk.Left)
}

// RankingPDF writes the standings, which are the final ranking once the evening is over.
func RankingPDF(w io.Writer, say *words.Words, e *tournament.Evening, now time.Time) error {
	ranking := organiser.NewRanking(say, e)
	p, err := newPaper(say, words.Join(e.Name, ranking.Title), now)
	if err != nil {
		return err
	}
	const mostColumns = 8 // of rounds; more run on as lines in one cell
	l := list{title: e.Name, subtitle: words.Join(ranking.Title, say.Format(e)), rowHeight: 7.2, notes: ranking.Legend}
	var rounds []column
	for _, r := range ranking.Rounds {
		rounds = append(rounds, column{say.T("evening.column.round", "N", strconv.Itoa(r+1)), min(14, 80/float32(len(ranking.Rounds))), 4.2, chalk.Centre})
	}
	roundsShareACell := len(rounds) > mostColumns
	if roundsShareACell {
		l.rowHeight = max(l.rowHeight, 4.6*float32(1+len(rounds)/12))
		rounds = []column{{say.T("evening.rounds"), 80, 3.8, chalk.Left}}
	}
	l.columns = slices.Concat(
		[]column{{say.T("evening.column.place"), 12, 5.2, chalk.Centre}, {say.T("evening.column.name"), 0, 5.2, chalk.Left}},
		rounds,
		[]column{
			{say.T("evening.column.total"), 16, 5.6, chalk.Centre},
			{say.T("evening.column.won"), 15, 4.2, chalk.Centre}, {say.T("evening.column.best"), 15, 4.2, chalk.Centre},
		})
	for _, rank := range ranking.Rows {
		counts := rank.Counts
		if roundsShareACell {
			counts = []string{words.Join(counts...)}
		}
		l.rows = append(l.rows, slices.Concat([]string{rank.Place, rank.Name}, counts, []string{rank.Total, rank.Won, rank.Best}))
	}
	p.print(l)
	return p.finish(w)
}
