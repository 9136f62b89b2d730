package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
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

func (s shelf) isUndecided() bool { return s == inHistory || s == spare }

// Delete puts a match in the bin, where it stays until it is fetched back or the bin is emptied.
func (s *Store) Delete(id string, now time.Time) error {
	return s.shelve("delete a match", id, now, func(v storedMatch) shelf {
		if v.id() == id {
			return inBin
		}
		return v.shelf
	})
}

// Undelete fetches a match back from the bin. It counts at once, unless another version does.
func (s *Store) Undelete(id string) error {
	return s.shelve("put a match back", id, time.Time{}, func(v storedMatch) shelf {
		if v.id() == id && v.shelf == inBin {
			return spare
		}
		return v.shelf
	})
}

// Choose keeps one version of a match, and puts the others in the bin.
func (s *Store) Choose(id string, now time.Time) error {
	return s.shelve("choose a version", id, now, func(v storedMatch) shelf {
		switch {
		case v.id() == id:
			return inHistory
		case v.shelf.isUndecided():
			return inBin
		}
		return v.shelf
	})
}

// KeepAll counts every version of a match as a match of its own.
func (s *Store) KeepAll(id string) error {
	return s.shelve("keep all versions", id, time.Time{}, func(v storedMatch) shelf {
		if v.shelf.isUndecided() {
			return apart
		}
		return v.shelf
	})
}

// shelve moves each version of a match to where a function puts it.
func (s *Store) shelve(operation, id string, now time.Time, place func(storedMatch) shelf) error {
	return s.write(operation, func(tx *transaction) error {
		versions, err := tx.loadMatches(`origin = (SELECT origin FROM matches WHERE id = ?)`, id)
		if len(versions) == 0 {
			return err
		}
		for _, v := range versions {
			if err := tx.moveMatch(v, place(v), now); err != nil {
				return err
			}
		}
		return tx.letOneCount(versions[0].origin)
	})
}

func (tx *transaction) moveMatch(m storedMatch, to shelf, now time.Time) error {
	if to == m.shelf {
		return nil
	}
	m.shelf, m.shelved = to, time.Time{}
	if to == inBin {
		m.shelved = timeOf(millis(now))
	}
	return tx.saveMatch(m.encode())
}

// letOneCount makes exactly one of a match's undecided versions count: the one that does, or else the first that was here.
func (tx *transaction) letOneCount(origin string) error {
	undecided, err := tx.loadMatches(`origin = ? AND shelf IN ('history', 'spare')`, origin)
	counting := max(slices.IndexFunc(undecided, func(v storedMatch) bool { return v.shelf == inHistory }), 0)
	for i, v := range undecided {
		to := spare
		if i == counting {
			to = inHistory
		}
		err = cmp.Or(err, tx.moveMatch(v, to, time.Time{}))
	}
	return err
}

// undecidedVersions is the condition for a row to be a version of the match ?1 that is neither deleted nor kept apart.
const undecidedVersions = `origin = (SELECT origin FROM matches WHERE id = ?1) AND shelf IN ('history', 'spare')`

// Versions lists the versions of a match between which the user has yet to choose, itself included.
func (s *Store) Versions(id string) ([]Listed, error) {
	return s.listMatches("list versions", undecidedVersions+` ORDER BY shelf, n`, id)
}

// Counting is the ID of the version of a match that counts: its own, unless the
// user has chosen another. It reports whether that choice has yet to be made.
func (s *Store) Counting(id string) (counting string, disputed bool, err error) {
	err = s.reader.QueryRow(`SELECT id, EXISTS (SELECT 1 FROM matches WHERE `+undecidedVersions+` AND shelf = 'spare') FROM matches
		WHERE origin = (SELECT origin FROM matches WHERE id = ?1) AND `+counted+` ORDER BY id != ?1, n LIMIT 1`, id).Scan(&counting, &disputed)
	if errors.Is(err, sql.ErrNoRows) {
		return "", false, ErrNoMatch
	}
	return counting, disputed, failed("find the version that counts", err)
}

// Bin is a page of the deleted matches, the last deleted first.
func (s *Store) Bin(offset, limit int) ([]Listed, error) {
	return s.listMatches("list the bin", `shelf = 'bin' ORDER BY shelved DESC, n DESC LIMIT ? OFFSET ?`, limit, offset)
}
