package database

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"couillon/app/internal/system/disk"
)

// ErasingKey is set while older copies may still hold what was erased, so that the next launch finishes after a kill.
const ErasingKey = "erasing"

// EraseOlderCopies clears the database's free pages and its log, and puts one new snapshot in the place of all other copies.
func (s *DB) EraseOlderCopies(now time.Time) error {
	s.WaitForSnapshots()
	for _, folder := range append(SetAsideFolders(s.Dir), filepath.Join(s.Dir, SnapshotFolder)) {
		if err := removeFolder(folder); err != nil {
			return err
		}
	}
	s.newer = Snapshot{}
	if _, err := s.Writer.Exec(`VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
		return err
	}
	if err := s.Set(ErasingKey, ""); err != nil {
		return err
	}
	s.Snapshot(now)
	return nil
}

// FinishErasing is for a launch. If it fails, as on a full disk, the history still opens and the next launch tries again.
func (s *DB) FinishErasing() {
	var begun string
	if s.Writer.QueryRow(`SELECT value FROM settings WHERE key = ?`, ErasingKey).Scan(&begun) == nil && begun != "" {
		_ = s.EraseOlderCopies(time.Now())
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
