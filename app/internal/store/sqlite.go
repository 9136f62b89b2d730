//go:build !js && !browser

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

// This file is all that depends on the driver. A browser has sqlite_browser.go instead.

func connect(path, options string) *sql.DB {
	options += fmt.Sprint("&_busy_timeout=", busyTimeout.Milliseconds())
	// Escaped, or a "?" or "#" in a folder's name would end the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, _ := sql.Open("sqlite3", address.String()) // it fails only for an unknown driver
	return db
}

// connectToWrite asks for FULL, because the driver's NORMAL can lose a commit in
// a power cut. What is deleted is zeroed, or a repair would find it again. Only an import fills the 16 MB of cache.
func connectToWrite(path string) *sql.DB {
	db := connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_secure_delete=on&_txlock=immediate&_stmt_cache_size=32&_cache_size=-16000")
	db.SetMaxOpenConns(1)
	return db
}

func connectToRead(path string) *sql.DB { return connect(path, "mode=ro") }

// connectUntouched opens a database so that nothing in it is changed or checkpointed.
func connectUntouched(path string) *sql.DB {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return connectToRead(path)
	}
	return connect(path, "mode=ro&immutable=1")
}

// connectWithoutFiles reads a database and its log where no file can be made or
// grown. It keeps the log's index in memory and takes no locks, so it is only
// for a folder in which no other program can write either.
func connectWithoutFiles(path string) *sql.DB {
	if _, err := os.Stat(path + "-wal"); err != nil {
		return connectUntouched(path)
	}
	vfs := "unix-none"
	if runtime.GOOS == "windows" {
		vfs = "win32-none"
	}
	return connect(path, "mode=ro&_locking_mode=EXCLUSIVE&vfs="+vfs)
}

// connectTemporary opens a database that SQLite deletes when it is closed, or
// when the program is killed. It reaches the disk only once it outgrows its cache.
func connectTemporary() *sql.DB {
	db, _ := sql.Open("sqlite3", "file:?_synchronous=OFF&_stmt_cache_size=16&_cache_size=-16000") // as in connect
	db.SetMaxOpenConns(1)                                                                         // each connection would have a database of its own
	return db
}

// copyDatabase fills an empty database with all that another holds.
func copyDatabase(from, to *sql.DB) error {
	return withDriver(from, func(source *sqlite3.SQLiteConn) error {
		return withDriver(to, func(target *sqlite3.SQLiteConn) error {
			backup, err := target.Backup("main", source, "main")
			if err != nil {
				return err
			}
			_, err = backup.Step(-1)
			return errors.Join(err, backup.Finish())
		})
	})
}

func withDriver(db *sql.DB, use func(*sqlite3.SQLiteConn) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error { return use(driver.(*sqlite3.SQLiteConn)) })
}

var faultsByCode = map[sqlite3.ErrNo]Fault{
	sqlite3.ErrBusy: ErrBusy, sqlite3.ErrLocked: ErrBusy,
	sqlite3.ErrCorrupt: ErrDamaged, sqlite3.ErrNotADB: ErrDamaged,
	sqlite3.ErrFull: ErrDiskFull, sqlite3.ErrIoErr: ErrDisk,
	sqlite3.ErrReadonly: ErrReadOnly, sqlite3.ErrCantOpen: ErrReadOnly, sqlite3.ErrPerm: ErrReadOnly,
}

// sqliteFault is the [Fault] that an error of SQLite's amounts to, if any, and its code, if it is one.
func sqliteFault(err error) (fault Fault, code int) {
	e, _ := errors.AsType[sqlite3.Error](err)
	// SQLite calls a disk full only if a plain write says so.
	if e.SystemErrno == syscall.ENOSPC || e.SystemErrno == syscall.EDQUOT || e.SystemErrno == syscall.EFBIG {
		return ErrDiskFull, int(e.ExtendedCode)
	}
	return faultsByCode[e.Code], int(e.ExtendedCode)
}

// isDuplicate reports whether a row was refused because its key is taken.
func isDuplicate(err error) bool {
	e, _ := errors.AsType[sqlite3.Error](err)
	return e.ExtendedCode == sqlite3.ErrConstraintPrimaryKey || e.ExtendedCode == sqlite3.ErrConstraintUnique
}
