package matches

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring/stats"
)

// Record is a match's document, and what an archive holds about the match beside its board.
type Record struct {
	Origin  string          `json:"version_of,omitempty"`
	Shelf   Shelf           `json:"shelf,omitempty"` // empty for the history
	Shelved time.Time       `json:"shelved,omitzero"`
	Hand    model.Hand      `json:"hand,omitzero"`
	Journal []journal.Entry `json:"journal,omitempty"`
}

// Stored is a match with the IDs of its people.
type Stored struct {
	Row     int64  // 0 until it is saved
	Origin  string // empty for its own ID
	Shelf   Shelf
	Shelved time.Time // when it was put in the bin
	Hand    model.Hand
	Journal journal.Journal
}

// ID is the match's own.
func (m Stored) ID() string { return m.Journal.Match.ID }

func (m Stored) document() (d database.Document, err error) {
	r := Record{m.Origin, m.Shelf, m.Shelved, m.Hand, m.Journal.WithoutOldText().Entries}
	if r.Origin == m.ID() {
		r.Origin = ""
	}
	if r.Shelf == InHistory {
		r.Shelf = ""
	}
	d = database.Document{Row: m.Row, Kind: database.MatchKind, ID: m.ID(), Origin: cmp.Or(m.Origin, m.ID()), Removed: m.Shelf == InBin, Changed: m.Journal.Last().At}
	if m.Journal.IsEmptyBoard() {
		d.Changed = time.Time{} // it needs no backup
	}
	d.Sealed, err = database.Seal(database.MatchKind, r)
	return d, err
}

// Unseal replays the document of a match.
func Unseal(n int64, sealed []byte) (Stored, error) {
	var r Record
	if err := database.UnsealInto(sealed, &r); err != nil {
		return Stored{}, err
	}
	j, err := journal.Replay(r.Journal)
	return Stored{n, cmp.Or(r.Origin, j.Match.ID), cmp.Or(r.Shelf, InHistory), r.Shelved, r.Hand, j}, database.Damaged(err)
}

// Load loads those whose rows of matches meet a condition, in the order in which they came.
func Load(tx *database.Tx, condition string, args ...any) ([]Stored, error) {
	return database.Collect(tx, func(rows *sql.Rows) (Stored, error) {
		var n int64
		var sealed sql.RawBytes
		if err := rows.Scan(&n, &sealed); err != nil {
			return Stored{}, err
		}
		return Unseal(n, sealed)
	}, `SELECT n, (SELECT sealed FROM documents WHERE documents.n = matches.n) FROM matches WHERE `+condition+` ORDER BY +n`, args...)
}

// matchRow is a row of matches.
type matchRow struct {
	id, origin                      string
	shelf                           Shelf
	shelved                         int64
	entries                         int
	started, changed                int64
	variant, state, search, summary string
}

const matchColumns = `id, origin, shelf, shelved, entries, started, changed, variant, state, search, summary`

// cachedSummary is the column summary.
type cachedSummary struct {
	stats.Summary
	People      []string `json:"people,omitempty"`
	Others      []string `json:"others,omitempty"`      // who were at the table too
	Substitutes bool     `json:"substitutes,omitempty"` // so whom the match counts for depends on who has been merged
}

// Encoded is a match as its rows will hold it. A restore makes these on another core.
type Encoded struct {
	document database.Document
	row      matchRow
	board    string
	mentions []players.Mention
	err      error
}

// Encode works out all that is saved of a match.
func (stored Stored) Encode() Encoded {
	j, m := stored.Journal, stored.Journal.Match
	summary := stats.Summarise(m)
	d, err := stored.document()
	row := matchRow{
		id: d.ID, origin: d.Origin, shelf: stored.Shelf, shelved: database.Millis(stored.Shelved), entries: len(j.Entries),
		started: m.Started.UnixMilli(), changed: j.Last().At.UnixMilli(), variant: m.Variant.Key, state: "open",
		search: fold.Text(strings.Join(append([]string{m.Variant.Key, m.Place, m.Note}, m.Sides...), "\n")),
	}
	switch {
	case j.IsEmptyBoard():
		row.state = "empty"
	case summary.Winner != "":
		row.state = "over"
	case m.Abandoned:
		row.state = "abandoned"
	}
	others := slices.DeleteFunc(slices.Concat(evening.Seated(m), journal.Names(m.Labels)[len(m.Players):]), func(id string) bool { return id == "" || slices.Contains(summary.Players, id) })
	var summaryErr error
	row.summary, summaryErr = database.Seal(database.SummaryKind, cachedSummary{summary, summary.Players, others, len(m.Substitutions) > 0})
	board, boardErr := database.Seal(database.BoardKind, m)
	return Encoded{d, row, board, stored.mentions(summary), cmp.Or(err, summaryErr, boardErr)}
}

func (stored Stored) mentions(summary stats.Summary) []players.Mention {
	l, playing, others := stored.Journal.Match.Labels, players.Mention{Plays: true}, players.Mention{}
	if stored.Shelf == InHistory || stored.Shelf == Apart {
		playing.Played = stored.Journal.Match.Started
	}
	switch {
	case playing.Played.IsZero() || summary.Winner == "":
	case len(l.Substitutions) > 0:
		playing.Counts = players.CountedBySeat
	default:
		playing.Counts = players.Counted
	}
	for slot, id := range journal.Names(l) {
		switch {
		case id == "":
		case slot < len(l.Players) && l.IsDummy(slot), slot >= len(l.Players)+len(l.Substitutions):
			others.IDs = append(others.IDs, id)
		default:
			playing.IDs = append(playing.IDs, id)
		}
	}
	return []players.Mention{playing, others}
}

// Save adds or replaces a match.
func Save(tx *database.Tx, m Stored) error { return m.Encode().Save(tx) }

// Save adds or replaces the match.
func (m Encoded) Save(tx *database.Tx) error {
	n, err := putMatch(tx, m)
	if err == nil && m.document.Row != 0 {
		err = players.ClearMentions(tx, n)
	}
	if err != nil {
		return err
	}
	r := m.row
	if _, err := tx.Exec(`INSERT OR REPLACE INTO matches (n, `+matchColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		n, r.id, r.origin, r.shelf, r.shelved, r.entries, r.started, r.changed, r.variant, r.state, r.search, r.summary); err != nil {
		return err
	}
	return players.AddMentions(tx, n, m.mentions...)
}

// saveScore is [Save] for a deal in the middle of a match. It spares most indexes.
func saveScore(tx *database.Tx, stored Stored) error {
	m := stored.Encode()
	n, err := putMatch(tx, m)
	if r := m.row; err == nil {
		_, err = tx.Exec(`UPDATE matches SET (entries, changed, summary) = (?, ?, ?) WHERE n = ?`, r.entries, r.changed, r.summary, n)
	}
	return err
}

func putMatch(tx *database.Tx, m Encoded) (int64, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := tx.Put(m.document)
	if err == nil {
		_, err = tx.Exec(`INSERT OR REPLACE INTO boards (match, board) VALUES (?, ?)`, n, m.board)
	}
	return n, err
}

// verifyMatch works a match's rows out again from its document.
func verifyMatch(rows *sql.Rows) error {
	var n int64
	var sealed, board []byte
	var r matchRow
	if err := rows.Scan(&n, &sealed, &board, &r.id, &r.origin, &r.shelf, &r.shelved, &r.entries, &r.started, &r.changed, &r.variant, &r.state, &r.search, &r.summary); err != nil {
		return database.Damaged(err)
	}
	m, err := Unseal(n, sealed)
	if err != nil {
		return err
	}
	if afresh := m.Encode(); afresh.row != r || afresh.board != string(board) {
		return model.ErrDamaged
	}
	return nil
}

// Verify fails with [model.ErrDamaged] unless every row follows from its match's document.
func Verify(tx *database.Tx) error {
	return database.Each(tx, verifyMatch, `SELECT n, (SELECT sealed FROM documents WHERE documents.n = matches.n), (SELECT board FROM boards WHERE match = n), `+matchColumns+` FROM matches`)
}
