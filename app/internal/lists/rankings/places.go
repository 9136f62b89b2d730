package rankings

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"couillon/internal/pattern"
)

// result is a row's total or place in one evening.
type result struct {
	row
	figure float64
}

// placesIn gives those who played an evening their places. Each row that it skips gets a remark,
// except where each evening has a column: there an empty cell just means absent.
func (r *reader) placesIn(g group) (results []result) {
	c := r.choice
	sharing := c.Figures == Places && c.Layout != ColumnPerEvening && len(g.columns) == 1
	inOrder := sharing && slices.IsSorted(r.sheet.figuresIn(g.rows, g.columns[0]))
	for i, row := range g.rows {
		if sharing && i > 0 && len(results) > 0 && results[len(results)-1].Number == g.rows[i-1].Number {
			if above := results[len(results)-1]; r.sharesPlace(row, above, inOrder) {
				results = append(results, result{row, above.figure})
				continue
			}
		}
		if figure, played := r.figureOf(row, g.columns); played {
			results = append(results, result{row, figure})
		}
	}
	if results == nil {
		return nil
	}
	if c.Figures.areTotals() {
		r.rank(results)
	} else {
		r.checkPlaces(results)
	}
	return results
}

// sharesPlace reports whether a row without a place of its own is ex aequo with the one above.
// An empty cell says so only in a list that is in order, and not beside another total.
func (r *reader) sharesPlace(row row, above result, inOrder bool) bool {
	cell := row.cell(r.choice.Columns[0])
	if saysShared(cell) {
		return true
	}
	if cell != "" || !inOrder || row.people[0].LooksOdd {
		return false
	}
	figures := r.sheet.figures
	if totals := firstOf(figures[total], figures[points], figures[unknown]); totals != nil {
		if last := totals[len(totals)-1]; row.cell(last) == "" || row.cell(last) != above.cell(last) {
			return false
		}
	}
	r.remark(Remark{Kind: SharedPlace, Row: row.Number, Name: row.names(), Text: strconv.Itoa(int(above.figure))})
	return true
}

// figureOf adds up a row's cells in some columns.
func (r *reader) figureOf(row row, columns []int) (sum float64, played bool) {
	c, absences := r.choice, 0
	for _, column := range columns {
		cell := row.cell(column)
		figure, readable := c.Figures.read(cell, r.sheet.decimalSeparators[column])
		switch {
		case saysAbsent(cell), readable && figure == 0 && !c.Figures.areTotals():
			absences++
		case !readable:
			r.fault(Remark{Kind: unreadable[c.Figures], Row: row.Number, Name: row.names(), Text: cell})
			return 0, false
		case r.isCutAtItsComma(row, column):
			r.fault(Remark{Kind: CutNumber, Row: row.Number})
			return 0, false
		}
		r.checkBrackets(row, cell)
		sum += figure
	}
	switch {
	case absences > 0 && absences < len(columns):
		r.fault(Remark{Kind: MissingRound, Row: row.Number, Name: row.names()})
	case absences > 0 && c.Layout != ColumnPerEvening:
		r.remark(Remark{Kind: NoResult, Row: row.Number, Name: row.names()})
	}
	return sum, absences == 0
}

// checkBrackets tells of a total such as (4). That means a dropped evening where there are several, but an accountant means -4.
func (r *reader) checkBrackets(row row, cell string) {
	switch {
	case !r.choice.Figures.areTotals() || !strings.HasPrefix(cell, "(") || saysAbsent(cell):
	case r.choice.Layout == ColumnPerEvening:
		r.remark(Remark{Kind: Dropped, Row: row.Number, Text: cell})
	default:
		r.fault(Remark{Kind: Brackets, Row: row.Number, Text: cell})
	}
}

var unreadable = map[Figures]Kind{Places: NotAPlace, LowestTotal: NotATotal, HighestTotal: NotATotal, SeasonPoints: NotPoints}

// isCutAtItsComma reports a row that has more cells than it should, as when 12,5 stands unquoted between commas.
func (r *reader) isCutAtItsComma(row row, column int) bool {
	s := r.sheet
	if !s.source.CutAtCommas() || !r.choice.Figures.areTotals() || column < 0 {
		return false
	}
	return s.names.Header().Number > 0 && row.Width() > s.names.Header().Width() && decimals().MatchString(row.Cell(column+1))
}

var decimals = pattern.Lazy(`^\d+$`)

// rank turns totals into places: 1, 1, 3.
func (r *reader) rank(results []result) {
	totals := make([]float64, len(results))
	for i, result := range results {
		totals[i] = math.Round(result.figure * 1e6) // so that sums of decimals which look equal are equal
		if r.choice.Figures == HighestTotal {
			totals[i] = -totals[i]
		}
		if result.figure == 0 && r.choice.Layout == ColumnPerEvening {
			r.remark(Remark{Kind: ZeroTotal, Row: result.Number, Name: result.names()})
		}
	}
	best := slices.Sorted(slices.Values(totals))
	for i := range results {
		better, _ := slices.BinarySearch(best, totals[i])
		results[i].figure = float64(better + 1)
	}
}

// checkPlaces remarks on places that do not run 1, 1, 3. They stay as they are, since a gap may be a guest's place.
func (r *reader) checkPlaces(results []result) {
	var ofRows, ofPeople []float64 // a couple on one row may take up one place or two
	for _, result := range results {
		ofRows = append(ofRows, result.figure)
		ofPeople = append(ofPeople, slices.Repeat([]float64{result.figure}, len(result.people))...)
	}
	if !areFullRanking(ofRows) && !areFullRanking(ofPeople) {
		r.remark(Remark{Kind: OddPlaces})
	}
}
