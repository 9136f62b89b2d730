// Package fold makes text plain enough to search and to sort.
package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Letters that are typed plainer than they are written, and have no accent to drop.
var plainLetters = strings.NewReplacer("ß", "ss", "œ", "oe", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "ς", "σ", "’", "'")

// Text is text as a search sees it: without case or accents.
func Text(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

// Words is the runs of letters in a text, without case or accents.
func Words(text string) []string {
	return strings.FieldsFunc(Text(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// Letters keeps only a text's letters, without case or accents.
func Letters(text string) string { return strings.Join(Words(text), "") }

// Set holds the words of a list that is written folded, to look others up in.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
