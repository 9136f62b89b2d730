package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// GoodSnapshot is the newest snapshot in a data folder that passes SQLite's
// check and that this release can open. Its Path is empty if there is none.
func GoodSnapshot(dir string) Snapshot {
	dir, _ = Folder(dir) // without a folder there is none
	for _, snapshot := range snapshotsIn(dir) {
		var verdict string
		var version int
		db := inspect(snapshot.Path)
		err := db.QueryRow(`SELECT (SELECT integrity_check FROM pragma_integrity_check), (SELECT user_version FROM pragma_user_version),
			(SELECT count(*) FROM matches WHERE shelf != 'bin')`).Scan(&verdict, &version, &snapshot.Matches)
		if errors.Join(err, db.Close()) == nil && verdict == "ok" && version <= len(migrations()) {
			return snapshot
		}
	}
	return Snapshot{}
}

// Recovery is what came of a damaged database.
type Recovery struct {
	SetAside string // the folder that now holds it
	Rescued  int    // matches, later than the snapshot, that could still be read from it
}

// Recover sets a damaged database aside, which must be closed, and opens a
// copy of a snapshot in its place. With the zero Snapshot it starts afresh.
func Recover(dir string, from Snapshot, now time.Time) (s *Store, r Recovery, err error) {
	if dir, err = Folder(dir); err != nil {
		return nil, r, err
	}
	if r.SetAside, err = setAside(dir, now); err != nil {
		return nil, r, err
	}
	if from.Path != "" {
		if err := copyFile(from.Path, filepath.Join(dir, FileName)); err != nil {
			return nil, r, err
		}
	}
	if s, err = open(dir); err != nil {
		return nil, r, err
	}
	r.Rescued = s.rescue(r.SetAside)
	return s, r, nil
}

func setAside(dir string, now time.Time) (string, error) {
	aside, err := os.MkdirTemp(dir, "damaged-"+now.Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	// The database last: a log left beside a new one would be replayed into it.
	for _, name := range []string{FileName + "-shm", FileName + "-wal", FileName + "-journal", FileName} {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(aside, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return replace(to, func(part *os.File) error {
		_, err := io.Copy(part, source)
		return err
	})
}

// rescue merges in the matches that a damaged database still gives up, since
// damage is often to one page. Whatever fails here, the snapshot stands.
func (s *Store) rescue(aside string) int {
	damaged := inspect(filepath.Join(aside, FileName))
	defer damaged.Close()
	tx, err := damaged.Begin()
	if err != nil {
		return 0
	}
	defer func() { _ = tx.Rollback() }() // it only read
	d := delivery{extra: map[string]json.RawMessage{}}
	d.players, _ = playerRecords(tx) // without them, names still find their players
	var numbers []int64
	for _, table := range []string{`SELECT n FROM matches NOT INDEXED`, `SELECT n FROM matches INDEXED BY matches_by_start ORDER BY started`} {
		_ = each(tx, func(rows *sql.Rows) error { // up to the damage
			var n int64
			err := rows.Scan(&n)
			numbers = append(numbers, n)
			return err
		}, table)
	}
	slices.Sort(numbers)
	for _, n := range slices.Compact(numbers) {
		var a arrival
		var shelved int64
		if a.journal, err = loadJournal(tx, n); err != nil || !isID(a.journal.Match.ID) {
			continue
		}
		if tx.QueryRow(`SELECT origin, shelf, shelved FROM matches WHERE n = ?`, n).Scan(&a.Origin, &a.Shelf, &shelved) == nil {
			a.Shelved = moment(shelved)
			d.arrivals = append(d.arrivals, a)
		}
	}
	for _, section := range sections {
		if text, err := section.write(tx); err == nil {
			d.extra[section.key] = text
		}
	}
	report, _ := s.merge(context.Background(), d, nil)
	return report.Added + report.Updated + report.Disputed
}
