package store

import (
	"database/sql"
	"slices"
	"strings"

	"github.com/google/uuid"

	"couillon/app/internal/reconcile"
)

// origin is the ID of the first version of the tournament.
func (t Tournament) origin() string {
	origin, _, _ := strings.Cut(t.Lineage, ".")
	return origin
}

func (t Tournament) valid() bool {
	return uuid.Validate(t.origin()) == nil && uuid.Validate(t.ID) == nil && storable(t.Started) && storable(t.Changed) && t.copy().Check() == nil
}

// copy is the part of the tournament that is merged.
func (t Tournament) copy() reconcile.Copy {
	return reconcile.Copy{Evening: t.Evening, Lineage: t.Lineage, PlayerIDs: t.PlayerIDs, Disputes: t.Disputes, Ledger: t.Ledger}
}

func (t Tournament) with(c reconcile.Copy) Tournament {
	t.Evening, t.Lineage, t.PlayerIDs, t.Disputes, t.Ledger = c.Evening, c.Lineage, c.PlayerIDs, c.Disputes, c.Ledger
	return t
}

// versionsOfTournament loads the versions that are here: the first, and then its twins.
func versionsOfTournament(tx *sql.Tx, origin string) ([]Tournament, error) {
	return collect(tx, scanTournament, selectTournaments+`WHERE lineage GLOB ?1 || '*' ORDER BY id != ?1, rowid`, origin)
}

// mergeTournament merges a tournament into a version that is here, or else keeps it beside them.
func (g *merger) mergeTournament(theirs Tournament) error {
	here, err := versionsOfTournament(g.tx, theirs.origin())
	if err != nil || slices.ContainsFunc(here, func(v Tournament) bool { return v.copy().Holds(theirs.copy()) }) {
		return err
	}
	if err := identifyOld(g.tx, &theirs, here); err != nil {
		return err
	}
	// A version from which theirs went on is the one to bring up to date.
	slices.SortStableFunc(here, func(a, b Tournament) int {
		return trueFirst(theirs.copy().Holds(a.copy()), theirs.copy().Holds(b.copy()))
	})
	for _, mine := range here {
		merged, err := g.mergeVersions(mine, theirs)
		if err != nil {
			return err
		}
		if merged {
			return g.joinTwins(theirs.origin())
		}
	}
	return g.addTournament(theirs, len(here) > 0)
}

func (g *merger) addTournament(t Tournament, isTwin bool) error {
	var taken bool
	if err := g.tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM tournaments WHERE id = ?)`, t.ID).Scan(&taken); err != nil {
		return err
	}
	if taken {
		t.ID = uuid.NewString()
	}
	if isTwin || taken {
		t.Twin = true
		g.report.Twins++
	} else {
		g.report.Tournaments++
	}
	g.report.Questions += len(t.Disputes)
	g.report.touch(t)
	return saveTournament(g.tx, t, Tournament{})
}

// mergeVersions saves what two versions come to as the first, if they can be merged.
func (g *merger) mergeVersions(mine, theirs Tournament) (ok bool, err error) {
	wentOn := theirs.copy().Holds(mine.copy())
	if !wentOn && (mine.Removed || theirs.Removed) {
		return false, nil // whoever deleted a version did not want its results
	}
	people, err := peopleIn(g.tx, mine, theirs)
	if err != nil {
		return false, err
	}
	both, ok := reconcile.Merge(mine.copy(), theirs.copy(), people)
	if !ok {
		return false, nil
	}
	merged := mine.with(both)
	merged.Removed, merged.Changed = theirs.Removed, later(mine.Changed, theirs.Changed)
	return true, g.replaceTournament(mine, merged)
}

func (g *merger) replaceTournament(mine, merged Tournament) error {
	if merged.Lineage == mine.Lineage {
		return nil
	}
	if !merged.copy().Shows(mine.copy()) || merged.Removed != mine.Removed {
		if g.report.touch(merged) {
			g.report.Tournaments++
		}
		results, disputes := reconcile.News(mine.copy(), merged.copy())
		g.report.Tables += results
		g.report.Questions += disputes
	}
	return saveTournament(g.tx, merged, mine)
}

// touch notes a tournament for [Merged.TournamentIDs], unless it is there already. It reports whether it was new.
func (m *Merged) touch(t Tournament) bool {
	if strings.Contains(m.touched, t.ID) {
		return false
	}
	m.touched += " " + t.ID
	return true
}

// joinTwins merges into an earlier version each twin that allows it.
func (g *merger) joinTwins(origin string) error {
	versions, err := versionsOfTournament(g.tx, origin)
	if err != nil {
		return err
	}
	versions = slices.DeleteFunc(versions, func(t Tournament) bool { return t.Removed })
	for i, twin := range versions {
		for _, earlier := range versions[:i] {
			joined, err := g.mergeVersions(earlier, twin)
			if err != nil {
				return err
			}
			if !joined {
				continue
			}
			g.report.touched = strings.Replace(g.report.touched, " "+twin.ID, "", 1)
			if err := removeTwin(g.tx, twin.ID); err != nil {
				return err
			}
			return g.joinTwins(origin)
		}
	}
	return nil
}

func removeTwin(tx *sql.Tx, id string) error {
	if _, err := tx.Exec(`DELETE FROM tournaments WHERE id = ?`, id); err != nil {
		return err
	}
	return saveAttendance(tx, id, false)
}

// mergeTable takes a table that was handed over into the first version that has it.
func (g *merger) mergeTable(h handedTable) error {
	theirs := h.Tournament
	here, err := versionsOfTournament(g.tx, theirs.origin())
	if err != nil {
		return err
	}
	here = slices.DeleteFunc(here, func(t Tournament) bool { return t.Removed })
	if len(here) == 0 {
		return ErrEveningNotHere
	}
	if err := identifyOld(g.tx, &theirs, here); err != nil {
		return err
	}
	for _, mine := range here {
		people, err := peopleIn(g.tx, mine, theirs)
		if err != nil {
			return err
		}
		if both, ok := reconcile.MergeTable(mine.copy(), theirs.copy(), h.Round, h.Table, people); ok {
			return g.replaceTournament(mine, mine.with(both))
		}
	}
	return misplacedTable{h}
}

// peopleIn tells, by player ID, whom the entrants of two tournaments count as.
func peopleIn(tx *sql.Tx, one, other Tournament) (map[string]int64, error) {
	people := map[string]int64{}
	err := each(tx, func(rows *sql.Rows) error {
		var id string
		var person int64
		err := rows.Scan(&id, &person)
		people[id] = person
		return err
	}, `SELECT id, coalesce(person, n) FROM players WHERE id IN (SELECT value FROM json_each(?))`, asJSON(slices.Concat(one.entrantIDs(), other.entrantIDs())))
	return people, err
}
