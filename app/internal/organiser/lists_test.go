package organiser_test

import (
	"slices"
	"testing"

	"couillon/app/internal/organiser"
)

func TestNamesSortAsInADictionary(t *testing.T) {
	want := []string{"Anne Zeimes", "Anneke", "de Smet", "Edmond", "Émile", "Eugène", "Öhler", "Olga", "Table 9", "Table 10", "Weiß", "Weist", "Zoé"}
	names := slices.Clone(want)
	slices.Reverse(names)
	organiser.SortByName(names, func(name string) string { return name })
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}
