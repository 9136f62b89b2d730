package organiser

import (
	"maps"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/scoring"
	"couillon/scoring/season"
)

// Member is what one person has done in the club.
type Member struct {
	Evenings []MemberEvening // newest first
	Seasons  []MemberSeason
}

// MemberEvening is an evening that a member entered.
type MemberEvening struct {
	SeasonEvening
	SeasonID string // of one that was read from a file
	Place    int    // 0 until it is over, or if they missed it
}

// MemberSeason is a member's line in a season. A guest has none.
type MemberSeason struct {
	Season
	Line  season.Standing
	Guest bool
}

// LoadMember finds a player's tournaments, their evenings from files, and their seasons.
func LoadMember(db *store.Store, p model.Player, zone *time.Location) (m Member, err error) {
	tournaments, err := db.Tournaments(model.Filter{Player: p.ID}, NoLimit)
	if err != nil {
		return m, err
	}
	seasons, err := LoadSeasons(db, zone)
	if err != nil {
		return m, err
	}
	isMember := named(p)
	for _, t := range tournaments {
		evening := AsSeasonEvening(t, zone)
		m.Evenings = append(m.Evenings, MemberEvening{SeasonEvening: evening, Place: bestPlace(evening.Evening, p)})
	}
	for _, s := range seasons {
		earlier := m.Evenings
		for _, evening := range s.Counted {
			listed := slices.ContainsFunc(earlier, func(other MemberEvening) bool { return sameEvening(other.Evening, evening.Evening) })
			if place := bestPlace(evening.Evening, p); place > 0 && evening.TournamentID == "" && !listed {
				m.Evenings = append(m.Evenings, MemberEvening{evening, s.ID, place})
			}
		}
		if at := slices.IndexFunc(s.Standings, func(line season.Standing) bool { return isMember(line.Name) }); at >= 0 {
			m.Seasons = append(m.Seasons, MemberSeason{Season: s, Line: s.Standings[at]})
		} else if slices.ContainsFunc(s.Guests, isMember) {
			m.Seasons = append(m.Seasons, MemberSeason{Season: s, Guest: true})
		}
	}
	slices.SortStableFunc(m.Evenings, func(a, b MemberEvening) int { return strings.Compare(b.Date, a.Date) })
	return m, nil
}

// sameEvening knows a ranking file that was added to two seasons, or saved from a tournament, by its date and places.
func sameEvening(a, b season.Evening) bool {
	if a.Date != b.Date || len(a.Placings) != len(b.Placings) {
		return false
	}
	places := func(e season.Evening) map[string]int {
		byName := map[string]int{}
		for _, p := range e.Placings {
			byName[scoring.NameKey(p.Name)] = p.Place
		}
		return byName
	}
	return maps.Equal(places(a), places(b))
}

// NoLimit asks the store for every tournament.
const NoLimit = -1

// named returns a test of whether a name is the player's.
func named(p model.Player) func(name string) bool {
	key := scoring.NameKey(p.Name)
	return func(name string) bool { return scoring.NameKey(name) == key }
}

// bestPlace is a player's place in an evening, or 0.
func bestPlace(e season.Evening, player model.Player) (place int) {
	isMember := named(player)
	for _, p := range e.Placings {
		if isMember(p.Name) && (place == 0 || p.Place < place) {
			place = p.Place
		}
	}
	return place
}
