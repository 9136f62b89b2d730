package cli

import (
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// rosterOptions is what the user says of a roster. What is left empty, the file has to settle.
type rosterOptions struct {
	columns  roster.ColumnList
	encoding roster.Encoding
	sheet    string
}

// defineRosterFlags defines the flags that say how to read a list, and returns what reads them once they are parsed.
func (e *Env) defineRosterFlags(flags *flag.FlagSet) func() (rosterOptions, error) {
	columns, encoding, sheet := flags.String("columns", "", ""), flags.String("encoding", "", ""), flags.String("sheet", "", "")
	return func() (rosterOptions, error) { return e.rosterOptions(*columns, *encoding, *sheet) }
}

func (e *Env) rosterOptions(columns, encoding, sheet string) (rosterOptions, error) {
	options := rosterOptions{sheet: sheet}
	var ok bool
	if columns != "" {
		options.columns, ok = roster.ParseColumns(columns)
		if !ok {
			return options, e.badValue("-columns", columns, e.say.T("draw.hint.columns"))
		}
	}
	if encoding != "" {
		options.encoding, ok = roster.EncodingNamed(encoding)
		if !ok {
			return options, e.badValue("-encoding", encoding, e.say.T("draw.hint.encoding", "Names", "utf-8, windows-1252, cp850, cp437, macroman"))
		}
	}
	return options, nil
}

func (e *Env) badValue(flag, value, hint string) error {
	return usageError(e.say.T("draw.bad-value", "Flag", flag, "Value", printable(value), "Hint", hint))
}

// ambiguousFile is a file that can be read in several ways: a question, and a line for each flag that answers it.
type ambiguousFile []string

func (u ambiguousFile) Error() string               { return "the file can be read in several ways" }
func (u ambiguousFile) Explain(*words.Words) string { return strings.Join(u, "\n  ") }

// readSheet reads a list, and chooses the columns that hold its names. It refuses one that leaves those open, or its encoding.
func (e *Env) readSheet(r io.Reader, o rosterOptions, findNames func(*roster.Sheet) roster.Choice) (sheet *roster.Sheet, choice roster.Choice, err error) {
	sheet, err = roster.Read(r)
	if err == nil && o.sheet != "" {
		sheet, err = sheet.SheetCalled(o.sheet)
	}
	if err != nil {
		return nil, choice, err
	}
	if o.encoding != "" {
		sheet = sheet.InEncoding(o.encoding)
	}
	choice = findNames(sheet)
	if o.columns != nil {
		if choice, err = sheet.Choose(choice, o.columns); err != nil {
			return nil, choice, err
		}
	}
	var question ambiguousFile
	if answers := sheet.Answers(choice); answers != nil {
		question = ambiguousFile{e.say.T("draw.which-columns")}
		for _, a := range answers {
			question = append(question, e.say.Labelled("-columns "+a.ColumnsAsFlag(), printable(a.Example)))
		}
	} else if sheet.MayBeGarbled && sheet.Pick(choice).Has(roster.OddAccents) {
		question = ambiguousFile{e.say.T("draw.which-encoding")}
		for _, encoding := range sheet.Encodings() {
			question = append(question, e.say.Labelled("-encoding "+string(encoding), printable(sheet.Accents(encoding))))
		}
	} else {
		return sheet, choice, nil
	}
	return nil, choice, question
}

// readRoster reads the entrants, and tells all that it left out or doubts. It
// tells that for a refused list too, since it may be the cause.
func (e *Env) readRoster(r io.Reader, pairs bool, options rosterOptions) ([]tournament.Entrant, error) {
	sheet, choice, err := e.readSheet(r, options, func(s *roster.Sheet) roster.Choice { return s.FindNames(pairs) })
	if err != nil {
		return nil, err
	}
	list := sheet.TellApart(sheet.Pick(choice), choice, namematch.Known{})
	entrants, err := list.Entrants()
	if roster.IsRefusal(err, roster.NoNames) {
		list.Skipped = nil // it would be the whole file
	}

	lines := slices.Concat(list.LeftOutInWords(e.say, everyRemark), list.DoubtsInWords(e.say, everyRemark))
	for _, ticks := range sheet.TickColumns(choice, list.Entries) {
		lines = append(lines, e.say.T("draw.ticks."+string(ticks.Question), "N", strconv.Itoa(ticks.Column+1), "Heading", ticks.Heading,
			"Count", strconv.Itoa(len(ticks.Ticked)), "All", strconv.Itoa(ticks.Rows)))
	}
	if err != nil && list.Unused != nil {
		lines = append(lines, e.say.T("draw.hint.columns"))
	}
	lines = append(lines, e.sheetHint(list)...)
	allCouples := len(list.Names()) == 2*len(list.Entries)
	if list.Has(roster.SeveralPeople) || list.Has(roster.Couple) && allCouples {
		lines = append(lines, e.say.T("draw.hint.pairs"))
	}
	e.warn("", lines)
	return entrants, err
}

const everyRemark = math.MaxInt

func (e *Env) sheetHint(list roster.Roster) []string {
	if list.Has(roster.GuessedSheet) {
		return []string{e.say.T("draw.hint.sheet")}
	}
	return nil
}

// warn writes lines to standard error, each after the same start.
func (e *Env) warn(start string, lines []string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(e.Err, "couillon:", printable(start+line))
	}
}
