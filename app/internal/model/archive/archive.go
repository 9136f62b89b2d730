// Package archive reads a match file or an archive of any size, an item at a
// time. It takes and refuses the same files as [scoring.Read], which holds them whole.
package archive

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/google/uuid"

	"couillon/internal/jsonfile"
	"couillon/scoring"
)

// MaxItemSize is the most bytes in one match or other item, and so in a match file.
// It is several times what a match of [scoring.MaxDeals] takes.
const MaxItemSize = 16 << 20

// Matches is the section that makes a file an archive.
const Matches = "matches"

// Shape is how a section holds its items.
type Shape byte

// The shapes.
const (
	List   Shape = '['
	Object Shape = '{'
)

// Item is one item of a section.
type Item struct {
	Section string
	Key     string // in a section that is an [Object]
	JSON    json.RawMessage
	Read    float64 // how much of the file has been read, from 0 to 1; 0 if its size is not known
}

// BadSection is a section that cannot be read.
type BadSection struct {
	Key    string
	Detail error // may be nil
}

func (b BadSection) Error() string { return "the archive's " + b.Key + " cannot be read" }

// LogText is the error's text, as the key is one of the app's own.
func (b BadSection) LogText() string { return b.Error() }

// Message is how the catalogue says it.
func (b BadSection) Message() (key string, fields []string, detail error) {
	return "backup.bad-section", []string{"Field", b.Key}, b.Detail
}

// Read visits a file's [Matches] and the items of some more sections, in the
// file's order. A match file's match comes as the only one of Matches. As that is
// known only at the end, its own keys may have been visited as sections before
// it: they are to be ignored unless isArchive.
func Read(r io.Reader, sections map[string]Shape, visit func(Item) error) (isArchive bool, err error) {
	file := reader{sections: sections, visit: visit, size: jsonfile.Size(r), seen: map[string]bool{}}
	err = file.read(r)
	if fault, ok := errors.AsType[*jsonfile.Error](err); ok {
		err = file.refusal(fault)
	}
	return file.isArchive, err
}

// Match reads the nth of a section's matches, from 1.
func Match(text json.RawMessage, nth int) (scoring.Match, error) {
	var m scoring.Match
	err := m.UnmarshalJSON(text)
	switch {
	case err != nil:
	case m.Variant.Key == "":
		err = &scoring.Error{Cause: scoring.NotObject, Field: Matches, Value: "null"}
	case m.ID != "" && !IsID(m.ID):
		err = &scoring.Error{Cause: scoring.NotUUID, Field: "id", Value: fmt.Sprintf("%.40q", m.ID)}
	}
	if fault, ok := errors.AsType[*scoring.Error](err); ok {
		fault.Match = nth
	}
	return m, err
}

// IsID reports whether some text is a UUID as the app writes one.
func IsID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}
