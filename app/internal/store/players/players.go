package players

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// PlayerService finds, renames and merges people.
type PlayerService struct{ *database.DB }

// Players lists all who have played, those who played last first.
func (s PlayerService) Players() ([]model.Player, error) {
	return database.Fetch(s.DB, "list players", func(tx *database.Tx) ([]model.Player, error) { return listPlayers(tx, `head`, `TRUE`) })
}

// listPlayers adds up the people who meet a condition, by a column that says whom each counts as.
func listPlayers(tx *database.Tx, who, condition string, args ...any) ([]model.Player, error) {
	found, err := database.Collect(tx, func(rows *sql.Rows) (model.Player, error) {
		var p model.Person
		var matches, evenings int
		var last int64
		err := rows.Scan(database.Unsealed(&p), &matches, &evenings, &last)
		return model.Player{ID: p.ID, Name: p.Name, Forgotten: p.Forgotten, Matches: matches, Evenings: evenings, Last: database.TimeOf(last)}, err
	}, `WITH chosen AS (SELECT n, `+who+` AS who FROM people WHERE `+condition+`)
		SELECT sealed, sum(matches), sum(evenings), max(last) FROM (
			SELECT who, count(DISTINCT document) FILTER (WHERE counts = 1) AS matches, 0 AS evenings, max(played) AS last
				FROM chosen CROSS JOIN mentions ON person = chosen.n WHERE evening = '' AND played != 0 GROUP BY who
			UNION ALL SELECT who, 0, count(DISTINCT evening), max(played) FROM chosen CROSS JOIN mentions ON person = chosen.n WHERE evening != '' GROUP BY who)
		JOIN people ON n = who GROUP BY n ORDER BY max(last) DESC, search`, args...)
	if err != nil {
		return nil, err
	}
	bySeat, err := countBySeat(tx, condition, args...)
	for i := range found {
		found[i].Matches += bySeat[found[i].Name]
	}
	return found, err
}

// countBySeat counts by name the matches with substitutes of the people who meet a condition, as the statistics do.
func countBySeat(tx *database.Tx, condition string, args ...any) (map[string]int, error) {
	counts := map[string]int{}
	return counts, database.Each(tx, func(rows *sql.Rows) error {
		var m scoring.Match
		if err := rows.Scan(database.Unsealed(&m)); err != nil {
			return err
		}
		_, err := ShowNames(tx, journal.NameSlots(&m.Labels))
		for _, name := range stats.Summarise(m).Players {
			counts[name]++
		}
		return err
	}, `SELECT board FROM boards WHERE match IN (SELECT document FROM mentions WHERE counts = 2 AND person IN (SELECT n FROM people WHERE `+condition+`))`, args...)
}

// withFigures is a person with their figures, even if they have yet to play.
func withFigures(tx *database.Tx, p model.Person, who string) (model.Player, error) {
	found, err := listPlayers(tx, who, who+` = ?`, p.Row)
	if len(found) == 0 {
		return model.Player{ID: p.ID, Name: p.Name, Forgotten: p.Forgotten}, err
	}
	return found[0], err
}

// PlayerCalled finds who has a name, or had it merged into theirs. The ID is empty if there is nobody.
func (s PlayerService) PlayerCalled(name string) (model.Player, error) {
	return database.Fetch(s.DB, "find a player", func(tx *database.Tx) (model.Player, error) {
		p, err := ByName(tx, name)
		if err != nil || p.ID == "" {
			return model.Player{}, err
		}
		return withFigures(tx, p, `head`)
	})
}

// Player finds whom an ID counts as.
func (s PlayerService) Player(id string) (model.Player, error) {
	return database.Fetch(s.DB, "find a player", func(tx *database.Tx) (model.Player, error) {
		p, err := HeadOf(tx, id)
		if err != nil {
			return model.Player{}, OrGone(err)
		}
		return withFigures(tx, p, `head`)
	})
}

// OrGone is for an ID that a screen holds, whose person another window may have erased.
func OrGone(err error) error {
	if errors.Is(err, ErrNobody) {
		return model.ErrNoPlayer
	}
	return err
}

// ByName is whom the [holderOf] a name counts as.
func ByName(tx *database.Tx, name string) (model.Person, error) {
	p, err := holderOf(tx, name)
	if err != nil || p.ID == "" {
		return p, err
	}
	return HeadOf(tx, p.ID)
}

// Rename gives a player another name. It fails with [model.ErrNameTaken] if that is someone else's: those two can be merged.
func (s PlayerService) Rename(id, name string) error {
	switch {
	case scoring.NameKey(name) == "":
		return model.ErrNoName
	case !model.ValidName(name):
		return &scoring.Error{Cause: scoring.TooLong, Field: "players", Max: scoring.MaxNameLength}
	}
	return s.Write("rename a player", func(tx *database.Tx) error {
		p, err := HeadOf(tx, id)
		if err != nil {
			return OrGone(err)
		}
		if err := clearName(tx, name, p); err != nil {
			return err
		}
		p.Name, p.Forgotten, p.NameLost = TidyName(name), false, false
		return Save(tx, p)
	})
}

// clearName makes a name free for someone, if it is only held by a slip that nothing names.
func clearName(tx *database.Tx, name string, forWhom model.Person) error {
	holder, err := holderOf(tx, name)
	if err != nil || holder.ID == "" || holder.ID == forWhom.ID || holder.MergedInto != "" {
		return err
	}
	if inUse, err := isNamedAnywhere(tx, holder); inUse || err != nil {
		return cmp.Or[error](err, model.ErrNameTaken)
	}
	holder.Name, err = FreeName(tx, name) // and not erased, as undoing a restore may need them
	return cmp.Or(err, Save(tx, holder))
}

// MergePlayers makes one player a spelling of another, whose name stays. [PlayerService.Separate] undoes it.
func (s PlayerService) MergePlayers(spelling, into string) error {
	return s.Write("merge two players", func(tx *database.Tx) error {
		goes, goesErr := HeadOf(tx, spelling)
		stays, staysErr := HeadOf(tx, into)
		if err := cmp.Or(goesErr, staysErr); err != nil || goes.ID == stays.ID {
			return OrGone(err)
		}
		goes.MergedInto = stays.ID
		return Save(tx, goes)
	})
}

// MergedInto lists those who were merged into a player. One whom a restore took for
// the player has no name, and is listed only if they have played under that ID.
func (s PlayerService) MergedInto(id string) ([]model.Player, error) {
	return database.Fetch(s.DB, "list merged players", func(tx *database.Tx) (merged []model.Player, err error) {
		people, err := Load(tx, `parent = ? ORDER BY n`, id)
		if err != nil {
			return nil, err
		}
		for _, p := range people {
			one, err := withFigures(tx, p, `n`)
			if err != nil {
				return nil, err
			}
			if one.Name != "" || one.Evenings > 0 || !one.Last.IsZero() {
				merged = append(merged, one)
			}
		}
		return merged, nil
	})
}

// Separate makes someone who was merged a player of their own again, with all that they brought.
func (s PlayerService) Separate(id string) error {
	return s.Write("undo a merge", func(tx *database.Tx) error {
		p, err := ByID(tx, id)
		if err != nil || p.MergedInto == "" {
			return OrGone(err)
		}
		head, err := HeadOf(tx, id)
		if err != nil {
			return err
		}
		if p.Name, err = FreeName(tx, cmp.Or(p.Name, head.Name)); err != nil {
			return err
		}
		p.MergedInto = ""
		return Save(tx, p)
	})
}

// SatTogether reports whether two players were ever at one table or in one evening, which one person under two names cannot have been.
func (s PlayerService) SatTogether(one, other string) (together bool, err error) {
	const occasions = `SELECT iif(evening = '', document, evening) FROM mentions
		WHERE plays AND person IN (SELECT n FROM people WHERE head = (SELECT n FROM people WHERE id = ?))`
	err = s.Reader.QueryRow(`SELECT EXISTS (`+occasions+` INTERSECT `+occasions+`)`, one, other).Scan(&together)
	return together, database.Failed("compare two players", err)
}

// AfterMerges gives each name that was merged into another player's as that player's name, and every other as it is.
func (s PlayerService) AfterMerges(names []string) ([]string, error) {
	return database.Fetch(s.DB, "look for merged names", func(tx *database.Tx) ([]string, error) {
		now := slices.Clone(names)
		for i, name := range names {
			p, err := ByName(tx, name)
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
