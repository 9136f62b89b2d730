package rankings

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/fold"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

var (
	// A figure may be marked as dropped or credited, by brackets or stars.
	totalShape = regexp.MustCompile(`^[(\[]?([-+]?\d+(?:[.,]\d+)?)[)\]]?(?: ?(?:\*+|p|pts?|ptn|pkt|points?|punten|punkte)\.?)?$`)
	placeShape = regexp.MustCompile(`^[(\[]?[=t#]? ?(\d{1,4})(?:[.,]0+|er|ere|re|e|eme|ieme|ste|de|st|nd|rd|th|°|o)?[.)\]]*(?: ?[-/] ?\d{1,4}\.?)?` +
		`(?: ?(?:=|\*+|place|plaats|platz|\(?ex[ -]?a?equo\)?|\(?e\.? ?a\.?\)?))?$`)
	absentWords = fold.Set("a abs absent absente afw afwezig abw abwesend excuse excusee entschuldigt forfait dns dnf dnp nc na")
	sharedWords = fold.Set("exaequo exequo ea idem id dito ditto")
)

var minusSigns = strings.NewReplacer("−", "-", "–", "-")

func plainCell(cell string) string { return minusSigns.Replace(fold.Text(cell)) }

// totalIn reads a number with either decimal mark. No total reaches a thousand, so 1.234 has decimals too.
func totalIn(cell string) (float64, bool) {
	parts := totalShape.FindStringSubmatch(plainCell(cell))
	if parts == nil {
		return 0, false
	}
	total, err := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
	return total, err == nil
}

// placeIn reads a place such as "1=", "2e", "3." or "4-5".
func placeIn(cell string) (float64, bool) {
	parts := placeShape.FindStringSubmatch(plainCell(cell))
	if parts == nil {
		return 0, false
	}
	place, err := strconv.Atoi(parts[1])
	return float64(place), err == nil
}

func figureIn(cell string) (float64, bool) {
	if total, ok := totalIn(cell); ok {
		return total, true
	}
	return placeIn(cell)
}

// saysAbsent is true of an empty cell too.
func saysAbsent(cell string) bool {
	return strings.Trim(cell, "-–—/. ") == "" || absentWords[fold.Letters(cell)] && !strings.ContainsAny(cell, "0123456789#")
}

// saysShared is true of what stands for "as above" in a column of places.
func saysShared(cell string) bool {
	return cell != "" && strings.Trim(cell, `="„“”»〃`) == "" || sharedWords[fold.Letters(cell)] && !strings.ContainsAny(cell, "0123456789")
}

func (s *sheet) holdsFigures(column int) bool {
	cells := slices.DeleteFunc(s.filled(column), func(cell string) bool { return saysAbsent(cell) || saysShared(cell) })
	return mostly(cells, func(cell string) bool {
		_, ok := figureIn(cell)
		return ok && !hasDate(cell)
	})
}

func figuresIn(rows []row, column int) (figures []float64) {
	for _, r := range rows {
		if figure, ok := figureIn(r.cell(column)); ok {
			figures = append(figures, figure)
		}
	}
	return figures
}

// read gives the figure in a cell: a total, or else a place, which is 0 for one who did not play.
func (f Figures) read(cell string) (figure float64, ok bool) {
	switch f {
	case Places:
		figure, ok = placeIn(cell)
		return figure, ok && figure <= tournament.MaxPlayers
	case SeasonPoints:
		points, ok := totalIn(cell)
		if points == 0 {
			return 0, ok
		}
		return placeFor(points), ok && isWhole(points) && points >= 1 && placeFor(points) >= 1
	}
	return totalIn(cell)
}

func placeFor(points float64) float64 { return float64(season.Points(1)) + 1 - points }

func isWhole(figure float64) bool { return figure == math.Trunc(figure) }

// likeliestFigures judges by the figures of each evening alone.
func likeliestFigures(evenings [][]float64) Figures {
	var asPlaces, asPoints [][]float64
	for _, figures := range evenings {
		figures = slices.DeleteFunc(slices.Clone(figures), func(f float64) bool { return f == 0 }) // which may mean absent
		if len(figures) == 0 {
			continue
		}
		places := make([]float64, len(figures))
		for i, points := range figures {
			places[i] = placeFor(points)
		}
		asPlaces, asPoints = append(asPlaces, figures), append(asPoints, places)
	}
	switch {
	case len(asPlaces) == 0:
		return LowestTotal
	case mostly(asPlaces, areFullRanking) && mayBePlaces(asPlaces, 1):
		return Places
	case mayBePlaces(asPoints, 3):
		return SeasonPoints
	case mayBePlaces(asPlaces, 1) && !slices.ContainsFunc(evenings, func(figures []float64) bool { return slices.Contains(figures, 0) }):
		return Places
	}
	return LowestTotal
}

// mayBePlaces allows for gaps, as where guests are left out, so long as most evenings have one of the top few places.
func mayBePlaces(evenings [][]float64, top float64) bool {
	return mostly(evenings, func(places []float64) bool { return slices.Min(places) <= top }) &&
		!slices.ContainsFunc(evenings, func(places []float64) bool {
			return count(places, isWhole) < len(places) || slices.Min(places) < 1 || slices.Max(places) > 1.5*float64(len(places))+2
		})
}

// areFullRanking is true of 1, 1, 3 in any order.
func areFullRanking(places []float64) bool {
	places = slices.Sorted(slices.Values(places))
	for i, place := range places {
		if place != float64(i+1) && (i == 0 || place != places[i-1]) {
			return false
		}
	}
	return true
}
