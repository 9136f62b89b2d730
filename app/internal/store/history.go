package store

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"couillon/app/internal/fold"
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
	(SELECT board FROM boards WHERE match = matches.n), ` + renamedSeats + ` FROM matches `

func scanListed(rows *sql.Rows) (l Listed, err error) {
	var changed int64
	var board, renamed sql.RawBytes
	if err := rows.Scan(&changed, &l.Spare, &l.Disputed, &board, &renamed); err != nil {
		return l, err
	}
	l.Changed = time.UnixMilli(changed).UTC()
	if err := decode(board, &l.Match); err != nil {
		return l, err
	}
	if l.Check() != nil { // it was checked before it was saved, and must not reach a board now
		return l, ErrDamaged
	}
	return l, rename(&l.Match, renamed)
}

// Unfinished lists up to limit matches that are neither over nor abandoned, newest first.
func (s *Store) Unfinished(limit int) ([]Listed, error) {
	return collect(s.reader, scanListed, selectListed+`WHERE state = 'open' AND `+counted+` ORDER BY started DESC, n DESC LIMIT ?`, limit)
}

// Filter chooses matches. The zero Filter chooses all.
type Filter struct {
	Search      string    // words that must all occur in the names, variant, place or note
	Player      string    // an ID
	Variant     string    // a key
	From, Until time.Time // of the start; Until itself is left out
}

// where is the filter as conditions that follow another.
func (f Filter) where() (conditions string, args []any) {
	and := func(applies bool, condition string, with ...any) {
		if applies {
			conditions, args = conditions+" AND "+condition, append(args, with...)
		}
	}
	and(f.Variant != "", `variant = ?`, f.Variant)
	and(!f.From.IsZero(), `started >= ?`, f.From.UnixMilli())
	and(!f.Until.IsZero(), `started < ?`, f.Until.UnixMilli())
	and(f.Player != "", `n IN (SELECT match FROM seats WHERE player = (SELECT n FROM players WHERE id = ?))`, f.Player)
	for _, word := range f.words() {
		and(true, `(instr(search, ?) OR n IN (SELECT match FROM seats WHERE player IN (SELECT n FROM players WHERE instr(search, ?))))`, word, word)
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
	return collect(s.reader, scanListed, selectListed+`WHERE n IN (SELECT n FROM matches WHERE shelf != 'bin'`+conditions+`
		ORDER BY started DESC, n DESC LIMIT ? OFFSET ?) ORDER BY started DESC, n DESC`, append(args, limit, offset)...)
}

// Years lists the years in which a match was started, in a zone, the latest first.
func (s *Store) Years(zone *time.Location) ([]int, error) {
	var years []int
	for until := time.Date(10001, 1, 1, 0, 0, 0, 0, zone); ; {
		var last sql.NullInt64
		err := s.reader.QueryRow(`SELECT max(started) FROM matches WHERE started < ? AND shelf != 'bin'`, until.UnixMilli()).Scan(&last)
		if err != nil || !last.Valid {
			return years, explained(err)
		}
		year := time.UnixMilli(last.Int64).In(zone).Year()
		years, until = append(years, year), time.Date(year, 1, 1, 0, 0, 0, 0, zone)
	}
}

// Progress is told what part of some long work is done, from 0 to 1. It may be nil.
type Progress func(part float64)

// step reports progress, and whether the work has been cancelled.
func (p Progress) step(ctx context.Context, done, of int) error {
	if p != nil && done%64 == 0 {
		p(float64(done) / float64(max(of, 1)))
	}
	return ctx.Err()
}

// stage is the progress of work that is one stretch of the whole.
func (p Progress) stage(from, to float64) Progress {
	if p == nil {
		return nil
	}
	return func(part float64) { p(from + part*(to-from)) }
}

// Every visits every match that is not in the bin, oldest first.
func (s *Store) Every(ctx context.Context, progress Progress, visit func(Listed) error) error {
	return s.read(func(tx *sql.Tx) error { return every(ctx, tx, `shelf != 'bin'`, progress, visit) })
}

func every(ctx context.Context, tx *sql.Tx, condition string, progress Progress, visit func(Listed) error) error {
	return eachMatch(ctx, tx, progress, selectListed, condition, nil, func(rows *sql.Rows) error {
		l, err := scanListed(rows)
		if err != nil {
			return err
		}
		return visit(l)
	})
}

// eachMatch selects from the matches that meet a condition, oldest first, as work that can be cancelled.
func eachMatch(ctx context.Context, tx *sql.Tx, progress Progress, selection, condition string, args []any, visit func(*sql.Rows) error) error {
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
