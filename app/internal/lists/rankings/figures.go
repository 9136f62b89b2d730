package rankings

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/names/fold"
	"couillon/internal/pattern"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// thousands is 1.040, 1 040 or 1,040.
const thousands = `[1-9]\d{0,2}(?:[., ']\d{3})+`

var (
	// A figure may have brackets or stars, which say that it was dropped or credited.
	totalShape = pattern.Lazy(`^[(\[]?([-+]?(?:` + thousands + `|\d+))([.,]\d+)??[)\]]?(?: ?(?:\*+|p|pts?|ptn|pkt|points?|punten|punkte)\.?)?$`)
	// plainDecimal is a number whose point or comma cannot be a thousands separator.
	plainDecimal = pattern.Lazy(`^-?(?:\d+[.,](?:\d\d?|\d{4,})|0[.,]\d+)$`)
	placeShape   = pattern.Lazy(`^[(\[]?[=t#]? ?(\d{1,4})(?:[.,]0+|er|ere|re|e|eme|ieme|ste|de|st|nd|rd|th|°|o)?[.)\]]*(?: ?[-/] ?\d{1,4}\.?)?` +
		`(?: ?(?:=|\*+|place|plaats|platz|\(?ex[ -]?a?equo\)?|\(?e\.? ?a\.?\)?))?$`)
	absentWords = fold.Set("a abs absent absente afw afwezig abw abwesend excuse excusee entschuldigt forfait dns dnf dnp nc na")
	sharedWords = fold.Set("exaequo exequo ea idem id dito ditto")
)

var (
	minusSigns          = strings.NewReplacer("−", "-", "–", "-")
	thousandsSeparators = strings.NewReplacer(".", "", ",", "", " ", "", "'", "")
)

func plainCell(cell string) string { return minusSigns.Replace(fold.Text(cell)) }

// totalIn reads a number with a decimal point or comma. Three digits after one
// are thousands, unless it is the column's decimalSeparator.
func totalIn(cell string, decimalSeparator string) (float64, bool) {
	if whole, err := strconv.Atoi(cell); err == nil {
		return float64(whole), true
	}
	parts := totalShape().FindStringSubmatch(plainCell(cell))
	if parts == nil {
		return 0, false
	}
	number := thousandsSeparators.Replace(parts[1]) + parts[2]
	if whole, decimals, cut := strings.Cut(parts[1], decimalSeparator); cut && decimalSeparator != "" && parts[2] == "" {
		number = thousandsSeparators.Replace(whole) + "." + decimals
	}
	total, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
	return total, err == nil
}

func (s *Sheet) decimalSeparatorIn(column int) string {
	for _, r := range s.rows {
		cell := r.cell(column)
		if at := strings.IndexAny(cell, ".,"); at > 0 && plainDecimal().MatchString(cell) {
			return cell[at : at+1]
		}
	}
	return ""
}

// placeIn reads a place such as "1=", "2e", "3." or "4-5".
func placeIn(cell string) (float64, bool) {
	place, err := strconv.ParseUint(cell, 10, 16)
	if err != nil {
		if parts := placeShape().FindStringSubmatch(plainCell(cell)); parts != nil {
			place, err = strconv.ParseUint(parts[1], 10, 16)
		}
	}
	return float64(place), err == nil
}

func figureIn(cell string, decimalSeparator string) (float64, bool) {
	if !strings.ContainsAny(cell, "0123456789") {
		return 0, false
	}
	if total, ok := totalIn(cell, decimalSeparator); ok {
		return total, true
	}
	return placeIn(cell)
}

func isFigure(cell string) bool {
	_, ok := figureIn(cell, "")
	return ok
}

// saysAbsent is true of an empty cell too.
func saysAbsent(cell string) bool {
	return strings.Trim(cell, "-–—/. ") == "" || absentWords[fold.Letters(cell)] && !strings.ContainsAny(cell, "0123456789#")
}

// saysShared is true of what stands for "as above" in a column of places.
func saysShared(cell string) bool {
	return cell != "" && strings.Trim(cell, `="„“”»〃`) == "" || sharedWords[fold.Letters(cell)] && !strings.ContainsAny(cell, "0123456789")
}

// sums adds up the figures of each row that has any in some columns.
func (s *Sheet) sums(rows []row, columns []int) (sums []float64) {
	for _, r := range rows {
		sum, found := 0.0, false
		for _, column := range columns {
			figure, ok := figureIn(r.cell(column), s.decimalSeparators[column])
			sum, found = sum+figure, found || ok
		}
		if found {
			sums = append(sums, sum)
		}
	}
	return sums
}

func (s *Sheet) figuresIn(rows []row, column int) []float64 { return s.sums(rows, []int{column}) }

// read gives the figure in a cell: a total, or else a place, which is 0 for one who did not play.
func (f Figures) read(cell string, decimalSeparator string) (figure float64, ok bool) {
	switch f {
	case Places:
		figure, ok = placeIn(cell)
		return figure, ok && figure <= tournament.MaxPlayers
	case SeasonPoints:
		points, ok := totalIn(cell, decimalSeparator)
		if points == 0 {
			return 0, ok
		}
		return placeFor(points), ok && isWhole(points) && points >= 1 && placeFor(points) >= 1
	}
	return totalIn(cell, decimalSeparator)
}

func placeFor(points float64) float64 { return float64(season.Points(1)) + 1 - points }

func isWhole(figure float64) bool { return figure == math.Trunc(figure) }

// asPlaces takes an evening's figures for places, or for season points, among which 0 means absent.
func (f Figures) asPlaces(figures []float64) (places []float64) {
	if f == Places {
		return figures
	}
	for _, points := range figures {
		if points != 0 {
			places = append(places, placeFor(points))
		}
	}
	return places
}

// couldBe reports whether an evening's figures could be places or season points. It allows for gaps, as where guests are left out.
func (f Figures) couldBe(figures []float64) bool {
	const podium = 3
	places := slices.DeleteFunc(slices.Clone(f.asPlaces(figures)), func(place float64) bool { return place == 0 && f == Places })
	return len(places) > 0 && slices.Min(places) <= podium &&
		all(places, func(place float64) bool { return isWhole(place) && place >= 1 && place <= tournament.MaxPlayers })
}

// areFullRanking is true of 1, 1, 3 in any order.
func areFullRanking(places []float64) bool {
	places = slices.Sorted(slices.Values(places))
	for i, place := range places {
		if place != float64(i+1) && (i == 0 || place != places[i-1]) {
			return false
		}
	}
	return len(places) > 0
}
