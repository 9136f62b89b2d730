package database

import (
	"cmp"
	"time"

	"couillon/app/internal/model"
)

// Document is a row of documents: a match, a person, a tournament, a season or a set of house rules.
type Document struct {
	Row        int64 // 0 until it is saved
	Kind       Kind
	ID, Origin string
	Removed    bool
	Changed    time.Time
	Sealed     string
}

// Put adds or replaces a document, and returns its number. During a restore it keeps what is needed to undo that.
func (tx *Tx) Put(d Document) (int64, error) {
	unsaved := Millis(d.Changed)
	if tx.RestoreNumber != 0 {
		unsaved = 0
	}
	if d.Row != 0 {
		_, err := tx.Exec(`UPDATE documents SET removed = ?2, unsaved = ?3, sealed = ?4, restored = ?5,
			before = CASE ?5 WHEN 0 THEN NULL WHEN restored THEN before ELSE sealed END WHERE n = ?1`, d.Row, d.Removed, unsaved, d.Sealed, tx.RestoreNumber)
		return d.Row, err
	}
	added, err := tx.Exec(`INSERT INTO documents (kind, id, origin, removed, unsaved, restored, sealed) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		d.Kind, d.ID, d.Origin, d.Removed, unsaved, tx.RestoreNumber, d.Sealed)
	if err != nil {
		return 0, err
	}
	countIn(&tx.added, d.Kind, 1)
	return added.LastInsertId()
}

// Erase deletes the documents that meet a condition, with all that follows from them.
func (tx *Tx) Erase(condition string, args ...any) error {
	kinds, err := Collect(tx, ScanValue[string], `DELETE FROM documents WHERE `+condition+` RETURNING kind`, args...)
	for _, k := range kinds {
		countIn(&tx.added, Kind(k), -1)
	}
	clear(tx.People)
	return err
}

const censusKey = "census"

func countIn(c *model.Census, k Kind, n int) {
	switch k {
	case MatchKind:
		c.Matches += n
	case TournamentKind:
		c.Tournaments += n
	case SeasonKind:
		c.Seasons += n
	case HouseRulesKind:
		c.HouseRules += n
	}
}

// Census counts the history as this transaction has left it so far.
func (tx *Tx) Census() (c model.Census, err error) {
	sealed, err := tx.Setting(censusKey)
	if err == nil {
		err = UnsealInto([]byte(sealed), &c)
	}
	return c.Plus(1, tx.added), err
}

// SaveCensus replaces the count that a repair goes by.
func (tx *Tx) SaveCensus(c model.Census) error {
	sealed, err := Seal(CensusKind, c)
	tx.added = model.Census{}
	return cmp.Or(err, tx.SaveSetting(censusKey, sealed))
}

// IsEmpty reports a history with no match, tournament or season, not even in the bin.
func (s *DB) IsEmpty() (empty bool, err error) {
	err = s.Reader.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM documents WHERE kind IN ('match', 'tournament', 'season'))`).Scan(&empty)
	return empty, Failed("see whether the history is empty", err)
}

const (
	LastRestoreKey = "last-restore"
	UndoableKey    = "restore-undoable"
)

// EndUndoing drops what the last restore replaced.
func (tx *Tx) EndUndoing() error {
	_, err := tx.Exec(`UPDATE documents SET before = NULL WHERE before IS NOT NULL`)
	return cmp.Or(err, tx.SaveSetting(UndoableKey, ""))
}
