package stats

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"couillon/scoring"
)

func history(t *testing.T) []Summary {
	t.Helper()
	text, err := os.Open("testdata/history.json")
	if err != nil {
		t.Fatal(err)
	}
	defer text.Close()
	file, err := scoring.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	var all []Summary
	for _, m := range file.Matches {
		all = append(all, Summarise(m))
	}
	return all
}

// The figures here were worked out from the rules, deal by deal, before the code was run.
func TestEachMatch(t *testing.T) {
	for i, want := range []struct {
		counts          string
		winner          scoring.Side
		deals, comeback int
		sides           []Feats
	}{
		{"4-2 4-1 4-1 2-2 1-2 0-2", scoring.A, 6, 3, []Feats{{3, 1, 1, 1, 0}, {2, 1, 1, 0, 0}}},
		{"2-5 0-5, and one uncounted", scoring.A, 2, 0, []Feats{{1, 1, 0, 1, 0}, {1, 0, 1, 0, 1}}},
		{"10-10 8-10 8-8", scoring.Draw, 3, 0, []Feats{{1, 1, 0, 0, 0}, {1, 1, 0, 1, 0}}},
		{"0-1", scoring.A, 1, 0, []Feats{{1, 1, 0, 0, 0}, {}}},
		{"1-1-0", scoring.C, 1, 0, []Feats{{}, {Made: 1}, {}}},
		{"4-6", "", 1, 0, []Feats{{Sweeps: 1}, {Made: 1, Boules: 1}}},
		{"2-1 3-0, a lost cow and no comeback; 2-1 0-1; 0-3", scoring.A, 5, 1, []Feats{{2, 1, 1, 1, 0}, {3, 2, 1, 0, 0}}},
	} {
		got := history(t)[i]
		if got.Winner != want.winner || got.Deals != want.deals || got.Comeback != want.comeback || !reflect.DeepEqual(got.Sides, want.sides) {
			t.Errorf("match %d (%s): %+v", i+1, want.counts, got)
		}
	}
	if ended := history(t)[0].Ended; !ended.Equal(time.Date(2025, 11, 6, 19, 25, 0, 0, time.UTC)) {
		t.Errorf("ended %v", ended)
	}
}

func TestEveryFigureOfASmallHistory(t *testing.T) {
	all := history(t)
	with := func(name string, matches, won, lost int) Pairing { return Pairing{name, Record{matches, won, lost}} }
	want := Report{
		Matches: 6, Deals: 18, Feats: Feats{16, 9, 5, 4, 1}, Comeback: all[0],
		Players: []Player{
			{
				Name: "Odile", Record: Record{6, 3, 2}, Feats: Feats{9, 6, 2, 2, 0}, BestStreak: 2, Comeback: 3,
				Partners:  []Pairing{with("Jeanne", 1, 1, 0), with("Marcel", 3, 1, 1)},
				Opponents: []Pairing{with("Jeanne", 5, 2, 1), with("Léon", 4, 2, 1), with("Marcel", 2, 1, 1)},
			},
			{
				Name: "Marcel", Record: Record{5, 2, 2}, Feats: Feats{8, 4, 3, 1, 1}, BestStreak: 1, Comeback: 3,
				Partners:  []Pairing{with("Odile", 3, 1, 1), with("Léon", 1, 0, 1)},
				Opponents: []Pairing{with("Jeanne", 5, 2, 2), with("Léon", 3, 1, 1), with("Odile", 2, 1, 1)},
			},
			{
				Name: "Jeanne", Record: Record{6, 2, 3}, Feats: Feats{7, 4, 2, 3, 0}, Streak: 1, BestStreak: 1, Comeback: 1,
				Partners:  []Pairing{with("Odile", 1, 1, 0), with("Léon", 3, 1, 1)},
				Opponents: []Pairing{with("Marcel", 5, 2, 2), with("Odile", 5, 1, 2), with("Léon", 1, 1, 0)},
			},
			{
				Name: "Léon", Record: Record{4, 1, 2}, Feats: Feats{6, 3, 3, 2, 0}, Streak: 1, BestStreak: 1, Comeback: 1,
				Partners:  []Pairing{with("Jeanne", 3, 1, 1), with("Marcel", 1, 0, 1)},
				Opponents: []Pairing{with("Odile", 4, 1, 2), with("Marcel", 3, 1, 1), with("Jeanne", 1, 0, 1)},
			},
		},
	}
	got := Tally(all)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if rate := got.Players[1].Rate(); rate != 0.4 {
		t.Errorf("2 of 5 is %v", rate)
	}
}

func TestNoMatches(t *testing.T) {
	if got := Tally(nil); !reflect.DeepEqual(got, Report{}) || (Record{}).Rate() != 0 {
		t.Errorf("%+v", got)
	}
}

func won(winner scoring.Side, names []string, players ...string) Summary {
	return Summary{Winner: winner, Names: names, Players: players, Sides: make([]Feats, 2)}
}

func TestOneNameInTwoSeats(t *testing.T) {
	got := Tally([]Summary{won(scoring.A, nil, "Jean", "Paul", "Jean", ""), won(scoring.A, nil, "Jean", "Jean", "", "")})
	if jean := got.Players[0]; jean.Record != (Record{1, 1, 0}) || jean.Partners != nil || len(got.Players) != 2 {
		t.Errorf("%+v", got)
	}
}

func TestTheBestPartnerIsNeitherTheLuckiestNorTheMostFrequent(t *testing.T) {
	var matches []Summary
	for partner, r := range map[string]Record{"Lucky": {1, 1, 0}, "Good": {10, 8, 2}, "Usual": {40, 12, 28}} {
		for i := range r.Matches {
			matches = append(matches, won(scoring.SideAt(min(i/r.Won, 1)), nil, "Me", "", partner, ""))
		}
	}
	want := []Pairing{{"Good", Record{10, 8, 2}}, {"Lucky", Record{1, 1, 0}}, {"Usual", Record{40, 12, 28}}}
	if got := Tally(matches).Players[0].Partners; !reflect.DeepEqual(got, want) {
		t.Error(got)
	}
}

func TestSeries(t *testing.T) {
	matches := []Summary{
		won(scoring.A, nil, "O", "J", "M", "L"),
		won(scoring.A, []string{"Nous", "Eux"}, "L", "M", "J", "O"), // the same pairs, in other chairs
		won(scoring.A, nil, "M", "L", "O", "J"),
		won(scoring.Draw, nil, "O", "J", "M", "L"),
		won(scoring.B, nil, "O", "M", "J", "L"), // other pairs
		won(scoring.B, nil),
		won(scoring.B, []string{"", ""}, "", "", "", ""),
		won(scoring.A, []string{"Haut", "Bas"}),
		won(scoring.B, []string{"Bas", "Haut"}),
		{Winner: scoring.C, Sides: make([]Feats, 3)},
	}
	if !matches[0].SameSides(matches[1]) || matches[0].SameSides(matches[4]) {
		t.Error("sides are known by their chairs, not by their players")
	}
	for of, want := range map[int]scoring.Counts{0: {2, 1}, 1: {1, 2}, 4: {0, 1}, 5: {0, 2}, 7: {2, 0}, 9: {0, 0, 1}} {
		if got := Series(matches[of], matches); got != want {
			t.Errorf("match %d: %v, want %v", of, got, want)
		}
	}
}

func TestAnAdjustmentIsNoDealButItsBoulesCount(t *testing.T) {
	file, err := scoring.Read(strings.NewReader(`{"variant":"force","started":"2026-03-05T20:00:00Z","deals":[
		{"result":"adjust","add":[-3,2]},{"result":"A","at":"2026-03-05T20:05:00Z"},{"result":"adjust","add":[1,0],"at":"2026-03-05T20:06:00Z"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := Summarise(file.Matches[0])
	if got.Deals != 1 || got.Ended.Minute() != 5 || !reflect.DeepEqual(got.Sides, []Feats{{Boules: 1}, {Made: 1, Boules: 3}}) {
		t.Errorf("%+v", got)
	}
}
