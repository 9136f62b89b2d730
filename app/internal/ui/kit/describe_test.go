package kit_test

import (
	"strings"
	"testing"

	"couillon/app/internal/ui/kit"
)

func TestAScreenReaderGetsNamesInReadingOrder(t *testing.T) {
	r, taps := newRig(t), 0
	tap := func() { taps++ }
	r.show(kit.Page{
		Title: "Players",
		Body: kit.Column{
			kit.Section("Who deals?"),
			r.NewField("dealer", "", 1, 20, nil),
			kit.Text{Text: "for the far side", UpsideDown: true},
			kit.Row{kit.Button{Label: "Odile", Note: "dealt last", Tap: tap}, kit.Button{ID: "add", Sign: kit.Plus, Tap: tap}},
		},
		Foot: kit.Button{Label: "Done", Tap: tap},
	})
	description := r.Description()
	var read []string
	for _, e := range description.Elements {
		read = append(read, string(e.Role)+": "+e.Name)
	}
	equal(t, "the title", description.Title, "Players")
	equal(t, "the elements", strings.Join(read, "; "),
		"heading: Who deals?; field: Who deals?; button: Odile, dealt last; button: sign plus; button: Done")
	description.Elements[2].Tap()
	equal(t, "taps", taps, 1)
}
