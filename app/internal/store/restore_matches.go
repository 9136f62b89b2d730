package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/model/journal"
)

// preparedMatch is a match that is ready to be saved as new.
type preparedMatch struct {
	incomingMatch
	encoded   encodedMatch
	newPeople []*filePerson
	unread    bool // it is only to be counted
}

func (r *restorer) restoreMatches(ctx context.Context) error {
	done, unsettled := 0, map[string]bool{} // the origins of the matches of which perhaps no version counts
	err := prepareAhead(r.prepareMatches, func(m preparedMatch) error {
		done++
		if err := cmp.Or(r.progress.step(ctx, done, r.in.matchCount()), r.admit(m.newPeople)); err != nil {
			return err
		}
		if m.lostJournal {
			r.report.WithoutJournal++
		}
		if m.unread {
			r.report.Matches.count(m.shelf == inBin, false)
			return nil
		}
		saved, err := r.restoreMatch(m)
		if saved.shelf == spare {
			unsettled[saved.origin] = true
		}
		return err
	})
	for origin := range unsettled {
		err = cmp.Or(err, r.tx.letOneCount(origin))
	}
	return err
}

func (c *Changes) count(binned, parted bool) {
	switch {
	case binned:
		c.Binned++
	case parted:
		c.Parted++
	default:
		c.Added++
	}
}

func (r *restorer) prepareMatches(send func(preparedMatch) error) error {
	return r.in.eachStagedMatch(func(staged stagedMatch) error {
		if r.onlyCountNew && staged.id != "" && !bytes.Contains(staged.record, []byte(`"version_of"`)) {
			if isHere, err := r.tx.hasMatch(staged.id); err != nil {
				return err
			} else if !isHere {
				m := preparedMatch{unread: true}
				if staged.binned {
					m.shelf = inBin
				}
				return send(m)
			}
		}
		m, err := r.in.readMatch(staged, r.now)
		if err != nil {
			return err
		}
		return send(preparedMatch{incomingMatch: m, encoded: m.encode(), newPeople: r.newPeople()})
	})
}

// hasMatch reports whether any version of a match is here.
func (tx *transaction) hasMatch(id string) (isHere bool, err error) {
	err = tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM matches WHERE id = ?1 OR origin = ?1)`, id).Scan(&isHere)
	return isHere, err
}

// restoreMatch returns what it has saved, if anything.
func (r *restorer) restoreMatch(theirs preparedMatch) (saved storedMatch, err error) {
	versions, err := r.tx.loadMatches(`origin IN (?, (SELECT origin FROM matches WHERE id = ?))`, theirs.origin, theirs.id())
	if err := cmp.Or(err, r.checkVersions(len(versions))); err != nil {
		return saved, err
	}
	var behind *storedMatch
	for _, ours := range versions {
		if r.isSibling(ours.n, ours.id(), theirs.id()) {
			continue
		}
		if r.boardsOnly[ours.id()] && ours.id() == theirs.id() {
			return saved, r.givePast(ours, theirs.incomingMatch)
		}
		relation, forward, err := ours.journal.Compare(theirs.journal, r.person)
		switch {
		case err != nil:
			return saved, err
		case relation == journal.Known:
			r.report.Matches.Known++
			if r.isAhead && ours.id() == theirs.id() && len(ours.journal.Entries) == len(theirs.journal.Entries) {
				return saved, r.tx.moveMatch(ours, theirs.shelf, theirs.shelved)
			}
			return saved, nil
		case relation == journal.Continues && (behind == nil || behind.shelf == inBin):
			ours.journal, behind = forward, &ours
		}
	}
	if behind == nil {
		return r.addVersion(theirs, versions)
	}
	r.report.Matches.Forward++
	behind.hand = theirs.hand
	if r.isAhead {
		behind.shelf, behind.shelved = theirs.shelf, theirs.shelved
	} else if behind.shelf == inBin && theirs.shelf != inBin {
		behind.shelf, behind.shelved = spare, time.Time{}
	}
	return *behind, r.tx.saveMatch(behind.encode())
}

// addVersion saves a match that is new, or a new version of one that is not.
func (r *restorer) addVersion(theirs preparedMatch, versions []storedMatch) (storedMatch, error) {
	m, encoded := theirs.storedMatch, theirs.encoded
	parted := slices.ContainsFunc(versions, func(v storedMatch) bool { return v.shelf.isUndecided() && !r.isSibling(v.n, v.id(), m.id()) })
	if len(versions) > 0 {
		m.origin = versions[0].origin
		if m.shelf == apart && parted || m.shelf == inHistory && slices.ContainsFunc(versions, func(v storedMatch) bool { return v.shelf == inHistory }) {
			m.shelf = spare
		}
		if slices.ContainsFunc(versions, func(v storedMatch) bool { return v.id() == m.id() }) {
			m.journal.Match.ID = uuid.NewString()
			m.journal.Entries[0].Match.ID = m.id()
		}
		encoded = m.encode()
	}
	if theirs.boardOnly && r.boardsOnly != nil {
		r.boardsOnly[m.id()] = true
	}
	r.report.Matches.count(m.shelf == inBin, parted && m.shelf.isUndecided())
	return m, r.tx.saveMatch(encoded)
}

// givePast puts an older copy's journal behind a board that a repair found without its own. The board stays as it is.
func (r *restorer) givePast(board storedMatch, older incomingMatch) (err error) {
	r.report.Matches.Known++
	if older.boardOnly || older.journal.Match.Variant.Key != board.journal.Match.Variant.Key || older.journal.Match.Seats != board.journal.Match.Seats {
		return nil
	}
	r.boardsOnly[board.id()] = false
	if board.journal, err = bringUpTo(older.journal, board.journal.Match); err != nil {
		return err
	}
	board.origin, board.shelf, board.shelved = older.origin, older.shelf, older.shelved
	return cmp.Or(r.tx.saveMatch(board.encode()), r.tx.letOneCount(board.origin))
}

var errNotWanted = errors.New("the restore has ended")

// prepareAhead prepares matches on a goroutine of its own while this one saves
// them, since each is about half of the work. At most two small batches are held.
func prepareAhead(prepare func(send func(preparedMatch) error) error, save func(preparedMatch) error) error {
	const batchSize = 1000 // in entries and deals
	batches, stop := make(chan []preparedMatch), make(chan struct{})
	var prepareErr error
	go func() {
		defer close(batches)
		var batch []preparedMatch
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
		prepareErr = prepare(func(m preparedMatch) error {
			batch, size = append(batch, m), size+len(m.journal.Entries)+len(m.journal.Match.Deals)+10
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
		for _, m := range batch {
			if err := save(m); err != nil {
				return err
			}
		}
	}
	return prepareErr
}
