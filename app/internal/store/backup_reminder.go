package store

import "time"

// TournamentsChangedAfter counts the tournaments outside the bin that were changed after some time, such as the last backup's.
func (s *Store) TournamentsChangedAfter(at time.Time) (count int, err error) {
	err = s.reader.QueryRow(`SELECT count(*) FROM tournaments WHERE NOT removed AND round(unixepoch(tournament ->> 'changed', 'subsec') * 1000) > ?`, millis(at)).Scan(&count)
	return count, failed("count the tournaments that are in no backup", err)
}

// IsEmpty reports a history with no match, tournament or season, not even in the bin.
func (s *Store) IsEmpty() (empty bool, err error) {
	err = s.reader.QueryRow(`SELECT NOT (EXISTS (SELECT 1 FROM matches) OR EXISTS (SELECT 1 FROM tournaments) OR EXISTS (SELECT 1 FROM seasons))`).Scan(&empty)
	return empty, failed("see whether the history is empty", err)
}
