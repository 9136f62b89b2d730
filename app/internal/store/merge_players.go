package store

import (
	"cmp"
	"slices"

	"couillon/scoring"
)

// filePlayers is what a merger knows of the people in its file.
type filePlayers struct {
	ids    map[string]string // of those that the file lists, by their name's key
	merges []playerRecord
	listed bool
	// These spare a query for each seat.
	numbers       map[string]int64          // by ID
	holders       map[string]int64          // by key
	formerHolders map[string][]formerHolder // by name
}

func newFilePlayers() filePlayers {
	return filePlayers{ids: map[string]string{}, numbers: map[string]int64{}, holders: map[string]int64{}, formerHolders: map[string][]formerHolder{}}
}

// mergePlayer keeps the later of two names for a player, and every merge.
func (g *merger) mergePlayer(p playerRecord) error {
	g.listed = true
	if p.Merged == "" {
		g.ids[scoring.NameKey(p.Name)] = p.ID
	} else {
		g.merges = append(g.merges, p)
	}
	renamed, err := savePlayer(g.tx, p)
	if renamed {
		g.report.Players++
	}
	return err
}

// unitePlayers comes after the last [merger.mergePlayer], and before the matches.
func (g *merger) unitePlayers() error {
	if !g.listed {
		return nil
	}
	return unitePlayers(g.tx, g.merges)
}

// seat notes who sits where in a match from the file. Those already recognised stay who they are.
func (g *merger) seat(match int64, in importedMatch, recognised map[int]sitter) error {
	return saveSeats(g.tx, match, in.journal.Match, func(seat int) (int64, error) {
		if p, found := recognised[seat]; found {
			return p.seated, nil
		}
		n, err := g.listedPlayer(in, seat)
		if err != nil || n != 0 {
			return n, err
		}
		return g.playerByName(in, seat)
	})
}

// listedPlayer finds a seat's player by the ID that the file gives, whatever they are called here. It is 0 without one.
func (g *merger) listedPlayer(in importedMatch, seat int) (int64, error) {
	id := cmp.Or(in.Seated[seat], g.ids[scoring.NameKey(seatedName(in.journal.Match, seat))])
	if id == "" {
		return 0, nil
	}
	return remembered(g.numbers, id, func() (int64, error) {
		return numberOrZero(g.tx.QueryRow(`SELECT n FROM players WHERE id = ?`, id))
	})
}

// playerByName finds who had a seat's name when the match began.
func (g *merger) playerByName(in importedMatch, seat int) (int64, error) {
	m := in.journal.Match
	key := scoring.NameKey(seatedName(m, seat))
	former, err := g.formerHoldersOf(seatedName(m, seat))
	if err != nil {
		return 0, err
	}
	named := in.journal.Entries[0].Match.Started // a corrected date does not change whom the name meant
	if i := slices.IndexFunc(former, func(h formerHolder) bool { return named.Before(h.until) }); i >= 0 {
		return former[i].person, nil
	}
	return remembered(g.holders, key, func() (int64, error) { return playerCalled(g.tx, seatedName(m, seat)) })
}

func (g *merger) formerHoldersOf(name string) ([]formerHolder, error) {
	return remembered(g.formerHolders, name, func() ([]formerHolder, error) { return formerHoldersOf(g.tx, name) })
}

// remembered asks once for what belongs to a key. It starts afresh rather than grow with the file.
func remembered[T any](known map[string]T, key string, ask func() (T, error)) (T, error) {
	const most = 10_000
	if value, found := known[key]; found {
		return value, nil
	}
	if len(known) == most {
		clear(known)
	}
	value, err := ask()
	if err == nil {
		known[key] = value
	}
	return value, err
}

// recognise finds, for each seat of a match from the file, who of those at a
// version here is meant: by their ID, or by any name that they have had.
func (g *merger) recognise(in importedMatch, v *version) (map[int]sitter, error) {
	sitters, err := sittersAt(g.tx, v.n)
	if err != nil {
		return nil, err
	}
	recognised, written := map[int]sitter{}, v.journal.AsWritten()
	for seat, name := range seatedNames(in.journal.Match) {
		key := scoring.NameKey(name)
		if key == "" {
			continue
		}
		candidates, byName, err := g.candidatesFor(in, seat)
		if err != nil {
			return nil, err
		}
		p, found := sitterWho(sitters, seat, func(p sitter) bool {
			return slices.Contains(candidates, p.person) || byName && scoring.NameKey(seatedName(written, p.seat)) == key
		})
		// The same name spelt otherwise is a correction, and is left as one.
		if found && scoring.NameKey(seatedName(v.journal.Match, p.seat)) != key {
			recognised[seat] = p
		}
	}
	return recognised, nil
}

// candidatesFor lists the people whom a seat may mean, and reports whether it has only a name to go by.
func (g *merger) candidatesFor(in importedMatch, seat int) (people []int64, byName bool, err error) {
	n, err := g.listedPlayer(in, seat)
	if err != nil {
		return nil, false, err
	}
	if n != 0 {
		person, err := numberOrZero(g.tx.QueryRow(`SELECT coalesce(person, n) FROM players WHERE n = ?`, n))
		return []int64{person}, false, err
	}
	name := seatedName(in.journal.Match, seat)
	holder, err := holderOf(g.tx, scoring.NameKey(name))
	if err != nil {
		return nil, true, err
	}
	former, err := g.formerHoldersOf(name)
	people = []int64{holder}
	for _, h := range former {
		people = append(people, h.person)
	}
	return people, true, err
}
