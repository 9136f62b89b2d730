package store

import (
	"cmp"
	"database/sql"
	"errors"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/system/disk"
)

// A database that loses its -wal file goes back in time and is otherwise sound.
// Only a snapshot can show that, so the database notes each one before it is taken.

const lastSnapshotKey = "last-snapshot"

func (s *Store) noteSnapshot(at time.Time) error {
	return s.write("note a snapshot", func(tx *transaction) error {
		_, err := tx.Exec(`INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)`,
			lastSnapshotKey, at.UTC().Format(snapshotTime))
		return err
	})
}

// NewerSnapshot is a snapshot that holds what the database has lost. Its Path is
// empty if there is none. It stays so until [Store.MergeSnapshotAhead] or [Store.IgnoreSnapshotAhead].
func (s *Store) NewerSnapshot() Snapshot { return s.newerSnapshot }

// noticeLoss looks for a snapshot that is ahead, and keeps it from being rotated away.
func (s *Store) noticeLoss() (err error) {
	s.newerSnapshot, err = s.findNewerSnapshot()
	if err != nil || s.newerSnapshot.Path == "" || strings.HasSuffix(s.newerSnapshot.Path, notMerged) {
		return err
	}
	kept := snapshotPath(s.Dir, s.newerSnapshot.At, notMerged)
	err = disk.Rename(s.newerSnapshot.Path, kept)
	s.newerSnapshot.Path = kept
	if errors.Is(err, fs.ErrNotExist) { // another window was first
		return nil
	}
	return err
}

func (s *Store) findNewerSnapshot() (Snapshot, error) {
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
		there, err := digestOf(db)
		if errors.Join(err, db.Close()) != nil {
			continue // a damaged snapshot shows nothing
		}
		if here, err := digestOf(s.writer); err != nil || here == there {
			return Snapshot{}, err
		}
		return snapshot, nil
	}
	return Snapshot{}, nil
}

// digestOf is a checksum of all that a database of any version holds but its settings.
func digestOf(db *sql.DB) (digest uint32, err error) {
	columns, err := collect(db, scanValue[string], `SELECT printf('SELECT coalesce(CAST("%w" AS TEXT), char()) FROM "%w"', c.name, t.name)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT IN ('settings', 'sqlite_sequence')`)
	for _, query := range columns {
		err = cmp.Or(err, each(db, func(rows *sql.Rows) error {
			text, err := scanValue[string](rows)
			digest += crc32.ChecksumIEEE([]byte(query + text)) // a sum, since the rows may come in any order
			return err
		}, query))
	}
	return digest, err
}

// MergeSnapshotAhead takes back what the database had lost. What has been played since stays.
func (s *Store) MergeSnapshotAhead(now time.Time) (Restored, error) {
	r := &restorer{isAhead: true}
	if _, err := s.rescue(s.newerSnapshot.Path, r); err != nil {
		return Restored{}, err
	}
	err := s.IgnoreSnapshotAhead()
	s.Snapshot(now)
	return r.report, err
}

// IgnoreSnapshotAhead leaves the database as it is, and makes the snapshot one like any other.
func (s *Store) IgnoreSnapshotAhead() error {
	if err := s.noteSnapshot(s.newerSnapshot.At); err != nil {
		return err
	}
	err := disk.Rename(snapshotPath(s.Dir, s.newerSnapshot.At, notMerged), snapshotPath(s.Dir, s.newerSnapshot.At, afterPlay))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed("release a snapshot", err)
	}
	s.newerSnapshot = Snapshot{}
	return nil
}
