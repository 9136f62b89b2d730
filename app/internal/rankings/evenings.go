package rankings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/namematch"
	"couillon/app/internal/roster"
	"couillon/scoring"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// MaxEvenings is the most that one file may hold.
const MaxEvenings = 200

// group is the part of a table that holds one evening.
type group struct {
	label   string // its name or date, as written
	rows    []row
	columns []int
}

// byEvening groups the rows by what some columns say. A row that says nothing is of the evening above it, as under a merged cell.
func (s *sheet) byEvening(columns []int, monthFirst bool) (groups []group) {
	indexOf, current := map[string]int{}, -1
	for i, r := range s.rows {
		if i > 0 && !slices.ContainsFunc(columns, func(column int) bool { return r.cell(column) != s.rows[i-1].cell(column) }) {
			groups[current].rows = append(groups[current].rows, r)
			continue
		}
		if label := labelOf(r, columns); label != "" || current < 0 {
			key := DateIn(label, monthFirst) + fold.Text(nameIn(label))
			index, seen := indexOf[key]
			if !seen {
				index, groups = len(groups), append(groups, group{label: label})
			}
			current, indexOf[key] = index, index
		}
		groups[current].rows = append(groups[current].rows, r)
	}
	return groups
}

// labelOf puts the evening's name before its date.
func labelOf(r row, columns []int) string {
	var names, dates []string
	for _, column := range columns {
		if cell := r.cell(column); hasDate(cell) {
			dates = append(dates, cell)
		} else if cell != "" {
			names = append(names, cell)
		}
	}
	return strings.Join(append(names, dates...), " · ")
}

func (s *sheet) groupsFor(c Choice) (groups []group) {
	switch c.Layout {
	case OneEvening:
		return []group{{s.title(), s.rows, c.Columns}}
	case RowPerResult:
		groups = s.byEvening(c.EveningColumns, c.MonthFirst)
		for i := range groups {
			groups[i].columns = c.Columns
		}
	case ColumnPerEvening:
		for _, column := range c.Columns {
			groups = append(groups, group{s.heading(column), s.rows, []int{column}})
		}
	}
	return groups
}

func (s *sheet) labels(c Choice) (labels []string) {
	for _, g := range s.groupsFor(c) {
		labels = append(labels, g.label)
	}
	return labels
}

// groups cuts the table into evenings, and remarks on their dates.
func (r *reader) groups() []group {
	c, groups := r.choice, r.sheet.groupsFor(r.choice)
	if len(groups) > MaxEvenings {
		r.fault(Remark{Kind: TooManyEvenings, Text: strconv.Itoa(MaxEvenings)})
		return nil
	}
	labels := r.sheet.labels(c)
	eitherWay := slices.IndexFunc(labels, func(label string) bool { return DateIn(label, true) != DateIn(label, false) })
	if eitherWay >= 0 && (!onlyReadsAs(c.MonthFirst, labels) || onlyReadsAs(!c.MonthFirst, labels)) {
		r.remark(Remark{Kind: DateOrder, Text: labels[eitherWay], Date: DateIn(labels[eitherWay], c.MonthFirst)})
	}
	if c.Layout == RowPerResult {
		saysNothing := func(row row) bool {
			return !slices.ContainsFunc(c.EveningColumns, func(column int) bool { return row.cell(column) != "" })
		}
		if i := slices.IndexFunc(r.sheet.rows, saysNothing); i >= 0 {
			r.remark(Remark{Kind: EveningAbove, Row: r.sheet.rows[i].Number})
		}
	}
	return groups
}

// tellApart tags the namesakes. Two who meet in one evening keep their tags in the evenings that only one of them played.
func (r *reader) tellApart(groups []group, known namematch.Known) {
	if r.choice.Layout == ColumnPerEvening && groups != nil {
		groups = groups[:1] // they all have the same rows
	}
	var met []string
	for _, g := range groups {
		for _, d := range r.toldApart(g, known).Doubts {
			met = append(met, d.Result)
		}
	}
	known = known.With(met...)
	for _, g := range groups {
		list := r.toldApart(g, known)
		r.Names.Doubts = append(r.Names.Doubts, list.Doubts...)
		names := list.Names()
		for _, row := range g.rows {
			names = names[copy(row.people, names):]
			for i, person := range row.people {
				if chosen := r.choice.Renamed[person.Spot()]; chosen != "" {
					row.people[i].Text, row.people[i].Unsure = chosen, false
				}
			}
		}
	}
}

func (r *reader) toldApart(g group, known namematch.Known) roster.Roster {
	var list roster.Roster
	for _, row := range g.rows {
		for _, person := range row.people {
			list.Entries = append(list.Entries, roster.Entry{Name: person})
		}
	}
	return r.sheet.table.TellApart(list, r.sheet.names, known, slices.Concat(r.choice.Columns, r.choice.EveningColumns)...)
}

func (r *reader) addEvening(label string, results []result) {
	evening := season.Evening{Name: roster.Excerpt(nameIn(label)), Date: DateIn(label, r.choice.MonthFirst)}
	var sources []roster.Name
	rowOf := map[string]int{}
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(a.figure, b.figure) })
	for _, result := range results {
		for _, person := range result.people {
			r.checkName(person, rowOf)
			evening.Placings = append(evening.Placings, season.Placing{Name: person.Text, Place: int(result.figure)})
			sources = append(sources, person)
		}
	}
	if len(sources) > tournament.MaxPlayers {
		r.fault(Remark{Kind: TooManyPlayers, Text: strconv.Itoa(tournament.MaxPlayers)})
	}
	r.Evenings, r.Sources = append(r.Evenings, evening), append(r.Sources, sources)
}

func (r *reader) checkName(person roster.Name, rowOf map[string]int) {
	key := scoring.NameKey(person.Text)
	switch other := rowOf[key]; {
	case len([]rune(person.Text)) > scoring.MaxNameLength:
		r.fault(Remark{Kind: LongName, Row: person.Row})
	case other > 0:
		r.fault(Remark{Kind: SameName, Row: max(other, person.Row), OtherRow: min(other, person.Row), Name: person.Text})
	case person.Unsure:
		r.remark(Remark{Kind: WhichOne, Row: person.Row, Name: person.Text})
	}
	rowOf[key] = person.Row
}

func (r *reader) remarkOnThoseWhoNeverPlayed() {
	played := map[int]bool{}
	for _, name := range slices.Concat(r.Sources...) {
		played[name.Row] = true
	}
	for _, row := range r.sheet.rows {
		if !played[row.Number] && !slices.ContainsFunc(r.Faults, func(fault Remark) bool { return fault.Row == row.Number }) {
			r.remark(Remark{Kind: NoResult, Row: row.Number, Name: row.names()})
		}
	}
}

// remarkOnColumns tells of the columns that are not used and may have been meant to be.
func (r *reader) remarkOnColumns() {
	s, c := r.sheet, r.choice
	for _, column := range s.otherColumns() {
		role := roleOf(s.heading(column))
		used := slices.Contains(c.Columns, column) || slices.Contains(c.EveningColumns, column) ||
			slices.ContainsFunc(r.Names.Doubts, func(d roster.Doubt) bool { return d.Kind == roster.ToldApart && d.Columns[0] == column })
		followsFromPlace := c.Layout != ColumnPerEvening && (role == total || role == points || role == round && !s.haveGaps([]int{column}))
		if !used && !followsFromPlace && role != detail && role != numbering && column >= 0 {
			r.Names.Unused = append(r.Names.Unused, roster.Column(s.column(column)))
		}
	}
}

// AreAlike reports whether two evenings seem to be one that was read twice.
func AreAlike(a, b season.Evening) bool {
	differentDays := a.Date != "" && b.Date != "" && a.Date != b.Date
	return !differentDays && len(a.Placings) >= tournament.MinPlayers && slices.Equal(a.Placings, b.Placings)
}
