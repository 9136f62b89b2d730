package store

import (
	"database/sql"
	"time"

	"couillon/scoring"
)

// HouseRules is a set of rules saved under a name.
type HouseRules struct {
	Name    string          `json:"name"`
	Variant scoring.Variant `json:"variant"`
	Rules   scoring.Rules   `json:"rules"`
	Changed time.Time       `json:"changed"`
	Removed bool            `json:"removed,omitempty"`
}

func (h HouseRules) valid() bool {
	return validName(h.Name) && storable(h.Changed) && h.Variant.Key != "" && (h.Removed || h.Variant.Check(h.Rules) == nil)
}

// SaveHouseRules saves, replaces or removes the rules under a name.
func (s *Store) SaveHouseRules(h HouseRules) error {
	return s.write("save house rules", func(tx *sql.Tx) error { return saveHouseRules(tx, h) })
}

func saveHouseRules(tx *sql.Tx, h HouseRules) error {
	_, err := tx.Exec(`INSERT OR REPLACE INTO house_rules (name, variant, rules, changed, removed) VALUES (?, ?, ?, ?, ?)`,
		h.Name, h.Variant.Key, asJSON(h.Rules), h.Changed.UnixMilli(), h.Removed)
	return err
}

const selectHouseRules = `SELECT name, variant, rules, changed, removed FROM house_rules `

// HouseRules lists the saved rules by name, without those removed.
func (s *Store) HouseRules() ([]HouseRules, error) {
	return list(s, "list house rules", scanHouseRules, selectHouseRules+`WHERE NOT removed ORDER BY name`)
}

func scanHouseRules(rows *sql.Rows) (HouseRules, error) {
	var name, variant, rules string
	var changed int64
	var removed bool
	if err := rows.Scan(&name, &variant, &rules, &changed, &removed); err != nil {
		return HouseRules{}, err
	}
	return decodeHouseRules(name, variant, rules, changed, removed)
}

func decodeHouseRules(name, variant, rules string, changed int64, removed bool) (HouseRules, error) {
	h := HouseRules{Name: name, Changed: time.UnixMilli(changed).UTC(), Removed: removed}
	if err := h.Variant.UnmarshalText([]byte(variant)); err != nil {
		return h, unreadable(err)
	}
	if err := decode([]byte(rules), &h.Rules); err != nil || removed {
		return h, err
	}
	return h, unreadable(h.Variant.Check(h.Rules))
}

// mergeHouseRules keeps the later of two sets of one name.
func (g *merger) mergeHouseRules(h HouseRules) error {
	var superseded bool
	err := g.tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM house_rules WHERE name = ? AND changed >= ?)`, h.Name, h.Changed.UnixMilli()).Scan(&superseded)
	if err != nil || superseded {
		return err
	}
	g.report.HouseRules++
	return saveHouseRules(g.tx, h)
}
