package backup

import (
	"context"
	"slices"
	"unicode/utf8"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
)

// Rescue takes what can be read from some databases into one history.
type Rescue struct {
	into     *database.DB
	restorer restorer
}

// RescueMissing starts a rescue that adds what a sound history lacks. It counts on from what was restored before.
func RescueMissing(into *database.DB, before Restored) *Rescue {
	return &Rescue{into, restorer{report: before}}
}

// RescueNewer starts a rescue from the history's own newer snapshot, whose names and bin stand.
func RescueNewer(into *database.DB) *Rescue { return &Rescue{into, restorer{isNewerSnapshot: true}} }

// RescueAll starts a rescue that fills a new history.
func RescueAll(into *database.DB) *Rescue {
	return &Rescue{into, restorer{boardsOnly: map[string]bool{}}}
}

// Restored counts what has been taken so far.
func (rescue *Rescue) Restored() Restored { return rescue.restorer.report }

// BoardsOnly counts the matches of which only the board has been found so far.
func (rescue *Rescue) BoardsOnly() int { return len(rescue.restorer.boardsOnly) }

// Findings is what a database tells of itself.
type Findings struct {
	Census   *model.Census // nil if it was not found
	CutShort int           // matches of which the end may be missing
}

// From adds all that can be read from a database, sound or damaged, and the settings that are missing here.
func (rescue *Rescue) From(path string) (Findings, error) {
	found, err := readSalvage(path)
	if err != nil {
		return Findings{}, database.Failed("read a database's pages", err)
	}
	defer found.Close()
	r := &rescue.restorer
	r.in, r.admitted = found.Incoming, 0
	return found.Findings, rescue.into.Write("rescue", func(tx *database.Tx) error {
		if err := found.survey(context.Background(), tx); err != nil {
			return err
		}
		if err := r.run(context.Background(), tx); err != nil {
			return err
		}
		for key, value := range found.settings {
			if slices.Contains([]string{database.LastSnapshotKey, database.UndoableKey}, key) || !utf8.ValidString(key+value) {
				continue
			}
			if _, err := tx.Exec(`INSERT OR IGNORE INTO settings (key, value) VALUES (?, ?)`, key, value); err != nil {
				return err
			}
		}
		return found.upgradeLastNames(tx)
	})
}
