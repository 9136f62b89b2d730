package rankings_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/words"
	"couillon/scoring/season"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// Whatever a file holds, a person in it is placed or told of, and no place is below 1.
func TestNobodyIsDroppedSilently(t *testing.T) {
	heading := rapid.SampledFrom([]string{"Place", "Total", "Points", "Date", "N°", "Tour 1", "9/1/2026", "Soirée 2", "Village", "Amel", ""})
	cell := rapid.SampledFrom([]string{"1", "2", "3", "1=", "2e", "50", "49", "0", "-4", "12,5", "(48)", "", "", "=", "abs", "x", "9/1/2026", "Amel"})
	say := words.In("en")
	rapid.Check(t, func(t *rapid.T) {
		headings := rapid.SliceOfN(heading, 1, 4).Draw(t, "headings")
		lines := []string{"Nom;" + strings.Join(headings, ";")}
		for _, name := range rapid.SliceOfN(rapid.SampledFrom([]string{"Anne", "Luc", "Els", "Wim", "Jos & Rita"}), 1, 8).Draw(t, "names") {
			lines = append(lines, name+";"+strings.Join(rapid.SliceOfN(cell, len(headings), len(headings)).Draw(t, "cells"), ";"))
		}
		source, err := roster.Read(strings.NewReader(strings.Join(lines, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		sheet := rankings.NewSheet(source, rankings.FindNames(source))
		answers := append(sheet.Answers(rankings.Choice{}), sheet.AllAnswers()...)
		r := sheet.Read(rapid.SampledFrom(answers).Draw(t, "answer").Choice, namematch.Known{}, nil)
		if r.Faults != nil {
			return
		}
		placed := map[int]bool{}
		for i, evening := range r.Evenings {
			for j, placing := range evening.Placings {
				if placed[r.Sources[i][j].Row] = true; placing.Place < 1 {
					t.Fatalf("%q: %v", lines, placing)
				}
			}
		}
		told := strings.Join(slices.Concat(r.DoubtsInWords(say, 100), r.Names.LeftOutInWords(say, 100)), "\n")
		for row := 2; row <= len(lines); row++ {
			if !placed[row] && !strings.Contains(told, fmt.Sprint("row ", row)) {
				t.Fatalf("%q: row %d vanished", lines, row)
			}
		}
	})
}

// Whatever is typed or saved, each answer can be read and said, and gives the winners that it promised.
func TestEachAnswerKeepsItsWord(t *testing.T) {
	cell := rapid.SampledFrom([]string{"Nom", "Place", "Total", "Date", "Tour 1", "Soirée 2", "9/1/2026", "Anne", "Luc Bol", "Els & Wim", "1. Jos 12", "2. Rita 1 040",
		"1", "2", "3", "50", "0", "=", "", "", "Amel", "Dropped", "Points"})
	say := words.In("en")
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for _, cells := range rapid.SliceOfN(rapid.SliceOfN(cell, 1, 5), 1, 9).Draw(t, "rows") {
			text.WriteString(strings.Join(cells, ";") + "\n")
		}
		source, err := roster.Read(strings.NewReader(text.String()))
		if err != nil {
			return
		}
		names := rankings.FindNames(source)
		if answers := source.Answers(names); answers != nil {
			names = rapid.SampledFrom(answers).Draw(t, "names").Choice
		}
		sheet := rankings.NewSheet(source, names)
		for _, a := range append(sheet.Answers(rankings.Choice{}), sheet.AllAnswers()...) {
			r := sheet.Read(a.Choice, namematch.Known{}, nil)
			if a.Winners == nil || r.Faults != nil || r.Names.Has(roster.ToldApart) {
				continue
			}
			if first := (season.Season{Evenings: r.Evenings}).Standings()[0].Name; first != a.Winners[0] || strings.Contains(a.Outcome(say)+a.Explain(say), words.Unsaid) {
				t.Fatalf("%q: %s wins by %+v", text.String(), first, a)
			}
		}
	})
}
