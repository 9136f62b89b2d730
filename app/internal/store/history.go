package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/names/fold"
	"couillon/scoring"
)

// Listed is a match as a list shows it.
type Listed struct {
	scoring.Match
	Changed  time.Time
	Spare    bool // a second version, which statistics leave out
	Disputed bool // it has another version, and the user has not chosen yet
}

const selectListed = `SELECT changed, shelf = 'spare',
	shelf = 'spare' OR shelf = 'history' AND EXISTS (SELECT 1 FROM matches other WHERE other.origin = matches.origin AND other.shelf = 'spare'),
	(SELECT board FROM boards WHERE match = matches.n) FROM matches `

func (tx *transaction) scanListed(rows *sql.Rows) (l Listed, err error) {
	var changed int64
	var board sql.RawBytes
	if err := rows.Scan(&changed, &l.Spare, &l.Disputed, &board); err != nil {
		return l, err
	}
	l.Changed = time.UnixMilli(changed).UTC()
	l.Match, err = tx.readBoard(board)
	return l, err
}

// readBoard is a match as a row of boards has it, with names.
func (tx *transaction) readBoard(sealed []byte) (m scoring.Match, err error) {
	_, text, err := unseal(sealed)
	if err == nil {
		err = damaged(m.UnmarshalJSON(text))
	}
	if err == nil {
		err = tx.showPlayers(&m)
	}
	return m, err
}

func (s *Store) listMatches(operation, condition string, args ...any) ([]Listed, error) {
	return fetch(s, operation, func(tx *transaction) ([]Listed, error) {
		return collect(tx, tx.scanListed, selectListed+`WHERE `+condition, args...)
	})
}

// Unfinished lists up to limit matches that are neither over nor abandoned, newest first.
func (s *Store) Unfinished(limit int) ([]Listed, error) {
	return s.listMatches("list unfinished matches", `state = 'open' AND `+counted+` ORDER BY started DESC, n DESC LIMIT ?`, limit)
}

// UnfinishedByVariant counts the matches of [Store.Unfinished] by their variant's key.
func (s *Store) UnfinishedByVariant() (map[string]int, error) {
	keys, err := list(s, "count unfinished matches", scanValue[string], `SELECT variant FROM matches WHERE state = 'open' AND `+counted)
	counts := map[string]int{}
	for _, key := range keys {
		counts[key]++
	}
	return counts, err
}

// Filter chooses matches. The zero Filter chooses all.
type Filter struct {
	Search      string    // words that must all occur in the names, variant, place or note
	Player      string    // an ID
	Variant     string    // a key
	From, Until time.Time // of the start; Until itself is left out
}

// where is the filter as conditions that follow another, on a row of matches or of tournaments.
func (f Filter) where() (conditions string, args []any) {
	and := func(applies bool, condition string, with ...any) {
		if applies {
			conditions, args = conditions+" AND "+condition, append(args, with...)
		}
	}
	and(f.Variant != "", `variant = ?`, f.Variant)
	and(!f.From.IsZero(), `started >= ?`, f.From.UnixMilli())
	and(!f.Until.IsZero(), `started < ?`, f.Until.UnixMilli())
	and(f.Player != "", `n IN `+playedBy(`id = ?`), f.Player)
	for _, word := range f.words() {
		and(true, `(instr(search, ?) OR n IN `+playedBy(`instr(search, ?)`)+`)`, word, word)
	}
	return conditions, args
}

func (f Filter) words() []string {
	const most = 20 // SQLite limits the depth of a condition
	wanted := strings.Fields(fold.Text(f.Search))
	return wanted[:min(len(wanted), most)]
}

// History is a page of the chosen matches, newest first.
func (s *Store) History(f Filter, offset, limit int) ([]Listed, error) {
	conditions, args := f.where()
	// The page is chosen first, so that no other match's board is read.
	return s.listMatches("list the history", `n IN (SELECT n FROM matches WHERE shelf != 'bin'`+conditions+`
		ORDER BY started DESC, n DESC LIMIT ? OFFSET ?) ORDER BY started DESC, n DESC`, append(args, limit, offset)...)
}

// Years lists the years of the matches and tournaments, in a zone, the latest first. New Year's Eve lasts until [DayStart].
func (s *Store) Years(zone *time.Location) ([]int, error) {
	years, err := s.yearsOfMatches(zone)
	if err != nil {
		return nil, err
	}
	dates, err := tournamentDates(s.reader, `removed = 0`)
	for _, d := range dates {
		years = append(years, d.day(zone).Year())
	}
	slices.SortFunc(years, func(a, b int) int { return b - a })
	return slices.Compact(years), failed("list the years", err)
}

func (s *Store) yearsOfMatches(zone *time.Location) ([]int, error) {
	var years []int
	for until := time.Date(10001, 1, 1, 0, 0, 0, 0, zone); ; {
		var last sql.NullInt64
		err := s.reader.QueryRow(`SELECT max(started) FROM matches WHERE started < ? AND shelf != 'bin'`, until.UnixMilli()).Scan(&last)
		if err != nil || !last.Valid {
			return years, failed("list the years", err)
		}
		year := DayStart(time.UnixMilli(last.Int64).In(zone)).Year()
		years, until = append(years, year), StartOfDate(year, time.January, 1, zone)
	}
}

// Every visits every match that is not in the bin, oldest first.
func (s *Store) Every(ctx context.Context, progress Progress, visit func(Listed) error) error {
	return s.read("read every match", func(tx *transaction) error {
		visited := 0
		err := eachMatch(ctx, tx, progress, selectListed, `shelf != 'bin'`, nil, func(rows *sql.Rows) error {
			l, err := tx.scanListed(rows)
			if err != nil {
				return err
			}
			visited++
			return visit(l)
		})
		if err != nil {
			return err
		}
		return checkCount(tx, `shelf != 'bin'`, visited)
	})
}

// checkCount holds the number of matches that a query went through against the
// table itself, since a damaged index can pass over rows without an error.
func checkCount(tx *transaction, condition string, visited int, args ...any) error {
	var count int
	if err := tx.QueryRow(`SELECT count(*) FROM matches NOT INDEXED WHERE `+condition, args...).Scan(&count); err != nil || count == visited {
		return err
	}
	return ErrDamaged
}

// eachMatch selects from the matches that meet a condition, oldest first, as work that can be cancelled.
func eachMatch(ctx context.Context, tx *transaction, progress Progress, selection, condition string, args []any, visit func(*sql.Rows) error) error {
	var done, total int
	if progress != nil {
		if err := tx.QueryRow(`SELECT count(*) FROM matches WHERE `+condition, args...).Scan(&total); err != nil {
			return err
		}
	}
	return each(tx, func(rows *sql.Rows) error {
		if err := progress.step(ctx, done, total); err != nil {
			return err
		}
		done++
		return visit(rows)
	}, selection+` WHERE `+condition+` ORDER BY started, n`, args...)
}
