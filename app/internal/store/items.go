package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Tournaments, seasons and house rules are items: each is saved whole at every change.

// Identity is what tells an item, and its versions, from others.
type Identity struct {
	ID string `json:"id"`
	// Lineage is the ID of the first version, and then a revision for each change, with dots between them.
	// A copy that has all the revisions of another holds all its changes, so no clock has to be right.
	Lineage string    `json:"lineage"`
	Started time.Time `json:"started,omitzero"`
	Changed time.Time `json:"changed,omitzero"`
	Removed bool      `json:"removed,omitempty"` // in the bin, which is no change to the item itself
	// People is set in archives only: the ID of the person for each of the item's names, in their order.
	People []string `json:"people,omitempty"`

	Twin     bool `json:"-"` // a second version, which does not count until it is chosen
	Disputed bool `json:"-"` // it has another version, and the user has not chosen yet

	n int64
}

func (i *Identity) identity() *Identity { return i }

func (i Identity) origin() string {
	origin, _, _ := strings.Cut(i.Lineage, ".")
	return origin
}

// revisionsLacking lists those of another copy's revisions that this one has not had.
func (i Identity) revisionsLacking(other *Identity) []string {
	had := map[string]bool{}
	for revision := range strings.SplitSeq(i.Lineage, ".") {
		had[revision] = true
	}
	return slices.DeleteFunc(strings.Split(other.Lineage, "."), func(revision string) bool { return had[revision] })
}

func (i Identity) holds(other *Identity) bool { return len(i.revisionsLacking(other)) == 0 }

func (i *Identity) addRevisions(revisions ...string) {
	i.Lineage = strings.Join(append([]string{i.Lineage}, revisions...), ".")
}

func newRevision() string { return uuid.NewString()[:8] }

type item interface {
	identity() *Identity
	kind() kind
	clone() item
	// nameGroups lists the places that hold a person.
	nameGroups() []nameGroup
	// check refuses an item, with its names, that the app cannot have made.
	check() error
	// index saves what is worked out from the item, with its IDs, for lists.
	index(*transaction) error
}

// nameGroup is some of an item's places that hold a person, and where the item notes who was shown in them.
type nameGroup struct {
	slots    []*string
	shown    **shownNames
	distinct bool // no name may come twice
}

func nameSlots(it item) (slots []*string) {
	for _, group := range it.nameGroups() {
		slots = append(slots, group.slots...)
	}
	return slots
}

func newItem(k kind) item {
	switch k {
	case tournamentKind:
		return &Tournament{}
	case seasonKind:
		return &Season{}
	}
	return &HouseRules{}
}

// isItem is the condition under which documents are indexed by their origin.
const isItem = `kind IN ('tournament', 'season', 'rules')`

// loadItems loads, with the IDs of their people, those of a kind whose documents meet a condition.
func (tx *transaction) loadItems(k kind, condition string, args ...any) (all []item, err error) {
	err = tx.eachItem(k, condition, args, func(it item) error {
		all = append(all, it)
		return nil
	})
	return all, err
}

func (tx *transaction) eachItem(k kind, condition string, args []any, visit func(item) error) error {
	return each(tx, func(rows *sql.Rows) error {
		it := newItem(k)
		var n, first, versions int64
		var removed bool
		if err := rows.Scan(&n, unsealed(it), &removed, &first, &versions); err != nil {
			return err
		}
		i := it.identity()
		if removed != i.Removed {
			return ErrDamaged
		}
		i.n, i.Twin, i.Disputed = n, !i.Removed && first != n, !i.Removed && versions > 1
		return visit(it)
	}, `SELECT n, sealed, removed, (SELECT coalesce(min(+n), 0) `+liveVersions+`), (SELECT count(*) `+liveVersions+`)
		FROM documents d WHERE kind = '`+string(k)+`' AND `+isItem+` AND `+condition+` ORDER BY +n`, args...)
}

// liveVersions chooses the versions of the document d that are not in the bin.
const liveVersions = `FROM documents INDEXED BY documents_by_origin WHERE ` + isItem + ` AND origin = d.origin AND NOT removed`

// showItem gives an item its people's names.
func (tx *transaction) showItem(it item) error {
	for _, group := range it.nameGroups() {
		shown, err := tx.showNames(group.slots)
		if err != nil {
			return err
		}
		if group.distinct {
			tx.tellApart(group.slots, shown)
		}
		*group.shown = shown
	}
	return nil
}

// shownItems is [transaction.loadItems] with names.
func shownItems[T any, P interface {
	*T
	item
}](tx *transaction, condition string, args ...any) (all []T, err error) {
	err = tx.eachItem(P(new(T)).kind(), condition, args, func(it item) error {
		err := tx.showItem(it)
		all = append(all, *it.(P))
		return err
	})
	return all, err
}

// putItem adds or replaces an item that has the IDs of its people.
func (tx *transaction) putItem(it item) (err error) {
	i := it.identity()
	d := document{n: i.n, kind: it.kind(), id: i.ID, origin: i.origin(), removed: i.Removed, changed: i.Changed}
	if d.sealed, err = seal(it.kind(), it); err != nil {
		return err
	}
	if i.n, err = tx.put(d); err != nil {
		return err
	}
	if err := tx.clearMentions(i.n); err != nil {
		return err
	}
	return it.index(tx)
}

// saveChange saves what a user has made of an item, and gives it the names that its people now have.
// It fails with stale if someone else changed or erased the item first.
func (tx *transaction) saveChange(it item, now time.Time, stale Fault) (err error) {
	if err := it.check(); err != nil {
		return err
	}
	for _, group := range it.nameGroups() {
		if err := tx.takeNames(group.slots, *group.shown); err != nil {
			return err
		}
	}
	i, changed := it.identity(), true
	if i.ID == "" {
		i.ID, i.Started = uuid.NewString(), timeOf(millis(now))
		i.Lineage = cmp.Or(i.Lineage, i.ID)
	} else if changed, err = tx.differsFromStored(it, stale); err != nil {
		return err
	}
	if changed {
		i.addRevisions(newRevision())
		i.Changed = timeOf(millis(now))
	}
	if err := tx.putItem(it); err != nil {
		return err
	}
	return tx.showItem(it)
}

// differsFromStored finds an item's number, and reports whether anything but its place in the bin has changed.
func (tx *transaction) differsFromStored(it item, stale Fault) (bool, error) {
	i := it.identity()
	var sealed string
	var stored Identity
	err := tx.QueryRow(`SELECT n, sealed, sealed FROM documents WHERE kind = ? AND id = ?`, it.kind(), i.ID).Scan(&i.n, &sealed, unsealed(&stored))
	if errors.Is(err, sql.ErrNoRows) || err == nil && stored.Lineage != i.Lineage {
		return false, stale
	}
	removed := i.Removed
	i.Removed, i.Changed = stored.Removed, stored.Changed
	now, sealErr := seal(it.kind(), it)
	i.Removed = removed
	return now != sealed, cmp.Or(err, sealErr)
}

// KeepVersion keeps one version of a tournament or a season, and puts the others in the bin.
func (s *Store) KeepVersion(chosen Identity) error {
	return s.write("choose a version", func(tx *transaction) error {
		for _, k := range []kind{tournamentKind, seasonKind} {
			versions, err := tx.loadItems(k, `origin = ? AND NOT removed`, chosen.origin())
			if err != nil {
				return err
			}
			for _, v := range versions {
				// The chosen one is saved too, so that undoing the restore which brought it leaves it here.
				v.identity().Removed = v.identity().ID != chosen.ID
				if err := tx.putItem(v); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// mentionsOf is what an item says of its people, unless it is in the bin, where nobody plays.
func (i Identity) mentionsOf(all ...mention) []mention {
	for at := range all {
		if i.Removed {
			all[at] = mention{ids: all[at].ids}
		}
	}
	return all
}

// noonOf is a time that lies on a date in nearly every zone. It is zero for no date.
func noonOf(date string) time.Time {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return time.Time{}
	}
	return day.Add(12 * time.Hour)
}
