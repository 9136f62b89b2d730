package scoring

import (
	"slices"
	"strconv"
)

// TieRule says what equal card points do.
type TieRule string

// The tie rules.
const (
	TieCarries    TieRule = "carry"
	TieNothing    TieRule = "nothing"
	TieMakersAdd  TieRule = "makers-add"
	TieMakersLose TieRule = "makers-lose"
	TieBothWin    TieRule = "both-win"
)

// PenaltyRule says what losing makers add.
type PenaltyRule string

// The penalty rules.
const (
	PenaltyNone    PenaltyRule = "none"
	PenaltyOne     PenaltyRule = "one"
	PenaltyOwnMit  PenaltyRule = "own-mit"
	PenaltyStake   PenaltyRule = "stake"
	PenaltyNoTrick PenaltyRule = "no-trick"
)

// QueensRule says which queens are always trumps. It never changes the score.
type QueensRule string

// The queens rules.
const (
	QueensNone QueensRule = "none"
	QueensClub QueensRule = "club"
	QueensAll  QueensRule = "all"
)

// The largest values of the house rules that are numbers.
const (
	MaxLines      = 30
	MaxFixedDeals = 200
)

var (
	tieRules     = []TieRule{TieCarries, TieNothing, TieMakersAdd, TieMakersLose, TieBothWin}
	penaltyRules = []PenaltyRule{PenaltyNone, PenaltyOne, PenaltyOwnMit, PenaltyStake, PenaltyNoTrick}
	queensRules  = []QueensRule{QueensNone, QueensClub, QueensAll}
)

// Rules is the full set of house rules of a match. A rule that the variant
// cannot use holds its zero value.
type Rules struct {
	Lines       int         `json:"lines"`
	ShortLines  int         `json:"short_lines,omitempty"`
	Sweep       bool        `json:"sweep"`
	Tie         TieRule     `json:"tie"`
	CarryStacks bool        `json:"carry_stacks"`
	Penalty     PenaltyRule `json:"penalty"`
	Deals       int         `json:"deals,omitempty"` // 0 plays to 0
	Queens      QueensRule  `json:"queens,omitempty"`

	// ShortAfterFirst makes every cow after the first a short one, and not only the decider.
	ShortAfterFirst bool `json:"short_after_first,omitempty"`

	Raises    RaiseRule `json:"raises,omitzero"`
	Direction Direction `json:"direction,omitzero"`
}

// TieRules lists the tie rules that the variant can use beside its other rules r.
func (v Variant) TieRules(r Rules) []TieRule {
	return slices.DeleteFunc(slices.Clone(tieRules), func(tie TieRule) bool {
		if v.Sides > 2 {
			return tie != TieCarries && tie != TieNothing
		}
		// Played to 0, both sides could get there at once.
		return tie == TieBothWin && r.Deals == 0
	})
}

// PenaltyRules lists the penalty rules that the variant can use.
func (v Variant) PenaltyRules() []PenaltyRule {
	return slices.DeleteFunc(slices.Clone(penaltyRules), func(p PenaltyRule) bool {
		return p == PenaltyOwnMit && v.TopCall == ""
	})
}

// QueensRules lists the queens rules that the variant can use; most have none.
func (v Variant) QueensRules() []QueensRule {
	if v.Rules.Queens == "" {
		return nil
	}
	return slices.Clone(queensRules)
}

// Check refuses, with an [*Error], rules that the variant cannot use, and a
// variant that was built or edited by hand.
func (v Variant) Check(r Rules) error {
	original, err := v.original()
	if err != nil {
		return err
	}
	switch {
	case r.Lines < 1 || r.Lines > MaxLines:
		return outOfRange("lines", r.Lines, 1, MaxLines)
	case v.Cows == 0 && r.ShortLines != 0:
		return unusableRule("short_lines", strconv.Itoa(r.ShortLines))
	case v.Cows == 0 && r.ShortAfterFirst:
		return unusableRule("short_after_first", "true")
	case v.Cows > 0 && (r.ShortLines < 1 || r.ShortLines > MaxLines):
		return outOfRange("short_lines", r.ShortLines, 1, MaxLines)
	case !v.FixedDeals && r.Deals != 0:
		return unusableRule("deals", strconv.Itoa(r.Deals))
	case r.Deals < 0 || r.Deals > MaxFixedDeals:
		return outOfRange("deals", r.Deals, 1, MaxFixedDeals)
	case !slices.Contains(tieRules, r.Tie):
		return unknownValue("tie", string(r.Tie))
	case r.Tie == TieBothWin && r.Deals == 0 && v.FixedDeals:
		return &Error{Cause: NeedsFixedDeals, Field: "tie", Value: string(r.Tie)}
	case !slices.Contains(v.TieRules(r), r.Tie):
		return unusableRule("tie", string(r.Tie))
	case !slices.Contains(penaltyRules, r.Penalty):
		return unknownValue("penalty", string(r.Penalty))
	case !slices.Contains(v.PenaltyRules(), r.Penalty):
		return unusableRule("penalty", string(r.Penalty))
	case r.Raises == RaisesDouble && !v.MayDouble:
		return unusableRule("raises", r.Raises.String())
	case original.Rules.Queens == "" && r.Queens != "":
		return unusableRule("queens", string(r.Queens))
	case (v.Rules.Queens != "" || r.Queens != "") && !slices.Contains(queensRules, r.Queens):
		return unknownValue("queens", string(r.Queens))
	}
	return nil
}
