package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"couillon/app/internal/journal"
)

// Merging only ever adds: entries to a journal, versions to a match, and
// shelvings to a version. Where each version is kept is worked out from those
// alone, which is why the order of merging makes no difference.

// shelving is one time that a user put a match on a shelf.
type shelving struct {
	Shelf shelf     `json:"shelf"`
	At    time.Time `json:"at"`
	// Entries is how long the journal then was. The shelving holds for every version that begins with those entries.
	Entries int `json:"entries"`
}

// everyVersion is the Entries of a shelving that is about the match as a whole.
const everyVersion = 0

// shelvesByWeight orders two shelvings of one moment: keeping outweighs deleting.
var shelvesByWeight = []shelf{inBin, spare, inHistory, apart}

func (s shelving) compare(other shelving) int {
	return cmp.Or(s.At.Compare(other.At), slices.Index(shelvesByWeight, s.Shelf)-slices.Index(shelvesByWeight, other.Shelf))
}

// version is one way in which a match went on.
type version struct {
	n          int64
	id, origin string
	journal    journal.Journal
	shelvings  []shelving // oldest first
	shelf      shelf
	redundant  bool
	changed    bool // it differs from its row
}

// versions is all those of one match.
type versions []*version

// loadVersions loads the versions of the match with an ID, that one first, or if there is none, those with an origin.
func loadVersions(tx *sql.Tx, id, origin string) (versions, error) {
	return collect(tx, func(rows *sql.Rows) (v *version, err error) {
		v = &version{}
		var shelvings, entries, renamed sql.RawBytes
		if err := rows.Scan(&v.n, &v.id, &v.origin, &v.shelf, &v.redundant, &shelvings, &entries, &renamed); err != nil {
			return nil, err
		}
		v.journal, err = decodeJournal(entries, renamed)
		return v, cmp.Or(err, unreadable(json.Unmarshal(shelvings, &v.shelvings)))
	}, `SELECT n, id, origin, shelf, redundant, shelvings, `+journalColumns+` FROM matches
		WHERE origin = coalesce((SELECT origin FROM matches WHERE id = ?1), ?2) ORDER BY id != ?1, n`, id, origin)
}

// add adds shelvings, and forgets each that a later one overrides for every version.
func (v *version) add(more ...shelving) {
	for _, s := range more {
		overrides := func(a, b shelving) bool { return a.compare(b) >= 0 && a.Entries <= b.Entries }
		if slices.ContainsFunc(v.shelvings, func(known shelving) bool { return overrides(known, s) }) {
			continue
		}
		v.shelvings = append(slices.DeleteFunc(v.shelvings, func(known shelving) bool { return overrides(s, known) }), s)
		slices.SortFunc(v.shelvings, shelving.compare)
		v.changed = true
	}
}

// putOn adds a shelving for this version alone.
func (v *version) putOn(onto shelf, at time.Time) { v.add(shelving{onto, at, len(v.journal.Entries)}) }

// within is those of some shelvings that were made within a journal's first entries.
func within(shelvings []shelving, entries int) []shelving {
	return slices.DeleteFunc(slices.Clone(shelvings), func(s shelving) bool { return s.Entries > entries })
}

func (v *version) lastShelving() shelving {
	if len(v.shelvings) == 0 {
		return shelving{}
	}
	return v.shelvings[len(v.shelvings)-1]
}

// deleted reports whether it was deleted, and neither played on nor put back since.
func (v *version) deleted() bool {
	last := v.lastShelving()
	return last.Shelf == inBin && !v.journal.Changed().After(last.At)
}

func (v *version) undecided() bool { return v.shelf == inHistory || v.shelf == spare }

// overtook reports whether this version had the other's last board too, and went
// on from it after anyone last touched the other.
func (v *version) overtook(other *version) bool {
	touched := other.journal.Changed()
	if last := other.lastShelving(); last.Shelf != inBin {
		touched = later(touched, last.At)
	}
	return v.journal.Changed().After(touched) && !v.journal.EndsLike(other.journal) && v.journal.PassedThrough(other.journal)
}

// timeAfterAll is now, or if a clock went back, a time after all that has happened to the match.
func (all versions) timeAfterAll(now time.Time) time.Time {
	for _, v := range all {
		now = later(now, later(v.journal.Changed(), v.lastShelving().At).Add(time.Millisecond))
	}
	return timeOf(now.UnixMilli())
}

// arrange puts each version where it belongs. It leaves open which of the undecided ones counts.
func (all versions) arrange() {
	redundant := all.findRedundant()
	for _, v := range all {
		onto := v.shelf
		switch {
		case redundant[v] || v.deleted():
			onto = inBin
		case v.lastShelving().Shelf == apart:
			onto = apart
		case !v.undecided():
			onto = spare
		}
		v.changed = v.changed || onto != v.shelf || redundant[v] != v.redundant
		v.shelf, v.redundant = onto, redundant[v]
	}
}

// findRedundant finds the versions that are not worth a question: two devices
// made the same correction, say. Their journals stay, as a third may go on from one.
func (all versions) findRedundant() map[*version]bool {
	redundant := map[*version]bool{}
	canHide := func(v, other *version) bool {
		return v != other && other.lastShelving().Shelf != apart && (!v.deleted() || other.deleted())
	}
	for _, other := range all {
		redundant[other] = slices.ContainsFunc(all, func(v *version) bool { return canHide(v, other) && v.overtook(other) })
	}
	// Of those with one board, the first that was on show stays so.
	inTurn := slices.Clone(all)
	slices.Reverse(inTurn)
	slices.SortStableFunc(inTurn, func(a, b *version) int { return trueFirst(a.redundant, b.redundant) })
	for _, other := range inTurn {
		redundant[other] = redundant[other] || slices.ContainsFunc(all, func(v *version) bool {
			return !redundant[v] && canHide(v, other) && v.journal.EndsLike(other.journal)
		})
	}
	return redundant
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// chooseCounting makes exactly one of the undecided versions count: the one last
// chosen, or else the one that did, or else the first that was here.
func (all versions) chooseCounting() {
	undecided := slices.DeleteFunc(slices.Clone(all), func(v *version) bool { return !v.undecided() })
	chosenAt := func(v *version) time.Time {
		if last := v.lastShelving(); last.Shelf == inHistory {
			return last.At
		}
		return time.Time{}
	}
	slices.SortFunc(undecided, func(a, b *version) int {
		return cmp.Or(chosenAt(b).Compare(chosenAt(a)), trueFirst(a.shelf == inHistory, b.shelf == inHistory), cmp.Compare(a.n, b.n))
	})
	onto := inHistory
	for _, v := range undecided {
		v.changed = v.changed || v.shelf != onto
		v.shelf, onto = onto, spare
	}
}

func (all versions) save(tx *sql.Tx) error {
	for _, v := range all {
		if !v.changed {
			continue
		}
		if _, err := tx.Exec(`UPDATE matches SET (shelf, redundant, shelved, shelvings) = (?, ?, ?, ?) WHERE n = ?`,
			v.shelf, v.redundant, millis(v.lastShelving().At), asJSON(append([]shelving{}, v.shelvings...)), v.n); err != nil {
			return err
		}
	}
	return nil
}
