package club

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// SeasonsSection is where an archive lists the seasons.
const SeasonsSection = "seasons"

// SaveSeason saves a new season, which has no ID yet, or a change to one, and returns
// it as saved. It fails with [model.ErrStaleSeason] if someone else changed it first.
func (s ClubService) SaveSeason(changed model.Season, now time.Time) (model.Season, error) {
	saved := changed.Copy().(*model.Season)
	err := s.Write("save a season", func(tx *database.Tx) error {
		for i, e := range saved.Evenings {
			if err := tx.QueryRow(`SELECT coalesce((SELECT origin FROM documents WHERE kind = 'tournament' AND id = ?1), ?1)`, e.Tournament).Scan(&saved.Evenings[i].Tournament); err != nil {
				return err
			}
		}
		if err := saveChange(tx, saved, now, model.ErrStaleSeason); err != nil {
			return err
		}
		// A season is one item of a backup, which must stay restorable.
		text, err := json.Marshal(model.WithPeople(saved))
		if err != nil || len(text) > scoring.MaxItemSize/2 || archive.CheckLists(SeasonsSection, text) != nil {
			return model.ErrBadSeason
		}
		return findTournaments(tx, saved)
	})
	if err != nil {
		return changed, err
	}
	return *saved, nil
}

// Season loads one season, which may be in the bin.
func (s ClubService) Season(id string) (model.Season, error) {
	found, err := s.seasons(`id = ?`, id)
	if err != nil || len(found) == 0 {
		return model.Season{}, cmp.Or[error](err, model.ErrNoSeason)
	}
	return found[0], nil
}

// Seasons lists those that are not in the bin, newest first.
func (s ClubService) Seasons() ([]model.Season, error) { return s.seasons(`NOT removed`) }

// RemovedSeasons is [ClubService.Seasons] for the bin.
func (s ClubService) RemovedSeasons() ([]model.Season, error) { return s.seasons(`removed`) }

// SeasonVersions is [ClubService.Seasons] for the versions of one.
func (s ClubService) SeasonVersions(of model.Identity) ([]model.Season, error) {
	return s.seasons(`origin = ? AND NOT removed`, of.Origin())
}

func (s ClubService) seasons(condition string, args ...any) ([]model.Season, error) {
	return database.Fetch(s.DB, "list seasons", func(tx *database.Tx) ([]model.Season, error) {
		found, err := shownItems[model.Season](tx, condition, args...)
		for i := range found {
			err = cmp.Or(err, findTournaments(tx, &found[i]))
		}
		slices.SortStableFunc(found, func(a, b model.Season) int { return b.Started.Compare(a.Started) })
		return found, err
	})
}

// findTournaments gives a season the version of each tournament that counts.
func findTournaments(tx *database.Tx, s *model.Season) error {
	var listed []string
	for i, e := range s.Evenings {
		if e.Tournament == "" {
			continue
		}
		if err := tx.QueryRow(`SELECT coalesce((SELECT id FROM documents WHERE `+isItem+` AND origin = ?1 ORDER BY removed, n LIMIT 1), ?1)`, e.Tournament).Scan(&s.Evenings[i].Tournament); err != nil {
			return err
		}
	}
	// Two versions of one tournament may both have been ticked.
	s.Evenings = slices.DeleteFunc(s.Evenings, func(e model.SeasonEvening) bool {
		listed = append(listed, e.Tournament)
		return e.Tournament != "" && slices.Index(listed, e.Tournament) < len(listed)-1
	})
	return nil
}

// indexSeason notes who played in a season that has the IDs of its people.
func indexSeason(tx *database.Tx, s *model.Season) error {
	mentions, alike := []players.Mention{{IDs: s.Guests}}, map[string]int{}
	for i, group := range s.NameGroups()[1:] {
		if read := s.Evenings[i].Read; read != nil {
			// A file that is in two seasons is one evening, but two alike in one season are two.
			content := fmt.Sprint(*read)
			alike[content]++
			mentions = append(mentions, players.Mention{IDs: model.SlotValues(group.Slots), Plays: true, Evening: model.DerivedID(fmt.Sprint(content, alike[content])), Played: model.NoonOf(read.Date)})
		}
	}
	return players.AddMentions(tx, s.Row, mentionsOf(s.Identity, mentions...)...)
}
