package rankings

import (
	"cmp"
	"slices"

	"couillon/app/internal/lists/roster"
	"couillon/app/internal/lists/writtendate"
	"couillon/scoring"
	"couillon/scoring/season"
)

// Answer is a way to read a sheet.
type Answer struct {
	Choice
	Winners []string // of its evenings together. Only answers that have to be told apart have them
}

// Answers lists the ways to read a sheet that its headings and the user leave open; whatever is set in said is the user's.
// No two give the same evenings. There is at least one, though reading it may give only a fault.
func (s *Sheet) Answers(said Choice) []Answer {
	choices := s.choices(said)
	if len(choices) > 1 {
		return firstOf(s.answersOf(choices), []Answer{{Choice: choices[0]}})
	}
	return []Answer{{Choice: choices[0]}}
}

// AllAnswers adds to those the readings that go against the headings, for a user who knows better.
func (s *Sheet) AllAnswers() []Answer {
	choices := s.choices(Choice{})
	for _, layout := range Layouts() {
		for _, figures := range []Figures{"", LowestTotal, HighestTotal} {
			choices = append(choices, s.choices(Choice{Layout: layout, Figures: figures})...)
		}
	}
	return s.answersOf(choices)
}

func (s *Sheet) answersOf(choices []Choice) (answers []Answer) {
	var given [][]season.Evening
	for _, c := range choices {
		r := &reader{sheet: s, choice: c}
		for _, g := range r.groups() {
			r.addEvening(g.label, r.placesIn(g))
		}
		if r.Evenings == nil || slices.ContainsFunc(given, func(other []season.Evening) bool { return slices.EqualFunc(other, r.Evenings, samePlacings) }) {
			continue
		}
		answer := Answer{Choice: c}
		for _, line := range (season.Season{Evenings: r.Evenings}).Standings() {
			if line.Place == 1 {
				answer.Winners = append(answer.Winners, line.Name)
			}
		}
		answers, given = append(answers, answer), append(given, r.Evenings)
	}
	return answers
}

func samePlacings(a, b season.Evening) bool { return slices.Equal(a.Placings, b.Placings) }

func (s *Sheet) choices(said Choice) (choices []Choice) {
	layouts := []Layout{said.Layout}
	if said.Layout == "" {
		layouts = s.layouts()
	}
	for _, layout := range layouts {
		c := said
		if c.Layout = layout; layout == RowPerResult {
			c.EveningColumns = firstOf(s.dateColumns(), s.columnThatSeparatesEvenings())
		}
		switch {
		case c.Columns != nil:
			choices = append(choices, s.withFigures(c, c.Columns)...)
		case layout == ColumnPerEvening:
			choices = append(choices, s.eveningChoices(c)...)
		default:
			choices = append(choices, s.resultChoices(c)...)
		}
	}
	choices = slices.DeleteFunc(choices, func(c Choice) bool {
		return c.Layout == RowPerResult && (c.EveningColumns == nil || slices.Contains(c.Columns, c.EveningColumns[0]))
	})
	for i, c := range choices {
		labels := labelsOf(s.groupsFor(c))
		choices[i].MonthFirst = writtendate.OnlyReadsAs(true, labels) && !writtendate.OnlyReadsAs(false, labels)
	}
	return firstOf(choices, []Choice{{Layout: layouts[0], Figures: cmp.Or(said.Figures, Places)}})
}

// layouts is the one layout that the headings settle, or else all that the columns allow.
func (s *Sheet) layouts() []Layout {
	evenings, dates := s.figures[anEvening], s.dateColumns()
	switch {
	case len(evenings) > 1, evenings != nil && (s.figures[place] == nil || s.isOurSeasonCSV()):
		return []Layout{ColumnPerEvening}
	case dates != nil && 2*len(s.byEvening(dates, false)) <= len(s.rows)+1:
		return []Layout{RowPerResult}
	}
	open := []Layout{OneEvening}
	if dates != nil || slices.ContainsFunc(s.byTitle(Choice{}), repeatsAName) && s.columnThatSeparatesEvenings() != nil {
		open = append(open, RowPerResult)
	}
	if len(s.figures[aNumber])+len(s.figures[unknown]) > 1 && s.figures[round] == nil {
		open = append(open, ColumnPerEvening)
	}
	return open
}

// dateColumns say which evening each row is of.
func (s *Sheet) dateColumns() (found []int) {
	for _, column := range s.others {
		if heading := s.heading(column); roleOf(heading) == whichEvening || heading == "" && writtendate.Has(s.example(column)) {
			found = append(found, column)
		}
	}
	return found
}

// columnThatSeparatesEvenings is the first that may say which evening a row is of: its
// values repeat, and no name occurs twice with the same value.
func (s *Sheet) columnThatSeparatesEvenings() []int {
	const mostTried = 10
	for _, column := range s.others[:min(len(s.others), mostTried)] {
		if heading := s.heading(column); column >= 0 && !isResult(roleOf(heading)) && !roster.HeadsVillages(heading) {
			if groups := s.byEvening([]int{column}, false); 2*len(groups) <= len(s.rows)+1 && !slices.ContainsFunc(groups, repeatsAName) {
				return []int{column}
			}
		}
	}
	return nil
}

func repeatsAName(g group) bool {
	seen := map[string]bool{}
	for _, r := range g.rows {
		seen[scoring.NameKey(r.names())] = true
	}
	return len(seen) < len(g.rows)
}

// eveningChoices takes the columns that are headed as evenings, with or without those whose heading says nothing.
func (s *Sheet) eveningChoices(c Choice) []Choice {
	headed := firstOf(s.figures[anEvening], s.figures[aNumber], s.figures[round])
	widened := slices.Sorted(slices.Values(slices.Concat(headed, s.figures[unknown])))
	switch {
	case headed == nil, len(widened) == len(headed), s.evidentFigures(c, widened) != "":
		return s.withFigures(c, widened)
	case s.evidentFigures(c, headed) != "":
		return s.withFigures(c, headed)
	}
	return append(s.withFigures(c, headed), s.withFigures(c, widened)...)
}

// resultChoices takes each row's place, or else its total.
func (s *Sheet) resultChoices(c Choice) []Choice {
	places, numbers := oneEach(s.figures[place]), oneEach(s.figures[numbering])
	totals := oneEach(firstOf(s.figures[total], s.figures[points]))
	if unnamed := slices.Concat(s.figures[anEvening], s.figures[aNumber], s.figures[unknown]); totals == nil && s.figures[round] != nil {
		totals = [][]int{s.figures[round]}
	} else if totals == nil && unnamed != nil {
		totals = [][]int{unnamed, unnamed[len(unnamed)-1:]}[:min(len(unnamed), 2)]
	}
	switch {
	case c.Figures == Places:
		return s.withFigures(c, firstOf(places, numbers, totals)...)
	case places != nil && (c.Figures == "" || totals == nil):
		c.Figures = Places
		return s.withFigures(c, places...)
	case totals == nil:
		return s.withFigures(c, numbers...)
	}
	byTotals := s.withFigures(c, totals...)
	if c.Figures != "" || numbers == nil || !slices.Contains(s.figuresIn(s.rows, numbers[0][0]), 1) {
		return byTotals
	}
	// The numbers before the names may be places, or may just count the rows.
	c.Figures, c.Columns = Places, numbers[0]
	inOrder := func(g group) bool {
		figures := s.sums(g.rows, totals[0])
		return slices.IsSorted(s.sums(g.rows, c.Columns)) && (slices.IsSorted(figures) || isFalling(figures))
	}
	switch {
	case s.heading(c.Columns[0]) == "" && all(s.groupsFor(c), inOrder):
		return []Choice{c}
	case len(byTotals) > 1:
		return append([]Choice{c}, byTotals...)
	}
	return byTotals
}

func oneEach(columns []int) [][]int { return slices.Collect(slices.Chunk(columns, 1)) }

// withFigures gives a choice for all that the figures may be, in each of some sets of columns.
func (s *Sheet) withFigures(c Choice, sets ...[]int) (choices []Choice) {
	said := c.Figures
	for _, c.Columns = range slices.DeleteFunc(sets, func(set []int) bool { return len(set) == 0 }) {
		kinds := []Figures{said}
		if said == "" {
			kinds = s.possibleFigures(c)
		}
		for _, c.Figures = range kinds {
			choices = append(choices, c)
		}
	}
	return choices
}

func (s *Sheet) possibleFigures(c Choice) []Figures {
	headed := wordRole(s.heading(c.Columns[0]))
	if slices.Equal(c.Columns, s.figures[total]) || slices.Equal(c.Columns, s.figures[round]) && c.Layout != ColumnPerEvening {
		headed = total
	}
	evenings := s.figuresByEvening(c, c.Columns)
	switch evident := s.evidentFigures(c, c.Columns); {
	case s.isOurSeasonCSV() && c.Layout == ColumnPerEvening:
		return []Figures{SeasonPoints}
	case headed == place && all(c.Columns, func(column int) bool { return wordRole(s.heading(column)) == place }):
		return []Figures{Places}
	case headed == total && !all(evenings, isFalling):
		return []Figures{LowestTotal}
	case headed == total, headed == points && evident == Places:
	case evident != "":
		return []Figures{evident}
	default:
		fitting := slices.DeleteFunc([]Figures{Places, SeasonPoints}, func(f Figures) bool { return !all(evenings, f.couldBe) })
		return append(fitting, LowestTotal, HighestTotal)
	}
	return []Figures{LowestTotal, HighestTotal}
}

// evidentFigures is empty unless every evening's figures run 1, 2, 3 or 50, 49, 48.
func (s *Sheet) evidentFigures(c Choice, columns []int) Figures {
	evenings := s.figuresByEvening(c, columns)
	for _, f := range []Figures{Places, SeasonPoints} {
		if all(evenings, func(figures []float64) bool { return areFullRanking(f.asPlaces(figures)) }) {
			return f
		}
	}
	return ""
}

func (s *Sheet) figuresByEvening(c Choice, columns []int) (evenings [][]float64) {
	c.Columns = columns
	for _, g := range s.groupsFor(c) {
		if figures := s.sums(g.rows, g.columns); figures != nil {
			evenings = append(evenings, figures)
		}
	}
	return evenings
}

// isFalling reports figures that are in order, with the lowest last.
func isFalling(figures []float64) bool {
	return slices.IsSortedFunc(figures, func(a, b float64) int { return cmp.Compare(b, a) }) && !slices.IsSorted(figures)
}
