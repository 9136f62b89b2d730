package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"couillon/app/internal/fold"
	"couillon/app/internal/journal"
)

// Merged counts what an import did.
type Merged struct {
	Added          int // matches that were not here
	Updated        int // matches that had gone on elsewhere
	Known          int // matches that are here already, as they are in the file or later
	Disputed       int // matches changed on both sides, and kept twice
	Deleted        int // matches that are in the bin, on one side's word or the other's
	WithoutJournal int // matches that came with a journal that could not be used
	Players        int // players renamed or merged
	HouseRules     int

	Tournaments int // added or brought up to date
	Twins       int // tournaments changed on both sides, and kept twice
}

// Import merges a match file or an archive into the history: all of it, or
// after an error or a cancel, none of it.
func (s *Store) Import(ctx context.Context, r io.Reader, now time.Time, progress Progress) (Merged, error) {
	file, err := readFile(ctx, r)
	if err != nil {
		return Merged{}, err
	}
	// All that can be done before the write begins is, so that other windows wait the least.
	d, err := unpack(ctx, file, now, progress.stage(0.2, 0.45))
	if err != nil {
		return Merged{}, err
	}
	report, err := s.merge(ctx, d, progress.stage(0.45, 1))
	if err == nil && report != (Merged{Known: report.Known}) {
		s.Snapshot(now)
	}
	return report, err
}

// merger is one import under way.
type merger struct {
	tx      *sql.Tx
	report  Merged
	ids     map[string]string // of the file's players, by [NameKey]
	players map[string]int64  // those found here so far
	here    map[string]bool   // every ID and origin, which spares each new match a query
	unsure  []string          // matches of which perhaps no version counts, or two
}

func (s *Store) merge(ctx context.Context, d delivery, progress Progress) (Merged, error) {
	g := merger{report: Merged{WithoutJournal: d.pastless}, ids: map[string]string{}, players: map[string]int64{}, here: map[string]bool{}}
	err := s.write(func(tx *sql.Tx) error {
		g.tx = tx
		if err := g.mergePlayers(d.players); err != nil {
			return err
		}
		if err := each(tx, func(rows *sql.Rows) error {
			var id, origin string
			err := rows.Scan(&id, &origin)
			g.here[id], g.here[origin] = true, true
			return err
		}, `SELECT id, origin FROM matches`); err != nil {
			return err
		}
		for i, a := range d.arrivals {
			if err := cmp.Or(progress.step(ctx, i, len(d.arrivals)), g.mergeMatch(a)); err != nil {
				return err
			}
		}
		for _, id := range g.unsure {
			if err := settle(tx, id); err != nil {
				return err
			}
		}
		for _, section := range sections {
			if text := d.extra[section.key]; text != nil {
				if err := section.merge(tx, text, &g.report); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	})
	if err != nil {
		return Merged{}, err
	}
	return g.report, nil
}

// mergePlayers keeps the later of two names for a player, and every merge.
func (g *merger) mergePlayers(players []playerRecord) error {
	for _, p := range players {
		key := NameKey(p.Name)
		if p.Merged == "" {
			g.ids[key] = p.ID
		}
		var news bool
		err := g.tx.QueryRow(`INSERT INTO players (id, name, key, search, changed) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (id) DO UPDATE SET name = excluded.name, key = excluded.key, search = excluded.search,
				changed = excluded.changed WHERE excluded.changed > changed
			RETURNING changed != 0 AND n IN (SELECT player FROM seats)`,
			p.ID, tidy(p.Name), key, fold.Text(key), millis(p.Changed)).Scan(&news)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if news {
			g.report.Players++
		}
	}
	if len(players) == 0 {
		return nil
	}
	return unite(g.tx, players)
}

// player finds whom the file means by a name, whatever they are called here.
func (g *merger) player(name string) (n int64, err error) {
	if n, found := g.players[name]; found {
		return n, nil
	}
	if id, listed := g.ids[NameKey(name)]; listed {
		err = g.tx.QueryRow(`SELECT n FROM players WHERE id = (SELECT coalesce(merged, id) FROM players WHERE id = ?)`, id).Scan(&n)
	} else {
		n, err = playerCalled(g.tx, name)
	}
	g.players[name] = n
	return n, err
}

// version is a version of a match that is here already.
type version struct {
	n          int64
	id, origin string
	shelf      shelf
	shelved    time.Time
}

// versionsOf lists the versions here of a match from a file, the one with its own ID first.
func (g *merger) versionsOf(a arrival) ([]version, error) {
	id := a.journal.Match.ID
	if !g.here[id] && !g.here[a.Origin] {
		return nil, nil
	}
	return collect(g.tx, func(rows *sql.Rows) (v version, err error) {
		var shelved int64
		err = rows.Scan(&v.n, &v.id, &v.origin, &v.shelf, &shelved)
		v.shelved = moment(shelved)
		return v, err
	}, `SELECT n, id, origin, shelf, shelved FROM matches
		WHERE origin = coalesce((SELECT origin FROM matches WHERE id = ?1), ?2) ORDER BY id != ?1, n`, id, cmp.Or(a.Origin, id))
}

func (g *merger) mergeMatch(a arrival) error {
	versions, err := g.versionsOf(a)
	if err != nil {
		return err
	}
	var closest version
	var was, next journal.Journal
	age := journal.Diverged
	for _, v := range versions {
		here, err := loadJournal(g.tx, v.n)
		if err != nil {
			return err
		}
		is, longer, err := here.Compare(a.journal)
		if err != nil {
			return err
		}
		if is < age {
			closest, was, next, age = v, here, longer, is
		}
	}
	if age == journal.Diverged {
		return g.add(a, versions)
	}
	onto, at := closest.shelf, closest.shelved
	if a.Shelved.After(at) {
		onto, at = cmp.Or(a.Shelf, inHistory), a.Shelved
	}
	if age == journal.Newer {
		if onto == inBin && a.Shelf != inBin && a.playedAfter(at) {
			onto, at = spare, next.Last().At
		}
		if err := g.save(a, next, len(was.Entries), closest.origin); err != nil {
			return err
		}
	}
	switch {
	case onto == inBin && (a.Shelf != inBin || closest.shelf != inBin):
		g.report.Deleted++
	case age == journal.Newer || onto != closest.shelf:
		g.report.Updated++
	default:
		g.report.Known++
	}
	if at.Equal(closest.shelved) {
		return nil
	}
	return g.shelve(closest.id, onto, at)
}

// playedAfter reports whether the file shows that the match changed after some time.
func (a arrival) playedAfter(t time.Time) bool { return !a.undated && a.journal.Last().At.After(t) }

// add saves a match that is new, or a new version of one that is not.
func (g *merger) add(a arrival, versions []version) error {
	j, origin, onto := a.journal, cmp.Or(a.Origin, a.journal.Match.ID), cmp.Or(a.Shelf, inHistory)
	if len(versions) > 0 {
		origin = versions[0].origin
		past, err := json.Marshal(j.Entries)
		if err != nil {
			return err
		}
		for slices.ContainsFunc(versions, func(v version) bool { return v.id == j.Match.ID }) {
			j.Match.ID = derivedID(j.Match.ID + string(past))
		}
		j.Entries[0].Match.ID = j.Match.ID
		if !slices.ContainsFunc(versions, func(v version) bool { return v.shelf != inBin || a.playedAfter(v.shelved) }) {
			// The match was deleted here after all this happened.
			if last := slices.MaxFunc(versions, func(a, b version) int { return a.shelved.Compare(b.shelved) }); last.shelved.After(a.Shelved) {
				onto, a.Shelved = inBin, last.shelved
			}
		}
		g.unsure = append(g.unsure, j.Match.ID)
	}
	rivalled := slices.ContainsFunc(versions, func(v version) bool { return v.shelf == inHistory || v.shelf == spare })
	switch {
	case onto == inBin:
		g.report.Deleted++
	case rivalled && onto != apart:
		g.report.Disputed++
	default:
		g.report.Added++
	}
	g.here[j.Match.ID], g.here[origin] = true, true
	if err := g.save(a, j, 0, origin); err != nil || onto == inHistory && a.Shelved.IsZero() {
		return err
	}
	return g.shelve(j.Match.ID, onto, a.Shelved)
}

func (g *merger) save(a arrival, j journal.Journal, from int, origin string) error {
	n, _, err := saveJournal(g.tx, j, from, origin, a.Hand)
	// Seats follow renames, which names in a file may not have: they change only with the labels.
	relabelled := slices.ContainsFunc(j.Entries[from:], func(e journal.Entry) bool { return e.Kind == journal.Start || e.Kind == journal.Label })
	if err != nil || !relabelled {
		return err
	}
	return seat(g.tx, n, a.journal.Match, g.player)
}

func (g *merger) shelve(id string, onto shelf, at time.Time) error {
	g.unsure = append(g.unsure, id)
	_, err := g.tx.Exec(`UPDATE matches SET shelf = ?, shelved = ? WHERE id = ?`, onto, millis(at), id)
	return err
}
