package store

import (
	"cmp"
	"database/sql"
	"strings"
	"time"

	"couillon/app/internal/model/journal"
	"couillon/app/internal/names/fold"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// record is a match's document, and what an archive holds about the match beside its board.
type record struct {
	Origin  string          `json:"version_of,omitempty"`
	Shelf   shelf           `json:"shelf,omitempty"` // empty for the history
	Shelved time.Time       `json:"shelved,omitzero"`
	Hand    Hand            `json:"hand,omitzero"`
	Journal []journal.Entry `json:"journal,omitempty"`
}

// storedMatch is a match with the IDs of its people.
type storedMatch struct {
	n       int64  // 0 until it is saved
	origin  string // empty for its own ID
	shelf   shelf
	shelved time.Time // when it was put in the bin
	hand    Hand
	journal journal.Journal
}

func (m storedMatch) id() string { return m.journal.Match.ID }

func (m storedMatch) document() (d document, err error) {
	r := record{m.origin, m.shelf, m.shelved, m.hand, m.journal.WithoutOldText().Entries}
	if r.Origin == m.id() {
		r.Origin = ""
	}
	if r.Shelf == inHistory {
		r.Shelf = ""
	}
	d = document{n: m.n, kind: matchKind, id: m.id(), origin: cmp.Or(m.origin, m.id()), removed: m.shelf == inBin, changed: m.journal.Last().At}
	d.sealed, err = seal(matchKind, r)
	return d, err
}

func unsealMatch(n int64, sealed []byte) (storedMatch, error) {
	var r record
	if err := unsealInto(sealed, &r); err != nil {
		return storedMatch{}, err
	}
	j, err := journal.Replay(r.Journal)
	return storedMatch{n, cmp.Or(r.Origin, j.Match.ID), cmp.Or(r.Shelf, inHistory), r.Shelved, r.Hand, j}, damaged(err)
}

// loadMatches loads those whose rows of matches meet a condition, in the order in which they came.
func (tx *transaction) loadMatches(condition string, args ...any) ([]storedMatch, error) {
	return collect(tx, func(rows *sql.Rows) (storedMatch, error) {
		var n int64
		var sealed sql.RawBytes
		if err := rows.Scan(&n, &sealed); err != nil {
			return storedMatch{}, err
		}
		return unsealMatch(n, sealed)
	}, `SELECT n, (SELECT sealed FROM documents WHERE documents.n = matches.n) FROM matches WHERE `+condition+` ORDER BY +n`, args...)
}

// matchRow is a row of matches.
type matchRow struct {
	id, origin                      string
	shelf                           shelf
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
	Substitutes bool     `json:"substitutes,omitempty"` // so whom the match counts for depends on who has been merged
}

// encodedMatch is a match as its rows will hold it. A restore makes these on another core.
type encodedMatch struct {
	document document
	row      matchRow
	board    string
	mentions []mention
	err      error
}

func (stored storedMatch) encode() encodedMatch {
	j, m := stored.journal, stored.journal.Match
	summary := stats.Summarise(m)
	if j.RedatedSinceLastDeal() {
		summary.Ended = m.Started // or last week's match, entered today, would count in tonight's tally
	}
	d, err := stored.document()
	row := matchRow{
		id: d.id, origin: d.origin, shelf: stored.shelf, shelved: millis(stored.shelved), entries: len(j.Entries),
		started: m.Started.UnixMilli(), changed: d.changed.UnixMilli(), variant: m.Variant.Key, state: "open",
		search: fold.Text(strings.Join(append([]string{m.Variant.Key, m.Place, m.Note}, m.Sides...), "\n")),
	}
	if summary.Winner != "" {
		row.state = "over"
	} else if m.Abandoned {
		row.state = "abandoned"
	}
	var summaryErr error
	row.summary, summaryErr = seal(summaryKind, cachedSummary{summary, summary.Players, len(m.Substitutions) > 0})
	board, boardErr := seal(boardKind, m)
	return encodedMatch{d, row, board, mentionsIn(m.Labels), cmp.Or(err, summaryErr, boardErr)}
}

func mentionsIn(l scoring.Labels) []mention {
	playing, others := mention{plays: true}, mention{}
	for slot, id := range journal.Names(l) {
		switch {
		case id == "":
		case slot < len(l.Players) && l.IsDummy(slot), slot >= len(l.Players)+len(l.Substitutions):
			others.ids = append(others.ids, id)
		default:
			playing.ids = append(playing.ids, id)
		}
	}
	return []mention{playing, others}
}

// saveMatch adds or replaces a match.
func (tx *transaction) saveMatch(m encodedMatch) error {
	n, err := tx.putMatch(m)
	if err == nil && m.document.n != 0 {
		err = tx.clearMentions(n)
	}
	if err != nil {
		return err
	}
	r := m.row
	if _, err := tx.Exec(`INSERT OR REPLACE INTO matches (n, `+matchColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		n, r.id, r.origin, r.shelf, r.shelved, r.entries, r.started, r.changed, r.variant, r.state, r.search, r.summary); err != nil {
		return err
	}
	return tx.addMentions(n, m.mentions...)
}

// saveScore is [transaction.saveMatch] for a match of which only the deals have changed. It spares most indexes.
func (tx *transaction) saveScore(m encodedMatch) error {
	n, err := tx.putMatch(m)
	if r := m.row; err == nil {
		_, err = tx.Exec(`UPDATE matches SET (entries, changed, state, summary) = (?, ?, ?, ?) WHERE n = ?`, r.entries, r.changed, r.state, r.summary, n)
	}
	return err
}

func (tx *transaction) putMatch(m encodedMatch) (int64, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := tx.put(m.document)
	if err == nil {
		_, err = tx.Exec(`INSERT OR REPLACE INTO boards (match, board) VALUES (?, ?)`, n, m.board)
	}
	return n, err
}
