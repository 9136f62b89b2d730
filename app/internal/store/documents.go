package store

import (
	"cmp"
	"time"
)

// document is a row of documents: a match, a person, a tournament, a season or a set of house rules.
type document struct {
	n          int64 // 0 until it is saved
	kind       kind
	id, origin string
	removed    bool
	changed    time.Time
	sealed     string
}

// put adds or replaces a document, and returns its number. During a restore it keeps what is needed to undo that.
func (tx *transaction) put(d document) (int64, error) {
	unsaved := millis(d.changed)
	if tx.restore != 0 {
		unsaved = 0
	}
	if d.n != 0 {
		_, err := tx.Exec(`UPDATE documents SET removed = ?2, unsaved = ?3, sealed = ?4, restored = ?5,
			before = CASE ?5 WHEN 0 THEN NULL WHEN restored THEN before ELSE sealed END WHERE n = ?1`, d.n, d.removed, unsaved, d.sealed, tx.restore)
		return d.n, err
	}
	added, err := tx.Exec(`INSERT INTO documents (kind, id, origin, removed, unsaved, restored, sealed) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		d.kind, d.id, d.origin, d.removed, unsaved, tx.restore, d.sealed)
	if err != nil {
		return 0, err
	}
	tx.added.add(d.kind, 1)
	return added.LastInsertId()
}

// erase deletes the documents that meet a condition, with all that follows from them.
func (tx *transaction) erase(condition string, args ...any) error {
	kinds, err := collect(tx, scanValue[string], `DELETE FROM documents WHERE `+condition+` RETURNING kind`, args...)
	for _, k := range kinds {
		tx.added.add(kind(k), -1)
	}
	clear(tx.people)
	return err
}

// Census counts what a history holds, the bin included. The database keeps its own
// among the settings, near the start of its file, so that a repair can tell what is missing.
type Census struct {
	Matches     int `json:"matches"`
	Tournaments int `json:"tournaments"`
	Seasons     int `json:"seasons"`
	HouseRules  int `json:"house_rules"`
}

const censusKey = "census"

func (c *Census) add(k kind, n int) {
	switch k {
	case matchKind:
		c.Matches += n
	case tournamentKind:
		c.Tournaments += n
	case seasonKind:
		c.Seasons += n
	case houseRulesKind:
		c.HouseRules += n
	}
}

// plus adds another census some times, which may be negative.
func (c Census) plus(times int, other Census) Census {
	return Census{c.Matches + times*other.Matches, c.Tournaments + times*other.Tournaments, c.Seasons + times*other.Seasons, c.HouseRules + times*other.HouseRules}
}

func (c Census) total() int { return c.Matches + c.Tournaments + c.Seasons + c.HouseRules }

func (tx *transaction) census() (c Census, err error) {
	sealed, err := tx.setting(censusKey)
	if err == nil {
		err = unsealInto([]byte(sealed), &c)
	}
	return c.plus(1, tx.added), err
}

func (tx *transaction) saveCensus(c Census) error {
	sealed, err := seal(censusKind, c)
	tx.added = Census{}
	return cmp.Or(err, tx.saveSetting(censusKey, sealed))
}

// IsEmpty reports a history with no match, tournament or season, not even in the bin.
func (s *Store) IsEmpty() (empty bool, err error) {
	err = s.reader.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM documents WHERE kind IN ('match', 'tournament', 'season'))`).Scan(&empty)
	return empty, failed("see whether the history is empty", err)
}
