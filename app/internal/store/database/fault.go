package database

import (
	"errors"
	"fmt"

	"couillon/app/internal/model"
	"couillon/app/internal/system/faultlog"
)

// WithFault adds the [model.Fault] that an error of SQLite's amounts to, and its code for the log.
func WithFault(err error) error {
	fault, code := sqliteFault(err)
	if _, done := errors.AsType[model.Fault](err); done || code == 0 {
		return err
	}
	err = faultlog.During(fmt.Sprint("SQLite code ", code), err)
	if fault == "" {
		return err
	}
	return fmt.Errorf("%w: %w", fault, err)
}

// Damaged is the fault of something stored that cannot be read. Only the database's version tells of a newer release.
func Damaged(err error) error {
	if err == nil || errors.Is(err, model.ErrDamaged) {
		return err
	}
	return fmt.Errorf("%w: %w", model.ErrDamaged, err)
}
