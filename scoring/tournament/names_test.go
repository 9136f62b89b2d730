package tournament_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"couillon/scoring/tournament"
)

// refusedAsNamesake checks that a change is refused for a name, and changes nothing.
func refusedAsNamesake(t *testing.T, e *tournament.Evening, what string, change func() error) {
	t.Helper()
	before := e.Clone()
	err := change()
	if refusal, ok := errors.AsType[*tournament.Error](err); !ok || refusal.Cause != tournament.SameName || !reflect.DeepEqual(before, e.Clone()) {
		t.Errorf("%s: %v", what, err)
	}
}

func TestOneNameTypedInTwoWaysIsRefused(t *testing.T) {
	for _, names := range [][2]string{{"D'Hondt", "d’hondt"}, {"Léon", "Le\u0301on"}, {"Jean-Luc", "Jean\u2011Luc"}, {"Anne", "Anne\u200b"}} {
		one, other := tournament.Entrant{Name: names[0]}, tournament.Entrant{Name: names[1]}
		e := evening(t, 4, 1, false)
		refusedAsNamesake(t, e, "joining together", func() error { return e.Join(one, other) })
		must(t, e.Join(one))
		refusedAsNamesake(t, e, "joining later", func() error { return e.Join(other) })
		refusedAsNamesake(t, e, "renaming", func() error { return e.Update(0, other) })
		must(t, e.Update(4, other))

		pairs := evening(t, 2, 1, true)
		refusedAsNamesake(t, pairs, "a pair", func() error { return pairs.Join(tournament.Entrant{Name: names[0], Partner: names[1]}) })
	}
}

func TestNamesAreStoredComposed(t *testing.T) {
	e := evening(t, 3, 1, false)
	must(t, e.Join(tournament.Entrant{Name: " Le\u0301on  D’Hondt"}))
	must(t, e.Announce(0))
	must(t, e.SetGuest(0, 0, 0, "E\u0301mile"))
	if name, guest := e.Entrants[3].Name, e.Rounds[0].Tables[0].Guests[0]; name != "Léon D’Hondt" || guest != "Émile" {
		t.Errorf("stored %+q and %+q", name, guest)
	}
	if err := e.Join(tournament.Entrant{Name: "\u200b"}); err == nil || err.Error() != "a name is missing" {
		t.Errorf("an invisible name: %v", err)
	}
}

func TestCheckRefusesOneNameTypedInTwoWays(t *testing.T) {
	e := evening(t, 8, 2, false)
	e.Entrants[0].Name, e.Entrants[1].Name = "D'Hondt", "D’Hondt"
	if refusal, ok := errors.AsType[*tournament.Error](e.Check()); !ok || refusal.Cause != tournament.SameName {
		t.Errorf("got %v", refusal)
	}
}

func TestAGuestPutsNoNameInTwoSeats(t *testing.T) {
	e := evening(t, 9, 1, false)
	must(t, e.Announce(0))
	out, tables := e.Rounds[0].Out[0], e.Rounds[0].Tables
	neighbour, far := tables[0].Seats[1], tables[1].Seats[0]
	for _, entrant := range []int{neighbour, far} {
		refusedAsNamesake(t, e, "a guest", func() error { return e.SetGuest(0, 0, 0, strings.ToUpper(e.Entrants[entrant].Name)) })
	}
	must(t, e.SetGuest(0, 0, 0, "Léon"))
	refusedAsNamesake(t, e, "a second guest", func() error { return e.SetGuest(0, 1, 0, "le\u0301on") })
	refusedAsNamesake(t, e, "renaming", func() error { return e.Update(far, tournament.Entrant{Name: "Léon"}) })

	must(t, e.SetGuest(0, 0, 0, e.Entrants[out].Name)) // one who sits out may play for another
	refusedAsNamesake(t, e, "standing in as well", func() error { return e.StandIn(0, far, out) })
	refusedAsNamesake(t, e, "swapping in as well", func() error { return e.Swap(0, far, out) })
	must(t, e.StandIn(0, tables[0].Seats[0], out))
}
