package papers

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/words"
)

// SeasonCSV writes a season's standings, a row for each person. Points stay numbers,
// so dropped evenings are named in a column of their own.
func SeasonCSV(w io.Writer, d Dialect, say *words.Words, s organiser.Season) error {
	ranking, sheet := organiser.NewSeasonRanking(say, s), NewSheet(w, d)
	var header []Cell
	headings := []string{say.T("evening.column.place"), say.T("evening.column.name"), say.T("season.column.points"), say.T("season.column.played")}
	for _, heading := range slices.Concat(headings, ranking.Evenings, []string{say.T("season.column.dropped")}) {
		header = append(header, Text(heading))
	}
	if err := sheet.Row(header...); err != nil {
		return err
	}
	for _, line := range ranking.Rows {
		row := []Cell{numberUnlessZero(line.Place), Text(line.Name), Number(line.Points), Number(line.Played)}
		var dropped []string
		for i, result := range line.Results {
			row = append(row, numberUnlessZero(result.Points))
			if result.Dropped {
				dropped = append(dropped, ranking.Evenings[i])
			}
		}
		if err := sheet.Row(append(row, Text(strings.Join(dropped, ", ")))...); err != nil {
			return err
		}
	}
	return sheet.Close()
}

func numberUnlessZero(n int) Cell {
	if n == 0 {
		return Cell{}
	}
	return Number(n)
}

// SeasonPicture writes a season's standings as a PNG, in chalk on the slate.
func SeasonPicture(w io.Writer, say *words.Words, s organiser.Season, now time.Time) error {
	// A picture is read on a phone, so a long list of people leaves less room for evenings.
	const longList, evenings, eveningsOfALongList = 60, 12, 4
	shown := evenings
	if len(s.Standings) > longList {
		shown = eveningsOfALongList
	}
	ranking := organiser.NewSeasonRanking(say, s).Latest(say, shown)
	p := poster{
		title: ranking.Name, subtitle: words.Join(ranking.Subtitle, say.Date(now)), notes: ranking.Legend,
		headings: append([]string{say.T("season.column.points"), say.T("season.column.played")}, ranking.Headings...),
	}
	for _, row := range ranking.Rows {
		line := posterLine{place: row.PlaceText, name: row.Name, first: row.Place == 1, honoured: row.Place >= 1 && row.Place <= podium}
		line.figures = []posterFigure{{text: strconv.Itoa(row.Points)}, {text: row.Attendance, quiet: true}}
		for _, result := range row.Results {
			line.figures = append(line.figures, posterFigure{text: organiser.PointsText(result), struck: result.Dropped, quiet: result.Place == 0})
		}
		p.lines = append(p.lines, line)
	}
	return p.encode(w)
}
