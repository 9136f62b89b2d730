package rankings

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/words"
)

// Kind is what a remark is about.
type Kind string

// The kinds of remark: what was decided for the user, or looks wrong.
const (
	SharedPlace  Kind = "shared"    // a row without a place gets that of the row above
	NoResult     Kind = "no-result" // a row without a figure is left out
	EveningAbove Kind = "evening-above"
	DateOrder    Kind = "date"
	ZeroTotal    Kind = "zero"    // it is counted, though it may mean absent
	Dropped      Kind = "dropped" // a total in brackets is not taken to be negative
	OddPlaces    Kind = "odd-places"
	WhichOne     Kind = "which-one" // of several known namesakes
)

// The kinds of fault.
const (
	NoNames         Kind = "no-names"
	NoFigures       Kind = "no-figures"
	NoEvenings      Kind = "no-evenings"
	SideBySide      Kind = "side-by-side"
	NotAPlace       Kind = "not-a-place"
	NotATotal       Kind = "not-a-total"
	NotPoints       Kind = "not-points"
	Brackets        Kind = "brackets"
	CutNumber       Kind = "cut-number"
	MissingRound    Kind = "missing-round"
	SameName        Kind = "same-name"
	LongName        Kind = "long-name"
	TooManyEvenings Kind = "many-evenings"
	TooManyPlayers  Kind = "many-players"
)

// Remark is something to tell the user about a file. As a fault it is also an error.
type Remark struct {
	Kind          Kind
	Row, OtherRow int // lines of the file, from 1
	Name, Text    string
	Date          string // as 2026-12-25
}

func (r Remark) Error() string { return "rankings: row " + strconv.Itoa(r.Row) + ": " + string(r.Kind) }

// Explain puts the remark in the user's language.
func (r Remark) Explain(say *words.Words) string {
	return say.T("rankings.remark."+string(r.Kind), "Row", strconv.Itoa(r.Row), "First", strconv.Itoa(r.OtherRow),
		"Name", roster.Excerpt(r.Name), "Text", roster.Excerpt(r.Text), "Date", DateInWords(say, r.Date))
}

// DateInWords writes out a date such as 2026-12-25. It is empty for any other text.
func DateInWords(say *words.Words, date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return say.Date(day)
}

// Has reports whether there is a remark of a kind.
func (r Reading) Has(kind Kind) bool {
	return slices.ContainsFunc(r.Remarks, func(remark Remark) bool { return remark.Kind == kind })
}

// DoubtsInWords says what was decided for the user: the first few of each kind, and how many more.
func (r Reading) DoubtsInWords(say *words.Words, few int) []string {
	return slices.Concat(r.Names.DoubtsInWords(say, few), roster.FirstFewOfEach(say, r.Remarks, few, func(r Remark) Kind { return r.Kind }))
}

// Explain says how the file is read.
func (c Choice) Explain(say *words.Words) string {
	var columns []string
	for _, index := range c.Columns {
		switch index {
		case BeforeName:
			columns = append(columns, say.T("rankings.before-name"))
		case AfterName:
			columns = append(columns, say.T("rankings.after-name"))
		default:
			columns = append(columns, say.T("rankings.column", "N", strconv.Itoa(index+1)))
		}
	}
	if len(columns) > 3 {
		columns = []string{columns[0] + " … " + columns[len(columns)-1]}
	}
	list := say.And(columns)
	if c.Layout != ColumnPerEvening { // they are added up
		list = strings.Join(columns, " + ")
	}
	return say.T("rankings.read-as", "Layout", say.T("rankings.layout."+string(c.Layout)),
		"Figures", say.T("rankings.figures."+string(c.Figures)), "Columns", list)
}

// Outcome says who wins by an answer.
func (a Answer) Outcome(say *words.Words) string {
	const few = 3
	names := a.Winners[:min(len(a.Winners), few)]
	if len(a.Winners) > few {
		names = append(slices.Clip(names), "…")
	}
	return say.N("rankings.wins", len(a.Winners), "Names", roster.Excerpt(strings.Join(names, ", ")))
}
