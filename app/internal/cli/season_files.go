package cli

import (
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"couillon/app/internal/namematch"
	"couillon/app/internal/rankings"
	"couillon/app/internal/roster"
	"couillon/scoring/season"
)

// rankingOptions is what the user says of all the ranking files. What is left empty is guessed.
type rankingOptions struct {
	rosterOptions
	layout  rankings.Layout
	figures rankings.Figures
}

func (e *Env) defineRankingFlags(flags *flag.FlagSet) func() (rankingOptions, error) {
	readRosterOptions := e.defineRosterFlags(flags)
	layout, figures := flags.String("layout", "", ""), flags.String("figures", "", "")
	return func() (options rankingOptions, err error) {
		options.layout, options.figures = rankings.Layout(strings.ToLower(*layout)), rankings.Figures(strings.ToLower(*figures))
		switch {
		case *layout != "" && !slices.Contains(rankings.Layouts(), options.layout):
			return options, e.badValue("-layout", *layout, e.rankingHint())
		case *figures != "" && !slices.Contains(rankings.KindsOfFigures(), options.figures):
			return options, e.badValue("-figures", *figures, e.rankingHint())
		}
		options.rosterOptions, err = readRosterOptions()
		return options, err
	}
}

func (e *Env) rankingHint() string {
	return e.say.T("cli.season.hint", "Layouts", alternatives(rankings.Layouts()), "Figures", alternatives(rankings.KindsOfFigures()))
}

func alternatives[T ~string](values []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", "|")
}

// rankingFile is a file, and how it is to be read.
type rankingFile struct {
	name   string
	table  *roster.Table
	choice rankings.Choice
}

func (e *Env) openRanking(name string, options rankingOptions) (rankingFile, error) {
	file := rankingFile{name: name}
	err := e.withFile(name, func(r io.Reader) error {
		table, names, err := options.read(r, rankings.GuessNames)
		if err != nil {
			return err
		}
		file.table, file.choice = table, rankings.Guess(table, names)
		if options.layout != "" {
			file.choice = rankings.GuessAs(table, names, options.layout)
		}
		if options.figures != "" {
			file.choice = file.choice.WithFigures(table, options.figures)
		}
		file.choice.Guessed = file.choice.Guessed && (options.layout == "" || options.figures == "")
		return nil
	})
	return file, err
}

// readRankings reads every file and tells what it guessed or left out. One fault refuses them all.
func (e *Env) readRankings(names []string, options rankingOptions) (evenings []season.Evening, err error) {
	var files []rankingFile
	var everyone []string // so that a namesake who is alone in one file is known from the others
	for _, name := range names {
		file, err := e.openRanking(name, options)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		everyone = append(everyone, namesIn(file.choice.Read(file.table, namematch.Known{}).Evenings)...)
	}
	known := namematch.NewKnown(everyone...)
	var faults fileErrors
	for _, file := range files {
		reading := file.choice.Read(file.table, known)
		e.tellOfRanking(file, reading)
		for _, fault := range reading.Faults {
			faults = append(faults, fileError{file.name, fault})
		}
		for _, evening := range reading.Evenings {
			if evening.Name == "" && evening.Date == "" {
				evening.Name = filepath.Base(file.name)
			}
			if slices.ContainsFunc(evenings, func(other season.Evening) bool { return rankings.AreAlike(evening, other) }) {
				e.tell(file.name+": ", []string{e.say.T("cli.season.twice")})
			}
			evenings = append(evenings, evening)
		}
	}
	if faults != nil {
		return nil, faults
	}
	e.tellOfSpellings(namesIn(evenings))
	return evenings, nil
}

func namesIn(evenings []season.Evening) (names []string) {
	for _, evening := range evenings {
		for _, placing := range evening.Placings {
			names = append(names, placing.Name)
		}
	}
	return names
}

func (e *Env) tellOfRanking(file rankingFile, reading rankings.Reading) {
	var lines []string
	inDoubt := file.choice.Guessed || reading.Faults != nil || reading.Has(rankings.WinnerLast)
	if inDoubt && file.choice.Columns != nil {
		lines = append(lines, file.choice.Explain(e.say), e.rankingHint())
	}
	e.tell(file.name+": ", slices.Concat(lines, reading.Names.LeftOutInWords(e.say, everyRemark),
		reading.DoubtsInWords(e.say, everyRemark), e.flagHints(reading.Names)))
}

// tellOfSpellings points out the names that differ only by their accents, since those count as two people.
func (e *Env) tellOfSpellings(names []string) {
	for _, spellings := range namematch.NewKnown(names...).SpeltApart() {
		e.tell("", []string{e.say.T("cli.season.spellings", "Names", e.say.And(spellings))})
	}
}
