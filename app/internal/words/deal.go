package words

import (
	"strconv"

	"couillon/app/internal/board"
	"couillon/scoring"
)

// Outcome is what a button for one of [scoring.Match.Outcomes] says.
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
		return w.T("outcome.took-and-won")
	case d.Maker.Index() >= 0:
		return w.T("outcome.beat-the-takers")
	}
	return w.T("outcome.won")
}

// Deal tells what happened in a deal, such as "Us: won, Contra".
func (w *Words) Deal(m scoring.Match, d scoring.Deal) string {
	var who, what, taker, call, sweep string
	switch winner := d.Result.Winner(); {
	case d.Result == scoring.Pass:
		what = w.T("told.pass")
	case d.Result == scoring.Tie:
		what = w.T("told.tie")
		if d.Maker.Index() >= 0 {
			taker = w.T("told.taken-by", "Side", w.ShortSide(m, d.Maker))
		}
	case d.Maker == winner:
		who, what = w.ShortSide(m, winner), w.T("told.took-and-won")
	case d.Maker.Index() >= 0:
		who, what = w.ShortSide(m, winner), w.T("told.beat-the-takers")
	default:
		who, what = w.ShortSide(m, winner), w.T("told.won")
	}
	if d.Maker == scoring.Nobody {
		taker = w.T("told.nobody-took")
	}
	if d.Call != "" {
		call = w.Call(d.Call)
	}
	if d.Sweep {
		sweep = w.T("told.sweep")
	}
	if what = joinWith(", ", what, taker, call, sweep); who == "" {
		return what
	}
	return w.T("told.side", "Side", who, "What", what)
}

// Effect tells what a deal would do to the board of a match that stands at s.
func (w *Words) Effect(m scoring.Match, s scoring.Score, d scoring.Deal) string {
	after := m.Next(s, d)
	if after.Uncounted > 0 {
		return w.T("effect.uncounted")
	}
	step, shown := after.Steps[len(after.Steps)-1], string(m.ShownOn())
	var off, added, then string
	switch won := step.Won; {
	case won != "":
		off = w.N("effect.off."+shown, step.Off[won.Index()])
		if won != d.Result.Winner() {
			off = w.T("told.side", "Side", w.ShortSide(m, won), "What", off)
		}
	case step.Off[0] > 0:
		off = w.T("effect.both")
	case step.Carry > s.Now.Carry:
		off = w.Carry(step.Carry)
	}
	for i, n := range step.Added {
		if n > 0 {
			added = w.N("effect.added."+shown, n, "Side", w.ShortSide(m, scoring.SideAt(i)))
		}
	}
	switch {
	case after.Over() && m.Rules.Deals > 0:
		then = w.T("effect.ends")
	case after.Over():
		then = w.T("effect.wins")
	case step.CowWon:
		then = w.T("effect.cow")
	}
	if effect := joinWith(", ", off, added, then); effect != "" {
		return effect
	}
	return w.T("effect.nothing")
}

// Carry tells what a pending carry means.
func (w *Words) Carry(carry int) string { return w.T("board.carry", "N", strconv.Itoa(carry+1)) }

// Winner proclaims the end of a match.
func (w *Words) Winner(m scoring.Match, s scoring.Score) string {
	if s.Winner == scoring.Draw {
		return w.T("board.draw")
	}
	return w.T("board.winner", "Side", w.ShortSide(m, s.Winner))
}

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
	return Join(w.Counts(m, step.Left), more)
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
