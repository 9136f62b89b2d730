package organiser

import (
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/store"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// TicketTable is a table that is scored away from the desk, from its ticket.
type TicketTable struct {
	link.Ticket
	Matches []*table.LiveMatch // its matches so far
}

func derivedID(from string) string { return uuid.NewSHA1(uuid.NameSpaceURL, []byte(from)).String() }

// matchID follows from the ticket, so that scanning it again finds the same matches.
func (t *TicketTable) matchID(game int) string {
	return derivedID(fmt.Sprintf("%x %d %d %x %d", t.Tournament[:], t.Round, t.Table, t.Seating[:], game))
}

// Load opens the matches that have been started.
func (t *TicketTable) Load(db *store.Store, now func() time.Time) error {
	var matches []*table.LiveMatch
	for game := range max(t.Games, 1) {
		live, err := table.Open(db, now, t.matchID(game))
		if errors.Is(err, model.ErrNoMatch) {
			break
		} else if err != nil {
			return err
		}
		matches = append(matches, live)
	}
	t.Matches = matches
	return nil
}

// Start begins the table's first match.
func (t *TicketTable) Start(db *store.Store, now func() time.Time, dealer int) error {
	m := t.NewMatch()
	m.Dealer = dealer
	return t.start(db, now, m)
}

// StartNext begins another match, with the seats as the last one left them.
func (t *TicketTable) StartNext(db *store.Store, now func() time.Time) error {
	m, last := t.NewMatch(), t.Matches[len(t.Matches)-1].Match
	m.Players, m.Dealer = last.Players, last.Dealer
	return t.start(db, now, m)
}

func (t *TicketTable) start(db *store.Store, now func() time.Time, m scoring.Match) error {
	m.ID = t.matchID(len(t.Matches))
	live, err := table.Start(db, now, m)
	if err == nil {
		t.Matches = append(t.Matches, live)
	}
	return err
}

// Result is how far the table has got, with its sides in the ticket's order, and whether that is the end.
func (t *TicketTable) Result() (result link.Result, finished bool) {
	result.TableRef = t.TableRef
	var matches []scoring.Match
	for _, live := range t.Matches {
		m, _ := AsSeated(live.Match, t.Players) // the board refuses names that mix the sides
		matches, result.Deals = append(matches, m), append(result.Deals, m.Deals)
	}
	scored := scoreTable(tournament.Evening{Variant: t.Variant, Rules: t.Rules, Games: t.Games}, matches)
	if result.Games = scored.Games; scored.Counts != nil {
		result.Counts = *scored.Counts
	}
	return result, scored.Counts != nil
}

// scoreTable is what some matches come to, in a tournament's way of playing. It has no counts if they give none.
func scoreTable(e tournament.Evening, matches []scoring.Match) tournament.Table {
	e.Rounds = []tournament.Round{{Stage: tournament.Announced, Tables: make([]tournament.Table, 1)}}
	if e.Follow(0, 0, matches) != nil {
		return tournament.Table{}
	}
	return e.Rounds[0].Tables[0]
}
