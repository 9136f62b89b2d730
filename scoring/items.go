package scoring

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"couillon/internal/jsonfile"
)

// The limits of a file, all far above real use.
const (
	MaxFileSize   = jsonfile.MaxSize      // it holds the backup of over 100,000 matches
	MaxItemSize   = jsonfile.MaxValueSize // of a match file, or of one item of an archive
	MaxListLength = 50_000                // of a list in one of those
)

// maxForeignKeys is how many keys may come before the first that a match file or
// an archive has. Each is remembered, so a dictionary would fill the memory.
const maxForeignKeys = 10_000

// MatchesSection is the section that makes a file an archive.
const MatchesSection = "matches"

// Shape is how a section of an archive holds its items.
type Shape byte

// The shapes.
const (
	List   Shape = '['
	Object Shape = '{'
)

// Item is one item of a section. [ReadMatch] reads one that is a match.
type Item struct {
	Section string
	Key     string // in a section that is an [Object]
	JSON    json.RawMessage
	Read    float64 // how much of the file has been read, from 0 to 1; 0 if its size is not known
}

// ReadItems is [Read] for a file of any size, as it holds one item at a time. It
// visits the [MatchesSection] and some more sections, in the file's order.
//
// A match file's match comes as the only one of MatchesSection. As that is known only
// at the end, its own keys may have been visited as sections before it: they are
// to be ignored unless isArchive.
func ReadItems(r io.Reader, sections map[string]Shape, visit func(Item) error) (isArchive bool, err error) {
	f := fileReader{sections: sections, visit: visit}
	if err := f.read(r); err != nil || f.isArchive {
		return f.isArchive, err
	}
	text, err := json.Marshal(f.onlyMatch)
	if err != nil {
		return false, err
	}
	return false, visit(Item{Section: MatchesSection, JSON: text, Read: 1})
}

// fileReader is one match file or archive being read.
type fileReader struct {
	sections map[string]Shape
	visit    func(Item) error
	extra    map[string]json.RawMessage // if not nil, it gets the sections beside the matches

	decoder *jsonfile.Decoder
	size    int64
	seen    map[string]bool
	section string // the one being read

	isArchive  bool
	hasVariant bool
	familiar   bool  // it has a key that an archive has
	onlyMatch  Match // of a match file

	// A fault in the content waits, since a format that comes later may explain it.
	fault   error
	faultAt int64
}

func (f *fileReader) read(r io.Reader) (err error) {
	f.size, f.seen = jsonfile.Size(r), map[string]bool{}
	if f.decoder, err = jsonfile.Open(r); err == nil {
		err = f.decoder.Each(f.readSection)
	}
	if err == nil {
		err = f.decoder.End()
	}
	switch {
	case err != nil:
		return f.refusal(err)
	case !f.isArchive:
		return f.readMatchFile()
	case f.hasVariant:
		return &Error{Cause: UnknownKey, Field: MatchesSection}
	}
	return f.fault
}

// mayBeMatchFile reports whether the file's text is still needed whole.
func (f *fileReader) mayBeMatchFile() bool { return !f.isArchive && f.decoder.Offset() <= MaxItemSize }

func (f *fileReader) readMatchFile() error {
	if !f.mayBeMatchFile() {
		return f.tooLongForAMatch()
	}
	match := field{"file", f.decoder.Since(0)}
	fields, err := match.object()
	if err == nil {
		err = checkFormat(find(fields, "format"), Format)
	}
	if err != nil {
		return err
	}
	if !has(fields, "variant") && !has(fields, "deals") && !has(fields, "format") {
		return &Error{Cause: ForeignFile}
	}
	f.onlyMatch, err = readMatch(match)
	return inMatch(1, err)
}

func (f *fileReader) readSection(key string) error {
	key = foldKey(key)
	if err := f.reasonToStop(); err != nil {
		return err
	}
	if f.seen[key] {
		return &Error{Cause: RepeatedKey, Field: excerpt(key)}
	}
	f.seen[key], f.section = true, key
	shape, wanted := f.sections[key]
	f.familiar = f.familiar || wanted || key == MatchesSection || key == "bin" || key == "records"
	kind, err := f.decoder.Kind()
	switch {
	case err != nil:
		return err
	case kind == 'n': // a null counts as absent
	case key == "format":
		return f.readWhole(func(format field) error { return checkFormat(format, ArchiveFormat) })
	case key == "variant":
		f.hasVariant = true
	case key == MatchesSection && Shape(kind) != List:
		return f.readWhole(func(matches field) error { return matches.refused(NotList) })
	case key == MatchesSection:
		f.isArchive = true
		return f.readItems(f.visit)
	case wanted && Shape(kind) == shape:
		return f.readItems(f.visit)
	case wanted:
		f.noteFault(&Error{Cause: WrongSection, Field: key})
	}
	return f.passOver()
}

func (f *fileReader) readWhole(check func(field) error) error {
	text, err := f.decoder.Value()
	if err != nil {
		return err
	}
	return check(field{f.section, text})
}

func (f *fileReader) passOver() error {
	start := f.decoder.Offset()
	err := f.readItems(func(Item) error { return nil })
	if err == nil && f.extra != nil && f.section != MatchesSection && f.section != "format" {
		f.extra[f.section] = f.decoder.Since(start)
	}
	return err
}

// readItems reads the next value an item at a time.
func (f *fileReader) readItems(visit func(Item) error) error {
	items := 0
	readItem := func(key string) error {
		text, err := f.decoder.Value()
		if err := cmp.Or(err, f.reasonToStop()); err != nil {
			return err
		}
		if items++; items > MaxListLength && f.hasVariant && !f.isArchive {
			return tooMany(f.section, MaxListLength)
		}
		if !f.mayBeMatchFile() && f.extra == nil {
			f.decoder.Forget()
		}
		if f.fault != nil {
			return nil //nolint:nilerr // the fault is told at the end
		}
		err = visit(Item{Section: f.section, Key: key, JSON: text, Read: f.progress()})
		if _, inContent := errors.AsType[*Error](err); inContent {
			f.noteFault(err)
			return nil
		}
		return err
	}
	switch kind, err := f.decoder.Kind(); {
	case err != nil:
		return err
	case Shape(kind) == List, Shape(kind) == Object:
		return f.decoder.Each(readItem)
	}
	return readItem("")
}

func (f *fileReader) progress() float64 {
	if f.size == 0 {
		return 0
	}
	return min(float64(f.decoder.BytesRead())/float64(f.size), 1)
}

func (f *fileReader) noteFault(err error) {
	if f.fault == nil {
		f.fault, f.faultAt = err, f.decoder.BytesRead()
	}
}

// reasonToStop is why a large file need not be read to its end, or nil.
func (f *fileReader) reasonToStop() error {
	switch {
	case f.fault != nil && f.decoder.BytesRead()-f.faultAt > MaxItemSize:
		return f.fault
	case !f.familiar && !f.mayBeMatchFile():
		return f.tooLongForAMatch()
	case !f.familiar && !f.hasVariant && len(f.seen) > maxForeignKeys:
		return &Error{Cause: ForeignFile}
	case len(f.seen) > MaxListLength:
		return tooMany("file", MaxListLength)
	}
	return nil
}

func (f *fileReader) tooLongForAMatch() error {
	if f.hasVariant {
		return &Error{Cause: TooLarge, Max: MaxItemSize >> 20}
	}
	return &Error{Cause: ForeignFile}
}

// refusal turns a fault in the file's text into an [*Error].
func (f *fileReader) refusal(err error) error {
	fault, inText := errors.AsType[*jsonfile.Error](err)
	switch {
	case !inText:
		return err
	case fault.Cause == jsonfile.TooMany:
		return tooMany(f.section, fault.Max)
	case fault.Cause != jsonfile.TooLong:
		return &Error{Cause: Cause(fault.Cause), Value: fault.Line, Max: fault.Max}
	case !f.familiar:
		return f.tooLongForAMatch()
	}
	return cmp.Or[error](f.fault, &Error{Cause: TooLong, Field: excerpt(f.section), Max: MaxItemSize})
}
