package organiser_test

import (
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/scoring/tournament"
)

func TestWhichResultsAreQueried(t *testing.T) {
	e := sample.Tournament(4, 1, 0)
	e.Rules = e.Variant.Rules
	e.Rules.Lines = 5
	for _, c := range []struct {
		games  int
		counts [2]int
		want   organiser.Doubt
	}{
		{3, [2]int{2, 1}, organiser.LikeGamesWon},
		{3, [2]int{0, 3}, organiser.LikeGamesWon},
		{3, [2]int{1, 1}, organiser.Impossible},
		{3, [2]int{-1, 4}, organiser.Impossible},
		{3, [2]int{55, 4}, organiser.TooHigh},
		{3, [2]int{0, 31}, organiser.TooHigh},
		{3, [2]int{0, 30}, organiser.NoDoubt},
		{3, [2]int{2, 2}, organiser.NoDoubt},
		{1, [2]int{0, 1}, organiser.NoDoubt},
		{1, [2]int{2, 1}, organiser.Impossible},
		{1, [2]int{11, 0}, organiser.TooHigh},
	} {
		if got := organiser.DoubtOf(&e, c.games, c.counts); got != c.want {
			t.Errorf("%v after %d games: doubt %d, want %d", c.counts, c.games, got, c.want)
		}
	}
}

func TestAFeeIsReadAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]int{"": 0, "5": 500, "2,50": 250, "€ 2.5": 250, "0,05 €": 5, "7,-": 700, "3,": 300, "1000": 100_000} {
		if got, ok := organiser.ParseFee(text); !ok || got != want {
			t.Errorf("%q is %d cents (%t), want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"five", "-5", "2,505", "1.000,00", "1000,01", "1e3", "2 50"} {
		if got, ok := organiser.ParseFee(text); ok {
			t.Errorf("%q is taken for %d cents", text, got)
		}
	}
}

func TestBothOfAFixedPairPay(t *testing.T) {
	e := tournament.Evening{Fee: 250, Entrants: []tournament.Entrant{{Name: "Anne", Partner: "Luc", Paid: true}, {Name: "Els", Partner: "Wim"}, {Name: "Rita", Partner: "Jos"}}}
	if paid, owed := organiser.Takings(&e); paid != 500 || owed != 1000 {
		t.Errorf("%d paid and %d owed", paid, owed)
	}
}
