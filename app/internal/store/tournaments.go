package store

import (
	"cmp"
	"time"

	"couillon/app/internal/names/fold"
	"couillon/scoring/tournament"
)

// The faults of tournaments.
const (
	ErrNoTournament    Fault = "evening.gone"
	ErrStaleTournament Fault = "evening.stale" // another window or an import changed it first
)

// Tournament is an evening as it is stored and as it travels in backups.
type Tournament struct {
	Identity
	tournament.Evening
	// Disputes holds the second results that have come from elsewhere, until each is settled.
	Disputes []Dispute `json:"disputes,omitempty"`

	shownEntrants, shownGuests *shownNames
}

// Day is the [DayStart] of the evening's date: the one that was set, or the day on which it was started.
func (t Tournament) Day(zone *time.Location) time.Time {
	return tournamentDate{started: t.Started, date: t.Date}.day(zone)
}

// SaveTournament saves a new tournament, which has no ID yet, or a change to one,
// and returns it as saved, with its players' present names. It fails with
// [ErrStaleTournament] if someone else changed it first.
func (s *Store) SaveTournament(t Tournament, now time.Time) (Tournament, error) {
	saved := t
	saved.Evening = t.Clone()
	saved.endIdleDisputes()
	if err := s.write("save a tournament", func(tx *transaction) error { return tx.saveChange(&saved, now, ErrStaleTournament) }); err != nil {
		return t, err
	}
	return saved, nil
}

// Tournament loads one tournament.
func (s *Store) Tournament(id string) (Tournament, error) {
	found, err := s.tournamentsWhere(`id = ?`, id)
	if len(found) == 0 || err != nil {
		return Tournament{}, cmp.Or[error](err, ErrNoTournament)
	}
	return found[0], nil
}

// TournamentVersions lists the versions of a tournament that are not in the bin, the one that counts first.
func (s *Store) TournamentVersions(of Identity) ([]Tournament, error) {
	return s.tournamentsWhere(`origin = ? AND NOT removed`, of.origin())
}

func (s *Store) tournamentsWhere(condition string, args ...any) ([]Tournament, error) {
	return fetch(s, "load a tournament", func(tx *transaction) ([]Tournament, error) { return shownItems[Tournament](tx, condition, args...) })
}

func (*Tournament) kind() kind { return tournamentKind }

func (t *Tournament) clone() item {
	c := *t
	c.Evening = t.Clone()
	return &c
}

func (t *Tournament) check() error {
	if err := t.Check(); err != nil {
		return err
	}
	return t.checkDisputes()
}

func (t *Tournament) nameGroups() []nameGroup {
	entrants, guests := nameGroup{shown: &t.shownEntrants, distinct: true}, nameGroup{shown: &t.shownGuests}
	add := func(group *nameGroup, slot *string) {
		if *slot != "" {
			group.slots = append(group.slots, slot)
		}
	}
	for i := range t.Entrants {
		add(&entrants, &t.Entrants[i].Name)
		add(&entrants, &t.Entrants[i].Partner)
	}
	for _, round := range t.Rounds {
		for i := range round.Tables {
			table := &round.Tables[i]
			for seat := range table.Guests {
				add(&guests, &table.Guests[seat])
			}
		}
	}
	return []nameGroup{entrants, guests}
}

func (t *Tournament) index(tx *transaction) error {
	var matches []string
	for _, round := range t.Rounds {
		for _, table := range round.Tables {
			matches = append(matches, table.Matches...)
		}
	}
	for _, d := range t.Disputes {
		matches = append(matches, d.Matches...)
	}
	_, rowErr := tx.Exec(`INSERT OR REPLACE INTO tournaments (n, removed, started, date, variant, search) VALUES (?, ?, ?, ?, ?, ?)`,
		t.n, t.Removed, t.Started.UnixMilli(), t.Date, t.Variant.Key, fold.Text(t.Name+"\n"+t.Variant.Key))
	_, clearErr := tx.Exec(`DELETE FROM table_matches WHERE tournament = ?`, t.n)
	_, matchesErr := tx.Exec(`INSERT OR IGNORE INTO table_matches (match, tournament) SELECT value, ? FROM json_each(?)`, t.n, asJSON(matches))
	played, groups := t.Started, t.nameGroups()
	if noon := noonOf(t.Date); !noon.IsZero() && noon.Sub(played).Abs() > 12*time.Hour {
		played = noon
	}
	return cmp.Or(rowErr, clearErr, matchesErr,
		tx.addMentions(t.n, t.mentionsOf(mention{values(groups[0].slots), true, t.origin(), played}, mention{ids: values(groups[1].slots)})...))
}
