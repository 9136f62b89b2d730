package cli

import (
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

// rankingOptions is what the user says of all the ranking files. What is left empty, their headings have to settle.
type rankingOptions struct {
	rosterOptions
	said    rankings.Choice
	repeats repeatRule
}

// repeatRule is what becomes of an evening whose title and date an earlier file has too.
type repeatRule string

const (
	replaceRepeats repeatRule = "replace"
	countRepeats   repeatRule = "count"
)

func (e *Env) defineRankingFlags(flags *flag.FlagSet) func() (rankingOptions, error) {
	readRosterOptions := e.defineRosterFlags(flags)
	layout, figures := flags.String("layout", "", ""), flags.String("figures", "", "")
	results, repeats := flags.String("results", "", ""), flags.String("repeats", "", "")
	return func() (o rankingOptions, err error) {
		o.said.Layout, o.said.Figures = rankings.Layout(strings.ToLower(*layout)), rankings.Figures(strings.ToLower(*figures))
		o.repeats = repeatRule(strings.ToLower(*repeats))
		switch {
		case *layout != "" && !slices.Contains(rankings.Layouts(), o.said.Layout):
			return o, e.badValue("-layout", *layout, e.rankingHint())
		case *figures != "" && !slices.Contains(rankings.KindsOfFigures(), o.said.Figures):
			return o, e.badValue("-figures", *figures, e.rankingHint())
		case *repeats != "" && o.repeats != replaceRepeats && o.repeats != countRepeats:
			return o, e.badValue("-repeats", *repeats, e.say.T("cli.season.repeats"))
		}
		for text := range strings.FieldsFuncSeq(*results, func(r rune) bool { return r == ',' || r == '+' }) {
			column, err := strconv.Atoi(strings.TrimSpace(text))
			if err != nil || column < 1 {
				return o, e.badValue("-results", *results, e.rankingHint())
			}
			o.said.Columns = append(o.said.Columns, column-1)
		}
		o.rosterOptions, err = readRosterOptions()
		return o, err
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
	sheet  *rankings.Sheet
	choice rankings.Choice
}

func (e *Env) openRanking(name string, options rankingOptions) (rankingFile, error) {
	file := rankingFile{name: name}
	err := e.withFile(name, func(r io.Reader) error {
		sheet, names, err := e.readSheet(r, options.rosterOptions, rankings.FindNames)
		if err != nil {
			return err
		}
		if last := slices.Max(append([]int{0}, options.said.Columns...)); last >= sheet.Width {
			return &roster.Error{Cause: roster.NoColumn, Name: strconv.Itoa(last + 1)}
		}
		file.sheet = rankings.NewSheet(sheet, names)
		answers := file.sheet.Answers(options.said)
		if file.choice = answers[0].Choice; len(answers) == 1 {
			return nil
		}
		question := ambiguousFile{e.say.T("cli.season.which")}
		for _, a := range answers {
			question = append(question, e.say.Labelled(flagsFor(a, answers, file.sheet, options.said), printable(a.Outcome(e.say))+"; "+a.Explain(e.say)))
		}
		return question
	})
	return file, err
}

// flagsFor is the flags that pick one of a sheet's answers. It names no more than it must, since they apply to the other files too.
func flagsFor(a rankings.Answer, answers []rankings.Answer, sheet *rankings.Sheet, said rankings.Choice) string {
	flags := "-figures " + string(a.Figures)
	said.Figures = a.Figures
	if slices.ContainsFunc(answers, func(other rankings.Answer) bool { return other.Layout != a.Layout }) {
		flags, said.Layout = "-layout "+string(a.Layout)+" "+flags, a.Layout
	}
	if left := sheet.Answers(said); len(left) > 1 || !slices.Equal(left[0].Columns, a.Columns) {
		var numbers []string
		for _, column := range a.Columns {
			numbers = append(numbers, strconv.Itoa(column+1))
		}
		flags += " -results " + strings.Join(numbers, ",")
	}
	return flags
}

// readRankings reads every file and tells what it left out. One fault refuses them all.
func (e *Env) readRankings(names []string, options rankingOptions) (evenings []season.Evening, err error) {
	var files []rankingFile
	var faults fileErrors
	var everyone []string // so that a namesake who is alone in one file is known from the others
	for _, name := range names {
		file, err := e.openRanking(name, options)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		everyone = append(everyone, namesIn(file.sheet.Read(file.choice, namematch.Known{}, nil).Evenings)...)
	}
	known := namematch.NewKnown(everyone...)
	for _, file := range files {
		reading, ofEarlierFiles := file.sheet.Read(file.choice, known, nil), len(evenings)
		e.warnAboutRanking(file, reading)
		for _, fault := range reading.Faults {
			faults = append(faults, fileError{file.name, fault})
		}
		for _, evening := range reading.Evenings {
			if evening.Name == "" && evening.Date == "" {
				evening.Name = filepath.Base(file.name)
			}
			earlier := slices.IndexFunc(evenings[:ofEarlierFiles], func(other season.Evening) bool { return rankings.HaveOneTitleAndDate(evening, other) })
			switch {
			case earlier >= 0 && options.repeats == replaceRepeats:
				evenings[earlier] = evening
				continue
			case earlier >= 0 && options.repeats == "":
				title := printable(words.Join(evening.Name, evening.Date))
				faults = append(faults, fileError{file.name, ambiguousFile{e.say.T("cli.season.repeated", "Evening", title), e.say.T("cli.season.repeats")}})
			case slices.ContainsFunc(evenings, func(other season.Evening) bool { return rankings.AreAlike(evening, other) }):
				e.warn(file.name+": ", []string{e.say.T("cli.season.twice")})
			}
			evenings = append(evenings, evening)
		}
	}
	if faults != nil {
		return nil, faults
	}
	e.warnAboutSpellings(namesIn(evenings))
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

func (e *Env) warnAboutRanking(file rankingFile, reading rankings.Reading) {
	var lines []string
	if reading.Faults != nil && file.choice.Columns != nil {
		lines = append(lines, file.choice.Explain(e.say), e.rankingHint())
	}
	e.warn(file.name+": ", slices.Concat(lines, reading.Names.LeftOutInWords(e.say, everyRemark),
		reading.DoubtsInWords(e.say, everyRemark), e.sheetHint(reading.Names)))
}

// warnAboutSpellings points out the names that are other spellings of one another, since those count as two people.
func (e *Env) warnAboutSpellings(names []string) {
	for _, spellings := range namematch.NewKnown(names...).SpellingGroups() {
		e.warn("", []string{e.say.T("cli.season.spellings", "Names", e.say.And(spellings))})
	}
}
