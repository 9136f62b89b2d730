package rankings

import (
	"slices"

	"couillon/app/internal/nameparts"
	"couillon/app/internal/roster"
)

// GuessNames is the likeliest choice of the columns and rows that hold a ranking's names.
func GuessNames(t *roster.Table) roster.Choice {
	c := t.Guess(false)
	if pairs := t.Guess(true); c.Header().Number > 0 && len(pairs.Columns()) > len(c.Columns()) {
		pairs.Pairs = false // partners share their row's place, and one without a partner is no fault
		return pairs
	}
	if c.Columns() == nil { // roster trusts no heading over codes such as P01
		for _, heading := range []string{"name", "nom", "naam", "player", "joueur", "speler", "spieler"} {
			if headed, err := t.Choose(c, roster.ColumnList{{heading}}); err == nil {
				return headed
			}
		}
	}
	if i := slices.IndexFunc(t.Rows, headsEvenings); c.Header().Number == 0 && i >= 0 && !slices.ContainsFunc(t.Rows[i+1:], headsEvenings) {
		c.LeftOut[t.Rows[i].Number] = true
	}
	// Where names repeat from evening to evening, roster takes them for villages.
	holdsPeople := func(column int) bool {
		return mostly(t.Rows, func(r roster.Row) bool { return nameparts.HasFirstName(r.Cell(column)) })
	}
	if c.Header().Number == 0 && !slices.ContainsFunc(c.Columns(), holdsPeople) {
		for column := range t.Width {
			if holdsPeople(column) {
				return c.WithColumns([]int{column}, 1)
			}
		}
	}
	return c
}

// Guess is the likeliest way to read a table whose names have been found.
func Guess(t *roster.Table, names roster.Choice) Choice {
	s := surveyOf(newSheet(t, names))
	return s.choiceFor(s.likeliestLayout())
}

// GuessAs is [Guess] for a layout that the user chose.
func GuessAs(t *roster.Table, names roster.Choice, layout Layout) Choice {
	return surveyOf(newSheet(t, names)).choiceFor(layout)
}

// WithFigures is the choice for figures that the user chose. Where a file has both places and totals, it takes the column that fits.
func (c Choice) WithFigures(t *roster.Table, figures Figures) Choice {
	c.Figures = figures
	if c.Layout == ColumnPerEvening || len(c.Columns) == 0 || len(c.Columns) > 1 && figures.areTotals() {
		return c
	}
	c.Columns = c.Columns[:1] // only totals can be added up
	s := surveyOf(newSheet(t, c.Names))
	places := slices.Concat(s.figures[place], s.figures[numbering])
	totals, hasTotals := s.totalColumn()
	switch {
	case figures == Places && places != nil && hasTotals && c.Columns[0] == totals:
		c.Columns = places[:1]
	case figures != Places && hasTotals && slices.Contains(places, c.Columns[0]):
		c.Columns = []int{totals}
	}
	return c
}

func (s *survey) likeliestLayout() Layout {
	others := s.figures[unknown]
	hasResult := slices.Concat(s.figures[place], s.figures[total], s.figures[points]) != nil
	switch {
	case s.evenings != nil:
		return ColumnPerEvening
	case s.whichEvening != nil:
		return RowPerResult
	case len(others) > 1 && s.lookLikeEvenings(others), !hasResult && len(s.figures[round]) > 1 && s.lookLikeEvenings(s.figures[round]):
		return ColumnPerEvening
	case len(others) > 1 && !hasResult && s.figures[numbering] == nil && !s.lastIsSum(others):
		return ColumnPerEvening
	}
	return OneEvening
}

func (s *survey) choiceFor(layout Layout) Choice {
	c := Choice{Names: s.names, Layout: layout, Figures: LowestTotal, Guessed: true}
	if len(s.rows) == 0 {
		return c
	}
	groups := []group{{rows: s.rows}}
	if layout == RowPerResult {
		c.EveningColumns, groups = s.whichEvening, s.byEvening(s.whichEvening, false)
	}
	if layout == ColumnPerEvening {
		s.chooseEvenings(&c)
	} else {
		s.chooseResult(&c, groups)
	}
	labels := s.labels(c)
	c.MonthFirst = onlyReadsAs(true, labels) && !onlyReadsAs(false, labels)
	return c
}

func (s *survey) chooseEvenings(c *Choice) {
	c.Columns = s.evenings
	if c.Columns == nil {
		c.Columns = slices.Sorted(slices.Values(slices.Concat(s.figures[unknown], s.figures[round])))
		if s.lastIsSum(c.Columns) {
			c.Columns = c.Columns[:len(c.Columns)-1]
		}
	}
	c.Figures = s.figuresDown(c.Columns)
}

// chooseResult finds the one column with each row's place, or else with its total.
func (s *survey) chooseResult(c *Choice, groups []group) {
	figuresOf := func(column int) Figures {
		var evenings [][]float64
		for _, g := range groups {
			evenings = append(evenings, figuresIn(g.rows, column))
		}
		return likeliestFigures(evenings)
	}
	headed := !slices.ContainsFunc(c.EveningColumns, func(column int) bool { return roleOf(s.heading(column)) != whichEvening })
	totals, hasTotal := s.totalColumn()
	counts := slices.IndexFunc(s.figures[numbering], func(column int) bool {
		return figuresOf(column) == Places && (!hasTotal || followsTotals(groups, column, totals))
	})
	switch {
	case s.figures[place] != nil:
		c.Columns, c.Figures, c.Guessed = s.figures[place][:1], Places, !headed || len(s.figures[place]) > 1
	case counts >= 0 && s.heading(s.figures[numbering][counts]) == "", counts >= 0 && !hasTotal:
		c.Columns, c.Figures = s.figures[numbering][counts:counts+1], Places
	case hasTotal && roleOf(s.heading(totals)) == total:
		c.Columns, c.Guessed = []int{totals}, !headed || len(s.figures[total]) > 1
	case hasTotal:
		c.Columns = []int{totals}
		if figures := figuresOf(totals); figures == SeasonPoints || roleOf(s.heading(totals)) == unknown {
			c.Figures = figures
		}
	case s.figures[round] != nil:
		c.Columns = s.figures[round]
	case s.figures[numbering] != nil && s.header.Number == 0:
		c.Columns = s.figures[numbering][:1]
	}
}

// followsTotals reports whether the rows are numbered in the order of their totals, and so by their places.
func followsTotals(groups []group, numbers, totals int) bool {
	return !slices.ContainsFunc(groups, func(g group) bool {
		rising := figuresIn(g.rows, totals)
		falling := slices.Clone(rising)
		slices.Reverse(falling)
		return !slices.IsSorted(figuresIn(g.rows, numbers)) || !slices.IsSorted(rising) && !slices.IsSorted(falling)
	})
}
