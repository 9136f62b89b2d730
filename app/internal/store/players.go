package store

import (
	"database/sql"
	"time"
	"unicode/utf8"

	"couillon/scoring"
)

// The ways in which a new name can be refused.
const (
	ErrNoName    Fault = "players.no-name"
	ErrNameTaken Fault = "players.taken"
)

// Player is someone who has sat at a match or been at an evening that is not in the bin.
type Player struct {
	ID, Name string
	Matches  int
	Evenings int       // tournaments, and the evenings that seasons have read from files
	Last     time.Time // their last match or evening; zero if none has a date
}

// Players lists everyone, those who played last first.
func (s *Store) Players() ([]Player, error) {
	return list(s, "list players", func(rows *sql.Rows) (p Player, err error) {
		var last int64
		err = rows.Scan(&p.ID, &p.Name, &p.Matches, &p.Evenings, &last)
		p.Last = timeOf(last)
		return p, err
	}, `SELECT id, name, sum(matches), sum(evenings), max(last) FROM (
			SELECT players.n AS who, count(DISTINCT match) AS matches, 0 AS evenings, max(started) AS last
				FROM players CROSS JOIN seats ON player = players.n CROSS JOIN matches ON matches.n = match WHERE `+counted+` GROUP BY players.n
			UNION ALL SELECT person, 0, count(DISTINCT evening), max(played) FROM `+attendees+` WHERE `+attended+` GROUP BY person)
		JOIN players ON n = who GROUP BY n ORDER BY max(last) DESC, search`)
}

// attended is the condition for a row of attendance to count.
const attended = `NOT removed AND evening != ''`

// Rename gives a player another name in every match, tournament and season. It fails with
// [ErrNameTaken] if that is someone else's: those two can be merged.
func (s *Store) Rename(id, name string, now time.Time) error {
	name, key := scoring.TidyName(name), scoring.NameKey(name)
	if key == "" {
		return ErrNoName
	}
	if utf8.RuneCountInString(name) > scoring.MaxNameLength {
		return &scoring.Error{Cause: scoring.TooLong, Field: "players", Max: scoring.MaxNameLength}
	}
	return s.write("rename a player", func(tx *sql.Tx) error {
		var taken bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM players JOIN seats ON player = players.n JOIN matches ON matches.n = match
			WHERE key = ?1 AND players.id != ?2 AND (`+counted+`
				OR match IN (SELECT match FROM seats WHERE player = (SELECT n FROM players WHERE id = ?2))))
			OR EXISTS (SELECT 1 FROM `+attendees+` JOIN players ON n = attendees.person WHERE key = ?1 AND id != ?2 AND (`+attended+`
				OR evening IN (`+eveningsOf("?2")+`)))`, key, id).Scan(&taken); err != nil {
			return err
		}
		if taken {
			return ErrNameTaken
		}
		p, err := changePlayer(tx, id, now)
		if err != nil {
			return err
		}
		s.renames.note(p.Name)
		// A namesake who is in no list and never sat at their table, such as a slip that was corrected, then counts as them.
		p.Name = name
		if _, err := savePlayer(tx, p); err != nil {
			return err
		}
		return unitePlayers(tx, nil)
	})
}

// changePlayer is a player's record, dated later than any change so far even if
// the clock went back. All whom the user sees under that name are merged into
// them for good, so that the change is to all of them.
func changePlayer(tx *sql.Tx, id string, now time.Time) (playerRecord, error) {
	p := playerRecord{ID: id}
	var changed int64
	err := tx.QueryRow(`SELECT name, max(?, (SELECT max(changed) + 1 FROM players)) FROM players WHERE id = ?`, now.UnixMilli(), id).Scan(&p.Name, &changed)
	if err != nil {
		return p, err
	}
	p.Changed = timeOf(changed)
	_, err = tx.Exec(`UPDATE players SET merged = ?1 WHERE merged IS NULL AND person = (SELECT n FROM players WHERE id = ?1)`, id)
	return p, err
}

// SatTogether reports whether two players were ever at one table or in one evening, which one person under two names cannot have been.
func (s *Store) SatTogether(one, other string) (together bool, err error) {
	err = s.reader.QueryRow(`SELECT EXISTS (SELECT 1 FROM seats a JOIN seats b USING (match)
		WHERE a.player = (SELECT n FROM players WHERE id = ?1) AND b.player = (SELECT n FROM players WHERE id = ?2))
		OR EXISTS (`+eveningsOf("?1")+` INTERSECT `+eveningsOf("?2")+`)`, one, other).Scan(&together)
	return together, failed("compare two players", err)
}

// MergePlayers makes one player a spelling of another, whose name stays.
func (s *Store) MergePlayers(spelling, into string, now time.Time) error {
	return s.write("merge two players", func(tx *sql.Tx) error {
		if _, err := changePlayer(tx, spelling, now); err != nil {
			return err
		}
		p, err := changePlayer(tx, into, now)
		if err != nil {
			return err
		}
		if _, err := savePlayer(tx, p); err != nil {
			return err
		}
		return unitePlayers(tx, []playerRecord{{ID: spelling, Merged: into}})
	})
}

// OnePerson finds two of some names that were merged into one player. It reports their places.
func (s *Store) OnePerson(names []string) (one, other int, found bool, err error) {
	err = s.read("look for one player under two names", func(tx *sql.Tx) error {
		places := map[int64]int{}
		for i, name := range names {
			person, err := holderOf(tx, scoring.NameKey(name))
			if err != nil {
				return err
			}
			if earlier, seen := places[person]; seen && person != 0 {
				one, other, found = earlier, i, true
				return nil
			}
			places[person] = i
		}
		return nil
	})
	return one, other, found, err
}
