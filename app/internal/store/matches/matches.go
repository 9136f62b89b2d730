package matches

import (
	"cmp"
	"database/sql"
	"errors"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// MatchService saves, lists and adds up matches.
type MatchService struct{ *database.DB }

// Append saves one more entry of a journal, and the hand as it then stands. It returns the
// journal with that entry. It fails with [model.ErrStale] if someone else added to
// the journal first, and with [model.ErrNoMatch] if they deleted the match.
func (s MatchService) Append(j journal.Journal, e journal.Entry, hand model.Hand) (next journal.Journal, err error) {
	err = s.Write("add to a match", func(tx *database.Tx) (err error) {
		m := Stored{Shelf: InHistory}
		if len(j.Entries) > 0 {
			if m, err = unchangedMatch(tx, j); err != nil {
				return err
			}
		}
		labels, isLabel := e.NewLabels()
		if isLabel {
			if _, err := j.With(e); err != nil { // the limits are those of the names, and not of their IDs
				return err
			}
			shown := &model.ShownNames{IDs: journal.Names(m.Journal.Match.Labels), Names: journal.Names(j.Match.Labels)}
			if err := players.TakeNames(tx, journal.NameSlots(&labels), shown); err != nil {
				return err
			}
			e = e.WithLabels(labels)
		}
		if m.Journal, err = m.Journal.With(e); err != nil {
			return err
		}
		m.Hand = hand
		if e.Kind == journal.Deal && len(j.Match.Deals) > 0 && !e.Redates() && !m.Journal.Match.Score().Over() {
			err = saveScore(tx, m)
		} else {
			err = Save(tx, m)
		}
		if database.IsDuplicate(err) {
			return model.ErrStale
		}
		next = m.Journal
		return cmp.Or(err, showPlayers(tx, &next.Match))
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
func unchangedMatch(tx *database.Tx, j journal.Journal) (m Stored, err error) {
	var entries int
	err = tx.QueryRow(`SELECT n, origin, shelf, entries FROM matches WHERE id = ? AND shelf != 'bin'`, j.Match.ID).Scan(&m.Row, &m.Origin, &m.Shelf, &entries)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return m, model.ErrNoMatch
	case err == nil && entries != len(j.Entries):
		return m, model.ErrStale
	}
	j.Match = j.AsWritten()
	m.Journal = j
	return m, err
}

// SetHand saves what is set for a match's deal in hand. It fails with
// [model.ErrStale] if the journal has grown, as the hand was then meant for another deal.
func (s MatchService) SetHand(j journal.Journal, hand model.Hand) error {
	return s.Write("save the hand", func(tx *database.Tx) error {
		m, err := unchangedMatch(tx, j)
		if err != nil {
			return err
		}
		m.Hand = hand
		d, err := m.document()
		if err == nil {
			_, err = tx.Put(d)
		}
		return err
	})
}

// Load replays the journal of a match that is not in the bin. Its Match has the names of the people whose IDs its entries hold.
func (s MatchService) Load(id string) (journal.Journal, model.Hand, error) {
	m, err := database.Fetch(s.DB, "load a match", func(tx *database.Tx) (Stored, error) {
		found, err := Load(tx, `id = ? AND shelf != 'bin'`, id)
		if len(found) == 0 {
			return Stored{}, cmp.Or[error](err, model.ErrNoMatch)
		}
		err = showPlayers(tx, &found[0].Journal.Match)
		return found[0], err
	})
	return m.Journal, m.Hand, err
}

func showPlayers(tx *database.Tx, m *scoring.Match) error {
	_, err := players.ShowNames(tx, journal.NameSlots(&m.Labels))
	return err
}
