package database

import (
	"database/sql"
)

// Settings is every setting, by key.
func (s *DB) Settings() (map[string]string, error) {
	pairs, err := List(s, "load the settings", func(rows *sql.Rows) (pair [2]string, err error) {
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
func (s *DB) Set(key, value string) error {
	return s.Write("save a setting", func(tx *Tx) error { return tx.SaveSetting(key, value) })
}

// SaveSetting writes nothing if the value is the same.
func (tx *Tx) SaveSetting(key, value string) error {
	_, err := tx.Exec(`INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value`, key, value)
	return err
}

// Setting is empty if there is none.
func (tx *Tx) Setting(key string) (value string, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, key).Scan(&value)
	return value, err
}

// NumberSetting is 0 if there is none.
func (tx *Tx) NumberSetting(key string) (n int64, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT CAST(value AS INTEGER) FROM settings WHERE key = ?), 0)`, key).Scan(&n)
	return n, err
}
