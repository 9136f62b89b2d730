package backup

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/players"
)

// Each document notes the restore that wrote it and what that replaced, until it is changed here.
// A restore is numbered by its time, which only has to differ from the last one's.

func beginUndoable(tx *database.Tx, now time.Time) error {
	last, err := tx.NumberSetting(database.LastRestoreKey)
	tx.RestoreNumber = max(now.UnixMilli(), last+1)
	return err
}

// endUndoable leaves the restore before this one to be undone, if this one has brought nothing.
func endUndoable(tx *database.Tx, brought bool) error {
	if err := tx.Erase(`n IN (SELECT people.n FROM people CROSS JOIN documents USING (n) WHERE restored = ? AND NOT `+players.IsInUse+`)`, tx.RestoreNumber); err != nil {
		return err
	}
	if !brought {
		_, err := tx.Exec(`UPDATE documents SET restored = 0, before = NULL WHERE restored = ? AND kind IN ('person', 'tournament', 'season', 'rules')`, tx.RestoreNumber)
		return err
	}
	_, err := tx.Exec(`UPDATE documents SET before = NULL WHERE before IS NOT NULL AND restored != ?`, tx.RestoreNumber)
	number := strconv.FormatInt(tx.RestoreNumber, 10)
	return cmp.Or(err, tx.SaveSetting(database.LastRestoreKey, number), tx.SaveSetting(database.UndoableKey, number))
}

// UndoableRestore is when the restore was made that [BackupService.UndoRestore] would undo. It is zero if there is none.
func (s BackupService) UndoableRestore() (time.Time, error) {
	number, err := database.Fetch(s.DB, "find the last restore", func(tx *database.Tx) (int64, error) { return tx.NumberSetting(database.UndoableKey) })
	return database.TimeOf(number), err
}

// UndoRestore takes back all that the last restore brought, but for what has been changed here since.
func (s BackupService) UndoRestore(now time.Time) error {
	err := s.Write("undo a restore", func(tx *database.Tx) error {
		number, err := tx.NumberSetting(database.UndoableKey)
		if err != nil || number == 0 {
			return err
		}
		origins, err := database.Collect(tx, database.ScanValue[string], `SELECT origin FROM matches GROUP BY origin HAVING count(*) > 1`)
		if err != nil {
			return err
		}
		if err := tx.Erase(`restored = ?1 AND before IS NULL AND kind != 'person' AND NOT `+isNeededSince, number); err != nil {
			return err
		}
		if err := cmp.Or(putBackReplaced(tx, number), eraseAddedPeople(tx, number)); err != nil {
			return err
		}
		for _, origin := range origins {
			err = cmp.Or(err, matches.LetOneCount(tx, origin))
		}
		return cmp.Or(err, tx.EndUndoing())
	})
	if err == nil {
		s.Snapshot(now) // or a repair would bring it all back
	}
	return err
}

// isNeededSince is a condition on a document: a season or a tournament that has been changed here since the restore ?1 counts on it.
const isNeededSince = `CASE kind
	WHEN 'tournament' THEN EXISTS (SELECT 1 FROM documents user WHERE user.kind = 'season' AND user.unsaved > ?1 AND instr(user.sealed, documents.origin))
	ELSE EXISTS (SELECT 1 FROM table_matches JOIN documents user ON user.n = tournament WHERE match = documents.id AND user.unsaved > ?1) END`

func putBackReplaced(tx *database.Tx, restore int64) error {
	numbers, err := database.Collect(tx, database.ScanValue[int64], `SELECT n FROM documents WHERE before IS NOT NULL AND restored = ?`, restore)
	for _, n := range numbers {
		var before []byte
		if err := tx.QueryRow(`SELECT before FROM documents WHERE n = ?`, n).Scan(&before); err != nil {
			return err
		}
		if err := saveSealed(tx, n, before); err != nil {
			return err
		}
	}
	return err
}

// saveSealed saves a document again from its sealed text, with all that follows from it.
func saveSealed(tx *database.Tx, n int64, sealed []byte) error {
	k, text, err := database.Unseal(sealed)
	switch {
	case err != nil:
		return err
	case k == database.MatchKind:
		m, err := matches.Unseal(n, sealed)
		if err != nil {
			return err
		}
		return matches.Save(tx, m)
	case k == database.PersonKind:
		p := model.Person{Row: n}
		if err := json.Unmarshal(text, &p); err != nil {
			return database.Damaged(err)
		}
		return players.Save(tx, p)
	}
	it := club.NewItem(k)
	it.Ident().Row = n
	if err := json.Unmarshal(text, it); err != nil {
		return database.Damaged(err)
	}
	return club.PutItem(tx, it)
}

// eraseAddedPeople keeps those who have played since, and those into whom someone who stays was merged.
func eraseAddedPeople(tx *database.Tx, restore int64) error {
	return tx.Erase(`n IN (WITH RECURSIVE staying (id, parent) AS (
			SELECT people.id, parent FROM people CROSS JOIN documents USING (n) WHERE restored != ? OR EXISTS (SELECT 1 FROM mentions WHERE person = people.n)
			UNION SELECT people.id, people.parent FROM people JOIN staying ON people.id = staying.parent)
		SELECT n FROM people WHERE id NOT IN (SELECT id FROM staying))`, restore)
}
