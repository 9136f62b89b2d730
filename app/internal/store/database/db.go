package database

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

// BusyTimeout is how long a write waits for another program's.
const BusyTimeout = 5 * time.Second

// DB is the open database. It is safe for concurrent use.
type DB struct {
	Dir string
	// NoSnapshots is set for a history that is kept nowhere.
	NoSnapshots bool
	Writer      *sql.DB // one connection
	Reader      *sql.DB // others, so that a long read never holds up a deal

	File      fs.FileInfo // as it was opened
	snapshots snapshotter
	newer     Snapshot
	writes    atomic.Uint64
}

// Writes grows with each attempt to change the history or a setting. While it stands still, this program has changed nothing.
func (s *DB) Writes() uint64 { return s.writes.Load() }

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

// Close closes the database, once any snapshot is finished.
func (s *DB) Close() error {
	s.WaitForSnapshots()
	return errors.Join(s.Reader.Close(), s.Writer.Close())
}

// HadHistory reports whether a folder shows that there was a database in it.
func HadHistory(dir string) bool { return len(SnapshotsIn(dir))+len(SetAsideFolders(dir)) > 0 }

// HasHistory reports whether a folder holds a database, or what is left of one.
func HasHistory(dir string) bool {
	return Exists(filepath.Join(dir, FileName)) || HadHistory(dir)
}

// Exists is true also of a file that cannot be read.
func Exists(path string) bool {
	_, err := disk.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
