package rankings

import (
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/lists/writtendate"
	"couillon/internal/pattern"
)

var firstPlace = pattern.Lazy(`^1(?:\D|$)`)

// titleRows finds the rows that title a ranking further down the file: they have no result, and they
// name an evening, or stand above a first place, or above a copy of a header that has a title too.
func titleRows(s *roster.Sheet, names roster.Choice) map[int]bool {
	titles := map[int]bool{}
	titledHeader := len(s.Rows) > 0 && names.Header().Number > s.Rows[0].Number
	nameColumn := append(names.Columns(), 0)[0]
	for i, r := range s.Rows[:max(len(s.Rows)-1, 0)] {
		first, name, next := r.Cell(0), r.Cell(nameColumn), s.Rows[i+1]
		if figureBefore().MatchString(first) && !writtendate.Is(first) || slices.ContainsFunc(r.Filled(), isFigure) || names.RepeatsHeader(r) {
			continue
		}
		// A date beside someone's name is that of an evening which they missed.
		namesEvening := isEvening(name) || name == "" && isEvening(first)
		if namesEvening || titledHeader && names.RepeatsHeader(next) || len(r.Filled()) == 1 && first != "" && firstPlace().MatchString(next.Cell(0)) {
			titles[r.Number] = true
		}
	}
	return titles
}

func isEvening(cell string) bool {
	return writtendate.Has(cell) || wordRole(cell) == whichEvening && strings.ContainsFunc(cell, unicode.IsDigit)
}

// byTitle groups the rows under the titles above them. A title that comes again, as on each page of a printed ranking, starts no new evening.
func (s *Sheet) byTitle(c Choice) (groups []group) {
	titles, rest := titleRows(s.source, s.names), s.rows
	var above []string
	for _, r := range s.source.Rows {
		switch {
		case len(rest) == 0:
		case r.Number == rest[0].Number:
			if label := labelOf(above); groups == nil || above != nil && label != groups[len(groups)-1].label || s.startsAgain(c, groups[len(groups)-1], rest[0]) {
				groups = append(groups, group{label: label})
			}
			last := &groups[len(groups)-1]
			last.rows, rest, above = append(last.rows, rest[0]), rest[1:], nil
		case titles[r.Number], groups == nil && (r.Number < s.names.Header().Number || s.names.Header().Number == 0):
			above = append(above, labelOf(r.Filled()))
		}
	}
	// Places that go on from the part above are the same ranking.
	for i := len(groups) - 1; i > 0 && c.Figures == Places && len(c.Columns) == 1; i-- {
		if !slices.Contains(s.figuresIn(groups[i].rows, c.Columns[0]), 1) {
			groups[i-1].rows = append(groups[i-1].rows, groups[i].rows...)
			groups = slices.Delete(groups, i, i+1)
		}
	}
	return groups
}

// startsAgain reports a first place that follows a whole ranking and a gap.
func (s *Sheet) startsAgain(c Choice, above group, r row) bool {
	if len(c.Columns) != 1 || r.Number == above.rows[len(above.rows)-1].Number+1 || !firstPlace().MatchString(r.cell(c.Columns[0])) {
		return false
	}
	places := s.figuresIn(above.rows, c.Columns[0])
	return areFullRanking(places) && slices.Max(places) > 1 && !slices.Contains(s.figures[total], c.Columns[0])
}

const labelBreak = " · " // as the app writes it between an evening's name and its date

// labelOf puts what some cells say of an evening's name before its date.
func labelOf(cells []string) string {
	var names, dates []string
	for part := range strings.SplitSeq(strings.Join(cells, labelBreak), labelBreak) {
		if writtendate.Is(part) {
			dates = append(dates, part)
		} else if part != "" && (!strings.HasSuffix(part, ":") || len(cells) == 1) {
			names = append(names, part)
		}
	}
	return strings.Join(append(names, dates...), labelBreak)
}

// nameIn is a label without the parts that are only a date.
func nameIn(label string) string {
	return strings.TrimRight(strings.Join(slices.DeleteFunc(strings.Split(label, labelBreak), writtendate.Is), labelBreak), " :")
}
