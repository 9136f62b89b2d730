package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"couillon/app/internal/fold"
	"couillon/scoring"
)

// The ways in which a new name can be refused.
const (
	ErrNoName    Fault = "players.no-name"
	ErrNameTaken Fault = "players.taken"
)

// Player is someone who has sat at a match that is not in the bin.
type Player struct {
	ID, Name string
	Matches  int
	Last     time.Time // the start of their last match
}

// Players lists everyone, those who played last first.
func (s *Store) Players() ([]Player, error) {
	return collect(s.reader, func(rows *sql.Rows) (p Player, err error) {
		var last int64
		err = rows.Scan(&p.ID, &p.Name, &p.Matches, &last)
		p.Last = moment(last)
		return p, err
	}, `SELECT players.id, name, count(DISTINCT match), max(started)
		FROM players CROSS JOIN seats ON player = players.n CROSS JOIN matches ON matches.n = match
		WHERE `+counted+` GROUP BY players.n ORDER BY max(started) DESC, players.search`)
}

// NameKey is what two ways of typing one name have in common. Accents tell
// names apart; case and spare blanks do not.
func NameKey(name string) string { return strings.ToLower(tidy(name)) }

func tidy(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// seat notes who sits where in a match.
func seat(tx *sql.Tx, match int64, m scoring.Match, called func(name string) (int64, error)) error {
	if _, err := tx.Exec(`DELETE FROM seats WHERE match = ?`, match); err != nil {
		return err
	}
	for seat := range m.Players {
		if strings.TrimSpace(m.Player(seat)) == "" {
			continue
		}
		player, err := called(m.Player(seat))
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO seats (match, seat, player) VALUES (?, ?, ?)`, match, seat, player); err != nil {
			return err
		}
	}
	return nil
}

// playerCalled finds the player who has a name or has had it merged into
// theirs, or else makes one. A name given up by renaming is free for another.
func playerCalled(tx *sql.Tx, name string) (n int64, err error) {
	key := NameKey(name)
	err = tx.QueryRow(`SELECT person.n FROM players spelling JOIN players person ON person.id = coalesce(spelling.merged, spelling.id)
		WHERE spelling.key = ? ORDER BY spelling.merged IS NOT NULL LIMIT 1`, key).Scan(&n)
	// The ID comes from the name, so that two devices which each meet an Odile agree on who she is.
	for id := derivedID("player " + key); errors.Is(err, sql.ErrNoRows); id = derivedID(id) {
		err = tx.QueryRow(`INSERT INTO players (id, name, key, search) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING n`,
			id, tidy(name), key, fold.Text(key)).Scan(&n)
	}
	return n, err
}

// derivedID is the UUID of some text. It must never change: see [contentID].
func derivedID(text string) string {
	return uuid.NewSHA1(uuid.NewSHA1(uuid.NameSpaceDNS, []byte("scoreboard.couillon.be")), []byte(text)).String()
}

// Rename gives a player another name in every match. It fails with
// [ErrNameTaken] if that is someone else's: those two can be merged.
func (s *Store) Rename(id, name string, now time.Time) error {
	name, key := tidy(name), NameKey(name)
	if name == "" {
		return ErrNoName
	}
	if utf8.RuneCountInString(name) > scoring.MaxNameLength {
		return &scoring.Error{Cause: scoring.TooLong, Field: "players", Max: scoring.MaxNameLength}
	}
	return s.write(func(tx *sql.Tx) error {
		var taken bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM players JOIN seats ON player = players.n JOIN matches ON matches.n = match
			WHERE key = ?1 AND players.id != ?2 AND (`+counted+`
				OR match IN (SELECT match FROM seats WHERE player = (SELECT n FROM players WHERE id = ?2))))`, key, id).Scan(&taken); err != nil {
			return err
		}
		if taken {
			return ErrNameTaken
		}
		// A namesake who is in no list and never sat at their table, such as a slip that was corrected, is then merged in.
		if _, err := tx.Exec(`UPDATE players SET name = ?3, key = ?4, search = ?5, changed = `+latest+` WHERE id = ?2`,
			now.UnixMilli(), id, name, key, fold.Text(key)); err != nil {
			return err
		}
		return unite(tx, nil)
	})
}

// latest is a time, given as the first argument, or one after every change so far if the clock went back.
const latest = `max(?1, (SELECT max(changed) + 1 FROM players))`

// SatTogether reports whether two players were ever at one table, which one person under two names cannot have been.
func (s *Store) SatTogether(one, other string) (together bool, err error) {
	err = s.reader.QueryRow(`SELECT EXISTS (SELECT 1 FROM seats a JOIN seats b USING (match)
		WHERE a.player = (SELECT n FROM players WHERE id = ?) AND b.player = (SELECT n FROM players WHERE id = ?))`, one, other).Scan(&together)
	return together, explained(err)
}

// MergePlayers makes one player a spelling of another, whose name stays.
func (s *Store) MergePlayers(spelling, into string, now time.Time) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`UPDATE players SET changed = `+latest+` WHERE id = ?2`, now.UnixMilli(), into); err != nil {
			return err
		}
		return unite(tx, []playerRecord{{ID: spelling, Merged: into}})
	})
}

// playerRecord is a row of players, and an item of an archive's.
type playerRecord struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Changed time.Time `json:"changed,omitzero"`
	Merged  string    `json:"merged_into,omitempty"`
}

const selectPlayerRecords = `SELECT id, name, changed, coalesce(merged, '') FROM players `

func scanPlayerRecord(rows *sql.Rows) (p playerRecord, err error) {
	var changed int64
	err = rows.Scan(&p.ID, &p.Name, &changed, &p.Merged)
	p.Changed = moment(changed)
	return p, err
}

// playerRecords lists the players that a backup needs: all but slips that were corrected.
func playerRecords(tx *sql.Tx) ([]playerRecord, error) {
	return collect(tx, scanPlayerRecord, selectPlayerRecords+`
		WHERE changed != 0 OR merged IS NOT NULL OR n IN (SELECT player FROM seats) OR id IN (SELECT merged FROM players) ORDER BY key, id`)
}

// unite makes one person of the players that were ever merged, here or in some
// more records, and of those with one name. Of each such group, the one changed
// last stays. So two devices agree, in whichever order and direction they merged.
func unite(tx *sql.Tx, more []playerRecord) error {
	players, err := collect(tx, scanPlayerRecord, selectPlayerRecords+`ORDER BY changed DESC, id`)
	if err != nil {
		return err
	}
	places, into := map[string]int{}, make([]int, len(players))
	for i, p := range players {
		places[p.ID], into[i] = i, i
	}
	person := func(i int) int {
		for ; into[i] != i; i = into[i] {
			into[i] = into[into[i]]
		}
		return i
	}
	for _, p := range slices.Concat(players, more) {
		one, known := places[p.ID]
		if other, merged := places[p.Merged]; known && merged {
			one, other = person(one), person(other)
			into[max(one, other)] = min(one, other)
		}
	}
	holders := map[string]int{}
	for i, p := range players {
		if holder, held := holders[NameKey(p.Name)]; held && into[i] == i {
			into[i] = holder
		} else if into[i] == i {
			holders[NameKey(p.Name)] = i
		}
	}
	for i, p := range players {
		if id := players[person(i)].ID; id != cmp.Or(p.Merged, p.ID) {
			if _, err := tx.Exec(`UPDATE players SET merged = nullif(?, id) WHERE id = ?`, id, p.ID); err != nil {
				return err
			}
		}
	}
	_, err = tx.Exec(`UPDATE seats SET player = (SELECT person.n FROM players spelling JOIN players person ON person.id = spelling.merged WHERE spelling.n = player)
		WHERE player IN (SELECT n FROM players WHERE merged IS NOT NULL)`)
	return err
}
