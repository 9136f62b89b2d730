package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"path/filepath"
	"time"

	"couillon/app/internal/system/disk"
	"couillon/app/internal/system/faultlog"
)

// transaction is one reading or one change of the history.
type transaction struct {
	*sql.Tx
	people  map[string]person // those who have been read, by ID
	numbers map[string]int    // by name, the last number after it that is known to be taken
	added   Census            // since the census was saved
	restore int64             // the number of the restore that this is, or 0
}

// write does all of some work or none of it. The operation names it in an error.
func (s *Store) write(operation string, work func(*transaction) error) error {
	defer s.writes.Add(1)
	// After a repair in another window, SQLite would write on into the file that was set aside.
	if now, _ := disk.Stat(filepath.Join(s.Dir, FileName)); s.file != nil && !disk.SameFile(s.file, now) {
		return failed(operation, ErrReplaced)
	}
	tx, err := s.writer.Begin()
	if err != nil {
		return failed(operation, err)
	}
	defer func() { _ = tx.Rollback() }() // after a commit it does nothing; after an error, that one is the cause
	change := &transaction{Tx: tx, people: map[string]person{}, numbers: map[string]int{}}
	err = work(change)
	if err == nil && change.added != (Census{}) {
		var now Census
		if now, err = change.census(); err == nil {
			err = change.saveCensus(now)
		}
	}
	if err != nil {
		return failed(operation, err)
	}
	return failed(operation, tx.Commit())
}

// read does some reading, all of it from one moment.
func (s *Store) read(operation string, work func(*transaction) error) error {
	tx, err := s.reader.Begin()
	if err != nil {
		return failed(operation, err)
	}
	defer func() { _ = tx.Rollback() }() // it only read
	return failed(operation, work(&transaction{Tx: tx, people: map[string]person{}}))
}

// failed gives an error its operation and its [Fault]. It is nil for nil.
func failed(operation string, err error) error { return faultlog.During(operation, withFault(err)) }

// querier is the database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each runs a query and visits each row.
func each(db querier, visit func(*sql.Rows) error, query string, args ...any) error {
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

// collect runs a query and scans each row.
func collect[T any](db querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	var all []T
	err := each(db, func(rows *sql.Rows) error {
		one, err := scan(rows)
		all = append(all, one)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// list is [collect] as an operation of its own.
func list[T any](s *Store, operation string, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	all, err := collect(s.reader, scan, query, args...)
	return all, failed(operation, err)
}

// scanValue scans a row of one column.
func scanValue[T string | int64](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// fetch is [Store.read] for one value.
func fetch[T any](s *Store, operation string, work func(*transaction) (T, error)) (value T, err error) {
	err = s.read(operation, func(tx *transaction) (err error) {
		value, err = work(tx)
		return err
	})
	return value, err
}

// jsonValue is a value that goes into a column as JSON text.
type jsonValue[T any] struct{ of T }

func asJSON[T any](of T) jsonValue[T] { return jsonValue[T]{of} }

// Value encodes it.
func (v jsonValue[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(v.of)
	return string(text), err
}

// timeOf is the time that a column holds; 0 is never.
func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
