package backup

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/pages"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// A database up to version 5 is read as the archive that it would have given:
// from its own tables in an update, and from those that a repair fills from its pages.

// LastOldVersion is the last version with the earlier tables.
const LastOldVersion = 5

// oldTables has the columns that are read.
const oldTables = `
	CREATE TABLE matches (n INTEGER PRIMARY KEY, origin, shelf, shelved, hand, changed);
	CREATE TABLE journal (match, seq, entry, PRIMARY KEY (match, seq));
	CREATE TABLE boards (match INTEGER PRIMARY KEY, board);
	CREATE TABLE seats (match, seat, seated, PRIMARY KEY (match, seat));
	CREATE TABLE triples (page, first, second, third);
	CREATE TABLE players (n INTEGER PRIMARY KEY, id, name, changed, merged);
	CREATE TABLE former_names (player, name);
	CREATE TABLE house_rules (name, variant, rules, changed, removed);
	CREATE TABLE tournaments (tournament);
	CREATE TABLE seasons (season)`

// keepOldRow knows a row's table by the types of its columns, which [pages.Row.Shape]
// explains. A row that was written before a migration lacks the columns which that added.
func (in *Incoming) keepOldRow(row pages.Row) (err error) {
	c, shape := slices.Concat(row.Columns, []pages.Value{{}}), row.Shape()
	if slices.ContainsFunc(c, func(v pages.Value) bool { return !utf8.ValidString(v.Text) }) {
		return nil
	}
	switch {
	case row.RowID == 0 && shape == "iit" && strings.HasPrefix(c[2].Text, `{"kind":`) && json.Valid([]byte(c[2].Text)):
		_, err = in.Exec(`INSERT OR IGNORE INTO journal VALUES (?, ?, ?)`, c[0].Int, c[1].Int, c[2].Text)
	case row.RowID == 0 && shape == "iiii":
		_, err = in.Exec(`INSERT OR REPLACE INTO seats VALUES (?, ?, ?)`, c[0].Int, c[1].Int, c[3].Int)
	case row.RowID == 0 && shape == "iii":
		_, err = in.Exec(`INSERT INTO triples VALUES (?, ?, ?, ?)`, row.Page, c[0].Int, c[1].Int, c[2].Int)
	case row.RowID <= 0: // an index
	case shape == "-t":
		_, err = in.Exec(`INSERT INTO boards VALUES (?, ?) ON CONFLICT DO UPDATE SET board = excluded.board WHERE length(excluded.board) > length(board)`, row.RowID, c[1].Text)
	case strings.HasPrefix(shape, "-tttitiitttt"):
		_, err = in.Exec(`INSERT OR REPLACE INTO matches SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS (SELECT 1 FROM matches WHERE n = ?1 AND (shelved, changed) > (?4, ?6))`,
			row.RowID, c[2].Text, c[3].Text, c[4].Int, c[5].Text, c[7].Int)
	case strings.HasPrefix(shape, "-tttti"):
		_, err = in.Exec(`INSERT OR REPLACE INTO players SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (SELECT 1 FROM players WHERE n = ?1 AND changed > ?4)`,
			row.RowID, c[1].Text, c[2].Text, c[5].Int, c[6].Text)
	case shape == "-ttti":
		_, err = in.Exec(`INSERT INTO former_names VALUES (?, ?)`, c[1].Text, c[2].Text)
	case strings.HasPrefix(shape, "ttiittt"):
		_, err = in.Exec(`INSERT INTO tournaments VALUES (?)`, c[6].Text)
	case shape == "tiit":
		_, err = in.Exec(`INSERT INTO seasons VALUES (?)`, c[3].Text)
	case shape == "tttii":
		_, err = in.Exec(`INSERT INTO house_rules VALUES (?, ?, ?, ?, ?)`, c[0].Text, c[1].Text, c[2].Text, c[3].Int, c[4].Int)
	}
	return err
}

// Before version 3 a row of seats was three numbers: match, seat and player. So
// is an entry of that table's index: player, match and seat. No match has the
// number 0, so a page with a 0 in second place is one of the table's.
const seatsFromTriples = `INSERT OR IGNORE INTO seats SELECT first, second, third FROM triples
	WHERE page IN (SELECT page FROM triples WHERE second = 0)`

// oldItems is a query for each section but those of the matches. Of several players with one name, the one changed last gave the spelling.
var oldItems = map[string]string{
	playersSection: `SELECT json_object('id', id, 'name', name, 'merged_into', merged,
		'former', json((SELECT json_group_array(json_object('name', name)) FROM former_names WHERE player = players.id))) FROM players ORDER BY changed DESC, id`,
	houseRulesSection: `SELECT printf('{"name":%s,"variant":%s,"rules":%s,"changed":"%s","removed":%s}', json_quote(name), json_quote(variant), rules,
		strftime('%Y-%m-%dT%H:%M:%fZ', changed / 1000.0, 'unixepoch'), iif(removed, 'true', 'false')) FROM house_rules`,
	tournamentsSection:  `SELECT tournament FROM tournaments ORDER BY rowid`,
	club.SeasonsSection: `SELECT season FROM seasons ORDER BY rowid`,
}

// stageOldTables returns how many matches lack the end of their journal, with no board to make up for it.
func (in *Incoming) stageOldTables(db database.Querier) (cutShort int, err error) {
	for section, query := range oldItems {
		err = cmp.Or(err, database.Each(db, func(rows *sql.Rows) error {
			text, err := database.ScanValue[string](rows)
			return cmp.Or(err, in.stage(section, "", []byte(text)))
		}, query))
	}
	err = cmp.Or(err, database.Each(db, func(rows *sql.Rows) error {
		var old oldMatch
		if err := rows.Scan(&old.origin, &old.shelf, &old.shelved, &old.hand, &old.changed, &old.entries, &old.count, &old.board, &old.seated); err != nil {
			return err
		}
		whole, err := in.stageOldMatch(old)
		if !whole {
			cutShort++
		}
		return err
	}, `SELECT coalesce(origin, ''), coalesce(shelf, ''), coalesce(shelved, 0), hand, coalesce(changed, 0),
			(SELECT '[' || group_concat(entry, ',') || ']' FROM (SELECT entry, seq, row_number() OVER (ORDER BY seq) AS place FROM journal WHERE match = found.match) WHERE seq = place - 1),
			(SELECT count(*) FROM journal WHERE match = found.match), board,
			(SELECT json_group_object(CAST(seat AS TEXT), id) FROM seats JOIN players ON players.n = seated WHERE match = found.match)
		FROM (SELECT match FROM journal UNION SELECT match FROM boards) found LEFT JOIN matches ON n = match LEFT JOIN boards USING (match) ORDER BY match`))
	return cutShort, err
}

// oldMatch is what there is of one match. In a repair any part may be missing.
type oldMatch struct {
	origin                       string
	shelf                        matches.Shelf
	shelved, changed             int64
	hand, entries, board, seated []byte // the entries up to the first that is missing
	count                        int    // of all entries
}

// replay replays the entries up to the first that is damaged. A key that no release has is damage.
func (old oldMatch) replay() (journal.Journal, int) {
	var entries []journal.Entry
	decoder := json.NewDecoder(bytes.NewReader(old.entries))
	decoder.DisallowUnknownFields()
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var e journal.Entry
		if err = decoder.Decode(&e); err == nil && timesEncodable([]journal.Entry{e}) {
			entries = append(entries, e)
		}
	}
	return journal.ReplayUntilBroken(entries)
}

// stageOldMatch takes the journal, which is the truth. If the end of that is missing
// it takes the cached board, and failing that, as much of the journal as there is.
func (in *Incoming) stageOldMatch(old oldMatch) (whole bool, err error) {
	j, replayed := old.replay()
	whole = replayed > 0 && replayed == old.count
	if in.source == fromOldTables && !whole {
		return false, model.ErrDamaged
	}
	r, id := fileRecord{Record: matches.Record{Journal: j.Entries}}, j.Match.ID
	var text []byte
	if in.source == fromPages {
		board, boardErr := scoring.ReadMatch(old.board, 1)
		agrees := boardErr == nil && journal.ChangeBetween(j.Match, board) == nil
		whole = whole && (agrees || j.Last().At.UnixMilli() == old.changed || old.changed == 0 && boardErr != nil)
		if !whole && boardErr == nil {
			text, id, r.Journal, whole = old.board, board.ID, nil, true
		}
	}
	if !archive.IsID(id) {
		return true, nil // there is nothing of it
	}
	if archive.IsID(old.origin) && model.IsStorableTime(database.TimeOf(old.shelved)) && slices.Contains([]matches.Shelf{matches.Spare, matches.Apart, matches.InBin, matches.InHistory}, old.shelf) {
		r.Origin, r.Shelf, r.Shelved = old.origin, old.shelf, database.TimeOf(old.shelved)
	}
	_ = json.Unmarshal(old.hand, &r.Hand) // a hand that is lost is set again with a tap
	_ = json.Unmarshal(old.seated, &r.Seated)
	recorded, err := json.Marshal(r)
	return whole, cmp.Or(err, in.stage(recordsSection, id, recorded), in.stage(archive.Matches, id, text))
}

// upgradeLastNames puts IDs in the place of the names that the settings remember.
func (in *Incoming) upgradeLastNames(tx *database.Tx) error {
	for seats := range scoring.MaxSeats() + 1 {
		var l scoring.Labels
		text, err := tx.Setting(players.LastNamesKey(seats))
		if err != nil {
			return err
		}
		if json.Unmarshal([]byte(text), &l) != nil || slices.ContainsFunc(l.Players, archive.IsID) {
			continue
		}
		for seat, name := range l.Players {
			if p := in.people.byKey[scoring.NameKey(name)]; p != nil {
				l.Players[seat] = p.head().Name
			}
		}
		if err := players.SaveLastNames(tx, seats, l); err != nil {
			return err
		}
	}
	return nil
}

// ReplaceOldTables reads the history out of the earlier tables, has them replaced, and restores it.
func ReplaceOldTables(tx *database.Tx, replace func() error) error {
	in, err := newIncoming(fromOldTables)
	if err != nil {
		return err
	}
	defer in.Close()
	if _, err := in.stageOldTables(tx); err != nil {
		return err
	}
	if err := replace(); err != nil {
		return err
	}
	if err := cmp.Or(tx.SaveCensus(model.Census{}), in.readPeople()); err != nil {
		return err
	}
	if err := (&restorer{in: in}).run(context.Background(), tx); err != nil {
		return err
	}
	return in.upgradeLastNames(tx)
}
