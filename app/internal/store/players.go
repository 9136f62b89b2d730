package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"time"

	"couillon/scoring"
)

// The ways in which a change to a player can be refused.
const (
	ErrNoName    Fault = "players.no-name"
	ErrNoPlayer  Fault = "players.gone"
	ErrNameTaken Fault = "players.taken"
)

// Player is a person, with the matches and evenings outside the bin at which they have played.
type Player struct {
	ID, Name  string
	Forgotten bool // the name is a neutral one
	Matches   int
	Evenings  int       // tournaments, and the evenings that seasons have read from files
	Last      time.Time // their last match or evening; zero if none has a date
}

// Players lists all who have played, those who played last first.
func (s *Store) Players() ([]Player, error) {
	return fetch(s, "list players", func(tx *transaction) ([]Player, error) { return tx.players(`head`, `TRUE`) })
}

// players adds up the people who meet a condition, by a column that says whom each counts as.
func (tx *transaction) players(who, condition string, args ...any) ([]Player, error) {
	return collect(tx, func(rows *sql.Rows) (Player, error) {
		var p person
		var matches, evenings int
		var last int64
		err := rows.Scan(unsealed(&p), &matches, &evenings, &last)
		return Player{p.ID, p.Name, p.Forgotten, matches, evenings, timeOf(last)}, err
	}, `WITH chosen AS (SELECT n, `+who+` AS who FROM people WHERE `+condition+`)
		SELECT sealed, sum(matches), sum(evenings), max(last) FROM (
			SELECT who, count(DISTINCT document) AS matches, 0 AS evenings, max(started) AS last
				FROM chosen CROSS JOIN mentions ON person = chosen.n CROSS JOIN matches ON matches.n = document WHERE plays AND `+counted+` GROUP BY who
			UNION ALL SELECT who, 0, count(DISTINCT evening), max(played) FROM chosen CROSS JOIN mentions ON person = chosen.n WHERE evening != '' GROUP BY who)
		JOIN people ON n = who GROUP BY n ORDER BY max(last) DESC, search`, args...)
}

// player is a person with their figures, even if they have yet to play.
func (tx *transaction) player(p person, who string) (Player, error) {
	found, err := tx.players(who, who+` = ?`, p.n)
	if len(found) == 0 {
		return Player{ID: p.ID, Name: p.Name, Forgotten: p.Forgotten}, err
	}
	return found[0], err
}

// PlayerCalled finds who has a name, or had it merged into theirs. The ID is empty if there is nobody.
func (s *Store) PlayerCalled(name string) (Player, error) {
	return fetch(s, "find a player", func(tx *transaction) (Player, error) {
		p, err := tx.personOfName(name)
		if err != nil || p.ID == "" {
			return Player{}, err
		}
		return tx.player(p, `head`)
	})
}

// Player finds whom an ID counts as.
func (s *Store) Player(id string) (Player, error) {
	return fetch(s, "find a player", func(tx *transaction) (Player, error) {
		p, err := tx.headOf(id)
		if err != nil {
			return Player{}, orGone(err)
		}
		return tx.player(p, `head`)
	})
}

// orGone is for an ID that a screen holds, whose person another window may have erased.
func orGone(err error) error {
	if errors.Is(err, errNobody) {
		return ErrNoPlayer
	}
	return err
}

// personOfName is whom the [transaction.holderOf] a name counts as.
func (tx *transaction) personOfName(name string) (person, error) {
	p, err := tx.holderOf(name)
	if err != nil || p.ID == "" {
		return p, err
	}
	return tx.headOf(p.ID)
}

// Rename gives a player another name. It fails with [ErrNameTaken] if that is someone else's: those two can be merged.
func (s *Store) Rename(id, name string) error {
	switch {
	case scoring.NameKey(name) == "":
		return ErrNoName
	case !validName(name):
		return &scoring.Error{Cause: scoring.TooLong, Field: "players", Max: scoring.MaxNameLength}
	}
	return s.write("rename a player", func(tx *transaction) error {
		p, err := tx.headOf(id)
		if err != nil {
			return orGone(err)
		}
		if err := tx.clearName(name, p); err != nil {
			return err
		}
		p.Name, p.Forgotten, p.NameLost = tidyName(name), false, false
		return tx.savePerson(p)
	})
}

// clearName makes a name free for someone, if it is only held by a slip that nothing names.
func (tx *transaction) clearName(name string, forWhom person) error {
	holder, err := tx.holderOf(name)
	if err != nil || holder.ID == "" || holder.ID == forWhom.ID || holder.MergedInto != "" {
		return err
	}
	if inUse, err := tx.isInUse(holder); inUse || err != nil {
		return cmp.Or[error](err, ErrNameTaken)
	}
	holder.Name, err = tx.freeName(name) // and not erased, as undoing a restore may need them
	return cmp.Or(err, tx.savePerson(holder))
}

// MergePlayers makes one player a spelling of another, whose name stays. [Store.Separate] undoes it.
func (s *Store) MergePlayers(spelling, into string) error {
	return s.write("merge two players", func(tx *transaction) error {
		goes, goesErr := tx.headOf(spelling)
		stays, staysErr := tx.headOf(into)
		if err := cmp.Or(goesErr, staysErr); err != nil || goes.ID == stays.ID {
			return orGone(err)
		}
		goes.MergedInto = stays.ID
		return tx.savePerson(goes)
	})
}

// MergedInto lists those who were merged into a player. One whom a restore took for
// the player has no name, and is listed only if they have played under that ID.
func (s *Store) MergedInto(id string) ([]Player, error) {
	return fetch(s, "list merged players", func(tx *transaction) (merged []Player, err error) {
		people, err := tx.loadPeople(`parent = ? ORDER BY n`, id)
		if err != nil {
			return nil, err
		}
		for _, p := range people {
			one, err := tx.player(p, `n`)
			if err != nil {
				return nil, err
			}
			if one.Name != "" || one.Matches+one.Evenings > 0 {
				merged = append(merged, one)
			}
		}
		return merged, nil
	})
}

// Separate makes someone who was merged a player of their own again, with all that they brought.
func (s *Store) Separate(id string) error {
	return s.write("undo a merge", func(tx *transaction) error {
		p, err := tx.person(id)
		if err != nil || p.MergedInto == "" {
			return orGone(err)
		}
		head, err := tx.headOf(id)
		if err != nil {
			return err
		}
		if p.Name, err = tx.freeName(cmp.Or(p.Name, head.Name)); err != nil {
			return err
		}
		p.MergedInto = ""
		return tx.savePerson(p)
	})
}

// SatTogether reports whether two players were ever at one table or in one evening, which one person under two names cannot have been.
func (s *Store) SatTogether(one, other string) (together bool, err error) {
	const occasions = `SELECT iif(evening = '', document, evening) FROM mentions
		WHERE plays AND person IN (SELECT n FROM people WHERE head = (SELECT n FROM people WHERE id = ?))`
	err = s.reader.QueryRow(`SELECT EXISTS (`+occasions+` INTERSECT `+occasions+`)`, one, other).Scan(&together)
	return together, failed("compare two players", err)
}

// AfterMerges gives each name that was merged into another player's as that player's name, and every other as it is.
func (s *Store) AfterMerges(names []string) ([]string, error) {
	return fetch(s, "look for merged names", func(tx *transaction) ([]string, error) {
		now := slices.Clone(names)
		for i, name := range names {
			p, err := tx.personOfName(name)
			if err != nil {
				return nil, err
			}
			if p.ID != "" && scoring.NameKey(p.Name) != scoring.NameKey(name) {
				now[i] = p.Name
			}
		}
		return now, nil
	})
}
