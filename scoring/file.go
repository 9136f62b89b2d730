package scoring

import (
	"encoding/json"
	"io"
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
	file := File{Extra: map[string]json.RawMessage{}}
	f := fileReader{extra: file.Extra, visit: func(item Item) error {
		m, err := ReadMatch(item.JSON, len(file.Matches)+1)
		file.Matches = append(file.Matches, m)
		return err
	}}
	switch err := f.read(r); {
	case err != nil:
		return File{}, err
	case !f.isArchive:
		return File{Matches: []Match{f.onlyMatch}}, nil
	}
	return file, nil
}

// ReadMatch reads the nth match of an archive, from 1, as [Read] does.
func ReadMatch(text []byte, nth int) (Match, error) {
	match, err := newField(MatchesSection, text)
	if err != nil {
		return Match{}, inMatch(nth, err)
	}
	m, err := readMatch(match)
	return m, inMatch(nth, err)
}

// UnmarshalJSON reads a match as [Read] does: what is absent gets its default,
// and a match that cannot have been played is an [*Error]. Unlike Read, it takes
// any text as an ID. A struct that embeds a Match inherits this method, so one
// with JSON fields of its own should hold the Match in a named field.
func (m *Match) UnmarshalJSON(text []byte) error {
	match, err := newField(MatchesSection, text)
	if err != nil || match.isNull() {
		return err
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
