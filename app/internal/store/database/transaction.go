package database

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"path/filepath"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/system/disk"
	"couillon/app/internal/system/faultlog"
)

// Tx is one reading or one change of the history.
type Tx struct {
	*sql.Tx
	People        map[string]model.Person // those who have been read, by ID
	NameNumbers   map[string]int          // by name, the last number after it that is known to be taken
	added         model.Census            // since the census was saved
	RestoreNumber int64                   // the number of the restore that this is, or 0
}

// Write does all of some work or none of it. The operation names it in an error.
func (s *DB) Write(operation string, work func(*Tx) error) error {
	defer s.writes.Add(1)
	// After a repair in another window, SQLite would write on into the file that was set aside.
	if now, _ := disk.Stat(filepath.Join(s.Dir, FileName)); s.File != nil && !disk.SameFile(s.File, now) {
		return Failed(operation, model.ErrReplaced)
	}
	tx, err := s.Writer.Begin()
	if err != nil {
		return Failed(operation, err)
	}
	defer func() { _ = tx.Rollback() }() // after a commit it does nothing; after an error, that one is the cause
	change := &Tx{Tx: tx, People: map[string]model.Person{}, NameNumbers: map[string]int{}}
	err = work(change)
	if err == nil && change.added != (model.Census{}) {
		var now model.Census
		if now, err = change.Census(); err == nil {
			err = change.SaveCensus(now)
		}
	}
	if err != nil {
		return Failed(operation, err)
	}
	return Failed(operation, tx.Commit())
}

// Read does some reading, all of it from one moment.
func (s *DB) Read(operation string, work func(*Tx) error) error {
	tx, err := s.Reader.Begin()
	if err != nil {
		return Failed(operation, err)
	}
	defer func() { _ = tx.Rollback() }() // it only read
	return Failed(operation, work(&Tx{Tx: tx, People: map[string]model.Person{}}))
}

// Failed gives an error its operation and its [model.Fault]. It is nil for nil.
func Failed(operation string, err error) error { return faultlog.During(operation, WithFault(err)) }

// Querier is the database or a transaction.
type Querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// Each runs a query and visits each row.
func Each(db Querier, visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Collect runs a query and scans each row.
func Collect[T any](db Querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	var all []T
	err := Each(db, func(rows *sql.Rows) error {
		one, err := scan(rows)
		all = append(all, one)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// List is [Collect] as an operation of its own.
func List[T any](s *DB, operation string, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	all, err := Collect(s.Reader, scan, query, args...)
	return all, Failed(operation, err)
}

// ScanValue scans a row of one column.
func ScanValue[T string | int64](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// Fetch is [DB.Read] for one value.
func Fetch[T any](s *DB, operation string, work func(*Tx) (T, error)) (value T, err error) {
	err = s.Read(operation, func(tx *Tx) (err error) {
		value, err = work(tx)
		return err
	})
	return value, err
}

// jsonValue is a value that goes into a column as JSON text.
type jsonValue[T any] struct{ of T }

// AsJSON is an argument of a query, as JSON text.
func AsJSON[T any](of T) jsonValue[T] { return jsonValue[T]{of} }

// Value encodes it.
func (v jsonValue[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(v.of)
	return string(text), err
}

// TimeOf is the time that a column holds; 0 is never.
func TimeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

// Millis is a time as a column holds it. See [TimeOf].
func Millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
