package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"couillon/app/internal/words"
	"couillon/scoring/season"
)

func defineSeason(e *Env, flags *flag.FlagSet) func([]string) error {
	best, least, asJSON := flags.Int("best", 0, ""), flags.Int("least", 0, ""), flags.Bool("json", false, "")
	readOptions := e.defineRankingFlags(flags)
	return func(files []string) error {
		options, err := readOptions()
		switch {
		case err != nil:
			return err
		case *best < 0 || *least < 0:
			return usageError(e.say.T("cli.season.negative"))
		case len(files) == 0 || slices.ContainsFunc(files, isFlag):
			return usageError(e.say.T("cli.some-files"))
		}
		evenings, err := e.readRankings(files, options)
		if err != nil {
			return err
		}
		s := season.Season{Best: *best, Least: *least, Evenings: evenings}
		if *asJSON {
			return writeSeasonJSON(e.Out, s)
		}
		return writeSeasonText(e.Out, e.say, s)
	}
}

// seasonOutput is the output of "season -json". Other programs rely on its shape.
type seasonOutput struct {
	Standings []seasonLine `json:"standings"`
}

type seasonLine struct {
	Place  int    `json:"place"` // 0 for one who played too few evenings
	Name   string `json:"name"`
	Points int    `json:"points"`
	Played int    `json:"played"`
}

func writeSeasonJSON(w io.Writer, s season.Season) error {
	var output seasonOutput
	for _, line := range s.Standings() {
		output.Standings = append(output.Standings, seasonLine{line.Place, line.Name, line.Points, line.Played})
	}
	encoder := json.NewEncoder(&asciiJSON{to: w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(output)
}

// writeSeasonText prints a column for each evening, and under them which evening each is.
func writeSeasonText(w io.Writer, say *words.Words, s season.Season) error {
	headings := []string{say.T("evening.column.place"), say.T("evening.column.name"), say.T("cli.season.points"), say.T("cli.season.played")}
	var legend []string
	for i, evening := range s.Evenings {
		headings = append(headings, strconv.Itoa(i+1))
		legend = append(legend, say.Labelled(strconv.Itoa(i+1), printable(words.Join(evening.Name, evening.Date))))
	}
	if s.Best > 0 && s.Best < len(s.Evenings) {
		legend = append(legend, say.T("cli.season.dropped"))
	}
	lines := []string{strings.Join(headings, "\t")}
	for _, line := range s.Standings() {
		cells := []string{figureOrDash(line.Place), printable(line.Name), strconv.Itoa(line.Points), strconv.Itoa(line.Played)}
		for _, result := range line.Results {
			points := figureOrDash(result.Points)
			if result.Dropped {
				points = "(" + points + ")"
			}
			cells = append(cells, points)
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprintf(aligned, "%s\n\n%s\n", strings.Join(lines, "\n"), strings.Join(legend, "\n")); err != nil {
		return err
	}
	return aligned.Flush()
}

func figureOrDash(n int) string {
	if n == 0 {
		return "-"
	}
	return strconv.Itoa(n)
}
