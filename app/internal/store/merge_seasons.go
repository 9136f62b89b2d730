package store

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
)

// mergeSeason keeps, of the terms and of each evening and guest, what was changed later.
func (g *merger) mergeSeason(theirs seasonRecord) error {
	if err := g.identifySeason(theirs); err != nil {
		return err
	}
	mine, err := storedSeason(g.tx, theirs.ID)
	if errors.Is(err, ErrNoSeason) {
		g.report.Seasons++
		return saveSeason(g.tx, theirs)
	} else if err != nil {
		return err
	}
	merged := mine
	if cmp.Or(theirs.Changed.Compare(mine.Changed), trueFirst(theirs.Removed, mine.Removed)) > 0 {
		merged.Changed, merged.Removed = theirs.Changed, theirs.Removed
		merged.Evenings = inOrderOf(theirs.Evenings, mine.Evenings)
	}
	if cmp.Or(theirs.TermsChanged.Compare(mine.TermsChanged), cmp.Compare(theirs.Name, mine.Name), theirs.Best-mine.Best, theirs.Least-mine.Least) > 0 {
		merged.seasonTerms, merged.TermsChanged = theirs.seasonTerms, theirs.TermsChanged
	}
	merged.Guests, merged.Evenings = mergeMembers(mine.Guests, theirs.Guests), mergeMembers(merged.Evenings, theirs.Evenings)
	if reflect.DeepEqual(merged, mine) {
		return nil
	}
	g.report.Seasons++
	return saveSeason(g.tx, merged)
}

// identifySeason finds by their names the players whose own rows are lost.
func (g *merger) identifySeason(r seasonRecord) (err error) {
	r.eachPlayer(func(id, name *string) {
		var person int64
		if err == nil {
			person, err = personWithID(g.tx, *id)
		}
		if err == nil && person == 0 {
			*id, err = playerOnce(g.tx, *name, r.Changed, nil)
		}
	})
	return err
}

// member is an evening or a guest of a season.
type member interface{ member() membership }

func placeOf[T member](list []T, key string) int {
	return slices.IndexFunc(list, func(m T) bool { return m.member().Key == key })
}

// mergeMembers keeps the later of each two with one key, in the order in which they first come. Of one moment, keeping outweighs dropping.
func mergeMembers[T member](first, second []T) (merged []T) {
	places := map[string]int{}
	for _, one := range slices.Concat(first, second) {
		m := one.member()
		at, found := places[m.Key]
		if !found {
			places[m.Key], merged = len(merged), append(merged, one)
		} else if known := merged[at].member(); cmp.Or(m.Changed.Compare(known.Changed), trueFirst(m.Dropped, known.Dropped)) > 0 {
			merged[at] = one
		}
	}
	return merged
}

// inOrderOf is some evenings in the order of others, which are added where they are missing.
func inOrderOf(order, evenings []seasonEvening) []seasonEvening {
	ordered := slices.Clone(order)
	for _, e := range evenings {
		if at := placeOf(ordered, e.Key); at >= 0 {
			ordered[at] = e
		} else {
			ordered = append(ordered, e)
		}
	}
	return ordered
}
