package rulebook

import (
	"strings"

	"couillon/scoring"
	"couillon/scoring/cards"
)

// The figures of the scoring part come from trial deals, so that the page says
// what the board does. Side A is the makers of every one.

// try scores a deal far from the end of the match, with some carry pending.
func (w *writer) try(d scoring.Deal, carry int) scoring.Step {
	const far = 1000
	d.Dealer, d.Maker = w.m.Seats-1, scoring.A
	before := scoring.Score{Now: scoring.Standing{Left: scoring.Counts{far, far, far}, Carry: carry}}
	return w.m.Next(before, d).Steps[0]
}

var (
	made   = scoring.Deal{Result: scoring.Win(scoring.A)}
	beaten = scoring.Deal{Result: scoring.Win(scoring.B)}
	tied   = scoring.Deal{Result: scoring.Tie}
	passed = scoring.Deal{Result: scoring.Pass}
)

// worth is what the makers take off for a win.
func (w *writer) worth(call scoring.Call, sweep bool) int {
	return w.try(scoring.Deal{Result: made.Result, Call: call, Sweep: sweep}, 0).Off[0]
}

// carrier is a deal that leaves a carry, if the match has one.
func (w *writer) carrier() (scoring.Deal, bool) {
	if w.try(tied, 0).Carry > 0 {
		return tied, true
	}
	return passed, w.m.Variant.ThrowsIn && w.try(passed, 0).Carry > 0
}

// penalised is a deal after which the makers add something, if the match has one.
func (w *writer) penalised() (scoring.Deal, bool) {
	if w.try(beaten, 0).Added[0] > 0 {
		return beaten, true
	}
	return tied, w.try(tied, 0).Added[0] > 0
}

func (w *writer) scoring() {
	w.section("book.part.scoring")
	switch half := cards.Total / 2; {
	case w.m.Variant.Sides > 2:
		w.tell("book.count.alone").choice(true)
	case w.d.Unplayed() > 0:
		w.tell("book.count.some", "Line", figure(half+1))
	default:
		w.tell("book.count.all", "Total", figure(cards.Total), "Line", figure(half+1), "Half", figure(half))
	}
	w.tell("book.score.start", "N", figure(w.m.Rules.Lines)).under("lines", w.m.Rules.Lines != w.m.Variant.Rules.Lines)
	w.wins()
	w.penalties()
	w.ties()
	w.end()
}

func (w *writer) wins() {
	v := w.m.Variant
	w.tell("book.score.won", "N", figure(w.worth("", false)))
	var calls []string
	for _, call := range v.Calls() {
		calls = append(calls, w.say.T("book.score.call", "N", figure(w.worth(call, false)), "Call", w.say.Call(call)))
	}
	if calls != nil {
		w.tell("book.score.calls", "Calls", strings.Join(calls, ", "))
	}
	if more := w.worth("", true) - w.worth("", false); more > 0 {
		w.tell("book.score.sweep", "N", figure(more))
	} else {
		w.tell("book.score.no-sweep")
	}
	w.under("sweep", w.m.Rules.Sweep != v.Rules.Sweep)
	if calls != nil {
		w.tell("book.score.most", "N", figure(w.worth(v.TopCall, true)))
	}
}

func (w *writer) penalties() {
	v, rule := w.m.Variant, w.m.Rules.Penalty
	ownMit := scoring.Deal{Result: beaten.Result, Call: scoring.Mit, MitBy: scoring.A}
	w.tell("book.penalty."+string(rule), "N", figure(w.try(beaten, 0).Added[0]), "Own", figure(w.try(ownMit, 0).Added[0]))
	w.under("penalty", rule != v.Rules.Penalty)
	if v.NobodyTakes && rule != scoring.PenaltyNone {
		w.tell("book.score.nobody").choice(true)
	}
	if v.Borguemesse {
		w.tell("book.score.borguemesse")
	}
}

func (w *writer) ties() {
	v, r := w.m.Variant, w.m.Rules
	tie := w.try(tied, 0)
	w.tell("book.tie."+string(r.Tie), "Added", figure(tie.Added[0]), "Off", figure(tie.Off[0])).under("tie", r.Tie != v.Rules.Tie)
	if v.NobodyTakes && (r.Tie == scoring.TieMakersAdd || r.Tie == scoring.TieMakersLose) {
		w.tell("book.score.nobody-tie")
	}
	if v.ThrowsIn && w.try(passed, 0).Carry > 0 {
		w.tell("book.score.pass-carries")
	} else if v.ThrowsIn {
		w.tell("book.score.pass")
	}
	carrier, carries := w.carrier()
	if !carries {
		return
	}
	once := w.try(carrier, 0).Carry
	w.tell("book.score.carry", "N", figure(w.try(made, once).Off[0]-w.worth("", false)))
	if twice := w.try(carrier, once).Carry; twice > once {
		w.tell("book.score.carry-stacks", "N", figure(twice))
	} else {
		w.tell("book.score.carry-once")
	}
	w.under("carry_stacks", r.CarryStacks != v.Rules.CarryStacks)
}

func (w *writer) end() {
	v, r := w.m.Variant, w.m.Rules
	switch {
	case r.Deals > 0:
		w.add(w.say.N("book.score.deals", r.Deals)).under("deals", r.Deals != v.Rules.Deals)
		w.tell("book.score.lower").choice(true)
	case v.Cows > 0:
		w.tell("book.score.cows", "N", figure(v.Cows))
		w.tell("book.score.short-cow", "N", figure(r.ShortLines)).under("short_lines", r.ShortLines != v.Rules.ShortLines)
		w.tell("book.score.next-cow").choice(true)
	default:
		w.tell("book.score.end")
	}
}
