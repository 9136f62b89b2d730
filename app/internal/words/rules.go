package words

import (
	"strconv"

	"couillon/scoring"
)

// Rule is a house rule's value in the players' words, and an example of its
// effect. The name and value are those of the match file.
func (w *Words) Rule(v scoring.Variant, name, value string) (label, example string) {
	return w.T("rule."+name+"."+value, "Mit", w.Mit(v)), w.T("example."+name+"."+value, "Mit", w.Mit(v))
}

// RuleNumber is Rule for a rule that is a number.
func (w *Words) RuleNumber(name string, n int) (label, example string) {
	return w.N("rule."+name, n), w.N("example."+name, n)
}

// HouseRules lists where rules differ from a variant's own; it is empty if they do not.
func (w *Words) HouseRules(v scoring.Variant, r scoring.Rules) string {
	var parts []string
	number := func(name string, n, own int) {
		if n != own {
			parts = append(parts, w.N("rule."+name, n))
		}
	}
	word := func(name, value, own string) {
		if value != own {
			parts = append(parts, w.T("rule."+name+"."+value, "Mit", w.Mit(v)))
		}
	}
	own := v.Rules
	number("lines", r.Lines, own.Lines)
	number("short_lines", r.ShortLines, own.ShortLines)
	word("short_after_first", strconv.FormatBool(r.ShortAfterFirst), strconv.FormatBool(own.ShortAfterFirst))
	number("deals", r.Deals, own.Deals)
	word("tie", string(r.Tie), string(own.Tie))
	word("penalty", string(r.Penalty), string(own.Penalty))
	word("sweep", strconv.FormatBool(r.Sweep), strconv.FormatBool(own.Sweep))
	word("carry_stacks", strconv.FormatBool(r.CarryStacks), strconv.FormatBool(own.CarryStacks))
	word("queens", string(r.Queens), string(own.Queens))
	word("raises", r.Raises.String(), own.Raises.String())
	word("direction", r.Direction.String(), own.Direction.String())
	return Join(parts...)
}

// OwnRules is HouseRules beside the name that [Words.Game] gives, which may stand for some of them.
func (w *Words) OwnRules(m scoring.Match) string {
	for _, game := range m.Variant.LocalGames() {
		if game.Key == m.Variant.LocalGame(m.Rules) {
			m.Variant.Rules = game.Rules
		}
	}
	return w.HouseRules(m.Variant, m.Rules)
}
