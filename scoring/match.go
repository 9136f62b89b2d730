package scoring

import (
	"slices"
	"strconv"
	"time"
	"unicode/utf8"
)

// Limits, all far above real use. Names and notes are counted in characters.
const (
	MaxDeals      = 10_000
	MaxNameLength = 200
	MaxNoteLength = 5_000
)

// Match is a match's rules, people and deals. Encoded with encoding/json it is
// a match of an archive.
type Match struct {
	ID      string    `json:"id,omitempty"`
	Started time.Time `json:"started,omitzero"`
	Variant Variant   `json:"variant"`
	Rules   Rules     `json:"rules"`
	Seats   int       `json:"seats"`
	Labels
	Dealer int    `json:"next_dealer"`     // the seat that deals next
	Deals  []Deal `json:"deals,omitempty"` // with the adjustments between them
}

// Labels is what is said about a match without changing its score.
type Labels struct {
	Sides     []string `json:"sides,omitempty"`
	Players   []string `json:"players,omitempty"` // clockwise from seat 0; "" is unnamed
	Dummy     *int     `json:"dummy,omitempty"`   // the dummy's seat
	Board     Board    `json:"board,omitempty"`   // empty for the variant's own
	Note      string   `json:"note,omitempty"`
	Place     string   `json:"place,omitempty"`
	Abandoned bool     `json:"abandoned,omitempty"`
	Bench     Bench    `json:"bench,omitzero"`
	// Substitutions are in the order in which they were made. Players is who sits there after the last.
	Substitutions []Substitution `json:"substitutions,omitempty"`
}

// NewMatch is a match of a variant under its own rules, with its usual
// seating and seat 0 to deal.
func NewMatch(v Variant) Match {
	return Match{Variant: v, Rules: v.Rules, Seats: v.usualSeats()}
}

// After is the next seat in the [Direction] of play. A match without seats goes round its variant's usual ones.
func (m Match) After(seat int) int {
	seats := m.Seats
	if seats < 1 {
		seats = max(m.Variant.usualSeats(), m.Variant.Sides, 1)
	}
	if m.Rules.Direction == Anticlockwise {
		return (seat%seats - 1 + 2*seats) % seats
	}
	return (seat%seats + 1 + seats) % seats
}

// Before is the seat whose turn comes before another's.
func (m Match) Before(seat int) int {
	m.Rules.Direction = !m.Rules.Direction
	return m.After(seat)
}

// DealerAfter is the seat that deals after a deal. An adjustment does not move the deal on.
func (m Match) DealerAfter(d Deal) int {
	if d.Result == Adjust {
		return d.Dealer
	}
	return m.After(d.Dealer)
}

// With is the match after one more deal or adjustment, with its next dealer.
func (m Match) With(d Deal) Match {
	m.Deals = append(slices.Clip(m.Deals), d)
	m.Dealer = m.DealerAfter(d)
	return m
}

// Seating is the match's player count.
func (m Match) Seating() Seating { return Seating{Seats: m.Seats, Dummy: m.Dummy != nil} }

// IsDummy reports whether a seat is the dummy's.
func (l Labels) IsDummy(seat int) bool { return l.Dummy != nil && *l.Dummy == seat }

// Player is the name of the person in a seat: empty if unnamed or the dummy.
func (l Labels) Player(seat int) string {
	if seat < 0 || seat >= len(l.Players) || l.IsDummy(seat) {
		return ""
	}
	return l.Players[seat]
}

// Boards lists the boards that can show the match.
func (m Match) Boards() []Board {
	switch {
	case m.Rules.Deals > 0: // only numbers go below 0
		return []Board{Numbers}
	case m.Variant.Sides > 2:
		return []Board{Tree, Numbers}
	}
	return Boards()
}

// ShownOn is the board that shows the match.
func (m Match) ShownOn() Board {
	boards := m.Boards()
	for _, b := range []Board{m.Board, m.Variant.Board} {
		if slices.Contains(boards, b) {
			return b
		}
	}
	return boards[0]
}

// Check refuses, with an [*Error], a match that cannot have been played.
func (m Match) Check() error {
	if err := m.checkSetUp(); err != nil {
		return err
	}
	if len(m.Deals) > MaxDeals {
		return &Error{Cause: TooManyDeals, Field: "deals", Max: MaxDeals}
	}
	for i, d := range m.Deals {
		if err := m.CheckDeal(d); err != nil {
			return inDeal(i+1, err)
		}
	}
	if m.Dealer < 0 || m.Dealer >= m.Seats {
		return outOfRange("next_dealer", m.Dealer, 0, m.Seats-1)
	}
	return m.checkSubstitutions()
}

func (m Match) checkSetUp() error {
	v := m.Variant
	if _, err := v.original(); err != nil {
		return err
	}
	allows := func(s Seating) bool {
		return slices.ContainsFunc(v.dealings, func(d Dealing) bool { return d.Seating == s })
	}
	switch {
	case !allows(Seating{Seats: m.Seats}):
		return &Error{Cause: WrongSeats, Field: "seats", Value: strconv.Itoa(m.Seats)}
	case !allows(m.Seating()):
		return &Error{Cause: NoDummy, Field: "dummy"}
	case m.Dummy != nil && (*m.Dummy < 0 || *m.Dummy >= m.Seats):
		return outOfRange("dummy", *m.Dummy, 0, m.Seats-1)
	case len(m.Players) != 0 && len(m.Players) != m.Seats:
		return &Error{Cause: WrongNameCount, Field: "players", Value: strconv.Itoa(len(m.Players)), Max: m.Seats}
	case len(m.Sides) != 0 && len(m.Sides) != v.Sides:
		return &Error{Cause: WrongNameCount, Field: "sides", Value: strconv.Itoa(len(m.Sides)), Max: v.Sides}
	case m.Board != "" && !slices.Contains(Boards(), m.Board):
		return unknownValue("board", string(m.Board))
	case longerThan(MaxNameLength, m.Players...):
		return &Error{Cause: TooLong, Field: "players", Max: MaxNameLength}
	case longerThan(MaxNameLength, m.Sides...):
		return &Error{Cause: TooLong, Field: "sides", Max: MaxNameLength}
	case longerThan(MaxNameLength, m.Place):
		return &Error{Cause: TooLong, Field: "place", Max: MaxNameLength}
	case longerThan(MaxNoteLength, m.Note):
		return &Error{Cause: TooLong, Field: "note", Max: MaxNoteLength}
	}
	if err := m.Bench.check(m.Seats); err != nil {
		return err
	}
	return v.Check(m.Rules)
}

func longerThan(limit int, texts ...string) bool {
	return slices.ContainsFunc(texts, func(s string) bool { return utf8.RuneCountInString(s) > limit })
}
