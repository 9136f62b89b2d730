package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

// Hand is what has been set for the deal being played.
type Hand struct {
	scoring.CallSet
	Trump scoring.Suit `json:"trump,omitempty"`
	// Asking is an outcome that was tapped and still lacks a fact.
	Asking *scoring.Deal `json:"asking,omitempty"`
}

// Append saves a journal's newest entry, and the hand as it then stands. It
// fails with [ErrStale] if someone else added to the journal first, and with
// [ErrNoMatch] if they deleted the match.
func (s *Store) Append(j journal.Journal, hand Hand) error {
	err := s.write("add to a match", func(tx *sql.Tx) (err error) {
		var n int64
		var hasVersions bool
		if len(j.Entries) == 1 {
			n, err = insertMatch(tx, encodeMatch(j), j.Match.ID, hand)
		} else {
			err = tx.QueryRow(`SELECT n, EXISTS (SELECT 1 FROM matches other WHERE other.origin = matches.origin AND other.n != matches.n)
				FROM matches WHERE id = ? AND shelf != 'bin'`, j.Match.ID).Scan(&n, &hasVersions)
			if err == nil {
				err = extendMatch(tx, n, j, len(j.Entries)-1, hand)
			}
		}
		switch {
		case isDuplicate(err):
			return ErrStale
		case errors.Is(err, sql.ErrNoRows):
			return ErrNoMatch
		case err == nil && setsNames(j.Last()):
			err = s.seatByName(tx, n, j.Match)
		}
		if err != nil || !hasVersions {
			return err
		}
		return rearrange(tx, j.Match.ID, func(versions, *version) {}) // the entry may have made another version redundant
	})
	if err == nil && j.Match.Score().Over() {
		s.Snapshot(j.Last().At)
	}
	return err
}

func setsNames(e journal.Entry) bool { return e.Kind == journal.Start || e.Kind == journal.Label }

// SetHand saves what is set for a match's deal in hand. It fails with
// [ErrStale] if the journal has grown, as the hand was then meant for another deal.
func (s *Store) SetHand(j journal.Journal, hand Hand) error {
	return s.write("save the hand", func(tx *sql.Tx) error {
		err := tx.QueryRow(`UPDATE matches SET hand = ? WHERE id = ? AND NOT EXISTS (SELECT 1 FROM journal WHERE match = n AND seq = ?) RETURNING n`,
			asJSON(hand), j.Match.ID, len(j.Entries)).Scan(new(int64))
		if errors.Is(err, sql.ErrNoRows) {
			return ErrStale
		}
		return err
	})
}

// Load replays the journal of a match that is not in the bin.
func (s *Store) Load(id string) (j journal.Journal, hand Hand, err error) {
	err = s.read("load a match", func(tx *sql.Tx) error {
		var n int64
		var text []byte
		err := tx.QueryRow(`SELECT n, hand FROM matches WHERE id = ? AND shelf != 'bin'`, id).Scan(&n, &text)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoMatch
		} else if err != nil {
			return err
		}
		j, err = loadJournal(tx, n)
		if err != nil {
			return err
		}
		return decode(text, &hand)
	})
	return j, hand, err
}

// joinedEntries is a column for a row of matches: its journal as a JSON list. It is
// null if an entry is missing, since the rest might still replay, to a wrong score.
const joinedEntries = `(SELECT iif(count(*) = max(seq) + 1, '[' || group_concat(entry, ',') || ']', NULL)
	FROM (SELECT seq, entry FROM journal WHERE match = matches.n ORDER BY seq))`

// journalColumns are the columns that [decodeJournal] takes.
const journalColumns = joinedEntries + `, ` + renamedSeats

// decodeJournal replays a journal, and gives its players their present names.
func decodeJournal(text, renamed []byte) (journal.Journal, error) {
	var entries []journal.Entry
	if err := decode(text, &entries); err != nil {
		return journal.Journal{}, err
	}
	j, err := journal.Replay(entries)
	if err != nil {
		return j, unreadable(err)
	}
	err = applyNames(&j.Match, renamed)
	return j, err
}

func loadJournal(tx *sql.Tx, n int64) (journal.Journal, error) {
	var text, renamed []byte
	if err := tx.QueryRow(`SELECT `+journalColumns+` FROM matches WHERE n = ?`, n).Scan(&text, &renamed); err != nil {
		return journal.Journal{}, err
	}
	return decodeJournal(text, renamed)
}

// renamedSeats is a column for a row of matches: the names, by seat, that may
// no longer be as they were typed.
const renamedSeats = `(SELECT json_group_object(CAST(seat AS TEXT), name) FROM seats JOIN players ON players.n = player
	WHERE match = matches.n AND players.changed != 0)`

// applyNames gives a match the names of [renamedSeats].
func applyNames(m *scoring.Match, column []byte) error {
	if string(column) == "{}" {
		return nil
	}
	var names map[int]string
	if err := json.Unmarshal(column, &names); err != nil {
		return unreadable(err)
	}
	*m = withSeatedNames(*m, names)
	return nil
}
