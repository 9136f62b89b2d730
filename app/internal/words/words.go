// Package words says everything that the app says, in the user's language.
package words

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"couillon/assets"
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

// Words is the catalogue of one language. It is safe for concurrent use.
type Words struct {
	Code        string
	localizer   *i18n.Localizer
	forPrograms bool
}

// In loads a language's catalogue.
func In(code string) *Words {
	code = spokenOrFirst(code)
	return wordsOf(code, allMessages(code))
}

func spokenOrFirst(code string) string {
	if Speaks(code) {
		return code
	}
	return Languages[0].Code
}

func allMessages(code string) (messages []*i18n.Message) {
	paths, _ := fs.Glob(assets.Translations, "translations/*."+code+".toml")
	for _, path := range paths {
		messages = append(messages, messagesIn(path)...)
	}
	return messages
}

// messagesIn panics on a fault: the files are embedded and tested, so it is a fault in the build.
func messagesIn(path string) []*i18n.Message {
	data, err := assets.Translations.ReadFile(path)
	if err != nil {
		panic(err)
	}
	file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		panic(fmt.Errorf("%s: %w", path, err))
	}
	return file.Messages
}

// wordsOf keeps the last of the messages that share a key.
func wordsOf(code string, messages []*i18n.Message) *Words {
	tag := language.Make(code)
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	return &Words{Code: code, localizer: i18n.NewLocalizer(bundle, code)}
}

// Unsaid starts what T and N return for a key or field that is missing, so
// that a test of any screen can see it.
const Unsaid = "¿"

// T is the text under a key, its fields filled from pairs of name and value.
func (w *Words) T(key string, pairs ...string) string {
	return w.say(&i18n.LocalizeConfig{MessageID: key}, pairs)
}

// N is T in the plural form for n, which fills the field N.
func (w *Words) N(key string, n int, pairs ...string) string {
	return w.say(&i18n.LocalizeConfig{MessageID: key, PluralCount: n}, append([]string{"N", fmt.Sprint(n)}, pairs...))
}

func (w *Words) say(config *i18n.LocalizeConfig, pairs []string) string {
	fields := make(map[string]string, len(pairs)/2)
	for pair := range slices.Chunk(pairs, 2) {
		fields[pair[0]] = pair[1]
	}
	config.TemplateData, config.TemplateParser = fields, &strictParser
	text, _ := w.localizer.Localize(config) // a rare plural form that is missing falls back on "other"
	if text == "" {
		return Unsaid + config.MessageID
	}
	return text
}

var strictParser = template.TextParser{Option: "missingkey=error"}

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
