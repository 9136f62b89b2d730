package faultlog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Loggable is an error that can describe itself without any of a user's text.
type Loggable interface {
	error
	LogText() string
}

// During wraps an error with the operation that failed, which must be a constant. It is nil for nil.
func During(operation string, err error) error {
	if err == nil {
		return nil
	}
	return operationError{operation, err}
}

type operationError struct {
	operation string
	cause     error
}

func (e operationError) Error() string   { return e.operation + ": " + e.cause.Error() }
func (e operationError) LogText() string { return e.operation }
func (e operationError) Unwrap() error   { return e.cause }

// fixedTexts are errors of the standard library whose text is always the same.
var fixedTexts = []error{context.Canceled, io.EOF, io.ErrUnexpectedEOF, io.ErrShortWrite, fs.ErrNotExist, fs.ErrPermission, fs.ErrClosed}

// describe gives the kind of an error and of each that it wraps. Their texts may hold names and paths.
func describe(err error) string {
	var parts []string
	if kind := kindOf(err); kind != "" {
		parts = append(parts, kind)
	}
	causes := []error{errors.Unwrap(err)}
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		causes = several.Unwrap()
	}
	for _, cause := range causes {
		if cause != nil {
			parts = append(parts, describe(cause))
		}
	}
	return strings.Join(parts, ": ")
}

func kindOf(err error) string {
	switch e := err.(type) { //nolint:errorlint // describe walks the chain, and asks about one link
	case Loggable:
		return e.LogText()
	case *scoring.Error:
		return fmt.Sprintf("%s in match %d, deal %d", e.Cause, e.Match, e.Deal)
	case *tournament.Error:
		return string(e.Cause)
	case *fs.PathError:
		return e.Op
	case syscall.Errno, runtime.Error:
		return e.Error()
	}
	if i := slices.IndexFunc(fixedTexts, func(fixed error) bool { return errors.Is(fixed, err) }); i >= 0 {
		return fixedTexts[i].Error()
	}
	kind := fmt.Sprintf("%T", err)
	if strings.HasPrefix(kind, "*fmt.wrapError") || kind == "*errors.joinError" {
		return "" // they only hold others
	}
	return kind
}

func describePanic(value any) string {
	if err, ok := value.(error); ok {
		return describe(err)
	}
	return fmt.Sprintf("%T", value)
}
