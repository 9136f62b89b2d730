package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/disk"
	"couillon/app/internal/store/pages"
)

// Repaired is what came of a repair.
type Repaired struct {
	Replaced  bool   // the database was damaged or gone, and has been made anew
	SetAside  string // the folder that now holds the damaged one
	Recovered int    // matches in the history and the bin afterwards
	Lost      int    // matches that the damaged database once held, and that are not among those
	CutShort  int    // recovered matches of which the last deals may be missing
	// Unreadable means that the damaged database gave up no match at all, so that Lost cannot be known.
	Unreadable bool
	Merged     Merged // what a sound database took back from snapshots and from databases set aside earlier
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

// verify reads everything, and fails if anything is damaged or from a newer release.
func (s *Store) verify() error {
	err := s.read("verify", func(tx *sql.Tx) error {
		var verdict string
		if err := tx.QueryRow(`PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return ErrDamaged
		}
		return eachNumber(tx, func(n int64) error {
			_, err := loadJournal(tx, n)
			return err
		})
	})
	if err != nil {
		return err
	}
	if _, err := s.Statistics(context.Background(), Filter{}, nil); err != nil {
		return err
	}
	return s.Export(context.Background(), io.Discard, nil)
}

// takeBack merges into a sound database what lies around it.
func (s *Store) takeBack(now time.Time) (r Repaired, err error) {
	if s.ahead.Path != "" {
		r.Merged, err = s.MergeSnapshotAhead(now)
		if err != nil {
			return r, err
		}
	}
	for _, path := range setAsideIn(s.Dir) {
		more, err := s.rescue(path, keepSettings)
		if err != nil {
			return r, err
		}
		r.Merged.Added += more.Added
		r.Merged.Updated += more.Updated
		r.Merged.Disputed += more.Disputed
		r.Merged.Tournaments += more.Tournaments
		r.Merged.Twins += more.Twins
		r.Merged.Tables += more.Tables
		r.Merged.Questions += more.Questions
		r.Merged.Seasons += more.Seasons
	}
	_, r.Recovered, err = s.countMatches()
	return r, err
}

func (s *Store) countMatches() (rows, listed int, err error) {
	err = s.reader.QueryRow(`SELECT count(*), count(*) FILTER (WHERE NOT redundant) FROM matches`).Scan(&rows, &listed)
	return rows, listed, failed("count the matches", err)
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
	return r, disk.Rename(newPath, path)
}

// fillFromRemains fills a new database. The snapshot comes first, so that what the damaged one knows goes on from it.
func (s *Store) fillFromRemains() (r Repaired, err error) {
	if err := s.write("make a database", migrate); err != nil {
		return r, err
	}
	good, snapshots := GoodSnapshot(s.Dir), snapshotsIn(s.Dir)
	var sources []string
	for _, snapshot := range slices.Backward(snapshots) {
		// Those after the good one are damaged themselves, but may still hold something.
		if !snapshot.At.Before(good.At) || strings.HasSuffix(snapshot.Path, notMerged) {
			sources = append(sources, snapshot.Path)
		}
	}
	damaged := setAsideIn(s.Dir)
	var last rescued
	held := 0
	for _, path := range slices.Concat(sources, damaged) {
		last, err = s.rescue(path, takeSettings)
		if err != nil {
			return r, err
		}
		held = max(held, last.held)
	}
	if len(damaged) > 0 {
		r.SetAside = filepath.Dir(damaged[len(damaged)-1])
	}
	r.Replaced = true
	r.Unreadable, r.CutShort = last.held == 0 || len(damaged) == 0, last.cutShort
	rows, listed, err := s.countMatches()
	// A snapshot copies a garbled row as it is, so an older one may be the last to hold that match.
	for i := 0; err == nil && rows < held && i < len(snapshots); i++ {
		if snapshots[i].At.Before(good.At) {
			_, err = s.rescue(snapshots[i].Path, keepSettings)
		}
		if err == nil {
			rows, listed, err = s.countMatches()
		}
	}
	if err != nil {
		return r, err
	}
	r.Recovered, r.Lost = listed, max(held-rows, 0)
	return r, s.releaseSnapshots(snapshots)
}

// releaseSnapshots notes that the database holds all that some snapshots do.
func (s *Store) releaseSnapshots(snapshots []Snapshot) error {
	for i, snapshot := range snapshots {
		if i == 0 || strings.HasSuffix(snapshot.Path, notMerged) {
			s.ahead = snapshot
			if err := s.IgnoreSnapshotAhead(); err != nil {
				return err
			}
		}
	}
	return nil
}
