package club

import (
	"cmp"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
)

// SaveTournament saves a new tournament, which has no ID yet, or a change to one,
// and returns it as saved, with its players' present names. It fails with
// [model.ErrStaleTournament] if someone else changed it first.
func (s ClubService) SaveTournament(t model.Tournament, now time.Time) (model.Tournament, error) {
	saved := t
	saved.Evening = t.Clone()
	saved.EndIdleDisputes()
	if err := s.Write("save a tournament", func(tx *database.Tx) error { return saveChange(tx, &saved, now, model.ErrStaleTournament) }); err != nil {
		return t, err
	}
	return saved, nil
}

// Tournament loads one tournament.
func (s ClubService) Tournament(id string) (model.Tournament, error) {
	found, err := s.tournamentsWhere(`id = ?`, id)
	if len(found) == 0 || err != nil {
		return model.Tournament{}, cmp.Or[error](err, model.ErrNoTournament)
	}
	return found[0], nil
}

// TournamentVersions lists the versions of a tournament that are not in the bin, the one that counts first.
func (s ClubService) TournamentVersions(of model.Identity) ([]model.Tournament, error) {
	return s.tournamentsWhere(`origin = ? AND NOT removed`, of.Origin())
}

func (s ClubService) tournamentsWhere(condition string, args ...any) ([]model.Tournament, error) {
	return database.Fetch(s.DB, "load a tournament", func(tx *database.Tx) ([]model.Tournament, error) {
		return shownItems[model.Tournament](tx, condition, args...)
	})
}

// indexTournament saves what lists need to know of a tournament that has the IDs of its people.
func indexTournament(tx *database.Tx, t *model.Tournament) error {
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
		t.Row, t.Removed, t.Started.UnixMilli(), t.Date, t.Variant.Key, fold.Text(t.Name+"\n"+t.Variant.Key))
	_, clearErr := tx.Exec(`DELETE FROM table_matches WHERE tournament = ?`, t.Row)
	_, matchesErr := tx.Exec(`INSERT OR IGNORE INTO table_matches (match, tournament) SELECT value, ? FROM json_each(?)`, t.Row, database.AsJSON(matches))
	played, groups := t.Started, t.NameGroups()
	if noon := model.NoonOf(t.Date); !noon.IsZero() && noon.Sub(played).Abs() > 12*time.Hour {
		played = noon
	}
	return cmp.Or(rowErr, clearErr, matchesErr,
		players.AddMentions(tx, t.Row, mentionsOf(t.Identity, players.Mention{IDs: model.SlotValues(groups[0].Slots), Plays: true, Evening: t.Origin(), Played: played}, players.Mention{IDs: model.SlotValues(groups[1].Slots)})...))
}
