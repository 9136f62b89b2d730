package store

import (
	"database/sql"
	"errors"
)

// scratch is a temporary database, for what is too large to hold in memory.
type scratch struct {
	*sql.Tx
	db *sql.DB
}

func newScratch(schema string) (scratch, error) {
	db := connectTemporary()
	tx, err := db.Begin()
	if err != nil {
		return scratch{}, errors.Join(err, db.Close())
	}
	s := scratch{tx, db}
	if _, err := s.Exec(schema); err != nil {
		s.close()
		return scratch{}, err
	}
	return s, nil
}

// close throws it away, so a failure loses nothing.
func (s scratch) close() {
	_ = s.Rollback()
	_ = s.db.Close()
}
