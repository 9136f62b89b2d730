package rankings

import (
	"slices"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/names/namematch"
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

// Choice is how to read a sheet as a ranking. Columns are counted from 0.
type Choice struct {
	Layout  Layout
	Figures Figures
	// Columns hold the figures. Each is an evening in [ColumnPerEvening]; in the other layouts they are added up.
	Columns []int
	// EveningColumns say which evening a row is of, in [RowPerResult].
	EveningColumns []int
	MonthFirst     bool // 2/1/2026 is the first of February
}

// Reading is what a choice makes of a sheet.
type Reading struct {
	Evenings []season.Evening
	Sources  [][]roster.Name // for each evening, where each of its placings came from
	Names    roster.Roster   // the rows that gave no name, and the doubts about the names
	Remarks  []Remark
	Faults   []Remark // while there are any, the evenings must not be used
}

// Read applies a choice. Namesakes are recognised among the known people, or were renamed by the user.
func (s *Sheet) Read(c Choice, known namematch.Known, renamed map[roster.Spot]string) Reading {
	own := *s // the names are changed in place
	own.rows = slices.Clone(s.rows)
	for i := range own.rows {
		own.rows[i].people = slices.Clone(own.rows[i].people)
	}
	r := &reader{sheet: &own, choice: c}
	r.Names = r.sheet.list
	r.Names.Unused = nil
	// A ranking has pairs, and figures beside the names, as a matter of course.
	r.Names.Doubts = slices.DeleteFunc(slices.Clone(r.Names.Doubts), func(d roster.Doubt) bool {
		return d.Kind == roster.Couple || d.Kind == roster.SeveralPeople || d.Kind == roster.Trimmed
	})
	switch {
	case len(r.sheet.rows) == 0:
		r.Names.Skipped = nil // it would be the whole file
		r.fault(Remark{Kind: NoNames})
	case s.isSideBySide():
		r.fault(Remark{Kind: SideBySide})
	case c.Layout == RowPerResult && len(c.EveningColumns) == 0 && s.dateColumns() == nil:
		r.fault(Remark{Kind: NoEvenings})
	case len(c.Columns) == 0:
		r.fault(Remark{Kind: NoFigures})
	default:
		r.read(known, renamed)
	}
	return r.Reading
}

// reader is a choice being applied.
type reader struct {
	Reading
	sheet  *Sheet
	choice Choice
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

func (r *reader) read(known namematch.Known, renamed map[roster.Spot]string) {
	groups := r.groups()
	r.tellApart(groups, known, renamed)
	for _, g := range groups {
		r.addEvening(g.label, r.placesIn(g))
	}
	if r.choice.Layout == ColumnPerEvening {
		r.remarkOnThoseWhoNeverPlayed()
	}
	if r.Evenings == nil && r.Faults == nil {
		r.fault(Remark{Kind: NoFigures})
	}
}
