package gameview

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// NameSearch is what stands over a long list of names: a field to search it, and the switch for its order.
func NameSearch(a *services.App, f *kit.Frame, search *kit.Field) kit.View {
	return kit.Row{search, kit.Fixed{Width: f.ByDevice(280, 160), View: a.NameOrderSwitch()}}
}

// NameMatches reports whether every word of a search occurs in a name, whatever its case and accents.
func NameMatches(name, search string) bool {
	for word := range strings.FieldsSeq(fold.Text(search)) {
		if !strings.Contains(fold.Text(name), word) {
			return false
		}
	}
	return true
}

// MostLookalikes is how many pairs of like names a screen asks about at a time.
const MostLookalikes = 3

// LookalikeButton asks whether two names that are nearly the same are one person.
func LookalikeButton(say *words.Words, one, other string, merge func()) kit.View {
	return kit.Button{
		ID: "lookalikes " + other, Label: say.T("players.lookalikes", "One", one, "Other", other), Note: say.T("players.lookalikes-note"),
		Size: kit.Small + 3, Ink: chalk.Green, Tap: merge,
	}
}
