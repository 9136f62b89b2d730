package backup

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/scoring"
)

// stagedMatch is a match of a file, as text.
type stagedMatch struct {
	nth          int // in its section, from 1
	binned       bool
	id           string // as far as a glance told
	names        []string
	text, record []byte // either may be nil
}

// eachStagedMatch visits the matches, and then the deleted ones.
func (in *Incoming) eachStagedMatch(visit func(stagedMatch) error) error {
	for _, section := range []string{archive.Matches, binSection} {
		nth := 0
		err := database.Each(in, func(rows *sql.Rows) error {
			nth++
			m := stagedMatch{nth: nth, binned: section == binSection}
			var names []byte
			if err := rows.Scan(&m.id, &names, &m.text, &m.record); err != nil {
				return err
			}
			return cmp.Or(json.Unmarshal(names, &m.names), in.unlessPassedOver(visit(m)))
		}, `SELECT id, names, json, (SELECT json FROM records WHERE records.id = items.id) FROM items WHERE section = ? ORDER BY place, rowid`, section)
		if err != nil {
			return err
		}
	}
	_, err := in.Exec(`DELETE FROM alike`)
	return err
}

// incomingMatch is a match from a file or a database, with the IDs that its people will have here.
type incomingMatch struct {
	matches.Stored
	lostJournal bool // it came with one that could not be used
	boardOnly   bool // a repair found no more of it than its board
}

// fileRecord is a record as any release wrote it.
type fileRecord struct {
	matches.Record
	Seated map[int]string `json:"seated"` // up to format 3: by seat, the ID of a player
}

// decodeRecord reads a record from a file. A bad journal alone does not spoil it, and leaves an empty one.
func decodeRecord(text []byte) (r fileRecord, err error) {
	if text == nil {
		return r, nil
	}
	if err = json.Unmarshal(text, &r); err != nil {
		var withoutJournal struct {
			fileRecord
			Journal json.RawMessage `json:"journal"`
		}
		err = json.Unmarshal(text, &withoutJournal)
		r = withoutJournal.fileRecord
		r.Journal = []journal.Entry{}
	}
	if err != nil || r.Origin != "" && !archive.IsID(r.Origin) || !model.IsStorableTime(r.Shelved) || !slices.Contains([]matches.Shelf{"", matches.InHistory, matches.Spare, matches.Apart, matches.InBin}, r.Shelf) {
		return r, archive.BadSection{Key: recordsSection}
	}
	return r, nil
}

// readMatch reads a staged match in full. One without any time is dated now.
func (in *Incoming) readMatch(staged stagedMatch, now time.Time) (out incomingMatch, err error) {
	m, r, err := in.decodeMatch(staged)
	if err != nil {
		return out, err
	}
	switch {
	case !m.Started.IsZero():
	case len(m.Deals) > 0 && !m.Deals[0].At.IsZero():
		m.Started = m.Deals[0].At
	default:
		m.Started = database.TimeOf(database.Millis(now))
	}
	out.Stored = matches.Stored{Origin: cmp.Or(r.Origin, m.ID), Shelf: cmp.Or(r.Shelf, matches.InHistory)}
	if staged.binned || r.Shelf == matches.InBin && in.source != fromFile {
		out.Shelf, out.Shelved = matches.InBin, r.Shelved
	} else if r.Shelf == matches.InBin { // someone has moved it, and the file as written is the truth
		out.Shelf = matches.InHistory
	}
	if r.Hand.Fits(m) {
		out.Hand = r.Hand
	}
	j, usable := replay(r.Journal, m, in.source == fromFile)
	var typed []string
	if usable {
		typed = journal.Names(j.Match.Labels)
	}
	asTyped := in.people.identify(&m.Labels, typed, r.Seated)
	if usable {
		j, err = bringUpTo(j.Renamed(asTyped), m)
	}
	if !usable || err != nil {
		out.lostJournal, out.boardOnly = r.Journal != nil, in.source == fromPages
		j, err = journal.FromMatch(m)
	}
	out.Journal = j
	return out, cmp.Or(err, in.people.checkCount())
}

// decodeMatch gives a match an ID if it has none, and finds its record.
func (in *Incoming) decodeMatch(staged stagedMatch) (m scoring.Match, r fileRecord, err error) {
	if staged.text == nil {
		r, err = decodeRecord(staged.record)
		j, replayErr := journal.Replay(r.Journal)
		if err != nil || replayErr != nil || !archive.IsID(j.Match.ID) {
			return m, r, archive.BadSection{Key: recordsSection}
		}
		return j.Match, r, nil
	}
	m, err = scoring.ReadMatch(staged.text, staged.nth)
	switch {
	case err != nil && staged.binned:
		return m, r, archive.BadSection{Key: binSection, Detail: err}
	case err != nil:
	case m.ID == "":
		// Two alike in one file are two matches.
		var earlier int
		err = in.QueryRow(`INSERT INTO alike VALUES (?, 0) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count`, contentID(m, 0)).Scan(&earlier)
		m.ID = contentID(m, earlier)
	case m.ID != staged.id:
		err = in.QueryRow(`SELECT (SELECT json FROM records WHERE id = ?)`, m.ID).Scan(&staged.record)
	}
	if err == nil {
		r, err = decodeRecord(staged.record)
	}
	return m, r, err
}

// maxEntries bounds the time that a journal from a file takes to replay.
const maxEntries = 2 * scoring.MaxDeals

// replay replays the journal that came with a match.
func replay(entries []journal.Entry, m scoring.Match, limited bool) (j journal.Journal, usable bool) {
	if len(entries) == 0 || limited && len(entries) > maxEntries || !timesEncodable(entries) {
		return j, false
	}
	start := entries[0].Match
	if start == nil || start.Variant.Key != m.Variant.Key || start.Seats != m.Seats {
		return j, false
	}
	start.ID = m.ID
	// A date that was corrected stays in the journal, which is how a copy from before the correction is known.
	if !slices.ContainsFunc(entries, journal.Entry.Redates) || start.Started.IsZero() || !model.IsStorableTime(start.Started) {
		start.Started = m.Started
	}
	j, err := journal.Replay(entries)
	return j, err == nil
}

// bringUpTo makes the match as written the truth: where someone has edited it, the journal gets that as a last correction.
func bringUpTo(j journal.Journal, m scoring.Match) (journal.Journal, error) {
	j, err := j.CorrectedTo(m, j.Last().At)
	if err == nil && !j.Match.Started.Equal(m.Started) {
		return j.With(journal.Redating(m.Labels, m.Started, j.Last().At))
	}
	return j, err
}

// timesEncodable reports whether every time in a journal can be written again.
func timesEncodable(entries []journal.Entry) bool {
	odd := func(d scoring.Deal) bool { return !model.IsEncodableTime(d.At) }
	return !slices.ContainsFunc(entries, func(e journal.Entry) bool {
		return !model.IsEncodableTime(e.At) || !model.IsStorableTime(e.Started) || e.Deal != nil && odd(*e.Deal) || e.Change != nil && slices.ContainsFunc(e.Change.Deals, odd)
	})
}
