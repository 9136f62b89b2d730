package organiser

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Desk is an open tournament. Read its fields freely; change them through [Desk.Change].
type Desk struct {
	model.Tournament

	db  *store.Store
	now func() time.Time
}

// NewSeed is a seed short enough to read out and type again.
func NewSeed() uint64 { return rand.Uint64N(1_000_000) }

// Start saves a new tournament.
func Start(db *store.Store, now func() time.Time, e tournament.Evening) (*Desk, error) {
	d := &Desk{db: db, now: now}
	return d, d.save(model.Tournament{Evening: e})
}

// Open returns to a saved tournament.
func Open(db *store.Store, now func() time.Time, id string) (*Desk, error) {
	t, err := db.Tournament(id)
	return &Desk{t, db, now}, err
}

// Reload takes in what another window or an import did to the tournament, and
// what has been recorded on the boards of its tables.
func (d *Desk) Reload() error {
	t, err := d.db.Tournament(d.ID)
	if err != nil {
		return err
	}
	d.Tournament = t
	return d.Change(func(e *tournament.Evening) error {
		for r, round := range e.Rounds {
			for i, t := range round.Tables {
				matches, err := d.matches(t)
				if err == nil && matches != nil {
					err = e.Follow(r, i, matches)
				}
				// A table keeps its result while its match is in the bin, has two versions or has other partnerships.
				if _, unusable := errors.AsType[unusableGame](err); err != nil && !unusable {
					return err
				}
			}
		}
		return nil
	})
}

// Change saves what a function does to a copy of the tournament, unless it fails.
func (d *Desk) Change(change func(*tournament.Evening) error) error {
	next := d.Copy()
	if err := change(&next.Evening); err != nil {
		return err
	}
	return d.SaveCopy(next)
}

// Copy is the tournament, to be changed on any goroutine and handed to [Desk.SaveCopy].
func (d *Desk) Copy() model.Tournament {
	next := d.Tournament
	next.Evening = d.Clone()
	return next
}

// CopyWithDate is a copy of the tournament that has a date: the one that was set, or the day on which it was started.
func (d *Desk) CopyWithDate() tournament.Evening {
	e := d.Clone()
	e.Date = d.Day(d.now().Location()).Format(time.DateOnly)
	return e
}

// SaveCopy saves a changed [Desk.Copy], unless the tournament has changed since that was made.
func (d *Desk) SaveCopy(next model.Tournament) error {
	if reflect.DeepEqual(next, d.Tournament) {
		return nil
	}
	before := closedRounds(d.Rounds)
	err := d.save(next)
	if err == nil && closedRounds(d.Rounds) > before {
		d.db.Snapshot(d.now())
	}
	return err
}

func closedRounds(rounds []tournament.Round) (n int) {
	for _, r := range rounds {
		if r.Stage == tournament.Closed {
			n++
		}
	}
	return n
}

// SetRemoved puts the tournament in the bin, or takes it out.
func (d *Desk) SetRemoved(removed bool) error {
	next := d.Tournament
	next.Removed = removed
	return d.save(next)
}

func (d *Desk) save(next model.Tournament) error {
	saved, err := d.db.SaveTournament(next, d.now())
	if errors.Is(err, model.ErrStaleTournament) {
		// Another window or an import has changed the tournament, so show the stored one and drop this change.
		if stored, err := d.db.Tournament(d.ID); err == nil {
			d.Tournament = stored
		}
	} else if err == nil {
		d.Tournament = saved
	}
	return err
}

// unusableGame is why a table's result cannot be taken from its games, as a translation key.
type unusableGame string

const (
	gameDeleted  unusableGame = "evening.game-deleted"
	gameDisputed unusableGame = "evening.game-disputed"
	gameReseated unusableGame = "evening.game-reseated"
)

func (u unusableGame) Error() string { return string(u) }

// Explain puts it in the user's language.
func (u unusableGame) Explain(say *words.Words) string { return say.T(string(u)) }

// sameNameAtTable is a name that two players at a table share, as they can once a guest was merged with an entrant.
type sameNameAtTable string

func (name sameNameAtTable) Error() string { return "two players at a table have the same name" }

// Explain puts it in the user's language.
func (name sameNameAtTable) Explain(say *words.Words) string {
	return say.T("names.twice-at-table", "Name", string(name))
}

// game opens one of a table's games. Of several versions, it is the one that the user chose.
func (d *Desk) game(id string) (*table.LiveMatch, error) {
	counting, disputed, err := d.db.Counting(id)
	switch {
	case errors.Is(err, model.ErrNoMatch):
		return nil, gameDeleted
	case err != nil:
		return nil, err
	case disputed:
		return nil, gameDisputed
	}
	return table.Open(d.db, d.now, counting)
}

// matches is a table's games, under the IDs by which every device's copy of the tournament knows them.
func (d *Desk) matches(t tournament.Table) ([]scoring.Match, error) {
	var matches []scoring.Match
	for _, id := range t.Matches {
		game, err := d.game(id)
		if err != nil {
			return nil, err
		}
		m, samePartners := AsSeated(game.Match, d.Names(t))
		if !samePartners {
			return nil, gameReseated
		}
		m.ID = id
		matches = append(matches, m)
	}
	return matches, nil
}

// OpenMatch opens the match that a table is playing, starting its next game if one
// is due. The note says on the match where it belongs.
func (d *Desk) OpenMatch(round, number int, note string) (*table.LiveMatch, error) {
	t := d.Rounds[round].Tables[number]
	matches, err := d.matches(t)
	if err != nil {
		return nil, err
	}
	for i, m := range matches {
		if !m.Score().Over() || i+1 == max(d.Games, 1) {
			return d.game(m.ID)
		}
	}
	m := d.NewMatch(t)
	if _, seat, found := table.NameInTwoSeats(m.Labels); found {
		return nil, sameNameAtTable(m.Players[seat])
	}
	m.ID, m.Note = uuid.NewString(), note
	if len(matches) > 0 {
		m.Dealer = matches[len(matches)-1].Dealer
	}
	// The match is saved first, so that a crash cannot leave the table pointing to a match that does not exist.
	live, err := table.Start(d.db, d.now, m)
	if err != nil {
		return nil, err
	}
	return live, d.Change(func(e *tournament.Evening) error { return e.Follow(round, number, append(matches, m)) })
}
