package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"couillon/scoring"
)

// Settings is every setting, by key.
func (s *Store) Settings() (map[string]string, error) {
	pairs, err := collect(s.reader, func(rows *sql.Rows) (pair [2]string, err error) {
		err = rows.Scan(&pair[0], &pair[1])
		return pair, err
	}, `SELECT key, value FROM settings`)
	settings := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		settings[pair[0]] = pair[1]
	}
	return settings, err
}

// Set saves a setting.
func (s *Store) Set(key, value string) error {
	_, err := s.writer.Exec(`INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
	return explained(err)
}

// HouseRules is a set of rules saved under a name.
type HouseRules struct {
	Name    string          `json:"name"`
	Variant scoring.Variant `json:"variant"`
	Rules   scoring.Rules   `json:"rules"`
	Changed time.Time       `json:"changed"`
	Removed bool            `json:"removed,omitempty"`
}

// SaveHouseRules saves, replaces or removes the rules under a name.
func (s *Store) SaveHouseRules(h HouseRules) error {
	return s.write(func(tx *sql.Tx) error { return saveHouseRules(tx, h) })
}

func saveHouseRules(tx *sql.Tx, h HouseRules) error {
	rules, err := json.Marshal(h.Rules)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO house_rules (name, variant, rules, changed, removed) VALUES (?, ?, ?, ?, ?)`,
		h.Name, h.Variant.Key, string(rules), h.Changed.UnixMilli(), h.Removed)
	return err
}

// HouseRules lists the saved rules by name, without those removed.
func (s *Store) HouseRules() ([]HouseRules, error) {
	return collect(s.reader, scanHouseRules, `SELECT name, variant, rules, changed, removed FROM house_rules WHERE NOT removed ORDER BY name`)
}

func scanHouseRules(rows *sql.Rows) (h HouseRules, err error) {
	var variant, rules sql.RawBytes
	var changed int64
	if err := rows.Scan(&h.Name, &variant, &rules, &changed, &h.Removed); err != nil {
		return h, err
	}
	h.Changed = time.UnixMilli(changed).UTC()
	if err := h.Variant.UnmarshalText(variant); err != nil {
		return h, err
	}
	return h, json.Unmarshal(rules, &h.Rules)
}
