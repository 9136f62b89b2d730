package export

import (
	"io"
	"strings"

	"couillon/app/internal/organiser"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Standings writes a tournament's standings, a row for each entrant. Counts
// stay numbers, so credited rounds are named in a column of their own.
func Standings(w io.Writer, d Dialect, say *words.Words, e *tournament.Evening) error {
	say = words.ForPrograms(say.Code)
	ranking, sheet := organiser.NewRanking(say, e), NewSheet(w, d)
	header := []Cell{Text(say.T("evening.column.place")), Text(say.T("evening.column.name"))}
	for _, r := range ranking.Rounds {
		header = append(header, Text(say.Round(r)))
	}
	for _, column := range []string{"total", "won", "best", "credited"} {
		header = append(header, Text(say.T("evening.column."+column)))
	}
	if err := sheet.Row(header...); err != nil {
		return err
	}
	for _, rank := range ranking.Rows {
		row := []Cell{Number(rank.Standing.Place), Text(rank.Name)}
		var credited []string
		for _, r := range ranking.Rounds {
			result := rank.Results[r]
			row = append(row, Cell{say.Decimal(result.Count)})
			if result.Source != tournament.Played {
				credited = append(credited, say.Round(r)+" ("+say.T("evening.credit."+string(result.Source))+")")
			}
		}
		var best Cell
		if rank.Played > 0 {
			best = Number(rank.Standing.Best)
		}
		if err := sheet.Row(append(row, Cell{rank.Total}, Number(rank.Standing.Won), best, Text(strings.Join(credited, ", ")))...); err != nil {
			return err
		}
	}
	return sheet.Close()
}
