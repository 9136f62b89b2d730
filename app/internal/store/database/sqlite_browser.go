//go:build js || browser

package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"syscall"

	"github.com/ncruces/go-sqlite3"

	"couillon/app/internal/model"
	"couillon/app/internal/store/browsersql"
)

// This file is what sqlite.go is, for a browser.

func connect(path, options string) *sql.DB {
	return browsersql.Open(path, fmt.Sprintf("_pragma=busy_timeout(%d)&%s", BusyTimeout.Milliseconds(), options))
}

// ConnectToWrite has 8 MB of cache, which only an import fills.
func ConnectToWrite(path string) *sql.DB {
	db := connect(path, "_txlock=immediate&_pragma=foreign_keys(on)&_pragma=secure_delete(on)&_pragma=cache_size(-8000)")
	db.SetMaxOpenConns(1)
	return db
}

func ConnectToRead(path string) *sql.DB { return connect(path, "mode=ro&_txlock=deferred") }

// A reader here has no log to checkpoint, and makes no file.
func ConnectUntouched(path string) *sql.DB    { return ConnectToRead(path) }
func ConnectWithoutFiles(path string) *sql.DB { return ConnectToRead(path) }

// ConnectTemporary opens a database that is gone when it is closed, or when the program is killed.
func ConnectTemporary() *sql.DB {
	db := connect("", "_txlock=deferred&_pragma=foreign_keys(off)")
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	return db
}

// CopyDatabase fills an empty database with all that another holds.
func CopyDatabase(from, to *sql.DB) error {
	var path string
	if err := from.QueryRow(`SELECT file FROM pragma_database_list WHERE name = 'main'`).Scan(&path); err != nil {
		return err
	}
	conn, err := to.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		return driver.(interface{ Raw() *sqlite3.Conn }).Raw().Restore("main", browsersql.Address(path, "mode=ro"))
	})
}

var faultsByCode = map[sqlite3.ErrorCode]model.Fault{
	sqlite3.BUSY: model.ErrBusy, sqlite3.LOCKED: model.ErrBusy,
	sqlite3.CORRUPT: model.ErrDamaged, sqlite3.NOTADB: model.ErrDamaged,
	sqlite3.FULL: model.ErrDiskFull, sqlite3.IOERR: model.ErrDisk,
	sqlite3.READONLY: model.ErrReadOnly, sqlite3.CANTOPEN: model.ErrDisk, // a browser's files have no permissions
}

// sqliteFault is the [model.Fault] that an error of SQLite's amounts to, if any, and its code, if it is one.
func sqliteFault(err error) (fault model.Fault, code int) {
	extended, _ := errors.AsType[sqlite3.ExtendedErrorCode](err)
	if errors.Is(err, syscall.ENOSPC) { // in making a folder or renaming a file
		extended = sqlite3.FULL.ExtendedCode()
	}
	return faultsByCode[extended.Code()], int(extended)
}

// IsDuplicate reports whether a row was refused because its key is taken.
func IsDuplicate(err error) bool {
	return errors.Is(err, sqlite3.CONSTRAINT_PRIMARYKEY) || errors.Is(err, sqlite3.CONSTRAINT_UNIQUE)
}
