package store

import (
	"cmp"
	"errors"
	"time"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

// importedMatch is a match from a file or a damaged database, ready to be merged.
type importedMatch struct {
	record
	journal     journal.Journal
	encoded     encodedMatch
	undated     bool // the file gave no time at all, so those in its journal are the import's
	lostJournal bool // it came with one that could not be used
	cachedBoard bool // a rescue found only its board, which is dated by the last entry of the lost journal
}

// supersedes reports whether this is the board on which a version's own journal
// ended later. Boards alone would take an undo since then for an older copy.
func (in importedMatch) supersedes(v *version) bool {
	m := in.journal.Match
	return in.cachedBoard && m.ID == v.id && m.Variant.Key == v.journal.Match.Variant.Key && m.Seats == v.journal.Match.Seats &&
		in.journal.Changed().After(v.journal.Changed())
}

// newImportedMatch replays a match's journal. renamed is as in [record.replay].
func newImportedMatch(m scoring.Match, r record, now time.Time, renamed map[string]bool) (in importedMatch, err error) {
	in.record = r
	switch {
	case !m.Started.IsZero():
	case len(m.Deals) > 0 && !m.Deals[0].At.IsZero():
		m.Started = m.Deals[0].At
	default:
		m.Started, in.undated = now.UTC().Truncate(time.Millisecond), true
	}
	if !in.Hand.fits(m) {
		in.Hand = Hand{}
	}
	j, usable := r.replay(m, renamed)
	if !usable {
		in.lostJournal = r.Journal != nil
		j, err = journal.Of(m)
	}
	if err != nil {
		return in, err
	}
	in.journal, in.encoded, in.Journal = j, encodeMatch(j), nil
	return in, nil
}

// shelvings is what users did with the match. An archive that only says where it
// is, and since when, stands for one shelving of the given reach.
func (in importedMatch) shelvings(entries int) []shelving {
	if len(in.Shelvings) > 0 || in.Redundant {
		listed := version{journal: in.journal}
		for _, s := range in.Shelvings {
			listed.add(shelving{s.Shelf, s.At.UTC(), min(s.Entries, len(in.journal.Entries))})
		}
		// Where someone has moved the match into the bin or out of it, the file as written is the truth.
		if in.Redundant || listed.deleted() == (in.Shelf == inBin) {
			return listed.shelvings
		}
	}
	switch {
	case in.Shelf == inBin:
		return []shelving{{inBin, later(in.Shelved, in.journal.Changed()).UTC(), entries}}
	case in.Shelf == apart:
		return []shelving{{apart, in.Shelved.UTC(), entries}}
	case !in.Shelved.IsZero():
		return []shelving{{cmp.Or(in.Shelf, inHistory), in.Shelved.UTC(), entries}}
	}
	return nil
}

var errNotWanted = errors.New("the merge has ended")

// prepareAhead prepares matches on a goroutine of its own while this one merges
// them, since each is about half of the work. At most two small batches are held.
func prepareAhead(prepare func(send func(importedMatch) error) error, merge func(importedMatch) error) error {
	const batchSize = 1000 // in entries and deals
	batches, stop := make(chan []importedMatch), make(chan struct{})
	var prepareErr error
	go func() {
		defer close(batches)
		var batch []importedMatch
		size := 0
		flush := func() error {
			select {
			case batches <- batch:
				batch, size = nil, 0
				return nil
			case <-stop:
				return errNotWanted
			}
		}
		prepareErr = prepare(func(in importedMatch) error {
			batch, size = append(batch, in), size+len(in.journal.Entries)+len(in.journal.Match.Deals)+10
			if size < batchSize {
				return nil
			}
			return flush()
		})
		if prepareErr == nil {
			prepareErr = flush()
		}
	}()
	defer func() {
		close(stop)
		for range batches { // until the goroutine has ended, as it reads what the caller will close
		}
	}()
	for batch := range batches {
		for _, in := range batch {
			if err := merge(in); err != nil {
				return err
			}
		}
	}
	return prepareErr
}
