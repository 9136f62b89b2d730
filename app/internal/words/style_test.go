package words

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
)

const styleGuide = "docs/wording.md"

// texts is each key's singular and plural. The CSV's keys are left out, since formulas and scripts find a column by its heading.
func texts(t *testing.T, code string) map[string][]string {
	all := map[string][]string{}
	for key, m := range catalogue(t, code) {
		if !strings.HasPrefix(key, "csv.") {
			all[key] = []string{m[plural.One], m[plural.Other]}
		}
	}
	return all
}

// ban is a word from the glossary's column Never, with what its row says to use.
type ban struct {
	pattern *regexp.Regexp
	instead string
}

func bansOf(t *testing.T, l Language) (bans []ban) {
	guide, err := os.ReadFile("../../../" + styleGuide)
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(guide), "\n### "+l.Name)
	section, _, _ = strings.Cut(section, "\n#")
	_, table, _ := strings.Cut(section, "|---|---|---|")
	for row := range strings.Lines(strings.TrimSpace(table)) {
		cells := strings.Split(row, "|")
		if len(cells) != 5 {
			t.Fatalf("%s: a row of the glossary needs three cells: %s", styleGuide, row)
		}
		for word := range strings.SplitSeq(cells[3], ",") {
			if word = strings.TrimSpace(word); word != "" {
				pattern := strings.ReplaceAll(regexp.QuoteMeta(word), `\*`, `\pL*`)
				bans = append(bans, ban{regexp.MustCompile(`(?i)(?:^|\PL)(` + pattern + `)(?:\PL|$)`), strings.TrimSpace(cells[2])})
			}
		}
	}
	if bans == nil {
		t.Fatalf("%s has no glossary under ### %s", styleGuide, l.Name)
	}
	return bans
}

// bannedIn says what is wrong with the words of a text.
func bannedIn(bans []ban, key, text string) (faults []string) {
	if key == "book.sources.words" {
		return nil
	}
	for _, b := range bans {
		found := b.pattern.FindStringSubmatch(fieldPattern.ReplaceAllString(text, "X"))
		if found == nil {
			continue
		}
		isKeyword := slices.Contains([]string{"maker", "variant", "variante"}, strings.ToLower(found[1]))
		if !isKeyword || !strings.HasPrefix(key, "cause.") {
			faults = append(faults, "has “"+found[1]+"”; the glossary says: "+b.instead)
		}
	}
	return faults
}

func TestNoTextHasAWordThatTheGlossaryBans(t *testing.T) {
	for _, l := range Languages {
		bans := bansOf(t, l)
		for key, forms := range texts(t, l.Code) {
			for _, fault := range bannedIn(bans, key, strings.Join(forms, "\n")) {
				t.Errorf("%s in %s %s (see %s)", key, l.Code, fault, styleGuide)
			}
		}
	}
}

func TestABannedWordWouldBeFound(t *testing.T) {
	samples := map[string]map[string]bool{
		"en": {"Makers add 1": true, "takers add 1": false},
		"fr": {"Chaque camp.": true, "l’égalité est reportée": true, "la campagne": false},
		"nl": {"bollen, kapotjes en": true, "de makers": true, "de troefmakers": false},
		"de": {"Macher geschlagen": true, "beide Parteien": true, "Trumpfmacher der Partie": false},
	}
	for _, l := range Languages {
		for text, banned := range samples[l.Code] {
			if got := bannedIn(bansOf(t, l), "any.key", text); (got != nil) != banned {
				t.Errorf("%q gives %q", text, got)
			}
		}
	}
}

// typography is what a text must not match, in the languages listed or else in all.
var typography = []struct {
	languages, wrong, advice, sample string
}{
	{"", `'`, "write the apostrophe as ’", "Mit'"},
	{"", `"`, "use the language’s own quotes: “en”, « fr », ‘nl’, „de“", `"Name"`},
	{"", `\.\.\.`, "write three dots as …", "Saving..."},
	{"", `  |^ | $| [,.](\s|$)`, "take out the stray space", "two  spaces"},
	{"en", `[«»„‘]`, "quote as “so”", "‘Name’"},
	{"fr", `[“”„‘]`, "quote as « so »", "“Nom”"},
	{"nl", `[«»„“”]`, "quote as ‘so’", "“Naam”"},
	{"de", `[«»”‘]`, "quote as „so“", "“Name”"},
	{"fr", `[^\x{a0}]([;?!»%]|:(\s|$))|«[^\x{a0}]`, "put a no-break space (U+00A0) before : ; ? ! % » and after «", "Qui donne ?"},
	{"en nl de", `[ \x{a0}][:;?!]`, "put no space before : ; ? !", "Wer gibt ?"},
	{"de", `\pL…`, "put a space before …", "Speichern…"},
	{"de", `(Pik|Herz|Karo|Kreuz)(ass|könig|dame|bube)`, "write cards with a hyphen: Kreuz-Dame", "Kreuzdame"},
	{"fr", `(^|\PL)[dD]e \{\{\.(Name|Side)\}\}`, "put no “de” before a name, which may start with a vowel", "la place de {{.Name}}"},
}

func TestTypography(t *testing.T) {
	for _, l := range Languages {
		all := texts(t, l.Code)
		for _, rule := range typography {
			if rule.languages != "" && !strings.Contains(rule.languages, l.Code) {
				continue
			}
			wrong := regexp.MustCompile(rule.wrong)
			if !wrong.MatchString(rule.sample) {
				t.Errorf("the rule %q lets %q pass", rule.advice, rule.sample)
			}
			for key, forms := range all {
				if i := slices.IndexFunc(forms, wrong.MatchString); i >= 0 {
					t.Errorf("%s in %s: %s (see %s): %s", key, l.Code, rule.advice, styleGuide, forms[i])
				}
			}
		}
	}
}

func TestASentenceAboutASideIsWrittenWholeForUsThemAndAName(t *testing.T) {
	const advice = "write it whole as KEY.us, KEY.them and KEY.named, and say it with Words.About (see " + styleGuide + ")"
	for _, l := range Languages {
		all := texts(t, l.Code)
		for key, forms := range all {
			start, named := strings.CutSuffix(key, namedForm)
			if strings.Contains(forms[1], "{{.Side}}") && (!named || all[start+".us"] == nil || all[start+".them"] == nil) {
				t.Errorf("%s in %s has the field Side, which may be a pronoun; %s", key, l.Code, advice)
			}
		}
	}
}
