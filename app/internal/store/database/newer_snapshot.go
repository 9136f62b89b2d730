package database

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

// LastSnapshotKey is the setting that holds the time of the latest snapshot.
const LastSnapshotKey = "last-snapshot"

func (s *DB) noteSnapshot(at time.Time) error {
	return s.Write("note a snapshot", func(tx *Tx) error {
		_, err := tx.Exec(`INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)`,
			LastSnapshotKey, at.UTC().Format(snapshotTime))
		return err
	})
}

// NewerSnapshot is a snapshot that holds what the database has lost. Its Path is
// empty if there is none. It stays so until [store.Store.TakeBackNewerSnapshot] or [DB.IgnoreNewerSnapshot].
func (s *DB) NewerSnapshot() Snapshot { return s.newer }

// NoticeLoss looks for a snapshot that is ahead, and keeps it from being rotated away.
func (s *DB) NoticeLoss() (err error) {
	err = s.FindNewerSnapshot()
	if err != nil || s.newer.Path == "" || strings.HasSuffix(s.newer.Path, NotTakenBack) {
		return err
	}
	kept := SnapshotPath(s.Dir, s.newer.At, NotTakenBack)
	err = disk.Rename(s.newer.Path, kept)
	s.newer.Path = kept
	if errors.Is(err, fs.ErrNotExist) { // another window was first
		return nil
	}
	return err
}

// FindNewerSnapshot looks for the [DB.NewerSnapshot]. It writes nothing.
func (s *DB) FindNewerSnapshot() (err error) {
	s.newer, err = s.searchSnapshots()
	return err
}

func (s *DB) searchSnapshots() (Snapshot, error) {
	snapshots := SnapshotsIn(s.Dir)
	if len(snapshots) == 0 {
		return Snapshot{}, nil
	}
	if i := slices.IndexFunc(snapshots, func(s Snapshot) bool { return strings.HasSuffix(s.Path, NotTakenBack) }); i >= 0 {
		return snapshots[i], nil
	}
	var noted string
	if err := s.Writer.QueryRow(`SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, LastSnapshotKey).Scan(&noted); err != nil {
		return Snapshot{}, err
	}
	for _, snapshot := range snapshots {
		if snapshot.At.Format(snapshotTime) <= noted {
			break
		}
		db := ConnectUntouched(snapshot.Path)
		there, err := digestOf(db)
		if errors.Join(err, db.Close()) != nil {
			continue // a damaged snapshot shows nothing
		}
		if here, err := digestOf(s.Writer); err != nil || here == there {
			return Snapshot{}, err
		}
		return snapshot, nil
	}
	return Snapshot{}, nil
}

// digestOf is a checksum of all that a database of any version holds but its settings.
func digestOf(db *sql.DB) (digest uint32, err error) {
	columns, err := Collect(db, ScanValue[string], `SELECT printf('SELECT coalesce(CAST("%w" AS TEXT), char()) FROM "%w"', c.name, t.name)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT IN ('settings', 'sqlite_sequence')`)
	for _, query := range columns {
		err = cmp.Or(err, Each(db, func(rows *sql.Rows) error {
			text, err := ScanValue[string](rows)
			digest += crc32.ChecksumIEEE([]byte(query + text)) // a sum, since the rows may come in any order
			return err
		}, query))
	}
	return digest, err
}

// IgnoreNewerSnapshot leaves the database as it is, and makes the snapshot one like any other.
func (s *DB) IgnoreNewerSnapshot() error {
	if err := s.noteSnapshot(s.newer.At); err != nil {
		return err
	}
	err := disk.Rename(SnapshotPath(s.Dir, s.newer.At, NotTakenBack), SnapshotPath(s.Dir, s.newer.At, AfterPlay))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Failed("release a snapshot", err)
	}
	s.newer = Snapshot{}
	return nil
}

// ReleaseSnapshots notes that the database holds all that some snapshots do.
func (s *DB) ReleaseSnapshots(snapshots []Snapshot) error {
	for i, snapshot := range snapshots {
		if i == 0 || strings.HasSuffix(snapshot.Path, NotTakenBack) {
			s.newer = snapshot
			if err := s.IgnoreNewerSnapshot(); err != nil {
				return err
			}
		}
	}
	return nil
}
