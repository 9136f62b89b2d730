package matches

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// Statistics adds up the chosen matches that are finished and count.
func (s MatchService) Statistics(ctx context.Context, f model.Filter, progress model.Progress) (stats.Report, error) {
	conditions, args := Conditions(f)
	summaries, err := s.summaries(ctx, progress, conditions, args...)
	return stats.Tally(summaries), err
}

// Tonight is the matches finished since [model.DayStart], oldest first.
func (s MatchService) Tonight(now time.Time) ([]stats.Summary, error) { return s.tonight(now, "") }

func (s MatchService) tonight(now time.Time, conditions string) ([]stats.Summary, error) {
	since := model.DayStart(now)
	summaries, err := s.summaries(context.Background(), nil, ` AND n IN (SELECT n FROM matches WHERE changed >= ?)`+conditions, since.UnixMilli())
	return slices.DeleteFunc(summaries, func(s stats.Summary) bool { return s.Ended.Before(since) || s.Ended.After(since.AddDate(0, 0, 1)) }), err
}

// Tally is how many matches each side of a match has won tonight against the
// other. It is all zeros unless that match was finished tonight.
func (s MatchService) Tally(id string, now time.Time) (scoring.Counts, error) {
	tonight, err := s.Tonight(now)
	if at := slices.IndexFunc(tonight, func(s stats.Summary) bool { return s.ID == id }); at >= 0 {
		return stats.Series(tonight[at], tonight), err
	}
	return scoring.Counts{}, err
}

func (s MatchService) summaries(ctx context.Context, progress model.Progress, conditions string, args ...any) (all []stats.Summary, err error) {
	err = s.Read("read summaries", func(tx *database.Tx) error {
		return Each(ctx, tx, progress, `SELECT id, summary FROM matches`, `state = 'over' AND `+counted+conditions, args, func(rows *sql.Rows) error {
			var one cachedSummary
			if err := rows.Scan(&one.ID, database.Unsealed(&one)); err != nil {
				return err
			}
			err := namePlayers(tx, &one)
			all = append(all, one.Summary)
			return err
		})
	})
	return all, err
}

// namePlayers gives a summary the players whom its match counts for. With
// substitutes that is worked out afresh, since merging two people adds up their deals.
func namePlayers(tx *database.Tx, s *cachedSummary) error {
	if !s.Substitutes {
		labels := scoring.Labels{Players: s.People}
		_, err := players.ShowNames(tx, journal.NameSlots(&labels))
		s.Players = labels.Players
		return err
	}
	var board []byte
	if err := tx.QueryRow(`SELECT (SELECT board FROM boards WHERE match = matches.n) FROM matches WHERE id = ?`, s.ID).Scan(&board); err != nil {
		return err
	}
	m, err := ReadBoard(tx, board)
	afresh := stats.Summarise(m)
	s.Players, s.Borguemesses = afresh.Players, afresh.Borguemesses
	return err
}
