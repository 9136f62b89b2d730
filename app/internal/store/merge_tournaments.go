package store

import (
	"database/sql"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// origin is the ID of the first version of the tournament.
func (t Tournament) origin() string {
	origin, _, _ := strings.Cut(t.Lineage, ".")
	return origin
}

func (t Tournament) valid() bool {
	return uuid.Validate(t.origin()) == nil && uuid.Validate(t.ID) == nil && storable(t.Started) && storable(t.Changed) && t.Check() == nil && t.disputesFit()
}

// mergeTournament brings the version here up to date if the file's went on from
// it, and keeps both if each went its own way.
func (g *merger) mergeTournament(t Tournament) error {
	tx, origin, report := g.tx, t.origin(), &g.report
	type version struct{ id, lineage string }
	versions, err := collect(tx, func(rows *sql.Rows) (v version, err error) {
		err = rows.Scan(&v.id, &v.lineage)
		return v, err
	}, `SELECT id, lineage FROM tournaments WHERE lineage GLOB ? || '*' OR id = ?`, origin, t.ID)
	if err != nil || slices.ContainsFunc(versions, func(v version) bool { return strings.HasPrefix(v.lineage, t.Lineage) }) {
		return err
	}
	if err := identifyOld(tx, &t, nil); err != nil {
		return err
	}
	for _, v := range versions {
		if strings.HasPrefix(t.Lineage, v.lineage) {
			t.ID, t.Twin = v.id, v.id != origin
			report.Tournaments++
			return saveTournament(tx, t, Tournament{})
		}
	}
	if len(versions) == 0 {
		report.Tournaments++
	} else {
		t.ID, t.Twin = uuid.NewString(), true
		report.Twins++
	}
	return saveTournament(tx, t, Tournament{})
}

func (g *merger) mergeTable(handedTable) error { return ErrTableNotHere }
