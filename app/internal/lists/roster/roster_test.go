package roster

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"couillon/scoring/tournament"
)

// found is the roster that a text gives if nothing is chosen.
func found(r io.Reader, pairs bool) (Roster, []tournament.Entrant, error) {
	sheet, err := Read(r)
	if err != nil {
		return Roster{}, nil, err
	}
	list := sheet.Pick(sheet.FindNames(pairs))
	entrants, err := list.Entrants()
	return list, entrants, err
}

func listed(t *testing.T, text string, pairs bool) string {
	t.Helper()
	_, entrants, err := found(strings.NewReader(text), pairs)
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, n := range entrants {
		names = append(names, n.String())
	}
	return strings.Join(names, "|")
}

const three = "Léon Lœw|Anne-Marie d'Or|Jan van Dam"

var forms = map[string]string{
	"bare":               "Léon Lœw\nAnne-Marie d'Or\nJan van Dam",
	"stray blanks":       "\n  Léon \u00A0 Lœw \r\n\r\n\tAnne-Marie d'Or;\r\nJan van Dam\r\n \r\n",
	"old Mac":            "Léon Lœw\rAnne-Marie d'Or\rJan van Dam\r",
	"numbered":           "Chez Odile\n1. Léon Lœw\n2) Anne-Marie d'Or\n3 - Jan van Dam\n4.\n",
	"numbered with tabs": "1\tLéon Lœw\n2\tAnne-Marie d'Or\n3\tJan van Dam\n",
	"bullets":            "• Léon Lœw\n- Anne-Marie d'Or\n* Jan van Dam\n",
	"title":              "Concours de couyon\nInscrits au 3 mars:\nLéon Lœw\nAnne-Marie d'Or\nJan van Dam\n",
	"from a chat":        "```csv\nLéon Lœw\nAnne-Marie d'Or\nJan van Dam\n```",
	"one line":           "Léon Lœw, Anne-Marie d'Or, Jan van Dam",
	"one column":         "NAMES\n\"Léon Lœw\"\nAnne-Marie d'Or\nJan van Dam\n",
	"English":            "No,Surname,First name,Paid\n1,Lœw,Léon,yes\n2,d'Or,Anne-Marie,\n3,van Dam,Jan,no\nTotal,,,2\n",
	"name and surname":   "name, surname\nLéon, \"Lœw\"\nAnne-Marie, d'Or\nJan, van Dam\n",
	"French":             "Joueurs;;\n;;\nNOM;PRÉNOM;Payé\nLœw;Léon;5,00\n;;\nd'Or;Anne-Marie;5,00\nvan Dam;Jan;2,50\n",
	"Dutch":              "Achternaam\tTussenvoegsel\tVoornaam\nLœw\t\tLéon\nd'Or\t\tAnne-Marie\nDam\tvan\tJan\n",
	"German":             "sep=;\r\nTurnier, Herbst\r\nVerein;name;vorname\r\nA;Lœw;Léon\r\nB;d'Or;Anne-Marie\r\nC;van Dam;Jan\r\n",
	"two languages":      "Nom / Naam;Prénom / Voornaam\nLœw;Léon\nd'Or;Anne-Marie\nvan Dam;Jan\n",
	"player's number":    "Speler;Naam (voluit)\n1;Léon Lœw\n2;Anne-Marie d'Or\nSpeler;Naam (voluit)\n3;Jan van Dam\n",
	"note over lines":    "Player,Note\nLéon Lœw,\"late,\nmaybe\"\nAnne-Marie d'Or\nJan van Dam\n",
	"no header, club":    "Léon Lœw,Oudler\nAnne-Marie d'Or,Oudler\nJan van Dam,Hamois\n",
	"two to a row":       "Joueur 1;Joueur 2\nLéon Lœw;Anne-Marie d'Or\nJan van Dam;\n",
}

func TestEveryFormInEveryEncoding(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for name, text := range forms {
		for _, e := range encodings {
			saved, err := e.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			if got := listed(t, saved, false); got != three {
				t.Errorf("%s in %v: %s", name, e, got)
			}
		}
	}
}

func TestNamesThatLookLikeSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		"Player 1\nPlayer 2\nPlayer 3":          "Player 1|Player 2|Player 3",
		"Name\nPlayer 1\nPlayer 2":              "Player 1|Player 2",
		"\"Jojo\" Dupont\nAnne\nJan \"Bol\" Ax": `"Jojo" Dupont|Anne|Jan "Bol" Ax`,
		"Anne\nDupont, Jean\nLuc":               "Anne|Dupont, Jean|Luc",
		"Le\u0301on\n李明\n=SUM(A1)":              "Léon|李明|=SUM(A1)",
	} {
		if got := listed(t, text, false); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestPairs(t *testing.T) {
	for _, text := range []string{
		"1. Anne A & Bob B\n2. Cas C et Dirk D",
		"Anne A\nBob B\nCas C\nDirk D",
		"Anne A;Bob B\nCas C;Dirk D",
		"Anne A / Bob B;Oudler\nCas C + Dirk D;Hamois",
		"Club,Speler,Partner\nX,Anne A,Bob B\nY,Cas C,Dirk D",
		"Nom 1;Prénom 1;Nom 2;Prénom 2\nA;Anne;B;Bob\nC;Cas;D;Dirk",
	} {
		if got := listed(t, text, true); got != "Anne A & Bob B|Cas C & Dirk D" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestSkippedRowsAreShown(t *testing.T) {
	r, _, err := found(strings.NewReader("Oudler 2026\nNom;Club\nLéon;A\n;Hamois\n?;\nTotal;1\n"), false)
	if want := []Line{{1, "Oudler 2026"}, {4, "Hamois"}, {5, "?"}, {6, "Total 1"}}; err != nil || !slices.Equal(r.Skipped, want) {
		t.Errorf("%v, %v", r.Skipped, err)
	}
}

func TestRefusals(t *testing.T) {
	refused := map[Cause]bool{}
	for text, want := range map[string]Error{
		"":                                     {Cause: NoNames},
		"Nom;Prénom\n":                         {Cause: NoNames},
		"Date;Amount\n1/2/26;5\n2/2/26;7\n":    {Cause: NoNames},
		"Drink,Price\nBeer,2\nTea,3\n":         {Cause: NoNames},
		"PK\x03\x04 a workbook":                {Cause: DamagedWorkbook},
		"A\x00n\x00n\x00e\x00":                 {Cause: NotText},
		"%PDF-1.4":                             {Cause: Document},
		"\xD0\xCF\x11\xE0B\x00o\x00o\x00k\x00": {Cause: OldExcel},
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHD":   {Cause: NotText},
		`{"variant": "malmedy"}`:               {Cause: NotText},
		strings.Repeat("Anne\n", MaxSize):      {Cause: TooLarge},
		"Anne\n" + strings.Repeat("é", 201):    {Cause: LongName, Row: 2},
		"sep=,\nName\nLéon\n\nBob\n LÉON\n":    {Cause: SameName, Name: "LÉON", Row: 6, FirstRow: 3},
		strings.Repeat("Anne\n", maxRows+1):    {Cause: TooLarge},
		strings.Repeat("Anne,", maxColumns+1):  {Cause: TooLarge},
		"D'Hondt\nBob\nd’hondt":                {Cause: SameName, Name: "d’hondt", Row: 3, FirstRow: 1},
		"Anne & Bob & Cas\nDirk & Els & Jos\n": {Cause: NoPartner, Name: "Cas", Row: 1},
		"Anne & Bob\nCas\nDirk & Els\n":        {Cause: NoPartner, Name: "Cas", Row: 2},
	} {
		_, _, err := found(strings.NewReader(text), want.Cause == NoPartner)
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%.40q: %v, want %+v", text, err, want)
		}
		refused[want.Cause] = true
	}
	_, err := chosen("Anne;Oudler", "3")
	if got, ok := errors.AsType[*Error](err); ok && *got == (Error{Cause: NoColumn, Name: "3"}) {
		refused[NoColumn] = true
	}
	for _, cause := range workbookCauses { // package workbook has a case for each
		refused[cause] = true
	}
	refused[NoSheet], refused[WhichOne] = true, true // see members_test.go
	if len(refused) != len(Causes()) {
		t.Error("a cause has no case")
	}
	broken := errors.New("unplugged")
	if _, err := Read(iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
