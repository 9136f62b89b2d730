package scoring

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"
)

// File is what a match file or an archive holds.
type File struct {
	Matches []Match
	// Extra holds an archive's other sections, unread, by their lower-case keys.
	Extra map[string]json.RawMessage
}

// Read reads a match file or an archive. Every match that it returns passes
// [Match.Check]; a fault in the content is an [*Error].
func Read(r io.Reader) (File, error) {
	text, err := readJSON(r)
	if err != nil {
		return File{}, err
	}
	fields, err := field{"file", text}.object()
	if err != nil {
		return File{}, err
	}
	if err := checkFormat(fields); err != nil {
		return File{}, err
	}
	switch {
	case has(fields, "matches") && !has(fields, "variant"):
		return readArchive(fields)
	case has(fields, "matches"):
		return File{}, &Error{Cause: UnknownKey, Field: "matches"}
	case !has(fields, "variant") && !has(fields, "deals") && !has(fields, "format"):
		return File{}, &Error{Cause: ForeignFile}
	}
	m, err := readMatch(field{"file", text})
	if err != nil {
		return File{}, inMatch(1, err)
	}
	return File{Matches: []Match{m}}, nil
}

// UnmarshalJSON reads a match as [Read] does: what is absent gets its default,
// and a match that cannot have been played is an [*Error]. Unlike Read, it takes
// any text as an ID. A struct that embeds a Match inherits this method, so one
// with JSON fields of its own should hold the Match in a named field.
func (m *Match) UnmarshalJSON(text []byte) error {
	if !json.Valid(text) {
		return &Error{Cause: NotJSON, Value: "1"}
	}
	match := field{"matches", bytes.TrimSpace(text)}
	if match.isNull() {
		return nil
	}
	read, err := readMatchWithAnyID(match)
	if err == nil {
		*m = read
	}
	return err
}

// Write writes a match as a match file, with its full set of rules.
func Write(w io.Writer, m Match) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Format int `json:"format"`
		Match
	}{Format, m})
}

// find is the field with a key, or a null if there is none.
func find(fields []field, key string) field {
	for _, f := range fields {
		if f.key == key {
			return f
		}
	}
	return field{key, value("null")}
}

func has(fields []field, key string) bool { return !find(fields, key).isNull() }

// checkFormat comes before all else: a newer file may hold keys unknown here.
func checkFormat(fields []field) error {
	format, newest := Format, Format
	if has(fields, "matches") {
		newest = archiveFormat
	}
	if err := find(fields, "format").number(&format); err != nil {
		return err
	}
	switch {
	case format > newest:
		return &Error{Cause: NewerFormat, Field: "format", Value: strconv.Itoa(format)}
	case format < 1:
		return unknownValue("format", strconv.Itoa(format))
	}
	return nil
}

func readArchive(fields []field) (File, error) {
	file := File{Extra: map[string]json.RawMessage{}}
	for _, f := range fields {
		switch f.key {
		case "format":
		case "matches":
			items, err := f.list()
			if err != nil {
				return File{}, err
			}
			for i, item := range items {
				m, err := readMatch(field{f.key, item})
				if err != nil {
					return File{}, inMatch(i+1, err)
				}
				file.Matches = append(file.Matches, m)
			}
		default:
			file.Extra[f.key] = json.RawMessage(f.value)
		}
	}
	return file, nil
}
