package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/sample"
	"couillon/scoring/tournament"
)

func swap(a, b int) change { return func(e *tournament.Evening) error { return e.Swap(0, a, b) } }

func guest(table int, name string) change {
	return func(e *tournament.Evening) error { return e.SetGuest(0, table, 1, name) }
}

func (d device) refuses(t *testing.T, file string) error {
	t.Helper()
	before := d.backup()
	_, err := d.Import(t.Context(), strings.NewReader(file), tick(), nil)
	fails(t, err, ErrTableNotHere)
	same(t, d.backup(), before)
	return err
}

func TestATableComesWithWhoPlayedAtIt(t *testing.T) {
	first := sample.Evening(13, 2, 0).Rounds[0]
	absent, resting := first.Tables[0].Seats[0], first.Out[0]
	for name, reseat := range map[string]change{
		"a swap with another table": swap(absent, first.Tables[1].Seats[0]),
		"a swap with one who rests": swap(absent, resting),
		"a stand-in":                func(e *tournament.Evening) error { return e.StandIn(0, absent, resting) },
		"a guest":                   guest(0, "Paul"),
	} {
		t.Run(name, func(t *testing.T) {
			laptop, one, two := hall(t, sample.Evening(13, 2, 0))
			laptop.change(join("Rita"))
			two.change(result(0, 2, 3, 4))
			laptop.restore(two.tableFile(0, 2))
			one.change(reseat, result(0, 0, 1, 2))
			want := one.evening()
			must(result(0, 2, 3, 4)(&want.Evening))
			laptop.restore(one.tableFile(0, 0))
			same(t, jsonOf(laptop.evening().Rounds[0]), jsonOf(want.Rounds[0]))
			same(t, laptop.restore(one.tableFile(0, 0)), Merged{})
			if name != "a guest" {
				same(t, len(laptop.evening().Rounds[1].Tables), 0)
			}
			for _, tablet := range []device{two, one} {
				laptop.restore(tablet.backup())
				tablet.restore(laptop.tournamentFile())
				same(t, jsonOf(tablet.evening().Rounds[0]), jsonOf(want.Rounds[0]))
			}
		})
	}
}

func TestAGuestWhomTheOrganiserSentAwayStaysAway(t *testing.T) {
	laptop, one, _ := hall(t, sample.Evening(8, 1, 0))
	one.change(guest(0, "Paul"), result(0, 0, 1, 2))
	laptop.restore(one.tableFile(0, 0))
	laptop.change(guest(0, ""))
	same(t, laptop.restore(one.tableFile(0, 0)), Merged{})
	same(t, laptop.evening().Rounds[0].Tables[0].Guests, [4]string{})
}

func TestATableIsRefusedWithItsNamesAndResultIfItsSeatingCannotBeTaken(t *testing.T) {
	tables := sample.Evening(12, 1, 0).Rounds[0].Tables
	there, elsewhere := swap(tables[0].Seats[0], tables[1].Seats[0]), swap(tables[1].Seats[1], tables[2].Seats[1])
	newcomer := func(e *tournament.Evening) error { return e.StandIn(0, tables[0].Seats[0], 12) }
	for name, c := range map[string]struct{ onLaptop, onTablet []change }{
		"changed here":               {[]change{there}, nil},
		"changed on both":            {[]change{elsewhere}, []change{there}},
		"the other table has played": {[]change{result(0, 1, 3, 4)}, []change{there}},
		"someone unknown here":       {nil, []change{join("Rita"), newcomer}},
	} {
		t.Run(name, func(t *testing.T) {
			laptop, tablet, _ := hall(t, sample.Evening(12, 1, 0))
			laptop.change(c.onLaptop...)
			tablet.change(append(c.onTablet, result(0, 0, 1, 2))...)
			refusal, _ := errors.AsType[misplacedTable](laptop.refuses(t, tablet.tableFile(0, 0)))
			_, fields, _ := refusal.Message()
			e := tablet.evening()
			n := e.Names(e.Rounds[0].Tables[0])
			same(t, strings.Join(fields, "|"), fmt.Sprintf("N|1|Round|1|A|%s & %s|B|%s & %s|Result|1 / 2", n[0], n[2], n[1], n[3]))
		})
	}
}

func TestALatecomerInAVolunteersChairGetsTheTabletsResult(t *testing.T) {
	eachCarrier(t, func(t *testing.T, carry func(device, int) string) {
		e := sample.Evening(10, 2, 0)
		must(e.SetLeftover(tournament.Volunteers))
		laptop, one, _ := hall(t, e)
		chair := 0
		for e.Rounds[0].Tables[2].Seats[chair] != tournament.Volunteer {
			chair++
		}
		laptop.change(join("Rita"), func(e *tournament.Evening) error { return e.RelieveVolunteer(0, 2, chair, 10) })
		one.change(func(e *tournament.Evening) error { return e.SetGuest(0, 2, chair, "Paul") }, result(0, 2, 1, 2))
		laptop.restore(carry(one, 2))
		one.restore(laptop.tournamentFile())
		for _, d := range []device{laptop, one} {
			merged := d.evening()
			same(t, merged.results(0), "- - 1:2")
			same(t, merged.Names(merged.Rounds[0].Tables[2])[chair], "Rita")
		}
	})
}
