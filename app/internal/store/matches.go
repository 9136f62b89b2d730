package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mattn/go-sqlite3"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

// Hand is what has been set for the deal being played.
type Hand struct {
	Call  scoring.Call `json:"call,omitempty"`
	Trump scoring.Suit `json:"trump,omitempty"`
	// Asking is an outcome that was tapped and still lacks a fact.
	Asking *scoring.Deal `json:"asking,omitempty"`
}

// Append saves a journal's newest entry, and the hand as it then stands. It
// fails with [ErrStale] if someone else added to the journal first.
func (s *Store) Append(j journal.Journal, hand Hand) error {
	return s.write(func(tx *sql.Tx) error {
		if err := saveJournal(tx, j, len(j.Entries)-1); err != nil {
			return err
		}
		return saveHand(tx, j.Match.ID, hand)
	})
}

// saveJournal saves a journal's entries from one on, and what lists show of its match.
func saveJournal(tx *sql.Tx, j journal.Journal, from int) error {
	m, state := j.Match, "open"
	if m.Score().Over() {
		state = "over"
	} else if m.Abandoned {
		state = "abandoned"
	}
	match, err := json.Marshal(m)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(`INSERT INTO matches (id, started, changed, variant, state, match) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET changed = excluded.changed, state = excluded.state, match = excluded.match`,
		m.ID, m.Started.UnixMilli(), j.Last().At.UnixMilli(), m.Variant.Key, state, string(match)); err != nil {
		return err
	}
	for seq := from; seq < len(j.Entries); seq++ {
		entry, err := json.Marshal(j.Entries[seq])
		if err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO journal (match_id, seq, entry) VALUES (?, ?, ?)`, m.ID, seq, string(entry))
		if e, ok := errors.AsType[sqlite3.Error](err); ok && e.ExtendedCode == sqlite3.ErrConstraintPrimaryKey {
			return ErrStale
		} else if err != nil {
			return err
		}
	}
	return nil
}

// SetHand saves what is set for a match's deal in hand.
func (s *Store) SetHand(id string, hand Hand) error {
	return s.write(func(tx *sql.Tx) error { return saveHand(tx, id, hand) })
}

func saveHand(tx *sql.Tx, id string, hand Hand) error {
	text, err := json.Marshal(hand)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE matches SET hand = ? WHERE id = ?`, string(text), id)
	return err
}

// scanJSON scans a row whose one column is JSON.
func scanJSON[T any](rows *sql.Rows) (value T, err error) {
	var text sql.RawBytes
	if err := rows.Scan(&text); err != nil {
		return value, err
	}
	if err := json.Unmarshal(text, &value); err != nil {
		return value, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return value, nil
}

// Load replays a match's journal.
func (s *Store) Load(id string) (journal.Journal, Hand, error) {
	hands, err := collect(s.reader, scanJSON[Hand], `SELECT hand FROM matches WHERE id = ?`, id)
	if err != nil {
		return journal.Journal{}, Hand{}, err
	}
	if len(hands) == 0 {
		return journal.Journal{}, Hand{}, ErrNoMatch
	}
	entries, err := collect(s.reader, scanJSON[journal.Entry], `SELECT entry FROM journal WHERE match_id = ? ORDER BY seq`, id)
	if err != nil {
		return journal.Journal{}, Hand{}, err
	}
	j, err := journal.Replay(entries)
	if err != nil {
		err = fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return j, hands[0], err
}

// Listed is a match as a list shows it.
type Listed struct {
	scoring.Match
	Changed time.Time
}

// Unfinished lists up to limit matches that are neither over nor abandoned, newest first.
func (s *Store) Unfinished(limit int) ([]Listed, error) {
	return collect(s.reader, func(rows *sql.Rows) (l Listed, err error) {
		var changed int64
		var match sql.RawBytes
		if err := rows.Scan(&changed, &match); err != nil {
			return l, err
		}
		l.Changed = time.UnixMilli(changed).UTC()
		return l, json.Unmarshal(match, &l.Match)
	}, `SELECT changed, match FROM matches WHERE state = 'open' ORDER BY started DESC, rowid DESC LIMIT ?`, limit)
}
