package words

import (
	"slices"
	"strconv"

	"couillon/app/internal/model/board"
	"couillon/scoring"
)

// Outcome is what a button for one of [scoring.Match.Outcomes] says. A win
// starts with "Won", so that it cannot be read backwards under a side's name.
func (w *Words) Outcome(d scoring.Deal) string {
	switch {
	case d.Result == "":
		return w.T("outcome.nobody-took")
	case d.Result == scoring.Tie:
		return w.T("outcome.tie")
	case d.Result == scoring.Pass:
		return w.T("outcome.pass")
	case d.Sweep:
		return w.T("outcome.sweep")
	case d.Maker == d.Result.Winner():
		return w.T("outcome.as-takers")
	case d.Maker.Index() >= 0:
		return w.T("outcome.against-takers")
	}
	return w.T("outcome.won")
}

// Deal tells what happened in a deal, or what is known of it so far, such as "we won, Contra".
// It starts with a capital only if it starts with a name.
func (w *Words) Deal(m scoring.Match, d scoring.Deal) string {
	if d.Result == scoring.Adjust {
		return w.T("told.adjusted", "What", w.Amounts(m, d.Add.Counts))
	}
	var what, taker, sweep string
	switch winner := d.Result.Winner(); {
	case d.Result == "":
	case d.Result == scoring.Pass:
		what = w.T("told.pass")
	case d.Result == scoring.Tie:
		what = w.T("told.tie")
		if d.Maker.Index() >= 0 {
			taker = w.About("told.taken-by", m, d.Maker)
		}
	case d.Maker == winner:
		what = w.About("told.took-and-won", m, winner)
	case d.Maker.Index() >= 0:
		what = w.About("told.beat-the-takers", m, winner)
	default:
		what = w.About("told.won", m, winner)
	}
	if d.Maker == scoring.Nobody {
		taker = w.T("told.nobody-took")
	}
	if d.Sweep {
		sweep = w.T("told.sweep")
	}
	return joinWith(", ", what, taker, w.Calls(m.Variant, d.Calls()), sweep)
}

// DealAt is Deal for what stands at an index of a match's deals, with the names of those who played it.
func (w *Words) DealAt(m scoring.Match, at int) string { return w.Deal(m.SeatedAt(at), m.Deals[at]) }

// Effect tells what a deal would do to the board of a match that stands at s, for a button that says who won.
// It never names the losers: a penalty is the takers'.
func (w *Words) Effect(m scoring.Match, s scoring.Score, d scoring.Deal) string {
	return w.effect(m, s, d, d.Result.Winner())
}

// EffectNamingWinners is Effect for a button that does not say who won.
func (w *Words) EffectNamingWinners(m scoring.Match, s scoring.Score, d scoring.Deal) string {
	return w.effect(m, s, d, "")
}

// effect names the side whose count goes down, unless that is the one understood.
func (w *Words) effect(m scoring.Match, s scoring.Score, d scoring.Deal, understood scoring.Side) string {
	after := m.Next(s, d)
	if after.Uncounted > 0 {
		return w.T("effect.uncounted")
	}
	step, shown := after.Steps[len(after.Steps)-1], string(m.ShownOn())
	var off, gained, added, ends string
	switch won := step.Won; {
	case won != "" && won == understood:
		off = w.N("effect.off."+shown, step.Off[won.Index()])
	case won != "":
		off = w.AboutN("effect.off-for", step.Off[won.Index()], m, won)
	case step.Off[0] > 0:
		off = w.T("effect.both")
	case step.Carry > s.Now.Carry:
		off = w.Carry(step.Carry)
	}
	if n := slices.Max(step.Added[:]); n > 0 {
		added = w.T("effect.for-takers", "What", w.penalty(m, n))
	}
	switch {
	case after.Over() && m.Rules.Deals > 0:
		ends = w.T("effect.ends")
	case after.Over():
		gained = w.T("effect.wins")
	case step.CowWon:
		gained = w.T("effect.cow")
	}
	// What the winners gain comes before the penalty, or it would seem to go to the takers.
	if effect := Join(off, gained, added, ends); effect != "" {
		return effect
	}
	return w.T("effect.nothing")
}

// penalty is some penalties in the words of a match's board, such as "2 boules".
func (w *Words) penalty(m scoring.Match, n int) string {
	return w.N("effect.added."+string(m.ShownOn()), n)
}

// Carry tells what a pending carry means.
func (w *Words) Carry(carry int) string { return w.T("board.carry", "N", strconv.Itoa(carry+1)) }

// Counts is each side's count with its name, such as "Us 3 · Them 5".
func (w *Words) Counts(m scoring.Match, left scoring.Counts) string {
	parts := make([]string, m.Variant.Sides)
	for i := range parts {
		parts[i] = w.ShortSide(m, scoring.SideAt(i)) + "\u00a0" + board.Figure(left[i])
	}
	return Join(parts...)
}

// After is how things stood after the deal at an index: the counts, the carry
// and a cow just won, or that the deal is not counted.
func (w *Words) After(m scoring.Match, s scoring.Score, at int) string {
	if at >= len(s.Steps) {
		return w.T("effect.uncounted")
	}
	step := s.Steps[at]
	var more string
	if step.CowWon {
		more = w.cows(step.Cows)
	} else if step.Carry > 0 {
		more = w.Carry(step.Carry)
	}
	return Join(w.Counts(m.SeatedAt(at), step.Left), more)
}

// Standing is the counts, the cows won and the winner, on one line.
func (w *Words) Standing(m scoring.Match, s scoring.Score) string {
	var winner string
	if s.Over() {
		winner = w.Winner(m, s)
	}
	return Join(w.Counts(m, s.Now.Left), w.cows(s.Now.Cows), winner)
}

func (w *Words) cows(won scoring.Counts) string {
	if won == (scoring.Counts{}) {
		return ""
	}
	return w.T("match.cows", "A", strconv.Itoa(won[0]), "B", strconv.Itoa(won[1]))
}
