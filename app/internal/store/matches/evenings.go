package matches

import (
	"context"
	"time"

	"couillon/app/internal/model"
	"couillon/scoring/stats"
)

// outsideTournaments is a condition on a row of matches: no tournament's table has it as its game.
const outsideTournaments = ` AND NOT EXISTS (SELECT 1 FROM table_matches WHERE match IN (matches.id, matches.origin))`

// TonightOutsideTournaments is [MatchService.Tonight] without the games of tournaments.
func (s MatchService) TonightOutsideTournaments(now time.Time) ([]stats.Summary, error) {
	return s.tonight(now, outsideTournaments)
}

// FinishedOn is the finished matches that were started on a card player's day, outside tournaments, oldest first.
func (s MatchService) FinishedOn(day time.Time) ([]stats.Summary, error) {
	since := model.DayStart(day)
	conditions, args := Conditions(model.Filter{From: since, Until: since.AddDate(0, 0, 1)})
	return s.summaries(context.Background(), nil, conditions+outsideTournaments, args...)
}

// RecentlyFinished lists up to limit finished matches outside tournaments, newest first.
func (s MatchService) RecentlyFinished(limit int) ([]model.Listed, error) {
	return s.listMatches("list recent matches", `state = 'over' AND `+counted+outsideTournaments+` ORDER BY started DESC, n DESC LIMIT ?`, limit)
}
