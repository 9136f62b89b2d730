package database

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"couillon/app/internal/system/disk"
)

// SnapshotFolder is where in the data folder the snapshots are.
const SnapshotFolder = "snapshots"

// A snapshot is named after its time in UTC and its occasion.
const (
	snapshotTime    = "2006-01-02T150405.000Z"
	AfterPlay       = ".db"
	BeforeMigration = "-before-update.db"
	NotTakenBack    = "-not-merged.db" // it holds what the database has lost, and is kept until the user has been asked
	UnfinishedCopy  = ".part"
)

// How many snapshots are kept: the latest, the last of each earlier day of play, and those from before a migration.
const keptLatest, keptDays, keptMigrations = 3, 5, 2

// snapshotter takes one snapshot at a time, and one more if asked meanwhile.
type snapshotter struct {
	sync.Mutex
	running sync.WaitGroup
	busy    bool
	wanted  time.Time
	err     error // of the last one
}

// Snapshot has the database copied in the background. It returns at once.
func (s *DB) Snapshot(now time.Time) {
	t := &s.snapshots
	t.Lock()
	defer t.Unlock()
	t.wanted = now
	if t.busy || s.NoSnapshots {
		return
	}
	t.busy = true
	t.running.Go(func() {
		t.Lock()
		defer t.Unlock()
		for !t.wanted.IsZero() {
			at := t.wanted
			t.wanted = time.Time{}
			t.Unlock()
			err := s.TakeSnapshot(AfterPlay, at)
			t.Lock()
			t.err = err
		}
		t.busy = false
	})
}

// WaitForSnapshots returns once none is being taken.
func (s *DB) WaitForSnapshots() { s.snapshots.running.Wait() }

// SnapshotFault is why the last snapshot failed, or nil. A snapshot reads every
// page, so it is the first to meet damage that play never touches.
func (s *DB) SnapshotFault() error {
	s.snapshots.Lock()
	defer s.snapshots.Unlock()
	return s.snapshots.err
}

// TakeSnapshot copies the database, and deletes the snapshots that are no longer kept.
func (s *DB) TakeSnapshot(occasion string, at time.Time) error {
	folder := filepath.Join(s.Dir, SnapshotFolder)
	if err := disk.MkdirAll(folder); err != nil {
		return err
	}
	// The names must sort as the copies were made, even if the clock goes back.
	if earlier := SnapshotsIn(s.Dir); len(earlier) > 0 && at.Sub(earlier[0].At) < time.Millisecond {
		at = earlier[0].At.Add(time.Millisecond)
	}
	if err := s.noteSnapshot(at); err != nil {
		return err
	}
	err := disk.Replace(SnapshotPath(s.Dir, at, occasion), func(part string) error {
		_, err := s.Reader.Exec(`VACUUM INTO ?`, part)
		return err
	})
	if err != nil {
		return Failed("take a snapshot", err)
	}
	return rotate(s.Dir)
}

// SnapshotPath is where a snapshot lies in a data folder.
func SnapshotPath(dir string, at time.Time, occasion string) string {
	return filepath.Join(dir, SnapshotFolder, at.UTC().Format(snapshotTime)+occasion)
}

func rotate(dir string) error {
	var latest, migrations int
	days := map[string]bool{}
	var stale []string
	for _, snapshot := range SnapshotsIn(dir) {
		day := snapshot.At.Format(time.DateOnly)
		var keep bool
		switch {
		case strings.HasSuffix(snapshot.Path, NotTakenBack):
			keep = true
		case strings.HasSuffix(snapshot.Path, BeforeMigration):
			migrations++
			keep = migrations <= keptMigrations
		case !days[day] && len(days) <= keptDays:
			days[day], keep = true, true
			latest++
		default:
			latest++
			keep = latest <= keptLatest
		}
		if !keep {
			stale = append(stale, snapshot.Path)
		}
	}
	files, err := disk.ReadDir(filepath.Join(dir, SnapshotFolder))
	for _, file := range files {
		// What a kill left behind; a fresh one may be another window's.
		if info, err := file.Info(); err == nil && strings.Contains(file.Name(), UnfinishedCopy) && time.Since(info.ModTime()) > time.Hour {
			stale = append(stale, filepath.Join(dir, SnapshotFolder, file.Name()))
		}
	}
	for _, path := range stale {
		if removeErr := disk.Remove(path); !errors.Is(removeErr, fs.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}

// Snapshot is a copy of the database as it once stood.
type Snapshot struct {
	Path    string
	At      time.Time
	Matches int // known only of a [store.GoodSnapshot]
}

// SnapshotsIn lists a data folder's snapshots, newest first.
func SnapshotsIn(dir string) []Snapshot {
	folder := filepath.Join(dir, SnapshotFolder)
	files, _ := disk.ReadDir(folder) // without the folder there are none
	var all []Snapshot
	for _, file := range slices.Backward(files) {
		stamp := file.Name()
		for _, occasion := range []string{BeforeMigration, NotTakenBack, AfterPlay} {
			stamp = strings.TrimSuffix(stamp, occasion)
		}
		if at, err := time.Parse(snapshotTime, stamp); err == nil {
			all = append(all, Snapshot{Path: filepath.Join(folder, file.Name()), At: at})
		}
	}
	return all
}
