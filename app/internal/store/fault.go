package store

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

// Fault is a way in which the store can fail, as its key in the catalogue.
type Fault string

// The faults.
const (
	ErrNewer    Fault = "store.newer"
	ErrStale    Fault = "store.stale" // another window or an import changed the match first
	ErrNoMatch  Fault = "store.no-match"
	ErrReplaced Fault = "store.replaced"
	ErrBusy     Fault = "store.busy"
	ErrDamaged  Fault = "store.damaged"
	ErrDisk     Fault = "store.disk"
	ErrDiskFull Fault = "file.disk-full"
	ErrReadOnly Fault = "file.forbidden"
)

func (f Fault) Error() string { return string(f) }

// Message is the fault's key in the catalogue. It has no fields.
func (f Fault) Message() (key string, fields []string, detail error) { return string(f), nil, nil }

// LogText is the fault's key.
func (f Fault) LogText() string { return string(f) }

var faults = map[sqlite3.ErrNo]Fault{
	sqlite3.ErrBusy: ErrBusy, sqlite3.ErrLocked: ErrBusy,
	sqlite3.ErrCorrupt: ErrDamaged, sqlite3.ErrNotADB: ErrDamaged,
	sqlite3.ErrFull: ErrDiskFull, sqlite3.ErrIoErr: ErrDisk,
	sqlite3.ErrReadonly: ErrReadOnly, sqlite3.ErrCantOpen: ErrReadOnly, sqlite3.ErrPerm: ErrReadOnly,
}

// explained adds the [Fault] that an error of SQLite's amounts to.
func explained(err error) error {
	e, ok := errors.AsType[sqlite3.Error](err)
	if _, done := errors.AsType[Fault](err); done || !ok || faults[e.Code] == "" {
		return err
	}
	// SQLite calls a disk full only if a plain write says so.
	if e.SystemErrno == syscall.ENOSPC || e.SystemErrno == syscall.EDQUOT || e.SystemErrno == syscall.EFBIG {
		return fmt.Errorf("%w: %w", ErrDiskFull, err)
	}
	return fmt.Errorf("%w: %w", faults[e.Code], err)
}
