package store

import (
	"database/sql"
	"slices"

	"couillon/app/internal/journal"
)

// A stray is a second version of a match that stands as a match of its own. It
// came as a match file, which does not say of which match it is a version, or a
// repair found it without its row. It joins its match when a backup shows which that is.

// versionsFor loads the versions of a match from a file, strays included, and finds the closest.
func (g *merger) versionsFor(in importedMatch, origin string) (all versions, closest comparison, err error) {
	id := in.journal.Match.ID
	if _, err := joinStray(g.tx, id, origin); err != nil {
		return nil, closest, err
	}
	for joined := true; joined; {
		all, err = loadVersions(g.tx, id, origin)
		if err == nil {
			closest, err = g.closestVersion(in, all)
		}
		if err != nil || len(all) == 0 || closest.relation != journal.Diverged {
			break
		}
		// Every device gives a new version the same ID, so a stray may have it already.
		joined, err = joinStray(g.tx, all.idFor(in), all[0].origin)
	}
	return all, closest, err
}

// joinStray makes the match with an ID, if it is here, a version of another.
func joinStray(tx *sql.Tx, id, origin string) (joined bool, err error) {
	if id == origin {
		return false, nil
	}
	strays, err := loadVersions(tx, id, id)
	if err != nil || len(strays) == 0 {
		return false, err
	}
	others, err := loadVersions(tx, origin, origin)
	if err != nil {
		return false, err
	}
	if len(others) > 0 {
		origin = others[0].origin
	}
	if strays[0].origin == origin {
		return false, nil
	}
	// Whoever deleted one of what looked like two matches did not mean the other.
	all := slices.Concat(strays, others)
	for _, v := range all {
		v.shelvings, v.changed = narrowed(v.shelvings, len(v.journal.Entries)), true
	}
	if err := all.save(tx); err != nil {
		return false, err
	}
	_, err = tx.Exec(`UPDATE matches SET origin = ? WHERE origin = ?`, origin, strays[0].origin)
	return err == nil, err
}

// isParted reports whether the file holds a version of this match as a stray.
// Deleted matches come last, so by then a stray that was kept has been seen.
func (g *merger) isParted(in importedMatch, all versions) bool {
	if len(all) == 0 {
		return false
	}
	first := all[0]
	if in.Origin == "" && first.id == in.journal.Match.ID && first.id != first.origin {
		g.parted[first.origin] = true
	}
	return g.parted[first.origin]
}

// narrowed is some shelvings, with those that hold for every version made to hold for one with so many entries.
func narrowed(shelvings []shelving, entries int) []shelving {
	shelvings = slices.Clone(shelvings)
	for i, s := range shelvings {
		if s.Entries == everyVersion {
			shelvings[i].Entries = entries
		}
	}
	return shelvings
}
