// Package nameparts takes a written name apart: into its people, its surname,
// and the tag that tells namesakes apart, as in "Jean Dupont (Waimes)".
package nameparts

import (
	"slices"
	"strings"

	"couillon/internal/pattern"
)

var tagAtEnd = pattern.Lazy(`^(.*\S)\s*\(([^()]+)\)$`)

// CutTag gives a name without the village or number in brackets at its end, and that tag.
func CutTag(name string) (bare, tag string) {
	if parts := tagAtEnd().FindStringSubmatch(name); parts != nil {
		return parts[1], strings.TrimSpace(parts[2])
	}
	return name, ""
}

// WithTag is a name with a village or number in brackets, if there is one.
func WithTag(name, tag string) string {
	tag = strings.TrimSpace(strings.NewReplacer("(", "", ")", "").Replace(tag))
	if tag == "" {
		return name
	}
	return name + " (" + tag + ")"
}

var and = pattern.Lazy(`(?i)\s*[&+/]\s*|\s+(?:and|et|en|und)\s+`)

// People cuts "Anne & Luc" in two. It cuts nothing in brackets or in a tag of HTML, nor where a part would have no letter.
func People(text string) []string {
	const most = 1000 // each cut looks through the text again
	var people []string
	start := 0
	for _, at := range and().FindAllStringIndex(text, most) {
		before := text[start:at[0]]
		if strings.Count(before, "(") <= strings.Count(before, ")") && !strings.HasSuffix(before, "<") &&
			hasLetter(before) && hasLetter(text[at[1]:]) {
			people, start = append(people, before), at[1]
		}
	}
	return append(people, text[start:])
}

// ShareSurname completes "Joseph" and "Anne Dupont", or "DUPONT Joseph" and "Anne", with the
// surname that is written once for both. It does so only where both first names are common ones.
func ShareSurname(one, other string) (string, string) {
	if given, surname := Split(other); isFirstName(one) && isFirstName(given) && isSpeltOut(surname) && strings.HasPrefix(other, given) {
		return one + strings.TrimPrefix(other, given), other
	}
	if given, surname := Split(one); isFirstName(other) && isFirstName(given) && isSpeltOut(surname) && strings.HasSuffix(one, given) {
		return one, strings.TrimSuffix(one, given) + other
	}
	return one, other
}

// Split finds the surname in one person's name, and leaves out the tag. A name of one word has no surname.
// The surname comes last unless a comma, capitals, a particle or a common first name shows otherwise.
func Split(name string) (given, surname string) {
	name, _ = CutTag(name)
	if before, after, found := strings.Cut(name, ","); found && hasLetter(before) && hasLetter(after) {
		return strings.TrimSpace(after), strings.TrimSpace(before)
	}
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return !hasLetter(word) })
	if len(words) < 2 {
		return name, ""
	}
	if end := endOfLeadingSurname(words); end > 0 {
		return strings.Join(words[end:], " "), strings.Join(words[:end], " ")
	}
	start := 1
	for start < len(words)-1 && !IsParticle(words[start]) && (isFirstName(words[start]) || strings.HasSuffix(words[start], ".")) {
		start++
	}
	return strings.Join(words[:start], " "), strings.Join(words[start:], " ")
}

// endOfLeadingSurname counts the words of a surname that stands first, and is 0 if none does.
func endOfLeadingSurname(words []string) int {
	last := len(words) - 1
	end := 0
	for end < last && IsParticle(words[end]) {
		end++
	}
	switch {
	case isInCapitals(words[end]) && !isInCapitals(words[last]):
		for isInCapitals(words[end]) || IsParticle(words[end]) && end < last {
			end++
		}
		return end
	case isInCapitals(words[last]) && !isInCapitals(words[end]) && end == 0:
		return 0
	case end > 0 && isFirstName(words[last]), !isFirstName(words[0]) && isSurelyFirstName(words[last]):
		end = last
		for end > 1 && isSurelyFirstName(words[end-1]) && !IsParticle(words[end-2]) {
			end--
		}
		return end
	case end > 0 && end < last:
		return end + 1
	}
	return 0
}
