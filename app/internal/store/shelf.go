package store

import (
	"database/sql"
	"errors"
	"time"
)

// shelf is where a match is kept. Of the versions of one match that are in the
// history or spare, exactly one is in the history.
type shelf string

const (
	inHistory shelf = "history"
	spare     shelf = "spare" // shown, but not counted until the user chooses
	apart     shelf = "apart" // a version that the user has kept as a match of its own
	inBin     shelf = "bin"
)

// counted is the condition for a match to count.
const counted = `shelf IN ('history', 'apart')`

// Delete puts a match in the bin, where it stays until it is fetched back.
func (s *Store) Delete(id string, now time.Time) error {
	return s.shelve(id, now, `'bin'`, `id = ?2`)
}

// Undelete fetches a match back from the bin.
func (s *Store) Undelete(id string, now time.Time) error {
	return s.shelve(id, now, `'spare'`, `id = ?2 AND shelf = 'bin'`) // it counts at once, unless another version does
}

// Choose keeps one version of a match, and puts the others in the bin.
func (s *Store) Choose(id string, now time.Time) error {
	return s.shelve(id, now, `iif(id = ?2, 'history', 'bin')`, disputing)
}

// KeepAll counts every version of a match as a match of its own.
func (s *Store) KeepAll(id string, now time.Time) error {
	return s.shelve(id, now, `'apart'`, disputing)
}

const disputing = `origin = (SELECT origin FROM matches WHERE id = ?2) AND shelf IN ('history', 'spare')`

// Versions lists the versions of a match between which the user has yet to choose, itself included.
func (s *Store) Versions(id string) ([]Listed, error) {
	return collect(s.reader, scanListed, selectListed+`WHERE `+disputing+` ORDER BY shelf, n`, nil, id)
}

// Counting is the ID of the version of a match that counts: its own, unless the
// user has chosen another. It reports whether that choice has yet to be made.
func (s *Store) Counting(id string) (counting string, disputed bool, err error) {
	err = s.reader.QueryRow(`SELECT id, EXISTS (SELECT 1 FROM matches WHERE `+disputing+` AND shelf = 'spare') FROM matches
		WHERE origin = (SELECT origin FROM matches WHERE id = ?2) AND `+counted+` ORDER BY id != ?2, n LIMIT 1`, nil, id).Scan(&counting, &disputed)
	if errors.Is(err, sql.ErrNoRows) {
		return "", false, ErrNoMatch
	}
	return counting, disputed, explained(err)
}

// Bin is a page of the deleted matches, the last deleted first.
func (s *Store) Bin(offset, limit int) ([]Listed, error) {
	return collect(s.reader, scanListed, selectListed+`WHERE shelf = 'bin' ORDER BY shelved DESC, n DESC LIMIT ? OFFSET ?`, limit, offset)
}

func (s *Store) shelve(id string, now time.Time, onto, which string) error {
	return s.write(func(tx *sql.Tx) error {
		// Later than the choice before it even if the clock went back, since merging keeps the later.
		if _, err := tx.Exec(`UPDATE matches SET shelved = max(?1, shelved + 1), shelf = `+onto+` WHERE `+which, now.UnixMilli(), id); err != nil {
			return err
		}
		return settle(tx, id)
	})
}

// settle makes exactly one of a match's disputed versions count.
func settle(tx *sql.Tx, id string) error {
	_, err := tx.Exec(`UPDATE matches
		SET shelf = iif(n = (SELECT n FROM matches WHERE `+disputing+` ORDER BY shelf, n LIMIT 1), 'history', 'spare')
		WHERE `+disputing, nil, id)
	return err
}
