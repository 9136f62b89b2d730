package papers

import (
	"io"
	"strings"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// RankingPicture writes a tournament's standings, dated, as a PNG, in chalk on the slate.
func RankingPicture(w io.Writer, say *words.Words, e *tournament.Evening, day time.Time, order nameorder.Order) error {
	ranking := organiser.NewRanking(say, e).InOrder(order)
	p := poster{
		title: e.Name, subtitle: words.Join(ranking.Title, say.Date(day)), headings: []string{say.T("evening.column.total")},
		notes: []string{words.Join(say.Format(e), say.EntrantCount(e.Pairs, len(e.Entrants)))},
	}
	if ranking.ByGames {
		p.headings = []string{say.T("evening.column.games"), say.T("evening.column.total")}
	}
	p.headings = append(p.headings, ranking.WonHeading(say), say.T("evening.column.best"))
	honoured := podium
	if e.Prizes > 0 {
		honoured = e.Prizes
	}
	for _, rank := range ranking.Rows {
		line := posterLine{place: rank.Place, name: rank.Label, first: rank.Standing.Place == 1, honoured: rank.Standing.Place <= honoured}
		if ranking.ByGames {
			line.figures = []posterFigure{{text: rank.Games}}
		}
		for _, text := range []string{rank.Total, rank.Won, rank.Best} {
			// The brackets round a figure that broke a tie would need a legend.
			line.figures = append(line.figures, posterFigure{text: strings.Trim(text, "[]")})
		}
		p.lines = append(p.lines, line)
	}
	return p.encode(w)
}
