package organiser

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/store"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Mismatch is why a result does not belong at a desk.
type Mismatch int

// The mismatches, the gravest first.
const (
	Fits Mismatch = iota
	OtherTournament
	NoSuchTable  // in an announced round
	OtherSeating // or other rules
)

// MismatchOf says whether a result is that of one of the desk's tables, as it is seated now.
func (d *Desk) MismatchOf(r link.Result) Mismatch {
	switch {
	case r.Tournament != HashOf(d.Tournament):
		return OtherTournament
	case r.Round >= d.Announced() || r.Table >= len(d.Rounds[r.Round].Tables):
		return NoSuchTable
	case r.Seating != link.HashSeating(&d.Evening, d.Rounds[r.Round].Tables[r.Table]) || len(r.Games) != d.Games:
		return OtherSeating
	}
	return Fits
}

// Receive gives a result that [Fits] to its table. If the table takes it, its deals go into the history as matches with a note.
func (d *Desk) Receive(r link.Result, note string) (model.Offered, error) {
	if d.MismatchOf(r) != Fits {
		return model.AlreadyHad, model.ErrStaleTournament
	}
	offered, next := model.Result{Counts: &r.Counts, Games: r.Games}, d.Copy()
	outcome := next.Offer(r.Round, r.Table, offered)
	if matches := d.matchesOf(r, note); outcome == model.Taken && matches != nil {
		// The matches are saved first, so that a crash cannot leave the table pointing to one that does not exist.
		ids, err := d.saveMatches(matches)
		if err != nil {
			return outcome, err
		}
		next.Rounds[r.Round].Tables[r.Table].Matches = ids
	}
	return outcome, d.SaveCopy(next)
}

// matchesOf replays the deals that came with a result. It is nil unless they are sound and come to that result.
func (d *Desk) matchesOf(r link.Result, note string) (matches []scoring.Match) {
	for game, deals := range r.Deals {
		m := d.NewMatch(d.Rounds[r.Round].Tables[r.Table])
		m.ID, m.Note = derivedID(fmt.Sprint(r.TableRef, game, deals)), note
		for _, deal := range deals {
			m = m.With(deal)
		}
		if _, _, twice := table.NameInTwoSeats(m.Labels); twice || m.Check() != nil {
			return nil
		}
		matches = append(matches, m)
	}
	if !addUpTo(d.Evening, matches, r) {
		return nil
	}
	return matches
}

func addUpTo(e tournament.Evening, matches []scoring.Match, r link.Result) bool {
	scored := scoreTable(e, matches)
	return scored.Counts != nil && *scored.Counts == r.Counts && slices.Equal(scored.Games, r.Games)
}

// saveMatches saves matches. One that came before, with a result that was then taken back, is not saved twice.
// If it has been changed or deleted since, there are no IDs, and the table gets the counts alone.
func (d *Desk) saveMatches(matches []scoring.Match) (ids []string, err error) {
	for _, m := range matches {
		kept, err := table.Open(d.db, d.now, m.ID)
		if errors.Is(err, model.ErrNoMatch) {
			kept, err = table.Start(d.db, d.now, m)
		}
		switch {
		case errors.Is(err, model.ErrStale), errors.Is(err, model.ErrNoMatch), err == nil && len(kept.Entries) > 1:
			return nil, nil
		case err != nil:
			return nil, err
		}
		ids = append(ids, m.ID)
	}
	return ids, nil
}

// DeskOf opens the tournament that has a hash. It is nil if that is not run on this device.
func DeskOf(db *store.Store, now func() time.Time, hash link.TournamentHash) (*Desk, error) {
	const latest = 50 // results come for recent tournaments, and each that is searched must be read whole
	all, err := db.Tournaments(model.Filter{}, latest)
	var found *Desk
	for _, t := range all {
		if HashOf(t) == hash && (found == nil || found.Twin) {
			found = &Desk{t, db, now}
		}
	}
	return found, err
}
