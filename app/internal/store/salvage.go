package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/pages"
	"couillon/app/internal/system/disk"
)

// salvage is all that the pages of a database still give up, whatever state it is in.
type salvage struct {
	*Incoming
	settings map[string]string
	census   *Census // nil if it was not found
	cutShort int     // matches of which the end may be missing
}

// readSalvage goes through the pages of a database and its log.
func readSalvage(path string) (*salvage, error) {
	in, err := newIncoming(fromPages)
	if err != nil {
		return nil, err
	}
	s := &salvage{Incoming: in, settings: map[string]string{}}
	if _, err = in.Exec(oldTables); err == nil {
		err = withPages(path, func(database pages.File) error {
			return withPages(path+"-wal", func(log pages.File) error { return pages.Scan(database, log, s.keep) })
		})
	}
	if err == nil {
		err = s.sort()
	}
	if err != nil {
		s.Close()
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

// boardsSection is where boards wait, until it is known which of them lack their match's document.
const boardsSection = "boards"

// keep takes a row's sealed text, if that is sound.
func (s *salvage) keep(row pages.Row) error {
	const beforeColumn = 8 // of documents, where an older copy lies
	for _, column := range row.Columns[:min(len(row.Columns), beforeColumn)] {
		if k, text, err := unseal([]byte(column.Text)); err == nil && len(text) > 0 {
			s.people.slotsHoldIDs = true
			return s.keepSealed(row, k, text)
		}
	}
	if c := row.Columns; row.RowID > 0 && row.Shape() == "tt" {
		s.settings[c[0].Text] = c[1].Text
	}
	return s.keepOldRow(row)
}

func (s *salvage) keepSealed(row pages.Row, k kind, text []byte) error {
	var about struct {
		ID      string
		Journal []struct{ Match struct{ ID string } }
	}
	_ = json.Unmarshal(text, &about) // only some kinds have either
	section, id := map[kind]string{personKind: playersSection, boardKind: boardsSection}[k], about.ID
	for _, items := range itemSections {
		if k == items.kind {
			section = items.name
		}
	}
	switch {
	case k == censusKind:
		return damaged(json.Unmarshal(text, &s.census))
	case k == matchKind && len(about.Journal) > 0:
		section, id = archive.Matches, about.Journal[0].Match.ID
		if err := s.stage(recordsSection, id, text); err != nil {
			return err
		}
		text = nil
	case section == "":
		return nil
	}
	// Pages lie in any order, and of two versions the one that came first counts.
	_, err := s.Exec(`INSERT INTO items (section, id, json, names, place) VALUES (?, ?, ?, 'null', ?)`, section, id, text, row.RowID)
	s.counts[section]++
	return err
}

// sort settles which of the things that were found make up the history.
func (s *salvage) sort() (err error) {
	if s.people.slotsHoldIDs {
		_, err = s.Exec(`UPDATE items SET section = 'matches' WHERE section = 'boards' AND id NOT IN (SELECT id FROM records)`)
		return err
	}
	if _, err := s.Exec(seatsFromTriples); err != nil {
		return err
	}
	s.cutShort, err = s.stageOldTables(s)
	return err
}

// rescue adds all that can be read from a database, sound or damaged, and the settings that are missing here.
func (s *Store) rescue(path string, r *restorer) (found *salvage, err error) {
	if found, err = readSalvage(path); err != nil {
		return nil, failed("read a database's pages", err)
	}
	defer found.Close()
	r.in, r.admitted = found.Incoming, 0
	return found, s.write("rescue", func(tx *transaction) error {
		if err := found.survey(context.Background(), tx); err != nil {
			return err
		}
		if err := r.run(context.Background(), tx); err != nil {
			return err
		}
		for key, value := range found.settings {
			if slices.Contains([]string{lastSnapshotKey, undoableKey}, key) || !utf8.ValidString(key+value) {
				continue
			}
			if _, err := tx.Exec(`INSERT OR IGNORE INTO settings (key, value) VALUES (?, ?)`, key, value); err != nil {
				return err
			}
		}
		return found.upgradeLastNames(tx)
	})
}
