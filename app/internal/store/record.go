package store

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"couillon/app/internal/archive"
	"couillon/app/internal/journal"
	"couillon/scoring"
)

// The sections of an archive, beside [archive.Matches].
const (
	binSection         = "bin"
	recordsSection     = "records"
	playersSection     = "players"
	houseRulesSection  = "house_rules"
	tournamentsSection = "tournaments"
	tablesSection      = "tables"
	seasonsSection     = "seasons"
)

// record is what an archive holds about a match beside the match itself.
type record struct {
	Origin    string     `json:"version_of,omitempty"`
	Shelf     shelf      `json:"shelf,omitempty"`  // spare or apart; the bin is a section
	Shelved   time.Time  `json:"shelved,omitzero"` // the last of Shelvings, for readers that lack those
	Shelvings []shelving `json:"shelvings,omitempty"`
	Redundant bool       `json:"redundant,omitempty"`
	// Seated holds the ID of the player in each seat, where a name would not tell two apart.
	Seated map[int]string `json:"seated,omitempty"`
	Hand   Hand           `json:"hand,omitzero"`
	// Journal is left out where it would only repeat the match. It is empty, and not nil, if it could not be read.
	Journal []journal.Entry `json:"journal,omitempty"`
}

// decodeRecord reads a record from a file. A bad journal alone does not spoil it.
func decodeRecord(text []byte) (record, error) {
	var r record
	err := json.Unmarshal(text, &r)
	if err != nil {
		var withoutJournal struct {
			record
			Journal json.RawMessage `json:"journal"`
		}
		err = json.Unmarshal(text, &withoutJournal)
		r = withoutJournal.record
		r.Journal = []journal.Entry{}
	}
	if err != nil || !r.valid() {
		return r, archive.BadSection{Key: recordsSection}
	}
	return r, nil
}

func (r record) valid() bool {
	return (r.Origin == "" || archive.IsID(r.Origin)) && storable(r.Shelved) && slices.Contains([]shelf{"", spare, apart}, r.Shelf) &&
		!slices.ContainsFunc(r.Shelvings, func(s shelving) bool {
			return !slices.Contains(shelvesByWeight, s.Shelf) || !encodable(s.At) || s.Entries < 0
		})
}

// maxEntries bounds the time that a journal from a file takes to replay.
const maxEntries = 2 * scoring.MaxDeals

// replay replays the journal that came with a match. The match as written is the
// truth: where someone has edited it, the journal gets that as a last correction.
// renamed holds the names of the file's players who were renamed.
func (r record) replay(m scoring.Match, renamed map[string]bool) (j journal.Journal, usable bool) {
	entries := r.Journal
	if len(entries) == 0 || len(entries) > maxEntries || !timesEncodable(entries) {
		return j, false
	}
	start := entries[0].Match
	if start == nil || start.Variant.Key != m.Variant.Key || start.Seats != m.Seats {
		return j, false
	}
	start.ID = m.ID
	// A date that was corrected stays in the journal, which is how a copy from before the correction is known.
	if !slices.ContainsFunc(entries, journal.Entry.Redates) || start.Started.IsZero() || !storable(start.Started) {
		start.Started = m.Started
	}
	j, err := journal.Replay(entries)
	if err != nil {
		return j, false
	}
	// A player who was renamed is no edit.
	present := map[int]string{}
	for seat, name := range seatedNames(m) {
		if renamed[name] && seatedName(j.Match, seat) != "" {
			present[seat] = name
		}
	}
	j.Match = withSeatedNames(j.Match, present)
	j, err = j.Become(m, j.Last().At)
	if err == nil && !j.Match.Started.Equal(m.Started) {
		j, err = j.With(journal.Redating(m.Labels, m.Started, j.Last().At))
	}
	j.Match = m
	return j, err == nil
}

// fits reports whether a hand could be set in a match.
func (h Hand) fits(m scoring.Match) bool {
	if h.Asking != nil {
		if question, _ := m.Open(*h.Asking); question == "" || !storable(h.Asking.At) {
			return false
		}
	}
	return slices.Contains(append(m.Variant.CallSets(), scoring.CallSet{}), h.CallSet) && (h.Trump == "" || slices.Contains(scoring.Suits(), h.Trump))
}

// storable reports whether a time from a file can be put in a column and written again.
func storable(t time.Time) bool {
	return t.IsZero() || encodable(t) && t.UnixMilli() > 0 && t.UTC().Year() < 9999
}

// encodable refuses what encoding/json reads and then cannot write, such as a zone of +24:00.
func encodable(t time.Time) bool {
	_, offset := t.Zone()
	year := t.UTC().Year()
	return max(offset, -offset) < 24*60*60 && year >= 0 && year <= 9999
}

// timesEncodable reports whether every time in a journal can be written again.
func timesEncodable(entries []journal.Entry) bool {
	odd := func(d scoring.Deal) bool { return !encodable(d.At) }
	return !slices.ContainsFunc(entries, func(e journal.Entry) bool {
		return !encodable(e.At) || !storable(e.Started) || e.Deal != nil && odd(*e.Deal) || e.Change != nil && slices.ContainsFunc(e.Change.Deals, odd)
	})
}

func validName(name string) bool {
	return strings.TrimSpace(name) != "" && utf8.RuneCountInString(name) <= scoring.MaxNameLength
}
