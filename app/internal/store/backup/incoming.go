package backup

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// Incoming is a file that has been read and not yet restored. Its items wait in a
// temporary database, since a match needs its record and its people, which come later in the file.
type Incoming struct {
	// Guesses is whom the file's people are taken for, where no ID tells. The user may overrule each.
	Guesses []Guess
	// EmptyBoards is how many of the matches that the last preview or restore added have no deal.
	EmptyBoards int

	database.Scratch
	people filePeople
	counts map[string]int // of items, by section
	source source
}

// source is where some items come from.
type source int

const (
	fromFile      source = iota
	fromOldTables        // of this database, which an update is replacing
	fromPages            // of a database that may be damaged, so that a bad item is passed over
)

// sectionLimits is the sections that are read, and the most items that each may have.
var sectionLimits = map[string]int{
	archive.Matches: mostMatches, binSection: mostMatches, recordsSection: 2 * mostMatches, playersSection: mostPeople,
	houseRulesSection: 1000, tournamentsSection: 20_000, club.SeasonsSection: 1000, releasedTablesSection: 1000,
}

const mostMatches, mostPeople = 500_000, 50_000

func newIncoming(from source) (*Incoming, error) {
	temporary, err := database.NewScratch(`
		CREATE TABLE items (section TEXT, id TEXT, json BLOB, names TEXT, place INTEGER DEFAULT 0);
		CREATE INDEX items_by_section ON items (section, place);
		CREATE TABLE records (id TEXT PRIMARY KEY, json BLOB);
		CREATE TABLE alike (id TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID`)
	return &Incoming{Scratch: temporary, people: newFilePeople(), counts: map[string]int{}, source: from}, err
}

// ReadArchive reads a match file or an archive, and works out who is who in it. It changes nothing.
func (s BackupService) ReadArchive(ctx context.Context, r io.Reader, progress model.Progress) (*Incoming, error) {
	in, err := newIncoming(fromFile)
	if err != nil {
		return nil, err
	}
	if err = in.readArchive(ctx, r, progress); err == nil {
		err = s.Read("see who is who", func(tx *database.Tx) error { return in.survey(ctx, tx) })
	}
	if err != nil {
		in.Close()
		return nil, err
	}
	return in, nil
}

func (in *Incoming) readArchive(ctx context.Context, r io.Reader, progress model.Progress) error {
	shapes, items := map[string]scoring.Shape{}, 0
	for section := range sectionLimits {
		shapes[section] = scoring.List
	}
	shapes[recordsSection] = scoring.Object
	var isArchive bool
	err := prepareAhead(func(send func(glancedItem) error) (err error) {
		isArchive, err = archive.Read(r, shapes, func(item scoring.Item) error {
			item.JSON = bytes.Clone(item.JSON) // the reader goes on while this one waits
			return send(glanceAt(item))
		})
		return err
	}, func(item glancedItem) error {
		if items++; progress != nil && items%64 == 0 {
			progress(item.Read)
		}
		if most := sectionLimits[item.Section]; in.counts[item.Section] == most {
			return archive.TooMany{Key: item.Section, Max: most}
		}
		return cmp.Or(ctx.Err(), in.insert(item))
	})
	if err == nil && !isArchive { // a match file's own keys were taken for sections
		in.counts = map[string]int{archive.Matches: 1}
		_, err = in.Exec(`DELETE FROM items WHERE section != 'matches'; DELETE FROM records`)
	}
	return err
}

// glancedItem is an item, and for a match, its ID as the Key and the names in it.
type glancedItem struct {
	scoring.Item
	names []string
}

func (item glancedItem) size() int { return len(item.JSON) + 100 }

func glanceAt(item scoring.Item) glancedItem {
	var glance struct {
		ID string `json:"id"`
		scoring.Labels
	}
	if item.Section == archive.Matches || item.Section == binSection {
		_ = json.Unmarshal(item.JSON, &glance) // what is wrong with it is told when it is read in full
	}
	item.Key = cmp.Or(item.Key, strings.ToLower(glance.ID))
	return glancedItem{item, journal.Names(glance.Labels)}
}

// stage keeps an item. A match without text is all in the record that has its ID.
func (in *Incoming) stage(section, id string, text []byte) error {
	return in.insert(glanceAt(scoring.Item{Section: section, Key: id, JSON: text}))
}

func (in *Incoming) insert(item glancedItem) (err error) {
	in.counts[item.Section]++
	if text := []byte(item.JSON); item.Section == recordsSection {
		_, err = in.Exec(`INSERT OR IGNORE INTO records VALUES (?, ?)`, item.Key, text)
	} else {
		_, err = in.Exec(`INSERT INTO items (section, id, json, names) VALUES (?, ?, ?, ?)`, item.Section, item.Key, text, database.AsJSON(item.names))
	}
	return err
}

func (in *Incoming) matchCount() int { return in.counts[archive.Matches] + in.counts[binSection] }

// eachText visits the items of a section. A visit refuses one with an [archive.BadSection].
func (in *Incoming) eachText(section string, visit func([]byte) error) error {
	return database.Each(in, func(rows *sql.Rows) error {
		var text sql.RawBytes
		if err := rows.Scan(&text); err != nil {
			return err
		}
		return in.unlessPassedOver(visit(text))
	}, `SELECT json FROM items WHERE section = ? ORDER BY place, rowid`, section)
}

func (in *Incoming) unlessPassedOver(err error) error {
	_, isBad := errors.AsType[archive.BadSection](err)
	_, isBadMatch := errors.AsType[*scoring.Error](err)
	switch {
	case !isBad && !isBadMatch || in.source == fromFile:
		return err
	case in.source == fromOldTables:
		return database.Damaged(err)
	}
	return nil
}

// eachItem visits the items of a section, with the IDs that their people will have here.
func (in *Incoming) eachItem(section string, k database.Kind, visit func(model.Item) error) error {
	return in.eachText(section, func(text []byte) error {
		it, err := in.readItem(section, k, text)
		if err != nil {
			return err
		}
		return visit(it)
	})
}

func (in *Incoming) readItem(section string, k database.Kind, text []byte) (model.Item, error) {
	it := club.NewItem(k)
	i := it.Ident()
	if json.Unmarshal(text, it) != nil || upgradeItem(it, text) != nil {
		return nil, archive.BadSection{Key: section}
	}
	slots := model.NameSlots(it)
	// A database's own document has IDs for names, and was checked when it was saved.
	isOwn := in.people.slotsHoldIDs
	if uuid.Validate(i.ID) != nil || uuid.Validate(i.Origin()) != nil || !model.IsStorableTime(i.Started) || !model.IsStorableTime(i.Changed) || !isOwn && validateAsReleased(it) != nil {
		return nil, archive.BadSection{Key: section}
	}
	if len(i.People) != len(slots) {
		i.People = make([]string, len(slots))
	}
	for at, slot := range slots {
		*slot = in.people.idFor(*slot, i.People[at])
		if *slot == "" { // the first release let an entrant have a name that shows nothing
			*slot = in.people.idFor(unknownName, "")
		}
	}
	i.People = nil
	return it, in.people.checkCount()
}
