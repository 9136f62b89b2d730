package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"couillon/app/internal/names/fold"
	"couillon/internal/pattern"
	"couillon/scoring"
)

// The lengths, in letters, up to which a name is left whole.
const (
	longestName = 14
	longestPair = 20
	longestWord = 22 // one word has no shorter form, so it is cut only where no real name would be
)

// pairJoint is what stands between the two halves of a name such as "Anne & Luc".
var pairJoint = pattern.Lazy(`\s*[&+/]\s*|\s(?:and|et|en|und)\s`)

// smallWords are the articles and particles, in the app's languages, that tell no name from another.
var smallWords = strings.Fields("the of le la les du de des den het van der die das von vom zum ’t 't")

// ShortAt is the one short form of a person at a match's table, where the bench and those who were replaced count too.
func ShortAt(m scoring.Match, name string) string {
	others := slices.Concat(m.Players, m.Bench.Waiting)
	for _, s := range m.Substitutions {
		others = append(others, s.Replaced)
	}
	return Short(name, others...)
}

// Short shortens a long name as people do: to its first word that is no article, or else
// to its last. If each of those could be one of the others, it stays whole. A pair keeps both halves.
func Short(name string, others ...string) string {
	for _, pick := range []func(string) string{firstWord, lastWord} {
		short := shorten(name, pick)
		couldBe := func(other string) bool {
			return other != name && (hasWords(other, short) || hasWords(shorten(other, firstWord), short) || hasWords(shorten(other, lastWord), short))
		}
		if short == name || !slices.ContainsFunc(others, couldBe) {
			return short
		}
	}
	return name
}

// hasWords reports whether some whole words stand in a name, whatever their case and accents.
func hasWords(name, words string) bool {
	return strings.Contains(" "+fold.Text(name)+" ", " "+fold.Text(words)+" ")
}

func shorten(name string, pick func(string) string) string {
	if letters(name) <= longestName {
		return name
	}
	joint := pairJoint().FindStringIndex(name)
	switch {
	case joint == nil || joint[0] == 0 || joint[1] == len(name):
		return clip(pick(name))
	case letters(name) <= longestPair:
		return name
	}
	return clip(pick(name[:joint[0]])) + name[joint[0]:joint[1]] + clip(pick(name[joint[1]:]))
}

// firstWord is the start of a name, up to its first word that says something:
// "Les Amis" of "Les Amis du Jeudi". Articles are left off if they make it too long.
func firstWord(name string) string {
	all := strings.Fields(name)
	at := slices.IndexFunc(all, func(word string) bool {
		return letters(word) > 2 && !slices.Contains(smallWords, strings.ToLower(word))
	})
	if at < 0 {
		return name
	}
	// A word in lower case after an article is most often an adjective, as in "Die alten Hasen".
	for at > 0 && at < len(all)-1 && all[at] == strings.ToLower(all[at]) {
		at++
	}
	if start := strings.Join(all[:at+1], " "); letters(start) <= longestName {
		return start
	}
	return all[at]
}

func lastWord(name string) string { return name[strings.LastIndex(name, " ")+1:] }

func clip(text string) string {
	if runes := []rune(text); len(runes) > longestWord {
		return strings.TrimSpace(string(runes[:longestWord-1])) + "…"
	}
	return text
}

func letters(text string) int { return utf8.RuneCountInString(text) }
