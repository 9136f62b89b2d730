package scoring

import (
	"slices"
	"strconv"
)

// Call is the highest call made in a deal, of the Mit' and its raises. The empty Call is none.
type Call string

// The calls, lowest first. In Konter a Matt, Mit is the Matt.
const (
	Mit    Call = "mit"
	Contra Call = "contra"
	Re     Call = "re"
)

// Worth is what the call adds to a deal.
func (c Call) Worth() int { return slices.Index([]Call{Mit, Contra, Re}, c) + 1 }

// MaxKnocks is the most knocks after Re that a deal can hold.
const MaxKnocks = 20

// CallSet is all that was called in one deal. The zero CallSet is nothing.
type CallSet struct {
	Call   Call `json:"call,omitempty"`
	Konter bool `json:"konter,omitempty"` // both red queens, whether or not the Matt was called
	Knocks int  `json:"knocks,omitempty"` // further raises after Re
}

// Worth is what the calls add to a deal, unless they double it: see [Rules.Raised].
func (c CallSet) Worth() int {
	worth := c.Call.Worth() + c.Knocks
	if c.Konter {
		worth++
	}
	return worth
}

// Raised is what a deal with some calls is worth, before the bonus for all tricks and the carry.
func (r Rules) Raised(c CallSet) int {
	if r.Raises == RaisesDouble {
		return 1 << c.Call.Worth()
	}
	return 1 + c.Worth()
}

// Calls is all that was called in the deal.
func (d Deal) Calls() CallSet { return CallSet{d.Call, d.Konter, d.Knocks} }

// WithCalls is the deal with other calls in place of its own.
func (d Deal) WithCalls(c CallSet) Deal {
	d.Call, d.Konter, d.Knocks = c.Call, c.Konter, c.Knocks
	return d
}

// CallSets lists all that can be called in a deal, from the least worth to the most.
func (v Variant) CallSets() []CallSet { return slices.Clone(v.calls) }

// HasKonter reports whether the game has a Matt and a Konter: the queen of
// spades and the two red queens, which are trumps whether called or not.
func (v Variant) HasKonter() bool { return slices.Contains(v.calls, CallSet{Konter: true}) }

// HasKnocks reports whether Re can be raised further.
func (v Variant) HasKnocks() bool { return slices.Contains(v.calls, CallSet{Call: Re, Knocks: 1}) }

// thenKnocks is some calls, followed by the last of them with each number of knocks.
func thenKnocks(calls ...CallSet) []CallSet {
	for raised := calls[len(calls)-1]; raised.Knocks < MaxKnocks; {
		raised.Knocks++
		calls = append(calls, raised)
	}
	return calls
}

// withTopCalls gives each variant the TopCall that follows from its calls.
func withTopCalls(variants []Variant) []Variant {
	for i, v := range variants {
		if len(v.calls) > 0 {
			variants[i].TopCall = v.calls[len(v.calls)-1].Call
		}
	}
	return variants
}

func (m Match) checkCall(d Deal) error {
	switch v := m.Variant; {
	case d.Call != "" && d.Call.Worth() == 0:
		return unknownValue("call", string(d.Call))
	case d.Call.Worth() > v.TopCall.Worth():
		return &Error{Cause: NoSuchCall, Field: "call", Value: string(d.Call)}
	case d.Konter && !v.HasKonter():
		return &Error{Cause: NoSuchCall, Field: "konter", Value: "konter"}
	case d.Knocks != 0 && !v.HasKnocks():
		return &Error{Cause: NoSuchCall, Field: "knocks", Value: "knocks"}
	case d.Knocks < 0 || d.Knocks > MaxKnocks:
		return outOfRange("knocks", d.Knocks, 1, MaxKnocks)
	case d.Knocks > 0 && d.Call != Re:
		return &Error{Cause: KnocksWithoutRe, Field: "knocks", Value: strconv.Itoa(d.Knocks)}
	case d.MitBy == "":
		return nil
	case d.Call == "":
		return &Error{Cause: MitByWithoutCall, Field: "mit_by", Value: string(d.MitBy)}
	}
	return m.checkSide("mit_by", d.MitBy)
}
