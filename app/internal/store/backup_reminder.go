package store

import "time"

// TournamentsChangedAfter counts the tournaments outside the bin that were changed after some time, such as the last backup's.
func (s *Store) TournamentsChangedAfter(at time.Time) (count int, err error) {
	err = s.reader.QueryRow(`SELECT count(*) FROM tournaments WHERE NOT removed AND round(unixepoch(tournament ->> 'changed', 'subsec') * 1000) > ?`, millis(at)).Scan(&count)
	return count, failed("count the tournaments that are in no backup", err)
}
