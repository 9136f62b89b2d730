package roster

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/names/fold"
)

// layout lists, for each name on a row, the columns that make it up.
type layout [][]int

// Choice is which columns and rows of a sheet hold the names.
type Choice struct {
	Pairs   bool         // the names are those of fixed pairs
	LeftOut map[int]bool // by the row's number

	names       layout
	readsDown   bool     // each column is a list of its own, read before the next
	candidates  []layout // the names may be any of these, and the user has yet to say which
	header      Row      // its Number is 0 if there is none
	knownHeader bool     // a heading in it means a name, so it is surely no player
}

// Columns lists the chosen columns, counted from 0, in the order in which they are read.
func (c Choice) Columns() []int { return slices.Concat(c.names...) }

// ColumnsPerName is how many of the chosen columns make up a row's first name.
func (c Choice) ColumnsPerName() int {
	if len(c.names) == 0 {
		return 0
	}
	return len(c.names[0])
}

// WithColumns is the choice with columns that the user chose, each name being made of perName of them.
func (c Choice) WithColumns(columns []int, perName int) Choice {
	return c.withLayout(slices.Collect(slices.Chunk(slices.Clone(columns), max(perName, 1))))
}

func (c Choice) withLayout(names layout) Choice {
	c.readsDown = c.readsDown && len(names) == len(c.names)
	c.names, c.candidates = names, nil
	return c
}

// Heading is the text above a column, if the sheet has a header.
func (c Choice) Heading(column int) string { return c.header.Cell(column) }

// Header is the row of headings. Its Number is 0 if there is none.
func (c Choice) Header() Row { return c.header }

// RepeatsHeader reports the header itself, and its copies at the top of each page of a printed list.
func (c Choice) RepeatsHeader(r Row) bool {
	return c.header.Number > 0 && slices.Equal(r.cells[:r.Width()], c.header.cells[:c.header.Width()])
}

// Answer is a way in which a sheet may hold its names.
type Answer struct {
	Choice
	Example string // the first few names that it gives
}

// Answers lists the ways that a choice leaves open, if it does. No two give the same names.
func (s *Sheet) Answers(c Choice) (answers []Answer) {
	const few = 3
	start := *s
	start.Rows = sample(s.Rows)
	for _, names := range c.candidates {
		var examples []string
		entries := start.Pick(c.withLayout(names)).Entries
		for _, e := range entries[:min(len(entries), few)] {
			examples = append(examples, Excerpt(e.Entrant().String()))
		}
		example := strings.Join(examples, ", ")
		if example != "" && !slices.ContainsFunc(answers, func(a Answer) bool { return a.Example == example }) {
			answers = append(answers, Answer{c.withLayout(names), example})
		}
	}
	return answers
}

// ColumnsAsFlag writes the columns as [ParseColumns] reads them.
func (c Choice) ColumnsAsFlag() string {
	var people []string
	for _, columns := range c.names {
		var parts []string
		for _, column := range columns {
			parts = append(parts, strconv.Itoa(column+1))
		}
		people = append(people, strings.Join(parts, "+"))
	}
	return strings.Join(people, ",")
}

// ColumnList names columns by their numbers, from 1, or their headings: for each name on a row, those that make it up.
type ColumnList [][]string

// ParseColumns reads a list such as "3+2,5": a plus joins the parts of one name, and a comma leads to the next.
func ParseColumns(text string) (list ColumnList, ok bool) {
	for person := range strings.SplitSeq(text, ",") {
		var parts []string
		for part := range strings.SplitSeq(person, "+") {
			part = strings.TrimSpace(part)
			if number, err := strconv.Atoi(part); part == "" || err == nil && number < 1 {
				return nil, false
			}
			parts = append(parts, part)
		}
		list = append(list, parts)
	}
	return list, true
}

// Choose is a choice with the columns of a list. It gives an [*Error] for one that the sheet lacks.
func (s *Sheet) Choose(c Choice, list ColumnList) (Choice, error) {
	var names layout
	for _, parts := range list {
		var columns []int
		for _, part := range parts {
			number, err := strconv.Atoi(part)
			if err != nil {
				var header Row
				header, number = s.findHeading(part, c.header)
				c = s.withHeader(c, header)
			}
			if number < 1 || number > s.Width {
				return c, &Error{Cause: NoColumn, Name: part}
			}
			columns = append(columns, number-1)
		}
		names = append(names, columns)
	}
	return c.withLayout(names), nil
}

// findHeading gives the row that has a heading and the column's number, or 0. It looks in the likely header first.
func (s *Sheet) findHeading(heading string, likely Row) (Row, int) {
	key := func(text string) string { return strings.Join(strings.Fields(fold.Text(text)), " ") }
	for _, r := range slices.Concat([]Row{likely}, s.Rows[:min(len(s.Rows), headerDepth)]) {
		if i := slices.IndexFunc(r.cells, func(cell string) bool { return key(cell) == key(heading) }); i >= 0 {
			return r, i + 1
		}
	}
	return likely, 0
}

// withHeader is the choice with a row that the user says is the header.
func (s *Sheet) withHeader(c Choice, header Row) Choice {
	c.header, c.knownHeader, c.LeftOut = header, true, maps.Clone(c.LeftOut)
	for _, r := range s.Rows {
		if r.Number < header.Number || c.RepeatsHeader(r) {
			c.LeftOut[r.Number] = true
		}
	}
	return c
}
