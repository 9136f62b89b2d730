package organiser_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/scoring/tournament"
)

func TestATournamentWithNamesakesFromTheFirstReleaseGoesOn(t *testing.T) {
	e, now := sample.Tournament(4, 2, 1), clock()
	for i, name := range []string{"D'Hondt", "D’Hondt", "Léon", "Le\u0301on"} {
		e.Entrants[i].Name = name
	}
	started := model.Tournament{Identity: model.Identity{ID: uuid.NewString(), Started: now()}, Evening: e}
	text, err := json.Marshal(started)
	must(t, err)
	second := open(t, t.TempDir())
	_, err = second.Import(t.Context(), strings.NewReader(`{"format":1,"matches":[],"tournaments":[`+string(text)+`]}`), now(), nil)
	must(t, err)
	desk, err := organiser.Open(second, now, started.ID)
	must(t, err)
	if names := desk.Names(tournament.Table{Seats: []int{0, 1, 2, 3}}); !slices.Equal(names, []string{"D’Hondt", "D’Hondt (2)", "Léon", "Léon (2)"}) {
		t.Fatalf("restored %+q", names)
	}
	if names, err := organiser.RememberedNames(second); !slices.Equal(names, []string{"D’Hondt", "Léon"}) {
		t.Errorf("remembered %+q, %v", names, err)
	}
	must(t, desk.Change(func(e *tournament.Evening) error { return e.Join(tournament.Entrant{Name: "Odile"}) }))
	must(t, desk.Change(record(0, 1, 2)))

	for entrant, name := range map[int]string{1: "Luc D’Hondt", 3: "Léon B"} {
		must(t, desk.Change(func(e *tournament.Evening) error { return e.Update(entrant, tournament.Entrant{Name: name}) }))
	}
	_, err = desk.OpenMatch(0, 0, "")
	must(t, err)
}
