package store

import (
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"couillon/app/internal/archive"
	"couillon/app/internal/journal"
)

// rescued is what came of merging in the pages of another database.
type rescued struct {
	Merged
	held     int // how many matches that database shows that it once had
	cutShort int // how many of them lack their end
}

// Whether a rescue takes over the other database's settings.
const takeSettings, keepSettings = true, false

// rescue merges in all that can be read from a database, sound or damaged.
func (s *Store) rescue(path string, withSettings bool) (r rescued, err error) {
	found, err := readSalvage(path)
	if err != nil {
		return r, failed("read a database's pages", err)
	}
	defer found.close()
	r.Merged, err = s.merge("rescue", func(g *merger) error {
		if err := found.mergePlayers(g); err != nil {
			return err
		}
		if err := prepareAhead(func(send func(importedMatch) error) error { return found.eachMatch(&r, send) }, g.mergeMatch); err != nil {
			return err
		}
		if !withSettings {
			clear(found.settings)
		}
		return found.mergeTheRest(g)
	})
	return r, err
}

func (s *salvage) mergePlayers(g *merger) error {
	for _, n := range slices.Sorted(maps.Keys(s.players)) {
		p := s.players[n]
		p.Former = s.former[p.ID]
		if !p.valid() {
			p.Former = nil
		}
		if err := g.mergePlayer(p); err != nil {
			return err
		}
	}
	// A journal holds the names as they were typed, which may have passed to others since.
	clear(g.ids)
	return g.unitePlayers()
}

func (s *salvage) mergeTheRest(g *merger) error {
	for key, value := range s.settings {
		if err := saveSetting(g.tx, key, value); err != nil {
			return err
		}
	}
	for _, h := range s.houseRules {
		if err := g.mergeHouseRules(h); err != nil {
			return err
		}
	}
	if err := eachReadable(s, g.mergeTournament, `SELECT tournament FROM tournaments ORDER BY n`); err != nil {
		return err
	}
	return eachReadable(s, g.mergeSeason, `SELECT season FROM seasons ORDER BY n`)
}

// eachReadable visits those rows of JSON that are still sound.
func eachReadable[T interface{ valid() bool }](s *salvage, visit func(T) error, query string) error {
	return each(s, func(rows *sql.Rows) error {
		if item, unreadable := scanJSON[T](rows); unreadable == nil && item.valid() {
			return visit(item)
		}
		return nil
	}, query)
}

// eachMatch puts each match together from what is left of it, the deleted ones last.
func (s *salvage) eachMatch(r *rescued, visit func(importedMatch) error) error {
	// Matches are numbered from 1 and never removed, so the highest number tells how many there were.
	// A number is believed if two tables have it, or if it is not far beyond the count.
	err := s.QueryRow(`WITH seen (match, tables) AS (SELECT match, count(*) FROM (
			SELECT DISTINCT match FROM entries UNION ALL SELECT match FROM boards UNION ALL SELECT match FROM matches) GROUP BY match)
		SELECT coalesce(max(match), 0) FROM seen WHERE tables > 1 OR match <= 2 * (SELECT count(*) FROM seen)`).Scan(&r.held)
	if err != nil {
		return err
	}
	return each(s, func(rows *sql.Rows) error {
		var n int64
		var left remains
		if err := rows.Scan(&n, &left.changed, &left.record, &left.board); err != nil {
			return err
		}
		if err := s.loadRemains(n, &left); err != nil {
			return err
		}
		in, whole, found := left.assemble()
		if !found {
			return nil
		}
		if !whole {
			r.cutShort++
		}
		return visit(in)
	}, `SELECT match, coalesce(changed, 0), record, board FROM (SELECT match FROM entries UNION SELECT match FROM boards)
		LEFT JOIN matches USING (match) LEFT JOIN boards USING (match) ORDER BY coalesce(record ->> 'shelf' = 'bin', FALSE), match`)
}

// remains is what was found of one match. Any part may be missing.
type remains struct {
	entries       []journal.Entry // up to the first that is missing
	moreEntries   bool            // there were some after that
	changed       int64           // the time of its last entry, by its row
	record, board []byte
	seated        map[int]string
}

func (s *salvage) loadRemains(n int64, left *remains) error {
	err := each(s, func(rows *sql.Rows) error {
		var seq int
		var text sql.RawBytes
		if err := rows.Scan(&seq, &text); err != nil {
			return err
		}
		var e journal.Entry
		left.moreEntries = left.moreEntries || seq != len(left.entries) || decode(text, &e) != nil || !timesEncodable([]journal.Entry{e})
		if !left.moreEntries {
			left.entries = append(left.entries, e)
		}
		return nil
	}, `SELECT seq, entry FROM entries WHERE match = ? ORDER BY seq`, n)
	if err != nil {
		return err
	}
	left.seated = map[int]string{}
	return each(s, func(rows *sql.Rows) error {
		var seat int
		var player int64
		err := rows.Scan(&seat, &player)
		left.seated[seat] = s.players[player].ID
		return err
	}, `SELECT seat, player FROM seats WHERE match = ?`, n)
}

// assemble takes the journal, which is the truth. If the end of that is missing
// it takes the cached board, and failing that, as much of the journal as there is.
func (left remains) assemble() (in importedMatch, whole, found bool) {
	_ = json.Unmarshal(left.record, &in.record) // without its row a match is in the history
	in.Seated = left.seated
	j, replayed := journal.ReplayWhatCanBe(left.entries)
	found = replayed > 0 && archive.IsID(j.Match.ID)
	board, boardErr := decodeBoard(left.board)
	hasBoard := boardErr == nil && archive.IsID(board.ID)
	switch {
	case !found || left.moreEntries || replayed < len(left.entries):
	case left.changed != 0:
		whole = j.Last().At.UnixMilli() == left.changed || hasBoard && journal.Between(j.Match, board) == nil
	default:
		whole = !hasBoard || journal.Between(j.Match, board) == nil
	}
	if !whole && hasBoard {
		fromBoard, err := journal.Of(board)
		if err == nil {
			j, whole, found = fromBoard, true, true
			in.lostJournal, in.cachedBoard = true, true
			j.Entries[0].At = later(j.Entries[0].At, time.UnixMilli(left.changed).UTC())
		}
	}
	if !found {
		return in, false, false
	}
	if !in.Hand.fits(j.Match) {
		in.Hand = Hand{}
	}
	in.journal, in.encoded = j, encodeMatch(j)
	return in, whole, true
}
