package roster

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/fold"
)

// firstNameList holds first names that are common where the games are played, as
// [fold] leaves them. It tells a column of people from one of villages; nobody is
// ever left out for not being in it.
//
//go:embed first_names.txt
var firstNameList string

var (
	firstNames = wordSet(firstNameList)
	particles  = wordSet(`d de del della den der des di do dos du da das dela el al bin l la le les lo op in t te ten ter het
		van vande vanden vander vd ver vom von zu zum zur y mc mac o st saint dit jr sr`)
	answers = wordSet("x ok yes no oui non ja nee neen nein true false vrai faux waar onwaar wahr falsch paid paye betaald bezahlt")
)

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// plainLetters keeps a text's letters, without case or accents.
func plainLetters(text string) string { return strings.Join(foldedWords(text), "") }

func foldedWords(text string) []string {
	return strings.FieldsFunc(fold.Text(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasCapital(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

func hasSmallLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLower) }

func hasFirstName(text string) bool {
	return slices.ContainsFunc(foldedWords(text), func(word string) bool { return firstNames[word] })
}

// mainWords is the words of a name less the particles that lead to another, so that "Van Dam" is one.
func mainWords(text string) (main []string) {
	all := strings.Fields(text)
	for i, word := range all {
		if hasLetter(word) && (!particles[plainLetters(word)] || i == len(all)-1) {
			main = append(main, word)
		}
	}
	return main
}

func onlyParticles(text string) bool {
	return !slices.ContainsFunc(foldedWords(text), func(word string) bool { return !particles[word] })
}

// isCode reports a member's number or the like, such as "M-0231" or "b12".
func isCode(text string) bool {
	if !hasDigit(text) || !hasLetter(text) {
		return false
	}
	few, spaced := len([]rune(plainLetters(text))) <= 3, strings.Contains(text, " ")
	if spaced {
		return few && longNumber.MatchString(text) && !hasFirstName(text)
	}
	return (few || !hasSmallLetter(text) && longNumber.MatchString(text)) && !hasFirstName(text)
}

var longNumber = regexp.MustCompile(`\d{3}`)

// mayBeName reports whether a cell could be a name or a part of one.
func mayBeName(text string) bool {
	isAddress := strings.Contains(text, "@") && !strings.Contains(text, " ")
	return hasLetter(text) && !isAddress && !isCode(text) && !answers[plainLetters(text)]
}

var (
	// nameShape is letters with the marks that names have, and a village in brackets that tells two apart.
	nameShape = regexp.MustCompile(`^[\pL\pM '’‘ʼ´.‐‑"“”«»-]+(?: \([\pL\pM '’.-]+\))?$`)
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
		knownNames:   mostly(names, func(n Name) bool { return hasFirstName(n.Text) }),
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
	return !hasFirstName(name) && (answers[plainLetters(name)] || s.surnames && length == 1)
}

// mayBeTitle reports whether a list's first name is too long for one, beside those below it.
func (s listStyle) mayBeTitle(name string) bool {
	const longWord = 10
	length := len(mainWords(name))
	return s.knownNames && !hasFirstName(name) && (length > 2 || length == 2 && !s.surnames || length == 1 && len([]rune(name)) >= longWord)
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
