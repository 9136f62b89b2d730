package club_test

import (
	"path/filepath"
	"testing"

	"couillon/app/internal/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

// fileFrom taps what saves a file, and is the file's text.
func fileFrom(r *uitest.Rig, id string) string {
	r.T.Helper()
	text := r.ReadFile(r.SaveFileBy(id))
	r.Tap("ok")
	return text
}

// giveEvening is the file for the tablets, from the round on show.
func giveEvening(laptop *uitest.Rig) string {
	laptop.Tap("more")
	defer laptop.Tap("back")
	return fileFrom(laptop, "give evening")
}

// newTablet is a device that has been given an evening, and shows the round that is being played.
func newTablet(t *testing.T, evening string) *uitest.Rig {
	tablet := uitest.NewLayoutOnly(t)
	tablet.Tap("tournaments")
	tablet.OpenFileBy("from device", evening)
	tablet.Tap("next")
	return tablet
}

// takeIn reads a tablet's file into the round on show.
func takeIn(laptop *uitest.Rig, table string) {
	laptop.Tap("more")
	laptop.OpenFileBy("take in", table)
	laptop.Tap("ok")
}

func TestTwoTabletsHandOverTheirTables(t *testing.T) {
	laptop, e := uitest.NewLayoutOnly(t), shortGames(1)
	e.Entrants = sample.Evening(12, 1, 0).Entrants
	e.Redraw(1)
	laptop.OpenEvening(e)
	laptop.Tap("next", "announce")
	evening := giveEvening(laptop)

	typed, chalked := newTablet(t, evening), newTablet(t, evening)
	typed.Tap("table 1")
	keyIn(typed, 2, 0)
	typed.Sees("Hand over table 2 to the organiser")
	typed.Audit("a tablet's round")
	chalked.Tap("table 2", "board", "seat 1")
	chalked.Deal("A")
	chalked.Restart()
	chalked.Tap("onward")
	path := chalked.SaveFileBy("hand over")
	if name := filepath.Base(path); name != "couillon-concours-d-oudler-2026-03-05-round-1-table-3.json" {
		t.Errorf("the file is called %s", name)
	}

	laptop.Tap("enter")
	keyIn(laptop, 0, 2)
	takeIn(laptop, fileFrom(typed, "hand over"))
	typed.Sees("Table 2 is handed over")
	takeIn(laptop, chalked.ReadFile(path))
	laptop.Sees("All results are in")
	all, err := laptop.Store.Tournaments(store.Filter{}, 10)
	laptop.Must(err)
	if tables := all[0].Rounds[0].Tables; len(all) != 1 || *tables[0].Counts != [2]int{0, 2} || *tables[1].Counts != [2]int{2, 0} || *tables[2].Counts != [2]int{0, 1} {
		t.Errorf("%+v", all)
	}
}

func TestTwoResultsForOneTableAreAQuestion(t *testing.T) {
	laptop := uitest.NewLayoutOnly(t)
	laptop.OpenEvening(threeGames(8))
	laptop.Tap("next", "announce")
	tablet := newTablet(t, giveEvening(laptop))
	var handed []string
	for table := range 2 {
		id := kit.IndexedID("table", table)
		laptop.Tap(id)
		keyIn(laptop, 4, 6)
		tablet.Tap(id)
		keyIn(tablet, 6, 4)
		tablet.Tap("more", "hand over")
		tablet.Audit("which table")
		handed = append(handed, fileFrom(tablet, id))
	}
	for _, table := range handed {
		takeIn(laptop, table)
	}
	if laptop.Has("close") {
		t.Error("the round can be closed over an open question")
	}
	laptop.Audit("round with two results")
	laptop.Tap("two results")
	laptop.Audit("which result")
	laptop.Tap("theirs")
	laptop.Restart()
	laptop.Sees("Table 2 of round 1 has two results")
	laptop.Tap("two results", "ours", "next")
	for _, table := range handed {
		takeIn(laptop, table)
	}
	if tables := stored(laptop).Rounds[0].Tables; *tables[0].Counts != [2]int{6, 4} || *tables[1].Counts != [2]int{4, 6} || !laptop.Has("close") {
		t.Errorf("%v and %v; the screen says:\n%s", tables[0].Counts, tables[1].Counts, laptop.Text())
	}
}

func TestTheOrganiserIsToldWhoPlayedAndHowItEnded(t *testing.T) {
	laptop, e := uitest.NewLayoutOnly(t), threeGames(12)
	laptop.Must(e.SetRounds(2))
	laptop.OpenEvening(e)
	laptop.Tap("next", "announce")
	evening, tables := giveEvening(laptop), e.Rounds[0].Tables
	first, second := e.Names(tables[0]), e.Names(tables[1])
	swapped, unaware := newTablet(t, evening), newTablet(t, evening)
	swapped.Tap("more", "swap", "entrant "+first[0], "entrant "+second[0], "table 0")
	keyIn(swapped, 4, 6)
	laptop.Tap("more")
	laptop.OpenFileBy("take in", fileFrom(swapped, "hand over"))
	laptop.WaitForJobs()
	laptop.Sees("Table 1: "+second[0]+" & "+first[2]+" (4) against "+first[1]+" & "+first[3]+" (6)", "Table 2: "+first[0])
	laptop.Audit("table taken in")
	laptop.Tap("ok")
	if len(stored(laptop).Rounds[1].Tables) != 3 {
		t.Error("the next round was not drawn again")
	}

	unaware.Tap("table 1")
	keyIn(unaware, 2, 7)
	laptop.Tap("more")
	laptop.OpenFileBy("take in", fileFrom(unaware, "hand over"))
	laptop.Sees("table 2 of round 1 is " + second[0] + " & " + second[2] + " against " + second[1] + " & " + second[3] + ", with 2 / 7")
	laptop.Audit("table refused")
}

func TestATabletWhoseCopyNoLongerFitsGoesOnWithTheOrganisers(t *testing.T) {
	laptop, e := uitest.NewLayoutOnly(t), threeGames(8)
	laptop.OpenEvening(e)
	laptop.Tap("next", "announce")
	tablet := newTablet(t, giveEvening(laptop))
	tablet.Tap("table 0")
	keyIn(tablet, 4, 6)
	laptop.Tap("more", "swap", "entrant "+e.Names(e.Rounds[0].Tables[0])[0], "entrant "+e.Names(e.Rounds[0].Tables[1])[0])
	tablet.Tap("back", "back")
	tablet.OpenFileBy("from device", giveEvening(laptop))
	tablet.Sees("both versions are kept")
	tablet.Tap("ok", "next", "table 0")
	keyIn(tablet, 5, 6)
	takeIn(laptop, fileFrom(tablet, "hand over"))
	if counts := stored(laptop).Rounds[0].Tables[0].Counts; counts == nil || *counts != [2]int{5, 6} {
		t.Errorf("the table has %v", counts)
	}
}
