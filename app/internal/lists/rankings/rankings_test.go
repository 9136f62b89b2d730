package rankings_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/papers"
	"couillon/app/internal/words"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

func sheetOf(t testing.TB, text string) *rankings.Sheet {
	t.Helper()
	sheet, err := roster.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return rankings.NewSheet(sheet, rankings.FindNames(sheet))
}

// settled reads a text whose headings must leave nothing open.
func settled(t testing.TB, text string) rankings.Reading {
	t.Helper()
	sheet := sheetOf(t, text)
	answers := sheet.Answers(rankings.Choice{})
	if len(answers) != 1 {
		t.Errorf("%.80q is asked about: %+v", text, answers)
	}
	return sheet.Read(answers[0].Choice, namematch.Known{}, nil)
}

// inShort writes evenings as "2026-01-09: 1 Anne, 2 Luc | …".
func inShort(evenings []season.Evening) string {
	var all []string
	for _, e := range evenings {
		var placings []string
		for _, p := range e.Placings {
			placings = append(placings, fmt.Sprint(p.Place, " ", p.Name))
		}
		all = append(all, strings.TrimPrefix(words.Join(e.Name, e.Date)+": ", ": ")+strings.Join(placings, ", "))
	}
	return strings.Join(all, " | ")
}

// told is the kinds of all that a reading tells the user.
func told(r rankings.Reading) string {
	var kinds []string
	for _, d := range r.Names.Doubts {
		kinds = append(kinds, string(d.Kind))
	}
	for _, remark := range r.Remarks {
		kinds = append(kinds, string(remark.Kind))
	}
	if len(r.Names.Skipped) > 0 {
		kinds = append(kinds, "rows")
	}
	return strings.Join(slices.Compact(kinds), " ")
}

// reading is what a text gives. If told starts with "asks", that is only one of several answers.
type reading struct{ text, evenings, told string }

func expect(t *testing.T, readings []reading) {
	t.Helper()
	for _, want := range readings {
		sheet := sheetOf(t, want.text)
		answers := sheet.Answers(rankings.Choice{})
		var got []string
		for _, a := range answers {
			r := sheet.Read(a.Choice, namematch.Known{}, nil)
			tells := told(r)
			if len(answers) > 1 {
				tells = strings.TrimSpace("asks " + tells)
			}
			got = append(got, fmt.Sprintf("%s, telling %q, %v", inShort(r.Evenings), tells, r.Faults))
		}
		if right := fmt.Sprintf("%s, telling %q, []", want.evenings, want.told); !slices.Contains(got, right) {
			t.Errorf("%q:\n got %s\nwant %s", want.text, strings.Join(got, "\n  or "), right)
		}
	}
}

func TestAFilePerEvening(t *testing.T) {
	const shared = "1 Anne, 1 Luc, 3 Els, 4 Wim"
	expect(t, []reading{
		{"Place,Name\n1,Anne\n1,Luc\n3,Els\n4,Wim", shared, ""},
		{"Nom;Cl.\nWim;4ème\nAnne;1re ex æquo\nLuc;1=\nEls;3e", shared, ""},
		{"Platz\tName\tSumme\n1.\tAnne\t9\n=\tLuc\t9\n3.\tEls\t9\n4.\tWim\t12", shared, ""},
		{"Plaats;Naam;Totaal\n1;Anne;9\n;Luc;9\n3;Els;10\n4;Wim;12\n;Jos;", shared, "shared no-result"},
		{"Name,Place\nWim,4\nJos,\nAnne,1-2\nLuc,1-2\nEls,3.0", shared, "no-result"},
		{"Nom;Total\nWim;12,5\nAnne;−3\nEls;12,25\nLuc;-3,0\nJos;abs", shared, "no-result"},
		{"N°;Nom;Total\n1;Anne;0\n2;Luc;0\n3;Els;7\n4;Wim;10", shared, ""},
		{"Naam;Punten\nAnne;50\nLuc;50\nEls;48\nWim;47", shared, ""},
		{"Name;Points\nWim;40\nEls;30\nAnne;20\nLuc;20", shared, "asks"},
		{"Nom;Tour 1;Tour 2\nAnne;0,1;0,2\nLuc;0,3;0\nWim;5;9\nEls;7;2", shared, ""},
		{"Nom;T1;T2;Total\nAnne;1;1;2\nLuc;1;1;2\nEls;3;3;6\nWim;4;4;8", shared, ""},
		{"1. Anne 9\n1= Luc 9\n3. Els 10\n4. Wim 12", shared, ""},
		{"Wim 12,5\nAnne 2,25\nLuc 2,25\nEls 12", shared, "asks"},
		{"Place,Name\n2,P01\n1,P02", "1 P02, 2 P01", "odd"},
		{"Wim 12.5\nAnne -2\nLuc -2\nEls 10", shared, "asks"},
		{"1;Wim;12\n2;Anne;9\n3;Luc;9\n4;Els;10", shared, "asks"},
		{"Anne;4;5;9\nLuc;2;7;9\nEls;8;2;10\nWim;6;6;12", shared, "asks"},
		{"Concours du 23 janvier 2026\nPlace;Nom\n1;Anne & Luc\n2;'=Els et 't Hooft", "Concours du 23 janvier 2026 · 2026-01-23: 1 Anne, 1 Luc, 2 =Els, 2 't Hooft", "odd rows"},
		{"Plaats;Ploeg\n1;Gaston - Willy\n2;Els - Wim", "1 Gaston, 1 Willy, 2 Els, 2 Wim", ""},
		{"1. Gaston - Willy\n2. Els - Wim", "1 Gaston, 1 Willy, 2 Els, 2 Wim", ""},
		{"Plaats;Speler;Maat\n1;Anne;Luc\n2;Els;Wim", "1 Anne, 1 Luc, 2 Els, 2 Wim", ""},
		{"Place;Nom\n1;Anne\n2;Jos Ax & Els Ax\n4;Luc", "1 Anne, 2 Jos Ax, 2 Els Ax, 4 Luc", ""},
		{"Rang;Nom;Prénom;Village\n1;Ax;Jos;Amel\n2;Ax;Jos;Ciney\n5;Bol;Luc;Amel", "1 Jos Ax (Amel), 2 Jos Ax (Ciney), 5 Luc Bol", "namesake odd-places"},
	})
}

func TestARowPerResult(t *testing.T) {
	const two = "2026-01-09: 1 Anne, 2 Luc | 2026-01-23: 1 Luc, 2 Anne"
	expect(t, []reading{
		{"Date;Nom;Place\n9/1/2026;Anne;1\n23/1/2026;Anne;2\n09/01/2026;Luc;2\n23-01-26;Luc;1", two, ""},
		{"Date,Name,Total\n1/9/2026,Anne,7\n1/9/2026,Luc,8\n1/23/2026,Anne,3\n1/23/2026,Luc,0", two, ""},
		{"Datum;Naam;Plaats\n9 januari 2026;Anne;1\n;Luc;2\nvrijdag 23 jan. 2026;Luc;1\n;Anne;2", two, "evening-above"},
		{"2026-01-09;Anne;1\n2026-01-09;Luc;2\n2026-01-23;Luc;1\n2026-01-23;Anne;2", two, ""},
		{"Abend;Name;Platz\n1;Anne;1\n1;Luc;2\n2;Luc;1\n2;Els;2", "1: 1 Anne, 2 Luc | 2: 1 Luc, 2 Els", ""},
		{"Salle;Nom;Total\nAmel;Anne;1\nAmel;Luc;2\nCiney;Luc;1\nCiney;Anne;2", "Amel: 1 Anne, 2 Luc | Ciney: 1 Luc, 2 Anne", "asks"},
		{"Date;Soirée;Nom;Place\n2.1.2026;Amel;Anne;1\n2.1.2026;Amel;Luc;2", "Amel · 2026-01-02: 1 Anne, 2 Luc", "date"},
		{"Soirée;Nom;Village;Place\nA;Jos;Ciney;1\nA;Luc;Amel;2\nB;Jos;Amel;1\nB;Jos;Ciney;2",
			"A: 1 Jos (Ciney), 2 Luc | B: 1 Jos (Amel), 2 Jos (Ciney)", "namesake"},
	})
}

func TestAColumnPerEvening(t *testing.T) {
	const two = "2026-01-09: 1 Anne, 2 Luc, 3 Els | 2026-01-23: 1 Els, 2 Anne"
	expect(t, []reading{
		{"Nom;9/1/2026;23/1/2026;6/2/2026\nAnne;1;2;\nLuc;2;;\nEls;3;1;", two, ""},
		{"Place;Naam;2026-01-09;2026-01-23;Totaal\n1;Anne;50;49;99\n2;Els;(48);50;98\n3;Luc;49;0;49", two, ""},
		{";09.01.2026;23.01.2026\nAnne;7;12,5\nLuc;11;-\nEls;20;9", two, "asks"},
		{"Qui;9/1/2026;23/1/2026\nAnne;7;(12,5)\nLuc;11;\nEls;20;9", two, "asks dropped"},
		{"Name,Jan,Feb\nAnne,0,4\nLuc,6,2", "Jan: 1 Anne, 2 Luc | Feb: 1 Luc, 2 Anne", "asks zero"},
		{"Place,Name,Points,Played,Amel,Classement de Noël · 25/12/2026,Dropped\n1,Anne,49,2,49,48,x\n2,Luc,49,1,,49,",
			"Amel: 2 Anne | Classement de Noël · 2026-12-25: 2 Luc, 3 Anne", "odd-places"},
		{"Nom;Place 9/1/26;Total 9/1/26;Place 23/1/26;Total 23/1/26\nAnne;1;7;2;9\nLuc;2;7;1;3",
			"Place 9/1/26 · 2026-01-09: 1 Anne, 2 Luc | Place 23/1/26 · 2026-01-23: 1 Luc, 2 Anne", ""},
		{"Nom;Amel;Ciney;Total\nAnne;50;49;99\nLuc;49;50;99", "Amel: 1 Anne, 2 Luc | Ciney: 1 Luc, 2 Anne", "asks"},
	})
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]rankings.Remark{
		"Anne\nLuc\nEls":                                    {Kind: rankings.NoFigures},
		"Nom;Âge\nAnne;70\nLuc;81":                          {Kind: rankings.NoFigures},
		"Drink,Price\nBeer,2\nTea,3":                        {Kind: rankings.NoNames},
		"Nom;Manche 1;Manche 2\nAnne;9;\nLuc;6;12":          {Kind: rankings.MissingRound, Row: 2, Name: "Anne"},
		"Place;Nom;;Place;Nom\n1;Anne;;1;Els\n2;Luc;;2;Wim": {Kind: rankings.SideBySide},
		"Nom;Tour 1;Tour 2\nAnne;9E0;4":                     {Kind: rankings.NotATotal, Row: 2, Name: "Anne", Text: "9E0"},
		"Nom;Place\nAnne;1\nLuc;deux\nEls;3":                {Kind: rankings.NotAPlace, Row: 3, Name: "Luc", Text: "deux"},
		"Nom;Place\nAnne;1\nLuc;1,5\nEls;3":                 {Kind: rankings.NotAPlace, Row: 3, Name: "Luc", Text: "1,5"},
		"Nom;Total\nAnne;1\nLuc;#N/A\nEls;3":                {Kind: rankings.NotATotal, Row: 3, Name: "Luc", Text: "#N/A"},
		"Name,Total,Club\nAnne,12,A\nLuc,12,5,B":            {Kind: rankings.CutNumber, Row: 3},
		"Name,Total\nAnne,0\nLuc,(4)":                       {Kind: rankings.Brackets, Row: 3, Text: "(4)"},
		"Name,Total\nAnne,12\nLuc,12,5":                     {Kind: rankings.CutNumber, Row: 3},
		"Nom;Place\nJos;1\nLuc;2\nEls;3\nJOS;4":             {Kind: rankings.SameName, Row: 5, OtherRow: 2, Name: "JOS"},
		"Nom;Place\n" + strings.Repeat("é", 201) + ";1":     {Kind: rankings.LongName, Row: 2},
	} {
		if got := settled(t, text).Faults; !slices.Equal(got, []rankings.Remark{want}) {
			t.Errorf("%.50q: %+v, want %+v", text, got, want)
		}
	}
}

func TestTheHeadingsCanBeOverruled(t *testing.T) {
	for text, want := range map[string]string{
		"Place;Nom;T1;T2;Total\n1;Anne;1;9;10\n2;Luc;8;4;12": "1 Luc, 2 Anne",
		"Place;Nom;T1;T2;Total\n1;Anne;1;9;10\n2;Els;8;4;12": "T1: 1 Anne, 2 Els | T2: 1 Els, 2 Anne",
		"Nom;Manche 1;Manche 2\nAnne;9;\nLuc;6;12":           "Manche 1: 1 Luc, 2 Anne | Manche 2: 1 Luc",
	} {
		sheet := sheetOf(t, text)
		if !slices.ContainsFunc(sheet.AllAnswers(), func(a rankings.Answer) bool {
			return inShort(sheet.Read(a.Choice, namematch.Known{}, nil).Evenings) == want
		}) {
			t.Errorf("%q: no answer gives %s", text, want)
		}
	}
}

func TestPlacesOutrankTotalsAndATotalIsLowestFirst(t *testing.T) {
	const three = "1 Anne, 2 Luc, 3 Els"
	expect(t, []reading{
		{"1ère : Anne 9\n2ème : Luc 30\n3e : Els 4", three, ""},
		{"1. Platz: Anne\n2. Platz: Luc\n3. Platz: Els", three, ""},
		{"1. Anne 40\n2. Jan 12\n3. Els 9", "1 Anne, 2 Jan, 3 Els", ""},
		{"#1 Anne 4\n#2 Luc 30\n#3 Els 7", three, ""},
		{"Place 1 : Anne\nPlace 2 : Luc\nPlace 3 : Els", three, ""},
		{"| Place | Name |\n|---|---|\n| 1 | Anne |\n| 2 | Luc |\n| 3 | Els |", three, "rows"},
		{"anne1,77\nluc2,76", "1 luc2, 2 anne1", "asks"},
		{"1;Anne;40\n2;Luc;30\n3;Els;9", three, ""},
		{"Place;Nom;Total\n2;Luc;30\n1;Anne;40\n3;Els;9", three, ""},
		{"Nom;Total\nLuc;30\nEls;40\nAnne;9", three, ""},
		{"Nom;Total\nAnne;40\nLuc;30\nEls;9", three, "asks"},
		{"Nom;Points\nAnne;1\nLuc;2\nEls;3", three, "asks"},
		{"Nom;1;2\nAnne;4;1\nLuc;2;9\nEls;7;8", three, "asks"},
	})
}

func TestThousands(t *testing.T) {
	var readings []reading
	for _, totals := range [][3]string{
		{"870", "1.040", "1.212"}, {"870", "1 040", "1\u202F212"}, {"870", "1,040", "1'212"}, {"-1.040", "-870", "2"},
		{"999,5", "1.040,25", "1.040,5"}, {"999.5", "1,040.25", "1,000,000"}, {"1.125", "1.5", "2"}, {"0,125", "1,125", "2"},
		{"12,5", "1.040", "2.200,25"}, {"12.5", "1,040", "2,200.25"},
	} {
		readings = append(readings, reading{fmt.Sprintf("Nom;Total\nLuc;%[2]s\nAnne;%[1]s\nEls;%[3]s", totals[0], totals[1], totals[2]), "1 Anne, 2 Luc, 3 Els", ""})
	}
	expect(t, append(readings, reading{"Luc 1 040 points\nAnne 870 points\nEls 1 212 points", "1 Anne, 2 Luc, 3 Els", "asks"}))
}

func TestRankingsUnderEachOther(t *testing.T) {
	const two = "Amel: 1 Anne, 2 Luc | Ciney: 1 Luc, 2 Els"
	const dated = "2026-01-16: 1 Anne, 2 Luc | 2026-01-23: 1 Luc, 2 Els"
	expect(t, []reading{
		{"Amel\nNom;Total\nAnne;3\nLuc;5\nCiney\nNom;Total\nLuc;1\nEls;8", two, "rows"},
		{"Amel;\nPlace;Nom\n1;Anne\n2;Luc\n;\nCiney;\n1;Luc\n2;Els", two, "rows"},
		{"Amel\n1. Anne 3\n2. Luc 5\n\nCiney\n1. Luc 5\n2. Els 8", two, "rows"},
		{"16 janvier 2026\n1. Anne\n2. Luc\n23 janvier 2026\n1. Luc\n2. Els", dated, "rows"},
		{"Nom;Total\n16/1/2026;\nAnne;3\nLuc;5\nTotal;8\n23/1/2026;\nNom;Total\nLuc;1\nEls;8", dated, "rows"},
		{"Amel\nPlace;Nom\n1;Anne\n2;Luc\nPage 2\nPlace;Nom\n3;Els", "Amel: 1 Anne, 2 Luc, 3 Els", "rows"},
		{"Amel\nNom;Total\nAnne;3\nLuc;5\nAmel\nNom;Total\nEls;8", "Amel: 1 Anne, 2 Luc, 3 Els", "rows"},
		{"1;Anne\n2;Luc\n\n1;Luc\n2;Els", "1 Anne, 2 Luc | 1 Luc, 2 Els", ""},
		{"Place;Nom\n1;Anne\n3;Els\n\n1;Luc", "1 Anne, 1 Luc, 3 Els", ""},
		{"Nom;Total\nAnne;3\nDoris Day;\nLuc;8", "1 Anne, 2 Luc", "no-result"},
		{"Nom;Total\nAnne;3\nJos;\nNom;Total\nLuc;8", "1 Anne, 2 Luc", "no-result"},
	})
}

func TestADateInItsOwnCellIsNoPartOfTheName(t *testing.T) {
	const want = "Amel · 2026-01-23: 1 Anne, 2 Luc"
	expect(t, []reading{
		{"Amel;2026-01-23\nPlace;Nom\n1;Anne\n2;Luc", want, "rows"},
		{"Amel;\nDate :;2026-01-23\nPlace;Nom\n1;Anne\n2;Luc", want, "rows"},
	})
}

func TestEachLayoutHoweverItIsSaved(t *testing.T) {
	const one, two = "1;Léon Müller\n2;Zénobe Ax\n3;Els Cox\n", "1;Els Cox\n2;Léon Müller\n"
	inEncoding := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			saved, _ := e.NewEncoder().String(text) // each has these letters
			return saved
		}
	}
	savings := []func(string) string{
		strings.NewReplacer(";", ",").Replace, strings.NewReplacer(";", "\t").Replace, strings.NewReplacer(";", " | ").Replace,
		strings.NewReplacer("\n", "\r\n\r\n").Replace, strings.NewReplacer("\n", ";;\n;;\n").Replace, strings.ToUpper, strings.ToLower,
		func(text string) string { return ";" + strings.ReplaceAll(text, "\n", "\n;") },
		inEncoding(charmap.Windows1252), inEncoding(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		func(text string) string {
			return "Les Amis du Couillon\nSaison 2026\n\n" + text + "\n\nFait à Amel le 2/3/2026"
		},
	}
	for text, want := range map[string]string{
		"Place;Nom\n1;Léon Müller\n2;Zénobe Ax\n3;Els Cox":                                                                                  one,
		"Nom;Total\nZénobe Ax;870\nEls Cox;1.040\nLéon Müller;9":                                                                            one,
		"Nom;Tour 1;Tour 2\nZénobe Ax;4;5\nEls Cox;1;20\nLéon Müller;6;0":                                                                   one,
		"Nom;16/1/2026;23/1/2026\nLéon Müller;1;2\nZénobe Ax;2;\nEls Cox;3;1":                                                               one + "\n" + two,
		"Date;Nom;Place\n16/1/2026;Léon Müller;1\n16/1/2026;Zénobe Ax;2\n16/1/2026;Els Cox;3\n23/1/2026;Els Cox;1\n23/1/2026;Léon Müller;2": one + "\n" + two,
		"Soirée 1\nPlace;Nom\n" + one + "Soirée 2\nPlace;Nom\n" + two:                                                                       one + "\n" + two,
	} {
		for _, save := range savings {
			if r := settled(t, save(text)); r.Faults != nil || !strings.EqualFold(placesByEvening(r.Evenings), want) {
				t.Errorf("%q: %s, %v", save(text), inShort(r.Evenings), r.Faults)
			}
		}
	}
}

// placesByEvening writes evenings as the files beside the samples do.
func placesByEvening(evenings []season.Evening) string {
	var all []string
	for _, e := range evenings {
		var lines strings.Builder
		for _, p := range e.Placings {
			fmt.Fprintf(&lines, "%d;%s\n", p.Place, p.Name)
		}
		all = append(all, lines.String())
	}
	return strings.Join(all, "\n")
}

func TestSampleFiles(t *testing.T) {
	for name, asks := range map[string]bool{
		"place-colon.txt": false, "thousands-space.txt": false, "thousands-dot.csv": false, "stacked-rankings.csv": false, "rounds-with-gaps.csv": false,
		"count-as-evening.csv": true, "cross-table.txt": true, "quoted-rows.csv": true, "side-list.xlsx": true,
	} {
		text, err := os.ReadFile("testdata/" + name)
		want, otherErr := os.ReadFile("testdata/" + strings.TrimSuffix(name, filepath.Ext(name)) + ".expected")
		if err := errors.Join(err, otherErr); err != nil {
			t.Fatal(err)
		}
		source, err := roster.Read(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		sheets := []*rankings.Sheet{rankings.NewSheet(source, rankings.FindNames(source))}
		for _, a := range source.Answers(rankings.FindNames(source)) {
			sheets = append(sheets, rankings.NewSheet(source, a.Choice))
		}
		var got []string
		for _, sheet := range sheets {
			for _, a := range sheet.Answers(rankings.Choice{}) {
				if r := sheet.Read(a.Choice, namematch.Known{}, nil); r.Faults == nil {
					got = append(got, placesByEvening(r.Evenings))
				}
			}
		}
		if len(got) > 1 != asks || !slices.Contains(got, string(want)) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestOurOwnStandingsComeBackWithoutARemark(t *testing.T) {
	for _, e := range []tournament.Evening{sample.Tournament(23, 3, 3), sample.Tournament(4, 2, 2), sample.VillageTournament(22, tournament.TableOfSix), playedInPairs(t)} {
		var want []season.Placing
		for _, s := range e.Standings() {
			for _, name := range e.Entrants[s.Entrant].Names() {
				want = append(want, season.Placing{Name: name, Place: s.Place})
			}
		}
		for _, language := range words.Languages {
			for _, dialect := range []papers.Dialect{papers.Excel, papers.UTF8(language.Code)} {
				var file bytes.Buffer
				if err := papers.Standings(&file, dialect, words.In(language.Code), &e); err != nil {
					t.Fatal(err)
				}
				r := settled(t, file.String())
				if len(r.Evenings) != 1 || r.Faults != nil || told(r) != "" || !sameInAnyOrder(r.Evenings[0].Placings, want) {
					t.Errorf("%s: %s, telling %q, %v", language.Code, inShort(r.Evenings), told(r), r.Faults)
				}
			}
		}
	}
}

func TestOurOwnSeasonComesBackAsItsEvenings(t *testing.T) {
	want := season.Season{Best: 3, Least: 4, Evenings: sample.SeasonEvenings(30, 5)}
	ranked := organiser.Season{Standings: want.Standings()}
	for _, e := range want.Evenings {
		ranked.Counted = append(ranked.Counted, organiser.SeasonEvening{Evening: e})
	}
	for _, language := range words.Languages {
		var file bytes.Buffer
		if err := papers.SeasonCSV(&file, papers.Excel, words.In(language.Code), ranked); err != nil {
			t.Fatal(err)
		}
		got := settled(t, file.String()).Evenings
		if !slices.EqualFunc(got, want.Evenings, func(a, b season.Evening) bool {
			return a.Name == b.Name && a.Date == b.Date && sameInAnyOrder(a.Placings, b.Placings)
		}) {
			t.Errorf("%s:\n got %s\nwant %s", language.Code, inShort(got), inShort(want.Evenings))
		}
	}
}

func sameInAnyOrder(a, b []season.Placing) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(p season.Placing) bool { return !slices.Contains(b, p) })
}

func playedInPairs(t *testing.T) tournament.Evening {
	e := sample.Tournament(4, 1, 1)
	e.Pairs, e.Entrants = true, []tournament.Entrant{{Name: "Anne Ax", Partner: "Luc Bol"}, {Name: "Els Cox", Partner: "Wim Dox (2)"}}
	e.Rounds[0].Tables[0].Seats = []int{0, 1, 0, 1}
	if err := e.Check(); err != nil {
		t.Fatal(err)
	}
	return e
}
