package words

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"couillon/assets"
)

// Words is the catalogue of one language. It is safe for concurrent use.
type Words struct {
	Code string
	tag  language.Tag

	lines map[string][]byte // of the files, by their keys

	mu       sync.Mutex
	messages map[string]message // those that have been asked for
}

// message is a text in each of its plural forms. One that does not count has only Other.
type message [plural.Many + 1]string

var formsByName = map[string]plural.Form{
	"other": plural.Other, "zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many,
}

// UnmarshalTOML takes a text, or a table of texts by plural form.
func (m *message) UnmarshalTOML(value any) error {
	forms, isTable := value.(map[string]any)
	if !isTable {
		forms = map[string]any{"other": value}
	}
	for name, content := range forms {
		form, isForm := formsByName[name]
		text, isText := content.(string)
		if !isForm || !isText {
			return fmt.Errorf("%s is no plural form with a text", name)
		}
		m[form] = text
	}
	return nil
}

// In is a language's catalogue. Each message is one line, and is read when it is first needed, since reading all would hold up the launch.
func In(code string) *Words {
	if !Speaks(code) {
		code = Languages[0].Code
	}
	w := &Words{Code: code, tag: language.Make(code), lines: make(map[string][]byte, 2000), messages: map[string]message{}}
	paths, _ := fs.Glob(assets.Translations, "translations/*."+code+".toml")
	for _, path := range paths {
		file, _ := assets.Translations.ReadFile(path) // it has just been listed
		for line := range bytes.Lines(file) {
			if quoted, isMessage := bytes.CutPrefix(line, []byte(`"`)); isMessage {
				key, _, _ := bytes.Cut(quoted, []byte(`"`))
				w.lines[string(key)] = line
			}
		}
	}
	return w
}

// message panics on a faulty line: the files are embedded and tested, so it is a fault in the build.
func (w *Words) message(key string) message {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, known := w.messages[key]; !known {
		if err := toml.Unmarshal(w.lines[key], &w.messages); err != nil {
			panic(err)
		}
	}
	return w.messages[key]
}

// Unsaid starts what T and N return for a key or field that is missing, so
// that a test of any screen can see it.
const Unsaid = "¿"

// T is the text under a key, its fields filled from pairs of name and value.
func (w *Words) T(key string, pairs ...string) string { return w.say(key, plural.Other, pairs) }

// N is T in the plural form for n, which fills the field N.
func (w *Words) N(key string, n int, pairs ...string) string {
	form := plural.Cardinal.MatchPlural(w.tag, max(n, -n), 0, 0, 0, 0)
	return w.say(key, form, append([]string{"N", strconv.Itoa(n)}, pairs...))
}

// say lets a rare plural form that is missing fall back on Other.
func (w *Words) say(key string, form plural.Form, pairs []string) string {
	m := w.message(key)
	return cmp.Or(fill(cmp.Or(m[form], m[plural.Other]), pairs), Unsaid+key)
}

// fill replaces each {{.Name}} by its value, and is empty if one has none. Package
// text/template could, but with it the linker keeps every method of every type,
// which adds 1 MB to the web app's download.
func fill(text string, pairs []string) string {
	var filled strings.Builder
	for {
		before, field, found := strings.Cut(text, "{{.")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var name string
		name, text, _ = strings.Cut(field, "}}")
		value, given := valueOf(name, pairs)
		if !given {
			return ""
		}
		filled.WriteString(value)
	}
}

// valueOf is the last value that is given for a name.
func valueOf(name string, pairs []string) (value string, given bool) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0] == name {
			value, given = pair[1], true
		}
	}
	return value, given
}
