package words

import (
	"errors"
	"io/fs"
	"strconv"
	"syscall"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Explained is an error that can put itself in the user's language.
type Explained interface {
	error
	Explain(say *Words) string
}

// Keyed is an error from a package that knows no words. It gives its key in the
// catalogue, its fields as pairs of name and value, and any error that says more.
type Keyed interface {
	error
	Message() (key string, fields []string, detail error)
}

// Error names the cause of an error, and where it lies.
func (w *Words) Error(err error) string {
	if e, ok := errors.AsType[Explained](err); ok {
		return e.Explain(w)
	}
	if e, ok := errors.AsType[Keyed](err); ok {
		key, fields, detail := e.Message()
		if detail != nil {
			return w.T(key, fields...) + " (" + w.Error(detail) + ")"
		}
		return w.T(key, fields...)
	}
	if e, ok := errors.AsType[*scoring.Error](err); ok {
		return w.refusal(e)
	}
	if e, ok := errors.AsType[*tournament.Error](err); ok {
		return w.T("evening.cause."+string(e.Cause), "N", strconv.Itoa(e.N), "Name", e.Name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return w.T("file.not-found")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return w.T("file.forbidden")
	case errors.Is(err, syscall.ENOSPC):
		return w.T("file.disk-full")
	case errors.Is(err, syscall.EISDIR):
		return w.T("file.is-folder")
	}
	return w.T("file.other", "Error", err.Error())
}

func (w *Words) refusal(e *scoring.Error) string {
	var match, deal string
	if e.Match > 0 {
		match = w.T("where.match", "N", strconv.Itoa(e.Match))
	}
	if e.Deal > 0 {
		deal = w.T("where.deal", "N", strconv.Itoa(e.Deal))
	}
	why := w.T("cause."+string(e.Cause), "Field", e.Field, "Value", e.Value, "Min", strconv.Itoa(e.Min), "Max", strconv.Itoa(e.Max))
	if where := joinWith(", ", match, deal); where != "" {
		return w.T("where.why", "Where", where, "Why", why)
	}
	return why
}
