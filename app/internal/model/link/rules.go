package link

import (
	"couillon/scoring"
	"couillon/scoring/tournament"
)

const maxVariantKey = 32

// A link holds a rule as its place in one of these lists, so they only grow at the end.
var (
	tieRules     = []scoring.TieRule{scoring.TieCarries, scoring.TieNothing, scoring.TieMakersAdd, scoring.TieMakersLose, scoring.TieBothWin}
	penaltyRules = []scoring.PenaltyRule{scoring.PenaltyNone, scoring.PenaltyOne, scoring.PenaltyOwnMit, scoring.PenaltyStake, scoring.PenaltyNoTrick}
	queensRules  = []scoring.QueensRule{"", scoring.QueensNone, scoring.QueensClub, scoring.QueensAll}
)

func (w *writer) rules(v scoring.Variant, rules scoring.Rules, games int) {
	w.text(v.Key, maxVariantKey)
	w.number(rules.Lines)
	w.number(rules.ShortLines)
	w.number(rules.Deals)
	w.number(games)
	w.flag(rules.Sweep)
	w.flag(rules.CarryStacks)
	w.number(oneIf(rules.ShortAfterFirst) | oneIf(bool(rules.Raises))<<1 | oneIf(bool(rules.Direction))<<2)
	writeChoice(w, tieRules, rules.Tie)
	writeChoice(w, penaltyRules, rules.Penalty)
	writeChoice(w, queensRules, rules.Queens)
}

func (r *reader) rules() (v scoring.Variant, rules scoring.Rules, games int) {
	v, err := scoring.Lookup(r.text(maxVariantKey))
	if err != nil {
		r.fail(ErrNewer)
	}
	rules.Lines = r.number(scoring.MaxLines)
	rules.ShortLines = r.number(scoring.MaxLines)
	rules.Deals = r.number(scoring.MaxFixedDeals)
	games = r.number(tournament.MaxGames)
	rules.Sweep = r.flag()
	rules.CarryStacks = r.flag()
	switches := r.number(7)
	rules.ShortAfterFirst, rules.Raises, rules.Direction = switches&1 != 0, switches&2 != 0, switches&4 != 0
	rules.Tie = readChoice(r, tieRules)
	rules.Penalty = readChoice(r, penaltyRules)
	rules.Queens = readChoice(r, queensRules)
	return v, rules, games
}
