package tournament_test

import (
	"reflect"
	"strconv"
	"testing"

	"couillon/scoring/tournament"
)

func TestADrawGivesWayAndComesToTheSame(t *testing.T) {
	for _, partner := range []string{"", "A partner"} { // a couple takes the other search
		var plain tournament.Evening
		entrants := []tournament.Entrant{{Name: "First", Partner: partner}}
		for i := range 11 {
			entrants = append(entrants, tournament.Entrant{Name: strconv.Itoa(i)})
		}
		if err := plain.Join(entrants...); err != nil {
			t.Fatal(err)
		}
		paused, pauses := plain.Clone(), 0
		draw := func(e *tournament.Evening) error { return e.SetRounds(5) }
		if draw(&plain) != nil || paused.WithPauses(func() { pauses++ }, draw) != nil || pauses < 2 || !reflect.DeepEqual(plain, paused) {
			t.Errorf("with %d pauses it drew %+v, and without %+v", pauses, paused, plain)
		}
	}
}
