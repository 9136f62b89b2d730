package organiser_test

import (
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// twoTables is one closed round, which gives the places 1, 1, 3, 3, 5, 5, 7 and 7.
func twoTables() tournament.Evening {
	e := sample.Tournament(8, 1, 0)
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{
		{Seats: []int{0, 1, 2, 3}, Counts: &[2]int{1, 9}}, {Seats: []int{4, 5, 6, 7}, Counts: &[2]int{3, 7}},
	}}
	return e
}

func TestATieAcrossTheLastPrizeWinsNobodyAPrizeOutright(t *testing.T) {
	const ring, tie = "A ringed place wins a prize.", "Broken ring: tied for the 1 prize that is left."
	for prizes, want := range map[int]struct {
		marks  string
		legend []string
	}{
		0: {"--------", nil}, 1: {"??------", []string{tie}}, 2: {"PP------", []string{ring}},
		3: {"PP??----", []string{ring, tie}}, 4: {"PPPP----", []string{ring}}, 20: {"PPPPPPPP", []string{ring}},
	} {
		e := twoTables()
		e.Prizes = prizes
		ranking, marks := organiser.NewRanking(words.In("en"), &e), ""
		for _, rank := range ranking.Rows {
			marks += map[organiser.Prize]string{organiser.NoPrize: "-", organiser.WinsPrize: "P", organiser.TiedForPrize: "?"}[rank.Prize]
		}
		if legend := ranking.Legend[:len(ranking.Legend)-1]; marks != want.marks || !slices.Equal(legend, want.legend) {
			t.Errorf("%d prizes: %s, %q", prizes, marks, legend)
		}
	}
}

func TestLeaversAndCorrectionsAreShown(t *testing.T) {
	e := twoTables()
	e.Entrants[4].Left = true
	if err := e.Record(0, 1, [2]int{4, 7}); err != nil {
		t.Fatal(err)
	}
	ranking := organiser.NewRanking(words.In("en"), &e).InOrder(nameorder.BySurname)
	var got []string
	for _, rank := range ranking.Rows {
		got = append(got, rank.Label+" "+rank.Counts[0])
	}
	want := []string{
		"Odile Lejoly 1", "Jeanne Van den Broeck 1", "Émile Dethier (has left) 4°", "Jos Solheid 4°",
		"Gertrud Gabriel 7°", "Annemie Peeters 7°", "Marcel Marichal 9", "Léon Müller 9",
	}
	if !slices.Equal(got, want) || ranking.Legend[0] != "° this result was corrected" {
		t.Errorf("%q, %q", got, ranking.Legend)
	}
}

func TestTheLegendOfGamesWonTellsOfGames(t *testing.T) {
	e := sample.VillageTournament(9, tournament.SitOut)
	legend := strings.Join(organiser.NewRanking(words.In("en"), &e).Legend, "\n")
	if !strings.Contains(legend, "half the round’s matches") || !strings.Contains(legend, "Most matches won") || strings.Contains(legend, "lowest total wins") {
		t.Error(legend)
	}
}
