package store

import (
	"database/sql"

	"couillon/scoring"
)

// AfterMerges gives each name that was merged into another player's as that player's name, and every other as it is.
func (s *Store) AfterMerges(names []string) (now []string, err error) {
	err = s.read("look for merged names", func(tx *sql.Tx) error {
		now = nil
		for _, name := range names {
			holder, err := holderOf(tx, scoring.NameKey(name))
			held := name
			if err == nil && holder != 0 {
				err = tx.QueryRow(`SELECT name FROM players WHERE n = ?`, holder).Scan(&held)
			}
			if err != nil {
				return err
			}
			if scoring.NameKey(held) != scoring.NameKey(name) {
				name = held
			}
			now = append(now, name)
		}
		return nil
	})
	return now, err
}
