// Package roster reads a list of players as people really save one: typed,
// numbered, or exported from a spreadsheet.
package roster

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// MaxSize is the largest file read, in bytes: some fifty times the longest list.
const MaxSize = 1 << 20

// Cause is why a list is refused.
type Cause string

// The causes.
const (
	TooLarge    Cause = "too-large"
	Spreadsheet Cause = "spreadsheet" // a workbook or document, not saved as CSV or text
	NotText     Cause = "not-text"
	NoNames     Cause = "no-names"
	SameName    Cause = "same-name"
	LongName    Cause = "long-name"
	NoPartner   Cause = "no-partner"
)

// Causes lists every cause, for those who translate them.
func Causes() []Cause {
	return []Cause{TooLarge, Spreadsheet, NotText, NoNames, SameName, LongName, NoPartner}
}

// Error says why a list was refused, and where.
type Error struct {
	Cause    Cause
	Name     string
	Row      int // the line of the file, from 1
	FirstRow int // where the same name stood before
}

func (e *Error) Error() string {
	if e.Row == 0 {
		return "roster: " + string(e.Cause)
	}
	return fmt.Sprintf("roster: row %d: %s: %s", e.Row, e.Cause, e.Name)
}

// Explain puts the fault in the user's language.
func (e *Error) Explain(say *words.Words) string {
	return say.T("roster.cause."+string(e.Cause), "Name", e.Name, "Row", strconv.Itoa(e.Row), "First", strconv.Itoa(e.FirstRow))
}

// Line is a piece of text and the row of the file that it came from.
type Line struct {
	Row  int
	Text string
}

// Roster is what a list held.
type Roster struct {
	Entrants []tournament.Entrant
	// Skipped holds the rows with words on them that were not taken for names
	// or for the header, so that nobody is dropped unseen.
	Skipped []Line
}

// Read reads a list of players or, if pairs is set, of fixed pairs: one to a
// row, or one name to a row with partners following each other. A fault in the
// content is an [*Error].
func Read(r io.Reader, pairs bool) (Roster, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return Roster{}, err
	}
	text, err := decode(data)
	if err != nil {
		return Roster{}, err
	}
	names, skipped := findNames(split(text), pairs)
	if len(names) == 0 {
		return Roster{}, &Error{Cause: NoNames}
	}
	entrants, err := enter(names, pairs)
	return Roster{entrants, skipped}, err
}

var and = regexp.MustCompile(`(?i)\s*[&+/]\s*|\s+(?:and|et|en|und)\s+`)

func enter(rows [][]Line, pairs bool) ([]tournament.Entrant, error) {
	var entrants []tournament.Entrant
	var waiting *Line // for a partner
	seen := map[string]int{}
	for _, names := range rows {
		if first := names[0]; pairs && len(names) == 1 {
			if two := and.Split(first.Text, 2); len(two) == 2 && !slices.Contains(two, "") {
				names = []Line{{first.Row, two[0]}, {first.Row, two[1]}}
			}
		}
		if waiting != nil && len(names) > 1 {
			break
		}
		for _, name := range names {
			key := strings.ToLower(name.Text)
			switch {
			case utf8.RuneCountInString(name.Text) > scoring.MaxNameLength:
				return nil, &Error{Cause: LongName, Row: name.Row}
			case seen[key] > 0:
				return nil, &Error{Cause: SameName, Name: name.Text, Row: name.Row, FirstRow: seen[key]}
			case !pairs:
				entrants = append(entrants, tournament.Entrant{Name: name.Text})
			case waiting == nil:
				waiting = &name
			default:
				entrants = append(entrants, tournament.Entrant{Name: waiting.Text, Partner: name.Text})
				waiting = nil
			}
			seen[key] = name.Row
		}
	}
	if waiting != nil {
		return nil, &Error{Cause: NoPartner, Name: waiting.Text, Row: waiting.Row}
	}
	return entrants, nil
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
