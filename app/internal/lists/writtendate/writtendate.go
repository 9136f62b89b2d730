// Package writtendate reads dates as people write them, in the app's languages.
package writtendate

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/names/fold"
	"couillon/internal/pattern"
)

// months gives the number of each month by its names, as [fold] leaves them.
var months = func() map[string]int {
	months := map[string]int{}
	for i, names := range []string{
		"jan janv january janvier januari januar", "feb fev fevr february fevrier februari februar", "mar mrt mrz march mars maart marz",
		"apr avr april avril", "may mai mei", "jun june juin juni", "jul juil july juillet juli", "aug august aout augustus",
		"sep sept september septembre", "oct okt october octobre oktober", "nov november novembre", "dec dez december decembre dezember",
	} {
		for name := range strings.FieldsSeq(names) {
			months[name] = i + 1
		}
	}
	return months
}()

// besideMonths are the other words that a date may have.
var besideMonths = fold.Set(`t h er st nd rd th am pm le op den
	monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi samedi dimanche
	maandag dinsdag woensdag donderdag vrijdag zaterdag zondag montag dienstag mittwoch donnerstag freitag samstag sonntag`)

var (
	yearFirst   = pattern.Lazy(`(?:^|\D)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:\D|$)`)
	inFigures   = pattern.Lazy(`(?:^|\D)(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?:\D|$)`)
	dayAndMonth = pattern.Lazy(`(?:^|\D)(\d\d?)(?:er|st|nd|rd|th)?[-. ]*([a-z]+)[-., ]+(\d{4}|\d\d)(?:\D|$)`)
	monthAndDay = pattern.Lazy(`([a-z]+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})`)
	withoutYear = pattern.Lazy(`(?:^|\D)\d\d?(?:/\d\d?|[-.]\d\d)(?:\D|$)`)
)

// In finds a date in a text and writes it as 2026-12-25. It is empty if there is none, or no year.
func In(text string, monthFirst bool) string {
	if len(text) < len("1/1/26") || !hasDigit(text) { // as most cells are
		return ""
	}
	text = fold.Text(text)
	if p := yearFirst().FindStringSubmatch(text); p != nil {
		return dateOf(number(p[1]), number(p[2]), number(p[3]))
	}
	if p := inFigures().FindStringSubmatch(text); p != nil && monthFirst {
		return dateOf(number(p[3]), number(p[1]), number(p[2]))
	} else if p != nil {
		return dateOf(number(p[3]), number(p[2]), number(p[1]))
	}
	if p := dayAndMonth().FindStringSubmatch(text); p != nil && months[p[2]] > 0 {
		return dateOf(number(p[3]), months[p[2]], number(p[1]))
	}
	if p := monthAndDay().FindStringSubmatch(text); p != nil {
		return dateOf(number(p[3]), months[p[1]], number(p[2]))
	}
	return ""
}

// number reads the few digits that a pattern has matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func dateOf(year, month, day int) string {
	if year < 100 {
		year += 2000
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if int(date.Month()) != month || date.Day() != day || year < 1900 || year > 2200 {
		return ""
	}
	return date.Format(time.DateOnly)
}

// Has reports whether a text holds a date with its year.
func Has(text string) bool { return In(text, false) != "" || In(text, true) != "" }

// NamesADay is also true without a year, and of a month alone.
func NamesADay(heading string) bool {
	return Has(heading) || withoutYear().MatchString(heading) || slices.ContainsFunc(fold.Words(heading), func(word string) bool { return months[word] > 0 })
}

// OnlyReadsAs reports whether any of some texts has a date that can be read in one order only.
func OnlyReadsAs(monthFirst bool, texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return In(text, monthFirst) != "" && In(text, !monthFirst) == "" })
}

// Resembles reports figures with no words but those of a date, such as "Jan 2".
func Resembles(text string) bool {
	return hasDigit(text) && !slices.ContainsFunc(fold.Words(text), func(word string) bool { return months[word] == 0 && !besideMonths[word] })
}

var fullYear = pattern.Lazy(`\d{4}|^\PL*$`)

// Is reports a date and nothing else. Beside a month's name it asks for the whole year, since "2. Jan 12" is a line of a ranking.
func Is(text string) bool { return Has(text) && Resembles(text) && fullYear().MatchString(text) }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
