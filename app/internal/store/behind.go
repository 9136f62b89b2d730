package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/disk"
)

// A database that loses its -wal file goes back in time and is otherwise sound.
// Only a snapshot can show that, so the database notes each one before it is taken.

const lastSnapshotKey = "last-snapshot"

func (s *Store) noteSnapshot(at time.Time) error {
	return s.write("note a snapshot", func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)`,
			lastSnapshotKey, at.UTC().Format(snapshotTime))
		return err
	})
}

// SnapshotAhead is a snapshot that holds what the database has lost. Its Path is
// empty if there is none. It stays so until [Store.MergeSnapshotAhead] or [Store.IgnoreSnapshotAhead].
func (s *Store) SnapshotAhead() Snapshot { return s.ahead }

// noticeLoss looks for a snapshot that is ahead, and keeps it from being rotated away.
func (s *Store) noticeLoss() (err error) {
	s.ahead, err = s.snapshotAhead()
	if err != nil || s.ahead.Path == "" || strings.HasSuffix(s.ahead.Path, notMerged) {
		return err
	}
	kept := snapshotPath(s.Dir, s.ahead.At, notMerged)
	err = disk.Rename(s.ahead.Path, kept)
	s.ahead.Path = kept
	if errors.Is(err, fs.ErrNotExist) { // another window was first
		return nil
	}
	return err
}

func (s *Store) snapshotAhead() (Snapshot, error) {
	snapshots := snapshotsIn(s.Dir)
	if len(snapshots) == 0 {
		return Snapshot{}, nil
	}
	if i := slices.IndexFunc(snapshots, func(s Snapshot) bool { return strings.HasSuffix(s.Path, notMerged) }); i >= 0 {
		return snapshots[i], nil
	}
	var noted string
	if err := s.writer.QueryRow(`SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, lastSnapshotKey).Scan(&noted); err != nil {
		return Snapshot{}, err
	}
	for _, snapshot := range snapshots {
		if snapshot.At.Format(snapshotTime) <= noted {
			break
		}
		db := connectUntouched(snapshot.Path)
		there, err := measureGrowth(db)
		if errors.Join(err, db.Close()) != nil {
			continue // a damaged snapshot shows nothing
		}
		here, err := measureGrowth(s.writer)
		for i := range here {
			if there[i] > here[i] {
				return snapshot, nil
			}
		}
		return Snapshot{}, err
	}
	return Snapshot{}, nil
}

// measureGrowth takes figures of which any change to a history raises one.
// Joining a twin lowers the length of all lineages, so that of each evening's longest is taken too.
func measureGrowth(db *sql.DB) (figures []float64, err error) {
	const longestLineages = `max((SELECT total(longest) FROM (SELECT max(length(lineage)) AS longest FROM tournaments GROUP BY substr(lineage, 1, 36))))`
	for _, measure := range [][2]string{
		{"journal", "count(*)"}, {"matches", "total(shelved)"}, {"players", "max(changed)"},
		{"house_rules", "total(changed)"}, {"tournaments", "total(length(lineage))"}, {"tournaments", longestLineages}, {"seasons", "total(changed)"},
	} {
		table, figure := measure[0], 0.0
		var exists bool // earlier versions had fewer tables
		err = db.QueryRow(`SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ?)`, table).Scan(&exists)
		if err == nil && exists {
			err = db.QueryRow(`SELECT coalesce(` + measure[1] + `, 0) FROM ` + table).Scan(&figure)
		}
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure)
	}
	return figures, nil
}

// MergeSnapshotAhead takes back what the database had lost. What has been played since stays.
func (s *Store) MergeSnapshotAhead(now time.Time) (Merged, error) {
	rescued, err := s.rescue(s.ahead.Path, keepSettings)
	if err != nil {
		return Merged{}, err
	}
	err = s.IgnoreSnapshotAhead()
	s.Snapshot(now)
	rescued.Known, rescued.Deleted = 0, 0 // most of them are no news
	return rescued.Merged, err
}

// IgnoreSnapshotAhead leaves the database as it is, and makes the snapshot one like any other.
func (s *Store) IgnoreSnapshotAhead() error {
	if err := s.noteSnapshot(s.ahead.At); err != nil {
		return err
	}
	err := disk.Rename(snapshotPath(s.Dir, s.ahead.At, notMerged), snapshotPath(s.Dir, s.ahead.At, afterPlay))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed("release a snapshot", err)
	}
	s.ahead = Snapshot{}
	return nil
}
