package store

import (
	"cmp"
	"time"

	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
)

// EmptyBin erases all that was deleted, and the people who were only there.
func (s *Store) EmptyBin(now time.Time) error {
	return s.eraseForGood("empty the bin", now, func(tx *database.Tx) error { return tx.Erase(`removed AND kind != 'person'`) })
}

// Forget gives a player a neutral name, and erases their own with all its other spellings. Their results stay.
func (s *Store) Forget(id, neutralName string, now time.Time) error {
	return s.eraseForGood("forget a player", now, func(tx *database.Tx) error {
		head, err := players.HeadOf(tx, id)
		if err != nil {
			return players.OrGone(err)
		}
		if neutralName, err = players.FreeName(tx, neutralName); err != nil {
			return err
		}
		all, err := players.Load(tx, `head = ?`, head.Row)
		if err != nil {
			return err
		}
		for _, p := range all {
			p.Name, p.NameLost = "", false
			if p.ID == head.ID {
				p.Name, p.Forgotten = neutralName, true
			}
			if err := players.Save(tx, p); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) eraseForGood(operation string, now time.Time, erase func(*database.Tx) error) error {
	// Damage could pass for the bin, and the copies that a repair would need are about to go.
	if err := s.verify(); err != nil {
		return err
	}
	err := s.Write(operation, func(tx *database.Tx) error {
		if err := erase(tx); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE settings SET value = json_remove(value, '$.sides') WHERE key GLOB 'names [0-9]' AND json_valid(value)`)
		return cmp.Or(err, tx.Erase(`n IN (SELECT n FROM people WHERE NOT `+players.IsInUse+`)`), tx.EndUndoing(), tx.SaveSetting(database.ErasingKey, "on"))
	})
	if err != nil {
		return err
	}
	return database.Failed(operation, s.EraseOlderCopies(now))
}
