package store

import (
	"database/sql"

	"couillon/app/internal/fold"
	"couillon/scoring"
)

// rebuild works out again everything that is only cached: from the journals
// each match's board, state, summary, format and search text, from the names their keys,
// and from the tournaments and seasons who attended. Every migration ends with it, so a
// release that adds a statistic needs only a migration, which may be empty.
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
	if err := rebuildTournaments(tx); err != nil {
		return err
	}
	return rebuildSeasons(tx)
}

// rebuildTournaments also finds the players of those from before entrants had any, and joins the twins from before they were merged.
func rebuildTournaments(tx *sql.Tx) error {
	ids, err := collect(tx, scanValue[string], `SELECT id FROM tournaments ORDER BY started, rowid`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		t, err := storedTournament(tx, id)
		if err != nil {
			return err
		}
		if err := identifyOld(tx, &t, nil); err != nil {
			return err
		}
		if err := saveTournament(tx, t, Tournament{}); err != nil {
			return err
		}
	}
	origins, err := collect(tx, scanValue[string], `SELECT substr(lineage, 1, 36) AS origin FROM tournaments GROUP BY origin HAVING count(*) > 1`)
	if err != nil {
		return err
	}
	for _, origin := range origins {
		if err := (&merger{tx: tx}).joinTwins(origin); err != nil {
			return err
		}
	}
	return nil
}

func rebuildSeasons(tx *sql.Tx) error {
	seasons, err := loadSeasons(tx, `TRUE`)
	if err != nil {
		return err
	}
	for _, r := range seasons {
		if err := saveSeason(tx, r); err != nil {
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
	type named struct {
		n    int64
		name string
	}
	scanNamed := func(rows *sql.Rows) (row named, err error) {
		err = rows.Scan(&row.n, &row.name)
		return row, err
	}
	players, err := collect(tx, scanNamed, `SELECT n, name FROM players`)
	if err != nil {
		return err
	}
	for _, p := range players {
		key := scoring.NameKey(p.name)
		if _, err := tx.Exec(`UPDATE players SET key = ?, search = ? WHERE n = ?`, key, fold.Text(key), p.n); err != nil {
			return err
		}
	}
	formerNames, err := collect(tx, scanNamed, `SELECT n, name FROM former_names`)
	if err != nil {
		return err
	}
	for _, former := range formerNames {
		if _, err := tx.Exec(`UPDATE OR REPLACE former_names SET key = ? WHERE n = ?`, scoring.NameKey(former.name), former.n); err != nil {
			return err
		}
	}
	return unitePlayers(tx, nil)
}
