// Package scoring holds the rules of the Couillon family of card games.
//
// A [Match] is its rules plus its list of deals. Every count is replayed from
// them by [Match.Score]; [Read] takes matches from a file.
package scoring

import "slices"

// Board is a way of chalking the score.
type Board string

// The four boards.
const (
	Ladder  Board = "ladder"
	Cow     Board = "cow"
	Tree    Board = "tree"
	Numbers Board = "numbers"
)

// Boards lists the four boards.
func Boards() []Board { return []Board{Ladder, Cow, Tree, Numbers} }

// Seating is one player count that a variant allows.
type Seating struct {
	Seats int
	Dummy bool // one seat is a hand laid on the table, not a person
}

// Players is the number of people at the table.
func (s Seating) Players() int {
	if s.Dummy {
		return s.Seats - 1
	}
	return s.Seats
}

// Variant is one village's game. Get one from [Variants] or [Lookup].
type Variant struct {
	Key   string
	Sides int
	Board Board
	Rules Rules // its own, before any house rule

	ChosenMakers bool // either side may take; otherwise the player after the dealer must
	NobodyTakes  bool // a deal that all pass is still played
	ThrowsIn     bool // a deal that all pass is not played
	PassCarries  bool // a thrown-in deal sets the carry
	TopCall      Call // the highest call; empty without a Mit'
	Cows         int  // games needed to win the match; 0 where one game is the match
	FixedDeals   bool // may be played for a number of deals instead of to 0
	Borguemesse  bool // a maker who takes no trick is called the borguemêsse

	seatings []Seating
}

var fourSeats = []Seating{{Seats: 4}}

var registry = []Variant{
	{
		Key: "couillon", Sides: 2, Board: Ladder, seatings: fourSeats,
		ChosenMakers: true, NobodyTakes: true,
		Rules: Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
	},
	{
		Key: "tongres", Sides: 2, Board: Ladder, seatings: fourSeats,
		ChosenMakers: true, ThrowsIn: true,
		Rules: Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
	},
	{
		Key: "force", Sides: 2, Board: Ladder, seatings: fourSeats,
		Rules: Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
	},
	{
		Key: "malmedy", Sides: 2, Board: Numbers, seatings: []Seating{{Seats: 4}, {Seats: 6}, {Seats: 8}},
		TopCall: Re, FixedDeals: true, Borguemesse: true,
		Rules: Rules{Lines: 13, Sweep: true, Tie: TieNothing, Penalty: PenaltyOne, Queens: QueensNone},
	},
	{
		Key: "kwajongen", Sides: 2, Board: Numbers, seatings: fourSeats,
		ChosenMakers: true, ThrowsIn: true, PassCarries: true, FixedDeals: true,
		Rules: Rules{Lines: 10, Sweep: true, Tie: TieMakersAdd, Penalty: PenaltyOne},
	},
	{
		Key: "kujong", Sides: 2, Board: Cow, seatings: fourSeats,
		TopCall: Mit, Cows: 2,
		Rules: Rules{Lines: 9, ShortLines: 5, Sweep: true, Tie: TieNothing, Penalty: PenaltyOne},
	},
	{
		Key: "troeven", Sides: 2, Board: Tree, seatings: []Seating{{Seats: 4}, {Seats: 4, Dummy: true}, {Seats: 2}},
		Rules: Rules{Lines: 7, Tie: TieCarries, Penalty: PenaltyOne},
	},
	{
		Key: "troeven-solo", Sides: 3, Board: Tree, seatings: []Seating{{Seats: 3}},
		Rules: Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyNone},
	},
}

// Variants lists every variant, in the order in which they are offered.
func Variants() []Variant { return slices.Clone(registry) }

// Lookup finds a variant by its key.
func Lookup(key string) (Variant, error) {
	for _, v := range registry {
		if v.Key == key {
			return v, nil
		}
	}
	return Variant{}, &Error{Cause: UnknownVariant, Field: "variant", Value: key}
}

// Seatings lists the player counts allowed, the usual one first.
func (v Variant) Seatings() []Seating { return slices.Clone(v.seatings) }

// Calls lists the calls that can be made, lowest first.
func (v Variant) Calls() []Call { return []Call{Mit, Contra, Re}[:v.TopCall.Worth()] }

// SideOf is the side of the player in a seat.
func (v Variant) SideOf(seat int) Side { return SideAt(seat % v.Sides) }

// MarshalText writes the variant as its key.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.Key), nil }

// UnmarshalText reads a variant's key.
func (v *Variant) UnmarshalText(key []byte) (err error) {
	*v, err = Lookup(string(key))
	return err
}
