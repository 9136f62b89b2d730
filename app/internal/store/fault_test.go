package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/scoring"
)

// contents is every file in a folder, with its bytes.
func contents(dir string) string {
	var all strings.Builder
	for _, file := range get(disk.ReadDir(dir)) {
		if !file.IsDir() {
			fmt.Fprintf(&all, "%s %x\n", file.Name(), sha256.Sum256(get(disk.ReadFile(filepath.Join(dir, file.Name())))))
		}
	}
	return all.String()
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	d := fresh(t)
	d.play(d.start(), "AB")
	get(d.Writer.Exec(`PRAGMA user_version = 999`))
	_, err := Open(d.Dir) // while the newer version has it open, and the change is only in its log
	fails(t, err, model.ErrNewer)
	must(d.Close())
	before := contents(d.Dir)
	_, err = Open(d.Dir)
	fails(t, err, model.ErrNewer)
	same(t, contents(d.Dir), before)
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"overwritten": func(data []byte) []byte { return bytes.Repeat([]byte("junk"), len(data)/4) },
		"cut short":   func(data []byte) []byte { return data[:len(data)/2] },
		"emptied":     func([]byte) []byte { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			d := fresh(t)
			d.restore(clubHistory())
			d.WaitForSnapshots()
			d.Snapshot(tick())
			must(d.Close())
			path, snapshots := filepath.Join(d.Dir, database.FileName), database.SnapshotsIn(d.Dir)
			for _, file := range []string{path, snapshots[0].Path} {
				must(disk.WriteFile(file, damage(get(disk.ReadFile(file)))))
			}
			before := contents(d.Dir)
			_, err := Open(d.Dir)
			fails(t, err, model.ErrDamaged)
			same(t, contents(d.Dir), before)

			good := GoodSnapshot(d.Dir)
			same(t, good, database.Snapshot{Path: snapshots[1].Path, At: snapshots[1].At, Matches: 7})
			repaired := get(Repair(d.Dir, tick()))
			d = openAt(t, d.Dir)
			same(t, len(d.all()), 7)
			must(disk.Remove(filepath.Join(repaired.SetAside, repairedMark)))
			same(t, contents(repaired.SetAside), before)
			d.play(d.start(), "A")
		})
	}
}

func TestWhatADamagedDatabaseStillHoldsIsRescued(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	d.WaitForSnapshots()
	id := d.start("Odile", "Newcomer", "", "")
	d.play(id, "ABt") // in no snapshot
	page := rootPage(d.Dir, "boards")
	want := d.backup()
	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), zeroPage(page))

	d = openAt(t, d.Dir) // a launch reads too little to notice
	_, err := d.History(model.Filter{}, 0, 9)
	fails(t, err, model.ErrDamaged)
	d.Snapshot(tick())
	must(d.Close())
	fails(t, d.SnapshotFault(), model.ErrDamaged)
	same(t, len(get(disk.ReadDir(filepath.Join(d.Dir, database.SnapshotFolder)))), 1) // no bad copy pushed the good one out

	same(t, get(Repair(d.Dir, tick())).Holds.Matches, 8)
	same(t, openAt(t, d.Dir).backup(), want)
}

func TestStartingAfreshWithoutASnapshot(t *testing.T) {
	dir := newFolder(t)
	must(disk.WriteFile(filepath.Join(dir, database.FileName), []byte(strings.Repeat("not a database ", 99))))
	same(t, get(Repair(dir, tick())).Lost, nil)
	same(t, openAt(t, dir).boards(), "")
}

func TestAFinishedMatchTakesASnapshot(t *testing.T) {
	d := fresh(t)
	id := d.start()
	d.play(id, strings.Repeat("A", 29))
	d.WaitForSnapshots()
	same(t, GoodSnapshot(d.Dir), database.Snapshot{})
	d.play(id, "A")
	d.WaitForSnapshots()
	same(t, GoodSnapshot(d.Dir).Matches, 1)
}

func TestSnapshotsRotate(t *testing.T) {
	d := fresh(t)
	at := func(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 0, 0, 0, time.UTC) }
	must(d.TakeSnapshot(database.BeforeMigration, at(1, 0)))
	for day := 1; day < 28; day += 3 {
		for hour := 18; hour < 23; hour++ {
			must(d.TakeSnapshot(database.AfterPlay, at(day, hour)))
		}
	}
	must(d.TakeSnapshot(database.AfterPlay, at(2, 0))) // the clock went back, yet this is the newest
	var kept []string
	for _, s := range database.SnapshotsIn(d.Dir) {
		kept = append(kept, s.At.Format("2/15"))
	}
	same(t, strings.Join(kept, " "), "25/22 25/22 25/21 22/22 19/22 16/22 13/22 10/22 1/00")
}

func TestAFullDiskLosesAndDoublesNothing(t *testing.T) {
	d := fresh(t)
	id := d.start()
	get(d.Writer.Exec(`PRAGMA max_page_count = 1`)) // as many as it has now
	j := d.journal(id)
	var err error
	for err == nil {
		j, err = d.Append(j, move(j, 't'), model.Hand{})
	}
	fails(t, err, model.ErrDiskFull)
	_, err = d.Import(context.Background(), strings.NewReader(decade(50)), tick(), nil)
	fails(t, err, model.ErrDiskFull)
	get(d.Writer.Exec(`PRAGMA max_page_count = 1000000`))
	must(d.mark(j, 'A'))
	same(t, d.boards(), strings.Repeat("t", len(j.Match.Deals))+"A")
}

func TestTwoWindowsCannotBothMarkOneDeal(t *testing.T) {
	one := fresh(t)
	two := openAt(t, one.Dir)
	id := one.start()
	seen := two.journal(id)
	one.play(id, "A")
	fails(t, two.mark(seen, 'B'), model.ErrStale)
	two.play(id, "t")
	same(t, one.boards(), "At")
}

func TestImportsAndPlayAtOnce(t *testing.T) {
	dir, file, now := newFolder(t), decade(60), tick()
	var writers sync.WaitGroup
	faults := make([]error, 3)
	for i := range faults {
		writers.Go(func() {
			s, err := Open(dir)
			if faults[i] = err; err == nil {
				_, err = s.Import(context.Background(), strings.NewReader(file), now, nil)
				faults[i] = errors.Join(err, s.Close())
			}
		})
	}
	d := openAt(t, dir)
	id := d.start()
	d.play(id, strings.Repeat("t", 40))
	writers.Wait()
	must(errors.Join(faults...))
	same(t, len(d.all()), 61)
	same(t, len(d.journal(id).Match.Deals), 40)
}

func TestAWriteThatWaitsTooLongSaysSo(t *testing.T) {
	one := fresh(t)
	two := openAt(t, one.Dir)
	id := one.start()
	get(two.Writer.Exec(`PRAGMA busy_timeout = 10`))
	held := get(one.Writer.Begin())
	fails(t, two.mark(two.journal(id), 'A'), model.ErrBusy)
	must(held.Rollback())
	two.play(id, "B")
	same(t, one.boards(), "B")
}

func TestADamagedRowIsNoCrash(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	get(d.Writer.Exec(`UPDATE boards SET board = replace(board, '"seats":4', '"seats":0'); UPDATE matches SET summary = '{"winner":"A"}'`))
	_, err := d.History(model.Filter{}, 0, 9)
	fails(t, err, model.ErrDamaged)
	_, err = d.Statistics(context.Background(), model.Filter{}, nil)
	fails(t, err, model.ErrDamaged)
	var half strings.Builder
	fails(t, d.Export(context.Background(), &half, nil), model.ErrDamaged)
	if _, err := scoring.Read(strings.NewReader(half.String())); err == nil {
		t.Error("a failed backup passes for a whole one")
	}
}

func TestAMigrationTakesASnapshotFirst(t *testing.T) {
	dir := newFolder(t)
	old := database.ConnectToWrite(filepath.Join(dir, database.FileName))
	get(old.Exec(string(get(scripts.ReadFile(migrations()[0]))) + `INSERT INTO settings VALUES ('language', 'nl'); PRAGMA user_version = 1`))
	must(old.Close())
	same(t, get(openAt(t, dir).Settings())["language"], "nl")
	snapshot := GoodSnapshot(dir).Path
	same(t, strings.HasSuffix(snapshot, database.BeforeMigration), true)
	same(t, get(versionOf(snapshot, database.ConnectUntouched)), 1)
	same(t, get(versionOf(filepath.Join(dir, database.FileName), database.ConnectUntouched)), len(migrations()))
}
