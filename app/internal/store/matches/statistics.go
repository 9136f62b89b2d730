package matches

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// Statistics adds up the chosen matches that are finished and count.
func (s MatchService) Statistics(ctx context.Context, f model.Filter, progress model.Progress) (stats.Report, error) {
	conditions, args := Conditions(f)
	found, err := s.summaries(ctx, progress, `state = 'over' AND `+counted+conditions, args...)
	summaries := make([]stats.Summary, len(found))
	for i, m := range found {
		summaries[i] = m.Summary
	}
	return stats.Tally(summaries), err
}

// summaries reads the matches that meet a condition, oldest first.
func (s MatchService) summaries(ctx context.Context, progress model.Progress, condition string, args ...any) (all []evening.Match, err error) {
	const selection = `SELECT id, summary, started, shelf = 'spare', ` + inTournament + ` FROM matches`
	err = s.Read("read summaries", func(tx *database.Tx) error {
		return Each(ctx, tx, progress, selection, condition, args, func(rows *sql.Rows) error {
			var one cachedSummary
			var m evening.Match
			var started int64
			if err := rows.Scan(&one.ID, database.Unsealed(&one), &started, &m.Spare, &m.InTournament); err != nil {
				return err
			}
			everyone := scoring.Labels{Players: slices.Concat(one.People, one.Others)}
			_, err := players.ShowNames(tx, journal.NameSlots(&everyone))
			one.Players = slices.Clone(everyone.Players[:len(one.People)])
			if err == nil && one.Substitutes {
				err = recountSubstitutes(tx, &one)
			}
			m.Summary, m.Started = one.Summary, time.UnixMilli(started)
			m.People = slices.DeleteFunc(everyone.Players, func(name string) bool { return name == "" })
			all = append(all, m)
			return err
		})
	})
	return all, err
}

// recountSubstitutes works out afresh whom a match counts for, since merging two people adds up their deals.
func recountSubstitutes(tx *database.Tx, s *cachedSummary) error {
	var board []byte
	if err := tx.QueryRow(`SELECT (SELECT board FROM boards WHERE match = matches.n) FROM matches WHERE id = ?`, s.ID).Scan(&board); err != nil {
		return err
	}
	m, err := ReadBoard(tx, board)
	afresh := stats.Summarise(m)
	s.Players, s.Borguemesses = afresh.Players, afresh.Borguemesses
	return err
}
