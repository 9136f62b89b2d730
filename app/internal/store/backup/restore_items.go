package backup

import (
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/store/club"
)

func (r *restorer) restoreItem(theirs model.Item) error {
	if err := r.admit(r.newPeople()); err != nil {
		return err
	}
	their, changes := theirs.Ident(), r.report.of(club.KindOf(theirs))
	all, err := club.LoadItems(r.tx, club.KindOf(theirs), `origin = ?`, their.Origin())
	if err != nil {
		return err
	}
	if err := r.checkVersions(len(all)); err != nil {
		return err
	}
	versions := slices.DeleteFunc(all, func(v model.Item) bool {
		// A second version from an earlier release may still hold results that the first lacks.
		return r.isSibling(v.Ident().Row, v.Ident().ID, their.ID) && (!their.Twin || their.Removed || v.Ident().Removed)
	})
	find := func(fits func(ours model.Item) bool) model.Item {
		if at := slices.IndexFunc(versions, fits); at >= 0 {
			return versions[at]
		}
		return nil
	}
	if ours := find(func(v model.Item) bool { return v.Ident().Holds(their) }); ours != nil {
		changes.Known++
		if our := ours.Ident(); r.isNewerSnapshot && our.ID == their.ID && our.Lineage == their.Lineage && our.Removed != their.Removed {
			our.Removed = their.Removed
			return club.PutItem(r.tx, ours)
		}
		return nil
	}
	counting := find(func(v model.Item) bool { return !v.Ident().Removed })
	// One that came out of the bin would take the place of the version that was chosen over it.
	if ours := find(func(v model.Item) bool {
		return their.Holds(v.Ident()) && (!v.Ident().Removed || their.Removed || counting == nil)
	}); ours != nil {
		if _, err := r.takeResults(counting, theirs, ours != counting); err != nil {
			return err
		}
		return r.bringForward(ours, theirs)
	}
	// With the revisions of a copy from which nothing is lacking, ours is known to continue it from now on.
	if ours := find(func(v model.Item) bool { return r.sameContent(v, theirs) }); ours != nil {
		changes.Known++
		ours.Ident().AddRevisions(ours.Ident().RevisionsLacking(their)...)
		return club.PutItem(r.tx, ours)
	}
	if holdsAll, err := r.takeResults(counting, theirs, true); holdsAll || err != nil {
		return err
	}
	changes.count(their.Removed, counting != nil)
	return r.addItem(theirs)
}

func (r *restorer) bringForward(ours, theirs model.Item) error {
	our, their := ours.Ident(), theirs.Ident()
	their.ID, their.Row, their.Removed = our.ID, our.Row, their.Removed && (our.Removed || r.isNewerSnapshot)
	if changes := r.report.of(club.KindOf(ours)); their.Removed == our.Removed && r.sameContent(ours, theirs) {
		changes.Known++
	} else {
		changes.Forward++
	}
	return club.PutItem(r.tx, theirs)
}

func (r *restorer) addItem(it model.Item) error {
	var taken bool
	if err := r.tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM documents WHERE kind = ? AND id = ?)`, club.KindOf(it), it.Ident().ID).Scan(&taken); err != nil {
		return err
	}
	if taken {
		it.Ident().ID = uuid.NewString()
	}
	return club.PutItem(r.tx, it)
}

// withPersons is a copy of an item in which each person has one ID.
func (r *restorer) withPersons(it model.Item) model.Item {
	it = it.Copy()
	for _, slot := range model.NameSlots(it) {
		*slot = r.person(*slot)
	}
	return it
}

func (r *restorer) sameContent(a, b model.Item) bool {
	content := func(it model.Item) string {
		it = r.withPersons(it)
		*it.Ident() = model.Identity{}
		text, _ := json.Marshal(it) // it has been read from JSON
		return string(text)
	}
	return content(a) == content(b)
}
