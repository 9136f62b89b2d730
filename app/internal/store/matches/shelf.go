package matches

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
)

// Shelf is where a match is kept. Of the versions of one match that are in the
// history or spare, exactly one is in the history.
type Shelf string

const (
	InHistory Shelf = "history"
	Spare     Shelf = "spare" // shown, but not counted until the user chooses
	Apart     Shelf = "apart" // a version that the user has kept as a match of its own
	InBin     Shelf = "bin"
)

// counted is a condition on a row of matches: it counts in statistics.
const counted = `shelf IN ('history', 'apart') AND state != 'empty'`

// listed is a condition on a row of matches: the history shows it.
const listed = `shelf != 'bin' AND state != 'empty'`

// IsUndecided reports whether a version could still be chosen over another.
func (s Shelf) IsUndecided() bool { return s == InHistory || s == Spare }

// Delete puts a match in the bin, where it stays until it is fetched back or the bin is emptied.
func (s MatchService) Delete(id string, now time.Time) error {
	return s.shelve("delete a match", id, now, func(v Stored) Shelf {
		if v.ID() == id {
			return InBin
		}
		return v.Shelf
	})
}

// Undelete fetches a match back from the bin. It counts at once, unless another version does.
func (s MatchService) Undelete(id string) error {
	return s.shelve("put a match back", id, time.Time{}, func(v Stored) Shelf {
		if v.ID() == id && v.Shelf == InBin {
			return Spare
		}
		return v.Shelf
	})
}

// Choose keeps one version of a match, and puts the others in the bin.
func (s MatchService) Choose(id string, now time.Time) error {
	return s.shelve("choose a version", id, now, func(v Stored) Shelf {
		switch {
		case v.ID() == id:
			return InHistory
		case v.Shelf.IsUndecided():
			return InBin
		}
		return v.Shelf
	})
}

// KeepAll counts every version of a match as a match of its own.
func (s MatchService) KeepAll(id string) error {
	return s.shelve("keep all versions", id, time.Time{}, func(v Stored) Shelf {
		if v.Shelf.IsUndecided() {
			return Apart
		}
		return v.Shelf
	})
}

// shelve moves each version of a match to where a function puts it.
func (s MatchService) shelve(operation, id string, now time.Time, place func(Stored) Shelf) error {
	return s.Write(operation, func(tx *database.Tx) error {
		versions, err := Load(tx, `origin = (SELECT origin FROM matches WHERE id = ?)`, id)
		if len(versions) == 0 {
			return err
		}
		for _, v := range versions {
			if err := Move(tx, v, place(v), now); err != nil {
				return err
			}
		}
		return LetOneCount(tx, versions[0].Origin)
	})
}

// Move puts a match on a shelf. Follow it with [LetOneCount].
func Move(tx *database.Tx, m Stored, to Shelf, now time.Time) error {
	if to == m.Shelf {
		return nil
	}
	m.Shelf, m.Shelved = to, time.Time{}
	if to == InBin {
		m.Shelved = database.TimeOf(database.Millis(now))
	}
	return Save(tx, m)
}

// LetOneCount makes exactly one of a match's undecided versions count: the one that does, or else the first that was here.
func LetOneCount(tx *database.Tx, origin string) error {
	undecided, err := Load(tx, `origin = ? AND shelf IN ('history', 'spare')`, origin)
	counting := max(slices.IndexFunc(undecided, func(v Stored) bool { return v.Shelf == InHistory }), 0)
	for i, v := range undecided {
		to := Spare
		if i == counting {
			to = InHistory
		}
		err = cmp.Or(err, Move(tx, v, to, time.Time{}))
	}
	return err
}

// undecidedVersions is the condition for a row to be a version of the match ?1 that is neither deleted nor kept apart.
const undecidedVersions = `origin = (SELECT origin FROM matches WHERE id = ?1) AND shelf IN ('history', 'spare')`

// Versions lists the versions of a match between which the user has yet to choose, itself included.
func (s MatchService) Versions(id string) ([]model.Listed, error) {
	return s.listMatches("list versions", undecidedVersions+` ORDER BY shelf, n`, id)
}

// Counting is the ID of the version of a match that counts: its own, unless the
// user has chosen another. It reports whether that choice has yet to be made.
func (s MatchService) Counting(id string) (counting string, disputed bool, err error) {
	err = s.Reader.QueryRow(`SELECT id, EXISTS (SELECT 1 FROM matches WHERE `+undecidedVersions+` AND shelf = 'spare') FROM matches
		WHERE origin = (SELECT origin FROM matches WHERE id = ?1) AND shelf IN ('history', 'apart') ORDER BY id != ?1, n LIMIT 1`, id).Scan(&counting, &disputed)
	if errors.Is(err, sql.ErrNoRows) {
		return "", false, model.ErrNoMatch
	}
	return counting, disputed, database.Failed("find the version that counts", err)
}

// Bin is a page of the deleted matches, the last deleted first.
func (s MatchService) Bin(offset, limit int) ([]model.Listed, error) {
	return s.listMatches("list the bin", `shelf = 'bin' AND state != 'empty' ORDER BY shelved DESC, n DESC LIMIT ? OFFSET ?`, limit, offset)
}
