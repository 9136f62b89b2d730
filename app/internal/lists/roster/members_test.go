package roster

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/names/namematch"
)

func TestCouplesAmongSingles(t *testing.T) {
	expect(t, false, []reading{
		{"Joseph & Anne\nEls en Wim\nPol+Rita\nKarl und Ute\nJos", "Joseph & Anne|Els & Wim|Pol & Rita|Karl & Ute|Jos", "couple"},
		{"Joseph et Anne Dupont\nLuc Bol", "Joseph Dupont & Anne Dupont|Luc Bol", "surname couple"},
		{"Joseph et Anne Dupont\nLuc\nEls", "Joseph & Anne Dupont|Luc|Els", "couple"},
		{"Jos\n<b>Luc</b>", "Jos|<b>Luc</b>", "odd"},
		{"Anne & Luc & Els\nJos", "Anne|Luc|Els|Jos", "people"},
		{"Anne, Luc, Jos & Rita", "Anne|Luc|Jos & Rita", "couple"},
		{"Anne, Luc, Jos and Rita", "Anne|Luc|Jos|Rita", "people"},
	})
}

// toldApart is the names of a list among some known people, with a question mark on those that are unsure.
func toldApart(t *testing.T, text string, known ...string) string {
	t.Helper()
	sheet, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	c := sheet.FindNames(false)
	var names []string
	for _, name := range sheet.TellApart(sheet.Pick(c), c, namematch.NewKnown(known...)).Names() {
		if name.Ambiguous {
			name.Text += "?"
		}
		names = append(names, name.Text)
	}
	return strings.Join(names, "|")
}

func TestNamesakesAreToldApartByWhatLasts(t *testing.T) {
	for text, want := range map[string]string{
		"Nom;Village\nJos;Waimes\nLuc;Amel\nJos;Ciney":             "Jos (Waimes)|Luc|Jos (Ciney)",
		"Jos Ax;Waimes\nLuc Bol;Amel\nJos Ax;Ciney":                "Jos Ax (Waimes)|Luc Bol|Jos Ax (Ciney)",
		"Lidnr;Naam;Dorp\n1;Jos;Waimes\n2;Jos;Waimes":              "Jos (1)|Jos (2)",
		"N°;Nom\n231;Jos\n87;Jos":                                  "Jos (231)|Jos (87)",
		"Nom;Village\nJos & Anne;Waimes\nJos;Ciney":                "Jos (Waimes)|Anne|Jos (Ciney)",
		"N°;Nom\n1;Jos\n2;Luc\n3;Jos":                              "Jos|Luc|Jos",
		"Nom;Village\nJos;St-Vith\nJos;St. Vith":                   "Jos|Jos",
		"Nom;Village\nJos;Waimes\nJos;":                            "Jos|Jos",
		"Nom;Payé;Table;GSM\nJos;oui;11;047012\nJos;non;25;047034": "Jos|Jos",
	} {
		if got := toldApart(t, text); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestOneNameOnEveryRowIsNotTakenForNamesakes(t *testing.T) {
	text := "Nom;Lidnr\n"
	for number := range mostNamesakes + 1 {
		text += fmt.Sprintln("Jos;", 100+number)
	}
	if got := toldApart(t, text); strings.Contains(got, "(") {
		t.Error(got)
	}
}

func TestANamesakeIsHimselfOnTheNextList(t *testing.T) {
	villages, numbers := []string{"Jos (Waimes)", "Jos (St. Vith)", "Luc"}, []string{"Jos (1)", "Jos (2)"}
	for _, c := range []struct {
		text  string
		known []string
		want  string
	}{
		{"Nom;Village\nJos;st-vith\nLuc;Amel", villages, "Jos (St. Vith)|Luc"},
		{"Nom;Village\nJos;St. Vith\nJos;Waimes", villages, "Jos (St. Vith)|Jos (Waimes)"},
		{"Nom;Village\nJos;Amel\nJos;St. Vith\nJos;Waimes", villages, "Jos (Amel)|Jos (St. Vith)|Jos (Waimes)"},
		{"Nom;Village\nJos;Amel\nJos;Waimes", villages, "Jos (Amel)?|Jos (Waimes)"},
		{"Nom;Village\nJos;Amel", villages, "Jos?"},
		{"Luc\nJos\nJos (Waimes)", villages, "Luc|Jos?|Jos (Waimes)"},
		{"Jos\nJos (Amel)", []string{"Jos", "Jos (Amel)"}, "Jos|Jos (Amel)"},
		{"Jos\nLuc", []string{"Jos", "Jos (Amel)"}, "Jos?|Luc"},
		{"Nr;Naam\n1;Jos\n2;Jos", numbers, "Jos?|Jos?"},
		{"Lidnr;Naam;Dorp\n002;Jos;Amel\n7;Luc;Amel", numbers, "Jos (2)|Luc"},
	} {
		if got := toldApart(t, c.text, c.known...); got != c.want {
			t.Errorf("%q: %s, want %s", c.text, got, c.want)
		}
	}
}

func TestColumnsOfTicks(t *testing.T) {
	for text, want := range map[string]string{
		"Nom;Présent(e);Payé\nAnne;x;5,00 €\nLuc;;0\nEls;Oui;non payé\nJos;peut-être;2/1/2026": "present [2 4] [{5 peut-être}] paid [2 5] []",
		"Naam,Aanwezig,Inleg betaald\nAnne,1,ja\nLuc,0,nee":                                    "present [2] [] paid [2] []",
		"Name;anwesend;Bezahlt?\nAnne;FALSCH;-\nLuc;WAHR;✓":                                    "present [3] [] paid [3] []",
		"Name,Not paid,Paid,Present\nAnne,x,,\nLuc,,TRUE,\nTotal,1,1,1":                        "paid [3] []",
	} {
		sheet, err := Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		c := sheet.FindNames(false)
		var got []string
		for _, ticks := range sheet.TickColumns(c, sheet.Pick(c).Entries) {
			got = append(got, fmt.Sprint(ticks.Question, " ", slices.Sorted(maps.Keys(ticks.Ticked)), ticks.Unclear))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestAWorkbookOpensOnTheSheetWithTheNames(t *testing.T) {
	data, err := os.ReadFile("../workbook/testdata/openpyxl.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	list := sheet.Pick(sheet.FindNames(false))
	if namesOf(list) != "Jean Dupont|Jean Dupont|Joseph Lejoly & Anne Lejoly|Léon Müller" || told(list) != "hidden formulas sheet surname couple columns" {
		t.Errorf("%s, telling %s", namesOf(list), told(list))
	}
	for _, name := range []string{"lisez-moi", "1"} {
		if other, err := sheet.SheetCalled(name); err != nil || len(other.Rows) != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := sheet.SheetCalled("Anciens"); !IsRefusal(err, NoSheet) {
		t.Errorf("a hidden sheet: %v", err)
	}
}
