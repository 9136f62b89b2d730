package store

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"couillon/app/internal/model/archive"
)

// archiveFormat is the format of the archives that this release writes.
const archiveFormat = 4

// The sections of an archive, beside [archive.Matches].
const (
	binSection         = "bin"
	recordsSection     = "records"
	playersSection     = "players"
	houseRulesSection  = "house_rules"
	tournamentsSection = "tournaments"
	seasonsSection     = "seasons"
)

// itemSections is the sections that hold items, in the order in which they are written and restored.
var itemSections = []struct {
	name string
	kind kind
}{{houseRulesSection, houseRulesKind}, {tournamentsSection, tournamentKind}, {seasonsSection, seasonKind}}

// Export writes everything as one archive, an item to a line, as it stood at
// one moment. Play can go on meanwhile. If anything cannot be read it fails.
func (s *Store) Export(ctx context.Context, w io.Writer, progress Progress) error {
	out := &archiveWriter{Writer: bufio.NewWriterSize(w, 1<<16)}
	err := s.read("export", func(tx *transaction) error {
		fmt.Fprintf(out, `{"format": %d`, archiveFormat)
		if err := writeMatches(ctx, tx, out, progress.Stage(0, 0.7)); err != nil {
			return err
		}
		if err := writeRecords(ctx, tx, out, progress.Stage(0.7, 1)); err != nil {
			return err
		}
		if err := writePeople(tx, out); err != nil {
			return err
		}
		return writeItems(tx, out)
	})
	if err != nil {
		return err // without its last brace, what was written cannot pass for a whole backup
	}
	out.close()
	fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

func writeMatches(ctx context.Context, tx *transaction, out *archiveWriter, progress Progress) error {
	written := 0
	write := func(rows *sql.Rows) error {
		var board sql.RawBytes
		if err := rows.Scan(&board); err != nil {
			return err
		}
		written++
		m, err := tx.readBoard(board)
		if err != nil {
			return err
		}
		return writeItem(out, "", m)
	}
	const selection = `SELECT (SELECT board FROM boards WHERE match = matches.n) FROM matches`
	out.open(archive.Matches, "[]")
	if err := eachMatch(ctx, tx, progress, selection, `shelf != 'bin'`, nil, write); err != nil {
		return err
	}
	out.open(binSection, "[]")
	if err := eachMatch(ctx, tx, nil, selection, `shelf = 'bin'`, nil, write); err != nil {
		return err
	}
	return checkCount(tx, `TRUE`, written)
}

// writeRecords leaves out a record that would only repeat its match, and whose names tell who is meant.
func writeRecords(ctx context.Context, tx *transaction, out *archiveWriter, progress Progress) error {
	out.open(recordsSection, "{}")
	const selection = `SELECT id, (SELECT sealed FROM documents WHERE documents.n = matches.n),
		entries = 1 AND NOT EXISTS (SELECT 1 FROM mentions JOIN people ON people.n = person WHERE document = matches.n AND head != people.n) FROM matches`
	return eachMatch(ctx, tx, progress, selection, `TRUE`, nil, func(rows *sql.Rows) error {
		var id string
		var sealed sql.RawBytes
		var plain bool
		if err := rows.Scan(&id, &sealed, &plain); err != nil {
			return err
		}
		_, text, err := unseal(sealed)
		if err != nil || plain && bytes.HasPrefix(text, []byte(`{"journal":`)) {
			return err
		}
		return out.write(strconv.Quote(id)+": ", text)
	})
}

// writePeople leaves out the slips that were corrected.
func writePeople(tx *transaction, out *archiveWriter) error {
	out.open(playersSection, "[]")
	people, err := tx.loadPeople(isInUse + ` ORDER BY key, id`)
	for _, p := range people {
		err = cmp.Or(err, writeItem(out, "", p))
	}
	return err
}

func writeItems(tx *transaction, out *archiveWriter) error {
	for _, section := range itemSections {
		out.open(section.name, "[]")
		err := tx.eachItem(section.kind, `TRUE`, nil, func(it item) error {
			return cmp.Or(tx.showItem(it), writeItem(out, "", withPeople(it)))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// withPeople is an item that shows names, as an archive holds it.
func withPeople(it item) item {
	it = it.clone()
	for _, group := range it.nameGroups() {
		if shown := *group.shown; shown != nil {
			it.identity().People = append(it.identity().People, shown.ids...)
		}
	}
	return it
}

// archiveWriter writes an archive's lists piece by piece. A fault in writing
// sticks to the bufio.Writer, and shows at the next item or at the end.
type archiveWriter struct {
	*bufio.Writer
	between, closing string
}

func (w *archiveWriter) open(key, brackets string) {
	w.close()
	fmt.Fprintf(w, ",\n%q: %s", key, brackets[:1])
	w.between, w.closing = "\n", "\n"+brackets[1:]
}

func (w *archiveWriter) close() { fmt.Fprint(w, w.closing) }

func writeItem[T any](w *archiveWriter, key string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return damaged(err)
	}
	return w.write(key, text)
}

func (w *archiveWriter) write(key string, text []byte) error {
	_, err := fmt.Fprintf(w, "%s%s%s", w.between, key, text)
	w.between = ",\n"
	return err
}

const lastBackupKey = "last-backup"

// BackedUp notes that a backup begun at some time was saved whole.
func (s *Store) BackedUp(at time.Time) error {
	return s.Set(lastBackupKey, strconv.FormatInt(at.UnixMilli(), 10))
}

// LastBackup is when the last backup was made, or zero, and what has been played or changed
// here since. What is still as a restore brought it is in that file, and is not counted.
func (s *Store) LastBackup() (at time.Time, since Census, err error) {
	err = s.read("find the last backup", func(tx *transaction) error {
		last, err := tx.numberSetting(lastBackupKey)
		at = timeOf(last)
		if err == nil {
			since, err = tx.changedAfter(at)
		}
		return err
	})
	return at, since, err
}

// ChangedAfter counts what has been played or changed on this device after some time, outside the bin.
func (s *Store) ChangedAfter(at time.Time) (Census, error) {
	return fetch(s, "count what has changed", func(tx *transaction) (Census, error) { return tx.changedAfter(at) })
}

func (tx *transaction) changedAfter(at time.Time) (c Census, err error) {
	const count = `(SELECT count(*) FROM documents INDEXED BY documents_unsaved WHERE unsaved > 0 AND NOT removed AND unsaved > ?1 AND kind = `
	err = tx.QueryRow(`SELECT `+count+`'match'), `+count+`'tournament'), `+count+`'season')`, millis(at)).Scan(&c.Matches, &c.Tournaments, &c.Seasons)
	return c, err
}
