package stats

import (
	"fmt"
	"testing"

	"couillon/scoring"
)

func wonByA(players ...string) Summary {
	return Summary{Players: players, Winner: scoring.A, Sides: make([]Feats, 2)}
}

func TestOneNameTypedInTwoWaysIsOnePerson(t *testing.T) {
	matches := []Summary{wonByA("Le\u0301on", "D’Hondt"), wonByA("d'hondt", " léon"), wonByA("LÉON", "D'Hondt"), wonByA("Leon", "\u00a0"), wonByA("Anne", "anne")}
	var got string
	for _, p := range Tally(matches).Players {
		got += fmt.Sprint(p.Name, p.Record, p.Opponents, "; ")
	}
	if want := "Léon{3 2 1} [{D’Hondt {3 2 1}}]; Leon{1 1 0} []; D’Hondt{3 1 2} [{Léon {3 1 2}}]; "; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := Series(matches[0], matches); got != (scoring.Counts{2, 1}) {
		t.Errorf("the series stands at %v", got)
	}
	if matches[1].Players[1] != " léon" {
		t.Error("the caller's summary was changed")
	}
	one, other := wonByA(), wonByA()
	one.Names, other.Names = []string{"L'Union", "Eux"}, []string{"eux", "l’union"}
	if !one.SameSides(other) {
		t.Error("sides are told apart by how their names were typed")
	}
}
