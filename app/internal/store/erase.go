package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"couillon/app/internal/system/disk"
)

// EmptyBin erases all that was deleted, and the people who were only there.
func (s *Store) EmptyBin(now time.Time) error {
	return s.eraseForGood("empty the bin", now, func(tx *transaction) error { return tx.erase(`removed AND kind != 'person'`) })
}

// Forget gives a player a neutral name, and erases their own with all its other spellings. Their results stay.
func (s *Store) Forget(id, neutralName string, now time.Time) error {
	return s.eraseForGood("forget a player", now, func(tx *transaction) error {
		head, err := tx.headOf(id)
		if err != nil {
			return orGone(err)
		}
		if neutralName, err = tx.freeName(neutralName); err != nil {
			return err
		}
		all, err := tx.loadPeople(`head = ?`, head.n)
		if err != nil {
			return err
		}
		for _, p := range all {
			p.Name, p.NameLost = "", false
			if p.ID == head.ID {
				p.Name, p.Forgotten = neutralName, true
			}
			if err := tx.savePerson(p); err != nil {
				return err
			}
		}
		return nil
	})
}

// erasingKey is set while older copies may still hold what was erased, so that the next launch finishes after a kill.
const erasingKey = "erasing"

func (s *Store) eraseForGood(operation string, now time.Time, erase func(*transaction) error) error {
	// Damage could pass for the bin, and the copies that a repair would need are about to go.
	if err := s.verify(); err != nil {
		return err
	}
	err := s.write(operation, func(tx *transaction) error {
		if err := erase(tx); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE settings SET value = json_remove(value, '$.sides') WHERE key GLOB 'names [0-9]' AND json_valid(value)`)
		return cmp.Or(err, tx.erase(`n IN (SELECT n FROM people WHERE NOT `+isInUse+`)`), tx.endUndoing(), tx.saveSetting(erasingKey, "on"))
	})
	if err != nil {
		return err
	}
	return failed(operation, s.eraseOlderCopies(now))
}

// eraseOlderCopies clears the database's free pages and its log, and puts one new snapshot in the place of all other copies.
func (s *Store) eraseOlderCopies(now time.Time) error {
	s.snapshots.running.Wait()
	for _, folder := range append(setAsideFolders(s.Dir), filepath.Join(s.Dir, snapshotFolder)) {
		if err := removeFolder(folder); err != nil {
			return err
		}
	}
	s.newerSnapshot = Snapshot{}
	if _, err := s.writer.Exec(`VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
		return err
	}
	if err := s.Set(erasingKey, ""); err != nil {
		return err
	}
	s.Snapshot(now)
	return nil
}

// finishErasing is for a launch. If it fails, as on a full disk, the history still opens and the next launch tries again.
func (s *Store) finishErasing() {
	var begun string
	if s.writer.QueryRow(`SELECT value FROM settings WHERE key = ?`, erasingKey).Scan(&begun) == nil && begun != "" {
		_ = s.eraseOlderCopies(time.Now())
	}
}

func removeFolder(folder string) error {
	files, err := disk.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		err = errors.Join(err, disk.Remove(filepath.Join(folder, file.Name())))
	}
	return errors.Join(err, disk.Remove(folder))
}
