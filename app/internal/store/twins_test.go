package store

import (
	"path/filepath"
	"testing"

	"couillon/app/internal/disk"
	"couillon/app/internal/sample"
	"couillon/scoring/tournament"
)

// makeTwin gives a laptop an evening in a season, and a twin of it from a tablet that missed a swap.
func makeTwin(t *testing.T, laptop device) (tablet device, swap change) {
	e := sample.Evening(8, 1, 0)
	must(e.Announce(0))
	first := get(laptop.SaveTournament(Tournament{Evening: e}, tick()))
	get(laptop.SaveSeason(Season{Evenings: []SeasonEvening{{Tournament: first.ID}}}, tick()))
	tablet = inMemory(t)
	tablet.restore(laptop.tournamentFile())
	a, b := e.Rounds[0].Tables[0].Seats[0], e.Rounds[0].Tables[1].Seats[0]
	swap = func(e *tournament.Evening) error { return e.Swap(0, a, b) }
	laptop.change(swap)
	tablet.change(result(0, 0, 1, 2))
	same(t, laptop.restore(tablet.backup()).Twins, 1)
	return tablet, swap
}

func TestASeasonHasTheVersionThatWasKept(t *testing.T) {
	for deleted := range 2 {
		laptop := inMemory(t)
		tablet, _ := makeTwin(t, laptop)
		version := get(laptop.Tournaments(Filter{}, 9))[deleted]
		version.Removed = true
		get(laptop.SaveTournament(version, tick()))
		tablet.restore(laptop.backup())
		for _, d := range []device{laptop, tablet} {
			same(t, get(d.Seasons())[0].Evenings[0].Tournament, d.evening().ID)
		}
	}
}

func TestALostLogInWhichATwinWasJoinedIsNoticed(t *testing.T) {
	laptop := fresh(t)
	tablet, swap := makeTwin(t, laptop)
	laptop.snapshots.running.Wait()
	get(laptop.writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`))
	checkpointed := get(disk.ReadFile(filepath.Join(laptop.Dir, FileName)))
	tablet.change(erase(0, 0), swap, result(0, 0, 3, 4))
	laptop.restore(tablet.backup())
	laptop.snapshots.running.Wait()
	dir := copyFolder(t, laptop.Dir)
	loseLog(dir, checkpointed)

	d := openAt(t, dir)
	if d.SnapshotAhead().Path == "" {
		t.Fatal("no snapshot is offered")
	}
	get(d.MergeSnapshotAhead(tick()))
	same(t, d.evening().results(0), "3:4 -")
}
