package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/fold"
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
	// Lineage is a UUID followed by a mark for each change, made from what
	// it left. Of two copies, one is the older just if its lineage starts the
	// other's; no clock has to be right, and the same change on both is no dispute.
	Lineage string    `json:"lineage"`
	Started time.Time `json:"started"`
	Changed time.Time `json:"changed"`
	Removed bool      `json:"removed,omitempty"`
	// Twin marks a version from a backup that went another way than this device's.
	Twin bool `json:"twin,omitempty"`
	tournament.Evening
}

// Day is the [DayStart] of the evening's date: the one that was set, or the day on which it was started.
func (t Tournament) Day(zone *time.Location) time.Time {
	if date, err := time.Parse(time.DateOnly, t.Date); err == nil {
		return StartOfDate(date.Year(), date.Month(), date.Day(), zone)
	}
	return DayStart(t.Started.In(zone))
}

// SaveTournament saves a new tournament, which has no ID yet, or a change to
// one, and returns it as saved. It fails with [ErrStaleTournament] if someone
// else changed it first.
func (s *Store) SaveTournament(t Tournament, now time.Time) (Tournament, error) {
	if err := t.Check(); err != nil {
		return t, err
	}
	was := t.Lineage
	t.Changed = now.UTC().Truncate(time.Millisecond)
	if t.ID == "" {
		t.ID = uuid.NewString()
		t.Lineage, t.Started = t.ID, t.Changed
	}
	left, err := json.Marshal(t.Evening)
	if err != nil {
		return t, err
	}
	t.Lineage += "." + derivedID(fmt.Sprint(t.Lineage, t.Removed, string(left)))[:8]
	return t, s.write("save a tournament", func(tx *sql.Tx) error { return saveTournament(tx, t, was) })
}

// saveTournament adds a tournament, or replaces it if its lineage is still was.
func saveTournament(tx *sql.Tx, t Tournament, was string) error {
	text, err := json.Marshal(t)
	if err != nil {
		return err
	}
	terms := []string{"", t.Name, t.Variant.Key}
	for _, entrant := range t.Entrants {
		terms = append(terms, entrant.Names()...)
	}
	result, err := tx.Exec(`INSERT INTO tournaments (id, lineage, started, removed, variant, search, tournament, format) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET lineage = excluded.lineage, removed = excluded.removed, variant = excluded.variant,
			search = excluded.search, tournament = excluded.tournament, format = excluded.format WHERE lineage = ?`,
		t.ID, t.Lineage, t.Started.UnixMilli(), t.Removed, t.Variant.Key, fold.Text(strings.Join(terms, "\n"))+"\n", string(text),
		formatOfRules(t.Variant, t.Rules), was)
	if err != nil {
		return err
	}
	saved, err := result.RowsAffected()
	if err == nil && saved == 0 {
		return ErrStaleTournament
	}
	return err
}

func scanTournament(rows *sql.Rows) (Tournament, error) {
	t, err := scanJSON[Tournament](rows)
	if err != nil {
		return t, err
	}
	if err := t.Check(); err != nil {
		return t, unreadable(err)
	}
	return t, nil
}

// Tournament loads one tournament.
func (s *Store) Tournament(id string) (Tournament, error) {
	found, err := list(s, "load a tournament", scanTournament, `SELECT tournament FROM tournaments WHERE id = ?`, id)
	if err != nil {
		return Tournament{}, err
	}
	if len(found) == 0 {
		return Tournament{}, ErrNoTournament
	}
	return found[0], nil
}

// Tournaments lists up to limit of the chosen tournaments, newest first.
func (s *Store) Tournaments(f Filter, limit int) ([]Tournament, error) {
	conditions, args := Filter{Variant: f.Variant, From: f.From, Until: f.Until}.where()
	if f.Player != "" {
		conditions += ` AND instr(search, char(10) || (SELECT search FROM players WHERE id = ?) || char(10))`
		args = append(args, f.Player)
	}
	for _, word := range f.words() {
		conditions, args = conditions+` AND instr(search, ?)`, append(args, word)
	}
	return s.tournaments(`removed = 0`+conditions, append(args, limit)...)
}

// RemovedTournaments is [Store.Tournaments] for the bin.
func (s *Store) RemovedTournaments(limit int) ([]Tournament, error) {
	return s.tournaments(`removed = 1`, limit)
}

func (s *Store) tournaments(condition string, args ...any) ([]Tournament, error) {
	return list(s, "list tournaments", scanTournament, `SELECT tournament FROM tournaments WHERE `+condition+` ORDER BY started DESC, rowid DESC LIMIT ?`, args...)
}
