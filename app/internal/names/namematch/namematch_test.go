package namematch

import (
	"maps"
	"strings"
	"testing"
)

func TestOtherSpellings(t *testing.T) {
	known := NewKnown("Joseph Dupont", "Jan Vandenbossche", "Léon", "Jean (2)")
	for name, want := range map[string]string{
		"DUPONT Joseph": "Joseph Dupont", "Dupont, Joseph": "Joseph Dupont", "Van den Bossche Jan": "Jan Vandenbossche", "Leon": "Léon",
		"léon": "", "Joseph": "", "Anne Dupont": "", "Jean (3)": "", "🙂": "",
	} {
		if got := strings.Join(known.OtherSpellings(name), "|"); got != want {
			t.Errorf("%s may be %q, want %q", name, got, want)
		}
	}
}

func TestWhatLooksLikeACorrection(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Jaenne", "Jeanne"}: true, {"Jean", "Jean Dupont"}: true, {"Leon", "Léon"}: true, {"Marc", "Marco"}: true, {"DUPONT Joseph", "Joseph Dupont"}: true,
		{"Fernand", "Lucien"}: false, {"Anne Dupont", "Luc Dupont"}: false, {"Luc", "Léa"}: false, {"", "Jo"}: false,
	} {
		if got := MayCorrect(pair[0], pair[1]); got != want {
			t.Errorf("%q: %v, want %v", pair, got, want)
		}
	}
}

func TestNobodyIsProposedTwiceForOneList(t *testing.T) {
	known := NewKnown("Joseph Dupont", "Léon", "Jean Martin", "Anne Ax", "André", "Andrè")
	got := known.Proposals(
		[]string{"DUPONT Joseph", "Leon", "Martin Jean", "Jean Martin", "AX Anne", "Ax, Anne", "Andre", "Pol"},
		[]string{"Joseph Dupont", "Leon"},
	)
	if want := map[string]string{"DUPONT Joseph": "Joseph Dupont", "Leon": "Léon"}; !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
