package matches

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

const selectListed = `SELECT changed, shelf = 'spare',
	shelf = 'spare' OR shelf = 'history' AND EXISTS (SELECT 1 FROM matches other WHERE other.origin = matches.origin AND other.shelf = 'spare'),
	(SELECT board FROM boards WHERE match = matches.n) FROM matches `

func scanListed(tx *database.Tx, rows *sql.Rows) (l model.Listed, err error) {
	var changed int64
	var board sql.RawBytes
	if err := rows.Scan(&changed, &l.Spare, &l.Disputed, &board); err != nil {
		return l, err
	}
	l.Changed = time.UnixMilli(changed).UTC()
	l.Match, err = ReadBoard(tx, board)
	return l, err
}

// ReadBoard is a match as a row of boards has it, with names.
func ReadBoard(tx *database.Tx, sealed []byte) (m scoring.Match, err error) {
	_, text, err := database.Unseal(sealed)
	if err == nil {
		err = database.Damaged(m.UnmarshalJSON(text))
	}
	if err == nil {
		err = showPlayers(tx, &m)
	}
	return m, err
}

func (s MatchService) listMatches(operation, condition string, args ...any) ([]model.Listed, error) {
	return database.Fetch(s.DB, operation, func(tx *database.Tx) ([]model.Listed, error) {
		return database.Collect(tx, func(rows *sql.Rows) (model.Listed, error) { return scanListed(tx, rows) }, selectListed+`WHERE `+condition, args...)
	})
}

// Unfinished lists up to limit matches that are neither over nor abandoned, newest first.
func (s MatchService) Unfinished(limit int) ([]model.Listed, error) {
	return s.listMatches("list unfinished matches", `state = 'open' AND `+counted+` ORDER BY started DESC, n DESC LIMIT ?`, limit)
}

// Conditions is the filter as conditions that follow another, on a row of matches or of tournaments.
func Conditions(f model.Filter) (conditions string, args []any) {
	and := func(applies bool, condition string, with ...any) {
		if applies {
			conditions, args = conditions+" AND "+condition, append(args, with...)
		}
	}
	and(f.Variant != "", `variant = ?`, f.Variant)
	and(!f.From.IsZero(), `started >= ?`, f.From.UnixMilli())
	and(!f.Until.IsZero(), `started < ?`, f.Until.UnixMilli())
	and(f.Player != "", `n IN `+players.PlayedBy(`id = ?`), f.Player)
	for _, word := range searchWords(f) {
		and(true, `(instr(search, ?) OR n IN `+players.PlayedBy(`instr(search, ?)`)+`)`, word, word)
	}
	return conditions, args
}

func searchWords(f model.Filter) []string {
	const most = 20 // SQLite limits the depth of a condition
	wanted := strings.Fields(fold.Text(f.Search))
	return wanted[:min(len(wanted), most)]
}

// History is a page of the chosen matches, newest first.
func (s MatchService) History(f model.Filter, offset, limit int) ([]model.Listed, error) {
	conditions, args := Conditions(f)
	// The page is chosen first, so that no other match's board is read.
	return s.listMatches("list the history", `n IN (SELECT n FROM matches WHERE `+listed+conditions+`
		ORDER BY started DESC, n DESC LIMIT ? OFFSET ?) ORDER BY started DESC, n DESC`, append(args, limit, offset)...)
}

// YearsOfMatches lists the years that have a match outside the bin, the latest first.
func (s MatchService) YearsOfMatches(zone *time.Location) ([]int, error) {
	var years []int
	for until := time.Date(10001, 1, 1, 0, 0, 0, 0, zone); ; {
		var last sql.NullInt64
		err := s.Reader.QueryRow(`SELECT max(started) FROM matches WHERE started < ? AND `+listed, until.UnixMilli()).Scan(&last)
		if err != nil || !last.Valid {
			return years, database.Failed("list the years", err)
		}
		year := model.DayStart(time.UnixMilli(last.Int64).In(zone)).Year()
		years, until = append(years, year), model.StartOfDate(year, time.January, 1, zone)
	}
}

// Every visits every match that is not in the bin, oldest first.
func (s MatchService) Every(ctx context.Context, progress model.Progress, visit func(model.Listed) error) error {
	return s.Read("read every match", func(tx *database.Tx) error {
		visited := 0
		err := Each(ctx, tx, progress, selectListed, `shelf != 'bin'`, nil, func(rows *sql.Rows) error {
			l, err := scanListed(tx, rows)
			if err != nil {
				return err
			}
			visited++
			return visit(l)
		})
		if err != nil {
			return err
		}
		return CheckCount(tx, `shelf != 'bin'`, visited)
	})
}

// CheckCount holds the number of matches that a query went through against the
// table itself, since a damaged index can pass over rows without an error.
func CheckCount(tx *database.Tx, condition string, visited int, args ...any) error {
	var count int
	if err := tx.QueryRow(`SELECT count(*) FROM matches NOT INDEXED WHERE `+condition, args...).Scan(&count); err != nil || count == visited {
		return err
	}
	return model.ErrDamaged
}

// Each selects from the matches that meet a condition, oldest first, as work that can be cancelled.
func Each(ctx context.Context, tx *database.Tx, progress model.Progress, selection, condition string, args []any, visit func(*sql.Rows) error) error {
	var done, total int
	if progress != nil {
		if err := tx.QueryRow(`SELECT count(*) FROM matches WHERE `+condition, args...).Scan(&total); err != nil {
			return err
		}
	}
	return database.Each(tx, func(rows *sql.Rows) error {
		if err := progress.Step(ctx, done, total); err != nil {
			return err
		}
		done++
		return visit(rows)
	}, selection+` WHERE `+condition+` ORDER BY started, n`, args...)
}

// Some lists the matches with some IDs, newest first.
func (s MatchService) Some(ids []string) ([]model.Listed, error) {
	return s.listMatches("list some matches", `id IN (SELECT value FROM json_each(?)) ORDER BY started DESC, n DESC`, database.AsJSON(ids))
}
