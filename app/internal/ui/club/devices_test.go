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
