package nameorder_test

import (
	"slices"
	"testing"

	"couillon/app/internal/names/nameorder"
)

func TestOrders(t *testing.T) {
	for order, want := range map[nameorder.Order][]string{
		nameorder.AsWritten: {"Anne Zeimes", "Anneke", "de Smet", "Edmond", "Émile", "Eugène", "Öhler", "Olga", "Table 9", "Table 10", "Weiß", "Weist", "Zoé"},
		nameorder.BySurname: {"Anne & Luc", "Zoé Ax", "Zoé Dupon", "Anne Dupont", "DUPONT Jean", "Jean Dupont (2)", "Jean Dupont (10)", "Jean Dupont (Waimes)",
			"Joseph & Anne Dupont", "Luc Étienne & Anne Ax", "Odile", "Table 9", "Table 10", "Anne Vandenberg", "Jean-Pierre van den Berg", "Anne Zeimes"},
	} {
		names := slices.Clone(want)
		slices.Reverse(names)
		nameorder.Names(names, order)
		if !slices.Equal(names, want) {
			t.Errorf("got %q", names)
		}
	}
}

func TestInitials(t *testing.T) {
	for name, want := range map[string]string{"Émile Öhler": "EO", "Jean van Dam": "JV", "DUPONT Jean": "DD", "Odile": "OO", "12": "11", "": ""} {
		if got := nameorder.AsWritten.Initial(name) + nameorder.BySurname.Initial(name); got != want {
			t.Errorf("%q: %q, want %q", name, got, want)
		}
	}
}
