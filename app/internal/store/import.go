package store

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"time"

	"couillon/app/internal/archive"
	"couillon/internal/jsonfile"
	"couillon/scoring"
)

// Import merges a match file, an archive or a database into the history: all of it, or
// after an error or a cancel, none of it. Its memory does not grow with the file.
func (s *Store) Import(ctx context.Context, r io.Reader, now time.Time, progress Progress) (Merged, error) {
	buffered := sizedReader{bufio.NewReader(r), jsonfile.Size(r)}
	if start, _ := buffered.Peek(len(databaseStart)); string(start) == databaseStart { // an error comes again at the next read
		return s.importDatabase(ctx, buffered, now, progress)
	}
	// The file is read before the write begins, so that a slow one holds up no other window.
	file, err := stageFile(ctx, buffered, progress.stage(0, 0.2))
	if err != nil {
		return Merged{}, failed("read a file to import", err)
	}
	defer file.close()
	report, err := s.merge("import", func(g *merger) error { return file.mergeInto(ctx, g, now, progress.stage(0.2, 1)) })
	if err == nil && report != (Merged{Known: report.Known}) {
		s.Snapshot(now)
	}
	return report, err
}

// sizedReader lets a file's start be looked at, and still tells its size, for the progress and the limit.
type sizedReader struct {
	*bufio.Reader
	size int64
}

func (r sizedReader) Size() int64 { return r.size }

// stagedFile is a file's items in a temporary database. A match cannot be merged
// without its record and its players, which come after all the matches.
type stagedFile struct {
	scratch
	matches int // the deleted ones too
}

var sectionShapes = map[string]archive.Shape{
	binSection: archive.List, recordsSection: archive.Object, playersSection: archive.List,
	houseRulesSection: archive.List, tournamentsSection: archive.List, tablesSection: archive.List, seasonsSection: archive.List,
}

func stageFile(ctx context.Context, r io.Reader, progress Progress) (*stagedFile, error) {
	temporary, err := newScratch(`
		CREATE TABLE items (section TEXT, key TEXT, json BLOB);
		CREATE INDEX items_by_key ON items (section, key);
		CREATE TABLE alike (id TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID`)
	if err != nil {
		return nil, err
	}
	file, items := &stagedFile{scratch: temporary}, 0
	isArchive, err := archive.Read(r, sectionShapes, func(item archive.Item) error {
		items++
		if progress != nil && items%64 == 0 {
			progress(item.Read)
		}
		if item.Section == archive.Matches || item.Section == binSection {
			file.matches++
		}
		_, err := file.Exec(`INSERT INTO items VALUES (?, ?, ?)`, item.Section, item.Key, []byte(item.JSON))
		return cmp.Or(ctx.Err(), err)
	})
	if err == nil && !isArchive {
		_, err = file.Exec(`DELETE FROM items WHERE section != ?`, archive.Matches)
	}
	if err != nil {
		file.close()
		return nil, err
	}
	return file, nil
}

// eachItem decodes and visits the items of a section that is a list.
func eachItem[T interface{ valid() bool }](file *stagedFile, section string, visit func(T) error) error {
	return each(file, func(rows *sql.Rows) error {
		var text sql.RawBytes
		if err := rows.Scan(&text); err != nil {
			return err
		}
		var item T
		if json.Unmarshal(text, &item) != nil || !item.valid() {
			return archive.BadSection{Key: section}
		}
		return visit(item)
	}, `SELECT json FROM items WHERE section = ? AND key = '' ORDER BY rowid`, section)
}

func (file *stagedFile) mergeInto(ctx context.Context, g *merger, now time.Time, progress Progress) error {
	renamed := map[string]bool{}
	err := eachItem(file, playersSection, func(p playerRecord) error {
		if !p.Changed.IsZero() {
			renamed[p.Name] = true
		}
		return g.mergePlayer(p)
	})
	if err != nil {
		return err
	}
	if err := g.unitePlayers(); err != nil {
		return err
	}
	done := 0
	err = prepareAhead(func(send func(importedMatch) error) error { return file.eachMatch(now, renamed, send) }, func(in importedMatch) error {
		done++
		return cmp.Or(progress.step(ctx, done, file.matches), g.mergeMatch(in))
	})
	if err != nil {
		return err
	}
	if err := eachItem(file, houseRulesSection, g.mergeHouseRules); err != nil {
		return err
	}
	if err := eachItem(file, tournamentsSection, g.mergeTournament); err != nil {
		return err
	}
	if err := eachItem(file, tablesSection, g.mergeTable); err != nil {
		return err
	}
	if err := eachItem(file, seasonsSection, g.mergeSeason); err != nil {
		return err
	}
	return ctx.Err()
}

// eachMatch reads the matches, and then the deleted ones, each with its record.
func (file *stagedFile) eachMatch(now time.Time, renamed map[string]bool, visit func(importedMatch) error) error {
	for _, section := range []string{archive.Matches, binSection} {
		nth := 0
		err := each(file, func(rows *sql.Rows) error {
			var text []byte
			var likely stagedRecord
			if err := rows.Scan(&text, &likely.id, &likely.text); err != nil {
				return err
			}
			nth++
			m, err := archive.Match(text, nth)
			if err != nil && section == binSection {
				return archive.BadSection{Key: section, Detail: err}
			} else if err != nil {
				return err
			}
			r, err := file.identify(&m, likely)
			if err != nil {
				return err
			}
			if section == binSection {
				r.Shelf = inBin
			}
			in, err := newImportedMatch(m, r, now, renamed)
			if err != nil {
				return err
			}
			return visit(in)
		}, `SELECT json, coalesce(id, ''), (`+selectRecord+`id)
			FROM (SELECT json, CAST(json AS TEXT) ->> 'id' AS id FROM items WHERE section = ? AND key = '' ORDER BY rowid)`, section)
		if err != nil {
			return err
		}
	}
	return nil
}

const selectRecord = `SELECT json FROM items WHERE section = 'records' AND key = `

// stagedRecord is the text of the record with some ID, which is nil if there is none.
type stagedRecord struct {
	id   string
	text []byte
}

// identify gives a match an ID if it has none, and finds its record. That is the
// likely one, which spares a query, unless the file spells the ID in another way.
func (file *stagedFile) identify(m *scoring.Match, likely stagedRecord) (r record, err error) {
	switch {
	case m.ID == "":
		m.ID, err = file.assignID(*m)
		return r, err
	case m.ID != likely.id:
		err = file.QueryRow(`SELECT (`+selectRecord+`?)`, m.ID).Scan(&likely.text)
	}
	if err != nil || likely.text == nil {
		return r, err
	}
	return decodeRecord(likely.text)
}

// assignID gives an ID to a match that has none. Two alike in one file are two matches.
func (file *stagedFile) assignID(m scoring.Match) (string, error) {
	var earlier int
	err := file.QueryRow(`INSERT INTO alike VALUES (?, 0) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count`, contentID(m, 0)).Scan(&earlier)
	return contentID(m, earlier), err
}
