package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"couillon/app/internal/fold"
	"couillon/scoring"
)

// saveSeats notes who sits where in a match that has no seats. It asks for the player of each seat that has a name.
func saveSeats(tx *sql.Tx, match int64, m scoring.Match, playerIn func(seat int) (int64, error)) error {
	for seat, name := range seatedNames(m) {
		if scoring.NameKey(name) == "" {
			continue
		}
		player, err := playerIn(seat)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO seats (match, seat, seated, player) VALUES (?1, ?2, ?3, (SELECT coalesce(person, n) FROM players WHERE n = ?3))`,
			match, seat, player); err != nil {
			return err
		}
	}
	return nil
}

func clearSeats(tx *sql.Tx, match int64) error {
	_, err := tx.Exec(`DELETE FROM seats WHERE match = ?`, match)
	return err
}

// seatByName seats the names that this window has given a match.
func (s *Store) seatByName(tx *sql.Tx, match int64, m scoring.Match) error {
	sitters, err := sittersAt(tx, match)
	if err == nil {
		err = clearSeats(tx, match)
	}
	if err != nil {
		return err
	}
	return saveSeats(tx, match, m, func(seat int) (int64, error) {
		key := scoring.NameKey(seatedName(m, seat))
		if sitter, found := sitterWho(sitters, seat, func(p sitter) bool { return scoring.NameKey(p.name) == key }); found {
			return sitter.seated, nil
		}
		// This window may still show a name that another has changed.
		renamed, err := s.renames.unseen(tx, key)
		if err != nil {
			return 0, err
		}
		if sitter, found := sitterWho(sitters, seat, func(p sitter) bool { return p.person == renamed }); found {
			return sitter.seated, nil
		}
		holder, err := holderOf(tx, key)
		if err != nil || holder != 0 || renamed != 0 {
			return cmp.Or(holder, renamed), err
		}
		return playerCalled(tx, seatedName(m, seat))
	})
}

// sitter is who sits in one of a match's seats.
type sitter struct {
	seat           int
	seated, person int64  // the player, and whom they count as
	name           string // the person's
}

func sittersAt(tx *sql.Tx, match int64) ([]sitter, error) {
	return collect(tx, func(rows *sql.Rows) (p sitter, err error) {
		err = rows.Scan(&p.seat, &p.seated, &p.person, &p.name)
		return p, err
	}, `SELECT seat, seated, player, name FROM seats JOIN players ON n = player WHERE match = ?`, match)
}

// sitterWho finds a sitter who fits, for preference the one in some seat.
func sitterWho(sitters []sitter, seat int, fits func(sitter) bool) (sitter, bool) {
	fitting := slices.DeleteFunc(slices.Clone(sitters), func(p sitter) bool { return !fits(p) })
	if len(fitting) == 0 {
		return sitter{}, false
	}
	return fitting[max(slices.IndexFunc(fitting, func(p sitter) bool { return p.seat == seat }), 0)], true
}

// numberOrZero is the result of a query for a player, or 0 if it finds none.
func numberOrZero(row *sql.Row) (n int64, err error) {
	err = row.Scan(&n)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return n, err
}

// holderOf finds the player who has a name or has had it merged into theirs. It is 0 if there is none.
func holderOf(tx *sql.Tx, key string) (int64, error) {
	return numberOrZero(tx.QueryRow(`SELECT coalesce(person, n) FROM players WHERE key = ? ORDER BY merged IS NOT NULL LIMIT 1`, key))
}

// playerCalled is [holderOf], or else a new player. A name given up by renaming is free for another.
func playerCalled(tx *sql.Tx, name string) (int64, error) {
	key := scoring.NameKey(name)
	n, err := holderOf(tx, key)
	for id := firstPlayerID(key); n == 0 && err == nil; id = derivedID(id) {
		n, err = numberOrZero(tx.QueryRow(`INSERT INTO players (id, name, key, search) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING n`,
			id, scoring.TidyName(name), key, fold.Text(key)))
	}
	return n, err
}

// firstPlayerID is the ID of the first player to have a name. It comes from the
// name, so that two devices which each meet an Odile agree on who she is.
func firstPlayerID(key string) string { return derivedID("player " + key) }

// firstReleaseKey is the key that the first release gave a name. It told the kinds of apostrophe and hyphen apart.
func firstReleaseKey(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

// formerHolder is someone who had a name until they were renamed.
type formerHolder struct {
	person int64
	until  time.Time
}

// formerHoldersOf lists those who gave up a name, the earliest first. A rename
// from before former names were kept still shows in the player's ID.
func formerHoldersOf(tx *sql.Tx, name string) ([]formerHolder, error) {
	key := scoring.NameKey(name)
	return collect(tx, func(rows *sql.Rows) (h formerHolder, err error) {
		var until int64
		err = rows.Scan(&h.person, &until)
		h.until = timeOf(until)
		return h, err
	}, `SELECT coalesce(person, players.n), until FROM former_names JOIN players ON id = player WHERE former_names.key = ?1
		UNION ALL SELECT coalesce(person, n), changed FROM players
			WHERE id IN (?2, ?3) AND key != ?1 AND NOT EXISTS (SELECT 1 FROM former_names WHERE key = ?1 AND player = players.id)
		ORDER BY 2`, key, firstPlayerID(key), firstPlayerID(firstReleaseKey(name)))
}

// PresentName is what the player who was last called by a name is called now. It
// is for a name that was remembered, as against one that has just been typed.
func (s *Store) PresentName(name string) (present string, err error) {
	present = name
	err = s.read("find a present name", func(tx *sql.Tx) error {
		holder, err := holderOf(tx, scoring.NameKey(name))
		if err != nil || holder != 0 {
			return err
		}
		former, err := formerHoldersOf(tx, name)
		if err != nil || len(former) == 0 {
			return err
		}
		return tx.QueryRow(`SELECT name FROM players WHERE n = ?`, former[len(former)-1].person).Scan(&present)
	})
	return present, err
}

// knownRenames tells the renames that a window knows of from those that it does not.
type knownRenames struct {
	lastAtLaunch int64    // of former_names
	madeHere     sync.Map // the keys that were given up through this Store
}

func (k *knownRenames) load(db *sql.DB) error {
	return db.QueryRow(`SELECT coalesce(max(n), 0) FROM former_names`).Scan(&k.lastAtLaunch)
}

func (k *knownRenames) note(formerName string) { k.madeHere.Store(scoring.NameKey(formerName), true) }

// unseen finds the player who gave up a name without this window's knowing. It is 0 if there is none.
func (k *knownRenames) unseen(tx *sql.Tx, key string) (int64, error) {
	if _, known := k.madeHere.Load(key); known {
		return 0, nil
	}
	return numberOrZero(tx.QueryRow(`SELECT coalesce(person, players.n) FROM former_names JOIN players ON id = player
		WHERE former_names.key = ? AND former_names.n > ? ORDER BY former_names.n LIMIT 1`, key, k.lastAtLaunch))
}
