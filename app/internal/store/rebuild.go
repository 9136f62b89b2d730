package store

import (
	"database/sql"

	"couillon/app/internal/fold"
	"couillon/scoring"
)

// rebuild works out again everything that is only cached: from the journals
// each match's board, state, summary and search text, and from the names and
// tournaments their keys. Every migration ends with it, so a release that adds a
// statistic needs only a migration, which may be empty.
func rebuild(tx *sql.Tx) error {
	if err := rebuildPlayers(tx); err != nil {
		return err
	}
	err := eachNumber(tx, func(n int64) error {
		j, err := loadJournal(tx, n)
		if err != nil {
			return err
		}
		return updateCache(tx, n, cacheOf(j))
	})
	if err != nil {
		return err
	}
	ids, err := collect(tx, scanValue[string], `SELECT id FROM tournaments`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		found, err := collect(tx, scanTournament, `SELECT tournament FROM tournaments WHERE id = ?`, id)
		if err != nil {
			return err
		}
		if err := saveTournament(tx, found[0], found[0].Lineage); err != nil {
			return err
		}
	}
	return nil
}

// eachNumber visits the number of each match.
func eachNumber(tx *sql.Tx, visit func(n int64) error) error {
	numbers, err := collect(tx, scanValue[int64], `SELECT n FROM matches NOT INDEXED`)
	if err != nil {
		return err
	}
	for _, n := range numbers {
		if err := visit(n); err != nil {
			return err
		}
	}
	return nil
}

func rebuildPlayers(tx *sql.Tx) error {
	names, err := collect(tx, scanValue[string], `SELECT name FROM players UNION SELECT name FROM former_names`)
	if err != nil {
		return err
	}
	for _, name := range names {
		key := scoring.NameKey(name)
		if _, err := tx.Exec(`UPDATE players SET key = ?2, search = ?3 WHERE name = ?1`, name, key, fold.Text(key)); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE OR REPLACE former_names SET key = ?2 WHERE name = ?1`, name, key); err != nil {
			return err
		}
	}
	return unitePlayers(tx, nil)
}
