package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"couillon/app/internal/roster"
	"couillon/scoring/tournament"
)

// rosterOptions is what the user says of a roster. What is left empty is guessed.
type rosterOptions struct {
	columns  roster.ColumnList
	encoding roster.Encoding
}

func (e *Env) rosterOptions(columns, encoding string) (options rosterOptions, err error) {
	refuse := func(flag, value, hint string) error {
		return usageError(e.say.T("draw.bad-value", "Flag", flag, "Value", printable(value), "Hint", hint))
	}
	var ok bool
	if columns != "" {
		options.columns, ok = roster.ParseColumns(columns)
		if !ok {
			return options, refuse("-columns", columns, e.say.T("draw.hint.columns"))
		}
	}
	if encoding != "" {
		options.encoding, ok = roster.EncodingNamed(encoding)
		if !ok {
			return options, refuse("-encoding", encoding, e.encodingHint())
		}
	}
	return options, nil
}

func (e *Env) encodingHint() string {
	return e.say.T("draw.hint.encoding", "Names", "utf-8, windows-1252, cp850, cp437, macroman")
}

// readRoster reads the entrants, and tells all that it left out or guessed. It
// tells that for a refused list too, since a wrong guess may be the cause.
func (e *Env) readRoster(r io.Reader, pairs bool, options rosterOptions) ([]tournament.Entrant, error) {
	table, err := roster.Read(r)
	if err != nil {
		return nil, err
	}
	if options.encoding != "" {
		table = table.In(options.encoding)
	}
	choice := table.Guess(pairs)
	if options.columns != nil {
		choice, err = table.Choose(choice, options.columns)
		if err != nil {
			return nil, err
		}
	}
	list := table.Pick(choice)
	entrants, err := list.Entrants()
	if refusal, ok := errors.AsType[*roster.Error](err); ok && refusal.Cause == roster.NoNames {
		list.Skipped = nil // it would be the whole file
	}

	const all = math.MaxInt
	lines := slices.Concat(list.LeftOutInWords(e.say, all), list.DoubtsInWords(e.say, all))
	if list.DoubtsColumns() || err != nil && list.Unused != nil {
		lines = append(lines, e.say.T("draw.hint.columns"))
	}
	if list.Has(roster.GuessedEncoding) {
		lines = append(lines, e.encodingHint())
	}
	if list.Has(roster.SeveralPeople) {
		lines = append(lines, e.say.T("draw.hint.pairs"))
	}
	for _, line := range lines {
		_, _ = fmt.Fprintln(e.Err, "couillon:", printable(line))
	}
	return entrants, err
}
