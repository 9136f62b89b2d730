package link

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

const (
	maxName  = 60 // bytes
	maxSeats = 6
)

// Ticket is all that a phone needs to score one table in one round.
type Ticket struct {
	TableRef
	Variant scoring.Variant
	Rules   scoring.Rules
	Games   int      // 0 in a round of deals
	Players []string // clockwise
	Next    []int    // each seat's table in the next round, from 0, or else [NotFixed] or [SitsOut]
}

// In place of a next table.
const (
	NotFixed = -2
	SitsOut  = -1
)

// NewMatch is a match for the ticket's table, with its players seated.
func (t Ticket) NewMatch() scoring.Match {
	return scoring.Match{Variant: t.Variant, Rules: t.Rules, Seats: len(t.Players), Labels: scoring.Labels{Players: slices.Clone(t.Players)}}
}

// At is the ticket's link.
func (t Ticket) At(address string) string {
	var w writer
	w.tableRef(t.TableRef)
	w.rules(t.Variant, t.Rules, t.Games)
	w.number(len(t.Players))
	for seat, name := range t.Players {
		w.text(name, maxName)
		w.number(t.Next[seat] - NotFixed)
	}
	return encode(address, ticketKind, w)
}

func (r *reader) ticket() (t Ticket) {
	t.TableRef = r.tableRef()
	t.Variant, t.Rules, t.Games = r.rules()
	r.require((t.Rules.Deals > 0) != (t.Games > 0) && t.Rules.Deals <= tournament.MaxDeals)
	for range r.number(maxSeats) {
		t.Players = append(t.Players, r.text(maxName))
		t.Next = append(t.Next, r.number(tournament.MaxPlayers)+NotFixed)
	}
	r.require(len(t.Players) >= tournament.MinPlayers && t.Variant.Sides == 2 && t.NewMatch().Check() == nil)
	return t
}
