package cli

import (
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"couillon/app/internal/namematch"
	"couillon/app/internal/roster"
	"couillon/scoring/tournament"
)

// rosterOptions is what the user says of a roster. What is left empty is guessed.
type rosterOptions struct {
	columns  roster.ColumnList
	encoding roster.Encoding
	sheet    string
}

// defineRosterFlags defines the flags that overrule the guesses about a list, and returns what reads them once they are parsed.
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
			return options, e.badValue("-encoding", encoding, e.encodingHint())
		}
	}
	return options, nil
}

func (e *Env) badValue(flag, value, hint string) error {
	return usageError(e.say.T("draw.bad-value", "Flag", flag, "Value", printable(value), "Hint", hint))
}

func (e *Env) encodingHint() string {
	return e.say.T("draw.hint.encoding", "Names", "utf-8, windows-1252, cp850, cp437, macroman")
}

// read reads a list, and chooses the columns that hold its names.
func (o rosterOptions) read(r io.Reader, guess func(*roster.Table) roster.Choice) (table *roster.Table, choice roster.Choice, err error) {
	table, err = roster.Read(r)
	if err == nil && o.sheet != "" {
		table, err = table.OnSheetCalled(o.sheet)
	}
	if err != nil {
		return nil, choice, err
	}
	if o.encoding != "" {
		table = table.In(o.encoding)
	}
	choice = guess(table)
	if o.columns != nil {
		choice, err = table.Choose(choice, o.columns)
	}
	return table, choice, err
}

// readRoster reads the entrants, and tells all that it left out or guessed. It
// tells that for a refused list too, since a wrong guess may be the cause.
func (e *Env) readRoster(r io.Reader, pairs bool, options rosterOptions) ([]tournament.Entrant, error) {
	table, choice, err := options.read(r, func(t *roster.Table) roster.Choice { return t.Guess(pairs) })
	if err != nil {
		return nil, err
	}
	list := table.TellApart(table.Pick(choice), choice, namematch.Known{})
	entrants, err := list.Entrants()
	if roster.IsRefusal(err, roster.NoNames) {
		list.Skipped = nil // it would be the whole file
	}

	lines := slices.Concat(list.LeftOutInWords(e.say, everyRemark), list.DoubtsInWords(e.say, everyRemark))
	for _, ticks := range table.TickColumns(choice, list.Entries) {
		lines = append(lines, e.say.T("draw.ticks."+string(ticks.Question), "N", strconv.Itoa(ticks.Column+1), "Heading", ticks.Heading,
			"Count", strconv.Itoa(len(ticks.Ticked)), "All", strconv.Itoa(ticks.Rows)))
	}
	if err != nil && list.Unused != nil && !list.DoubtsColumns() {
		lines = append(lines, e.say.T("draw.hint.columns"))
	}
	lines = append(lines, e.flagHints(list)...)
	allCouples := len(list.Names()) == 2*len(list.Entries)
	if list.Has(roster.SeveralPeople) || list.Has(roster.Couple) && allCouples {
		lines = append(lines, e.say.T("draw.hint.pairs"))
	}
	e.tell("", lines)
	return entrants, err
}

const everyRemark = math.MaxInt

// flagHints names the flags that overrule what was guessed about a list.
func (e *Env) flagHints(list roster.Roster) (hints []string) {
	if list.DoubtsColumns() {
		hints = append(hints, e.say.T("draw.hint.columns"))
	}
	if list.Has(roster.GuessedEncoding) {
		hints = append(hints, e.encodingHint())
	}
	if list.Has(roster.GuessedSheet) {
		hints = append(hints, e.say.T("draw.hint.sheet"))
	}
	return hints
}

// tell writes lines to standard error, each after the same start.
func (e *Env) tell(start string, lines []string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(e.Err, "couillon:", printable(start+line))
	}
}
