package rankings

import (
	"slices"

	"couillon/app/internal/roster"
	"couillon/scoring"
)

// survey is a sheet whose columns have been sorted by what they seem to hold.
type survey struct {
	*sheet
	figures      map[role][]int // the columns of figures
	evenings     []int          // those that are headed as an evening each
	whichEvening []int
}

func surveyOf(sheet *sheet) *survey {
	s := &survey{sheet: sheet, figures: map[role][]int{}}
	s.whichEvening = s.eveningColumns()
	var dated []int
	for _, column := range s.otherColumns() {
		heading := s.heading(column)
		role := roleOf(heading)
		isBeforeNames := column == BeforeName || column >= 0 && column < slices.Min(s.names.Columns())
		if heading == "" && isBeforeNames {
			role = numbering
		}
		if role == anEvening || namesADay(heading) {
			dated = append(dated, column)
		}
		if (role == anEvening || s.holdsFigures(column)) && !slices.Contains(s.whichEvening, column) {
			s.figures[role] = append(s.figures[role], column)
		}
	}
	s.evenings = s.figures[anEvening]
	if len(dated) > 1 {
		s.evenings = dated
		// "Place 9/1" beside "Total 9/1" is one evening.
		if places := slices.DeleteFunc(slices.Clone(dated), func(c int) bool { return roleOf(s.heading(c)) != place }); 2*len(places) == len(dated) &&
			DateIn(s.heading(dated[0]), false) == DateIn(s.heading(dated[1]), false) {
			s.evenings = places
		}
	}
	// An evening may go by its name alone, among others that have a date.
	if figures := s.figuresDown(s.evenings); !figures.areTotals() {
		alike := slices.DeleteFunc(slices.Clone(s.figures[unknown]), func(c int) bool { return s.figuresDown([]int{c}) != figures })
		s.evenings = slices.Sorted(slices.Values(slices.Concat(s.evenings, alike)))
	}
	return s
}

// eveningColumns finds what says which evening each row is of: by its heading, or else by the names that come again.
func (s *sheet) eveningColumns() (found []int) {
	for _, column := range s.otherColumns() {
		says := roleOf(s.heading(column)) == whichEvening || s.heading(column) == "" && mostly(s.filled(column), hasDate)
		if says && 2*len(s.byEvening([]int{column}, false)) <= len(s.rows)+1 {
			found = append(found, column)
		}
	}
	if found != nil || 4*repeatedNames(s.rows) < len(s.rows) {
		return found
	}
	fewest := len(s.rows) / 2
	for _, column := range s.otherColumns() {
		role, groups := roleOf(s.heading(column)), s.byEvening([]int{column}, false)
		repeats := slices.ContainsFunc(groups, func(g group) bool { return repeatedNames(g.rows) > 0 })
		if role != place && role != total && role != points && !repeats && len(groups) <= fewest && !roster.HeadsVillages(s.heading(column)) {
			found, fewest = []int{column}, len(groups)-1
		}
	}
	return found
}

func repeatedNames(rows []row) (repeats int) {
	seen := map[string]bool{}
	for _, r := range rows {
		key := scoring.NameKey(r.names())
		if seen[key] {
			repeats++
		}
		seen[key] = true
	}
	return repeats
}

// lookLikeEvenings reports columns that are not the rounds of one evening: they have absentees, or each is a ranking.
func (s *sheet) lookLikeEvenings(columns []int) bool {
	return s.haveGaps(columns) || s.figuresDown(columns) != LowestTotal
}

func (s *sheet) haveGaps(columns []int) bool {
	return slices.ContainsFunc(columns, func(column int) bool { return len(figuresIn(s.rows, column)) < len(s.rows) })
}

func (s *sheet) figuresDown(columns []int) Figures {
	var evenings [][]float64
	for _, column := range columns {
		evenings = append(evenings, figuresIn(s.rows, column))
	}
	return likeliestFigures(evenings)
}

// lastIsSum reports whether the last of several columns adds up the others.
func (s *sheet) lastIsSum(columns []int) bool {
	return len(columns) > 2 && !slices.ContainsFunc(s.rows, func(r row) bool {
		var rest float64
		for i, column := range columns {
			figure, _ := totalIn(r.cell(column)) // an empty cell adds nothing
			if i == len(columns)-1 {
				figure = -figure
			}
			rest += figure
		}
		return rest < -0.05 || rest > 0.05
	})
}

// totalColumn is the column that is headed as a total, or else the last of the unknown figures.
func (s *survey) totalColumn() (column int, found bool) {
	for _, role := range []role{total, points, unknown} {
		if columns := s.figures[role]; columns != nil {
			return columns[len(columns)-1], true
		}
	}
	return 0, false
}
