package scoring_test

import (
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"couillon/scoring"
)

func TestWaysOfTypingOneName(t *testing.T) {
	for key, names := range map[string][]string{
		"":            {"", "  ", "\u00a0\u200b", "\ufeff\t"},
		"anne":        {"Anne", "ANNE", " anne ", "An\u200bne", "\ufeffAnne\u200e", "An\u00adne", "An\u200dne"},
		"anne marie":  {"Anne Marie", "Anne  Marie", "Anne\u00a0Marie", "Anne\u202fMarie", "Anne \u200b Marie", "Anne\tMarie"},
		"léon":        {"Léon", "Le\u0301on", "LE\u0301ON", "Le\u200b\u0301on"},
		"leon":        {"Leon"},
		"d'hondt":     {"D'Hondt", "D’Hondt", "d‘hondt", "D`Hondt", "D´Hondt", "DʼHondt"},
		"jean-pierre": {"Jean-Pierre", "Jean\u2011Pierre", "Jean\u2010Pierre", "Jean–Pierre", "Jean\u2212Pierre"},
		"νίκοσ":       {"Νίκος", "ΝΊΚΟΣ"},
		"\u01f0":      {"\u01f0", "J\u030c"},
	} {
		for _, name := range names {
			if got := scoring.NameKey(name); got != key {
				t.Errorf("the key of %+q is %+q, want %+q", name, got, key)
			}
		}
	}
}

func TestATidyNameKeepsItsSpelling(t *testing.T) {
	for name, want := range map[string]string{
		"\tLe\u0301on \u00a0D’Hondt\u200b": "Léon D’Hondt",
		"Jean–Pierre":                      "Jean–Pierre",
		"\u200b":                           "",
		"علی\u200cرضا":                     "علی\u200cرضا",
	} {
		if got := scoring.TidyName(name); got != want {
			t.Errorf("%+q is tidied to %+q, want %+q", name, got, want)
		}
	}
}

func TestTidyingChangesNoKey(t *testing.T) {
	letters := rapid.SampledFrom([]rune("aEJİéΣ '’`´-– \t\u00a0\u2000\u200b\u200d\ufe0f\u0301\u030c\u0323\u0374\u1fef\u1ffd"))
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOf(letters).Draw(t, "name")
		tidy, key := scoring.TidyName(name), scoring.NameKey(name)
		if scoring.TidyName(tidy) != tidy || scoring.NameKey(tidy) != key || scoring.NameKey(key) != key {
			t.Fatalf("%+q is tidied to %+q and has the key %+q", name, tidy, key)
		}
	})
}

func BenchmarkNameKey(b *testing.B) {
	for _, name := range []string{"Jean-Pierre", "Léon", "Le\u0301on D’Hondt"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scoring.NameKey(name)
			}
		})
	}
}

// Players' IDs were derived from these keys by the first release.
func TestOrdinaryNamesKeepTheirFirstKeys(t *testing.T) {
	for r := range rune(0x2000) {
		if r > 0x24f && r < 0x1e00 || r > 0x1eff || !unicode.IsLetter(r) {
			continue
		}
		composed := " " + string(r) + "'t  Jean-" + string(r) + "\u00a0x"
		for _, name := range []string{string(r), composed, norm.NFD.String(composed)} {
			want := strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
			if got := scoring.NameKey(name); got != want {
				t.Errorf("the key of %+q is %+q, and was %+q", name, got, want)
			}
		}
	}
}
