package rankings

import (
	"slices"
	"strings"

	"couillon/app/internal/lists/roster"
	"couillon/internal/pattern"
)

// Sheet is a [roster.Sheet] whose names have been found.
type Sheet struct {
	source            *roster.Sheet
	names             roster.Choice
	list              roster.Roster
	rows              []row          // those that have names
	others            []int          // the columns that hold anything beside the names, from left to right
	figures           map[role][]int // those of them that hold figures, by their headings
	decimalSeparators map[int]string // by column, where one of its figures shows it
}

// row is the people of one row, who share its results.
type row struct {
	roster.Row
	people        []roster.Name
	before, after string // what stands round the name in its own cell
}

func (r row) cell(column int) string {
	switch column {
	case BeforeName:
		return r.before
	case AfterName:
		return r.after
	}
	return r.Cell(column)
}

func (r row) names() string {
	var names []string
	for _, person := range r.people {
		names = append(names, person.Text)
	}
	return strings.Join(names, " & ")
}

// FindNames finds the columns and rows that hold a ranking's names.
func FindNames(s *roster.Sheet) roster.Choice {
	c := s.FindNames(true) // for a column that is headed "Partner"
	if c.Header().Number == 0 {
		c = s.FindNames(false)
	}
	c.Pairs = false // partners share their row's place, and one without a partner is no fault
	for number := range titleRows(s, c) {
		c.LeftOut[number] = true
	}
	return c
}

// NewSheet sorts the columns beside the names of a sheet.
func NewSheet(source *roster.Sheet, names roster.Choice) *Sheet {
	s := &Sheet{source: source, names: names, list: source.Pick(names), figures: map[role][]int{}, decimalSeparators: map[int]string{}}
	s.list.Skipped = slices.DeleteFunc(s.list.Skipped, func(l roster.Line) bool { return l.Row == names.Header().Number })
	people := map[int][]roster.Name{}
	for _, name := range s.list.Names() {
		people[name.Row] = append(people[name.Row], name)
	}
	for _, r := range source.Rows {
		if people[r.Number] != nil {
			s.rows = append(s.rows, newRow(r, r.Cell(names.Columns()[0]), people[r.Number]))
		}
	}
	for column := AfterName; column < source.Width; column++ {
		if !slices.Contains(names.Columns(), column) && s.example(column) != "" {
			s.others = append(s.others, column)
			s.decimalSeparators[column] = s.decimalSeparatorIn(column)
		}
	}
	s.sortColumns()
	return s
}

var (
	figureBefore = pattern.Lazy(`^(?:[#(]|(?i:place|plaats|platz|rang) )?(\d{1,3})(?:[eè]re?|re|i?[eè]me|e|ste|de|st|nd|rd|th)?\b`)
	figureAfter  = pattern.Lazy(`[ :(](-?(?:` + thousands + `|\d+)(?:[.,]\d+)?)(?: ?\pL{2,6}\.?)?\)?$`)
)

func newRow(r roster.Row, nameCell string, people []roster.Name) row {
	found := row{Row: r, people: people}
	if before := figureBefore().FindStringSubmatch(nameCell); before != nil && !strings.HasPrefix(people[0].Text, before[0]) {
		found.before = before[1]
	}
	if after := figureAfter().FindStringSubmatch(nameCell); after != nil && !strings.HasSuffix(people[len(people)-1].Text, after[0]) {
		found.after = after[1]
	}
	return found
}

func (s *Sheet) heading(column int) string {
	if column < 0 {
		return ""
	}
	return s.names.Heading(column)
}

// example is the first cell of a column that is not empty.
func (s *Sheet) example(column int) string {
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.cell(column) != "" }); i >= 0 {
		return s.rows[i].cell(column)
	}
	return ""
}

// isSideBySide reports several rankings on the same rows, whose people would otherwise pass for partners.
func (s *Sheet) isSideBySide() bool {
	columns := s.names.Columns()
	if len(columns) == s.names.ColumnsPerName() {
		return false
	}
	first, second := columns[0], columns[s.names.ColumnsPerName()]
	results := slices.Concat(s.figures[place], s.figures[total], s.figures[points], s.figures[unknown])
	return figureBefore().MatchString(s.example(second)) || slices.ContainsFunc(results, func(column int) bool { return first < column && column < second })
}

func firstOf[T any](lists ...[]T) []T {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
