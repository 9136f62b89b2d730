package words

import (
	"errors"
	"io/fs"
	"maps"
	"strings"

	"couillon/assets"
	"couillon/scoring"
)

// ForPrograms is a language as it goes into a CSV or comes out of a command.
// Other programs read that, so it keeps its released spelling while the screens'
// wording moves on: translations/programs overrides the catalogue, English has
// straight quotes, and a side without a name is "Us" or "Them" whoever plays in it.
func ForPrograms(code string) *Words {
	w := In(code)
	maps.Copy(w.messages, overridesForPrograms(w.Code))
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

func overridesForPrograms(code string) map[string]message {
	path := "translations/programs/" + code + ".toml"
	if _, err := fs.Stat(assets.Translations, path); errors.Is(err, fs.ErrNotExist) {
		return nil // a language that came later has nothing released to keep
	}
	return messagesIn(path)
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
