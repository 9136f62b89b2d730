package organiser

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/store"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// EveningState says whether an evening counts in its season, or why not.
type EveningState int

// The states. Only a stored tournament can fail to count.
const (
	IsCounted EveningState = iota
	NotOver
	InTheBin
	NotOnDevice // it is not on this device
)

// SeasonEvening is an evening of a season as it stands now. It has placings only if it counts.
type SeasonEvening struct {
	season.Evening
	State        EveningState
	TournamentID string // empty for one that was read from a file
	Index        int    // among the stored season's evenings
	Disputed     bool   // one of its tables has two results, of which this device's counts for now
}

// Season is a stored season with its tournaments looked up, and ranked.
type Season struct {
	model.Season
	Listed    []SeasonEvening   // by date, and those without one first
	Counted   []SeasonEvening   // those of them that count
	Standings []season.Standing // with a result for each counted evening
}

// LoadSeason loads and ranks a season.
func LoadSeason(db *store.Store, id string, zone *time.Location) (Season, error) {
	stored, err := db.Season(id)
	if err != nil {
		return Season{}, err
	}
	return rankSeason(db, stored, zone)
}

// LoadSeasons loads and ranks every season that is not deleted.
func LoadSeasons(db *store.Store, zone *time.Location) ([]Season, error) {
	stored, err := db.Seasons()
	if err != nil {
		return nil, err
	}
	all := make([]Season, len(stored))
	for i := range stored {
		if all[i], err = rankSeason(db, stored[i], zone); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// rankSeason works the places out afresh, so that they follow corrections.
func rankSeason(db *store.Store, stored model.Season, zone *time.Location) (Season, error) {
	s := Season{Season: stored}
	for i, entry := range stored.Evenings {
		evening, err := lookUpEvening(db, entry, zone)
		if err != nil {
			return Season{}, err
		}
		evening.Index = i
		s.Listed = append(s.Listed, evening)
	}
	slices.SortStableFunc(s.Listed, func(a, b SeasonEvening) int { return strings.Compare(a.Date, b.Date) })
	pure := season.Season{Name: s.Name, Best: s.Best, Least: s.Least, Guests: s.Guests}
	for _, evening := range s.Listed {
		if evening.State == IsCounted {
			s.Counted, pure.Evenings = append(s.Counted, evening), append(pure.Evenings, evening.Evening)
		}
	}
	s.Standings = inNameOrder(pure.Standings())
	return s, nil
}

// inNameOrder sorts those who share a place as a dictionary does. Those without a place stay last, by their points.
func inNameOrder(standings []season.Standing) []season.Standing {
	sorted := slices.Clone(standings)
	nameorder.Sort(sorted, nameorder.AsWritten, func(line season.Standing) string { return line.Name })
	slices.SortStableFunc(sorted, func(a, b season.Standing) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt)), cmp.Compare(b.Points, a.Points))
	})
	return sorted
}

func lookUpEvening(db *store.Store, entry model.SeasonEvening, zone *time.Location) (SeasonEvening, error) {
	if entry.Read != nil {
		return SeasonEvening{Evening: *entry.Read}, nil
	}
	t, err := db.Tournament(entry.Tournament)
	if errors.Is(err, model.ErrNoTournament) {
		return SeasonEvening{State: NotOnDevice, TournamentID: entry.Tournament}, nil
	}
	if err != nil {
		return SeasonEvening{}, err
	}
	return AsSeasonEvening(t, zone), nil
}

// AsSeasonEvening is a tournament as a season sees it. Each person of a fixed pair has the pair's place.
func AsSeasonEvening(t model.Tournament, zone *time.Location) SeasonEvening {
	evening := SeasonEvening{Evening: season.Evening{Name: t.Name, Date: t.Day(zone).Format(time.DateOnly)}, TournamentID: t.ID, Disputed: len(t.Disputes) > 0}
	switch {
	case t.Removed:
		evening.State = InTheBin
	case !t.Over():
		evening.State = NotOver
	default:
		for _, standing := range attendees(&t.Evening) {
			for _, name := range t.Entrants[standing.Entrant].Names() {
				evening.Placings = append(evening.Placings, season.Placing{Name: name, Place: standing.Place})
			}
		}
	}
	return evening
}

// attendees is the standings without those who were on the list but missed every round,
// since staying at home must earn no points.
func attendees(e *tournament.Evening) []tournament.Standing {
	return slices.DeleteFunc(e.Standings(), func(s tournament.Standing) bool {
		return !slices.ContainsFunc(s.Results, func(r tournament.Result) bool { return r.Source != tournament.Missed })
	})
}

// HasTournament reports whether a tournament belongs to a season.
func HasTournament(s model.Season, id string) bool {
	return slices.ContainsFunc(s.Evenings, func(e model.SeasonEvening) bool { return e.Tournament == id })
}

// SetTournament puts a tournament in a season, or takes it out.
func SetTournament(s *model.Season, id string, belongs bool) {
	s.Evenings = slices.DeleteFunc(slices.Clone(s.Evenings), func(e model.SeasonEvening) bool { return e.Tournament == id })
	if belongs {
		s.Evenings = append(s.Evenings, model.SeasonEvening{Tournament: id})
	}
}
