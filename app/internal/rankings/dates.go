package rankings

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/fold"
)

// months holds each month's names in the app's languages, as [fold] leaves them.
var months = []string{
	"jan janv january janvier januari januar", "feb fev fevr february fevrier februari februar", "mar mrt mrz march mars maart marz",
	"apr avr april avril", "may mai mei", "jun june juin juni", "jul juil july juillet juli", "aug august aout augustus",
	"sep sept september septembre", "oct okt october octobre oktober", "nov november novembre", "dec dez december decembre dezember",
}

var weekdays = fold.Set(`monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi samedi dimanche
	maandag dinsdag woensdag donderdag vrijdag zaterdag zondag montag dienstag mittwoch donnerstag freitag samstag sonntag`)

// monthCalled is from 1, and 0 for any other word.
func monthCalled(word string) int {
	return 1 + slices.IndexFunc(months, func(names string) bool { return slices.Contains(strings.Fields(names), word) })
}

var (
	yearFirst   = regexp.MustCompile(`(?:^|\D)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:\D|$)`)
	inFigures   = regexp.MustCompile(`(?:^|\D)(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?:\D|$)`)
	dayAndMonth = regexp.MustCompile(`(?:^|\D)(\d\d?)(?:er|st|nd|rd|th)?[-. ]*([a-z]+)[-., ]+(\d{4}|\d\d)(?:\D|$)`)
	monthAndDay = regexp.MustCompile(`([a-z]+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})`)
	withoutYear = regexp.MustCompile(`(?:^|\D)\d\d?(?:/\d\d?|[-.]\d\d)(?:\D|$)`)
)

// DateIn finds a date in a text and writes it as 2026-12-25. It is empty if there is none, or no year.
func DateIn(text string, monthFirst bool) string {
	if len(text) < len("1/1/26") { // as most cells of a ranking are
		return ""
	}
	text = fold.Text(text)
	if p := yearFirst.FindStringSubmatch(text); p != nil {
		return dateOf(number(p[1]), number(p[2]), number(p[3]))
	}
	if p := inFigures.FindStringSubmatch(text); p != nil && monthFirst {
		return dateOf(number(p[3]), number(p[1]), number(p[2]))
	} else if p != nil {
		return dateOf(number(p[3]), number(p[2]), number(p[1]))
	}
	if p := dayAndMonth.FindStringSubmatch(text); p != nil && monthCalled(p[2]) > 0 {
		return dateOf(number(p[3]), monthCalled(p[2]), number(p[1]))
	}
	if p := monthAndDay.FindStringSubmatch(text); p != nil {
		return dateOf(number(p[3]), monthCalled(p[1]), number(p[2]))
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

func hasDate(text string) bool { return DateIn(text, false) != "" || DateIn(text, true) != "" }

// namesADay is also true without a year, and of a month alone.
func namesADay(heading string) bool {
	return hasDate(heading) || withoutYear.MatchString(heading) || slices.ContainsFunc(fold.Words(heading), func(word string) bool { return monthCalled(word) > 0 })
}

// onlyReadsAs reports whether any of some texts has a date that can be read in one order only.
func onlyReadsAs(monthFirst bool, texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return DateIn(text, monthFirst) != "" && DateIn(text, !monthFirst) == "" })
}

var dateParts = fold.Set("t er st nd rd th")

// nameIn is an evening's label, less the date that it has besides. A label that is just a date gives no name.
func nameIn(label string) string {
	if !hasDate(label) {
		return label
	}
	if name, date, found := strings.Cut(label, " · "); found && !hasDate(name) && nameIn(date) == "" {
		return name
	}
	if slices.ContainsFunc(fold.Words(label), func(word string) bool { return monthCalled(word) == 0 && !weekdays[word] && !dateParts[word] }) {
		return label
	}
	return ""
}
