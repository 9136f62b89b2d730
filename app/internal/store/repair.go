package store

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/pages"
	"couillon/app/internal/store/players"
	"couillon/app/internal/system/disk"
)

// Repaired is what came of a repair.
type Repaired struct {
	Replaced bool         // the database was damaged or gone, and has been made anew
	SetAside string       // the folder that now holds the damaged one
	Holds    model.Census // afterwards
	// Lost is what the damaged database once held and is not there now. It is nil if that cannot be known.
	Lost *model.Census
	// Older counts what was found only in part or in an older copy, and so may lack its last changes.
	Older     int
	NamesLost int             // people who are now called [backup.unknownName]
	TakenBack backup.Restored // by a sound database, from snapshots and from databases set aside earlier
}

// IsWhole reports whether it is known that nothing is missing.
func (r Repaired) IsWhole() bool {
	return !r.Replaced || r.Lost != nil && *r.Lost == model.Census{} && r.Older+r.NamesLost == 0
}

// Repair makes a new database, in place of a damaged one, of all that can be read
// from it, from the snapshots and from any that was set aside earlier. A sound
// one stays, and takes back what it lacks. The database must be closed.
// A repair that fails part of the way loses nothing, and can be tried again.
func Repair(dir string, now time.Time) (Repaired, error) {
	dir, err := database.Folder(dir)
	if err != nil {
		return Repaired{}, err
	}
	if !database.HasHistory(dir) {
		return Repaired{}, model.ErrNoHistory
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
	if _, isFault := errors.AsType[model.Fault](err); isFault && !errors.Is(err, model.ErrDamaged) && !errors.Is(err, model.ErrDisk) || isWriteRefusal(err) {
		return Repaired{}, err
	}
	r, err := replaceDatabase(dir, now)
	return r, database.Failed("repair", err)
}

// takeBack adds to a sound database what lies around it.
func (s *Store) takeBack(now time.Time) (r Repaired, err error) {
	if s.NewerSnapshot().Path != "" {
		if r.TakenBack, err = s.TakeBackNewerSnapshot(now); err != nil {
			return r, err
		}
	}
	taken := backup.RescueMissing(s.DB, r.TakenBack)
	for _, folder := range database.SetAsideFolders(s.Dir) {
		if _, err := taken.From(filepath.Join(folder, database.FileName)); err != nil {
			return r, err
		}
	}
	r.TakenBack = taken.Restored()
	r.Holds, err = database.Fetch(s.DB, "count the history", func(tx *database.Tx) (model.Census, error) { return tx.Census() })
	return r, err
}

// newDatabaseName is the database that a repair is making. It gets its real name once it is whole.
const newDatabaseName = "repaired.db" + database.UnfinishedCopy

func replaceDatabase(dir string, now time.Time) (r Repaired, err error) {
	path, newPath := filepath.Join(dir, database.FileName), filepath.Join(dir, newDatabaseName)
	// SQLite could not say so, but the header may. A version far beyond this one is damage.
	err = database.WithPages(path, func(file pages.File) error {
		if version := pages.UserVersion(file); version > len(migrations()) && version < 1000 {
			return model.ErrNewer
		}
		return nil
	})
	if err != nil {
		return r, err
	}
	// First, so that another window stops writing to it.
	if err := database.SetAside(dir, now); err != nil {
		return r, err
	}
	database.RemoveDatabase(newPath)
	defer database.RemoveDatabase(newPath)
	db := database.ConnectToWrite(newPath)
	s := newStore(dir, db, db)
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
	if err := s.Write("make a database", migrate); err != nil {
		return r, err
	}
	folders, filled := database.SetAsideFolders(s.Dir), backup.RescueAll(s.DB)
	slices.Reverse(folders)
	var once *model.Census
	if len(folders) > 0 && !database.Exists(filepath.Join(folders[0], repairedMark)) {
		found, err := filled.From(filepath.Join(folders[0], database.FileName))
		if err != nil {
			return r, err
		}
		r.SetAside, r.Older, once, folders = folders[0], found.CutShort, found.Census, folders[1:]
	}
	if err := s.takeStock(&r, once); err != nil {
		return r, err
	}
	first := r.Holds
	r.Older += filled.BoardsOnly() // they may have been deleted, or be second versions
	good, snapshots := GoodSnapshot(s.Dir), database.SnapshotsIn(s.Dir)
	for _, snapshot := range snapshots {
		// Those after the good one are damaged themselves, but may still hold something. And a
		// snapshot copies a garbled document as it is, so an older one may be the last to hold it.
		isLacking := r.Lost == nil || *r.Lost != model.Census{} || r.NamesLost > 0
		if !snapshot.At.Before(good.At) || strings.HasSuffix(snapshot.Path, database.NotTakenBack) || isLacking {
			_, err = filled.From(snapshot.Path)
		}
		if err := cmp.Or(err, s.takeStock(&r, once)); err != nil {
			return r, err
		}
	}
	for _, folder := range folders {
		if _, err := filled.From(filepath.Join(folder, database.FileName)); err != nil {
			return r, err
		}
	}
	r.Replaced, err = true, s.takeStock(&r, once)
	r.Older += r.Holds.Total() - first.Total()
	return r, cmp.Or(err, s.ReleaseSnapshots(snapshots))
}

// takeStock counts what has been found so far, against the census of the damaged database, which may be nil.
func (s *Store) takeStock(r *Repaired, once *model.Census) error {
	return s.Read("count the history", func(tx *database.Tx) (err error) {
		if r.Holds, err = tx.Census(); err != nil {
			return err
		}
		r.Lost = nil
		// With more than the census tells of, that is out of date itself.
		if once != nil {
			if lost := once.Plus(-1, r.Holds); min(lost.Matches, lost.Tournaments, lost.Seasons, lost.HouseRules) >= 0 {
				r.Lost = &lost
			}
		}
		people, err := players.Load(tx, players.IsInUse)
		r.NamesLost = len(slices.DeleteFunc(people, func(p model.Person) bool { return !p.NameLost }))
		return err
	})
}

// GoodSnapshot is the newest snapshot in a data folder that passes SQLite's
// check and that this release can open. Its Path is empty if there is none.
func GoodSnapshot(dir string) database.Snapshot {
	dir, _ = database.Folder(dir) // without a folder there is none
	for _, snapshot := range database.SnapshotsIn(dir) {
		var verdict string
		var version int
		db := database.ConnectUntouched(snapshot.Path)
		err := db.QueryRow(`SELECT (SELECT integrity_check FROM pragma_integrity_check), (SELECT user_version FROM pragma_user_version),
			(SELECT count(*) FROM matches WHERE shelf != 'bin')`).Scan(&verdict, &version, &snapshot.Matches)
		if errors.Join(err, db.Close()) == nil && verdict == "ok" && version <= len(migrations()) {
			return snapshot
		}
	}
	return database.Snapshot{}
}

// TakeBackNewerSnapshot takes back what the database had lost. What has been played since stays.
func (s *Store) TakeBackNewerSnapshot(now time.Time) (backup.Restored, error) {
	r := backup.RescueNewer(s.DB)
	if _, err := r.From(s.NewerSnapshot().Path); err != nil {
		return backup.Restored{}, err
	}
	err := s.IgnoreNewerSnapshot()
	s.Snapshot(now)
	return r.Restored(), err
}
