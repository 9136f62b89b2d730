package words

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"couillon/assets"
	"couillon/scoring"
)

func catalogue(t *testing.T, code string) map[string]*i18n.Message {
	messages := map[string]*i18n.Message{}
	paths, _ := fs.Glob(assets.Translations, "translations/*."+code+".toml")
	for _, path := range paths {
		data, _ := assets.Translations.ReadFile(path)
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range file.Messages {
			if messages[m.ID] != nil {
				t.Errorf("%s is in two files of %s", m.ID, code)
			}
			messages[m.ID] = m
		}
	}
	return messages
}

var fieldPattern = regexp.MustCompile(`\{\{\.\w+\}\}`)

func fieldsOf(m *i18n.Message) []string {
	return slices.Compact(slices.Sorted(slices.Values(fieldPattern.FindAllString(m.Other, -1))))
}

func TestEveryLanguageHasTheSameKeysFieldsAndPlurals(t *testing.T) {
	first := catalogue(t, Languages[0].Code)
	for _, l := range Languages[1:] {
		other := catalogue(t, l.Code)
		for key, m := range first {
			if o := other[key]; o == nil || o.Other == "" {
				t.Errorf("%s lacks %s", l.Code, key)
			} else if !slices.Equal(fieldsOf(m), fieldsOf(o)) || (m.One == "") != (o.One == "") {
				t.Errorf("%s: %s has other fields or plural forms than in English", l.Code, key)
			}
			delete(other, key)
		}
		for key := range other {
			t.Errorf("only %s has %s", l.Code, key)
		}
	}
}

func source(t *testing.T) string {
	var all strings.Builder
	err := filepath.WalkDir("..", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			var text []byte
			text, err = os.ReadFile(name)
			all.Write(text)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

// families lists in full the keys that are made from the registry, by their common start.
func families() map[string][]string {
	keys := map[string][]string{}
	add := func(family string, rests ...string) {
		for _, rest := range rests {
			keys[family] = append(keys[family], family+rest)
		}
	}
	for _, v := range scoring.Variants() {
		add("variant.", v.Key+".name", v.Key+".region", v.Key+".summary")
		for _, family := range []string{"rule.", "example."} {
			add(family, "lines", "short_lines", "deals", "sweep.true", "sweep.false", "carry_stacks.true", "carry_stacks.false")
			for _, tie := range v.TieRules(scoring.Rules{Deals: 1}) {
				add(family, "tie."+string(tie))
			}
			for _, penalty := range v.PenaltyRules() {
				add(family, "penalty."+string(penalty))
			}
			for _, queens := range v.QueensRules() {
				add(family, "queens."+string(queens))
			}
		}
		for _, call := range v.Calls() {
			add("call.", string(call))
		}
	}
	for _, cause := range scoring.Causes() {
		add("cause.", string(cause))
	}
	for _, suit := range scoring.Suits() {
		add("suit.", string(suit))
	}
	for _, b := range scoring.Boards() {
		for _, family := range []string{"board.name.", "effect.off.", "effect.added."} {
			add(family, string(b))
		}
	}
	for _, family := range []string{"question.", "then."} {
		add(family, string(scoring.WhoWon), string(scoring.WhoTook), string(scoring.WhoCalled))
	}
	return keys
}

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	code, messages, made := source(t), catalogue(t, Languages[0].Code), families()
	needed := slices.Concat(slices.Collect(maps.Values(made))...)
	for _, call := range regexp.MustCompile(`\.(?:T|N|saying)\("([^"]+)"[,)]`).FindAllStringSubmatch(code, -1) {
		needed = append(needed, call[1])
	}
	for _, key := range needed {
		if messages[key] == nil {
			t.Errorf("%s is missing", key)
		}
	}
	for key := range messages {
		used := slices.Contains(needed, key) || strings.Contains(code, `"`+key+`"`)
		for i, c := range key {
			if start := key[:i+1]; c == '.' && made[start] == nil && strings.Contains(code, `"`+start+`"`) {
				used = true // it is one of a family that its own package's tests walk through
			}
		}
		if !used {
			t.Errorf("%s is unused", key)
		}
	}
}

func TestPlurals(t *testing.T) {
	for code, want := range map[string]string{
		"en": "0 deals 1 deal 2 deals", "fr": "0 donne 1 donne 2 donnes", "nl": "0 spellen 1 spel 2 spellen", "de": "0 Spiele 1 Spiel 2 Spiele",
	} {
		say := In(code)
		if got := say.N("match.deals", 0) + " " + say.N("match.deals", 1) + " " + say.N("match.deals", 2); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"{{.Name}}", "<b>&", "%s", "<no value>"} {
		if got := In("en").T("table.dealer", "Name", name); got != "Dealer: "+name {
			t.Errorf("got %q", got)
		}
	}
	if got := In("en").T("table.dealer"); !strings.HasPrefix(got, Unsaid) {
		t.Errorf("a missing field gives %q", got)
	}
}

func TestTheSystemsLanguage(t *testing.T) {
	for want, locales := range map[string][]string{"nl": {"nl-BE"}, "de": {"lb-LU", "de-LU", "fr"}, "fr": {"FR_be.UTF-8"}, "en": {"C", "fry-NL", ""}} {
		if got := preferred(locales); got != want {
			t.Errorf("%v gives %s", locales, got)
		}
	}
}

func TestAgo(t *testing.T) {
	now := time.Date(2026, 3, 5, 1, 30, 0, 0, time.FixedZone("", 3600))
	for gone, want := range map[time.Duration]string{
		10 * time.Second: "à l'instant", 61 * time.Second: "il y a 1 minute", time.Hour: "aujourd'hui à 00:30",
		2 * time.Hour: "hier à 23:30", 72 * time.Hour: "2/3/2026 à 01:30", -time.Hour: "aujourd'hui à 02:30",
	} {
		if got := In("fr").Ago(now.Add(-gone).UTC(), now); got != want {
			t.Errorf("%v ago: %q", gone, got)
		}
	}
}

func TestShortNamesStayApart(t *testing.T) {
	names := []string{"Jean-Baptiste Lemaire", "Jean-Baptiste Servais", "Wilhelmine von Wiltz", "Odile Marichal"}
	for i, want := range []string{"Lemaire", "Servais", "Wilhelmine", "Odile Marichal"} {
		if got := Short(names[i], names...); got != want {
			t.Errorf("%s becomes %s", names[i], got)
		}
	}
}
