// Package store keeps everything in one SQLite database.
package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"couillon/app/internal/system/disk"
)

// AppID names the app to the system, and its data folder.
const AppID = "be.couillon.scoreboard"

// FileName is the database's name in the data folder.
const FileName = "couillon.db"

// busyTimeout is how long a write waits for another program's.
const busyTimeout = 5 * time.Second

// Store is the open database. It is safe for concurrent use.
type Store struct {
	Dir    string
	writer *sql.DB // one connection
	reader *sql.DB // others, so that a long read never holds up a deal

	file          fs.FileInfo // as it was opened
	snapshots     snapshotter
	newerSnapshot Snapshot
	writes        atomic.Uint64
}

// Writes grows with each attempt to change the history or a setting. While it stands still, this program has changed nothing.
func (s *Store) Writes() uint64 { return s.writes.Load() }

// DefaultDir is the platform's folder for the app's data. The window and the
// commands both ask here, so that they find the same history.
func DefaultDir() (string, error) {
	if runtime.GOOS == "js" {
		return "/" + AppID, nil
	}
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
	path := filepath.Join(dir, FileName)
	version, err := versionOf(path, connectUntouched)
	if err == nil {
		err = checkVersion(dir, version)
	}
	if err == nil {
		err = disk.MkdirAll(dir)
	}
	if err != nil {
		return nil, failed("open the history", err)
	}
	s := &Store{Dir: dir, writer: connectToWrite(path), reader: connectToRead(path)}
	if err := s.prepare(version); err != nil {
		return nil, errors.Join(failed("open the history", err), s.Close())
	}
	return s, nil
}

func checkVersion(dir string, version int) error {
	switch {
	case version > len(migrations()):
		return ErrNewer
	case version < 0, version == 0 && hadHistory(dir):
		return ErrDamaged
	}
	return nil
}

// hadHistory reports whether a folder shows that there was a database in it.
func hadHistory(dir string) bool { return len(snapshotsIn(dir))+len(setAsideFolders(dir)) > 0 }

func (s *Store) prepare(version int) (err error) {
	if version > 0 {
		// Before the migration, whose own snapshot would be the newest.
		if err := s.noticeLoss(); err != nil {
			return err
		}
	}
	err = s.migrate()
	// When two programs make the database at once, SQLite turns one away without waiting.
	for begun := time.Now(); errors.Is(err, ErrBusy) && time.Since(begun) < busyTimeout; err = s.migrate() {
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		return err
	}
	s.file, err = disk.Stat(filepath.Join(s.Dir, FileName))
	if err == nil {
		s.finishErasing()
	}
	return err
}

// OpenToExport is [Open] for a history that is only to be read. It works on a
// full or read-only disk too, and fails with [ErrNoHistory] rather than make one.
func OpenToExport(dir string) (*Store, error) {
	dir, err := Folder(dir)
	if err != nil {
		return nil, err
	}
	if !hasHistory(dir) {
		return nil, ErrNoHistory
	}
	s, err := Open(dir)
	if errors.Is(err, ErrReadOnly) || errors.Is(err, ErrDiskFull) || errors.Is(err, ErrDisk) || isWriteRefusal(err) {
		s, err = openWithoutWriting(dir)
		return s, failed("open the history without writing", err)
	}
	return s, err
}

func hasHistory(dir string) bool {
	return exists(filepath.Join(dir, FileName)) || hadHistory(dir)
}

// isWriteRefusal reports whether the system, rather than SQLite, refused to make a file.
func isWriteRefusal(err error) bool {
	_, isPath := errors.AsType[*fs.PathError](err)
	_, isLink := errors.AsType[*os.LinkError](err)
	return isPath || isLink
}

func openWithoutWriting(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	version, err := versionOf(path, connectWithoutFiles)
	if err == nil {
		err = checkVersion(dir, version)
	}
	if err != nil {
		return nil, err
	}
	db := connectWithoutFiles(path)
	s := &Store{Dir: dir, writer: db, reader: db}
	s.newerSnapshot, err = s.findNewerSnapshot()
	if err == nil && version < len(migrations()) {
		// An older database is migrated in a temporary copy.
		s.writer = connectTemporary()
		s.reader = s.writer
		err = errors.Join(copyDatabase(db, s.writer), db.Close())
		if err == nil {
			_, err = s.writer.Exec(`PRAGMA journal_mode = OFF`) // a journal would need room on the disk
		}
		if err == nil {
			err = s.write("migrate a copy", migrate)
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Empty is a history with nothing in it, which is kept nowhere.
func Empty() (*Store, error) {
	db := connectTemporary()
	s := &Store{writer: db, reader: db}
	return s, s.write("make an empty history", migrate)
}

// Close closes the database, once any snapshot is finished.
func (s *Store) Close() error {
	s.snapshots.running.Wait()
	return errors.Join(s.reader.Close(), s.writer.Close())
}
