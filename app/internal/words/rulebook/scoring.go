package rulebook

import (
	"strconv"
	"strings"

	"couillon/scoring"
	"couillon/scoring/cards"
)

// The figures of the scoring part come from trial deals, so that the page says
// what the board does. Side A is the makers of every one.

// trial scores a deal far from the end of the match, with some carry pending.
func (w *pageWriter) trial(d scoring.Deal, carry int) scoring.Step {
	const farFromTheEnd = 1000
	d.Dealer, d.Maker = w.m.Before(0), scoring.A
	before := scoring.Score{Now: scoring.Standing{Left: scoring.Counts{farFromTheEnd, farFromTheEnd, farFromTheEnd}, Carry: carry}}
	return w.m.Next(before, d).Steps[0]
}

var (
	makersWin  = scoring.Deal{Result: scoring.Win(scoring.A)}
	makersLose = scoring.Deal{Result: scoring.Win(scoring.B)}
	tiedDeal   = scoring.Deal{Result: scoring.Tie}
	thrownIn   = scoring.Deal{Result: scoring.Pass}
	noCall     = scoring.CallSet{}
)

// worth is what the makers take off for a win.
func (w *pageWriter) worth(calls scoring.CallSet, sweep bool) int {
	return w.trial(scoring.Deal{Result: makersWin.Result, Sweep: sweep}.WithCalls(calls), 0).Off[0]
}

// dealThatCarries is a deal that leaves a carry, if the match has one.
func (w *pageWriter) dealThatCarries() (scoring.Deal, bool) {
	if w.trial(tiedDeal, 0).Carry > 0 {
		return tiedDeal, true
	}
	return thrownIn, w.m.Variant.ThrowsIn && w.trial(thrownIn, 0).Carry > 0
}

// dealWithPenalty is a deal after which the makers add something, if the match has one.
func (w *pageWriter) dealWithPenalty() (scoring.Deal, bool) {
	if w.trial(makersLose, 0).Added[0] > 0 {
		return makersLose, true
	}
	return tiedDeal, w.trial(tiedDeal, 0).Added[0] > 0
}

func (w *pageWriter) scoring() {
	w.section("book.part.scoring")
	switch half := cards.Total / 2; {
	case w.m.Variant.Sides > 2:
		w.addPoint("book.count.alone").noteChoice(true)
	case w.d.Unplayed() > 0:
		w.addPoint("book.count.some", "Line", strconv.Itoa(half+1))
	default:
		w.addPoint("book.count.all", "Total", strconv.Itoa(cards.Total), "Line", strconv.Itoa(half+1), "Half", strconv.Itoa(half))
	}
	w.addPoint("book.score.start", "N", strconv.Itoa(w.m.Rules.Lines)).noteHouseRule("lines", w.m.Rules.Lines != w.m.Variant.Rules.Lines)
	w.wins()
	w.penalties()
	w.ties()
	w.end()
}

func (w *pageWriter) wins() {
	v := w.m.Variant
	w.addPoint("book.score.won", "N", strconv.Itoa(w.worth(noCall, false)))
	var calls []string
	var highest scoring.CallSet // short of knocks
	for _, c := range v.CallSets() {
		if c.Knocks == 0 {
			calls = append(calls, w.say.T("book.score.call", "N", strconv.Itoa(w.worth(c, false)), "Call", w.say.Calls(v, c)))
			highest = c
		}
	}
	if calls != nil {
		w.addPoint("book.score.calls", "Calls", strings.Join(calls, ", ")).noteHouseRule("raises", w.m.Rules.Raises != v.Rules.Raises)
	}
	if v.HasKnocks() {
		knocked := scoring.CallSet{Call: highest.Call, Knocks: 1}
		w.addPoint("book.score.knock", "N", strconv.Itoa(w.worth(knocked, false)-w.worth(highest, false)))
	}
	if more := w.worth(noCall, true) - w.worth(noCall, false); more > 0 {
		w.addPoint("book.score.sweep", "N", strconv.Itoa(more))
	} else {
		w.addPoint("book.score.no-sweep")
	}
	w.noteHouseRule("sweep", w.m.Rules.Sweep != v.Rules.Sweep)
	if calls != nil && !v.HasKnocks() {
		w.addPoint("book.score.most", "N", strconv.Itoa(w.worth(highest, true)))
	}
}

func (w *pageWriter) penalty() string {
	worst := scoring.Deal{Result: makersLose.Result, Call: scoring.Mit, MitBy: scoring.A, Sweep: true}
	return w.say.T("book.penalty."+string(w.m.Rules.Penalty),
		"N", strconv.Itoa(w.trial(makersLose, 0).Added[0]), "Own", strconv.Itoa(w.trial(worst, 0).Added[0]), "Mit", w.say.Mit(w.m.Variant))
}

func (w *pageWriter) penalties() {
	v, rule := w.m.Variant, w.m.Rules.Penalty
	w.addText(w.penalty()).noteHouseRule("penalty", rule != v.Rules.Penalty)
	if rule == scoring.PenaltyOwnMit && v.TopCall != scoring.Mit {
		w.addPoint("book.score.own-mit-raised").noteChoice(true)
	}
	if v.NobodyTakes && rule != scoring.PenaltyNone {
		w.addPoint("book.score.nobody").noteChoice(true)
	}
	if v.Borguemesse {
		w.addPoint("book.score.borguemesse")
	}
}

func (w *pageWriter) ties() {
	v, r := w.m.Variant, w.m.Rules
	tie := w.trial(tiedDeal, 0)
	w.addPoint("book.tie."+string(r.Tie), "Added", strconv.Itoa(tie.Added[0]), "Off", strconv.Itoa(tie.Off[0])).noteHouseRule("tie", r.Tie != v.Rules.Tie)
	if v.NobodyTakes && (r.Tie == scoring.TieMakersAdd || r.Tie == scoring.TieMakersLose) {
		w.addPoint("book.score.nobody-tie")
	}
	if v.ThrowsIn && w.trial(thrownIn, 0).Carry > 0 {
		w.addPoint("book.score.pass-carries")
	} else if v.ThrowsIn {
		w.addPoint("book.score.pass")
	}
	carrier, carries := w.dealThatCarries()
	if !carries {
		return
	}
	once := w.trial(carrier, 0).Carry
	w.addPoint("book.score.carry", "N", strconv.Itoa(w.trial(makersWin, once).Off[0]-w.worth(noCall, false)))
	if twice := w.trial(carrier, once).Carry; twice > once {
		w.addPoint("book.score.carry-stacks", "N", strconv.Itoa(twice))
	} else {
		w.addPoint("book.score.carry-once")
	}
	w.noteHouseRule("carry_stacks", r.CarryStacks != v.Rules.CarryStacks)
}

func (w *pageWriter) end() {
	v, r := w.m.Variant, w.m.Rules
	switch {
	case r.Deals > 0:
		w.addText(w.say.N("book.score.deals", r.Deals)).noteHouseRule("deals", r.Deals != v.Rules.Deals)
		w.addPoint("book.score.lower").noteChoice(true)
	case v.Cows > 0:
		w.addPoint("book.score.cows", "N", strconv.Itoa(v.Cows))
		w.shortCows()
		w.addPoint("book.score.next-cow").noteChoice(true)
	default:
		w.addPoint("book.score.end")
	}
}

func (w *pageWriter) shortCows() {
	own, r := w.m.Variant.Rules, w.m.Rules
	w.addPoint("book.score.short-cow", "N", strconv.Itoa(r.ShortLines)).noteHouseRule("short_lines", r.ShortLines != own.ShortLines)
	if r.ShortAfterFirst {
		w.addPoint("book.score.short-after-first")
	} else {
		w.addPoint("book.score.short-decider")
	}
	w.noteHouseRule("short_after_first", r.ShortAfterFirst != own.ShortAfterFirst)
}
