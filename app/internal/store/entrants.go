package store

import (
	"database/sql"
	"encoding/json"
	"slices"

	"couillon/app/internal/reconcile"
)

// renamedEntrants is a column for a row of tournaments: by player ID, the names that may no longer be as they were typed.
const renamedEntrants = `(` + presentNames + ` WHERE owner = tournaments.id AND named.changed != 0)`

func (t Tournament) entrantNames() (names []string) {
	for _, entrant := range t.Entrants {
		names = append(names, entrant.Names()...)
	}
	return names
}

// entrantIDs lists the player of each of [Tournament.entrantNames].
func (t Tournament) entrantIDs() (ids []string) {
	for _, name := range t.entrantNames() {
		ids = append(ids, t.PlayerIDs[name])
	}
	return ids
}

// identify gives each entrant a player. It leaves the map that the tournament had as it was, since copies share it.
func (t *Tournament) identify(playerFor func(name string) (id string, err error)) error {
	var ids map[string]string
	if len(t.Entrants) > 0 {
		ids = make(map[string]string, len(t.Entrants))
	}
	for _, name := range t.entrantNames() {
		if !isPlayerName(name) {
			continue // as the first release took them, such as one that shows nothing
		}
		id, err := playerFor(name)
		if err != nil {
			return err
		}
		ids[name] = id
	}
	t.PlayerIDs = ids
	return nil
}

// identifyTyped finds the players of the names that are new since a tournament was stored.
// The others stay who they are, whatever they are called by now.
func (s *Store) identifyTyped(tx *sql.Tx, t *Tournament, stored Tournament) error {
	known, met := map[string]bool{}, map[string]bool{}
	for _, id := range stored.PlayerIDs {
		known[id] = true
	}
	return t.identify(func(name string) (string, error) {
		if id := t.PlayerIDs[name]; id != "" && known[id] {
			met[id] = true
			return id, nil
		}
		id, err := s.playerTyped(tx, name)
		if err != nil || met[id] {
			return id, err
		}
		met[id] = true
		return id, respell(tx, id, name, t.ID)
	})
}

// identifyOld finds the players of a tournament from a file or an earlier release, and gives it their present names.
// A name without a player who is known here means whoever had it then, or has it in a version that is here.
func identifyOld(tx *sql.Tx, t *Tournament, here []Tournament) error {
	var likely map[int64]string
	err := t.identify(func(name string) (string, error) {
		person, err := personWithID(tx, t.PlayerIDs[name])
		if err != nil || person != 0 {
			return t.PlayerIDs[name], err
		}
		if likely == nil {
			if likely, err = entrantsByPerson(tx, here); err != nil {
				return "", err
			}
		}
		return playerOnce(tx, name, t.Started, likely)
	})
	if err != nil {
		return err
	}
	return t.loadNames(tx)
}

func entrantsByPerson(tx *sql.Tx, versions []Tournament) (map[int64]string, error) {
	ids := map[int64]string{}
	for _, t := range slices.Backward(versions) {
		for _, id := range t.entrantIDs() {
			person, err := personWithID(tx, id)
			if err != nil {
				return nil, err
			}
			ids[person] = id
		}
	}
	delete(ids, 0)
	return ids, nil
}

// applyNames gives a tournament the names of [renamedEntrants].
func (t *Tournament) applyNames(column []byte) error {
	if string(column) == "{}" {
		return nil
	}
	var names map[string]string
	if err := json.Unmarshal(column, &names); err != nil {
		return unreadable(err)
	}
	t.Entrants, t.PlayerIDs = reconcile.Renamed(t.Entrants, t.PlayerIDs, names)
	return nil
}

// loadNames gives a tournament, stored or not, its players' present names.
func (t *Tournament) loadNames(tx *sql.Tx) error {
	var names []byte
	if err := tx.QueryRow(`SELECT json_group_object(entered.id, named.name) FROM players entered JOIN players named ON named.n = coalesce(entered.person, entered.n)
		WHERE entered.id IN (SELECT value FROM json_each(?)) AND named.changed != 0`, asJSON(t.entrantIDs())).Scan(&names); err != nil {
		return err
	}
	return t.applyNames(names)
}
