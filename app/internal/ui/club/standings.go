package club

import (
	"io"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/export"
	"couillon/app/internal/organiser"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// rankTable lays out the standings at a text size: a column for each round if
// there is room, and otherwise the rounds run on under the name.
type rankTable struct {
	organiser.Ranking
	say           *words.Words
	size          float32
	em            float32
	detailsHeight float32 // the height of the rounds under each name; 0 for columns

	wonLabel, bestLabel string
}

// The widths of the columns, in ems.
const (
	placeEms, nameEms, roundEms, totalEms, tieBreakEms = 2.1, 11, 2.5, 2.9, 2.6
)

func newRankTable(f *kit.Frame, say *words.Words, ranking organiser.Ranking, size, width float32) rankTable {
	t := rankTable{Ranking: ranking, say: say, size: size, em: f.TextSize(size)}
	t.wonLabel, t.bestLabel = say.T("evening.column.won"), say.T("evening.column.best")
	rounds := float32(len(ranking.Rounds))
	if width < t.em*(placeEms+nameEms+rounds*roundEms+totalEms+2*tieBreakEms) {
		longest := ""
		for _, rank := range ranking.Rows {
			if details := t.details(rank); len(details) > len(longest) {
				longest = details
			}
		}
		t.detailsHeight = kit.Text{Text: longest, Size: size * detailScale}.Height(f, width-t.em*placeEms)
	}
	return t
}

const detailScale = 0.78

func (t rankTable) details(rank organiser.Rank) string {
	return words.Join(words.Join(rank.Counts...), t.wonLabel+"\u00a0"+rank.Won, t.bestLabel+"\u00a0"+rank.Best)
}

func (t rankTable) rowHeight() float32 {
	const twoSmallLines = 2.3 * kit.MinTextSize // for the longest names
	return max(t.em*1.2, twoSmallLines) + t.detailsHeight
}

// cells draws a place, a name, and from the right a figure for each column.
func (t rankTable) cells(f *kit.Frame, r kit.Rect, place, name, total, won, best kit.Text, rounds []kit.Text) {
	place.Draw(f, r.CutLeft(placeEms*t.em, 0))
	if t.detailsHeight == 0 {
		best.Draw(f, r.CutRight(tieBreakEms*t.em, 0))
		won.Draw(f, r.CutRight(tieBreakEms*t.em, 0))
	}
	total.Draw(f, r.CutRight(totalEms*t.em, 0))
	for i := len(rounds) - 1; i >= 0 && t.detailsHeight == 0; i-- {
		rounds[i].Draw(f, r.CutRight(roundEms*t.em, 0))
	}
	name.Align = chalk.Left
	name.Draw(f, r)
}

func (t rankTable) heading() kit.View {
	head := func(text string) kit.Text { return kit.Text{Text: text, Size: t.size * 0.7, Ink: chalk.Grey} }
	column := func(name string) kit.Text { return head(t.say.T("evening.column." + name)) }
	var rounds []kit.Text
	for _, r := range t.Rounds {
		rounds = append(rounds, head(t.say.T("evening.column.round", "N", strconv.Itoa(r+1))))
	}
	return kit.Custom{FixedHeight: t.em * 0.85, Layout: func(f *kit.Frame, r kit.Rect) {
		t.cells(f, r, head(""), column("name"), column("total"), head(t.wonLabel), head(t.bestLabel), rounds)
	}}
}

func (t rankTable) row(index int) kit.View {
	rank := t.Rows[index]
	figure := func(text string, ink chalk.Ink) kit.Text { return kit.Text{Text: text, Size: t.size * 0.88, Ink: ink} }
	tieBreak := func(text string, by tournament.TieBreak) kit.Text {
		if rank.TieBreak == by {
			return figure(text, chalk.Green)
		}
		return figure(text, chalk.Grey)
	}
	name := kit.Text{Text: rank.Name, Size: t.size}
	if rank.Standing.Place <= 3 {
		name.Ink = chalk.Yellow
	}
	var rounds []kit.Text
	for i, r := range t.Rounds {
		rounds = append(rounds, figure(rank.Counts[i], chalk.White))
		if rank.Results[r].Source != tournament.Played {
			rounds[i].Ink = chalk.Blue
		}
	}
	won, best := tieBreak(rank.Won, tournament.ByTablesWon), tieBreak(rank.Best, tournament.ByBestRound)
	return kit.Custom{FixedHeight: t.rowHeight(), Layout: func(f *kit.Frame, r kit.Rect) {
		if t.detailsHeight > 0 {
			under := r.CutBottom(t.detailsHeight, 0)
			under.CutLeft(placeEms*t.em, 0)
			kit.Text{Text: t.details(rank), Size: t.size * detailScale, Ink: chalk.Grey, Align: chalk.Left}.Draw(f, under)
		}
		t.cells(f, r, kit.Text{Text: rank.Place, Size: t.size, Ink: name.Ink}, name, kit.Text{Text: rank.Total, Size: t.size, Ink: chalk.Yellow}, won, best, rounds)
	}}
}

// standingsScreen is the standings for the organiser, and the ways to hand them out.
type standingsScreen struct {
	*services.App
	evening *eveningScreen
}

func (s *eveningScreen) openStandings() { s.Push(&standingsScreen{App: s.App, evening: s}) }

func (s *standingsScreen) Enter() { s.evening.refresh() }

func (s *standingsScreen) View(f *kit.Frame) kit.View {
	say, e := s.Say, s.evening.desk.Clone()
	ranking := organiser.NewRanking(say, &e)
	page := kit.Page{Title: ranking.Title, Centred: true, Body: gameview.EmptyNote(f, say.T("evening.no-standings"))}
	if ranking.Rows == nil {
		return page
	}
	// No wider than the rounds need, so that the eye gets from a name to its total.
	const scrollBar = 110
	size := float32(29)
	if !f.Compact() && f.W > f.H {
		size = 35
	}
	page.MaxWidth = min(f.TextSize(size)*(2*nameEms+roundEms*float32(len(ranking.Rounds)))+scrollBar*1.5, 1300)
	t := newRankTable(f, say, ranking, size, min(f.W, page.MaxWidth)-f.ByDevice(scrollBar, 16))
	body := kit.Column{t.heading(), kit.List{Count: len(t.Rows), RowHeight: t.rowHeight(), Row: t.row}, kit.Divider()}
	if round := s.evening.roundOnShow(); round >= 0 && len(e.Rounds[round].Missing()) > 0 {
		body = append(kit.Column{kit.Text{Text: say.T("evening.not-counted", "N", strconv.Itoa(round+1)), Size: kit.Small, Ink: chalk.Red}}, body...)
	}
	for _, line := range ranking.Legend {
		body = append(body, kit.Note(line))
	}
	page.Centred, page.Body = false, body
	page.Foot = kit.Row{
		kit.Button{ID: "projector", Label: say.T("evening.projector"), Tap: func() { s.evening.openProjector(noRound, true) }},
		kit.Button{ID: "ranking pdf", Label: "PDF", Tap: func() {
			now := s.Host.Now()
			s.evening.saveDocument(ranking.Title, ".pdf", func(w io.Writer) error { return export.RankingPDF(w, say, &e, now) })
		}},
		kit.Button{ID: "standings csv", Label: "CSV", Tap: func() {
			s.evening.saveDocument(ranking.Title, ".csv", func(w io.Writer) error { return export.Standings(w, export.Excel, say, &e) })
		}},
	}
	return page
}
