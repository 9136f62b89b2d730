package store

import (
	"cmp"
	"context"
	"database/sql"
	"io"
)

// verify reads everything, and fails if anything is damaged.
func (s *Store) verify() error {
	err := s.read("verify", func(tx *transaction) error {
		var sound bool
		counted, err := tx.census()
		if err != nil {
			return err
		}
		if err := tx.QueryRow(`SELECT (SELECT integrity_check FROM pragma_integrity_check) = 'ok'
			AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)
			AND NOT EXISTS (SELECT 1 FROM documents LEFT JOIN people USING (n) WHERE kind = 'person' AND people.sealed IS NOT documents.sealed)
			AND NOT EXISTS (SELECT 1 FROM matches JOIN documents USING (n) WHERE removed != (shelf = 'bin'))
			AND ? = (SELECT count(*) FROM matches) AND ? = (SELECT count(*) FROM tournaments) AND ? = (SELECT count(*) FROM documents WHERE kind = 'season')`,
			counted.Matches, counted.Tournaments, counted.Seasons).Scan(&sound); err != nil || !sound {
			return cmp.Or[error](err, ErrDamaged)
		}
		return each(tx, verifyMatch, `SELECT n, (SELECT sealed FROM documents WHERE documents.n = matches.n), (SELECT board FROM boards WHERE match = n), `+matchColumns+` FROM matches`)
	})
	if err != nil {
		return err
	}
	return s.Export(context.Background(), io.Discard, nil)
}

// verifyMatch works a match's rows out again from its document.
func verifyMatch(rows *sql.Rows) error {
	var n int64
	var sealed, board []byte
	var r matchRow
	if err := rows.Scan(&n, &sealed, &board, &r.id, &r.origin, &r.shelf, &r.shelved, &r.entries, &r.started, &r.changed, &r.variant, &r.state, &r.search, &r.summary); err != nil {
		return damaged(err)
	}
	m, err := unsealMatch(n, sealed)
	if err != nil {
		return err
	}
	if afresh := m.encode(); afresh.row != r || afresh.board != string(board) {
		return ErrDamaged
	}
	return nil
}
