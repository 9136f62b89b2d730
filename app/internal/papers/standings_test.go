package papers

import (
	"strings"
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func TestStandingsKeepNamesAsTextAndCountsAsNumbers(t *testing.T) {
	e := sample.Tournament(5, 2, 0)
	e.Entrants[0].Name = "=1+1"
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 3, 4}, Counts: &[2]int{-2, 9}}}, Out: []int{2}}
	var got strings.Builder
	err := Standings(&got, UTF8("nl"), words.In("nl"), &e)
	want := "\uFEFFPlaats;Naam;Ronde 1;Totaal;Winst;Beste;Toegekend\r\n" +
		"1;'=1+1;-2;-2;1;-2;\r\n" +
		"1;Léon Müller;-2;-2;1;-2;\r\n" +
		"3;Jeanne Van den Broeck;3,5;3,5;0;;Ronde 1 (vrij: het gemiddelde van de ronde)\r\n" +
		"4;Émile Dethier;9;9;0;9;\r\n" +
		"4;Marcel Marichal;9;9;0;9;\r\n"
	if err != nil || got.String() != want {
		t.Errorf("%v:\n%s", err, got.String())
	}
}
