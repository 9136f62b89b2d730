package archive

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"couillon/internal/jsonfile"
	"couillon/scoring"
)

// maxForeignKeys is how many keys may come before the first that a match file or
// an archive has. Each is remembered, so a dictionary would fill the memory.
const maxForeignKeys = 10_000

// reader is one file being read.
type reader struct {
	sections map[string]Shape
	visit    func(Item) error
	size     int64
	decoder  *jsonfile.Decoder

	start      startOfFile
	seen       map[string]bool
	section    string // the one being read
	isArchive  bool
	hasVariant bool
	familiar   bool // it has a key that an archive has
	matches    int
	longList   error // among those passed over, which matters if it is a match file

	// A fault in the content waits, since a format that comes later may explain it.
	fault   error
	faultAt int64
}

func (f *reader) read(r io.Reader) (err error) {
	if f.size > scoring.MaxFileSize {
		return &scoring.Error{Cause: scoring.TooLarge, Max: scoring.MaxFileSize >> 20}
	}
	f.decoder, err = jsonfile.Open(io.TeeReader(r, &f.start))
	if err != nil {
		return err
	}
	f.decoder.LimitValues(MaxItemSize, mostInAnItem+mostInAList) // so that a huge list is not even held
	if err := f.decoder.Members(f.readMember); err != nil {
		return err
	}
	if err := f.decoder.End(); err != nil {
		return err
	}
	switch {
	case !f.isArchive:
		return f.readMatchFile()
	case f.hasVariant:
		return &scoring.Error{Cause: scoring.UnknownKey, Field: Matches}
	}
	return f.fault
}

func (f *reader) readMatchFile() error {
	if f.start.dropped {
		return f.tooLongForAMatch()
	}
	if f.longList != nil {
		return f.longList
	}
	file, err := scoring.Read(&f.start.text)
	if err != nil {
		return err
	}
	text, err := json.Marshal(file.Matches[0])
	if err != nil {
		return err
	}
	return f.visit(Item{Section: Matches, JSON: text, Read: 1})
}

func (f *reader) readMember(key string) error {
	key = strings.ToLower(strings.TrimSpace(key))
	if err := f.giveUp(); err != nil {
		return err
	}
	if f.seen[key] {
		return &scoring.Error{Cause: scoring.RepeatedKey, Field: fmt.Sprintf("%.40s", key)}
	}
	f.seen[key], f.section = true, key
	shape, wanted := f.sections[key]
	f.familiar = f.familiar || wanted || key == Matches || key == "bin" || key == "records"
	switch kind, err := f.decoder.Kind(); {
	case err != nil:
		return err
	case kind == 'n': // a null counts as absent
	case key == "format":
		return f.readFormat()
	case key == "variant":
		f.hasVariant = true
	case key == Matches && Shape(kind) != List:
		return f.refuseMatches()
	case key == Matches:
		f.isArchive = true
		f.start.drop()
		return f.readItems(f.visitMatch)
	case wanted && Shape(kind) == shape:
		return f.readItems(f.visit)
	case wanted:
		f.noteFault(BadSection{Key: key})
	}
	return f.readItems(nil)
}

// judge has scoring.Read judge one member, so that both readers say the same of it.
func (f *reader) judge(before, after string) error {
	text, err := f.decoder.Value()
	if err != nil {
		return err
	}
	_, err = scoring.Read(strings.NewReader(before + string(text) + after))
	return err
}

func (f *reader) readFormat() error    { return f.judge(`{"matches":[],"format":`, `}`) }
func (f *reader) refuseMatches() error { return f.judge(`{"matches":`, `}`) }

// readItems reads the next value an item at a time. Without visit it passes over them.
func (f *reader) readItems(visit func(Item) error) error {
	items := 0
	readItem := func(key string) error {
		text, err := f.decoder.Value()
		if err == nil {
			err = f.giveUp()
		}
		if items++; err == nil && !f.isArchive && f.longList == nil {
			if f.longList = CheckLists(cmp.Or(key, f.section), text); items > mostInAList {
				f.longList = TooMany{f.section, mostInAList}
			}
		}
		if f.longList != nil && f.hasVariant {
			return f.longList
		}
		if err != nil || visit == nil || f.fault != nil {
			return err
		}
		if err := CheckLists(f.section, text); err != nil {
			return err
		}
		item := Item{Section: f.section, Key: key, JSON: text}
		if f.size > 0 {
			item.Read = min(float64(f.decoder.BytesRead())/float64(f.size), 1)
		}
		return visit(item)
	}
	switch kind, err := f.decoder.Kind(); {
	case err != nil:
		return err
	case Shape(kind) == List:
		return f.decoder.Items(func() error { return readItem("") })
	case Shape(kind) == Object:
		return f.decoder.Members(readItem)
	}
	return readItem("")
}

// visitMatch checks the first match itself, so that a large file of something else is refused at once.
func (f *reader) visitMatch(item Item) error {
	f.matches++
	if f.matches == 1 {
		_, err := Match(item.JSON, 1)
		f.noteFault(err)
	}
	if f.fault != nil {
		return nil //nolint:nilerr // the fault is told at the end
	}
	return f.visit(item)
}

func (f *reader) noteFault(err error) {
	if f.fault == nil {
		f.fault, f.faultAt = err, f.decoder.BytesRead()
	}
}

// giveUp is the reason, if there is one, not to read a large file to its end.
func (f *reader) giveUp() error {
	switch {
	case f.fault != nil && f.decoder.BytesRead()-f.faultAt > MaxItemSize:
		return f.fault
	case f.start.dropped && !f.familiar:
		return f.tooLongForAMatch()
	case len(f.seen) > maxForeignKeys && !f.familiar && !f.hasVariant:
		return &scoring.Error{Cause: scoring.ForeignFile}
	}
	return nil
}

func (f *reader) tooLongForAMatch() error {
	if f.hasVariant {
		return &scoring.Error{Cause: scoring.TooLarge, Max: MaxItemSize >> 20}
	}
	return &scoring.Error{Cause: scoring.ForeignFile}
}

func (f *reader) refusal(fault *jsonfile.Error) error {
	switch {
	case fault.Cause == jsonfile.TooMany:
		return TooMany{f.section, mostInAnItem}
	case fault.Cause != jsonfile.TooLong:
		return &scoring.Error{Cause: scoring.Cause(fault.Cause), Value: fault.Line, Max: fault.Max}
	case !f.familiar:
		return f.tooLongForAMatch()
	}
	return cmp.Or[error](f.fault, &scoring.Error{Cause: scoring.TooLong, Field: fmt.Sprintf("%.40s", f.section), Max: MaxItemSize})
}

// startOfFile keeps a file's bytes for as long as it may turn out to be a match file.
type startOfFile struct {
	text    bytes.Buffer
	dropped bool
}

func (s *startOfFile) Write(data []byte) (int, error) {
	if s.dropped || s.text.Len() > MaxItemSize {
		s.drop()
		return len(data), nil
	}
	return s.text.Write(data)
}

func (s *startOfFile) drop() { *s = startOfFile{dropped: true} }
