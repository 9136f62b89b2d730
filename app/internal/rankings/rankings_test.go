package rankings_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/export"
	"couillon/app/internal/namematch"
	"couillon/app/internal/organiser"
	"couillon/app/internal/rankings"
	"couillon/app/internal/roster"
	"couillon/app/internal/sample"
	"couillon/app/internal/words"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

func guess(t *testing.T, text string) (*roster.Table, rankings.Choice) {
	t.Helper()
	table, err := roster.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return table, rankings.Guess(table, rankings.GuessNames(table))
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
func told(c rankings.Choice, r rankings.Reading) string {
	var kinds []string
	if c.Guessed {
		kinds = append(kinds, "guess")
	}
	for _, d := range r.Names.Doubts {
		kinds = append(kinds, string(d.Kind))
	}
	for _, remark := range r.Remarks {
		kinds = append(kinds, string(remark.Kind))
	}
	if len(r.Names.Skipped) > 0 {
		kinds = append(kinds, "rows")
	}
	if r.Names.Unused != nil {
		kinds = append(kinds, "unused")
	}
	return strings.Join(slices.Compact(kinds), " ")
}

type reading struct{ text, evenings, told string }

func expect(t *testing.T, readings []reading) {
	t.Helper()
	for _, want := range readings {
		table, c := guess(t, want.text)
		r := c.Read(table, namematch.Known{})
		if r.Faults != nil || inShort(r.Evenings) != want.evenings || told(c, r) != want.told {
			t.Errorf("%q:\n got %s, telling %q, %v\nwant %s, telling %q", want.text, inShort(r.Evenings), told(c, r), r.Faults, want.evenings, want.told)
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
		{"Naam;Punten\nAnne;50\nLuc;50\nEls;48\nWim;47", shared, "guess"},
		{"Name;Points\nWim;40\nEls;30\nAnne;20\nLuc;20", shared, "guess winner-last"},
		{"Nom;Tour 1;Tour 2\nAnne;0,1;0,2\nLuc;0,3;0\nWim;5;9\nEls;7;2", shared, "guess"},
		{"Nom;T1;T2;Total\nAnne;1;1;2\nLuc;1;1;2\nEls;3;3;6\nWim;4;4;8", shared, ""},
		{"1. Anne 9\n1= Luc 9\n3. Els 10\n4. Wim 12", shared, "guess"},
		{"Wim 12,5\nAnne 2,25\nLuc 2,25\nEls 12", shared, "guess"},
		{"Place,Name\n2,P01\n1,P02", "1 P02, 2 P01", "odd"},
		{"Wim 12.5\nAnne -2\nLuc -2\nEls 10", shared, "guess"},
		{"1;Wim;12\n2;Anne;9\n3;Luc;9\n4;Els;10", shared, "guess unused"},
		{"Anne;4;5;9\nLuc;2;7;9\nEls;8;2;10\nWim;6;6;12", shared, "guess unused"},
		{"Concours du 23 janvier 2026\nPlace;Nom\n1;Anne & Luc\n2;'=Els et 't Hooft", "Concours du 23 janvier 2026 · 2026-01-23: 1 Anne, 1 Luc, 2 =Els, 2 't Hooft", "odd rows"},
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
		{"2026-01-09;Anne;1\n2026-01-09;Luc;2\n2026-01-23;Luc;1\n2026-01-23;Anne;2", two, "guess"},
		{"Abend;Name;Platz\n1;Anne;1\n1;Luc;2\n2;Luc;1\n2;Els;2", "1: 1 Anne, 2 Luc | 2: 1 Luc, 2 Els", ""},
		{"Salle;Nom;Total\nAmel;Anne;1\nAmel;Luc;2\nCiney;Luc;1\nCiney;Anne;2", "Amel: 1 Anne, 2 Luc | Ciney: 1 Luc, 2 Anne", "guess"},
		{"Date;Soirée;Nom;Place\n2.1.2026;Amel;Anne;1\n2.1.2026;Amel;Luc;2", "Amel · 2026-01-02: 1 Anne, 2 Luc", "date"},
		{"Soirée;Nom;Village;Place\nA;Jos;Ciney;1\nA;Luc;Amel;2\nB;Jos;Amel;1\nB;Jos;Ciney;2",
			"A: 1 Jos (Ciney), 2 Luc | B: 1 Jos (Amel), 2 Jos (Ciney)", "namesake"},
	})
}

func TestAColumnPerEvening(t *testing.T) {
	const two = "2026-01-09: 1 Anne, 2 Luc, 3 Els | 2026-01-23: 1 Els, 2 Anne"
	expect(t, []reading{
		{"Nom;9/1/2026;23/1/2026;6/2/2026\nAnne;1;2;\nLuc;2;;\nEls;3;1;", two, "guess"},
		{"Place;Naam;2026-01-09;2026-01-23;Totaal\n1;Anne;50;49;99\n2;Els;(48);50;98\n3;Luc;49;0;49", two, "guess unused"},
		{";09.01.2026;23.01.2026\nAnne;7;12,5\nLuc;11;-\nEls;20;9", two, "guess"},
		{"Qui;9/1/2026;23/1/2026\nAnne;7;(12,5)\nLuc;11;\nEls;20;9", two, "guess dropped"},
		{"Name,Jan,Feb\nAnne,0,4\nLuc,6,2", "Jan: 1 Anne, 2 Luc | Feb: 1 Luc, 2 Anne", "guess zero"},
		{"Nom;Manche 1;Manche 2\nAnne;9;\nLuc;6;12", "Manche 1: 1 Luc, 2 Anne | Manche 2: 1 Luc", "guess"},
		{"Place,Name,Points,Played,Amel,Classement de Noël · 25/12/2026,Dropped\n1,Anne,49,2,49,48,x\n2,Luc,49,1,,49,",
			"Amel: 2 Anne | Classement de Noël · 2026-12-25: 2 Luc, 3 Anne", "guess odd-places unused"},
		{"Nom;Place 9/1/26;Total 9/1/26;Place 23/1/26;Total 23/1/26\nAnne;1;7;2;9\nLuc;2;7;1;3",
			"Place 9/1/26 · 2026-01-09: 1 Anne, 2 Luc | Place 23/1/26 · 2026-01-23: 1 Luc, 2 Anne", "guess unused"},
		{"Nom;Amel;Ciney;Total\nAnne;50;49;99\nLuc;49;50;99", "Amel: 1 Anne, 2 Luc | Ciney: 1 Luc, 2 Anne", "guess unused"},
	})
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]rankings.Remark{
		"Anne\nLuc\nEls":                                {Kind: rankings.NoFigures},
		"Nom;Âge\nAnne;70\nLuc;81":                      {Kind: rankings.NoFigures},
		"Drink,Price\nBeer,2\nTea,3":                    {Kind: rankings.NoNames},
		"Nom;Place\nAnne;1\nLuc;deux\nEls;3":            {Kind: rankings.NotAPlace, Row: 3, Name: "Luc", Text: "deux"},
		"Nom;Place\nAnne;1\nLuc;1,5\nEls;3":             {Kind: rankings.NotAPlace, Row: 3, Name: "Luc", Text: "1,5"},
		"Nom;Total\nAnne;1\nLuc;#N/A\nEls;3":            {Kind: rankings.NotATotal, Row: 3, Name: "Luc", Text: "#N/A"},
		"Name,Total,Club\nAnne,12,A\nLuc,12,5,B":        {Kind: rankings.CutNumber, Row: 3},
		"Name,Total\nAnne,0\nLuc,(4)":                   {Kind: rankings.Brackets, Row: 3, Text: "(4)"},
		"Name,Total\nAnne,12\nLuc,12,5":                 {Kind: rankings.CutNumber, Row: 3},
		"Nom;Place\nJos;1\nLuc;2\nEls;3\nJOS;4":         {Kind: rankings.SameName, Row: 5, OtherRow: 2, Name: "JOS"},
		"Nom;Place\n" + strings.Repeat("é", 201) + ";1": {Kind: rankings.LongName, Row: 2},
	} {
		table, c := guess(t, text)
		if got := c.Read(table, namematch.Known{}).Faults; !slices.Equal(got, []rankings.Remark{want}) {
			t.Errorf("%.50q: %+v, want %+v", text, got, want)
		}
	}
}

func TestEveryGuessCanBeOverruled(t *testing.T) {
	table, c := guess(t, "Place;Nom;T1;T2;Total\n1;Anne;1;9;10\n2;Luc;8;4;12")
	for want, c := range map[string]rankings.Choice{
		"1 Luc, 2 Anne":                         c.WithFigures(table, rankings.HighestTotal),
		"T1: 1 Anne, 2 Luc | T2: 1 Luc, 2 Anne": rankings.GuessAs(table, c.Names, rankings.ColumnPerEvening),
	} {
		if got := inShort(c.Read(table, namematch.Known{}).Evenings); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOurOwnStandingsComeBackWithoutARemark(t *testing.T) {
	for _, e := range []tournament.Evening{sample.Evening(23, 3, 3), sample.Evening(4, 2, 2), sample.Village(22, tournament.TableOfSix), playedInPairs(t)} {
		var want []season.Placing
		for _, s := range e.Standings() {
			for _, name := range e.Entrants[s.Entrant].Names() {
				want = append(want, season.Placing{Name: name, Place: s.Place})
			}
		}
		for _, language := range words.Languages {
			for _, dialect := range []export.Dialect{export.Excel, export.UTF8(language.Code)} {
				var file bytes.Buffer
				if err := export.Standings(&file, dialect, words.In(language.Code), &e); err != nil {
					t.Fatal(err)
				}
				table, c := guess(t, file.String())
				r := c.Read(table, namematch.Known{})
				if len(r.Evenings) != 1 || r.Faults != nil || told(c, r) != "" || !sameInAnyOrder(r.Evenings[0].Placings, want) {
					t.Errorf("%s: %s, telling %q, %v", language.Code, inShort(r.Evenings), told(c, r), r.Faults)
				}
			}
		}
	}
}

func TestOurOwnSeasonComesBackAsItsEvenings(t *testing.T) {
	want := season.Season{Best: 3, Least: 4, Evenings: sample.Rankings(30, 5)}
	ranked := organiser.Season{Standings: want.Standings()}
	for _, e := range want.Evenings {
		ranked.Counted = append(ranked.Counted, organiser.SeasonEvening{Evening: e})
	}
	for _, language := range words.Languages {
		var file bytes.Buffer
		if err := export.SeasonCSV(&file, export.Excel, words.In(language.Code), ranked); err != nil {
			t.Fatal(err)
		}
		table, c := guess(t, file.String())
		got := c.Read(table, namematch.Known{}).Evenings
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
	e := sample.Evening(4, 1, 1)
	e.Pairs, e.Entrants = true, []tournament.Entrant{{Name: "Anne Ax", Partner: "Luc Bol"}, {Name: "Els Cox", Partner: "Wim Dox (2)"}}
	e.Rounds[0].Tables[0].Seats = [4]int{0, 1, 0, 1}
	if err := e.Check(); err != nil {
		t.Fatal(err)
	}
	return e
}
