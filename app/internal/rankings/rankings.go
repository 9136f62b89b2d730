// Package rankings reads earlier evenings from ranking files.
//
// Package roster makes a table of the file and finds the names in it. [Guess] proposes
// a [Choice] of layout and columns, which the user may change. [Choice.Read] applies
// any choice, and gives the evenings with all that was guessed, left out or unreadable.
package rankings

import (
	"slices"

	"couillon/app/internal/namematch"
	"couillon/app/internal/roster"
	"couillon/scoring/season"
)

// Layout is how a file is arranged. The values are those that the command line takes.
type Layout string

// The layouts.
const (
	OneEvening       Layout = "evening"
	RowPerResult     Layout = "rows"
	ColumnPerEvening Layout = "columns"
)

// Layouts lists every layout.
func Layouts() []Layout { return []Layout{OneEvening, RowPerResult, ColumnPerEvening} }

// Figures is what the figures beside the names are. The values are those that the command line takes.
type Figures string

// The kinds of figures.
const (
	Places       Figures = "places"
	LowestTotal  Figures = "lowest"
	HighestTotal Figures = "highest"
	SeasonPoints Figures = "points" // as [season.Points] gives them
)

// KindsOfFigures lists every kind.
func KindsOfFigures() []Figures { return []Figures{Places, LowestTotal, HighestTotal, SeasonPoints} }

func (f Figures) areTotals() bool { return f == LowestTotal || f == HighestTotal }

// A typed line such as "1. Anne 34" has figures in its name's own cell. They count as two more columns.
const (
	BeforeName = -1
	AfterName  = -2
)

// Choice is how to read a table as a ranking. Columns are counted from 0.
type Choice struct {
	Names   roster.Choice
	Layout  Layout
	Figures Figures
	// Columns hold the figures. Each is an evening in [ColumnPerEvening]; in the other layouts they are added up.
	Columns []int
	// EveningColumns say which evening a row is of, in [RowPerResult].
	EveningColumns []int
	MonthFirst     bool                   // 2/1/2026 is the first of February
	Renamed        map[roster.Spot]string // the people whom the user has identified
	Guessed        bool                   // the headings did not settle all this
}

// ToggleColumn is the choice with a column of figures ticked, or unticked. Only totals
// can be added up, so any other figures of one evening move to the new column.
func (c Choice) ToggleColumn(column int) Choice {
	if c.Layout != ColumnPerEvening && !c.Figures.areTotals() {
		c.Columns = nil
	}
	c.Columns = toggled(c.Columns, column)
	return c
}

// ToggleEveningColumn is the choice with one of the EveningColumns ticked, or unticked.
func (c Choice) ToggleEveningColumn(column int) Choice {
	c.EveningColumns = toggled(c.EveningColumns, column)
	return c
}

func toggled(columns []int, column int) []int {
	if i := slices.Index(columns, column); i >= 0 {
		return slices.Concat(columns[:i], columns[i+1:])
	}
	return slices.Sorted(slices.Values(append(slices.Clip(columns), column)))
}

// Reading is what a choice makes of a table.
type Reading struct {
	Evenings []season.Evening
	Sources  [][]roster.Name // for each evening, where each of its placings came from
	Names    roster.Roster   // the rows that gave no name, and the doubts about the names
	Remarks  []Remark
	Faults   []Remark // while there are any, the evenings must not be used
}

// Read applies the choice. Namesakes are recognised among the known people.
func (c Choice) Read(t *roster.Table, known namematch.Known) Reading {
	r := &reader{sheet: newSheet(t, c.Names), choice: c}
	r.Names = r.sheet.list
	r.Names.Unused = nil
	r.Names.Doubts = slices.DeleteFunc(slices.Clone(r.Names.Doubts), r.isNoDoubtHere)
	switch {
	case len(r.sheet.rows) == 0:
		r.Names.Skipped = nil // it would be the whole file
		r.fault(Remark{Kind: NoNames})
	case len(c.Columns) == 0:
		r.fault(Remark{Kind: NoFigures})
	case c.Layout == RowPerResult && len(c.EveningColumns) == 0:
		r.fault(Remark{Kind: NoEvenings})
	default:
		r.read(known)
	}
	return r.Reading
}

// reader is a choice being applied.
type reader struct {
	Reading
	sheet  *sheet
	choice Choice
	survey *survey // made at first need
}

// isNoDoubtHere is true of what a ranking has as a matter of course: pairs, and figures beside the names.
func (r *reader) isNoDoubtHere(d roster.Doubt) bool {
	inNameCell := slices.ContainsFunc(r.choice.Columns, func(column int) bool { return column < 0 })
	return d.Kind == roster.Couple || d.Kind == roster.SeveralPeople || d.Kind == roster.Trimmed && inNameCell
}

func (r *reader) remark(remark Remark) { r.Remarks = appendNew(r.Remarks, remark) }

func (r *reader) fault(fault Remark) { r.Faults = appendNew(r.Faults, fault) }

// appendNew adds a remark unless it was just made, as for an earlier evening.
func appendNew(remarks []Remark, remark Remark) []Remark {
	const lookBack = 200
	if slices.Contains(remarks[max(len(remarks)-lookBack, 0):], remark) {
		return remarks
	}
	return append(remarks, remark)
}

func (r *reader) read(known namematch.Known) {
	groups := r.groups()
	r.tellApart(groups, known)
	for _, g := range groups {
		if placed := r.placesIn(g); placed != nil {
			r.addEvening(g.label, placed)
		}
	}
	if r.choice.Layout == ColumnPerEvening {
		r.remarkOnThoseWhoNeverPlayed()
	}
	if r.Evenings == nil && r.Faults == nil {
		r.fault(Remark{Kind: NoFigures})
	}
	r.remarkOnColumns()
}
