// Package store keeps everything in one SQLite database.
package store

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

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

// Open opens the database in a folder, or in [DefaultDir] if dir is empty,
// making or migrating it as needed.
func Open(dir string) (s *Store, err error) {
	if dir == "" {
		if dir, err = DefaultDir(); err != nil {
			return nil, err
		}
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	s = &Store{Dir: dir}
	// FULL, because the driver's NORMAL can lose a commit in a power cut.
	if s.writer, err = connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate"); err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = connect(path, "mode=ro"); err == nil {
		err = s.migrate()
	}
	if err != nil {
		return nil, errors.Join(explained(err), s.writer.Close())
	}
	return s, nil
}

func connect(path, options string) (*sql.DB, error) {
	// Escaped, or a "?" or "#" in a folder's name would end the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options + "&_busy_timeout=5000"}
	return sql.Open("sqlite3", address.String())
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// write does all of some work or none of it.
func (s *Store) write(work func(*sql.Tx) error) error {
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

// collect runs a query and scans each row.
func collect[T any](db *sql.DB, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, explained(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, explained(err)
		}
		all = append(all, one)
	}
	return all, explained(rows.Err())
}
