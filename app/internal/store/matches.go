package store

import (
	"cmp"
	"database/sql"
	"errors"

	"couillon/app/internal/model/journal"
	"couillon/scoring"
)

// Hand is what has been set for the deal being played.
type Hand struct {
	scoring.CallSet
	Trump scoring.Suit `json:"trump,omitempty"`
	// Asking is an outcome that was tapped and still lacks a fact.
	Asking *scoring.Deal `json:"asking,omitempty"`
}

// Append saves one more entry of a journal, and the hand as it then stands. It returns the
// journal with that entry. It fails with [ErrStale] if someone else added to
// the journal first, and with [ErrNoMatch] if they deleted the match.
func (s *Store) Append(j journal.Journal, e journal.Entry, hand Hand) (next journal.Journal, err error) {
	err = s.write("add to a match", func(tx *transaction) (err error) {
		m := storedMatch{shelf: inHistory}
		if len(j.Entries) > 0 {
			if m, err = tx.unchangedMatch(j); err != nil {
				return err
			}
		}
		labels, isLabel := e.NewLabels()
		if isLabel {
			if _, err := j.With(e); err != nil { // the limits are those of the names, and not of their IDs
				return err
			}
			shown := &shownNames{journal.Names(m.journal.Match.Labels), journal.Names(j.Match.Labels)}
			if err := tx.takeNames(journal.NameSlots(&labels), shown); err != nil {
				return err
			}
			e = e.WithLabels(labels)
		}
		if m.journal, err = m.journal.With(e); err != nil {
			return err
		}
		m.hand = hand
		if isLabel {
			err = tx.saveMatch(m.encode())
		} else {
			err = tx.saveScore(m.encode())
		}
		if isDuplicate(err) {
			return ErrStale
		}
		next = m.journal
		return cmp.Or(err, tx.showPlayers(&next.Match))
	})
	if err != nil {
		return j, err
	}
	if next.Match.Score().Over() {
		s.Snapshot(e.At)
	}
	return next, nil
}

// unchangedMatch is the stored match whose journal a window holds, without reading that again.
func (tx *transaction) unchangedMatch(j journal.Journal) (m storedMatch, err error) {
	var entries int
	err = tx.QueryRow(`SELECT n, origin, shelf, entries FROM matches WHERE id = ? AND shelf != 'bin'`, j.Match.ID).Scan(&m.n, &m.origin, &m.shelf, &entries)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return m, ErrNoMatch
	case err == nil && entries != len(j.Entries):
		return m, ErrStale
	}
	j.Match = j.AsWritten()
	m.journal = j
	return m, err
}

// SetHand saves what is set for a match's deal in hand. It fails with
// [ErrStale] if the journal has grown, as the hand was then meant for another deal.
func (s *Store) SetHand(j journal.Journal, hand Hand) error {
	return s.write("save the hand", func(tx *transaction) error {
		m, err := tx.unchangedMatch(j)
		if err != nil {
			return err
		}
		m.hand = hand
		d, err := m.document()
		if err == nil {
			_, err = tx.put(d)
		}
		return err
	})
}

// Load replays the journal of a match that is not in the bin. Its Match has the names of the people whose IDs its entries hold.
func (s *Store) Load(id string) (journal.Journal, Hand, error) {
	m, err := fetch(s, "load a match", func(tx *transaction) (storedMatch, error) {
		found, err := tx.loadMatches(`id = ? AND shelf != 'bin'`, id)
		if len(found) == 0 {
			return storedMatch{}, cmp.Or[error](err, ErrNoMatch)
		}
		err = tx.showPlayers(&found[0].journal.Match)
		return found[0], err
	})
	return m.journal, m.hand, err
}

func (tx *transaction) showPlayers(m *scoring.Match) error {
	_, err := tx.showNames(journal.NameSlots(&m.Labels))
	return err
}
