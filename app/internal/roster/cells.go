package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/fold"
	"couillon/app/internal/nameparts"
)

var answers = fold.Set("x ok yes no oui non ja nee neen nein true false vrai faux waar onwaar wahr falsch paid paye betaald bezahlt")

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

func onlyParticles(text string) bool {
	return !slices.ContainsFunc(fold.Words(text), func(word string) bool { return !nameparts.IsParticle(word) })
}

// isCode reports a member's number or the like, such as "M-0231" or "b12".
func isCode(text string) bool {
	if !hasDigit(text) || !hasLetter(text) {
		return false
	}
	few, spaced := len([]rune(fold.Letters(text))) <= 3, strings.Contains(text, " ")
	if spaced {
		return few && longNumber.MatchString(text) && !nameparts.HasFirstName(text)
	}
	return (few || !hasSmallLetter(text) && longNumber.MatchString(text)) && !nameparts.HasFirstName(text)
}

var longNumber = regexp.MustCompile(`\d{3}`)

// mayBeName reports whether a cell could be a name or a part of one.
func mayBeName(text string) bool {
	isAddress := strings.Contains(text, "@") && !strings.Contains(text, " ")
	return hasLetter(text) && !isAddress && !isCode(text) && !answers[fold.Letters(text)]
}

var (
	// nameShape is letters with the marks that names have, and a village in brackets that tells two apart.
	nameShape = regexp.MustCompile(`^[\pL\pM '’‘ʼ´.‐‑"“”«»-]+(?: \([\pL\pM\d '’.-]+\))?$`)
	thanks    = regexp.MustCompile(`(?i)^(?:thanks|thank you|regards|merci|amitiés|bedankt|groeten|groetjes|danke|gruß|grüße)(?: |$)`)
	// placeholder is a name such as "Player 3".
	placeholder = regexp.MustCompile(`^\pL{3,} ?\d{1,3}$`)
)

// listStyle is what most of a list's names have in common.
type listStyle struct {
	capitals, surnames, knownNames, placeholders bool
	surnameFirst                                 bool // as in "Dupont, Jean"
}

func styleOf(names []Name) listStyle {
	return listStyle{
		capitals:     mostly(names, func(n Name) bool { return hasCapital(n.Text) && !hasSmallWord(n.Text) }),
		surnames:     mostly(names, func(n Name) bool { return len(mainWords(n.Text)) > 1 }),
		knownNames:   mostly(names, func(n Name) bool { return nameparts.HasFirstName(n.Text) }),
		surnameFirst: mostly(names, func(n Name) bool { return strings.Count(n.Text, ", ") == 1 }),
		placeholders: mostly(names, func(n Name) bool { return placeholder.MatchString(n.Text) }),
	}
}

// hasSmallWord reports a word without a capital that is no particle, as a remark has.
func hasSmallWord(text string) bool {
	return slices.ContainsFunc(mainWords(text), func(word string) bool { return hasSmallLetter(word) && !hasCapital(word) })
}

// standsOut reports whether a name is unlike a name, or unlike the others of its list.
func (s listStyle) standsOut(name string) bool {
	const mostWords = 4
	if s.surnameFirst {
		name = strings.Replace(name, ", ", " ", 1)
	}
	length := len(mainWords(name))
	switch {
	case s.placeholders && placeholder.MatchString(name):
		return false
	case !nameShape.MatchString(name), strings.Contains(name, " - "), title.MatchString(name), thanks.MatchString(name):
		return true
	case length > mostWords, s.capitals && hasSmallWord(name):
		return true
	}
	return !nameparts.HasFirstName(name) && (answers[fold.Letters(name)] || s.surnames && length == 1)
}

// mayBeTitle reports whether a list's first name is too long for one, beside those below it.
func (s listStyle) mayBeTitle(name string) bool {
	const longWord = 10
	length := len(mainWords(name))
	return s.knownNames && !nameparts.HasFirstName(name) && (length > 2 || length == 2 && !s.surnames || length == 1 && len([]rune(name)) >= longWord)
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
