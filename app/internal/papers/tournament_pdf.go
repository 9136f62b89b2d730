package papers

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/link"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Papers writes a tournament's PDFs. Each carries the tournament's name and date, and the time at which it was made.
type Papers struct {
	Say        *words.Words
	Tournament *tournament.Evening
	Order      nameorder.Order
	Made       time.Time
	// With the web app's address, each slip carries its table's ticket.
	WebAddress     string
	TournamentHash link.TournamentHash
}

func (d Papers) start(what string) (*paper, error) {
	return newPaper(d.Say, words.Join(d.Tournament.Name, d.date(), what), d.Made)
}

// date is the tournament's in words, or empty if it has none.
func (d Papers) date() string {
	day, err := time.Parse(time.DateOnly, d.Tournament.Date)
	if err != nil {
		return ""
	}
	return words.Capital(d.Say.Date(day))
}

// sides is the names at a table, each side's one under the other.
func (d Papers) sides(round, table int) [2]string {
	names := organiser.ShownNames(d.Say, d.Tournament, round, table)
	return [2]string{strings.Join(organiser.SideOf(names, 0), "\n"), strings.Join(organiser.SideOf(names, 1), "\n")}
}

// Seating writes a round's seating: by name, and then by table.
func (d Papers) Seating(w io.Writer, round int) error {
	say, e := d.Say, d.Tournament
	p, err := d.start(say.Round(round))
	if err != nil {
		return err
	}
	title, table := organiser.RoundTitle(say, e, round), column{say.T("evening.column.table"), 22, 6.5, chalk.Centre}
	byName := list{
		title: e.Name, date: d.date(), subtitle: words.Join(title, say.T("evening.find-your-name")), rowHeight: 7.4,
		columns: []column{{say.T("evening.column.name"), 68, 5.4, chalk.Left}, table, {say.T("evening.column.partner"), 0, 5.4, chalk.Left}},
	}
	for _, seat := range organiser.SeatsByName(say, e, round, d.Order) {
		byName.rows = append(byName.rows, []string{seat.Name, seat.Table, seat.Partner})
	}
	p.print(byName)

	table.size = 10
	byTable := list{
		title: e.Name, date: d.date(), subtitle: words.Join(title, say.Format(e)), rowHeight: 16,
		columns: []column{table, {say.T("paper.partners"), 0, 5.4, chalk.Left}, {say.T("paper.opponents"), 0, 5.4, chalk.Left}},
	}
	for i := range e.Rounds[round].Tables {
		sides := d.sides(round, i)
		byTable.rows = append(byTable.rows, []string{strconv.Itoa(i + 1), sides[0], sides[1]})
	}
	if out := organiser.ShownSittingOut(say, e, round); out != nil {
		byTable.notes = []string{say.SittingOut(out)}
	}
	p.print(byTable)
	return p.finish(w)
}

// Ranking writes the standings, which are the final ones once the tournament is over.
func (d Papers) Ranking(w io.Writer) error {
	say, e := d.Say, d.Tournament
	ranking := organiser.NewRanking(say, e).InOrder(d.Order)
	p, err := d.start(ranking.Title)
	if err != nil {
		return err
	}
	const mostColumns, nameSize, placeWidth = 8, 5.2, 14 // more rounds than that run on as lines in one cell
	l := list{title: e.Name, date: d.date(), subtitle: words.Join(ranking.Title, say.Format(e)), rowHeight: 7.2, notes: ranking.Legend}
	l.columns = []column{
		{say.T("evening.column.place"), placeWidth, nameSize, chalk.Centre},
		{say.T("evening.column.name"), min(ranking.NameWidth()*nameSize+2, 62), nameSize, chalk.Left},
	}
	if ranking.ByGames {
		l.columns = append(l.columns, column{say.T("evening.column.games"), 16, 5.6, chalk.Centre})
	}
	var rounds []column
	for _, r := range ranking.Rounds {
		rounds = append(rounds, column{say.T("evening.column.round", "N", strconv.Itoa(r+1)), 0, 4.2, chalk.Centre})
	}
	roundsShareACell := len(rounds) > mostColumns
	if roundsShareACell {
		l.rowHeight = max(l.rowHeight, 4.6*float32(1+len(rounds)/10))
		rounds = []column{{say.T("evening.rounds"), 0, 3.8, chalk.Left}}
	}
	l.columns = slices.Concat(l.columns, []column{{say.T("evening.column.total"), 16, 5.6, chalk.Centre}}, rounds,
		[]column{{ranking.WonHeading(say), 14, 4.2, chalk.Centre}, {say.T("evening.column.best"), 14, 4.2, chalk.Centre}})
	for _, rank := range ranking.Rows {
		row, counts := []string{rank.Place, rank.Label}, rank.Counts
		if ranking.ByGames {
			row = append(row, rank.Games)
		}
		if roundsShareACell {
			counts = []string{words.Join(counts...)}
		}
		l.rows = append(l.rows, slices.Concat(row, []string{rank.Total}, counts, []string{rank.Won, rank.Best}))
	}
	l.decorate = func(row int, in box) {
		in.width = placeWidth
		p.ring(in, ranking.Rows[row].Prize)
	}
	p.print(l)
	return p.finish(w)
}

// ring goes round a place that wins a prize. It is broken where the prize is tied.
func (p *paper) ring(in box, prize organiser.Prize) {
	if prize == organiser.NoPrize {
		return
	}
	if prize == organiser.TiedForPrize {
		p.SetDashPattern([]float64{1.2, 1}, 0)
	}
	p.SetLineWidth(0.35)
	p.Ellipse(float64(in.x+in.width/2), float64(in.y+in.height/2), 5, float64(min(in.height/2-0.2, 3.2)), 0, "D")
	p.SetDashPattern(nil, 0)
}
