package store

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"couillon/app/internal/faultlog"
	"couillon/scoring"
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

// keyword is the form of every key and value that a release can add.
var keyword = regexp.MustCompile(`^([a-z][a-z0-9_-]*|[A-Z])$`)

// unreadable tells why something that was stored cannot be read. A well-formed
// word that this release lacks comes from a newer one; all else is damage.
func unreadable(err error) error {
	if err == nil {
		return nil
	}
	if keyword.MatchString(unknownWord(err)) {
		return fmt.Errorf("%w: %w", ErrNewer, err)
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// unknownWord is the key or value that an error does not know, if that is its cause.
func unknownWord(err error) string {
	if e, ok := errors.AsType[*scoring.Error](err); ok {
		switch e.Cause {
		case scoring.UnknownKey:
			return e.Field
		case scoring.UnknownVariant, scoring.UnknownValue, scoring.UnusableRule:
			return e.Value
		}
	}
	// encoding/json has no type for this error.
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return strings.Trim(quoted, `"`)
	}
	return ""
}
