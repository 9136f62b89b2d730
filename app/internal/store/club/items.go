package club

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
)

// ClubService saves and lists tournaments, seasons and house rules.
type ClubService struct{ *database.DB }

// KindOf is the kind of document that holds an item.
func KindOf(it model.Item) database.Kind {
	switch it.(type) {
	case *model.Tournament:
		return database.TournamentKind
	case *model.Season:
		return database.SeasonKind
	}
	return database.HouseRulesKind
}

// NewItem is an empty item of a kind, to be read into.
func NewItem(k database.Kind) model.Item {
	switch k {
	case database.TournamentKind:
		return &model.Tournament{}
	case database.SeasonKind:
		return &model.Season{}
	}
	return &model.HouseRules{}
}

// isItem is the condition under which documents are indexed by their origin.
const isItem = `kind IN ('tournament', 'season', 'rules')`

// LoadItems loads, with the IDs of their people, those of a kind whose documents meet a condition.
func LoadItems(tx *database.Tx, k database.Kind, condition string, args ...any) (all []model.Item, err error) {
	err = EachItem(tx, k, condition, args, func(it model.Item) error {
		all = append(all, it)
		return nil
	})
	return all, err
}

// EachItem is [LoadItems] for more than should be held in memory.
func EachItem(tx *database.Tx, k database.Kind, condition string, args []any, visit func(model.Item) error) error {
	return database.Each(tx, func(rows *sql.Rows) error {
		it := NewItem(k)
		var n, first, versions int64
		var removed bool
		if err := rows.Scan(&n, database.Unsealed(it), &removed, &first, &versions); err != nil {
			return err
		}
		i := it.Ident()
		if removed != i.Removed {
			return model.ErrDamaged
		}
		i.Row, i.Twin, i.Disputed = n, !i.Removed && first != n, !i.Removed && versions > 1
		return visit(it)
	}, `SELECT n, sealed, removed, (SELECT coalesce(min(+n), 0) `+liveVersions+`), (SELECT count(*) `+liveVersions+`)
		FROM documents d WHERE kind = '`+string(k)+`' AND `+isItem+` AND `+condition+` ORDER BY +n`, args...)
}

// liveVersions chooses the versions of the document d that are not in the bin.
const liveVersions = `FROM documents INDEXED BY documents_by_origin WHERE ` + isItem + ` AND origin = d.origin AND NOT removed`

// ShowItem gives an item its people's names.
func ShowItem(tx *database.Tx, it model.Item) error {
	for _, group := range it.NameGroups() {
		shown, err := players.ShowNames(tx, group.Slots)
		if err != nil {
			return err
		}
		if group.Distinct {
			players.TellApart(tx, group.Slots, shown)
		}
		*group.Shown = shown
	}
	return nil
}

// shownItems is [LoadItems] with names.
func shownItems[T any, P interface {
	*T
	model.Item
}](tx *database.Tx, condition string, args ...any) (all []T, err error) {
	err = EachItem(tx, KindOf(P(new(T))), condition, args, func(it model.Item) error {
		err := ShowItem(tx, it)
		all = append(all, *it.(P))
		return err
	})
	return all, err
}

// PutItem adds or replaces an item that has the IDs of its people.
func PutItem(tx *database.Tx, it model.Item) (err error) {
	i := it.Ident()
	d := database.Document{Row: i.Row, Kind: KindOf(it), ID: i.ID, Origin: i.Origin(), Removed: i.Removed, Changed: i.Changed}
	if d.Sealed, err = database.Seal(KindOf(it), it); err != nil {
		return err
	}
	if i.Row, err = tx.Put(d); err != nil {
		return err
	}
	if err := players.ClearMentions(tx, i.Row); err != nil {
		return err
	}
	switch it := it.(type) {
	case *model.Tournament:
		return indexTournament(tx, it)
	case *model.Season:
		return indexSeason(tx, it)
	}
	return nil
}

// saveChange saves what a user has made of an item, and gives it the names that its people now have.
// It fails with stale if someone else changed or erased the item first.
func saveChange(tx *database.Tx, it model.Item, now time.Time, stale model.Fault) (err error) {
	if err := it.Validate(); err != nil {
		return err
	}
	for _, group := range it.NameGroups() {
		if err := players.TakeNames(tx, group.Slots, *group.Shown); err != nil {
			return err
		}
	}
	i, changed := it.Ident(), true
	if i.ID == "" {
		i.ID, i.Started = uuid.NewString(), database.TimeOf(database.Millis(now))
		i.Lineage = cmp.Or(i.Lineage, i.ID)
	} else if changed, err = differsFromStored(tx, it, stale); err != nil {
		return err
	}
	if changed {
		i.AddRevisions(model.NewRevision())
		i.Changed = database.TimeOf(database.Millis(now))
	}
	if err := PutItem(tx, it); err != nil {
		return err
	}
	return ShowItem(tx, it)
}

// differsFromStored finds an item's number, and reports whether anything but its place in the bin has changed.
func differsFromStored(tx *database.Tx, it model.Item, stale model.Fault) (bool, error) {
	i := it.Ident()
	var sealed string
	var stored model.Identity
	err := tx.QueryRow(`SELECT n, sealed, sealed FROM documents WHERE kind = ? AND id = ?`, KindOf(it), i.ID).Scan(&i.Row, &sealed, database.Unsealed(&stored))
	if errors.Is(err, sql.ErrNoRows) || err == nil && stored.Lineage != i.Lineage {
		return false, stale
	}
	removed := i.Removed
	i.Removed, i.Changed = stored.Removed, stored.Changed
	now, sealErr := database.Seal(KindOf(it), it)
	i.Removed = removed
	return now != sealed, cmp.Or(err, sealErr)
}

// KeepVersion keeps one version of a tournament or a season, and puts the others in the bin.
func (s ClubService) KeepVersion(chosen model.Identity) error {
	return s.Write("choose a version", func(tx *database.Tx) error {
		for _, k := range []database.Kind{database.TournamentKind, database.SeasonKind} {
			versions, err := LoadItems(tx, k, `origin = ? AND NOT removed`, chosen.Origin())
			if err != nil {
				return err
			}
			for _, v := range versions {
				// The chosen one is saved too, so that undoing the restore which brought it leaves it here.
				v.Ident().Removed = v.Ident().ID != chosen.ID
				if err := PutItem(tx, v); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// mentionsOf is what an item says of its people, unless it is in the bin, where nobody plays.
func mentionsOf(i model.Identity, all ...players.Mention) []players.Mention {
	for at := range all {
		if i.Removed {
			all[at] = players.Mention{IDs: all[at].IDs}
		}
	}
	return all
}
