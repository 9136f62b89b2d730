package store

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"
)

// Each document notes the restore that wrote it and what that replaced, until it is changed here.
// A restore is numbered by its time, which only has to differ from the last one's.

const (
	lastRestoreKey = "last-restore"
	undoableKey    = "restore-undoable"
)

func (tx *transaction) beginUndoable(now time.Time) error {
	last, err := tx.numberSetting(lastRestoreKey)
	tx.restore = max(now.UnixMilli(), last+1)
	return err
}

// endUndoable leaves the restore before this one to be undone, if this one has brought nothing.
func (tx *transaction) endUndoable(brought bool) error {
	if err := tx.erase(`n IN (SELECT people.n FROM people CROSS JOIN documents USING (n) WHERE restored = ? AND NOT `+isInUse+`)`, tx.restore); err != nil {
		return err
	}
	if !brought {
		_, err := tx.Exec(`UPDATE documents SET restored = 0, before = NULL WHERE restored = ? AND kind IN ('person', 'tournament', 'season', 'rules')`, tx.restore)
		return err
	}
	_, err := tx.Exec(`UPDATE documents SET before = NULL WHERE before IS NOT NULL AND restored != ?`, tx.restore)
	number := strconv.FormatInt(tx.restore, 10)
	return cmp.Or(err, tx.saveSetting(lastRestoreKey, number), tx.saveSetting(undoableKey, number))
}

// endUndoing drops what the last restore replaced.
func (tx *transaction) endUndoing() error {
	_, err := tx.Exec(`UPDATE documents SET before = NULL WHERE before IS NOT NULL`)
	return cmp.Or(err, tx.saveSetting(undoableKey, ""))
}

// UndoableRestore is when the restore was made that [Store.UndoRestore] would undo. It is zero if there is none.
func (s *Store) UndoableRestore() (time.Time, error) {
	number, err := fetch(s, "find the last restore", func(tx *transaction) (int64, error) { return tx.numberSetting(undoableKey) })
	return timeOf(number), err
}

// UndoRestore takes back all that the last restore brought, but for what has been changed here since.
func (s *Store) UndoRestore(now time.Time) error {
	err := s.write("undo a restore", func(tx *transaction) error {
		number, err := tx.numberSetting(undoableKey)
		if err != nil || number == 0 {
			return err
		}
		origins, err := collect(tx, scanValue[string], `SELECT origin FROM matches GROUP BY origin HAVING count(*) > 1`)
		if err != nil {
			return err
		}
		if err := tx.erase(`restored = ?1 AND before IS NULL AND kind != 'person' AND NOT `+isNeededSince, number); err != nil {
			return err
		}
		if err := cmp.Or(tx.putBackReplaced(number), tx.eraseAddedPeople(number)); err != nil {
			return err
		}
		for _, origin := range origins {
			err = cmp.Or(err, tx.letOneCount(origin))
		}
		return cmp.Or(err, tx.endUndoing())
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

func (tx *transaction) putBackReplaced(restore int64) error {
	numbers, err := collect(tx, scanValue[int64], `SELECT n FROM documents WHERE before IS NOT NULL AND restored = ?`, restore)
	for _, n := range numbers {
		var before []byte
		if err := tx.QueryRow(`SELECT before FROM documents WHERE n = ?`, n).Scan(&before); err != nil {
			return err
		}
		if err := tx.saveSealed(n, before); err != nil {
			return err
		}
	}
	return err
}

// saveSealed saves a document again from its sealed text, with all that follows from it.
func (tx *transaction) saveSealed(n int64, sealed []byte) error {
	k, text, err := unseal(sealed)
	switch {
	case err != nil:
		return err
	case k == matchKind:
		m, err := unsealMatch(n, sealed)
		if err != nil {
			return err
		}
		return tx.saveMatch(m.encode())
	case k == personKind:
		p := person{n: n}
		if err := json.Unmarshal(text, &p); err != nil {
			return damaged(err)
		}
		return tx.savePerson(p)
	}
	it := newItem(k)
	it.identity().n = n
	if err := json.Unmarshal(text, it); err != nil {
		return damaged(err)
	}
	return tx.putItem(it)
}

// eraseAddedPeople keeps those who have played since, and those into whom someone who stays was merged.
func (tx *transaction) eraseAddedPeople(restore int64) error {
	return tx.erase(`n IN (WITH RECURSIVE staying (id, parent) AS (
			SELECT people.id, parent FROM people CROSS JOIN documents USING (n) WHERE restored != ? OR EXISTS (SELECT 1 FROM mentions WHERE person = people.n)
			UNION SELECT people.id, people.parent FROM people JOIN staying ON people.id = staying.parent)
		SELECT n FROM people WHERE id NOT IN (SELECT id FROM staying))`, restore)
}
