package store

import (
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/archive"
	"couillon/scoring"
	"couillon/scoring/season"
)

// The faults of seasons.
const (
	ErrNoSeason  Fault = "store.no-season"
	ErrBadSeason Fault = "store.bad-season"
)

// Season is a list of evenings that are ranked together. All its names are the players' present names.
type Season struct {
	ID          string
	Name        string
	Best, Least int // as in [season.Season]
	Guests      []string
	Evenings    []SeasonEvening
	Removed     bool

	loaded *seasonRecord // what it was made from, which shows what has been changed since
}

// SeasonEvening is either a tournament or an evening that was read from a file.
type SeasonEvening struct {
	Tournament string // an ID. The tournament may be in the bin, or lost in a repair
	Read       *season.Evening
}

// SaveSeason saves a new season, which has no ID yet, or what has been changed in
// one since it was loaded. What another window or an import did meanwhile stays,
// and is in the season that it returns.
func (s *Store) SaveSeason(changed Season, now time.Time) (Season, error) {
	saved := changed
	err := s.write("save a season", func(tx *sql.Tx) (err error) {
		r := seasonRecord{ID: uuid.NewString(), Started: timeOf(now.UnixMilli())}
		if changed.ID != "" {
			if r, err = storedSeason(tx, changed.ID); err != nil {
				return err
			}
		}
		edit := newSeasonEdit(s, tx, r, changed.loaded, now)
		if err := edit.apply(changed); err != nil {
			return err
		}
		// A season is one item of a backup, which must stay restorable.
		if text, err := json.Marshal(edit.record); err != nil || !edit.record.valid() || len(text) > archive.MaxItemSize/2 {
			return ErrBadSeason
		}
		if err := saveSeason(tx, edit.record); err != nil {
			return err
		}
		if r, err = storedSeason(tx, r.ID); err == nil {
			saved = r.season()
		}
		return err
	})
	if err != nil {
		return changed, err
	}
	return saved, nil
}

// Season loads one season, which may be in the bin.
func (s *Store) Season(id string) (Season, error) {
	found, err := s.seasons(`id = ?`, id)
	if err != nil {
		return Season{}, err
	}
	if len(found) == 0 {
		return Season{}, ErrNoSeason
	}
	return found[0], nil
}

// Seasons lists those that are not in the bin, newest first.
func (s *Store) Seasons() ([]Season, error) { return s.seasons(`NOT removed`) }

// RemovedSeasons is [Store.Seasons] for the bin.
func (s *Store) RemovedSeasons() ([]Season, error) { return s.seasons(`removed`) }

func (s *Store) seasons(condition string, args ...any) (found []Season, err error) {
	err = s.read("list seasons", func(tx *sql.Tx) error {
		records, err := loadSeasons(tx, condition, args...)
		for _, r := range slices.Backward(records) {
			found = append(found, r.season())
		}
		return err
	})
	return found, err
}

// season shares nothing with the record, so that it can be changed freely.
func (r seasonRecord) season() Season {
	s := Season{ID: r.ID, Name: r.Name, Best: r.Best, Least: r.Least, Removed: r.Removed, loaded: &r}
	for _, g := range r.Guests {
		if !g.Dropped && !hasName(s.Guests, g.Name) {
			s.Guests = append(s.Guests, g.Name)
		}
	}
	for _, e := range r.Evenings {
		switch {
		case e.Dropped:
		case e.Read != nil:
			read := *e.Read
			read.Placings = slices.Clone(read.Placings)
			s.Evenings = append(s.Evenings, SeasonEvening{Read: &read})
		case !slices.Contains(s.Evenings, SeasonEvening{Tournament: e.Tournament}):
			s.Evenings = append(s.Evenings, SeasonEvening{Tournament: e.Tournament})
		}
	}
	return s
}

func hasName(names []string, name string) bool {
	key := scoring.NameKey(name)
	return slices.ContainsFunc(names, func(other string) bool { return scoring.NameKey(other) == key })
}
