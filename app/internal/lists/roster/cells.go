package roster

import (
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/lists/writtendate"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/nameparts"
	"couillon/internal/pattern"
)

var yesOrNo = fold.Set("x ok yes no oui non ja nee neen nein true false vrai faux waar onwaar wahr falsch paid paye betaald bezahlt")

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasCapital(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

func hasSmallLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLower) }

// mainWords is the words of a name less the particles that lead to another, so that "Van Dam" is one.
func mainWords(text string) (main []string) {
	all := strings.Fields(text)
	for i, word := range all {
		if hasLetter(word) && (!nameparts.IsParticle(word) || i == len(all)-1) {
			main = append(main, word)
		}
	}
	return main
}

// isCode reports a member's number or the like, such as "M-0231" or "b12".
func isCode(text string) bool {
	if !hasDigit(text) || !hasLetter(text) {
		return false
	}
	few, spaced := len([]rune(fold.Letters(text))) <= 3, strings.Contains(text, " ")
	if spaced {
		return few && (longNumber().MatchString(text) || unicode.IsDigit(rune(text[0])) && !hasCapital(text)) && !nameparts.HasFirstName(text)
	}
	return (few || !hasSmallLetter(text) && longNumber().MatchString(text)) && !nameparts.HasFirstName(text)
}

var longNumber = pattern.Lazy(`\d{3}`)

// mayBeName reports whether a cell could be a name or a part of one.
func mayBeName(text string) bool {
	isAddress := strings.Contains(text, "@") && !strings.Contains(text, " ")
	return hasLetter(text) && !isAddress && !isCode(text) && !yesOrNo[fold.Letters(text)] && !writtendate.Is(text)
}

var (
	// nameShape is letters with the punctuation that names have, and a number or a village that tells two apart.
	nameShape = pattern.Lazy(`^[\pL\pM '’‘ʼ´.‐‑"“”«»,-]+(?:\d{1,3}| \([\pL\pM\d '’.-]+\))?$`)
	thanks    = pattern.Lazy(`(?i)^(?:thanks|thank you|regards|merci|amitiés|bedankt|groeten|groetjes|danke|gruß|grüße)(?: |$)`)
)

// looksOdd reports whether a text is unlike a name. Such a name is shown as doubtful, but never dropped.
func looksOdd(name string) bool {
	const mostWords = 4
	isSmall := func(word string) bool { return hasSmallLetter(word) && !hasCapital(word) }
	words := mainWords(name)
	return len(words) > mostWords || !nameShape().MatchString(name) || isCode(name) || strings.Contains(name, " - ") || hasCapital(name) && slices.ContainsFunc(words, isSmall) ||
		title().MatchString(name) || thanks().MatchString(name) || section().MatchString(fold.Letters(name))
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func mostly[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

// cellsOf is the cells of a column that are not empty.
func cellsOf(rows []Row, column int) (cells []string) {
	for _, r := range rows {
		if cell := r.Cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func distinct(cells []string) int {
	seen := map[string]bool{}
	for _, cell := range cells {
		seen[strings.ToLower(cell)] = true
	}
	return len(seen)
}
