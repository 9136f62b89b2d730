package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"

	"couillon/app/internal/model/journal"
	"couillon/scoring"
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
	return s.write("save a setting", func(tx *transaction) error { return tx.saveSetting(key, value) })
}

func (tx *transaction) saveSetting(key, value string) error {
	_, err := tx.Exec(`INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value`, key, value)
	return err
}

// setting is empty if there is none.
func (tx *transaction) setting(key string) (value string, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, key).Scan(&value)
	return value, err
}

// numberSetting is 0 if there is none.
func (tx *transaction) numberSetting(key string) (n int64, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT CAST(value AS INTEGER) FROM settings WHERE key = ?), 0)`, key).Scan(&n)
	return n, err
}

// Names are remembered by the number of seats, so that they follow a table from one game to another.
func lastNamesKey(seats int) string { return "names " + strconv.Itoa(seats) }

// RememberNames keeps a match's players and the names of its sides for [Store.LastNames].
func (s *Store) RememberNames(m scoring.Match) error {
	return s.write("remember the names", func(tx *transaction) error {
		return tx.rememberNames(m.Seats, scoring.Labels{Sides: m.Sides, Players: m.Players})
	})
}

func (tx *transaction) rememberNames(seats int, l scoring.Labels) error {
	if err := tx.takeNames(journal.NameSlots(&l), nil); err != nil {
		return err
	}
	text, err := json.Marshal(l)
	return cmp.Or(err, tx.saveSetting(lastNamesKey(seats), string(text)))
}

// LastNames is the players and sides that were last given to so many seats, if any.
func (s *Store) LastNames(seats int) (scoring.Labels, error) {
	return fetch(s, "recall the names", func(tx *transaction) (l scoring.Labels, err error) {
		text, err := tx.setting(lastNamesKey(seats))
		if err != nil || json.Unmarshal([]byte(text), &l) != nil {
			return scoring.Labels{}, err
		}
		for seat, id := range l.Players {
			p, err := tx.headOf(id)
			if err != nil && !errors.Is(err, errNobody) { // someone who never played may have been erased
				return scoring.Labels{}, err
			}
			l.Players[seat] = p.Name
			if p.Forgotten {
				l.Players[seat] = ""
			}
		}
		return l, nil
	})
}
