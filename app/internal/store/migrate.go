package store

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// The version of a database is the number of these that it has had. One that
// has been released is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate() error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var version int
	if err := s.writer.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(names) {
		return err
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
			script, err := migrations.ReadFile(name)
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
