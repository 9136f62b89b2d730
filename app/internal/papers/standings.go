package papers

import (
	"io"
	"slices"
	"strings"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Standings writes a tournament's standings, a row for each entrant. Counts
// stay numbers and names stay bare, so whatever the screens show as a sign has a column of its own.
func Standings(w io.Writer, d Dialect, say *words.Words, e *tournament.Evening) error {
	ranking, sheet := organiser.NewRanking(say, e), NewSheet(w, d)
	header := []Cell{Text(say.T("evening.column.place")), Text(say.T("evening.column.name"))}
	for _, r := range ranking.Rounds {
		header = append(header, Text(say.Round(r)))
	}
	for _, column := range []string{"total", "won", "best", "credited"} {
		header = append(header, Text(say.T("evening.column."+column)))
	}
	extras := extraColumns(say, e, ranking)
	for _, extra := range extras {
		header = append(header, Text(extra.heading))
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
				credited = append(credited, say.Round(r)+" ("+ranking.Credit(say, result.Source)+")")
			}
		}
		var best Cell
		if rank.Played > 0 {
			best = Number(rank.Standing.Best)
		}
		row = append(row, Cell{rank.Total}, Number(rank.Standing.Won), best, Text(strings.Join(credited, ", ")))
		for _, extra := range extras {
			row = append(row, extra.cell(rank))
		}
		if err := sheet.Row(row...); err != nil {
			return err
		}
	}
	return sheet.Close()
}

// extraColumn is one that only some tournaments need. Those come last, as programs count on the places of the others.
type extraColumn struct {
	heading string
	cell    func(organiser.Rank) Cell
}

func extraColumns(say *words.Words, e *tournament.Evening, ranking organiser.Ranking) (columns []extraColumn) {
	add := func(applies bool, heading string, cell func(organiser.Rank) Cell) {
		if applies {
			columns = append(columns, extraColumn{heading, cell})
		}
	}
	yes := say.T("csv.standings.yes")
	add(ranking.ByGames, say.T("csv.standings.games"), func(rank organiser.Rank) Cell { return Cell{rank.Games} })
	add(e.Prizes > 0, say.T("csv.standings.prize"), func(rank organiser.Rank) Cell {
		return Text(map[organiser.Prize]string{organiser.WinsPrize: yes, organiser.TiedForPrize: say.T("csv.standings.tied")}[rank.Prize])
	})
	anyoneLeft := slices.ContainsFunc(ranking.Rows, func(rank organiser.Rank) bool { return rank.Left })
	add(anyoneLeft, say.T("csv.standings.left"), func(rank organiser.Rank) Cell {
		if rank.Left {
			return Text(yes)
		}
		return Cell{}
	})
	add(ranking.HasCorrections(), say.T("csv.standings.corrected"), func(rank organiser.Rank) Cell {
		var rounds []string
		for _, r := range rank.Corrected {
			rounds = append(rounds, say.Round(r))
		}
		return Text(strings.Join(rounds, ", "))
	})
	return columns
}
