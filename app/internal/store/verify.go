package store

import (
	"cmp"
	"context"
	"io"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
)

// verify reads everything, and fails if anything is damaged.
func (s *Store) verify() error {
	err := s.Read("verify", func(tx *database.Tx) error {
		var sound bool
		counted, err := tx.Census()
		if err != nil {
			return err
		}
		if err := tx.QueryRow(`SELECT (SELECT integrity_check FROM pragma_integrity_check) = 'ok'
			AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)
			AND NOT EXISTS (SELECT 1 FROM documents LEFT JOIN people USING (n) WHERE kind = 'person' AND people.sealed IS NOT documents.sealed)
			AND NOT EXISTS (SELECT 1 FROM matches JOIN documents USING (n) WHERE removed != (shelf = 'bin'))
			AND ? = (SELECT count(*) FROM matches) AND ? = (SELECT count(*) FROM tournaments) AND ? = (SELECT count(*) FROM documents WHERE kind = 'season')`,
			counted.Matches, counted.Tournaments, counted.Seasons).Scan(&sound); err != nil || !sound {
			return cmp.Or[error](err, model.ErrDamaged)
		}
		return matches.Verify(tx)
	})
	if err != nil {
		return err
	}
	return s.Export(context.Background(), io.Discard, nil)
}
