package scoring

import (
	"encoding/json"
	"strconv"
)

// MaxAdjustment is the most that one adjustment adds to a count, or takes from it.
const MaxAdjustment = 30

// Amounts is what an adjustment adds to each side's count; a negative one takes
// off. It knows its number of sides, because a file lists one amount for each.
type Amounts struct {
	Counts Counts
	Sides  int
}

// Adjustment is the entry that adds to the match's counts now.
func (m Match) Adjustment(add Counts) Deal {
	return Deal{Result: Adjust, Dealer: m.Dealer, Add: Amounts{add, m.Variant.Sides}}
}

// CountDeals is the number of deals in a list, which leaves out its adjustments.
func CountDeals(entries []Deal) (deals int) {
	for _, d := range entries {
		if d.Result != Adjust {
			deals++
		}
	}
	return deals
}

// MarshalJSON writes a list with a number for each side.
func (a Amounts) MarshalJSON() ([]byte, error) {
	return json.Marshal(a.Counts[:max(min(a.Sides, len(a.Counts)), 0)])
}

// UnmarshalJSON reads such a list. [Match.CheckDeal] says whether it suits a match.
func (a *Amounts) UnmarshalJSON(text []byte) error {
	f, err := newField("add", text)
	if err != nil {
		return err
	}
	return a.read(f)
}

func (a *Amounts) read(f field) error {
	items, err := f.list()
	if err != nil || f.isNull() {
		return err
	}
	if len(items) == 0 {
		return &Error{Cause: EmptyAdjustment, Field: f.key}
	}
	*a = Amounts{Sides: len(items)}
	for i, item := range items[:min(len(items), len(a.Counts))] {
		amount := field{f.key, item}
		if amount.isNull() {
			return amount.refused(NotNumber)
		}
		if err := amount.number(&a.Counts[i]); err != nil {
			return err
		}
	}
	return nil
}

func (m Match) checkAdjustment(d Deal) error {
	sides := len(m.Variant.playingSides())
	switch {
	case d.Add == Amounts{}:
		return &Error{Cause: Missing, Field: "add"}
	case d.Add.Sides != sides:
		return &Error{Cause: WrongAmountCount, Field: "add", Value: strconv.Itoa(d.Add.Sides), Max: sides}
	case d.Add.Counts == Counts{}:
		return &Error{Cause: EmptyAdjustment, Field: "add"}
	case d != Deal{Result: Adjust, Dealer: d.Dealer, Add: d.Add, At: d.At, Corrected: d.Corrected}:
		return &Error{Cause: AdjustmentIsNoDeal, Field: "result", Value: string(Adjust)}
	}
	for side, amount := range d.Add.Counts {
		switch {
		case side >= sides && amount != 0:
			return &Error{Cause: NoSuchSide, Field: "add", Value: string(SideAt(side))}
		case amount < -MaxAdjustment || amount > MaxAdjustment:
			return outOfRange("add", amount, -MaxAdjustment, MaxAdjustment)
		}
	}
	return nil
}

// adjust leaves each side at least 1 where 0 would win, since only a deal can do that.
func (m Match) adjust(step *Step, add Counts) {
	for side := range m.Variant.playingSides() {
		step.Added[side], step.Off[side] = max(add[side], 0), max(-add[side], 0)
		if m.Rules.Deals == 0 {
			step.Off[side] = min(step.Off[side], max(step.Left[side]-1, 0))
		}
	}
}
