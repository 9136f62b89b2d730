package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"couillon/app/internal/model/journal"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// Statistics adds up the chosen matches that are finished and count.
func (s *Store) Statistics(ctx context.Context, f Filter, progress Progress) (stats.Report, error) {
	conditions, args := f.where()
	summaries, err := s.summaries(ctx, progress, conditions, args...)
	return stats.Tally(summaries), err
}

// firstHour is the hour at which a day begins.
const firstHour = 5

// DayStart is the start of the card player's day, which runs from five in the
// morning, so that an evening lasts past midnight.
func DayStart(now time.Time) time.Time {
	if now.Hour() < firstHour {
		now = now.AddDate(0, 0, -1)
	}
	return StartOfDate(now.Year(), now.Month(), now.Day(), now.Location())
}

// StartOfDate is the [DayStart] of a date in the calendar.
func StartOfDate(year int, month time.Month, day int, zone *time.Location) time.Time {
	return time.Date(year, month, day, firstHour, 0, 0, 0, zone)
}

// Tonight is the matches finished since [DayStart], oldest first.
func (s *Store) Tonight(now time.Time) ([]stats.Summary, error) { return s.tonight(now, "") }

func (s *Store) tonight(now time.Time, conditions string) ([]stats.Summary, error) {
	since := DayStart(now)
	summaries, err := s.summaries(context.Background(), nil, ` AND n IN (SELECT n FROM matches WHERE changed >= ?)`+conditions, since.UnixMilli())
	return slices.DeleteFunc(summaries, func(s stats.Summary) bool { return s.Ended.Before(since) || s.Ended.After(since.AddDate(0, 0, 1)) }), err
}

// Tally is how many matches each side of a match has won tonight against the
// other. It is all zeros unless that match was finished tonight.
func (s *Store) Tally(id string, now time.Time) (scoring.Counts, error) {
	tonight, err := s.Tonight(now)
	if at := slices.IndexFunc(tonight, func(s stats.Summary) bool { return s.ID == id }); at >= 0 {
		return stats.Series(tonight[at], tonight), err
	}
	return scoring.Counts{}, err
}

func (s *Store) summaries(ctx context.Context, progress Progress, conditions string, args ...any) (all []stats.Summary, err error) {
	err = s.read("read summaries", func(tx *transaction) error {
		return eachMatch(ctx, tx, progress, `SELECT id, summary FROM matches`, `state = 'over' AND `+counted+conditions, args, func(rows *sql.Rows) error {
			var one cachedSummary
			if err := rows.Scan(&one.ID, unsealed(&one)); err != nil {
				return err
			}
			err := tx.namePlayers(&one)
			all = append(all, one.Summary)
			return err
		})
	})
	return all, err
}

// namePlayers gives a summary the players whom its match counts for. With
// substitutes that is worked out afresh, since merging two people adds up their deals.
func (tx *transaction) namePlayers(s *cachedSummary) error {
	if !s.Substitutes {
		labels := scoring.Labels{Players: s.People}
		_, err := tx.showNames(journal.NameSlots(&labels))
		s.Players = labels.Players
		return err
	}
	var board []byte
	if err := tx.QueryRow(`SELECT (SELECT board FROM boards WHERE match = matches.n) FROM matches WHERE id = ?`, s.ID).Scan(&board); err != nil {
		return err
	}
	m, err := tx.readBoard(board)
	afresh := stats.Summarise(m)
	s.Players, s.Borguemesses = afresh.Players, afresh.Borguemesses
	return err
}
