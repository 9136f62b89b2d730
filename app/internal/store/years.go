package store

import (
	"slices"
	"time"
)

// Years lists the years of the matches and tournaments, in a zone, the latest first. New Year's Eve lasts until [model.DayStart].
func (s *Store) Years(zone *time.Location) ([]int, error) {
	years, err := s.YearsOfMatches(zone)
	if err != nil {
		return nil, err
	}
	ofTournaments, err := s.YearsOfTournaments(zone)
	years = append(years, ofTournaments...)
	slices.SortFunc(years, func(a, b int) int { return b - a })
	return slices.Compact(years), err
}
