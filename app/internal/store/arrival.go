package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

// maxEntries bounds the time that a journal from a file takes to replay.
const maxEntries = 2 * scoring.MaxDeals

// arrival is a match from a file, ready to be merged.
type arrival struct {
	record
	journal journal.Journal
	undated bool // the file did not say when it started
}

// delivery is a file, read and checked.
type delivery struct {
	arrivals []arrival
	players  []playerRecord
	extra    map[string]json.RawMessage
	pastless int // matches whose journal could not be used
}

// lent is a reader that can be taken back. On Android, reading a closed stream ends the app.
type lent struct {
	sync.Mutex
	from io.Reader
}

func (l *lent) Read(into []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	if l.from == nil {
		return 0, context.Canceled
	}
	return l.from.Read(into)
}

func (l *lent) takeBack() {
	l.Lock()
	defer l.Unlock()
	l.from = nil
}

// readFile is [scoring.Read], which a cancelled import does not wait for.
func readFile(ctx context.Context, from io.Reader) (scoring.File, error) {
	r := &lent{from: from}
	defer r.takeBack()
	var file scoring.File
	done := make(chan error, 1)
	go func() {
		var err error
		file, err = scoring.Read(r)
		done <- err
	}()
	select {
	case err := <-done:
		return file, err
	case <-ctx.Done():
		return scoring.File{}, ctx.Err()
	}
}

func unpack(ctx context.Context, file scoring.File, now time.Time, progress Progress) (d delivery, err error) {
	d.extra = file.Extra
	var records map[string]record
	if err := readSection("records", file.Extra["records"], &records); err != nil {
		return d, err
	}
	if err := readSection("players", file.Extra["players"], &d.players); err != nil {
		return d, err
	}
	renamed := map[string]bool{}
	for _, p := range d.players {
		if !isID(p.ID) || !fitName(p.Name) || !writable(p.Changed) {
			return d, badSection{key: "players"}
		}
		renamed[p.Name] = renamed[p.Name] || !p.Changed.IsZero()
	}
	matches := file.Matches
	if bin := file.Extra["bin"]; bin != nil {
		deleted, err := scoring.Read(io.MultiReader(strings.NewReader(`{"matches":`), bytes.NewReader(bin), strings.NewReader(`}`)))
		if err != nil {
			return d, badSection{"bin", err}
		}
		matches = append(slices.Clip(matches), deleted.Matches...)
	}
	alike := map[string]int{}
	for i, m := range matches {
		a := arrival{record: records[m.ID], undated: m.Started.IsZero()}
		if a.Origin != "" && !isID(a.Origin) || !writable(a.Shelved) || !slices.Contains([]shelf{"", spare, apart}, a.Shelf) {
			return d, badSection{key: "records"}
		}
		if i >= len(file.Matches) {
			a.Shelf = inBin
		}
		if m.ID == "" {
			id := contentID(m, 0)
			m.ID = contentID(m, alike[id])
			alike[id]++
		}
		if a.undated {
			m.Started = firstTime(m, now)
		}
		if !a.Hand.fits(m) {
			a.Hand = Hand{}
		}
		a.journal.Match = m
		d.arrivals = append(d.arrivals, a)
	}
	err = d.replay(ctx, renamed, progress)
	return d, err
}

// replay gives each match its journal. That is most of the work of reading a backup, so every core does a share.
func (d *delivery) replay(ctx context.Context, renamed map[string]bool, progress Progress) error {
	var workers sync.WaitGroup
	var pastless atomic.Int64
	faults := make([]error, runtime.GOMAXPROCS(0))
	for worker := range faults {
		var told Progress
		if worker == 0 { // it speaks for all
			told = progress
		}
		workers.Go(func() {
			for i := worker; i < len(d.arrivals) && faults[worker] == nil; i += len(faults) {
				a := &d.arrivals[i]
				j, usable := pastOf(a.journal.Match, a.Journal, renamed)
				if !usable {
					if a.Journal != nil {
						pastless.Add(1)
					}
					j, faults[worker] = journal.Of(a.journal.Match)
				}
				a.journal = j
				faults[worker] = cmp.Or(faults[worker], told.step(ctx, i, len(d.arrivals)))
			}
		})
	}
	workers.Wait()
	d.pastless = int(pastless.Load())
	return cmp.Or(faults...)
}

// isID reports a UUID written as a match file has it.
func isID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}

func firstTime(m scoring.Match, otherwise time.Time) time.Time {
	if len(m.Deals) > 0 && !m.Deals[0].At.IsZero() {
		return m.Deals[0].At
	}
	return otherwise.UTC().Truncate(time.Millisecond)
}

// fits reports whether a hand could be set in a match.
func (h Hand) fits(m scoring.Match) bool {
	if h.Asking != nil {
		if question, _ := m.Open(*h.Asking); question == "" || !writable(h.Asking.At) {
			return false
		}
	}
	return (h.Call == "" || slices.Contains(m.Variant.Calls(), h.Call)) && (h.Trump == "" || slices.Contains(scoring.Suits(), h.Trump))
}

// pastOf replays the journal that came with a match. The match as written is
// the truth: where someone has edited it, the journal gets that as a last correction.
func pastOf(m scoring.Match, text json.RawMessage, renamed map[string]bool) (j journal.Journal, usable bool) {
	var entries []journal.Entry
	if json.Unmarshal(text, &entries) != nil || len(entries) == 0 || len(entries) > maxEntries || !timely(entries) {
		return j, false
	}
	start := entries[0].Match
	if start == nil || start.Variant.Key != m.Variant.Key || start.Seats != m.Seats {
		return j, false
	}
	start.ID, start.Started = m.ID, m.Started
	j, err := journal.Replay(entries)
	if err != nil {
		return j, false
	}
	// A player who was renamed is no edit.
	j.Match.Players = slices.Clone(j.Match.Players)
	for seat, name := range m.Players {
		if renamed[name] && j.Match.Player(seat) != "" {
			j.Match.Players[seat] = name
		}
	}
	j, err = j.Become(m, j.Last().At)
	j.Match = m
	return j, err == nil
}

// timely reports whether every time in a journal can be written again.
func timely(entries []journal.Entry) bool {
	odd := func(d scoring.Deal) bool { return !encodable(d.At) }
	return !slices.ContainsFunc(entries, func(e journal.Entry) bool {
		return !encodable(e.At) || e.Deal != nil && odd(*e.Deal) ||
			e.Change != nil && slices.ContainsFunc(e.Change.Deals, odd) ||
			e.Match != nil && (!encodable(e.Match.Started) || slices.ContainsFunc(e.Match.Deals, odd))
	})
}

// contentID is the ID of a match that came without one, and is the nth like it
// in its file. Importing the file again in a later release must give the same,
// so this text is spelt out here and never changes.
func contentID(m scoring.Match, nth int) string {
	var text strings.Builder
	when := func(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }
	r, dummy := m.Rules, -1
	if m.Dummy != nil {
		dummy = *m.Dummy
	}
	fmt.Fprintln(&text, "match", nth, when(m.Started), m.Variant.Key, m.Seats, dummy, m.Dealer, m.Board, m.Abandoned)
	fmt.Fprintln(&text, r.Lines, r.ShortLines, r.Sweep, r.Tie, r.CarryStacks, r.Penalty, r.Deals, r.Queens)
	fmt.Fprintf(&text, "%+q %+q %+q %+q\n", named(m.Sides), named(m.Players), m.Place, m.Note)
	for _, d := range m.Deals {
		fmt.Fprintln(&text, d.Result, d.Dealer, d.Maker, d.Call, d.MitBy, d.Sweep, d.Trump, when(d.At))
	}
	return derivedID(text.String())
}

// named is some names, or nil if all are empty.
func named(names []string) []string {
	if strings.Join(names, "") == "" {
		return nil
	}
	return names
}
