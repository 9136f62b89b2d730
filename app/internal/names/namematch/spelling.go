package namematch

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/names/fold"
	"couillon/scoring"
)

func plainWords(name string) []string {
	return strings.FieldsFunc(fold.Text(scoring.NameKey(name)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Spelling is what is left of a name without its accents, its punctuation and the order of its words.
func Spelling(name string) string {
	return cmp.Or(strings.Join(slices.Sorted(slices.Values(plainWords(name))), " "), scoring.NameKey(name))
}

// spellings is a name's [Spelling], and its letters without spaces, starting from each of its words.
// So Van den Bossche Jan shares one with Jan Vandenbossche.
func spellings(name string) (all []string) {
	words := plainWords(name)
	for i := range words {
		all = append(all, strings.Join(words[i:], "")+strings.Join(words[:i], ""))
	}
	if len(words) > 2 { // fewer have no other order
		all = append(all, Spelling(name))
	}
	return all
}

// Lookalikes pairs those whose names are other spellings of one another, and who are therefore likely to be one person.
func Lookalikes[T any](people []T, name func(T) string) (pairs [][2]T) {
	var names []string
	byName := map[string]T{}
	for _, person := range people {
		names, byName[name(person)] = append(names, name(person)), person
	}
	for _, set := range NewKnown(names...).SpellingGroups() {
		for _, other := range set[1:] {
			pairs = append(pairs, [2]T{byName[set[0]], byName[other]})
		}
	}
	return pairs
}

// MayCorrect reports whether a name that was typed over another looks like that one put right:
// another spelling, a word more or fewer, or a slip of a letter or two.
func MayCorrect(old, typed string) bool {
	oldWords, typedWords := plainWords(old), plainWords(typed)
	if len(oldWords) == 0 || len(typedWords) == 0 {
		return false
	}
	within := func(some, all []string) bool {
		return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
	}
	one, other := []rune(strings.Join(oldWords, "")), []rune(strings.Join(typedWords, ""))
	slips := 1
	if min(len(one), len(other)) >= 6 {
		slips = 2
	}
	return len(NewKnown(old).speltLike(typed)) > 0 || within(oldWords, typedWords) || within(typedWords, oldWords) || differsBy(slips, one, other)
}

// differsBy reports whether some slips at most turn one text into another. A slip adds, drops or changes a letter, or swaps two.
func differsBy(slips int, a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a)+len(b) <= slips
	case slips == 0:
		return false
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && differsBy(slips-1, a[2:], b[2:]):
		return true
	}
	return differsBy(slips-1, a[1:], b) || differsBy(slips-1, a, b[1:]) || differsBy(slips-1, a[1:], b[1:])
}
