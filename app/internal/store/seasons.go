package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"couillon/app/internal/model/archive"
	"couillon/scoring"
	"couillon/scoring/season"
)

// The faults of seasons.
const (
	ErrNoSeason    Fault = "store.no-season"
	ErrBadSeason   Fault = "store.bad-season"
	ErrStaleSeason Fault = "store.stale-season" // another window or an import changed it first
)

// Season is a list of evenings that are ranked together.
type Season struct {
	Identity
	Name        string          `json:"name"`
	Best        int             `json:"best,omitempty"` // as in [season.Season]
	Least       int             `json:"least,omitempty"`
	Guests      Guests          `json:"guests,omitempty"`
	Evenings    []SeasonEvening `json:"evenings,omitempty"`
	shownGuests *shownNames
}

// SeasonEvening is either a tournament or an evening that was read from a file.
type SeasonEvening struct {
	// Tournament is stored as the ID of its first version, and read as that of the one that counts. It may be in the bin, or gone.
	Tournament string          `json:"tournament,omitempty"`
	Read       *season.Evening `json:"read,omitempty"`
	shown      *shownNames
}

// Guests is those who play along but are not in a season. In JSON each is an object with a name.
type Guests []string

type guest struct {
	Name string `json:"name"`
}

// MarshalJSON writes the objects.
func (g Guests) MarshalJSON() ([]byte, error) {
	list := make([]guest, len(g))
	for i, name := range g {
		list[i].Name = name
	}
	return json.Marshal(list)
}

// UnmarshalJSON reads them.
func (g *Guests) UnmarshalJSON(text []byte) error {
	var list []guest
	err := json.Unmarshal(text, &list)
	for _, one := range list {
		*g = append(*g, one.Name)
	}
	return err
}

// SaveSeason saves a new season, which has no ID yet, or a change to one, and returns
// it as saved. It fails with [ErrStaleSeason] if someone else changed it first.
func (s *Store) SaveSeason(changed Season, now time.Time) (Season, error) {
	saved := changed.clone().(*Season)
	err := s.write("save a season", func(tx *transaction) error {
		for i, e := range saved.Evenings {
			if err := tx.QueryRow(`SELECT coalesce((SELECT origin FROM documents WHERE kind = 'tournament' AND id = ?1), ?1)`, e.Tournament).Scan(&saved.Evenings[i].Tournament); err != nil {
				return err
			}
		}
		if err := tx.saveChange(saved, now, ErrStaleSeason); err != nil {
			return err
		}
		// A season is one item of a backup, which must stay restorable.
		text, err := json.Marshal(withPeople(saved))
		if err != nil || len(text) > scoring.MaxItemSize/2 || archive.CheckLists(seasonsSection, text) != nil {
			return ErrBadSeason
		}
		return tx.findTournaments(saved)
	})
	if err != nil {
		return changed, err
	}
	return *saved, nil
}

// Season loads one season, which may be in the bin.
func (s *Store) Season(id string) (Season, error) {
	found, err := s.seasons(`id = ?`, id)
	if err != nil || len(found) == 0 {
		return Season{}, cmp.Or[error](err, ErrNoSeason)
	}
	return found[0], nil
}

// Seasons lists those that are not in the bin, newest first.
func (s *Store) Seasons() ([]Season, error) { return s.seasons(`NOT removed`) }

// RemovedSeasons is [Store.Seasons] for the bin.
func (s *Store) RemovedSeasons() ([]Season, error) { return s.seasons(`removed`) }

// SeasonVersions is [Store.Seasons] for the versions of one.
func (s *Store) SeasonVersions(of Identity) ([]Season, error) {
	return s.seasons(`origin = ? AND NOT removed`, of.origin())
}

func (s *Store) seasons(condition string, args ...any) ([]Season, error) {
	return fetch(s, "list seasons", func(tx *transaction) ([]Season, error) {
		found, err := shownItems[Season](tx, condition, args...)
		for i := range found {
			err = cmp.Or(err, tx.findTournaments(&found[i]))
		}
		slices.SortStableFunc(found, func(a, b Season) int { return b.Started.Compare(a.Started) })
		return found, err
	})
}

// findTournaments gives a season the version of each tournament that counts.
func (tx *transaction) findTournaments(s *Season) error {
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
	s.Evenings = slices.DeleteFunc(s.Evenings, func(e SeasonEvening) bool {
		listed = append(listed, e.Tournament)
		return e.Tournament != "" && slices.Index(listed, e.Tournament) < len(listed)-1
	})
	return nil
}

func (*Season) kind() kind { return seasonKind }

func (s *Season) clone() item {
	c := *s
	c.Guests, c.Evenings = slices.Clone(s.Guests), slices.Clone(s.Evenings)
	for i, e := range c.Evenings {
		if e.Read != nil {
			c.Evenings[i].Read = &season.Evening{Name: e.Read.Name, Date: e.Read.Date, Placings: slices.Clone(e.Read.Placings)}
		}
	}
	return &c
}

func (s *Season) check() error {
	isNoName := func(name string) bool { return !validName(name) || scoring.NameKey(name) == "" }
	isUnsound := func(e SeasonEvening) bool {
		if e.Read == nil {
			return uuid.Validate(e.Tournament) != nil
		}
		return e.Tournament != "" || e.Read.Date != "" && noonOf(e.Read.Date).IsZero() ||
			slices.ContainsFunc(e.Read.Placings, func(p season.Placing) bool { return p.Place < 1 })
	}
	if utf8.RuneCountInString(s.Name) > scoring.MaxNameLength || min(s.Best, s.Least) < 0 ||
		slices.ContainsFunc(s.Evenings, isUnsound) || slices.ContainsFunc(values(nameSlots(s)), isNoName) {
		return ErrBadSeason
	}
	return nil
}

// nameGroups has one for the guests, and then one for each evening.
func (s *Season) nameGroups() []nameGroup {
	groups := []nameGroup{{shown: &s.shownGuests}}
	for i := range s.Guests {
		groups[0].slots = append(groups[0].slots, &s.Guests[i])
	}
	for i, e := range s.Evenings {
		group := nameGroup{shown: &s.Evenings[i].shown}
		for at := 0; e.Read != nil && at < len(e.Read.Placings); at++ {
			group.slots = append(group.slots, &e.Read.Placings[at].Name)
		}
		groups = append(groups, group)
	}
	return groups
}

func (s *Season) index(tx *transaction) error {
	mentions, alike := []mention{{ids: s.Guests}}, map[string]int{}
	for i, group := range s.nameGroups()[1:] {
		if read := s.Evenings[i].Read; read != nil {
			// A file that is in two seasons is one evening, but two alike in one season are two.
			content := fmt.Sprint(*read)
			alike[content]++
			mentions = append(mentions, mention{values(group.slots), true, derivedID(fmt.Sprint(content, alike[content])), noonOf(read.Date)})
		}
	}
	return tx.addMentions(s.n, s.mentionsOf(mentions...)...)
}
