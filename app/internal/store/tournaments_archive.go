package store

import (
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"github.com/google/uuid"
)

func writeTournaments(tx *sql.Tx) ([]byte, error) {
	all, err := collect(tx, scanTournament, `SELECT tournament FROM tournaments ORDER BY started, rowid`)
	if err != nil {
		return nil, err
	}
	return json.Marshal(append([]Tournament{}, all...))
}

func mergeTournaments(tx *sql.Tx, text json.RawMessage, report *Merged) error {
	const key = "tournaments"
	var all []Tournament
	if err := readSection(key, text, &all); err != nil {
		return err
	}
	for _, t := range all {
		origin, _, _ := strings.Cut(t.Lineage, ".")
		if uuid.Validate(origin) != nil || uuid.Validate(t.ID) != nil || !writable(t.Started) || !writable(t.Changed) || t.Check() != nil {
			return badSection{key: key}
		}
		if err := mergeTournament(tx, t, origin, report); err != nil {
			return err
		}
	}
	return nil
}

// mergeTournament brings the version here up to date if the file's went on from
// it, and keeps both if each went its own way.
func mergeTournament(tx *sql.Tx, t Tournament, origin string, report *Merged) error {
	type version struct{ id, lineage string }
	versions, err := collect(tx, func(rows *sql.Rows) (v version, err error) {
		err = rows.Scan(&v.id, &v.lineage)
		return v, err
	}, `SELECT id, lineage FROM tournaments WHERE lineage GLOB ? || '*' OR id = ?`, origin, t.ID)
	if err != nil || slices.ContainsFunc(versions, func(v version) bool { return strings.HasPrefix(v.lineage, t.Lineage) }) {
		return err
	}
	for _, v := range versions {
		if strings.HasPrefix(t.Lineage, v.lineage) {
			t.ID, t.Twin = v.id, v.id != origin
			report.Tournaments++
			return saveTournament(tx, t, v.lineage)
		}
	}
	if len(versions) == 0 {
		report.Tournaments++
	} else {
		t.ID, t.Twin = uuid.NewString(), true
		report.Twins++
	}
	return saveTournament(tx, t, "")
}
