package store

import (
	"database/sql"
)

// Settings is every setting, by key.
func (s *Store) Settings() (map[string]string, error) {
	pairs, err := list(s, "load the settings", func(rows *sql.Rows) (pair [2]string, err error) {
		err = rows.Scan(&pair[0], &pair[1])
		return pair, err
	}, `SELECT key, value FROM settings`)
	settings := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		settings[pair[0]] = pair[1]
	}
	return settings, err
}

// Set saves a setting.
func (s *Store) Set(key, value string) error {
	return s.write("save a setting", func(tx *sql.Tx) error { return saveSetting(tx, key, value) })
}

func saveSetting(tx *sql.Tx, key, value string) error {
	_, err := tx.Exec(`INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
	return err
}
