package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/store/pages"
	"couillon/app/internal/system/disk"
)

// Repaired is what came of a repair.
type Repaired struct {
	Replaced bool   // the database was damaged or gone, and has been made anew
	SetAside string // the folder that now holds the damaged one
	Holds    Census // afterwards
	// Lost is what the damaged database once held and is not there now. It is nil if that cannot be known.
	Lost *Census
	// Older counts what was found only in part or in an older copy, and so may lack its last changes.
	Older     int
	NamesLost int      // people who are now called [unknownName]
	TakenBack Restored // by a sound database, from snapshots and from databases set aside earlier
}

// IsWhole reports whether it is known that nothing is missing.
func (r Repaired) IsWhole() bool {
	return !r.Replaced || r.Lost != nil && *r.Lost == Census{} && r.Older+r.NamesLost == 0
}

// Repair makes a new database, in place of a damaged one, of all that can be read
// from it, from the snapshots and from any that was set aside earlier. A sound
// one stays, and takes back what it lacks. The database must be closed.
// A repair that fails part of the way loses nothing, and can be tried again.
func Repair(dir string, now time.Time) (Repaired, error) {
	dir, err := Folder(dir)
	if err != nil {
		return Repaired{}, err
	}
	if !hasHistory(dir) {
		return Repaired{}, ErrNoHistory
	}
	s, err := Open(dir)
	if err == nil {
		var r Repaired
		err = s.verify()
		if err == nil {
			r, err = s.takeBack(now)
		}
		err = errors.Join(err, s.Close())
		if err == nil {
			return r, nil
		}
	}
	if _, isFault := errors.AsType[Fault](err); isFault && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrDisk) || isWriteRefusal(err) {
		return Repaired{}, err
	}
	r, err := replaceDatabase(dir, now)
	return r, failed("repair", err)
}

// takeBack adds to a sound database what lies around it.
func (s *Store) takeBack(now time.Time) (r Repaired, err error) {
	taken := &restorer{}
	if s.newerSnapshot.Path != "" {
		if taken.report, err = s.MergeSnapshotAhead(now); err != nil {
			return r, err
		}
	}
	for _, folder := range setAsideFolders(s.Dir) {
		if _, err := s.rescue(filepath.Join(folder, FileName), taken); err != nil {
			return r, err
		}
	}
	r.TakenBack = taken.report
	r.Holds, err = fetch(s, "count the history", (*transaction).census)
	return r, err
}

// newDatabaseName is the database that a repair is making. It gets its real name once it is whole.
const newDatabaseName = "repaired.db" + unfinishedCopy

func replaceDatabase(dir string, now time.Time) (r Repaired, err error) {
	path, newPath := filepath.Join(dir, FileName), filepath.Join(dir, newDatabaseName)
	// SQLite could not say so, but the header may. A version far beyond this one is damage.
	err = withPages(path, func(database pages.File) error {
		if version := pages.UserVersion(database); version > len(migrations()) && version < 1000 {
			return ErrNewer
		}
		return nil
	})
	if err != nil {
		return r, err
	}
	// First, so that another window stops writing to it.
	if err := setAside(dir, now); err != nil {
		return r, err
	}
	removeDatabase(newPath)
	defer removeDatabase(newPath)
	db := connectToWrite(newPath)
	s := &Store{Dir: dir, writer: db, reader: db}
	r, err = s.fillFromRemains()
	if err == nil {
		// Closing would do this too, but not tell of a full disk.
		_, err = db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	if err := errors.Join(err, db.Close()); err != nil {
		return r, err
	}
	if err := disk.Rename(newPath, path); err != nil || r.SetAside == "" {
		return r, err
	}
	_ = disk.WriteFile(filepath.Join(r.SetAside, repairedMark), nil) // without it, a later repair may take older names from there
	return r, nil
}

// repairedMark is a file beside a damaged database from which a repair has been made.
const repairedMark = "repaired"

// fillFromRemains fills a new database. What comes first gives the names and the bin, so the damaged
// database comes first, unless it is from an earlier repair. The older copies then add what it has lost.
func (s *Store) fillFromRemains() (r Repaired, err error) {
	if err := s.write("make a database", migrate); err != nil {
		return r, err
	}
	folders, filled := setAsideFolders(s.Dir), &restorer{boardsOnly: map[string]bool{}}
	slices.Reverse(folders)
	var once *Census
	if len(folders) > 0 && !exists(filepath.Join(folders[0], repairedMark)) {
		found, err := s.rescue(filepath.Join(folders[0], FileName), filled)
		if err != nil {
			return r, err
		}
		r.SetAside, r.Older, once, folders = folders[0], found.cutShort, found.census, folders[1:]
	}
	if err := s.takeStock(&r, once); err != nil {
		return r, err
	}
	first := r.Holds
	r.Older += len(filled.boardsOnly) // they may have been deleted, or be second versions
	good, snapshots := GoodSnapshot(s.Dir), snapshotsIn(s.Dir)
	for _, snapshot := range snapshots {
		// Those after the good one are damaged themselves, but may still hold something. And a
		// snapshot copies a garbled document as it is, so an older one may be the last to hold it.
		isLacking := r.Lost == nil || *r.Lost != Census{} || r.NamesLost > 0
		if !snapshot.At.Before(good.At) || strings.HasSuffix(snapshot.Path, notMerged) || isLacking {
			_, err = s.rescue(snapshot.Path, filled)
		}
		if err := cmp.Or(err, s.takeStock(&r, once)); err != nil {
			return r, err
		}
	}
	for _, folder := range folders {
		if _, err := s.rescue(filepath.Join(folder, FileName), filled); err != nil {
			return r, err
		}
	}
	r.Replaced, err = true, s.takeStock(&r, once)
	r.Older += r.Holds.total() - first.total()
	return r, cmp.Or(err, s.releaseSnapshots(snapshots))
}

// takeStock counts what has been found so far, against the census of the damaged database, which may be nil.
func (s *Store) takeStock(r *Repaired, once *Census) error {
	return s.read("count the history", func(tx *transaction) (err error) {
		if r.Holds, err = tx.census(); err != nil {
			return err
		}
		r.Lost = nil
		// With more than the census tells of, that is out of date itself.
		if once != nil {
			if lost := once.plus(-1, r.Holds); min(lost.Matches, lost.Tournaments, lost.Seasons, lost.HouseRules) >= 0 {
				r.Lost = &lost
			}
		}
		people, err := tx.loadPeople(isInUse)
		r.NamesLost = len(slices.DeleteFunc(people, func(p person) bool { return !p.NameLost }))
		return err
	})
}

func exists(path string) bool {
	_, err := disk.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// releaseSnapshots notes that the database holds all that some snapshots do.
func (s *Store) releaseSnapshots(snapshots []Snapshot) error {
	for i, snapshot := range snapshots {
		if i == 0 || strings.HasSuffix(snapshot.Path, notMerged) {
			s.newerSnapshot = snapshot
			if err := s.IgnoreSnapshotAhead(); err != nil {
				return err
			}
		}
	}
	return nil
}
