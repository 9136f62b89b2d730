// Package nfc composes text to Unicode's Normalization Form C. It stands in for
// golang.org/x/text, which scoring may not import. The tests of
// app/internal/dev/tools/nfctable hold the two against each other.
package nfc

//go:generate go run couillon/app/internal/dev/tools/nfctable table.go

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// Nothing below the first combining accent changes when it is composed.
const firstAccent = 0x300

// Hangul syllables are composed by arithmetic, from a lead, a vowel and perhaps a tail.
const (
	firstSyllable, firstLead, firstVowel, noTail = 0xac00, 0x1100, 0x1161, 0x11a7
	leads, vowels, tails                         = 19, 21, 28
)

type tables struct {
	parts     map[rune][]rune
	composite map[[2]rune]rune
	class     map[rune]rune // the order of accents on one letter; 0 for a letter
}

var loadTables = sync.OnceValue(func() *tables {
	t := &tables{parts: map[rune][]rune{}, composite: map[[2]rune]rune{}, class: map[rune]rune{}}
	for entry := range strings.SplitSeq(composites, " ") {
		r := []rune(entry)
		t.parts[r[0]], t.composite[[2]rune{r[1], r[2]}] = r[1:], r[0]
	}
	for entry := range strings.SplitSeq(replaced, " ") {
		r := []rune(entry)
		t.parts[r[0]] = r[1:]
	}
	for _, run := range classes {
		for r := run.first; r <= run.last; r++ {
			t.class[r] = run.class
		}
	}
	return t
})

// String returns text in its composed form.
func String(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= firstAccent }) {
		return text
	}
	t := loadTables()
	apart := make([]rune, 0, len(text))
	for _, r := range text {
		apart = t.appendParts(apart, r)
	}
	t.sortAccents(apart)
	return string(t.compose(apart))
}

func (t *tables) appendParts(text []rune, r rune) []rune {
	parts, found := t.parts[r]
	if !found {
		return append(text, r)
	}
	for _, part := range parts {
		text = t.appendParts(text, part)
	}
	return text
}

// sortAccents puts the accents of each letter in their canonical order.
func (t *tables) sortAccents(text []rune) {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && t.class[text[end]] != 0 {
			end++
		}
		slices.SortStableFunc(text[start:end], func(a, b rune) int { return cmp.Compare(t.class[a], t.class[b]) })
		start = end
	}
}

// compose joins each accent to its letter, unless an accent of the same class stands between them.
func (t *tables) compose(text []rune) []rune {
	out, letter := text[:0], -1
	for _, r := range text {
		last := len(out) - 1
		if letter >= 0 && (letter == last || t.class[out[last]] < t.class[r]) {
			if joined, found := t.join(out[letter], r); found {
				out[letter] = joined
				continue
			}
		}
		if t.class[r] == 0 {
			letter = len(out)
		}
		out = append(out, r)
	}
	return out
}

func (t *tables) join(a, b rune) (joined rune, found bool) {
	switch syllable := a - firstSyllable; {
	case a >= firstLead && a < firstLead+leads && b >= firstVowel && b < firstVowel+vowels:
		return firstSyllable + ((a-firstLead)*vowels+b-firstVowel)*tails, true
	case syllable >= 0 && syllable < leads*vowels*tails && syllable%tails == 0 && b > noTail && b < noTail+tails:
		return a + b - noTail, true
	}
	joined, found = t.composite[[2]rune{a, b}]
	return joined, found
}
