package store

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"couillon/app/internal/archive"
)

// Export writes everything as one archive, an item to a line, as it stood at
// one moment. Play can go on meanwhile. If anything cannot be read it fails.
func (s *Store) Export(ctx context.Context, w io.Writer, progress Progress) error {
	return s.export(w, func(tx *sql.Tx, out *archiveWriter) error {
		format, err := archiveFormat(tx)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, `{"format": %d`, format)
		if err := writeMatches(ctx, tx, out, allMatches, progress.stage(0, 0.7)); err != nil {
			return err
		}
		if err := writeRecords(ctx, tx, out, allMatches, ambiguousSeats, progress.stage(0.7, 1)); err != nil {
			return err
		}
		if err := writePlayers(tx, out, `TRUE`); err != nil {
			return err
		}
		if err := writeRows(tx, out, houseRulesSection, scanHouseRules, selectHouseRules+`ORDER BY name`); err != nil {
			return err
		}
		if err := writeRows(tx, out, tournamentsSection, scanTournament, selectTournaments+`NOT INDEXED ORDER BY started, rowid`); err != nil {
			return err
		}
		return writeSeasons(tx, out)
	})
}

// export ends the archive that a function writes.
func (s *Store) export(w io.Writer, write func(*sql.Tx, *archiveWriter) error) error {
	out := &archiveWriter{Writer: bufio.NewWriterSize(w, 1<<16)}
	if err := s.read("export", func(tx *sql.Tx) error { return write(tx, out) }); err != nil {
		return err // without its last brace, what was written cannot pass for a whole backup
	}
	out.close()
	fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

// chosenMatches is a condition on a row of matches, with its arguments.
type chosenMatches struct {
	condition string
	args      []any
}

var allMatches = chosenMatches{condition: `TRUE`}

func writeMatches(ctx context.Context, tx *sql.Tx, out *archiveWriter, matches chosenMatches, progress Progress) error {
	written := 0
	write := func(rows *sql.Rows) error {
		var board, renamed sql.RawBytes
		if err := rows.Scan(&board, &renamed); err != nil {
			return err
		}
		written++
		m, err := decodeBoard(board)
		switch {
		case err != nil:
			return err
		case string(renamed) == "{}":
			return out.write("", board)
		}
		if err := applyNames(&m, renamed); err != nil {
			return err
		}
		return writeItem(out, "", m)
	}
	const selection = `SELECT (SELECT board FROM boards WHERE match = matches.n), ` + renamedSeats + ` FROM matches`
	out.open(archive.Matches, "[]")
	if err := eachMatch(ctx, tx, progress, selection, `shelf != 'bin' AND `+matches.condition, matches.args, write); err != nil {
		return err
	}
	out.open(binSection, "[]")
	if err := eachMatch(ctx, tx, nil, selection, `shelf = 'bin' AND `+matches.condition, matches.args, write); err != nil {
		return err
	}
	return checkCount(tx, matches.condition, written, matches.args...)
}

// ambiguousSeats is a column for a row of matches: the IDs, by seat, of the players who share their name with another.
const ambiguousSeats = `(SELECT json_group_object(CAST(seat AS TEXT), id) FROM seats JOIN players ON players.n = seated
	WHERE match = matches.n AND player IN (SELECT person FROM players WHERE merged IS NULL AND person IS NOT NULL))`

// allSeats is [ambiguousSeats] for every player.
const allSeats = `(SELECT json_group_object(CAST(seat AS TEXT), id) FROM seats JOIN players ON players.n = seated WHERE match = matches.n)`

// writeRecords takes one of those two columns.
func writeRecords(ctx context.Context, tx *sql.Tx, out *archiveWriter, matches chosenMatches, seats string, progress Progress) error {
	out.open(recordsSection, "{}")
	selection := `SELECT id, iif(origin = id, '', origin), iif(shelf IN ('spare', 'apart'), shelf, ''), shelved, shelvings, redundant, hand, ` +
		seats + `, ` + joinedEntries + `,
		EXISTS (SELECT 1 FROM journal WHERE match = matches.n AND seq = 1) OR ` + renamedSeats + ` != '{}' FROM matches`
	return eachMatch(ctx, tx, progress, selection, matches.condition, matches.args, func(rows *sql.Rows) error {
		var id string
		var r struct {
			record
			Journal json.RawMessage `json:"journal,omitempty"` // as it is stored, which is quicker
		}
		var shelved int64
		var shelvings, hand, seated, entries sql.RawBytes
		var needsJournal bool
		if err := rows.Scan(&id, &r.Origin, &r.Shelf, &shelved, &shelvings, &r.Redundant, &hand, &seated, &entries, &needsJournal); err != nil {
			return err
		}
		r.Shelved = timeOf(shelved)
		err := errors.Join(json.Unmarshal(hand, &r.Hand), json.Unmarshal(shelvings, &r.Shelvings), json.Unmarshal(seated, &r.Seated))
		if err != nil || entries == nil || !r.valid() {
			return ErrDamaged
		}
		if needsJournal {
			r.Journal = json.RawMessage(entries)
		}
		return writeItem(out, strconv.Quote(id)+": ", r)
	})
}

func writePlayers(tx *sql.Tx, out *archiveWriter, condition string, args ...any) error {
	out.open(playersSection, "[]")
	return eachPlayerRecord(tx, func(p playerRecord) error { return writeItem(out, "", p) }, condition, args...)
}

// writeSeasons leaves the section out if there are none, as in the formats that lack it.
func writeSeasons(tx *sql.Tx, out *archiveWriter) error {
	seasons, err := loadSeasons(tx, `TRUE`)
	if err != nil || len(seasons) == 0 {
		return err
	}
	out.open(seasonsSection, "[]")
	for _, r := range seasons {
		if err := writeItem(out, "", r); err != nil {
			return err
		}
	}
	return nil
}

func writeRows[T any](tx *sql.Tx, out *archiveWriter, section string, scan func(*sql.Rows) (T, error), query string) error {
	out.open(section, "[]")
	return each(tx, func(rows *sql.Rows) error {
		item, err := scan(rows)
		if err != nil {
			return err
		}
		return writeItem(out, "", item)
	}, query)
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

// writeItem writes an item, unless it says nothing.
func writeItem[T any](w *archiveWriter, key string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return unreadable(err)
	}
	if string(text) == "{}" {
		return nil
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

// LastBackup is when the last backup was made, or zero, and how many matches have been played or changed since.
func (s *Store) LastBackup() (at time.Time, since int, err error) {
	var last int64
	err = s.reader.QueryRow(`SELECT last, (SELECT count(*) FROM matches WHERE changed > last) - (SELECT count(*) FROM matches WHERE shelf = 'bin' AND +changed > last)
		FROM (SELECT coalesce((SELECT CAST(value AS INTEGER) FROM settings WHERE key = ?), 0) AS last)`, lastBackupKey).Scan(&last, &since)
	return timeOf(last), since, failed("find the last backup", err)
}
