package tournament

import "couillon/scoring"

// RoundRules adapts a variant's rules to rounds of a fixed number of deals, or
// with 0 deals, to rounds of whole games. Over fixed deals, a tie that would
// score nothing is a win for both sides. A whole game cannot have that rule, as
// both sides could then win at once, so it goes back to the variant's own.
func RoundRules(v scoring.Variant, rules scoring.Rules, deals int) scoring.Rules {
	rules.Deals = deals
	switch {
	case deals > 0 && rules.Tie == scoring.TieNothing:
		rules.Tie = scoring.TieBothWin
	case deals == 0 && rules.Tie == scoring.TieBothWin:
		rules.Tie = v.Rules.Tie
	}
	return rules
}
