package words

import (
	"maps"
	"strings"

	"couillon/scoring"
)

// ForPrograms is a language as it goes into a CSV or comes out of a command.
// Other programs read that, so it keeps its released spelling while the screens'
// wording moves on: translations/programs overrides the catalogue, English has
// straight quotes, and a side without a name is "Us" or "Them" whoever plays in it.
func ForPrograms(code string) *Words {
	w := In(code)
	for _, file := range append(w.unread, fileAt("translations/programs/"+w.Code+".toml")) {
		maps.Copy(w.messages, messagesIn(file))
	}
	w.unread = nil
	if w.Code == "en" {
		for key, m := range w.messages {
			for form := range m {
				m[form] = straightQuotes.Replace(m[form])
			}
			w.messages[key] = m
		}
	}
	w.forPrograms = true
	return w
}

var straightQuotes = strings.NewReplacer("’", "'", "“", `"`, "”", `"`)

// releasedShortSide is a side's name as the CSV's column of dealers has it,
// which no improvement of [Short] may change.
func releasedShortSide(w *Words, m scoring.Match, s scoring.Side) string {
	const most = 14
	cut := func(text string) string {
		if letters(text) > most {
			return strings.TrimSpace(string([]rune(text)[:most-2])) + "."
		}
		return text
	}
	start := func(text string) string {
		if first, _, _ := strings.Cut(text, " "); letters(text) > most && letters(first) > 3 {
			return cut(first)
		}
		return cut(text)
	}
	name := w.Side(m, s)
	for i := range m.Variant.Sides {
		if other := w.Side(m, scoring.SideAt(i)); other != name && start(name) != name && start(other) == start(name) {
			return cut(lastWord(name))
		}
	}
	return start(name)
}
