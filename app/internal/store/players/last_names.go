package players

import (
	"cmp"
	"encoding/json"
	"errors"
	"strconv"

	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// Names are remembered by the number of seats, so that they follow a table from one game to another.
func LastNamesKey(seats int) string { return "names " + strconv.Itoa(seats) }

// RememberNames keeps a match's players and the names of its sides for [PlayerService.LastNames].
func (s PlayerService) RememberNames(m scoring.Match) error {
	return s.Write("remember the names", func(tx *database.Tx) error {
		return SaveLastNames(tx, m.Seats, scoring.Labels{Sides: m.Sides, Players: m.Players})
	})
}

// SaveLastNames is [PlayerService.RememberNames] within a transaction.
func SaveLastNames(tx *database.Tx, seats int, l scoring.Labels) error {
	if err := TakeNames(tx, journal.NameSlots(&l), nil); err != nil {
		return err
	}
	text, err := json.Marshal(l)
	return cmp.Or(err, tx.SaveSetting(LastNamesKey(seats), string(text)))
}

// LastNames is the players and sides that were last given to so many seats, if any.
func (s PlayerService) LastNames(seats int) (scoring.Labels, error) {
	return database.Fetch(s.DB, "recall the names", func(tx *database.Tx) (l scoring.Labels, err error) {
		text, err := tx.Setting(LastNamesKey(seats))
		if err != nil || json.Unmarshal([]byte(text), &l) != nil {
			return scoring.Labels{}, err
		}
		for seat, id := range l.Players {
			p, err := HeadOf(tx, id)
			if err != nil && !errors.Is(err, ErrNobody) { // someone who never played may have been erased
				return scoring.Labels{}, err
			}
			l.Players[seat] = p.Name
			if p.Forgotten {
				l.Players[seat] = ""
			}
		}
		return l, nil
	})
}
