package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/tournament"
)

func entrantNames(r *uitest.Rig) (names []string) {
	players, err := r.Store.Players()
	r.Must(err)
	for _, p := range players {
		names = append(names, fmt.Sprint(p.Name, ":", p.Evenings))
	}
	return names
}

func TestACorrectedEntrantIsTheSamePersonOrSomeoneElse(t *testing.T) {
	for answer, want := range map[string]string{"same person": "Odile Lejolyn:2", "someone else": "Odile Lejolyn:1"} {
		r := uitest.New(t)
		_, err := r.Store.SaveTournament(model.Tournament{Evening: sample.Tournament(4, 1, 1)}, r.Host.Now())
		r.Must(err)
		r.OpenTournament(sample.Tournament(4, 1, 0))
		r.Tap("players", "entrant Odile Lejoly")
		r.Write("name", "n")
		r.Tap("back")
		r.TapAndWait(answer)
		if names := entrantNames(r); !slices.Contains(names, want) || slices.Contains(names, "Odile Lejoly:1") != (answer == "someone else") || !r.Has("entrant Odile Lejolyn") {
			t.Errorf("%s: %q", answer, names)
		}
	}
}

func TestOneOfATournamentsVersionsIsChosen(t *testing.T) {
	r := uitest.New(t)
	desk := r.OpenTournament(sample.Tournament(4, 2, 1))
	var backup strings.Builder
	r.Must(r.Store.Export(t.Context(), &backup, nil))
	r.Must(desk.Change(func(e *tournament.Evening) error { e.Fee = 500; return nil }))
	r.Import(strings.NewReplacer(`","started"`, `.0badcafe","started"`, `"name":"`+desk.Name, `"name":"Kermesse`).Replace(backup.String()))
	r.Tap("players", "back", "versions")
	r.Audit("versions of a tournament")
	r.Tap("version 1")
	r.Sees("Kermesse")
	if all, err := r.Store.Tournaments(model.Filter{}, 9); len(all) != 1 || r.Has("versions") {
		t.Errorf("%d are listed, %v", len(all), err)
	}
}
