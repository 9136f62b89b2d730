package words

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"

	"couillon/assets"
)

func catalogue(t *testing.T, code string) map[string]*message {
	messages, say := map[string]*message{}, In(code)
	paths, _ := fs.Glob(assets.Translations, "translations/*."+code+".toml")
	for _, path := range paths {
		var file map[string]message
		if _, err := toml.DecodeFS(assets.Translations, path, &file); err != nil {
			t.Fatal(err)
		}
		for key, m := range file {
			if messages[key] != nil {
				t.Errorf("%s is in two files of %s", key, code)
			}
			if all := strings.Join(m[:], ""); strings.Count(all, "{{") != len(fieldPattern.FindAllString(all, -1)) {
				t.Errorf("%s: %s has a field that is not written as {{.Name}}", code, key)
			}
			if say.message(key) != m {
				t.Errorf("%s: %s is not on one line that starts with its key in quotes", code, key)
			}
			messages[key] = &m
		}
	}
	return messages
}

var fieldPattern = regexp.MustCompile(`\{\{\.\w+\}\}`)

func fieldsOf(m *message) []string {
	return slices.Compact(slices.Sorted(slices.Values(fieldPattern.FindAllString(m[plural.Other], -1))))
}

func TestEveryLanguageHasTheSameKeysFieldsAndPlurals(t *testing.T) {
	first := catalogue(t, Languages[0].Code)
	for _, l := range Languages[1:] {
		other := catalogue(t, l.Code)
		for key, m := range first {
			if o := other[key]; o == nil || o[plural.Other] == "" {
				t.Errorf("%s lacks %s", l.Code, key)
			} else if !slices.Equal(fieldsOf(m), fieldsOf(o)) || (m[plural.One] == "") != (o[plural.One] == "") {
				t.Errorf("%s: %s has other fields or plural forms than in English", l.Code, key)
			}
			delete(other, key)
		}
		for key := range other {
			t.Errorf("only %s has %s", l.Code, key)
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
		if got := In("en").T("table.dealer.player", "Name", name); got != name+" deals" {
			t.Errorf("got %q", got)
		}
	}
	if got := In("en").T("table.dealer.player"); !strings.HasPrefix(got, Unsaid) {
		t.Errorf("a missing field gives %q", got)
	}
}

func TestTheSystemsLanguage(t *testing.T) {
	for want, locales := range map[string][]string{"nl": {"nl-BE"}, "de": {"qaa-LU", "de-LU", "fr"}, "fr": {"FR_be.UTF-8"}, "en": {"C", "fry-NL", ""}} {
		if got := preferred(locales); got != want {
			t.Errorf("%v gives %s", locales, got)
		}
	}
}

func TestAgo(t *testing.T) {
	now := time.Date(2026, 3, 5, 1, 30, 0, 0, time.FixedZone("", 3600))
	for gone, want := range map[time.Duration]string{
		10 * time.Second: "à l’instant", 61 * time.Second: "il y a 1 minute", time.Hour: "aujourd’hui à 00:30",
		2 * time.Hour: "hier à 23:30", 72 * time.Hour: "2/3/2026 à 01:30", -time.Hour: "aujourd’hui à 02:30",
	} {
		if got := In("fr").Ago(now.Add(-gone).UTC(), now); got != want {
			t.Errorf("%v ago: %q", gone, got)
		}
	}
}

func TestTheFirstOfTheMonth(t *testing.T) {
	first := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	expect(t, In("fr").Date(first), "dimanche 1er mars 2026")
	expect(t, In("fr").Date(first.AddDate(0, 0, 20)), "samedi 21 mars 2026")
	expect(t, In("de").When(first, first.AddDate(0, 1, 0)), "Sonntag, 1. März 2026 um 12:00 Uhr")
}

func TestListsInASentence(t *testing.T) {
	say := In("de")
	expect(t, say.And([]string{"1", "2", "5"}), "1, 2 und 5")
	expect(t, say.And([]string{"1"}), "1")
	expect(t, say.SittingOut([]string{"Odile"}), "Es pausiert: Odile")
	expect(t, say.SittingOut([]string{"Odile", "Luc"}), "Es pausieren: Odile, Luc")
}

func TestANameThatLooksLikeAFieldStaysAsItIs(t *testing.T) {
	if got, want := In("en").Labelled("{{.Value}}", "{{.Label"), "{{.Value}}: {{.Label"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
