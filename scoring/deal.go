package scoring

import (
	"slices"
	"time"
)

// Side is a partnership, or a player who plays alone. The empty Side is "not said".
type Side string

// The sides. Nobody is the makers of a deal that all passed and still played.
const (
	A      Side = "A"
	B      Side = "B"
	C      Side = "C"
	Nobody Side = "none"
)

var sides = []Side{A, B, C}

// SideAt is the side with an index from 0 to 2. For any other it is empty.
func SideAt(index int) Side {
	if index < 0 || index >= len(sides) {
		return ""
	}
	return sides[index]
}

// Index is 0 for A, 1 for B and 2 for C; it is -1 for anything else.
func (s Side) Index() int {
	if len(s) != 1 || s < A || s > C {
		return -1
	}
	return int(s[0] - 'A')
}

// Result is how a deal ended: a [Win], a Tie or a Pass. Adjust stands for no deal at all.
type Result string

// The results that are not wins.
const (
	Tie    Result = "tie"
	Pass   Result = "pass"   // thrown in
	Adjust Result = "adjust" // chalk that no deal explains: see [Match.Adjustment]
)

// Win is the result of a deal that a side won.
func Win(s Side) Result { return Result(s) }

// Winner is the side that won, or empty.
func (r Result) Winner() Side {
	if Side(r).Index() < 0 {
		return ""
	}
	return Side(r)
}

// Suit is a suit of cards. The empty Suit is "not recorded".
type Suit string

// The suits.
const (
	Spades   Suit = "spades"
	Hearts   Suit = "hearts"
	Diamonds Suit = "diamonds"
	Clubs    Suit = "clubs"
)

// Suits lists the four suits.
func Suits() []Suit { return []Suit{Spades, Hearts, Diamonds, Clubs} }

// Deal is what happened in one deal, or an adjustment between two. An adjustment
// has only Add, At, Corrected and, as its Dealer, the seat that deals next.
type Deal struct {
	Result Result `json:"result"`
	Dealer int    `json:"dealer"`
	// Maker stays empty where it follows from the dealer: see [Match.Makers].
	Maker     Side      `json:"maker,omitempty"`
	Call      Call      `json:"call,omitempty"`
	MitBy     Side      `json:"mit_by,omitempty"`
	Sweep     bool      `json:"sweep,omitempty"`
	Trump     Suit      `json:"trump,omitempty"`
	Add       Amounts   `json:"add,omitzero"`
	At        time.Time `json:"at,omitzero"`
	Corrected bool      `json:"corrected,omitempty"` // changed or inserted after the event

	// With Call, these make up the deal's [CallSet].
	Konter bool `json:"konter,omitempty"`
	Knocks int  `json:"knocks,omitempty"`
}

// Makers is the side that made trump in a deal: Nobody if none took, and
// empty if the deal does not say or is an adjustment.
func (m Match) Makers(d Deal) Side {
	if m.Variant.ChosenMakers || d.Result == Adjust {
		return d.Maker
	}
	return m.Variant.SideOf(m.After(d.Dealer))
}

// CheckDeal refuses, with an [*Error], a deal that cannot happen in the match.
// The causes [MakerNeeded] and [MitByNeeded] come last, so they mean that the
// deal is sound once that fact is given.
func (m Match) CheckDeal(d Deal) error {
	if d.Dealer < 0 || d.Dealer >= m.Seats {
		return outOfRange("dealer", d.Dealer, 0, m.Seats-1)
	}
	if d.Result == Adjust {
		return m.checkAdjustment(d)
	}
	if d.Trump != "" && !slices.Contains(Suits(), d.Trump) {
		return unknownValue("trump", string(d.Trump))
	}
	if err := m.checkResult(d); err != nil {
		return err
	}
	if d.Add != (Amounts{}) {
		return &Error{Cause: AddWithoutAdjust, Field: "add", Value: string(d.Result)}
	}
	if err := m.checkCall(d); err != nil {
		return err
	}
	if err := m.checkMaker(d); err != nil {
		return err
	}
	if d.Call != "" && d.MitBy == "" && m.Rules.Penalty == PenaltyOwnMit {
		return &Error{Cause: MitByNeeded, Field: "mit_by"}
	}
	return nil
}

func (m Match) checkResult(d Deal) error {
	switch {
	case d.Result == "":
		return &Error{Cause: Missing, Field: "result"}
	case d.Result != Tie && d.Result != Pass:
		return m.checkSide("result", Side(d.Result))
	case d.Result == Pass && !m.Variant.ThrowsIn:
		return &Error{Cause: NoPass, Field: "result", Value: string(Pass)}
	case d.Sweep:
		return &Error{Cause: SweepWithoutWinner, Field: "sweep", Value: string(d.Result)}
	}
	return nil
}

func (m Match) checkMaker(d Deal) error {
	v := m.Variant
	switch d.Maker {
	case "":
		tieUsesIt := m.Rules.Tie == TieMakersAdd || m.Rules.Tie == TieMakersLose
		if v.ChosenMakers && d.Result != Pass && (d.Result != Tie || tieUsesIt) {
			return &Error{Cause: MakerNeeded, Field: "maker"}
		}
		return nil
	case Nobody:
		if !v.NobodyTakes && d.Result != Pass {
			return &Error{Cause: SomebodyTakes, Field: "maker", Value: string(Nobody)}
		}
		return nil
	}
	if err := m.checkSide("maker", d.Maker); err != nil {
		return err
	}
	if d.Result == Pass {
		return &Error{Cause: MakerOnPass, Field: "maker", Value: string(d.Maker)}
	}
	if d.Maker != m.Makers(d) {
		return &Error{Cause: WrongMaker, Field: "maker", Value: string(d.Maker)}
	}
	return nil
}

func (m Match) checkSide(field string, s Side) error {
	switch i := s.Index(); {
	case i < 0:
		return unknownValue(field, string(s))
	case i >= m.Variant.Sides:
		return &Error{Cause: NoSuchSide, Field: field, Value: string(s)}
	}
	return nil
}
