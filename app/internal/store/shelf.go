package store

import (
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

// Delete puts a match in the bin, where it stays until it is fetched back.
func (s *Store) Delete(id string, now time.Time) error {
	return s.shelve("delete a match", id, func(all versions, chosen *version) {
		if chosen.shelf == inBin {
			return
		}
		at := all.timeAfterAll(now)
		if !slices.ContainsFunc(all, func(v *version) bool { return v != chosen && v.shelf != inBin }) {
			for _, v := range all {
				v.add(shelving{inBin, at, everyVersion})
			}
			return
		}
		for _, v := range all {
			// What this version made redundant must not come out from behind it.
			if v == chosen || v.redundant && (chosen.overtook(v) || chosen.journal.EndsLike(v.journal)) {
				v.putOn(inBin, at)
			}
		}
	})
}

// Undelete fetches a match back from the bin. It counts at once, unless another version does.
func (s *Store) Undelete(id string, now time.Time) error {
	return s.shelve("put a match back", id, func(all versions, chosen *version) {
		switch {
		case chosen.shelf != inBin:
		case len(all) == 1:
			chosen.add(shelving{spare, all.timeAfterAll(now), everyVersion})
		default:
			chosen.putOn(spare, all.timeAfterAll(now))
		}
	})
}

// Choose keeps one version of a match, and puts the others in the bin.
func (s *Store) Choose(id string, now time.Time) error {
	return s.shelve("choose a version", id, func(all versions, chosen *version) {
		if !chosen.undecided() {
			return
		}
		at := all.timeAfterAll(now)
		for _, v := range all {
			if v == chosen {
				v.putOn(inHistory, at)
			} else if v.undecided() || v.redundant {
				v.putOn(inBin, at)
			}
		}
	})
}

// KeepAll counts every version of a match as a match of its own.
func (s *Store) KeepAll(id string, now time.Time) error {
	return s.shelve("keep all versions", id, func(all versions, _ *version) {
		at := all.timeAfterAll(now)
		for _, v := range all {
			if v.undecided() {
				v.putOn(apart, at)
			}
		}
	})
}

func (s *Store) shelve(operation, id string, decide func(all versions, chosen *version)) error {
	return s.write(operation, func(tx *sql.Tx) error { return rearrange(tx, id, decide) })
}

// rearrange lets a function add shelvings to the versions of a match, and moves them where they then belong.
func rearrange(tx *sql.Tx, id string, decide func(all versions, chosen *version)) error {
	all, err := loadVersions(tx, id, id)
	if err != nil || len(all) == 0 || all[0].id != id {
		return err
	}
	decide(all, all[0])
	all.arrange()
	all.chooseCounting()
	return all.save(tx)
}

// undecidedVersions is the condition for a row to be a version of the match ?1 that is neither deleted nor kept apart.
const undecidedVersions = `origin = (SELECT origin FROM matches WHERE id = ?1) AND shelf IN ('history', 'spare')`

// Versions lists the versions of a match between which the user has yet to choose, itself included.
func (s *Store) Versions(id string) ([]Listed, error) {
	return list(s, "list versions", scanListed, selectListed+`WHERE `+undecidedVersions+` ORDER BY shelf, n`, id)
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
	return list(s, "list the bin", scanListed, selectListed+`WHERE shelf = 'bin' AND NOT redundant ORDER BY shelved DESC, n DESC LIMIT ? OFFSET ?`, limit, offset)
}
