package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/sample"
	"couillon/scoring/tournament"
)

func nameEntrant(entrant int, name string) change {
	return update(entrant, func(n *tournament.Entrant) { n.Name = name })
}

func strikeOff(entrant int) change {
	return func(e *tournament.Evening) error { return e.Remove(entrant) }
}

func TestALatecomerIsNotTakenForAnotherWhoDrewTheSameSeat(t *testing.T) {
	for name, meanwhile := range map[string][]change{
		"whose name was corrected": {join("Rtia"), nameEntrant(7, "Rita")},
		"who was entered again":    {join("Rita"), strikeOff(7), join("Rita")},
	} {
		t.Run(name, func(t *testing.T) {
			laptop, one, _ := hall(t, sample.Evening(7, 2, 0))
			laptop.change(meanwhile...)
			one.change(join("Hubert"), announce(1), result(1, 0, 1, 2), result(1, 1, 3, 4))
			laptop.restore(one.backup())
			same(t, fmt.Sprint(laptop.played()), fmt.Sprint(one.played()))
		})
	}
}

func TestAnEntrantWhoseNameWasCorrectedIsKnownWhereverTheySit(t *testing.T) {
	laptop, one, two := hall(t, sample.Evening(9, 1, 0))
	round := laptop.evening().Rounds[0]
	resting := round.Out[0]
	laptop.change(nameEntrant(resting, "Rtia"), nameEntrant(resting, "Rita"))
	one.change(func(e *tournament.Evening) error { return e.Swap(0, resting, round.Tables[0].Seats[0]) }, result(0, 0, 1, 2))
	two.change(nameEntrant(resting, "Ritta"), result(0, 1, 3, 4))
	laptop.restore(one.backup())
	laptop.restore(two.backup())
	e := laptop.evening()
	same(t, len(e.Entrants), 9)
	same(t, e.Names(e.Rounds[0].Tables[0])[0], "Rita")
	same(t, e.results(0), "1:2 3:4")
}

func TestADoubleWhoWasMergedAndStruckOffStaysOff(t *testing.T) {
	for _, double := range []int{8, 9} {
		laptop, one, _ := hall(t, sample.Evening(8, 2, 0))
		laptop.change(join("Andre Blaise"), join("André Blaise"))
		one.restore(laptop.backup())
		must(laptop.MergePlayers(laptop.player("Andre Blaise"), laptop.player("André Blaise"), tick()))
		laptop.change(strikeOff(double))
		one.change(result(0, 0, 1, 2))
		laptop.restore(one.backup())
		same(t, fmt.Sprint(laptop.evening().Entrants[8:]), "[André Blaise]")
	}
}

func TestAnEntrantWhoseNameNoPlayerCanHaveStopsNoBackup(t *testing.T) {
	// The first release took a name that shows nothing. The second name is too long once it is tidied.
	for _, name := range []string{"\ufeff", strings.Repeat("\u0958", 150)} {
		old, laptop, one := inMemory(t), inMemory(t), inMemory(t)
		e := sample.Evening(8, 2, 0)
		must(e.Announce(0))
		get(old.SaveTournament(Tournament{Evening: e}, tick()))
		laptop.restore(strings.Replace(asReleased(old.backup()), `"entrants":[{"name":`+jsonOf(e.Entrants[0].Name), `"entrants":[{"name":`+jsonOf(name), 1))
		one.restore(laptop.backup())
		one.change(result(0, 0, 1, 2))
		laptop.change(result(0, 1, 3, 4))
		laptop.restore(one.backup())
		laptop.change(join("Rita"))
		same(t, laptop.evening().Entrants[0].Name, name)
		same(t, laptop.evening().results(0), "1:2 3:4")
		same(t, slices.ContainsFunc(get(laptop.Players()), func(p Player) bool { return p.Name == "Rita" }), true)
	}
}
