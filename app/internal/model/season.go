package model

import (
	"encoding/json"
	"slices"
	"unicode/utf8"

	"github.com/google/uuid"

	"couillon/scoring"
	"couillon/scoring/season"
)

// Season is a list of evenings that are ranked together.
type Season struct {
	Identity
	Name        string          `json:"name"`
	Best        int             `json:"best,omitempty"` // as in [season.Season]
	Least       int             `json:"least,omitempty"`
	Guests      Guests          `json:"guests,omitempty"`
	Evenings    []SeasonEvening `json:"evenings,omitempty"`
	shownGuests *ShownNames
}

// SeasonEvening is either a tournament or an evening that was read from a file.
type SeasonEvening struct {
	// Tournament is stored as the ID of its first version, and read as that of the one that counts. It may be in the bin, or gone.
	Tournament string          `json:"tournament,omitempty"`
	Read       *season.Evening `json:"read,omitempty"`
	shown      *ShownNames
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

func (s *Season) Copy() Item {
	c := *s
	c.Guests, c.Evenings = slices.Clone(s.Guests), slices.Clone(s.Evenings)
	for i, e := range c.Evenings {
		if e.Read != nil {
			c.Evenings[i].Read = &season.Evening{Name: e.Read.Name, Date: e.Read.Date, Placings: slices.Clone(e.Read.Placings)}
		}
	}
	return &c
}

func (s *Season) Validate() error {
	isNoName := func(name string) bool { return !ValidName(name) || scoring.NameKey(name) == "" }
	isUnsound := func(e SeasonEvening) bool {
		if e.Read == nil {
			return uuid.Validate(e.Tournament) != nil
		}
		return e.Tournament != "" || e.Read.Date != "" && NoonOf(e.Read.Date).IsZero() ||
			slices.ContainsFunc(e.Read.Placings, func(p season.Placing) bool { return p.Place < 1 })
	}
	if utf8.RuneCountInString(s.Name) > scoring.MaxNameLength || min(s.Best, s.Least) < 0 ||
		slices.ContainsFunc(s.Evenings, isUnsound) || slices.ContainsFunc(SlotValues(NameSlots(s)), isNoName) {
		return ErrBadSeason
	}
	return nil
}

// NameGroups has one for the guests, and then one for each evening.
func (s *Season) NameGroups() []NameGroup {
	groups := []NameGroup{{Shown: &s.shownGuests}}
	for i := range s.Guests {
		groups[0].Slots = append(groups[0].Slots, &s.Guests[i])
	}
	for i, e := range s.Evenings {
		group := NameGroup{Shown: &s.Evenings[i].shown}
		for at := 0; e.Read != nil && at < len(e.Read.Placings); at++ {
			group.Slots = append(group.Slots, &e.Read.Placings[at].Name)
		}
		groups = append(groups, group)
	}
	return groups
}
