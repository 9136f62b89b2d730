package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/app/internal/system/faultlog"
)

//go:embed migrations/*.sql
var scripts embed.FS

// migrations lists the scripts in order. The version of a database is the
// number of them that it has had. One that has been released is never edited.
func migrations() []string {
	names, _ := fs.Glob(scripts, "migrations/*.sql") // it fails only for a bad pattern
	return names
}

// versionOf is a database's version, and 0 if there is none.
func versionOf(path string, connect func(path string) *sql.DB) (version int, err error) {
	if _, err := disk.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db := connect(path)
	defer db.Close()
	err = db.QueryRow("PRAGMA user_version").Scan(&version)
	return version, database.WithFault(err)
}

// migrate brings the database to this release's version, after a snapshot.
func (s *Store) migrate() error {
	var version int
	if err := s.Writer.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(migrations()) {
		return database.WithFault(err)
	}
	if version > 0 {
		if err := s.TakeSnapshot(database.BeforeMigration, time.Now()); err != nil {
			return err
		}
	}
	return s.Write("migrate", migrate)
}

// migrate runs the scripts that a database has not had.
func migrate(tx *database.Tx) error {
	names := migrations()
	// Asked under the lock: another window may have got here first.
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(names) {
		return err
	}
	if version > len(names) {
		return model.ErrNewer
	}
	for had := version; had < len(names); had++ {
		script, err := scripts.ReadFile(names[had])
		if err != nil {
			return err
		}
		run := func() error {
			_, err := tx.Exec(string(script))
			return err
		}
		if had == backup.LastOldVersion {
			err = backup.ReplaceOldTables(tx, run)
		} else {
			err = run()
		}
		if err != nil {
			return faultlog.During(names[had], err)
		}
	}
	_, err := tx.Exec(fmt.Sprint("PRAGMA user_version = ", len(names)))
	return err
}
