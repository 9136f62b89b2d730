package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The lengths, in letters, up to which a name is left whole.
const (
	longestName = 14
	longestPair = 20
	longestHalf = 10 // of a pair that is longer than that even by its first names
)

// pairJoint is what stands between the two halves of a name such as "Anne & Luc".
var pairJoint = regexp.MustCompile(`\s*[&+/]\s*|\s(?:and|et|en|und)\s`)

// smallWords are the articles and particles, in the app's languages, that tell no name from another.
var smallWords = strings.Fields("the of le la les du de des den het van der die das von vom zum ’t 't")

// Short shortens a long name as people do: to its first word that is no
// article, or to its last if one of the others starts alike. A pair keeps both halves.
func Short(name string, others ...string) string {
	short := shorten(name, firstWord)
	for _, other := range others {
		if other != name && short != name && shorten(other, firstWord) == short {
			return shorten(name, lastWord)
		}
	}
	return short
}

func shorten(name string, pick func(string) string) string {
	joint := pairJoint.FindStringIndex(name)
	switch {
	case letters(name) <= longestName:
		return name
	case joint == nil || joint[0] == 0 || joint[1] == len(name):
		return clip(pick(name), longestName)
	case letters(name) <= longestPair:
		return name
	}
	one, between, other := pick(name[:joint[0]]), name[joint[0]:joint[1]], pick(name[joint[1]:])
	if letters(one+between+other) > longestPair {
		one, other = clip(one, longestHalf), clip(other, longestHalf)
	}
	return one + between + other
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

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return strings.TrimSpace(string(runes[:most-1])) + "…"
	}
	return text
}

func letters(text string) int { return utf8.RuneCountInString(text) }
