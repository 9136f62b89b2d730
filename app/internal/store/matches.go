package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"

	"couillon/app/internal/fold"
	"couillon/app/internal/journal"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// Hand is what has been set for the deal being played.
type Hand struct {
	Call  scoring.Call `json:"call,omitempty"`
	Trump scoring.Suit `json:"trump,omitempty"`
	// Asking is an outcome that was tapped and still lacks a fact.
	Asking *scoring.Deal `json:"asking,omitempty"`
}

// Append saves a journal's newest entry, and the hand as it then stands. It
// fails with [ErrStale] if someone else added to the journal first, and with
// [ErrNoMatch] if they deleted the match.
func (s *Store) Append(j journal.Journal, hand Hand) error {
	err := s.write(func(tx *sql.Tx) error {
		n, shelf, err := saveJournal(tx, j, len(j.Entries)-1, j.Match.ID, hand)
		switch kind := j.Last().Kind; {
		case err != nil:
			return err
		case shelf == inBin:
			return ErrNoMatch
		case kind == journal.Start || kind == journal.Label:
			return seat(tx, n, j.Match, func(name string) (int64, error) { return playerCalled(tx, name) })
		}
		return nil
	})
	if err == nil && j.Match.Score().Over() {
		s.Snapshot(j.Last().At)
	}
	return err
}

// saveJournal saves a journal's entries from one on, and all that is kept of
// its match for lists. The origin counts only for a new match.
func saveJournal(tx *sql.Tx, j journal.Journal, from int, origin string, hand Hand) (n int64, on shelf, err error) {
	m, summary, state := j.Match, stats.Summarise(j.Match), "open"
	if summary.Winner != "" {
		state = "over"
	} else if m.Abandoned {
		state = "abandoned"
	}
	search := fold.Text(strings.Join(append([]string{m.Variant.Key, m.Place, m.Note}, m.Sides...), "\n"))
	if changed := j.Last().At.UnixMilli(); from == 0 {
		var added sql.Result
		added, err = tx.Exec(`INSERT INTO matches (hand, changed, state, search, summary, id, origin, started, variant) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			asJSON(hand), changed, state, search, asJSON(summary), m.ID, origin, m.Started.UnixMilli(), m.Variant.Key)
		if on = inHistory; err == nil {
			n, err = added.LastInsertId()
		}
	} else {
		err = tx.QueryRow(`UPDATE matches SET (hand, changed, state, search, summary) = (?, ?, ?, ?, ?) WHERE id = ? RETURNING n, shelf`,
			asJSON(hand), changed, state, search, asJSON(summary), m.ID).Scan(&n, &on)
	}
	if err == nil {
		_, err = tx.Exec(`INSERT INTO journal (match, seq, entry) SELECT ?, ? + key, value FROM json_each(?)`, n, from, asJSON(j.Entries[from:]))
	}
	switch e, _ := errors.AsType[sqlite3.Error](err); {
	case e.ExtendedCode == sqlite3.ErrConstraintPrimaryKey || e.ExtendedCode == sqlite3.ErrConstraintUnique:
		return 0, "", ErrStale
	case errors.Is(err, sql.ErrNoRows):
		return 0, "", ErrNoMatch
	case err != nil:
		return 0, "", err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO boards (match, board) VALUES (?, ?)`, n, asJSON(m))
	return n, on, err
}

// jsonValue is a value that goes into a column as JSON text.
type jsonValue[T any] struct{ of T }

func asJSON[T any](of T) jsonValue[T] { return jsonValue[T]{of} }

// Value encodes it.
func (v jsonValue[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(v.of)
	return string(text), err
}

// SetHand saves what is set for a match's deal in hand. It fails with
// [ErrStale] if the journal has grown, as the hand was then meant for another deal.
func (s *Store) SetHand(j journal.Journal, hand Hand) error {
	return s.write(func(tx *sql.Tx) error {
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
	err = s.read(func(tx *sql.Tx) error {
		var n int64
		var text []byte
		err := tx.QueryRow(`SELECT n, hand FROM matches WHERE id = ? AND shelf != 'bin'`, id).Scan(&n, &text)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoMatch
		} else if err != nil {
			return err
		}
		if j, err = loadJournal(tx, n); err != nil {
			return err
		}
		return decode(text, &hand)
	})
	return j, hand, err
}

// loadJournal replays a journal, and gives its players their present names.
func loadJournal(tx *sql.Tx, n int64) (journal.Journal, error) {
	entries, err := collect(tx, scanJSON[journal.Entry], `SELECT entry FROM journal WHERE match = ? ORDER BY seq`, n)
	if err != nil {
		return journal.Journal{}, err
	}
	j, err := journal.Replay(entries)
	if err != nil {
		return j, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	var renamed []byte
	if err := tx.QueryRow(`SELECT `+renamedSeats+` FROM matches WHERE n = ?`, n).Scan(&renamed); err != nil {
		return j, err
	}
	return j, rename(&j.Match, renamed)
}

// renamedSeats is a column for a row of matches: the names, by seat, that may
// no longer be as they were typed.
const renamedSeats = `(SELECT json_group_object(CAST(seat AS TEXT), name) FROM seats JOIN players ON players.n = player
	WHERE match = matches.n AND players.changed != 0)`

// rename gives a match the names of [renamedSeats].
func rename(m *scoring.Match, column []byte) error {
	var names map[int]string
	if err := decode(column, &names); err != nil {
		return err
	}
	m.Players = slices.Clone(m.Players) // the journal's entry keeps its own
	for seat := range m.Players {
		if name, ok := names[seat]; ok {
			m.Players[seat] = name
		}
	}
	return nil
}
