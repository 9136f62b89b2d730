package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/journal"
	"couillon/scoring/stats"
)

// cache is what is kept of a match for lists. All of it follows from the journal.
type cache struct {
	started, changed       int64
	format                 int
	variant, state, search string
	summary, board         string // JSON
	err                    error
}

// cachedSummary is the column summary. It holds no players, whose names can change.
type cachedSummary struct {
	stats.Summary
	Substitutes bool `json:"substitutes,omitempty"` // so the seats do not tell whom the match counts for
}

func cacheOf(j journal.Journal) cache {
	m, summary := j.Match, stats.Summarise(j.Match)
	if j.RedatedSinceLastDeal() {
		summary.Ended = m.Started // or last week's match, entered today, would count in tonight's tally
	}
	c := cache{started: m.Started.UnixMilli(), changed: j.Last().At.UnixMilli(), format: j.LowestFormat(), variant: m.Variant.Key, state: "open"}
	if summary.Winner != "" {
		c.state = "over"
	} else if m.Abandoned {
		c.state = "abandoned"
	}
	c.search = fold.Text(strings.Join(append([]string{m.Variant.Key, m.Place, m.Note}, m.Sides...), "\n"))
	summaryText, summaryErr := json.Marshal(cachedSummary{summary, len(m.Substitutions) > 0})
	boardText, boardErr := json.Marshal(m)
	c.summary, c.board, c.err = string(summaryText), string(boardText), errors.Join(summaryErr, boardErr)
	return c
}

// encodedMatch is a new match as its rows will hold it. An import makes these on another core.
type encodedMatch struct {
	id      string
	entries string // JSON
	cache
}

func encodeMatch(j journal.Journal) encodedMatch {
	entries, err := json.Marshal(j.Entries)
	m := encodedMatch{j.Match.ID, string(entries), cacheOf(j)}
	m.err = errors.Join(m.err, err)
	return m
}

// insertMatch saves a new match with its whole journal, and returns its number.
func insertMatch(tx *sql.Tx, m encodedMatch, origin string, hand Hand) (int64, error) {
	if m.err != nil {
		return 0, m.err
	}
	added, err := tx.Exec(`INSERT INTO matches (id, origin, hand, started, changed, variant, state, search, summary, format) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		m.id, origin, asJSON(hand), m.started, m.changed, m.variant, m.state, m.search, m.summary, m.format)
	if err != nil {
		return 0, err
	}
	n, err := added.LastInsertId()
	if err != nil {
		return 0, err
	}
	if _, err := tx.Exec(insertEntries, n, 0, m.entries); err != nil {
		return 0, err
	}
	return n, saveBoard(tx, n, m.cache)
}

// extendMatch saves a journal's entries from one on.
func extendMatch(tx *sql.Tx, n int64, j journal.Journal, from int, hand Hand) error {
	if _, err := tx.Exec(insertEntries, n, from, asJSON(j.Entries[from:])); err != nil {
		return err
	}
	c := cacheOf(j)
	if slices.ContainsFunc(j.Entries[from:], journal.Entry.Redates) {
		if _, err := tx.Exec(`UPDATE matches SET started = ? WHERE n = ?`, c.started, n); err != nil {
			return err
		}
	}
	// Otherwise the start and the variant stay, and setting them would rewrite two indexes at each deal.
	if _, err := tx.Exec(`UPDATE matches SET (hand, changed, state, search, summary, format) = (?, ?, ?, ?, ?, ?) WHERE n = ?`,
		asJSON(hand), c.changed, c.state, c.search, c.summary, c.format, n); err != nil {
		return err
	}
	return saveBoard(tx, n, c)
}

func updateCache(tx *sql.Tx, n int64, c cache) error {
	if _, err := tx.Exec(`UPDATE matches SET (started, changed, variant, state, search, summary, format) = (?, ?, ?, ?, ?, ?, ?) WHERE n = ?`,
		c.started, c.changed, c.variant, c.state, c.search, c.summary, c.format, n); err != nil {
		return err
	}
	return saveBoard(tx, n, c)
}

// insertEntries takes a match's number, that of the first entry, and the entries as a JSON list.
const insertEntries = `INSERT INTO journal (match, seq, entry) SELECT ?, ? + key, value FROM json_each(?)`

func saveBoard(tx *sql.Tx, n int64, c cache) error {
	if c.err != nil {
		return c.err
	}
	_, err := tx.Exec(`INSERT OR REPLACE INTO boards (match, board) VALUES (?, ?)`, n, c.board)
	return err
}
