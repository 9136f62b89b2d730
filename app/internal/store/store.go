// Package store keeps everything in one SQLite database.
package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// AppID names the app to the system, and its data folder.
const AppID = "be.couillon.scoreboard"

// FileName is the database's name in the data folder.
const FileName = "couillon.db"

// Store is the open database. It is safe for concurrent use.
type Store struct {
	Dir    string
	writer *sql.DB // one connection
	reader *sql.DB // others, so that a long read never holds up a deal

	file      os.FileInfo // as it was opened
	snapshots snapshotter
}

// DefaultDir is the platform's folder for the app's data. The window and the
// commands both ask here, so that they find the same history.
func DefaultDir() (string, error) {
	if files := os.Getenv("FILESDIR"); runtime.GOOS == "android" && files != "" {
		return filepath.Join(files, AppID), nil
	}
	if runtime.GOOS == "linux" || strings.HasSuffix(runtime.GOOS, "bsd") {
		if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
			return filepath.Join(data, AppID), nil
		}
		home, err := os.UserHomeDir()
		return filepath.Join(home, ".local", "share", AppID), err
	}
	config, err := os.UserConfigDir() // AppData, or Application Support
	return filepath.Join(config, AppID), err
}

// Folder is the absolute path of a data folder, or of [DefaultDir] if dir is empty.
func Folder(dir string) (string, error) {
	if dir == "" {
		return DefaultDir()
	}
	return filepath.Abs(dir)
}

// Open opens the database in a folder, or in [DefaultDir] if dir is empty,
// making or migrating it as needed. One that it refuses, with [ErrNewer] or
// [ErrDamaged], it leaves as it was.
func Open(dir string) (*Store, error) {
	dir, err := Folder(dir)
	if err != nil {
		return nil, err
	}
	version, err := versionOf(filepath.Join(dir, FileName))
	switch {
	case err != nil:
		return nil, err
	case version > len(migrations()):
		return nil, ErrNewer
	case version == 0 && len(snapshotsIn(dir)) > 0: // there was a history here
		return nil, ErrDamaged
	}
	return open(dir)
}

func open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	s := &Store{
		Dir: dir,
		// FULL, because the driver's NORMAL can lose a commit in a power cut. Only an import fills the 16 MB of cache.
		writer: connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_stmt_cache_size=32&_cache_size=-16000"),
		reader: connect(path, "mode=ro"),
	}
	s.writer.SetMaxOpenConns(1)
	err := s.migrate()
	// When two programs make the database at once, SQLite turns one away without waiting.
	for begun := time.Now(); errors.Is(err, ErrBusy) && time.Since(begun) < patience; err = s.migrate() {
		time.Sleep(20 * time.Millisecond)
	}
	if err == nil {
		s.file, err = os.Stat(path)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// patience is how long a write waits for another program's.
const patience = 5 * time.Second

func connect(path, options string) *sql.DB {
	options += fmt.Sprint("&_busy_timeout=", patience.Milliseconds())
	// Escaped, or a "?" or "#" in a folder's name would end the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, _ := sql.Open("sqlite3", address.String()) // it fails only for an unknown driver
	return db
}

// Close closes the database, once any snapshot is finished.
func (s *Store) Close() error {
	s.snapshots.running.Wait()
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// write does all of some work or none of it.
func (s *Store) write(work func(*sql.Tx) error) error {
	// After a repair in another window, SQLite would write on into the file that was set aside.
	if now, _ := os.Stat(filepath.Join(s.Dir, FileName)); s.file != nil && !os.SameFile(s.file, now) {
		return ErrReplaced
	}
	tx, err := s.writer.Begin()
	if err != nil {
		return explained(err)
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite may have done so already; the first error is the cause
		return explained(err)
	}
	return explained(tx.Commit())
}

// querier is the database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// read does some reading, all of it from one moment.
func (s *Store) read(work func(*sql.Tx) error) error {
	tx, err := s.reader.Begin()
	if err != nil {
		return explained(err)
	}
	return explained(errors.Join(work(tx), tx.Rollback()))
}

// each runs a query and visits each row.
func each(db querier, visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return explained(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return explained(err)
		}
	}
	return explained(rows.Err())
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

// scanJSON scans a row whose one column is JSON.
func scanJSON[T any](rows *sql.Rows) (value T, err error) {
	var text sql.RawBytes
	if err := rows.Scan(&text); err != nil {
		return value, err
	}
	return value, decode(text, &value)
}

// decode reads JSON that the store wrote itself.
func decode[T any](text []byte, into *T) error {
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// moment is a time as a column holds it; 0 is never.
func moment(millis int64) time.Time {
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
