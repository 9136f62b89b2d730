package words

import (
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// Language is a language that the app speaks.
type Language struct {
	Code string
	Name string // in itself, so that its speakers find it whatever is on show
}

// Languages lists them; the first serves those whose own is missing.
var Languages = []Language{{"en", "English"}, {"fr", "Français"}, {"nl", "Nederlands"}, {"de", "Deutsch"}}

// Speaks reports whether a code is one of the [Languages].
func Speaks(code string) bool {
	return slices.ContainsFunc(Languages, func(l Language) bool { return l.Code == code })
}

// System is the first of the system's languages that the app speaks.
func System() string {
	locales, _ := locale.GetLocales() // with none, the first language serves
	return preferred(locales)
}

func preferred(locales []string) string {
	for _, name := range locales {
		if end := strings.IndexAny(name, "-_.@"); end >= 0 {
			name = name[:end]
		}
		if code := strings.ToLower(name); Speaks(code) {
			return code
		}
	}
	return Languages[0].Code
}

// List joins names as on a slate: "a, b & c".
func List(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " & " + names[last]
	}
	return strings.Join(names, "")
}

// And joins things as in a sentence: "a, b and c".
func (w *Words) And(things []string) string {
	if last := len(things) - 1; last > 0 {
		return w.T("text.and", "Others", strings.Join(things[:last], ", "), "Last", things[last])
	}
	return strings.Join(things, "")
}

// Labelled is "label: value", for a line of a list. It is no way to make a sentence.
func (w *Words) Labelled(label, value string) string {
	return w.T("text.labelled", "Label", label, "Value", value)
}

// Join joins the parts of a line that are not empty with a raised dot.
func Join(parts ...string) string { return joinWith(" · ", parts...) }

func joinWith(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), between)
}
