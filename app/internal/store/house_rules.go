package store

import (
	"slices"
	"strings"
	"time"

	"couillon/scoring"
)

// HouseRules is a set of rules saved under a name.
type HouseRules struct {
	Identity
	Name    string          `json:"name"`
	Variant scoring.Variant `json:"variant"`
	Rules   scoring.Rules   `json:"rules"`
}

// ErrStaleRules is house rules that another window or an import changed first.
const ErrStaleRules Fault = "store.stale-rules"

// firstLineage makes versions of one another of the rules that have one name for one game, on whichever device.
func (h *HouseRules) firstLineage() string {
	return derivedID("house rules " + h.Variant.Key + " " + h.Name)
}

// SaveHouseRules saves or removes a set. A new one replaces the rules of that name for that game.
func (s *Store) SaveHouseRules(h HouseRules, now time.Time) error {
	return s.write("save house rules", func(tx *transaction) error {
		if h.ID == "" {
			h.Lineage = h.firstLineage()
		}
		versions, err := shownItems[HouseRules](tx, `origin = ?`, h.origin())
		if err != nil {
			return err
		}
		if len(versions) > 0 {
			h.Name = versions[0].Name // without the number of a second version
		}
		if len(versions) > 0 && h.ID == "" {
			h.Identity = versions[max(slices.IndexFunc(versions, func(v HouseRules) bool { return !v.Removed }), 0)].Identity
			h.Removed = false
		}
		return tx.saveChange(&h, now, ErrStaleRules)
	})
}

// HouseRules lists the saved rules by name, without those removed. A second version has a number after its name.
func (s *Store) HouseRules() ([]HouseRules, error) {
	all, err := fetch(s, "list house rules", func(tx *transaction) ([]HouseRules, error) { return shownItems[HouseRules](tx, `NOT removed`) })
	versions := map[string]int{}
	for i, h := range all {
		if versions[h.origin()]++; h.Twin {
			all[i].Name = numbered(h.Name, versions[h.origin()])
		}
	}
	slices.SortStableFunc(all, func(a, b HouseRules) int { return strings.Compare(a.Name, b.Name) })
	return all, err
}

func (*HouseRules) kind() kind               { return houseRulesKind }
func (h *HouseRules) clone() item            { return new(*h) }
func (*HouseRules) nameGroups() []nameGroup  { return nil }
func (*HouseRules) index(*transaction) error { return nil }

func (h *HouseRules) check() error {
	if !validName(h.Name) || h.Variant.Key == "" {
		return ErrNoName
	}
	if h.Removed {
		return nil
	}
	return h.Variant.Check(h.Rules)
}
