// Package report puts in words what the store has done, for the screens and the commands alike.
package report

import (
	"path/filepath"
	"strings"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/words"
)

// Restored tells what a restore does or has done, a line for each kind of change.
func Restored(say *words.Words, r backup.Restored) (lines []string) {
	tell := func(key string, count func(backup.Changes) int) {
		things := Things(say, model.Census{Matches: count(r.Matches), Tournaments: count(r.Tournaments), Seasons: count(r.Seasons), HouseRules: count(r.HouseRules)})
		if things != nil {
			lines = append(lines, say.T(key, "Things", say.And(things)))
		}
	}
	if r.BringsNothing() {
		lines = append(lines, say.T("restore.nothing"))
	}
	tell("restore.added", func(c backup.Changes) int { return c.Added })
	tell("restore.forward", func(c backup.Changes) int { return c.Forward })
	tell("restore.parted", func(c backup.Changes) int { return c.Parted })
	tell("restore.binned", func(c backup.Changes) int { return c.Binned })
	lines = counted(say, lines, "restore.results", r.Results)
	lines = counted(say, lines, "restore.questions", r.Questions)
	tell("restore.known", func(c backup.Changes) int { return c.Known })
	return counted(say, lines, "restore.without-journal", r.WithoutJournal)
}

// Things is a count of each kind of which there is any.
func Things(say *words.Words, c model.Census) []string {
	things := counted(say, nil, "players.matches", c.Matches)
	things = counted(say, things, "restore.tournaments", c.Tournaments)
	things = counted(say, things, "restore.seasons", c.Seasons)
	return counted(say, things, "restore.house-rules", c.HouseRules)
}

func counted(say *words.Words, lines []string, key string, n int) []string {
	if n == 0 {
		return lines
	}
	return append(lines, say.N(key, n))
}

// Guessed tells whom a file's people were taken for, unless both their seat and their name showed it.
func Guessed(say *words.Words, guesses []backup.Guess) (lines []string) {
	var byName, bySeat []string
	for _, g := range guesses {
		switch {
		case !g.Accepted || g.IsPlain():
		case g.Why == backup.SameSeat:
			bySeat = append(bySeat, g.String())
		default:
			byName = append(byName, g.String())
		}
	}
	if byName != nil {
		lines = append(lines, say.T("restore.by-name", "Names", strings.Join(byName, ", ")))
	}
	if bySeat != nil {
		lines = append(lines, say.T("restore.by-seat", "Names", strings.Join(bySeat, ", ")))
	}
	return lines
}

// Repaired tells what a repair did, as far as that is known.
func Repaired(say *words.Words, r store.Repaired) []string {
	holds := say.N("players.matches", 0)
	if things := Things(say, r.Holds); things != nil {
		holds = say.And(things)
	}
	lines := []string{say.T("repair.holds", "Things", holds)}
	switch {
	case !r.Replaced && r.TakenBack.BringsNothing():
		return append([]string{say.T("repair.sound")}, lines...)
	case !r.Replaced:
		return append(Restored(say, r.TakenBack), lines...)
	case r.Lost == nil:
		lines = append(lines, say.T("repair.unknown"))
	case *r.Lost != model.Census{}:
		lines = append(lines, say.T("repair.lost", "Things", say.And(Things(say, *r.Lost))))
	case r.IsWhole():
		lines = append(lines, say.T("repair.nothing-lost"))
	}
	lines = counted(say, counted(say, lines, "repair.older", r.Older), "repair.names-lost", r.NamesLost)
	if r.SetAside != "" {
		lines = append(lines, say.T("repair.set-aside", "Name", filepath.Base(r.SetAside)))
	}
	return lines
}
