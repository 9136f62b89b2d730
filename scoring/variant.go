// Package scoring holds the rules of the Couillon family of card games.
//
// A [Match] is its rules plus its list of deals. Every count is replayed from
// them by [Match.Score]; [Read] takes matches from a file.
package scoring

import "slices"

// Board is a way of chalking the score.
type Board string

// The boards.
const (
	Ladder  Board = "ladder"
	Cow     Board = "cow"
	Tree    Board = "tree"
	Numbers Board = "numbers"
	Paper   Board = "paper" // the ladder as it is kept with a pen, where nothing can be wiped
	Strokes Board = "strokes"
)

// Boards lists every board.
func Boards() []Board { return []Board{Ladder, Cow, Tree, Numbers, Paper, Strokes} }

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
//
// A file holds only a variant's key, so one whose way of scoring was edited is
// refused by [Variant.Check] and cannot be written. Its Rules may be edited:
// [NewMatch] copies them into the match, and a file holds those in full.
type Variant struct {
	Key   string
	Sides int
	Board Board
	Rules Rules // its own, before any house rule

	ChosenMakers bool // either side may take; otherwise the player after the dealer must
	NobodyTakes  bool // a deal that all pass is still played
	ThrowsIn     bool // a deal that all pass is not played
	PassCarries  bool // a thrown-in deal sets the carry
	TopCall      Call // the highest of the Mit' and its raises; empty without a Mit'
	Cows         int  // games needed to win the match; 0 where one game is the match
	FixedDeals   bool // may be played for a number of deals instead of to 0
	Borguemesse  bool // a maker who takes no trick is called the borguemêsse
	MayDouble    bool // its raises may double a deal's worth
	MustTrump    bool // a player must follow if able, and else trump if able

	// Source is a key for what the rules rest on, for those who explain the game in words.
	// It is empty for the description of Couillon at pagat.com.
	Source string

	calls    []CallSet // from the least worth to the most
	dealings []Dealing
	local    []LocalGame
	choices  []string // the house rules whose default the description leaves open
}

// LocalGame is a variant under house rules that have a name of their own. Only its scoring is known, and not how it is dealt.
type LocalGame struct {
	Key   string
	Rules Rules
}

var (
	two   = Seating{Seats: 2}
	three = Seating{Seats: 3}
	four  = Seating{Seats: 4}
	six   = Seating{Seats: 6}
	eight = Seating{Seats: 8}
)

var registry = withTopCalls([]Variant{
	{
		Key: "couillon", Sides: 2, Board: Ladder,
		ChosenMakers: true, NobodyTakes: true,
		Rules:    Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
		choices:  []string{"lines", "carry_stacks"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{2, 2}, Partners: "high-cards", Trump: "top-then-bottom"}},
	},
	{
		Key: "tongres", Sides: 2, Board: Ladder,
		ChosenMakers: true, ThrowsIn: true,
		Rules:    Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
		choices:  []string{"lines", "carry_stacks"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{2, 2, 2}, Trump: "offered-twice"}},
	},
	{
		Key: "force", Sides: 2, Board: Ladder,
		Rules:    Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyOne},
		choices:  []string{"lines", "carry_stacks"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{2, 2, 2}, Trump: "shown-or-turned"}},
	},
	{
		Key: "malmedy", Sides: 2, Board: Numbers,
		FixedDeals: true, Borguemesse: true, MayDouble: true,
		calls:   []CallSet{{Call: Mit}, {Call: Contra}, {Call: Re}},
		Rules:   Rules{Lines: 13, Sweep: true, Tie: TieNothing, Penalty: PenaltyOne, Queens: QueensNone},
		choices: []string{"carry_stacks"},
		local: []LocalGame{
			{"eifel", Rules{Lines: 13, Sweep: true, Tie: TieMakersLose, Penalty: PenaltyNoTrick, Queens: QueensClub, Raises: RaisesDouble}},
		},
		dealings: []Dealing{
			{Seating: four, Pack: 24, Packets: []int{3, 2}, Partners: "jacks", Trump: "named-or-upper"},
			{Seating: six, Pack: 24, Packets: []int{2, 2}, Trump: "named-or-turned"},
			{Seating: six, Pack: 32, Packets: []int{3, 2}, Trump: "named-or-upper"},
			{Seating: eight, Pack: 32, Packets: []int{2, 2}, Trump: "named-or-turned"},
		},
	},
	{
		Key: "kwajongen", Sides: 2, Board: Numbers,
		ChosenMakers: true, ThrowsIn: true, PassCarries: true, FixedDeals: true, MustTrump: true,
		Rules:    Rules{Lines: 10, Sweep: true, Tie: TieMakersAdd, Penalty: PenaltyOne},
		choices:  []string{"tie"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{4}, Trump: "offered-once"}},
	},
	{
		Key: "kujong", Sides: 2, Board: Cow,
		Cows:     2,
		calls:    []CallSet{{Call: Mit}},
		Rules:    Rules{Lines: 9, ShortLines: 5, Sweep: true, Tie: TieNothing, Penalty: PenaltyOne},
		choices:  []string{"short_lines", "short_after_first", "tie", "carry_stacks"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{3, 3}, Trump: "named"}},
	},
	{
		Key: "troeven", Sides: 2, Board: Tree,
		Rules: Rules{Lines: 7, Tie: TieCarries, Penalty: PenaltyOne},
		dealings: []Dealing{
			{Seating: four, Pack: 32, Packets: []int{4, 4}, Trump: "any-suit"},
			{Seating: Seating{Seats: 4, Dummy: true}, Pack: 32, Packets: []int{4, 4}, Trump: "any-suit"},
			{Seating: two, Pack: 32, Packets: []int{8, 8}, Open: true, Trump: "face-up"},
			{Seating: two, Pack: 32, Packets: []int{4, 4}, Stock: true, Trump: "any-suit"},
		},
	},
	{
		Key: "troeven-solo", Sides: 3, Board: Tree,
		Rules:    Rules{Lines: 5, Tie: TieCarries, Penalty: PenaltyNone},
		choices:  []string{"tie", "penalty", "carry_stacks"},
		dealings: []Dealing{{Seating: three, Pack: 30, Packets: []int{5, 5}, Trump: "named", Guessed: true}},
	},
	{
		Key: "konter", Sides: 2, Board: Strokes, Source: "tutorial",
		calls:    []CallSet{{Call: Mit}, {Konter: true}, {Call: Mit, Konter: true}},
		Rules:    Rules{Lines: 9, Sweep: true, Tie: TieMakersAdd, Penalty: PenaltyStake},
		choices:  []string{"carry_stacks"},
		dealings: []Dealing{{Seating: four, Pack: 24, Packets: []int{3, 3}, Trump: "named"}},
	},
	{
		Key: "stvith", Sides: 2, Board: Numbers, Source: "program",
		FixedDeals: true,
		calls:      thenKnocks(CallSet{Call: Mit}, CallSet{Call: Contra}, CallSet{Call: Re}),
		Rules:      Rules{Lines: 13, Sweep: true, Tie: TieMakersLose, Penalty: PenaltyOne, Queens: QueensClub},
		choices:    []string{"carry_stacks"},
		dealings:   []Dealing{{Seating: four, Pack: 24, Packets: []int{3, 3}, Trump: "named"}},
	},
})

// Variants lists every variant, in the order in which they are offered.
func Variants() []Variant { return slices.Clone(registry) }

// Lookup finds a variant by its key.
func Lookup(key string) (Variant, error) {
	v, err := registered(key)
	if err != nil {
		return Variant{}, err
	}
	return *v, nil
}

func registered(key string) (*Variant, error) {
	for i := range registry {
		if registry[i].Key == key {
			return &registry[i], nil
		}
	}
	return nil, &Error{Cause: UnknownVariant, Field: "variant", Value: key}
}

// original is the variant that v's key is read back as. It fails if that would
// seat or score a match differently from v.
func (v Variant) original() (*Variant, error) {
	if v.Key == "" {
		return nil, &Error{Cause: Missing, Field: "variant"}
	}
	o, err := registered(v.Key)
	if err != nil {
		return nil, err
	}
	// Other packages cannot set dealings, so they tell which entry v was copied from.
	copied := len(v.dealings) > 0 && &v.dealings[0] == &o.dealings[0]
	if !copied || v.Sides != o.Sides || v.ChosenMakers != o.ChosenMakers || v.NobodyTakes != o.NobodyTakes ||
		v.ThrowsIn != o.ThrowsIn || v.PassCarries != o.PassCarries || v.TopCall != o.TopCall ||
		v.Cows != o.Cows || v.FixedDeals != o.FixedDeals || v.Borguemesse != o.Borguemesse || v.MayDouble != o.MayDouble {
		return nil, &Error{Cause: EditedVariant, Field: "variant", Value: v.Key}
	}
	return o, nil
}

// playingSides lists the variant's sides, of which there are never more than three.
func (v Variant) playingSides() []Side { return sides[:max(min(v.Sides, len(sides)), 0)] }

// usualSeats is 0 for a variant that is not from the registry.
func (v Variant) usualSeats() int {
	if len(v.dealings) == 0 {
		return 0
	}
	return v.dealings[0].Seats
}

// Seatings lists the player counts allowed, the usual one first.
func (v Variant) Seatings() []Seating {
	seatings := make([]Seating, len(v.dealings))
	for i, d := range v.dealings {
		seatings[i] = d.Seating
	}
	return slices.Compact(seatings)
}

// LocalGames lists the variant's local games; most have none.
func (v Variant) LocalGames() []LocalGame { return slices.Clone(v.local) }

// LocalGame is the key of the local game that is played under some rules, or empty. The start, the end and the direction do not matter.
func (v Variant) LocalGame(r Rules) string {
	for _, game := range v.local {
		r.Lines, r.Deals, r.Direction = game.Rules.Lines, game.Rules.Deals, game.Rules.Direction
		if r == game.Rules {
			return game.Key
		}
	}
	return ""
}

// IsChoice reports whether the variant's own value of a house rule, named as in
// a match file, is a choice made where the description of the game is silent.
func (v Variant) IsChoice(rule string) bool { return slices.Contains(v.choices, rule) }

// SideOf is the side of the player in a seat. It is empty for a negative seat, and in a variant without sides.
func (v Variant) SideOf(seat int) Side {
	if seat < 0 || v.Sides < 1 {
		return ""
	}
	return SideAt(seat % v.Sides)
}

// MarshalText writes the variant as its key, and the zero Variant as nothing.
// It refuses, with an [*Error], a variant that would be read back as another.
func (v Variant) MarshalText() ([]byte, error) {
	if _, err := v.original(); err != nil && v.Key != "" {
		return nil, err
	}
	return []byte(v.Key), nil
}

// UnmarshalText reads a variant's key.
func (v *Variant) UnmarshalText(key []byte) (err error) {
	*v, err = Lookup(string(key))
	return err
}
