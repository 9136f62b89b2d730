package matches

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// inTournament is a condition on a row of matches: a tournament's table has it as its game.
const inTournament = `EXISTS (SELECT 1 FROM table_matches WHERE match = matches.id OR match = matches.origin)`

// Evenings lists the evenings from the start of one day until that of another, the latest first.
func (s MatchService) Evenings(from, until time.Time) ([]evening.Evening, error) {
	matches, err := s.startedBetween(from, until)
	return evening.Group(matches, from.Location()), err
}

func (s MatchService) startedBetween(from, until time.Time) ([]evening.Match, error) {
	conditions, args := Conditions(model.Filter{From: from, Until: until})
	return s.summaries(context.Background(), nil, listed+conditions, args...)
}

// EveningOf is the evening of a saved match. For an empty board it is the one that a first deal would now put it in.
func (s MatchService) EveningOf(m scoring.Match, now time.Time) (evening.Evening, error) {
	day, isEmpty := model.DayStart(m.Started.In(now.Location())), len(m.Deals) == 0
	if isEmpty {
		day = model.DayStart(now)
	}
	matches, err := s.startedBetween(day, day.AddDate(0, 0, 1))
	if err == nil && isEmpty {
		var board []evening.Match
		if board, err = s.summaries(context.Background(), nil, `id = ?`, m.ID); len(board) > 0 {
			board[0].Started = now
			matches = append(matches, board[0])
		}
	}
	evenings := evening.Group(matches, now.Location())
	if at := slices.IndexFunc(evenings, func(e evening.Evening) bool { return e.Has(m.ID) }); at >= 0 {
		return evenings[at], err
	}
	return evening.Evening{Day: day}, err
}

// DaysPlayed lists up to limit days before some time on which a match was played, the latest first.
func (s MatchService) DaysPlayed(before time.Time, limit int) (days []time.Time, err error) {
	err = s.Read("list the days played", func(tx *database.Tx) error {
		for len(days) < limit {
			var last sql.NullInt64
			if err := tx.QueryRow(`SELECT max(started) FROM matches WHERE started < ? AND `+listed, before.UnixMilli()).Scan(&last); err != nil || !last.Valid {
				return err
			}
			before = model.DayStart(time.UnixMilli(last.Int64).In(before.Location()))
			days = append(days, before)
		}
		return nil
	})
	return days, err
}

// Recent lists up to limit of the chosen matches outside tournaments, newest first.
func (s MatchService) Recent(by model.Filter, limit int) ([]model.Listed, error) {
	conditions, args := Conditions(by)
	return s.listMatches("list recent matches", `n IN (SELECT n FROM matches WHERE `+counted+conditions+` AND NOT `+inTournament+`
		ORDER BY started DESC, n DESC LIMIT ?) ORDER BY started DESC, n DESC`, append(args, limit)...)
}

// EveningsChangedAfter counts the days that have a match which was played or changed on this device after some time.
func (s MatchService) EveningsChangedAfter(at time.Time, zone *time.Location) (int, error) {
	starts, err := database.List(s.DB, "count the evenings that have changed", database.ScanValue[int64], `SELECT started
		FROM documents INDEXED BY documents_unsaved JOIN matches USING (n) WHERE unsaved > 0 AND NOT removed AND kind = 'match' AND unsaved > ?`, database.Millis(at))
	days := map[int64]bool{}
	for _, started := range starts {
		days[model.DayStart(time.UnixMilli(started).In(zone)).Unix()] = true
	}
	return len(days), err
}
