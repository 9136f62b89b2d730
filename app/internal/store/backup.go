package store

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"time"

	"couillon/scoring"
)

// Export writes everything as one archive, an item to a line, as it stood at
// one moment. Play can go on meanwhile.
func (s *Store) Export(ctx context.Context, w io.Writer, progress Progress) error {
	out := archiveWriter{Writer: bufio.NewWriterSize(w, 1<<16)}
	match := func(l Listed) error { return item(&out, "", l.Match) }
	err := s.read(func(tx *sql.Tx) error {
		fmt.Fprintf(out, `{"format": %d`, scoring.Format)
		out.open("matches", "[]")
		if err := every(ctx, tx, `shelf != 'bin'`, progress.stage(0, 0.7), match); err != nil {
			return err
		}
		out.open("bin", "[]")
		if err := every(ctx, tx, `shelf = 'bin'`, nil, match); err != nil {
			return err
		}
		out.open("records", "{}")
		if err := writeRecords(ctx, tx, &out, progress.stage(0.7, 1)); err != nil {
			return err
		}
		out.open("players", "[]")
		players, err := playerRecords(tx)
		for _, p := range players {
			err = errors.Join(err, item(&out, "", p))
		}
		out.close()
		for _, section := range sections {
			text, failed := section.write(tx)
			err = errors.Join(err, failed)
			fmt.Fprintf(out, ",\n%q: %s", section.key, text)
		}
		return err
	})
	if err != nil {
		return err // without its last brace, what was written cannot pass for a whole backup
	}
	fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

func writeRecords(ctx context.Context, tx *sql.Tx, out *archiveWriter, progress Progress) error {
	const selection = `SELECT id, iif(origin = id, '', origin), iif(shelf IN ('spare', 'apart'), shelf, ''), shelved, hand,
		(SELECT iif(count(*) > 1 OR ` + renamedSeats + ` != '{}', '[' || group_concat(entry, ',' ORDER BY seq) || ']', NULL)
			FROM journal WHERE match = matches.n) FROM matches`
	return eachMatch(ctx, tx, progress, selection, `TRUE`, nil, func(rows *sql.Rows) error {
		var id string
		var r record
		var shelved int64
		var hand, entries sql.RawBytes
		if err := rows.Scan(&id, &r.Origin, &r.Shelf, &shelved, &hand, &entries); err != nil {
			return err
		}
		r.Shelved, r.Journal = moment(shelved), json.RawMessage(entries)
		if err := decode(hand, &r.Hand); err != nil || reflect.ValueOf(r).IsZero() {
			return err
		}
		return item(out, strconv.Quote(id)+": ", r)
	})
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

func item[T any](w *archiveWriter, key string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	_, err = fmt.Fprintf(w, "%s%s%s", w.between, key, text)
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
	return moment(last), since, explained(err)
}
