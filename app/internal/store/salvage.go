package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"couillon/app/internal/archive"
	"couillon/app/internal/disk"
	"couillon/app/internal/store/pages"
)

// salvage is all that the pages of a database still give up, whatever state it is in.
// What grows with the history is in the tables of a scratch database.
type salvage struct {
	scratch
	players    map[int64]playerRecord // by number
	former     map[string][]formerName
	houseRules []HouseRules
	settings   map[string]string
}

const salvageSchema = `
	CREATE TABLE entries (match INTEGER, seq INTEGER, entry TEXT, PRIMARY KEY (match, seq));
	CREATE TABLE boards (match INTEGER PRIMARY KEY, board TEXT);
	CREATE TABLE matches (match INTEGER PRIMARY KEY, changed INTEGER, shelved INTEGER, record TEXT);
	CREATE TABLE seats (match INTEGER, seat INTEGER, player INTEGER, PRIMARY KEY (match, seat));
	CREATE TABLE triples (page INTEGER, first INTEGER, second INTEGER, third INTEGER);
	CREATE TABLE tournaments (n INTEGER, tournament TEXT);
	CREATE TABLE seasons (n INTEGER, season TEXT)`

// Before version 3 a row of seats was three numbers: match, seat and player. So
// is an entry of that table's index: player, match and seat. No match has the
// number 0, so a page with a 0 in second place is one of the table's.
const seatsFromTriples = `INSERT OR IGNORE INTO seats SELECT first, second, third FROM triples
	WHERE page IN (SELECT page FROM triples WHERE second = 0)`

// readSalvage goes through the pages of a database and its log.
func readSalvage(path string) (*salvage, error) {
	temporary, err := newScratch(salvageSchema)
	if err != nil {
		return nil, err
	}
	s := &salvage{scratch: temporary, players: map[int64]playerRecord{}, former: map[string][]formerName{}, settings: map[string]string{}}
	err = withPages(path, func(database pages.File) error {
		return withPages(path+"-wal", func(log pages.File) error { return pages.Scan(database, log, s.keep) })
	})
	if err == nil {
		_, err = s.Exec(seatsFromTriples)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// withPages opens a file. One that is missing is read as empty.
func withPages(path string, use func(pages.File) error) error {
	file, err := disk.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return use(strings.NewReader(""))
	} else if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

// keep knows a row's table by the types of its columns. A row that was written
// before a migration lacks the columns which that added. The shapes are explained
// at [pages.Row.Shape], and the columns are numbered as the migrations list them.
func (s *salvage) keep(row pages.Row) (err error) {
	c, shape := row.Columns, row.Shape()
	for _, column := range c {
		if !utf8.ValidString(column.Text) {
			return nil
		}
	}
	switch {
	case row.RowID == 0 && shape == "iit" && strings.HasPrefix(c[2].Text, `{"kind":`) && json.Valid([]byte(c[2].Text)):
		_, err = s.Exec(`INSERT OR IGNORE INTO entries VALUES (?, ?, ?)`, c[0].Int, c[1].Int, c[2].Text)
	case row.RowID == 0 && shape == "iiii":
		_, err = s.Exec(`INSERT OR REPLACE INTO seats VALUES (?, ?, ?)`, c[0].Int, c[1].Int, c[3].Int)
	case row.RowID == 0 && shape == "iii":
		_, err = s.Exec(`INSERT INTO triples VALUES (?, ?, ?, ?)`, row.Page, c[0].Int, c[1].Int, c[2].Int)
	case row.RowID <= 0: // an index, or the table attendance, which is rebuilt
	case shape == "-t" && json.Valid([]byte(c[1].Text)):
		_, err = s.Exec(`INSERT INTO boards VALUES (?, ?) ON CONFLICT DO UPDATE SET board = excluded.board WHERE length(excluded.board) > length(board)`, row.RowID, c[1].Text)
	case strings.HasPrefix(shape, "-tttitiitttt"):
		err = s.keepMatch(row)
	case strings.HasPrefix(shape, "-tttti"):
		s.keepPlayer(row)
	case shape == "-ttti":
		s.former[c[1].Text] = append(s.former[c[1].Text], formerName{c[2].Text, timeOf(c[4].Int)})
	case strings.HasPrefix(shape, "ttiittt"):
		_, err = s.Exec(`INSERT INTO tournaments VALUES (?, ?)`, row.RowID, c[6].Text)
	case shape == "tiit":
		_, err = s.Exec(`INSERT INTO seasons VALUES (?, ?)`, row.RowID, c[3].Text)
	case shape == "tttii":
		if h, err := decodeHouseRules(c[0].Text, c[1].Text, c[2].Text, c[3].Int, c[4].Int != 0); err == nil && h.valid() {
			s.houseRules = append(s.houseRules, h)
		}
	case shape == "tt" && c[0].Text != lastSnapshotKey:
		s.settings[c[0].Text] = c[1].Text
	}
	return err
}

func (s *salvage) keepMatch(row pages.Row) error {
	c := row.Columns
	r := record{Origin: c[2].Text, Shelved: timeOf(c[4].Int)}
	_ = json.Unmarshal([]byte(c[5].Text), &r.Hand) // a hand that is lost is set again with a tap
	if len(c) >= 14 {
		r.Redundant = c[13].Int != 0
		if json.Unmarshal([]byte(c[12].Text), &r.Shelvings) != nil {
			r.Shelvings = nil // the shelf and its time still say where it is
		}
	}
	if !archive.IsID(c[1].Text) || !r.valid() {
		return nil
	}
	if kept := shelf(c[3].Text); kept == inBin || kept == spare || kept == apart {
		r.Shelf = kept
	}
	_, err := s.Exec(`INSERT INTO matches VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET (changed, shelved, record) = (excluded.changed, excluded.shelved, excluded.record)
		WHERE (excluded.shelved, excluded.changed) > (shelved, changed)`, row.RowID, c[7].Int, c[4].Int, asJSON(r))
	return err
}

func (s *salvage) keepPlayer(row pages.Row) {
	c := row.Columns
	p := playerRecord{ID: c[1].Text, Name: c[2].Text, Changed: timeOf(c[5].Int)}
	if len(c) > 6 {
		p.Merged = c[6].Text
	}
	if other, found := s.players[row.RowID]; p.valid() && (!found || !other.Changed.After(p.Changed)) {
		p.Merged = cmp.Or(p.Merged, other.Merged)
		s.players[row.RowID] = p
	}
}
