package database

import (
	"database/sql"
	"errors"
)

// Scratch is a temporary database, for what is too large to hold in memory.
type Scratch struct {
	*sql.Tx
	db *sql.DB
}

// NewScratch makes one with some tables.
func NewScratch(schema string) (Scratch, error) {
	db := ConnectTemporary()
	// This is only for speed, as a match fills little more than half of a usual page. SQLite keeps
	// as many pages in its cache whatever their new size, so the cache's size in KiB must follow.
	_, _ = db.Exec(`PRAGMA page_size = 32768; PRAGMA cache_size = -8000`)
	tx, err := db.Begin()
	if err != nil {
		return Scratch{}, errors.Join(err, db.Close())
	}
	s := Scratch{tx, db}
	if _, err := s.Exec(schema); err != nil {
		s.Close()
		return Scratch{}, err
	}
	return s, nil
}

// Close throws it all away, so a failure loses nothing.
func (s Scratch) Close() {
	_ = s.Rollback()
	_ = s.db.Close()
}
