package store

import (
	"context"
	"time"

	"couillon/scoring/stats"
)

// outsideTournaments is a condition on a row of matches: no tournament's table has it as its game.
const outsideTournaments = ` AND NOT EXISTS (SELECT 1 FROM table_matches WHERE match IN (matches.id, matches.origin))`

// TonightOutsideTournaments is [Store.Tonight] without the games of tournaments.
func (s *Store) TonightOutsideTournaments(now time.Time) ([]stats.Summary, error) {
	return s.tonight(now, outsideTournaments)
}

// FinishedOn is the finished matches that were started on a card player's day, outside tournaments, oldest first.
func (s *Store) FinishedOn(day time.Time) ([]stats.Summary, error) {
	since := DayStart(day)
	conditions, args := Filter{From: since, Until: since.AddDate(0, 0, 1)}.where()
	return s.summaries(context.Background(), nil, conditions+outsideTournaments, args...)
}

// RecentlyFinished lists up to limit finished matches outside tournaments, newest first.
func (s *Store) RecentlyFinished(limit int) ([]Listed, error) {
	return s.listMatches("list recent matches", `state = 'over' AND `+counted+outsideTournaments+` ORDER BY started DESC, n DESC LIMIT ?`, limit)
}
