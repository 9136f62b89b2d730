package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/fold"
	"couillon/app/internal/reconcile"
	"couillon/scoring/tournament"
)

// The faults of tournaments.
const (
	ErrNoTournament    Fault = "evening.gone"
	ErrStaleTournament Fault = "evening.stale" // another window or an import changed it first
)

// Tournament is an evening as it is stored and as it travels in backups.
type Tournament struct {
	ID string `json:"id"`
	// Lineage is a UUID followed by a mark for each change, made from what it left.
	// A copy that has all the marks of another holds all its changes, so no clock has to be right.
	Lineage string    `json:"lineage"`
	Started time.Time `json:"started"`
	Changed time.Time `json:"changed"`
	Removed bool      `json:"removed,omitempty"`
	// Twin marks a version from a backup that could not be merged with this device's.
	Twin bool `json:"twin,omitempty"`
	tournament.Evening
	// PlayerIDs holds the player of each entrant's name. The store keeps it up.
	PlayerIDs map[string]string `json:"player_ids,omitempty"`
	// Disputes holds the second results that other devices have brought, until each is settled.
	Disputes []Dispute `json:"disputes,omitempty"`
	// Ledger is what merging needs to know of the changes. The store keeps it up.
	Ledger reconcile.Ledger `json:"ledger,omitzero"`
}

// Dispute is a second result for a table.
type Dispute = reconcile.Dispute

// Result is what a [Dispute] holds.
type Result = reconcile.Result

// Settle ends one of the Disputes, in favour of the other device's result or of
// the table's own. It changes nothing that this copy shares with another.
func (t *Tournament) Settle(dispute int, takeOther bool) {
	if dispute < 0 || dispute >= len(t.Disputes) {
		return
	}
	if takeOther {
		t.Evening = t.Clone()
		t.Disputes[dispute].Take(&t.Evening)
	}
	t.Disputes = slices.Concat(t.Disputes[:dispute], t.Disputes[dispute+1:])
}

// Day is the [DayStart] of the evening's date: the one that was set, or the day on which it was started.
func (t Tournament) Day(zone *time.Location) time.Time {
	return tournamentDate{started: t.Started, date: t.Date}.day(zone)
}

// SaveTournament saves a new tournament, which has no ID yet, or a change to one,
// and returns it as saved, with its players' present names. It fails with
// [ErrStaleTournament] if someone else changed it first.
func (s *Store) SaveTournament(t Tournament, now time.Time) (Tournament, error) {
	t = t.with(t.copy().WithoutIdleDisputes())
	if err := t.copy().Check(); err != nil {
		return t, err
	}
	was := t.Lineage
	t.Changed = now.UTC().Truncate(time.Millisecond)
	if t.ID == "" {
		t.ID = uuid.NewString()
		t.Lineage, t.Started = t.ID, t.Changed
	}
	err := s.write("save a tournament", func(tx *sql.Tx) error {
		stored, err := s.toBeReplaced(tx, t.ID)
		if err != nil {
			return err
		}
		if stored.ID != "" && stored.Lineage != was {
			return ErrStaleTournament
		}
		if err := s.identifyTyped(tx, &t, stored); err != nil {
			return err
		}
		if err := t.loadNames(tx); err != nil {
			return err
		}
		if stored.ID == "" {
			stored.Lineage = t.Lineage
		}
		left, err := json.Marshal(reconcile.Copy{Evening: t.Evening, Disputes: t.Disputes})
		if err != nil {
			return err
		}
		t.Lineage += "." + derivedID(fmt.Sprint(t.Lineage, t.Removed, string(left)))[:8]
		t = t.with(reconcile.Note(stored.copy(), t.copy()))
		return saveTournament(tx, t, stored)
	})
	if err == nil {
		kept := t
		kept.Evening = t.Clone()
		s.lastSaved.Store(&kept)
	}
	return t, err
}

// toBeReplaced is [storedTournament], but perhaps with earlier names. It is usually
// the one that was saved last, and reading that back would be a third of a save.
func (s *Store) toBeReplaced(tx *sql.Tx, id string) (Tournament, error) {
	if last := s.lastSaved.Load(); last != nil && last.ID == id {
		var unchanged bool
		err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM tournaments WHERE id = ? AND lineage = ?)`, id, last.Lineage).Scan(&unchanged)
		if err != nil || unchanged {
			return *last, err
		}
	}
	return storedTournament(tx, id)
}

// saveTournament adds or replaces a tournament. Who attends is noted anew, unless the copy that it replaces says the same.
func saveTournament(tx *sql.Tx, t, replaced Tournament) error {
	if _, err := tx.Exec(`INSERT INTO tournaments (id, lineage, started, removed, variant, search, tournament, format, date) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET (lineage, removed, variant, search, tournament, format, date) =
			(excluded.lineage, excluded.removed, excluded.variant, excluded.search, excluded.tournament, excluded.format, excluded.date)`,
		t.ID, t.Lineage, t.Started.UnixMilli(), t.Removed, t.Variant.Key, fold.Text(t.Name+"\n"+t.Variant.Key), asJSON(t), t.lowestFormat(), t.Date); err != nil {
		return err
	}
	ids := t.entrantIDs()
	if replaced.ID == t.ID && replaced.Removed == t.Removed && replaced.Date == t.Date && slices.Equal(replaced.entrantIDs(), ids) {
		return nil
	}
	played := t.Started
	if noon := noonOf(t.Date); !noon.IsZero() && noon.Sub(played).Abs() > 12*time.Hour {
		played = noon
	}
	return saveAttendance(tx, t.ID, t.Removed, attendance{t.origin(), ids, played})
}

const selectTournaments = `SELECT tournament, ` + renamedEntrants + ` FROM tournaments `

// scanTournament scans a row of [selectTournaments].
func scanTournament(rows *sql.Rows) (t Tournament, err error) {
	var text, renamed sql.RawBytes
	if err := rows.Scan(&text, &renamed); err != nil {
		return t, err
	}
	if err := decode(text, &t); err != nil {
		return t, err
	}
	if err := t.copy().Check(); err != nil {
		return t, unreadable(err)
	}
	err = t.applyNames(renamed)
	return t, err
}

// storedTournament has no ID if there is no such tournament.
func storedTournament(db querier, id string) (Tournament, error) {
	found, err := collect(db, scanTournament, selectTournaments+`WHERE id = ?`, id)
	if err != nil || len(found) == 0 {
		return Tournament{}, err
	}
	return found[0], nil
}

// Tournament loads one tournament.
func (s *Store) Tournament(id string) (Tournament, error) {
	t, err := storedTournament(s.reader, id)
	if err == nil && t.ID == "" {
		return t, ErrNoTournament
	}
	return t, failed("load a tournament", err)
}
