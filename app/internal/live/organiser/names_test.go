package organiser_test

import (
	"slices"
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/scoring/tournament"
)

func TestATournamentWithNamesakesFromTheFirstReleaseGoesOn(t *testing.T) {
	e, now := sample.Tournament(4, 2, 1), clock()
	for i, name := range []string{"D'Hondt", "D’Hondt", "Léon", "Le\u0301on"} {
		e.Entrants[i].Name = name
	}
	first, second := open(t, t.TempDir()), open(t, t.TempDir())
	started, err := organiser.Start(first, now, e)
	must(t, err)
	restore(t, first, second, now())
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
