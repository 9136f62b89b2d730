package store

import (
	"errors"
	"fmt"

	"couillon/app/internal/system/faultlog"
)

// Fault is a way in which the store can fail, as its key in the catalogue.
type Fault string

// The faults.
const (
	ErrNewer       Fault = "store.newer"
	ErrStale       Fault = "store.stale" // another window or an import changed the match first
	ErrNoMatch     Fault = "store.no-match"
	ErrNoHistory   Fault = "store.no-history"
	ErrReplaced    Fault = "store.replaced"
	ErrBusy        Fault = "store.busy"
	ErrInUse       Fault = "store.in-use" // another window keeps the file from being moved
	ErrDamaged     Fault = "store.damaged"
	ErrBadDatabase Fault = "store.bad-database" // one that was given as a file to import
	ErrDisk        Fault = "store.disk"
	ErrDiskFull    Fault = "file.disk-full"
	ErrReadOnly    Fault = "file.forbidden"
)

func (f Fault) Error() string { return string(f) }

// Message is the fault's key in the catalogue. It has no fields.
func (f Fault) Message() (key string, fields []string, detail error) { return string(f), nil, nil }

// LogText is the fault's key.
func (f Fault) LogText() string { return string(f) }

// withFault adds the [Fault] that an error of SQLite's amounts to, and its code for the log.
func withFault(err error) error {
	fault, code := sqliteFault(err)
	if _, done := errors.AsType[Fault](err); done || code == 0 {
		return err
	}
	err = faultlog.During(fmt.Sprint("SQLite code ", code), err)
	if fault == "" {
		return err
	}
	return fmt.Errorf("%w: %w", fault, err)
}

// damaged is the fault of something stored that cannot be read. Only the database's version tells of a newer release.
func damaged(err error) error {
	if err == nil || errors.Is(err, ErrDamaged) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}
