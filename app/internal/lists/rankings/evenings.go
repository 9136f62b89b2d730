package rankings

import (
	"cmp"
	"slices"
	"strconv"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/lists/writtendate"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/namematch"
	"couillon/scoring"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// MaxEvenings is the most that one file may hold.
const MaxEvenings = 200

// group is the part of a sheet that holds one evening.
type group struct {
	label   string // its name or date, as written
	rows    []row
	columns []int
}

// byEvening groups the rows by what some columns say. A row that says nothing is of the evening above it, as under a merged cell.
func (s *Sheet) byEvening(columns []int, monthFirst bool) (groups []group) {
	indexOf, current := map[string]int{}, -1
	for i, r := range s.rows {
		if i > 0 && !slices.ContainsFunc(columns, func(column int) bool { return r.cell(column) != s.rows[i-1].cell(column) }) {
			groups[current].rows = append(groups[current].rows, r)
			continue
		}
		var cells []string
		for _, column := range columns {
			cells = append(cells, r.cell(column))
		}
		if label := labelOf(cells); label != "" || current < 0 {
			key := writtendate.In(label, monthFirst) + fold.Text(nameIn(label))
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

func (s *Sheet) groupsFor(c Choice) (groups []group) {
	switch c.Layout {
	case OneEvening:
		groups = s.byTitle(c)
	case RowPerResult:
		groups = s.byEvening(c.EveningColumns, c.MonthFirst)
	case ColumnPerEvening:
		for _, column := range c.Columns {
			groups = append(groups, group{s.heading(column), s.rows, []int{column}})
		}
		return groups
	}
	for i := range groups {
		groups[i].columns = c.Columns
	}
	return groups
}

func labelsOf(groups []group) (labels []string) {
	for _, g := range groups {
		labels = append(labels, g.label)
	}
	return labels
}

// groups cuts the sheet into evenings, and remarks on their dates.
func (r *reader) groups() []group {
	c, groups := r.choice, r.sheet.groupsFor(r.choice)
	if len(groups) > MaxEvenings {
		r.fault(Remark{Kind: TooManyEvenings, Text: strconv.Itoa(MaxEvenings)})
		return nil
	}
	labels := labelsOf(groups)
	eitherWay := slices.IndexFunc(labels, func(label string) bool { return writtendate.In(label, true) != writtendate.In(label, false) })
	if eitherWay >= 0 && (!writtendate.OnlyReadsAs(c.MonthFirst, labels) || writtendate.OnlyReadsAs(!c.MonthFirst, labels)) {
		r.remark(Remark{Kind: DateOrder, Text: labels[eitherWay], Date: writtendate.In(labels[eitherWay], c.MonthFirst)})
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
func (r *reader) tellApart(groups []group, known namematch.Known, renamed map[roster.Spot]string) {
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
				if chosen := renamed[person.Spot()]; chosen != "" {
					row.people[i].Text, row.people[i].Ambiguous = chosen, false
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
	return r.sheet.source.TellApart(list, r.sheet.names, known, slices.Concat(r.choice.Columns, r.choice.EveningColumns)...)
}

func (r *reader) addEvening(label string, results []result) {
	if results == nil {
		return
	}
	evening := season.Evening{Name: roster.Excerpt(nameIn(label)), Date: writtendate.In(label, r.choice.MonthFirst)}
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
	case person.Ambiguous:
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

// AreAlike reports whether two evenings seem to be one that was read twice.
func AreAlike(a, b season.Evening) bool {
	differentDays := a.Date != "" && b.Date != "" && a.Date != b.Date
	return !differentDays && len(a.Placings) >= tournament.MinPlayers && slices.Equal(a.Placings, b.Placings)
}

// HaveOneTitleAndDate reports two evenings of which one may correct the other. One that has only a date may be any evening of that day.
func HaveOneTitleAndDate(a, b season.Evening) bool {
	return a.Date != "" && a.Date == b.Date && (a.Name == "" || b.Name == "" || fold.Text(a.Name) == fold.Text(b.Name))
}
