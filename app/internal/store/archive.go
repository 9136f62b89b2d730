package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"couillon/scoring"
)

// section is a part of an archive other than the matches and their players.
type section struct {
	key string
	// write is the section's JSON.
	write func(*sql.Tx) ([]byte, error)
	// merge takes in a file's section, after the matches, and counts what that changed.
	merge func(*sql.Tx, json.RawMessage, *Merged) error
}

// sections lists all else that travels in a backup.
var sections = []section{
	{"house_rules", writeHouseRules, mergeHouseRules},
	{"tournaments", writeTournaments, mergeTournaments},
}

// record is what an archive holds about a match beside the match itself.
type record struct {
	Origin  string    `json:"version_of,omitempty"`
	Shelf   shelf     `json:"shelf,omitempty"` // spare or apart; the bin is a section
	Shelved time.Time `json:"shelved,omitzero"`
	Hand    Hand      `json:"hand,omitzero"`
	// Journal is left out where it would only repeat the match. It stays unread until its turn, to spare memory.
	Journal json.RawMessage `json:"journal,omitempty"`
}

// badSection is a section of an archive that cannot be read.
type badSection struct {
	key    string
	detail error // may be nil
}

func (b badSection) Error() string { return "the archive's " + b.key + " cannot be read" }

// LogText is the error's text, as the key is one of the app's own.
func (b badSection) LogText() string { return b.Error() }

// Message is how the catalogue says it.
func (b badSection) Message() (key string, fields []string, detail error) {
	return "backup.bad-section", []string{"Field", b.key}, b.detail
}

// readSection decodes a section, if the file has it.
func readSection[T any](key string, text json.RawMessage, into *T) error {
	if text != nil && json.Unmarshal(text, into) != nil {
		return badSection{key: key}
	}
	return nil
}

// writable reports whether a time from a file can be stored and written again.
func writable(t time.Time) bool {
	return t.IsZero() || encodable(t) && t.UnixMilli() > 0 && t.UTC().Year() < 9999
}

// encodable refuses what encoding/json reads and then cannot write, such as a zone of +24:00.
func encodable(t time.Time) bool {
	_, offset := t.Zone()
	return max(offset, -offset) < 24*60*60
}

const selectHouseRules = `SELECT name, variant, rules, changed, removed FROM house_rules `

func writeHouseRules(tx *sql.Tx) ([]byte, error) {
	all, err := collect(tx, scanHouseRules, selectHouseRules+`ORDER BY name`)
	if err != nil {
		return nil, err
	}
	return json.Marshal(append([]HouseRules{}, all...))
}

// mergeHouseRules keeps the later of two sets of one name.
func mergeHouseRules(tx *sql.Tx, text json.RawMessage, report *Merged) error {
	const key = "house_rules"
	var all []HouseRules
	if err := readSection(key, text, &all); err != nil {
		return err
	}
	for _, h := range all {
		if !fitName(h.Name) || !writable(h.Changed) || !h.Removed && h.Variant.Check(h.Rules) != nil || h.Variant.Key == "" {
			return badSection{key: key}
		}
		later, err := collect(tx, scanHouseRules, selectHouseRules+`WHERE name = ? AND changed >= ?`, h.Name, h.Changed.UnixMilli())
		if err == nil && len(later) == 0 {
			report.HouseRules++
			err = saveHouseRules(tx, h)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func fitName(name string) bool { return tidy(name) != "" && len([]rune(name)) <= scoring.MaxNameLength }
