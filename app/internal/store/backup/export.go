package backup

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

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// BackupService writes backups and restores them.
type BackupService struct{ *database.DB }

// The sections of an archive, beside [archive.Matches] and [club.SeasonsSection].
const (
	binSection         = "bin"
	recordsSection     = "records"
	playersSection     = "players"
	houseRulesSection  = "house_rules"
	tournamentsSection = "tournaments"
)

// itemSections is the sections that hold items, in the order in which they are written and restored.
var itemSections = []struct {
	name string
	kind database.Kind
}{{houseRulesSection, database.HouseRulesKind}, {tournamentsSection, database.TournamentKind}, {club.SeasonsSection, database.SeasonKind}}

// Export writes everything as one archive, an item to a line, as it stood at
// one moment. Play can go on meanwhile. If anything cannot be read it fails.
func (s BackupService) Export(ctx context.Context, w io.Writer, progress model.Progress) error {
	out := &archiveWriter{Writer: bufio.NewWriterSize(w, 1<<16)}
	err := s.Read("export", func(tx *database.Tx) error {
		fmt.Fprintf(out, `{"format": %d`, scoring.ArchiveFormat)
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

func writeMatches(ctx context.Context, tx *database.Tx, out *archiveWriter, progress model.Progress) error {
	written := 0
	write := func(rows *sql.Rows) error {
		var board sql.RawBytes
		if err := rows.Scan(&board); err != nil {
			return err
		}
		written++
		m, err := matches.ReadBoard(tx, board)
		if err != nil {
			return err
		}
		return writeItem(out, "", m)
	}
	const selection = `SELECT (SELECT board FROM boards WHERE match = matches.n) FROM matches`
	out.open(archive.Matches, "[]")
	if err := matches.Each(ctx, tx, progress, selection, `shelf != 'bin'`, nil, write); err != nil {
		return err
	}
	out.open(binSection, "[]")
	if err := matches.Each(ctx, tx, nil, selection, `shelf = 'bin'`, nil, write); err != nil {
		return err
	}
	return matches.CheckCount(tx, `TRUE`, written)
}

// writeRecords leaves out a record that would only repeat its match, and whose names tell who is meant.
func writeRecords(ctx context.Context, tx *database.Tx, out *archiveWriter, progress model.Progress) error {
	out.open(recordsSection, "{}")
	const selection = `SELECT id, (SELECT sealed FROM documents WHERE documents.n = matches.n),
		entries = 1 AND NOT EXISTS (SELECT 1 FROM mentions JOIN people ON people.n = person WHERE document = matches.n AND head != people.n) FROM matches`
	return matches.Each(ctx, tx, progress, selection, `TRUE`, nil, func(rows *sql.Rows) error {
		var id string
		var sealed sql.RawBytes
		var plain bool
		if err := rows.Scan(&id, &sealed, &plain); err != nil {
			return err
		}
		_, text, err := database.Unseal(sealed)
		if err != nil || plain && bytes.HasPrefix(text, []byte(`{"journal":`)) {
			return err
		}
		return out.write(strconv.Quote(id)+": ", text)
	})
}

// writePeople leaves out the slips that were corrected.
func writePeople(tx *database.Tx, out *archiveWriter) error {
	out.open(playersSection, "[]")
	people, err := players.Load(tx, players.IsInUse+` ORDER BY key, id`)
	for _, p := range people {
		err = cmp.Or(err, writeItem(out, "", p))
	}
	return err
}

func writeItems(tx *database.Tx, out *archiveWriter) error {
	for _, section := range itemSections {
		out.open(section.name, "[]")
		err := club.EachItem(tx, section.kind, `TRUE`, nil, func(it model.Item) error {
			return cmp.Or(club.ShowItem(tx, it), writeItem(out, "", model.WithPeople(it)))
		})
		if err != nil {
			return err
		}
	}
	return nil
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
		return database.Damaged(err)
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
func (s BackupService) BackedUp(at time.Time) error {
	return s.Set(lastBackupKey, strconv.FormatInt(at.UnixMilli(), 10))
}

// LastBackup is when the last backup was made, or zero, and what has been played or changed
// here since. What is still as a restore brought it is in that file, and is not counted.
func (s BackupService) LastBackup() (at time.Time, since model.Census, err error) {
	err = s.Read("find the last backup", func(tx *database.Tx) error {
		last, err := tx.NumberSetting(lastBackupKey)
		at = database.TimeOf(last)
		if err == nil {
			since, err = changedAfter(tx, at)
		}
		return err
	})
	return at, since, err
}

// ChangedAfter counts what has been played or changed on this device after some time, outside the bin.
func (s BackupService) ChangedAfter(at time.Time) (model.Census, error) {
	return database.Fetch(s.DB, "count what has changed", func(tx *database.Tx) (model.Census, error) { return changedAfter(tx, at) })
}

func changedAfter(tx *database.Tx, at time.Time) (c model.Census, err error) {
	const count = `(SELECT count(*) FROM documents INDEXED BY documents_unsaved WHERE unsaved > 0 AND NOT removed AND unsaved > ?1 AND kind = `
	err = tx.QueryRow(`SELECT `+count+`'match'), `+count+`'tournament'), `+count+`'season'), `+count+`'rules')`, database.Millis(at)).
		Scan(&c.Matches, &c.Tournaments, &c.Seasons, &c.HouseRules)
	return c, err
}
