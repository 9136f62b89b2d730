package roster

import (
	"regexp"
	"slices"
	"strings"
)

var (
	bullet = regexp.MustCompile(`^(?:[#(]?\d{1,4}(?:\s*[.):°/–—-]+\s*|\s+)|[-–—•·*]+\s*)`)
	title  = regexp.MustCompile(`(?i)^#|:$|\b(?:19|20)\d\d\b|\b(?:tournament|tournoi|concours|toernooi|tornooi|` +
		`kaartavond|prijskaarting|inscriptions|inschrijvingen|anmeldungen|roster|list of|liste des|players)\b|` +
		`turnier\b|(?:spieler|teilnehmer)liste|(?:spelers|deelnemers)lijst`)
	footer = regexp.MustCompile(`(?i)^#\s|^(?:grand |sous-|sub)?(?:total|totaal|totaux|summe|gesamt|insgesamt)\b`)
)

// findNames returns the names on each row that has any, and the rows passed over.
func findNames(rows []row, pairs bool) (names [][]Line, skipped []Line) {
	columns, header := findHeader(rows, pairs)
	start := header + 1
	if header < 0 {
		if start = titleRows(rows); headsFigures(rows[start:]) {
			return nil, nil // a table of something else: none of its headings means a name
		}
	}
	if header < 0 || len(rows[header].cells) == 1 { // a lone heading says nothing of columns
		columns = guessLayout(rows[start:], pairs)
	}
	for i, r := range rows {
		if header >= 0 && slices.Equal(r.cells, rows[header].cells) {
			continue // printed lists repeat it on each page
		}
		if on := columns.names(r); i >= start && on != nil && !footer.MatchString(r.line().Text) {
			names = append(names, on)
		} else if hasLetter(r.line().Text) {
			skipped = append(skipped, r.line())
		}
	}
	return names, skipped
}

func (l layout) names(r row) []Line {
	var names []Line
	for _, columns := range l {
		var parts []string
		for _, c := range columns {
			if part := bullet.ReplaceAllString(r.cell(c), ""); hasLetter(part) {
				parts = append(parts, part)
			}
		}
		if parts != nil {
			names = append(names, Line{r.number, strings.Join(parts, " ")})
		}
	}
	return names
}

// titleRows counts the rows above a list that has no header: those that read
// like a title, or that lack the number which the names have.
func titleRows(rows []row) int {
	numbered := func(r row) bool { return bullet.MatchString(r.line().Text) }
	allNumbered := mostly(rows, numbered)
	for i, r := range rows {
		if numbered(r) || !allNumbered && (len(r.filled()) > 1 || !title.MatchString(r.line().Text)) {
			return i
		}
	}
	return 0
}

// headsFigures reports whether the first row is a header, by a word above a column of figures.
func headsFigures(rows []row) bool {
	if len(rows) < 3 || len(rows[0].filled()) < 2 {
		return false
	}
	for c, heading := range rows[0].cells {
		if hasLetter(heading) && !slices.ContainsFunc(rows[1:], func(r row) bool { return r.cell(c) == "" || hasLetter(r.cell(c)) }) {
			return true
		}
	}
	return false
}

// guessLayout finds the names in columns that have no headings.
func guessLayout(rows []row, pairs bool) layout {
	const widest = 1000 // of a row that is the whole list
	width := 0
	for _, r := range rows {
		width = min(max(width, len(r.cells)), widest)
	}
	var worded []int
	for c := range width {
		if mostly(rows, func(r row) bool { return hasLetter(r.cell(c)) && !strings.Contains(r.cell(c), "@") }) {
			worded = append(worded, c)
		}
	}
	var each layout
	for _, c := range worded {
		each = append(each, []int{c})
	}
	if len(worded) < 2 || len(rows) == 1 && (pairs || len(worded) > 2) {
		return each
	}
	in := func(c int, marks string) bool {
		return mostly(rows, func(r row) bool { return strings.ContainsAny(bullet.ReplaceAllString(r.cell(c), ""), marks) })
	}
	switch {
	case pairs && !in(worded[0], "&+/") && len(worded) >= 4 && !in(worded[0], " "):
		return layout{worded[:2], worded[2:4]}
	case pairs && !in(worded[0], "&+/"):
		return each[:2]
	case in(worded[0], " "): // whole names already; the rest is the club or the like
		return each[:1]
	}
	return layout{worded[:2]}
}
