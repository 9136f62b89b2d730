package rankings

import (
	"regexp"
	"slices"
	"strings"

	"couillon/app/internal/roster"
)

// sheet is a table whose names have been found.
type sheet struct {
	table  *roster.Table
	names  roster.Choice
	list   roster.Roster
	rows   []row // those that have names
	header roster.Row
}

// row is the people of one row, who share its results.
type row struct {
	roster.Row
	people        []roster.Name
	before, after string // what stands round the name in its own cell
	decimalsIn    int    // the column into which the comma of "Anne 12,5" cut off the 5, or 0
}

func (r row) cell(column int) string {
	switch {
	case column == BeforeName:
		return r.before
	case column == AfterName:
		return r.after
	case column > 0 && column == r.decimalsIn:
		return ""
	}
	return withoutGuard(r.Cell(column))
}

func (r row) names() string {
	var names []string
	for _, person := range r.people {
		names = append(names, person.Text)
	}
	return strings.Join(names, " & ")
}

var guard = regexp.MustCompile(`^'([-=+@＝＋－＠\d])`)

// withoutGuard drops the apostrophe that keeps a spreadsheet from taking text for a formula. That of 't Hooft stays.
func withoutGuard(cell string) string { return guard.ReplaceAllString(cell, "$1") }

func newSheet(t *roster.Table, names roster.Choice) *sheet {
	s := &sheet{table: t, names: names, list: t.Pick(names), header: names.Header()}
	people := map[int][]roster.Name{}
	for _, name := range s.list.Names() {
		name.Text = withoutGuard(name.Text)
		people[name.Row] = append(people[name.Row], name)
	}
	for _, r := range t.Rows {
		if people[r.Number] != nil {
			s.rows = append(s.rows, s.newRow(r, people[r.Number]))
		}
	}
	s.findHeaderWithoutWords()
	return s
}

var (
	figureBefore = regexp.MustCompile(`^\d{1,3}(?:er|re|e|ème|ste|de|st|nd|rd|th)?\b`)
	figureAfter  = regexp.MustCompile(`[ :](-?\d+(?:[.,]\d+)?)(?: ?\pL{2,6}\.?)?$`)
)

func (s *sheet) newRow(r roster.Row, people []roster.Name) row {
	found := row{Row: r, people: people}
	cell := r.Cell(s.names.Columns()[0])
	if before := figureBefore.FindString(cell); !strings.HasPrefix(people[0].Text, before) {
		found.before = before
	}
	if after := figureAfter.FindStringSubmatch(cell); after != nil && !strings.HasSuffix(people[len(people)-1].Text, after[0]) {
		found.after = after[1]
		if next := s.names.Columns()[0] + 1; s.table.CutAtCommas() && r.Width() == next+1 && decimals.MatchString(r.Cell(next)) {
			found.after, found.decimalsIn = found.after+","+r.Cell(next), next
		}
	}
	return found
}

// findHeaderWithoutWords takes a row of dates above the names for the header, which roster cannot know it to be.
func (s *sheet) findHeaderWithoutWords() {
	if s.header.Number == 0 && len(s.rows) > 0 {
		for _, r := range s.table.Rows {
			if r.Number < s.rows[0].Number && (r.Cell(s.names.Columns()[0]) == "" || headsEvenings(r)) {
				s.header = r
			}
		}
	}
	s.list.Skipped = slices.DeleteFunc(s.list.Skipped, func(l roster.Line) bool { return l.Row == s.header.Number })
}

// headsEvenings reports a row with several dates, which is nobody's result.
func headsEvenings(r roster.Row) bool {
	dates := 0
	for column := range r.Width() {
		if hasDate(r.Cell(column)) {
			dates++
		}
	}
	return dates > 1
}

func (s *sheet) heading(column int) string {
	if column < 0 {
		return ""
	}
	return withoutGuard(s.header.Cell(column))
}

// title is the first line above the names and the header, if there is one.
func (s *sheet) title() string {
	if len(s.list.Skipped) > 0 && s.list.Skipped[0].Row < s.rows[0].Number {
		return s.list.Skipped[0].Text
	}
	return ""
}

// filled is a column's cells that are not empty.
func (s *sheet) filled(column int) (cells []string) {
	for _, r := range s.rows {
		if cell := r.cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// otherColumns lists the columns that hold anything beside the names, from left to right.
func (s *sheet) otherColumns() (columns []int) {
	names := s.names.Columns()
	for column := range s.table.Width {
		if len(names) > 0 && column == names[0] {
			columns = append(columns, BeforeName, AfterName)
		} else if !slices.Contains(names, column) {
			columns = append(columns, column)
		}
	}
	return slices.DeleteFunc(columns, func(column int) bool { return s.filled(column) == nil })
}

// OtherColumns lists the columns that hold anything beside the names, and so could be chosen.
func (c Choice) OtherColumns(t *roster.Table) []Column {
	s := newSheet(t, c.Names)
	var columns []Column
	for _, index := range s.otherColumns() {
		columns = append(columns, s.column(index))
	}
	return columns
}

func (s *sheet) column(index int) Column {
	c := Column{Index: index, Heading: s.heading(index)}
	if cells := s.filled(index); cells != nil {
		c.Example = cells[0]
	}
	return c
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func mostly[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }
