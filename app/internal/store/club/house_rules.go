package club

import (
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
)

// SaveHouseRules saves or removes a set. A new one replaces the rules of that name for that game.
func (s ClubService) SaveHouseRules(h model.HouseRules, now time.Time) error {
	return s.Write("save house rules", func(tx *database.Tx) error {
		if h.ID == "" {
			h.Lineage = h.FirstLineage()
		}
		versions, err := shownItems[model.HouseRules](tx, `origin = ?`, h.Origin())
		if err != nil {
			return err
		}
		if len(versions) > 0 {
			h.Name = versions[0].Name // without the number of a second version
		}
		if len(versions) > 0 && h.ID == "" {
			h.Identity = versions[max(slices.IndexFunc(versions, func(v model.HouseRules) bool { return !v.Removed }), 0)].Identity
			h.Removed = false
		}
		return saveChange(tx, &h, now, model.ErrStaleRules)
	})
}

// HouseRules lists the saved rules by name, without those removed. A second version has a number after its name.
func (s ClubService) HouseRules() ([]model.HouseRules, error) {
	all, err := database.Fetch(s.DB, "list house rules", func(tx *database.Tx) ([]model.HouseRules, error) {
		return shownItems[model.HouseRules](tx, `NOT removed`)
	})
	versions := map[string]int{}
	for i, h := range all {
		if versions[h.Origin()]++; h.Twin {
			all[i].Name = players.Numbered(h.Name, versions[h.Origin()])
		}
	}
	slices.SortStableFunc(all, func(a, b model.HouseRules) int { return strings.Compare(a.Name, b.Name) })
	return all, err
}
