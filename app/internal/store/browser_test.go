//go:build js || browser

package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/blockfs"
	"couillon/app/internal/system/blockfs/blocktest"
	"couillon/app/internal/system/disk"
	"couillon/app/internal/system/faultlog"
)

// What the tests need of a browser's files, and the tests that stand in for
// those which need processes, permissions or a write-ahead log.

func newFolder(t testing.TB) string {
	dir := "/" + rand.Text()
	must(disk.MkdirAll(dir))
	t.Cleanup(func() { removeAll(dir) })
	return dir
}

// loseLog puts the database back in time. There is no log here, but the store looks for such a loss all the same.
func loseLog(dir string, checkpointed []byte) {
	must(disk.WriteFile(filepath.Join(dir, database.FileName), checkpointed))
}

// launchOn opens the history of a storage, as a new tab does. No other may be open.
func launchOn(t *testing.T, storage *blocktest.Storage) device {
	before := disk.Blocks
	t.Cleanup(func() { disk.Blocks = before })
	disk.Blocks = get(blockfs.Mount(storage))
	return openAt(t, "/data")
}

// afterEachWrite notes what a kill would leave after each write, until stop is called.
func afterEachWrite(storage *blocktest.Storage, note func(left *blocktest.Storage)) (stop func()) {
	storage.Intercept(func(_ blockfs.Batch, store func() error) error {
		err := store()
		note(storage.Copy())
		return err
	})
	return func() { storage.Intercept(nil) }
}

func TestAKillAfterAnyWrite(t *testing.T) {
	const importSize = 400 // enough to outgrow the cache below, and what a file keeps in memory
	type kill struct {
		left  *blocktest.Storage
		shown int
	}
	var kills []kill
	var shown int
	var mu sync.Mutex
	storage := &blocktest.Storage{}
	d := launchOn(t, storage)
	id := d.start("Killer", "", "", "")
	get(d.Writer.Exec(`PRAGMA cache_size = 20`))
	stop := afterEachWrite(storage, func(left *blocktest.Storage) {
		mu.Lock()
		defer mu.Unlock()
		kills = append(kills, kill{left, shown})
	})
	for deal := 1; deal <= 12; deal++ {
		d.play(id, "t")
		mu.Lock()
		shown = deal
		mu.Unlock()
		if deal == 4 {
			d.restore(decade(importSize)) // and its snapshot is taken during the next deals
		}
	}
	must(d.Close())
	stop()

	var unfinished, copies int
	for _, kill := range kills {
		d := launchOn(t, kill.left)
		// One more may have been saved in the instant before it would have been shown.
		if saved := len(d.journal(id).Match.Deals); saved != kill.shown && saved != kill.shown+1 {
			t.Fatalf("%d were shown and %d saved", kill.shown, saved)
		}
		var verdict string
		var matches int
		must(d.Reader.QueryRow(`SELECT (SELECT quick_check FROM pragma_quick_check), count(*) FROM matches`).Scan(&verdict, &matches))
		same(t, verdict, "ok")
		same(t, matches%importSize, 1)
		same(t, d.NewerSnapshot(), database.Snapshot{})
		if snapshots := database.SnapshotsIn(d.Dir); len(snapshots) > 0 {
			same(t, GoodSnapshot(d.Dir).Path, snapshots[0].Path)
			copies++
		}
		before := len(kill.left.Keys())
		d.play(id, "A")
		if matches == 1 && len(kill.left.Keys()) < before-50 {
			unfinished++
		}
		must(d.Close())
	}
	if unfinished == 0 || copies == 0 {
		t.Errorf("of %d kills, %d left half an import that was then cleared away, and %d met a snapshot", len(kills), unfinished, copies)
	}
}

func TestAKillAfterAnyWriteOfARepair(t *testing.T) {
	storage := &blocktest.Storage{}
	d := launchOn(t, storage)
	d.restore(clubHistory())
	d.WaitForSnapshots()
	d.play(d.start("Odile", "", "", ""), "ABt") // in no snapshot
	backup := d.backup()
	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), zeroPage(1))
	var kills []*blocktest.Storage
	stop := afterEachWrite(storage, func(left *blocktest.Storage) { kills = append(kills, left) })
	same(t, get(Repair(d.Dir, tick())).Holds.Matches, 8)
	stop()
	for _, left := range kills {
		disk.Blocks = get(blockfs.Mount(left))
		same(t, get(Repair(d.Dir, tick())).Holds.Matches, 8)
		d := launchOn(t, left)
		same(t, d.backup(), backup)
		must(d.Close())
	}
}

func TestASecondRepairAfterAFullQuotaRecoversEverything(t *testing.T) {
	storage := &blocktest.Storage{}
	d := launchOn(t, storage)
	d.restore(decade(100))
	backup := d.backup()
	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), zeroPage(1))
	must(disk.MkdirAll("/other")) // any write deletes the blocks that were replaced
	storage.LeaveRoom(20)
	_, err := Repair(d.Dir, tick())
	fails(t, err, model.ErrDiskFull)
	_, err = Open(d.Dir)
	fails(t, err, model.ErrDamaged)
	storage.LeaveRoom(1000)
	same(t, get(Repair(d.Dir, tick())).Holds.Matches, 100)
	same(t, openAt(t, d.Dir).backup(), backup)
}

func TestAFullQuota(t *testing.T) {
	storage := &blocktest.Storage{}
	d := launchOn(t, storage)
	id := d.start()
	d.play(id, "AB")
	backup := d.backup()
	storage.LeaveRoom(-10)
	fails(t, d.mark(d.journal(id), 't'), model.ErrDiskFull)
	get(d.Writer.Exec(`PRAGMA cache_size = 20`))
	for _, size := range []int{1, 400} { // it fails in the commit, and before it
		_, err := d.Import(context.Background(), strings.NewReader(decade(size)), tick(), nil)
		fails(t, err, model.ErrDiskFull)
	}
	fails(t, d.TakeSnapshot(database.AfterPlay, tick()), model.ErrDiskFull)
	same(t, len(get(disk.ReadDir(filepath.Join(d.Dir, database.SnapshotFolder)))), 0)
	same(t, d.backup(), backup)
	whileFull := storage.Copy()

	storage.LeaveRoom(100)
	d.play(id, "t")
	same(t, d.boards(), "ABt")
	must(d.Close())
	d = launchOn(t, storage.Copy())
	same(t, d.boards(), "ABt")
	must(d.verify())
	must(d.Close())

	whileFull.LeaveRoom(-10)
	same(t, launchOn(t, whileFull).backup(), backup)
}

func TestAStorageThatFailsWithoutSayingHowFarItGot(t *testing.T) {
	for _, written := range []bool{false, true} {
		storage := &blocktest.Storage{}
		d := launchOn(t, storage)
		id := d.start()
		d.play(id, "A")
		storage.Intercept(func(_ blockfs.Batch, store func() error) error {
			if written {
				must(store())
			}
			return syscall.EIO
		})
		fails(t, d.mark(d.journal(id), 'B'), model.ErrDisk)
		same(t, d.boards(), "A")
		storage.Intercept(nil)
		faultlog.Open(d.Dir).Error("mark a deal", model.ErrDisk) // a write to another file, which deletes the deal's blocks
		must(d.Close())
		d = launchOn(t, storage)
		must(d.verify())
		d.play(id, "t")
		same(t, d.boards(), "At")
		must(d.Close())
	}
}

func TestAStorageThatCannotBeWrittenIsStillExported(t *testing.T) {
	storage := &blocktest.Storage{}
	must(launchOn(t, storage).Close())
	must(disk.WriteFile("/data/"+database.FileName, []byte(version1(database.FileName))))
	storage.Intercept(func(blockfs.Batch, func() error) error { return syscall.EIO })
	_, err := Open("/data") // it would have to be migrated
	fails(t, err, syscall.EIO)
	d := device{get(OpenToExport("/data"))}
	defer d.Close()
	holdsAllOf(t, d, version1("archive.json"))
}

func TestALaunchReadsLittleAndWritesNothing(t *testing.T) {
	storage := &blocktest.Storage{}
	d := launchOn(t, storage)
	d.restore(decade(400))
	id := d.start("Odile", "", "", "")
	must(d.Close())
	storage = storage.Copy()
	storage.Intercept(func(batch blockfs.Batch, _ func() error) error { panic(fmt.Sprint("wrote ", batch.Entries)) })
	d = launchOn(t, storage)
	get(d.Settings())
	get(d.Unfinished(1))
	d.journal(id)
	if read, all := storage.BlocksRead(), len(storage.Keys()); read > 20 || all < 200 {
		t.Errorf("read %d blocks of %d", read, all)
	}
}

type writerFunc func([]byte)

func (write writerFunc) Write(text []byte) (int, error) {
	write(text)
	return len(text), nil
}

func TestAnExportStaysWholeWhilePlayGoesOn(t *testing.T) {
	d := fresh(t)
	d.restore(decade(100))
	id := d.start("Odile", "", "", "")
	backup := d.backup()
	var during strings.Builder
	must(d.Export(context.Background(), io.MultiWriter(&during, writerFunc(func([]byte) { d.play(id, "t") })), nil))
	same(t, during.String() == backup, true)
	same(t, len(d.journal(id).Match.Deals) > 3, true)
}

func TestDealsAreMarkedDuringBackgroundWork(t *testing.T) {
	d, file, now := fresh(t), decade(20), tick()
	id := d.start()
	var fault error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_, err := d.Import(context.Background(), strings.NewReader(file), now, nil) // which starts a snapshot
		fault = errors.Join(err, d.Export(context.Background(), io.Discard, nil))
	}()
	deals := 0
	for working := true; working; deals++ {
		d.play(id, "t")
		select {
		case <-ended:
			working = false
		case <-time.After(20 * time.Millisecond):
		}
	}
	same(t, len(d.journal(id).Match.Deals), deals)
	must(errors.Join(fault, d.Close(), d.SnapshotFault()))
	same(t, GoodSnapshot(d.Dir).Matches, 21)
}
