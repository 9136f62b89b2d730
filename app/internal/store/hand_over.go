package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io"
	"strconv"
	"strings"

	"couillon/app/internal/archive"
	"couillon/scoring/tournament"
)

// The ways in which a table that is handed over can be refused.
const (
	ErrEveningNotHere Fault = "store.evening-not-here"
	ErrTableNotHere   Fault = "store.table-not-here"
)

// ExportTournament writes an archive of one evening, with its matches and its players.
func (s *Store) ExportTournament(ctx context.Context, w io.Writer, id string) error {
	return s.exportPart(w, id, func(tx *sql.Tx, out *archiveWriter, t Tournament) error {
		var ids []string
		for r, round := range t.Rounds {
			for i := range round.Tables {
				ids = append(ids, t.matchesAt(r, i)...)
			}
		}
		matches := versionsOf(ids)
		if err := writeFormat(tx, out, t.lowestFormat(), matches); err != nil {
			return err
		}
		if err := writeMatches(ctx, tx, out, matches, nil); err != nil {
			return err
		}
		if err := writeRecords(ctx, tx, out, matches, ambiguousSeats, nil); err != nil {
			return err
		}
		// A player comes with all the spellings that were merged into them.
		if err := writePlayers(tx, out, `coalesce(person, n) IN (SELECT person FROM `+attendees+` WHERE owner = ?
			UNION SELECT player FROM seats WHERE match IN (SELECT n FROM matches WHERE `+matches.condition+`))`, id, matches.args[0]); err != nil {
			return err
		}
		out.open(tournamentsSection, "[]")
		return writeItem(out, "", t)
	})
}

// ExportTable writes an archive that brings one table's result, matches and
// players into another device's copy of the evening.
func (s *Store) ExportTable(ctx context.Context, w io.Writer, id string, round, table int) error {
	return s.exportPart(w, id, func(tx *sql.Tx, out *archiveWriter, t Tournament) error {
		if round < 0 || round >= t.Announced() || table < 0 || table >= len(t.Rounds[round].Tables) {
			return &tournament.Error{Cause: tournament.WrongStage, N: round + 1}
		}
		matches := versionsOf(t.matchesAt(round, table))
		if err := writeFormat(tx, out, clubFormat, matches); err != nil {
			return err
		}
		if err := writeMatchesAsWritten(tx, out, matches); err != nil {
			return err
		}
		if err := writeRecords(ctx, tx, out, matches, allSeats, nil); err != nil {
			return err
		}
		out.open(tablesSection, "[]")
		return writeItem(out, "", handedTable{round, table, t.with(t.copy().OnlyTable(round, table))})
	})
}

// handedTable is an item of an archive's tables. The evening is there to tell who sits at the table.
type handedTable struct {
	Round      int        `json:"round"`
	Table      int        `json:"table"`
	Tournament Tournament `json:"tournament"`
}

func (h handedTable) valid() bool {
	t := h.Tournament
	return t.valid() && h.Round >= 0 && h.Round < t.Announced() && h.Table >= 0 && h.Table < len(t.Rounds[h.Round].Tables)
}

// misplacedTable is [ErrTableNotHere] with all that is needed to enter the result by hand.
type misplacedTable struct{ handedTable }

func (misplacedTable) Error() string { return ErrTableNotHere.Error() }

func (misplacedTable) Unwrap() error { return ErrTableNotHere }

// Message tells who played, and how it ended.
func (m misplacedTable) Message() (key string, fields []string, detail error) {
	table := m.Tournament.Rounds[m.Round].Tables[m.Table]
	var sides [2][]string
	for seat, name := range m.Tournament.Names(table) {
		sides[seat%2] = append(sides[seat%2], cmp.Or(name, "…"))
	}
	var results []string
	for _, game := range table.Games {
		results = append(results, fmt.Sprintf("%d / %d", game.Left[0], game.Left[1]))
	}
	if results == nil && table.Counts != nil {
		results = []string{fmt.Sprintf("%d / %d", table.Counts[0], table.Counts[1])}
	}
	return string(ErrTableNotHere), []string{
		"N", strconv.Itoa(m.Table + 1), "Round", strconv.Itoa(m.Round + 1),
		"A", strings.Join(sides[0], " & "), "B", strings.Join(sides[1], " & "), "Result", strings.Join(results, ", "),
	}, nil
}

func (s *Store) exportPart(w io.Writer, id string, write func(*sql.Tx, *archiveWriter, Tournament) error) error {
	return s.export(w, func(tx *sql.Tx, out *archiveWriter) error {
		t, err := storedTournament(tx, id)
		if err != nil {
			return err
		}
		if t.ID == "" {
			return ErrNoTournament
		}
		return write(tx, out, t)
	})
}

// matchesAt lists the matches of a table's result, and of any that disputes it.
func (t Tournament) matchesAt(round, table int) (ids []string) {
	ids = append(ids, t.Rounds[round].Tables[table].Matches...)
	for _, d := range t.Disputes {
		if d.Round == round && d.Table == table {
			ids = append(ids, d.Matches...)
		}
	}
	return ids
}

// versionsOf chooses some matches with all their versions, since the one that counts may have another ID.
func versionsOf(ids []string) chosenMatches {
	return chosenMatches{`origin IN (SELECT origin FROM matches WHERE id IN (SELECT value FROM json_each(?)))`, []any{asJSON(ids)}}
}

func writeFormat(tx *sql.Tx, out *archiveWriter, atLeast int, matches chosenMatches) error {
	var format int
	err := tx.QueryRow(`SELECT coalesce(max(format), 1) FROM matches WHERE `+matches.condition, matches.args...).Scan(&format)
	fmt.Fprintf(out, `{"format": %d`, max(format, atLeast))
	return err
}

// writeMatchesAsWritten leaves the names as they were typed. Without the players' records, a rename would pass for a correction.
func writeMatchesAsWritten(tx *sql.Tx, out *archiveWriter, matches chosenMatches) error {
	for _, section := range []struct{ key, condition string }{{archive.Matches, `shelf != 'bin'`}, {binSection, `shelf = 'bin'`}} {
		numbers, err := collect(tx, scanValue[int64], `SELECT n FROM matches WHERE `+section.condition+` AND `+matches.condition+` ORDER BY started, n`, matches.args...)
		if err != nil {
			return err
		}
		out.open(section.key, "[]")
		for _, n := range numbers {
			j, err := loadJournal(tx, n)
			if err != nil {
				return err
			}
			if err := writeItem(out, "", j.AsWritten()); err != nil {
				return err
			}
		}
	}
	return nil
}
