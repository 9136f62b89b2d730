package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

//go:embed migrations/*.sql
var scripts embed.FS

// migrations lists the scripts in order. The version of a database is the
// number of them that it has had. One that has been released is never edited.
func migrations() []string {
	names, _ := fs.Glob(scripts, "migrations/*.sql") // it fails only for a bad pattern
	return names
}

// inspect opens a database so that nothing in its folder is made, changed or checkpointed.
func inspect(path string) *sql.DB {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return connect(path, "mode=ro")
	}
	return connect(path, "mode=ro&immutable=1")
}

// versionOf is a database's version, and 0 if there is none.
func versionOf(path string) (version int, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db := inspect(path)
	defer db.Close()
	err = db.QueryRow("PRAGMA user_version").Scan(&version)
	return version, explained(err)
}

func (s *Store) migrate() error {
	names := migrations()
	var version int
	if err := s.writer.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(names) {
		return explained(err)
	}
	if version < 0 {
		return ErrDamaged
	}
	if version > 0 {
		if err := s.takeSnapshot(beforeMigration, time.Now()); err != nil {
			return err
		}
	}
	return s.write(func(tx *sql.Tx) error {
		// Asked again under the lock: another window may have got here first.
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if version > len(names) {
			return ErrNewer
		}
		for _, name := range names[version:] {
			script, err := scripts.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		_, err := tx.Exec(fmt.Sprint("PRAGMA user_version = ", len(names)))
		return err
	})
}
