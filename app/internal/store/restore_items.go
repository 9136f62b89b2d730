package store

import (
	"encoding/json"
	"slices"

	"github.com/google/uuid"
)

func (r *restorer) restoreItem(theirs item) error {
	if err := r.admit(r.newPeople()); err != nil {
		return err
	}
	their, changes := theirs.identity(), r.report.of(theirs.kind())
	all, err := r.tx.loadItems(theirs.kind(), `origin = ?`, their.origin())
	if err != nil {
		return err
	}
	if err := r.checkVersions(len(all)); err != nil {
		return err
	}
	versions := slices.DeleteFunc(all, func(v item) bool {
		// A second version from an earlier release may still hold results that the first lacks.
		return r.isSibling(v.identity().n, v.identity().ID, their.ID) && (!their.Twin || their.Removed || v.identity().Removed)
	})
	find := func(fits func(ours item) bool) item {
		if at := slices.IndexFunc(versions, fits); at >= 0 {
			return versions[at]
		}
		return nil
	}
	if ours := find(func(v item) bool { return v.identity().holds(their) }); ours != nil {
		changes.Known++
		if our := ours.identity(); r.isAhead && our.ID == their.ID && our.Lineage == their.Lineage && our.Removed != their.Removed {
			our.Removed = their.Removed
			return r.tx.putItem(ours)
		}
		return nil
	}
	counting := find(func(v item) bool { return !v.identity().Removed })
	// One that came out of the bin would take the place of the version that was chosen over it.
	if ours := find(func(v item) bool {
		return their.holds(v.identity()) && (!v.identity().Removed || their.Removed || counting == nil)
	}); ours != nil {
		if _, err := r.takeResults(counting, theirs, ours != counting); err != nil {
			return err
		}
		return r.bringForward(ours, theirs)
	}
	// With the revisions of a copy from which nothing is lacking, ours is known to continue it from now on.
	if ours := find(func(v item) bool { return r.sameContent(v, theirs) }); ours != nil {
		changes.Known++
		ours.identity().addRevisions(ours.identity().revisionsLacking(their)...)
		return r.tx.putItem(ours)
	}
	if holdsAll, err := r.takeResults(counting, theirs, true); holdsAll || err != nil {
		return err
	}
	changes.count(their.Removed, counting != nil)
	return r.addItem(theirs)
}

func (r *restorer) bringForward(ours, theirs item) error {
	our, their := ours.identity(), theirs.identity()
	their.ID, their.n, their.Removed = our.ID, our.n, their.Removed && (our.Removed || r.isAhead)
	if changes := r.report.of(ours.kind()); their.Removed == our.Removed && r.sameContent(ours, theirs) {
		changes.Known++
	} else {
		changes.Forward++
	}
	return r.tx.putItem(theirs)
}

func (r *restorer) addItem(it item) error {
	var taken bool
	if err := r.tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM documents WHERE kind = ? AND id = ?)`, it.kind(), it.identity().ID).Scan(&taken); err != nil {
		return err
	}
	if taken {
		it.identity().ID = uuid.NewString()
	}
	return r.tx.putItem(it)
}

// withPersons is a copy of an item in which each person has one ID.
func (r *restorer) withPersons(it item) item {
	it = it.clone()
	for _, slot := range nameSlots(it) {
		*slot = r.person(*slot)
	}
	return it
}

func (r *restorer) sameContent(a, b item) bool {
	content := func(it item) string {
		it = r.withPersons(it)
		*it.identity() = Identity{}
		text, _ := json.Marshal(it) // it has been read from JSON
		return string(text)
	}
	return content(a) == content(b)
}
