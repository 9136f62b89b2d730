package backup

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
)

// preparedMatch is a match that has been read on another core.
type preparedMatch struct {
	incomingMatch
	encoded   *matches.Encoded // only for an empty history, which will save every match
	newPeople []*filePerson
	unread    bool // it is only to be counted
}

func (r *restorer) restoreMatches(ctx context.Context) error {
	done, unsettled := 0, map[string]bool{} // the origins of the matches of which perhaps no version counts
	err := prepareAhead(r.encodeMatches, func(m preparedMatch) error {
		done++
		if err := cmp.Or(r.progress.Step(ctx, done, r.in.matchCount()), r.admit(m.newPeople)); err != nil {
			return err
		}
		if m.lostJournal {
			r.report.WithoutJournal++
		}
		if m.unread {
			r.report.Matches.count(m.Shelf == matches.InBin, false)
			return nil
		}
		saved, err := r.restoreMatch(m)
		if saved.Shelf == matches.Spare {
			unsettled[saved.Origin] = true
		}
		return err
	})
	for origin := range unsettled {
		err = cmp.Or(err, matches.LetOneCount(r.tx, origin))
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

// encodeMatches is a stage of its own between reading and saving, so that two cores share the three evenly.
func (r *restorer) encodeMatches(send func(preparedMatch) error) error {
	return prepareAhead(r.prepareMatches, func(m preparedMatch) error {
		if r.lastHere == 0 && !m.unread {
			m.encoded = new(m.Encode())
		}
		return send(m)
	})
}

func (r *restorer) prepareMatches(send func(preparedMatch) error) error {
	return r.in.eachStagedMatch(func(staged stagedMatch) error {
		if r.onlyCountNew && staged.id != "" && bytes.Contains(staged.text, []byte(`"result"`)) && !bytes.Contains(staged.record, []byte(`"version_of"`)) {
			if isHere, err := hasMatch(r.tx, staged.id, staged.id); err != nil {
				return err
			} else if !isHere {
				m := preparedMatch{unread: true}
				if staged.binned {
					m.Shelf = matches.InBin
				}
				return send(m)
			}
		}
		m, err := r.in.readMatch(staged, r.now)
		if err != nil {
			return err
		}
		return send(preparedMatch{incomingMatch: m, newPeople: r.newPeople()})
	})
}

// hasMatch reports whether any version of a match is here.
func hasMatch(tx *database.Tx, id, origin string) (isHere bool, err error) {
	err = tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM matches WHERE id = ?) OR EXISTS (SELECT 1 FROM matches WHERE origin = ?)`, id, origin).Scan(&isHere)
	return isHere, err
}

// restoreMatch returns what it has saved, if anything.
func (r *restorer) restoreMatch(theirs preparedMatch) (saved matches.Stored, err error) {
	var versions []matches.Stored
	isHere, err := hasMatch(r.tx, theirs.ID(), theirs.Origin) // which is much quicker than loading none
	if isHere {
		versions, err = matches.Load(r.tx, `origin IN (?, (SELECT origin FROM matches WHERE id = ?))`, theirs.Origin, theirs.ID())
	}
	if err := cmp.Or(err, r.checkVersions(len(versions))); err != nil {
		return saved, err
	}
	var behind *matches.Stored
	for _, ours := range versions {
		if r.isSibling(ours.Row, ours.ID(), theirs.ID()) {
			continue
		}
		if r.boardsOnly[ours.ID()] && ours.ID() == theirs.ID() {
			return saved, r.givePast(ours, theirs.incomingMatch)
		}
		relation, forward, err := ours.Journal.Compare(theirs.Journal, r.person)
		switch {
		case err != nil:
			return saved, err
		case relation == journal.Known:
			r.report.Matches.Known++
			if r.isNewerSnapshot && ours.ID() == theirs.ID() && len(ours.Journal.Entries) == len(theirs.Journal.Entries) {
				return saved, matches.Move(r.tx, ours, theirs.Shelf, theirs.Shelved)
			}
			return saved, nil
		case relation == journal.Continues && (behind == nil || behind.Shelf == matches.InBin):
			ours.Journal, behind = forward, &ours
		}
	}
	if behind == nil {
		return r.addVersion(theirs, versions)
	}
	r.report.Matches.Forward++
	behind.Hand = theirs.Hand
	if r.isNewerSnapshot {
		behind.Shelf, behind.Shelved = theirs.Shelf, theirs.Shelved
	} else if behind.Shelf == matches.InBin && theirs.Shelf != matches.InBin {
		behind.Shelf, behind.Shelved = matches.Spare, time.Time{}
	}
	return *behind, matches.Save(r.tx, *behind)
}

// addVersion saves a match that is new, or a new version of one that is not.
func (r *restorer) addVersion(theirs preparedMatch, versions []matches.Stored) (matches.Stored, error) {
	m := theirs.Stored
	parted := slices.ContainsFunc(versions, func(v matches.Stored) bool { return v.Shelf.IsUndecided() && !r.isSibling(v.Row, v.ID(), m.ID()) })
	if len(versions) > 0 {
		m.Origin = versions[0].Origin
		if m.Shelf == matches.Apart && parted || m.Shelf == matches.InHistory && slices.ContainsFunc(versions, func(v matches.Stored) bool { return v.Shelf == matches.InHistory }) {
			m.Shelf = matches.Spare
		}
		if slices.ContainsFunc(versions, func(v matches.Stored) bool { return v.ID() == m.ID() }) {
			m.Journal.Match.ID = uuid.NewString()
			m.Journal.Entries[0].Match.ID = m.ID()
		}
	}
	if theirs.boardOnly && r.boardsOnly != nil {
		r.boardsOnly[m.ID()] = true
	}
	r.report.Matches.count(m.Shelf == matches.InBin, parted && m.Shelf.IsUndecided())
	if !parted && m.Shelf != matches.InBin && m.Journal.IsEmptyBoard() {
		r.in.EmptyBoards++
	}
	if len(versions) == 0 && theirs.encoded != nil {
		return m, theirs.encoded.Save(r.tx)
	}
	return m, matches.Save(r.tx, m)
}

// givePast puts an older copy's journal behind a board that a repair found without its own. The board stays as it is.
func (r *restorer) givePast(board matches.Stored, older incomingMatch) (err error) {
	r.report.Matches.Known++
	if older.boardOnly || older.Journal.Match.Variant.Key != board.Journal.Match.Variant.Key || older.Journal.Match.Seats != board.Journal.Match.Seats {
		return nil
	}
	r.boardsOnly[board.ID()] = false
	if board.Journal, err = bringUpTo(older.Journal, board.Journal.Match); err != nil {
		return err
	}
	board.Origin, board.Shelf, board.Shelved = older.Origin, older.Shelf, older.Shelved
	return cmp.Or(matches.Save(r.tx, board), matches.LetOneCount(r.tx, board.Origin))
}

func (m preparedMatch) size() int {
	const bytesEach = 200
	return (len(m.Journal.Entries) + len(m.Journal.Match.Deals) + 10) * bytesEach
}
