package store

import (
	"database/sql"
	"slices"
	"time"

	"couillon/scoring"
)

// Tournaments and seasons hold the ID of each player whom they name, and are
// given the present names as they are read. So a rename has nothing to rewrite.

// attendees is a table to select from: the rows of attendance, each with the person whom its player counts as.
const attendees = `(SELECT attendance.*, coalesce(person, n) AS person FROM attendance JOIN players ON n = player) AS attendees`

// ownersOf is a list in SQL: the tournaments and seasons that name a person who meets a condition.
func ownersOf(condition string) string {
	return `(SELECT owner FROM attendance WHERE player IN (SELECT n FROM players WHERE coalesce(person, n) IN (SELECT n FROM players WHERE ` + condition + `)))`
}

// eveningsOf is a query for the evenings, those in the bin too, of the person whose ID a parameter holds.
func eveningsOf(parameter string) string {
	return `SELECT evening FROM ` + attendees + ` WHERE evening != '' AND person = (SELECT n FROM players WHERE id = ` + parameter + `)`
}

// presentNames is a query for the names, by player ID, in the rows of attendance that a WHERE after it chooses.
const presentNames = `SELECT json_group_object(entered.id, named.name) FROM attendance JOIN players entered ON entered.n = player
	JOIN players named ON named.n = coalesce(entered.person, entered.n)`

// attendance is who was at one evening.
type attendance struct {
	evening string
	players []string // IDs
	played  time.Time
}

// saveAttendance replaces all that is noted for a tournament or a season.
func saveAttendance(tx *sql.Tx, owner string, removed bool, evenings ...attendance) error {
	if _, err := tx.Exec(`DELETE FROM attendance WHERE owner = ?`, owner); err != nil {
		return err
	}
	for _, a := range evenings {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO attendance (owner, evening, player, removed, played)
			SELECT ?, ?, n, ?, ? FROM players WHERE id IN (SELECT value FROM json_each(?))`,
			owner, a.evening, removed, millis(a.played), asJSON(a.players)); err != nil {
			return err
		}
	}
	return nil
}

// noonOf is a time that lies on a date in nearly every zone. It is zero for no date.
func noonOf(date string) time.Time {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return time.Time{}
	}
	return day.Add(12 * time.Hour)
}

func playerID(tx *sql.Tx, n int64) (id string, err error) {
	err = tx.QueryRow(`SELECT id FROM players WHERE n = ?`, n).Scan(&id)
	return id, err
}

// personWithID is whom the player with an ID counts as. It is 0 if there is no such player.
func personWithID(tx *sql.Tx, id string) (int64, error) {
	return numberOrZero(tx.QueryRow(`SELECT coalesce(person, n) FROM players WHERE id = ?`, id))
}

// playerTyped is the ID of the player who is meant by a name that this window has just been given.
func (s *Store) playerTyped(tx *sql.Tx, name string) (string, error) {
	key := scoring.NameKey(name)
	n, err := holderOf(tx, key)
	if err == nil && n == 0 {
		n, err = s.renames.unseen(tx, key) // this window may still offer a name that another has changed
	}
	if err == nil && n == 0 {
		n, err = playerCalled(tx, name)
	}
	if err != nil {
		return "", err
	}
	return playerID(tx, n)
}

// respell gives a player who is known nowhere but in one tournament or season the
// spelling that is now typed there, so that "odile" put right does not linger in the lists.
func respell(tx *sql.Tx, id, name, owner string) error {
	_, err := tx.Exec(`UPDATE players SET name = ?2 WHERE id = ?1 AND name != ?2 AND key = ?3 AND changed = 0
		AND NOT EXISTS (SELECT 1 FROM seats WHERE player = n) AND NOT EXISTS (SELECT 1 FROM attendance WHERE player = n AND owner != ?4)`,
		id, scoring.TidyName(name), scoring.NameKey(name), owner)
	return err
}

// playerOnce is the ID of the player whom a name meant at some time. Of several who
// have had it, one of those likely is taken: they are given as IDs by person.
func playerOnce(tx *sql.Tx, name string, at time.Time, likely map[int64]string) (string, error) {
	former, err := formerHoldersOf(tx, name)
	if err != nil {
		return "", err
	}
	holder, err := holderOf(tx, scoring.NameKey(name))
	if err != nil {
		return "", err
	}
	var then, before []int64
	for _, h := range former {
		if at.Before(h.until) {
			then = append(then, h.person)
		} else {
			before = append(before, h.person)
		}
	}
	for _, person := range slices.Concat(then, []int64{holder}, before) {
		if id := likely[person]; id != "" {
			return id, nil
		}
	}
	if len(then) > 0 {
		return playerID(tx, then[0])
	}
	n, err := playerCalled(tx, name)
	if err != nil {
		return "", err
	}
	return playerID(tx, n)
}
