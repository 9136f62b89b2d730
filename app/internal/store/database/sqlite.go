//go:build !js && !browser

package database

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

	"couillon/app/internal/model"
)

// This file is all that depends on the driver. A browser has sqlite_browser.go instead.

func connect(path, options string) *sql.DB {
	options += fmt.Sprint("&_busy_timeout=", BusyTimeout.Milliseconds())
	// Escaped, or a "?" or "#" in a folder's name would end the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, _ := sql.Open("sqlite3", address.String()) // it fails only for an unknown driver
	return db
}

// ConnectToWrite asks for FULL, because the driver's NORMAL can lose a commit in
// a power cut. What is deleted is zeroed, or a repair would find it again. Only an import fills the 16 MB of cache.
func ConnectToWrite(path string) *sql.DB {
	db := connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_secure_delete=on&_txlock=immediate&_stmt_cache_size=32&_cache_size=-16000")
	db.SetMaxOpenConns(1)
	return db
}

func ConnectToRead(path string) *sql.DB { return connect(path, "mode=ro") }

// ConnectUntouched opens a database so that nothing in it is changed or checkpointed.
func ConnectUntouched(path string) *sql.DB {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return ConnectToRead(path)
	}
	return connect(path, "mode=ro&immutable=1")
}

// ConnectWithoutFiles reads a database and its log where no file can be made or
// grown. It keeps the log's index in memory and takes no locks, so it is only
// for a folder in which no other program can write either.
func ConnectWithoutFiles(path string) *sql.DB {
	if _, err := os.Stat(path + "-wal"); err != nil {
		return ConnectUntouched(path)
	}
	vfs := "unix-none"
	if runtime.GOOS == "windows" {
		vfs = "win32-none"
	}
	return connect(path, "mode=ro&_locking_mode=EXCLUSIVE&vfs="+vfs)
}

// ConnectTemporary opens a database that SQLite deletes when it is closed, or
// when the program is killed. It reaches the disk only once it outgrows its cache.
func ConnectTemporary() *sql.DB {
	db, _ := sql.Open("sqlite3", "file:?_synchronous=OFF&_stmt_cache_size=16&_cache_size=-16000") // as in connect
	db.SetMaxOpenConns(1)                                                                         // each connection would have a database of its own
	return db
}

// CopyDatabase fills an empty database with all that another holds.
func CopyDatabase(from, to *sql.DB) error {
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

var faultsByCode = map[sqlite3.ErrNo]model.Fault{
	sqlite3.ErrBusy: model.ErrBusy, sqlite3.ErrLocked: model.ErrBusy,
	sqlite3.ErrCorrupt: model.ErrDamaged, sqlite3.ErrNotADB: model.ErrDamaged,
	sqlite3.ErrFull: model.ErrDiskFull, sqlite3.ErrIoErr: model.ErrDisk,
	sqlite3.ErrReadonly: model.ErrReadOnly, sqlite3.ErrCantOpen: model.ErrReadOnly, sqlite3.ErrPerm: model.ErrReadOnly,
}

// sqliteFault is the [model.Fault] that an error of SQLite's amounts to, if any, and its code, if it is one.
func sqliteFault(err error) (fault model.Fault, code int) {
	e, _ := errors.AsType[sqlite3.Error](err)
	// SQLite calls a disk full only if a plain write says so.
	if e.SystemErrno == syscall.ENOSPC || e.SystemErrno == syscall.EDQUOT || e.SystemErrno == syscall.EFBIG {
		return model.ErrDiskFull, int(e.ExtendedCode)
	}
	return faultsByCode[e.Code], int(e.ExtendedCode)
}

// IsDuplicate reports whether a row was refused because its key is taken.
func IsDuplicate(err error) bool {
	e, _ := errors.AsType[sqlite3.Error](err)
	return e.ExtendedCode == sqlite3.ErrConstraintPrimaryKey || e.ExtendedCode == sqlite3.ErrConstraintUnique
}
