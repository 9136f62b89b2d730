package backup

import (
	"encoding/json"

	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/pages"
)

// salvage is all that the pages of a database still give up, whatever state it is in.
type salvage struct {
	*Incoming
	Findings
	settings map[string]string
}

// readSalvage goes through the pages of a database and its log.
func readSalvage(path string) (*salvage, error) {
	in, err := newIncoming(fromPages)
	if err != nil {
		return nil, err
	}
	s := &salvage{Incoming: in, settings: map[string]string{}}
	if _, err = in.Exec(oldTables); err == nil {
		err = database.WithPages(path, func(file pages.File) error {
			return database.WithPages(path+"-wal", func(log pages.File) error { return pages.Scan(file, log, s.keep) })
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

// boardsSection is where boards wait, until it is known which of them lack their match's document.
const boardsSection = "boards"

// keep takes a row's sealed text, if that is sound.
func (s *salvage) keep(row pages.Row) error {
	const beforeColumn = 8 // of documents, where an older copy lies
	for _, column := range row.Columns[:min(len(row.Columns), beforeColumn)] {
		if k, text, err := database.Unseal([]byte(column.Text)); err == nil && len(text) > 0 {
			s.people.slotsHoldIDs = true
			return s.keepSealed(row, k, text)
		}
	}
	if c := row.Columns; row.RowID > 0 && row.Shape() == "tt" {
		s.settings[c[0].Text] = c[1].Text
	}
	return s.keepOldRow(row)
}

func (s *salvage) keepSealed(row pages.Row, k database.Kind, text []byte) error {
	var about struct {
		ID      string
		Journal []struct{ Match struct{ ID string } }
	}
	_ = json.Unmarshal(text, &about) // only some kinds have either
	section, id := map[database.Kind]string{database.PersonKind: playersSection, database.BoardKind: boardsSection}[k], about.ID
	for _, items := range itemSections {
		if k == items.kind {
			section = items.name
		}
	}
	switch {
	case k == database.CensusKind:
		return database.Damaged(json.Unmarshal(text, &s.Census))
	case k == database.MatchKind && len(about.Journal) > 0:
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
	s.CutShort, err = s.stageOldTables(s)
	return err
}
