package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"couillon/app/internal/words"
)

// told is what a roster tells the user, in short: its kinds of doubt, "rows" and "columns".
func told(r Roster) string {
	var kinds []string
	for _, d := range r.Doubts {
		kinds = append(kinds, string(d.Kind))
	}
	if r.Skipped != nil {
		kinds = append(kinds, "rows")
	}
	if r.Unused != nil {
		kinds = append(kinds, "columns")
	}
	return strings.Join(slices.Compact(kinds), " ")
}

func namesOf(r Roster) string {
	var names []string
	for _, e := range r.Entries {
		names = append(names, e.Entrant().String())
	}
	return strings.Join(names, "|")
}

// reading is what a text gives. If told starts with "asks", the names are those of one of the answers.
type reading struct{ text, names, told string }

func expect(t *testing.T, pairs bool, readings []reading) {
	t.Helper()
	for _, want := range readings {
		sheet, err := Read(strings.NewReader(want.text))
		if err != nil {
			t.Fatalf("%q: %v", want.text, err)
		}
		c := sheet.FindNames(pairs)
		r := sheet.Pick(c)
		_, err = r.Entrants()
		got := []string{fmt.Sprintf("%s, telling %q, %v", namesOf(r), told(r), err)}
		for _, a := range sheet.Answers(c) {
			r := sheet.Pick(a.Choice)
			_, err = r.Entrants()
			got = append(got, fmt.Sprintf("%s, telling %q, %v", namesOf(r), strings.TrimSpace("asks "+told(r)), err))
		}
		if right := fmt.Sprintf("%s, telling %q, <nil>", want.names, want.told); !slices.Contains(got, right) {
			t.Errorf("%q:\n got %s\nwant %s", want.text, strings.Join(got, "\n  or "), right)
		}
	}
}

func sampleFile(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSampleWorkbooks(t *testing.T) {
	for name, tells := range map[string]string{
		"date-above-names": "rows columns", "first-name-heading": "columns", "legend-beside": "columns", "name-three-ways": "asks rows columns",
	} {
		names := strings.ReplaceAll(strings.TrimSpace(sampleFile(t, name+".expected")), "\n", "|")
		expect(t, false, []reading{{sampleFile(t, name+".xlsx"), names, tells}})
	}
}

func TestUnderAHeadingEachCellDownToATotalIsAName(t *testing.T) {
	expect(t, false, []reading{
		{"Name\n7-Up\nPeter List\n'=1+1\n'007\n'Jan 2\n't Hooft\n-Zed\nM0123\nMember\nOui\nTotal Losers", "7-Up|Peter List|=1+1|007|Jan 2|'t Hooft|-Zed|M0123|Member|Oui|Total Losers", "odd"},
		{"Nom;Note\nAnne;à voir :\nLuc;Total\nEls;(malade)\nTotal;3\nLe comité;", "Anne|Luc|Els", "rows columns"},
		{"N°;Nom\n1;Anne\n2;Luc\nTotal;2 joueurs", "Anne|Luc", "rows"},
		{"Nom\nAnne\n# Els is ill\n6/3/2026\nLuc\n(two to come)\n2", "Anne|Luc", "rows"},
		{"Nom adh.;Prénom adh.\nAx;Anne\nBol;Luc", "Anne Ax|Luc Bol", ""},
		{"Name;Spielervorname\nAx;Anne\nBol;Luc", "Anne Ax|Luc Bol", ""},
		{"Nom;Prénom du conjoint;Prénom\nAx;Jos;Anne\nBol;Els;Luc", "Anne Ax|Luc Bol", "columns"},
		{"Nom;\nAx;Anne\nBol;Luc", "Ax Anne|Bol Luc", "asks"},
		{"Nom\nDupont, Jean\nMartin, Luc", "Dupont Jean|Martin Luc", "asks"},
		{"\"Nom;Club\"\n\"Anne;Amel\"\n\"Luc;Ciney\"", "Anne|Luc", "columns"},
	})
}

func TestAPairMayBeWrittenWithADash(t *testing.T) {
	const pairs = "Gaston & Willy|Zénobe & Xeno"
	expect(t, true, []reading{
		{"Gaston - Willy\nZénobe - Xeno", pairs, ""},
		{"Gaston - Willy\nZénobe & Xeno", pairs, ""},
		{"Ploeg;Dorp\nGaston - Willy;Amel\nZénobe – Xeno;Ciney", pairs, "columns"},
		{"Spelers\n1. Gaston - Willy\n2. Zénobe - Xeno", pairs, ""},
	})
}

func TestSampleFiles(t *testing.T) {
	for name, tells := range map[string]string{
		"blank-name-heading":   "rows columns",
		"digit-hyphen-name":    "odd",
		"display-name-heading": "columns",
		"team-and-members":     "couple rows columns",
		"two-columns":          "",
	} {
		text, err := os.ReadFile(filepath.Join("testdata", name+".csv"))
		if err != nil {
			t.Fatal(err)
		}
		expected, err := os.ReadFile(filepath.Join("testdata", name+".expected"))
		if err != nil {
			t.Fatal(err)
		}
		names := strings.Split(strings.TrimSpace(string(expected)), "\n")
		singles, _, err := found(strings.NewReader(string(text)), false)
		if got := strings.ReplaceAll(namesOf(singles), " & ", "|"); err != nil || got != strings.Join(names, "|") || told(singles) != tells {
			t.Errorf("%s: %s, telling %q, %v", name, got, told(singles), err)
		}

		var pairs []string
		for pair := range slices.Chunk(names, 2) {
			pairs = append(pairs, strings.Join(pair, " & "))
		}
		if got := listed(t, string(text), true); got != strings.Join(pairs, "|") {
			t.Errorf("%s in pairs: %s", name, got)
		}
	}
}

func TestACleanListTellsNothing(t *testing.T) {
	for _, form := range []string{"bare", "stray blanks", "old Mac", "numbered with tabs", "bullets", "from a chat", "one line", "one column",
		"name and surname", "Dutch", "two languages", "player's number", "two to a row"} {
		expect(t, false, []reading{{forms[form], three, ""}})
	}
	expect(t, false, []reading{
		{"Player 1\nPlayer 2\nPlayer 3", "Player 1|Player 2|Player 3", ""},
		{"Zénobe\nAnne\nJos (Oudler)\nJos (Hamois)", "Zénobe|Anne|Jos (Oudler)|Jos (Hamois)", ""},
		{"Nom\nL\xe9on\nM\xfcller\nD\x92Hondt", "Léon|Müller|D’Hondt", ""},
		{"Your name;Points\nAnne;3\nLuc;4", "Anne|Luc", ""},
		{"Nom du joueur;Prénom du joueur\nAx;Pol\nBol;Léa", "Pol Ax|Léa Bol", ""},
		{"1\tAx, Anne\n2\tBol, Luc", "Ax, Anne|Bol, Luc", ""},
		{"1-Anne\n2-Luc\n3-Jos", "Anne|Luc|Jos", ""},
	})
	expect(t, true, []reading{
		{"Anne & Luc\nEls en Wim", "Anne & Luc|Els & Wim", ""},
		{"Anne\nLuc\nEls\nWim", "Anne & Luc|Els & Wim", ""},
		{"Anne Ax;Luc Bol\nEls Cox;Wim Dox", "Anne Ax & Luc Bol|Els Cox & Wim Dox", ""},
	})
}

func TestNamesThatRunOnOverLines(t *testing.T) {
	expect(t, false, []reading{
		{"Anne, Luc, Marie,\nPaul, Jos, Rita,\nOdile", "Anne|Luc|Marie|Paul|Jos|Rita|Odile", ""},
		{"Anne,Luc,Marie,Paul\nJos,Rita,Odile,Léon", "Anne|Luc|Marie|Paul|Jos|Rita|Odile|Léon", ""},
		{"Anne, Luc, Marie, Paul, Jos,\nRita", "Anne|Luc|Marie|Paul|Jos|Rita", ""},
		{"Anne, Luc\nMarie, Paul\nJos, Rita", "Anne|Luc|Marie|Paul|Jos|Rita", "asks"},
		{"Players\nAnne Ax, Luc Bol, Els Cox,\nJos Dox", "Anne Ax|Luc Bol|Els Cox|Jos Dox", ""},
		{"Anne Ax, Luc Bol, Els Cox\nJos Dox, Rita Fox", "Anne Ax|Luc Bol|Els Cox|Jos Dox|Rita Fox", ""},
		{"Ax, Bol, Cox, Dox\nFox, Gox, Hox, Lox", "Ax|Bol|Cox|Dox|Fox|Gox|Hox|Lox", "asks"},
		{"Anne, Luc, Marie,\nPaul, Jos et Rita", "Anne|Luc|Marie|Paul|Jos|Rita", "people"},
	})
	expect(t, true, []reading{{"Anne, Luc, Marie,\nPaul, Jos, Rita", "Anne & Luc|Marie & Paul|Jos & Rita", "partners"}})
}

func TestColumnsWithoutHeadings(t *testing.T) {
	expect(t, false, []reading{
		{"Anne;12;5,00;Oudler\nLuc;14;5,00;Hamois\nJos;9;2,50;Ciney", "Anne|Luc|Jos", "asks columns"},
		{"Anne;Oudler\nLuc;Oudler\nJos;Hamois\nEls;Hamois", "Anne|Luc|Jos|Els", "asks columns"},
		{"Anne;Oudler\nLuc;Ciney\nJos;Hamois", "Anne Oudler|Luc Ciney|Jos Hamois", "asks"},
		{"Oudler;Anne Ax\nCiney;Luc Bol\nHamois;Jos Cox", "Anne Ax|Luc Bol|Jos Cox", "columns"},
		{"Van Dam;Jan\nDe Smet;Luc\nLe Roy;Anne", "Van Dam Jan|De Smet Luc|Le Roy Anne", "asks"},
		{"Garcia Lopez;Maria\nDupont Lenoir;Luc\nAx;Anne", "Garcia Lopez Maria|Dupont Lenoir Luc|Ax Anne", "asks"},
		{"Van Dam;Ziggy\nDe Smet;Xeno", "Van Dam Ziggy|De Smet Xeno", "asks"},
		{"Jan;van;Dam\nLuc;;Bol\nEls;de;Wit", "Jan van Dam|Luc Bol|Els de Wit", "asks"},
		{"1;Léon;Lœw;l@x.example\n2;Anne-Marie;d'Or;a@x.example\n3;Jan;van Dam;\n", three, "asks columns"},
		{"Anne;Martin\nLuc;Bernard\nEls;Dox", "Anne Martin|Luc Bernard|Els Dox", "asks"},
		{"Peter List\nAnne Ax", "Peter List|Anne Ax", "odd"},
		{"Anne;oui\nLuc;non\nJos;oui", "Anne|Luc|Jos", "columns"},
		{"Anne;membre\nLuc;invité\nJos;membre", "Anne|Luc|Jos", "asks columns"},
		{"Anne Ax\tpayé\nLuc Bol\nJos Cox\nEls Dox", "Anne Ax|Luc Bol|Jos Cox|Els Dox", "columns"},
		{"Anne Ax - Oudler\nLuc Bol - Ciney", "Anne Ax|Luc Bol", "columns"},
		{"Anne Ax    Oudler\nLuc Bollen  Ciney", "Anne Ax|Luc Bollen", "columns"},
		{"LES AMIS      Page 1\nNOM    PRENOM  LIEU\nAx     Anne    Ciney\nBol    Luc     Wiltz\nCox            Ciney", "Anne Ax|Luc Bol|Ciney Cox", "odd rows columns"},
		{"Anne Ax\nLuc Bol     Ciney\nJos Cox", "Anne Ax|Luc Bol Ciney|Jos Cox", "odd"},
		{"1;Anne;;3;Jos\n2;Luc;;4;Els", "Anne|Luc|Jos|Els", ""},
		{"Wie;Betaald\nAnne;5\nLuc;5", "Anne|Luc", "rows"},
	})
	expect(t, true, []reading{
		{"Anne Ax;Oudler\nLuc Bol;Ciney", "Anne Ax & Luc Bol", "columns"},
		{"Anne;A;Bob;B\nCas;C;Dirk;D", "Anne A & Bob B|Cas C & Dirk D", "asks"},
		{"Anne - Luc\nEls - Wim", "Anne & Luc|Els & Wim", ""},
	})
}

func TestColumnsWithHeadings(t *testing.T) {
	expect(t, false, []reading{
		{"Name;First name\nAnne Ax;Anne\nLuc Bol;Luc", "Anne Ax|Luc Bol", "columns"},
		{"Player;Name\nnpike;Nora Pike\narudd;Alf Rudd", "Nora Pike|Alf Rudd", "columns"},
		{"Club name;Member;Name\nElm;yes;Anne\nOak;no;Luc", "Anne|Luc", "columns"},
		{"Speler;Partner\nAnne;Luc\nEls;Wim", "Anne|Els", "columns"},
		{"Nom;Prénom\nAx;Anne et Luc\nBol;Els", "Anne Ax & Luc Ax|Els Bol", "couple"},
		{"Nr;Naam;Nr;Naam\n1;Anne;3;Jos\n2;Luc;4;???", "Anne|Luc|Jos", "cell"},
	})
	expect(t, true, []reading{
		{"First name;Last name;Partner last name;Partner first name\nAnne;Ax;Bol;Luc", "Anne Ax & Luc Bol", ""},
		{"Name\nLahme Enten\nGraue Panther", "Lahme Enten & Graue Panther", "partners"},
	})
}

func TestNumbersAndRemarksAreNoNames(t *testing.T) {
	expect(t, false, []reading{
		{"M001;Anne;Ax\nM002;Luc;Bol", "Anne Ax|Luc Bol", "asks columns"},
		{"Membre;Nom\nA-12;Anne\nB-7;Luc", "Anne|Luc", "columns"},
		{"M001 Anne\nM002 Luc", "Anne|Luc", "trimmed"},
		{"10234 Anne\n10871 Luc", "Anne|Luc", "trimmed"},
		{"Anne Ax (1023)\nLuc Bol 0471 23 45 67", "Anne Ax|Luc Bol", "trimmed"},
		{"Anne\nM0123\nLuc", "Anne|Luc", "rows"},
		{"M001\nM002", "M001|M002", "odd"},
		{"# saved by Jos, Tuesday\nAnne\n// Els is ill\nLuc\n(two more to come)\nRéserves\nJos\nPS: bring chalk", "Anne|Luc|Jos", "rows"},
		{"Anne\n???\n12\nLuc", "Anne|Luc", "rows"},
		{"Anne\nLuc vient plus tard\nJos", "Anne|Luc vient plus tard|Jos", "odd"},
		{"Zondagnamiddag\nAnne\nLuc\nJos", "Zondagnamiddag|Anne|Luc|Jos", "odd"},
		{"\"Anne\nLuc\"\nJos", "Anne Luc|Jos", "odd"},
		{"Oudler\nAnne Ax\nLuc Bol\nCiney\nJos Cox", "Oudler|Anne Ax|Luc Bol|Ciney|Jos Cox", "odd"},
		{"Lahme Enten\n\nAnne Ax\nLuc Bol", "Lahme Enten|Anne Ax|Luc Bol", "odd"},
		{"Café Central\nAnne Ax\nLuc Bol\nMerci Josiane", "Anne Ax|Luc Bol|Merci Josiane", "odd rows"},
		{"Anne Ax <a@x.example>; Luc Bol <l@x.example>; Jos Cox ✅", "Anne Ax|Luc Bol|Jos Cox", "trimmed"},
		{"1er Anne Ax 21 pts\n2e Luc Bol 24 pts", "Anne Ax|Luc Bol", "trimmed"},
		{"Jos 🐄\nJos 🌲", "Jos 🐄|Jos 🌲", "odd"},
		{"LÃ©on\nAnne", "LÃ©on|Anne", "odd"},
	})
}

func TestTextThatIsNotUnicodeIsWindows(t *testing.T) {
	farDown := strings.Repeat(";\n", 2000)
	expect(t, false, []reading{
		{"DUPR\xe9\nAnne", "DUPRé|Anne", ""},
		{"Anne\nRen\xe9", "Anne|René", ""},
		{"Anne\nRené", "Anne|René", ""},
		{"Anne\n" + farDown + "René", "Anne|René", ""},
		{"Anne\n" + farDown + "Ren\xe9", "Anne|René", ""},
		{"Léon\nRen\xe9", "LÃ©on|René", "encoding"},
	})
}

func TestOlderEncodings(t *testing.T) {
	for _, names := range []string{"Léon|Hélène|Jos", "Müller|Jürgen|Björn", "François|Noël|Émile", "RENÉ|ANDRÉ|Jos", "Joëlle|Käthe|Günther|Benoît"} {
		for name, old := range map[Encoding]*charmap.Charmap{DOS850: charmap.CodePage850, DOS437: charmap.CodePage437, MacRoman: charmap.Macintosh} {
			text, err := old.NewEncoder().String(strings.ReplaceAll(names, "|", "\r"))
			if err != nil {
				t.Fatal(err)
			}
			sheet, err := Read(strings.NewReader(text))
			if err != nil || !sheet.Pick(sheet.FindNames(false)).Has(OddAccents) {
				t.Fatalf("%s in %s is not queried: %v", names, old, err)
			}
			sheet = sheet.InEncoding(name)
			if r := sheet.Pick(sheet.FindNames(false)); namesOf(r) != names || told(r) != "" {
				t.Errorf("%s in %s: %+v", names, old, r)
			}
		}
	}
	dos, err := Read(strings.NewReader(sampleFile(t, "cp850.csv")))
	if err != nil {
		t.Fatal(err)
	}
	if dos = dos.InEncoding(DOS850); namesOf(dos.Pick(dos.FindNames(false))) != strings.Join(strings.Fields(sampleFile(t, "cp850.expected")), "|") {
		t.Errorf("%+v", dos.Rows)
	}
	// This is "Käthe" on a Mac, and "Kèthe" under DOS.
	sheet, err := Read(strings.NewReader("K\x8athe\nJos"))
	if err != nil || !sheet.Pick(sheet.FindNames(false)).Has(OddAccents) || !slices.Equal(sheet.Encodings(), []Encoding{Windows, DOS850, MacRoman}) {
		t.Fatalf("%+v, %v", sheet, err)
	}
	sheet = sheet.InEncoding(MacRoman)
	if r := sheet.Pick(sheet.FindNames(false)); namesOf(r) != "Käthe|Jos" || told(r) != "" {
		t.Errorf("%+v", r)
	}
}

// chosen is the roster of a text, with its columns named as on the command line.
func chosen(text, columns string) (Roster, error) {
	sheet, err := Read(strings.NewReader(text))
	if err != nil {
		return Roster{}, err
	}
	list, _ := ParseColumns(columns)
	choice, err := sheet.Choose(sheet.FindNames(false), list)
	return sheet.Pick(choice), err
}

func TestChosenColumnsAreNotDoubted(t *testing.T) {
	const text = "Qui;Famille;Avec\nZénobe;Ax;Xeno\nZiggy;Bol;Yorick\n"
	for columns, want := range map[string]string{
		"qui":           "Zénobe|Ziggy",
		"Famille + QUI": "Ax Zénobe|Bol Ziggy",
		"qui+2,3+2":     "Zénobe Ax|Xeno Ax|Ziggy Bol|Yorick Bol",
	} {
		if r, err := chosen(text, columns); err != nil || namesOf(r) != want || r.Doubts != nil || r.Skipped != nil {
			t.Errorf("%s: %+v, %v", columns, r, err)
		}
	}
	for _, columns := range []string{"", "0", "1,", "+2", "-1"} {
		if _, ok := ParseColumns(columns); ok {
			t.Errorf("%q is taken", columns)
		}
	}
}

func TestEveryDoubtAndCauseIsSaidInEveryLanguage(t *testing.T) {
	for _, l := range words.Languages {
		say := words.In(l.Code)
		said := []string{(&Error{Cause: SameName, Row: 1, FirstRow: 1}).Explain(say)}
		for _, kind := range []Kind{OddAccents, GuessedPartners, SeveralPeople, Trimmed, CellLeftOut, OddName} {
			said = append(said, Doubt{Kind: kind}.Explain(say))
		}
		for _, cause := range Causes() {
			said = append(said, (&Error{Cause: cause, Row: 2}).Explain(say))
		}
		if all := strings.Join(said, "\n"); strings.Contains(all, words.Unsaid) {
			t.Errorf("%s:\n%s", l.Code, all)
		}
	}
}
