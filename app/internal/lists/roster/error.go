package roster

import (
	"errors"
	"fmt"
	"strconv"

	"couillon/app/internal/words"
)

// Cause is why a list is refused.
type Cause string

// The causes.
const (
	TooLarge        Cause = "too-large"
	LargeWorkbook   Cause = "large-workbook"
	DamagedWorkbook Cause = "damaged-workbook"
	Password        Cause = "password"
	OldExcel        Cause = "xls"
	OpenDocument    Cause = "ods"
	Document        Cause = "document" // of any other kind
	NotText         Cause = "not-text"
	NoNames         Cause = "no-names"
	NoColumn        Cause = "no-column" // one that was asked for
	NoSheet         Cause = "no-sheet"  // likewise
	WhichOne        Cause = "which-one" // of several known namesakes
	SameName        Cause = "same-name"
	LongName        Cause = "long-name"
	NoPartner       Cause = "no-partner"
)

// Causes lists every cause, for those who translate them.
func Causes() []Cause {
	return []Cause{
		TooLarge, LargeWorkbook, DamagedWorkbook, Password, OldExcel, OpenDocument, Document, NotText,
		NoNames, NoColumn, NoSheet, WhichOne, SameName, LongName, NoPartner,
	}
}

// Error says why a list was refused, and where.
type Error struct {
	Cause    Cause
	Name     string
	Row      int // the line of the file, from 1
	FirstRow int // where the same name stood before
}

func (e *Error) Error() string {
	if e.Row == 0 {
		return "roster: " + string(e.Cause)
	}
	return fmt.Sprintf("roster: row %d: %s: %s", e.Row, e.Cause, e.Name)
}

// Explain puts the fault in the user's language.
func (e *Error) Explain(say *words.Words) string {
	key := "roster.cause." + string(e.Cause)
	if e.Cause == SameName && e.Row == e.FirstRow {
		key = "roster.cause.same-name-in-row"
	}
	return say.T(key, "Name", Excerpt(e.Name), "Row", strconv.Itoa(e.Row), "First", strconv.Itoa(e.FirstRow))
}

// IsRefusal reports whether an error refuses a list for a cause.
func IsRefusal(err error, cause Cause) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Cause == cause
}
