package correct

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// dealScreen changes, deletes or inserts one deal.
type dealScreen struct {
	*Corrector
	index     int
	deal      scoring.Deal
	inserting bool
}

// dealChoice is a heading, and a button for each value that something can have.
func dealChoice[T comparable](s *dealScreen, f *kit.Frame, id, heading string, value *T, values []T, label func(T) string) kit.View {
	labels := make([]string, len(values))
	for i, v := range values {
		labels[i] = label(v)
	}
	buttons := kit.Choices(id, labels, slices.Index(values, *value), f.ByDevice(150, 104), func(i int) {
		*value = values[i]
		s.dropImpossible()
	})
	return kit.Column{kit.Section(heading), buttons}
}

// dropImpossible drops what the latest choice has made impossible.
func (s *dealScreen) dropImpossible() {
	d := &s.deal
	if d.Result.Winner() == "" {
		d.Sweep = false
	}
	if d.Result == scoring.Pass {
		d.Maker = ""
	}
	if d.Call == "" {
		d.MitBy = ""
	}
}

func (s *dealScreen) form(f *kit.Frame) kit.Column {
	m, d, say := s.Live.Match.SeatedAt(s.index), &s.deal, s.Say
	v := m.Variant
	var sides []scoring.Side
	var results []scoring.Result
	for i := range v.Sides {
		sides, results = append(sides, scoring.SideAt(i)), append(results, scoring.Win(scoring.SideAt(i)))
	}
	results, makers := append(results, scoring.Tie), slices.Clone(sides)
	if v.ThrowsIn {
		results = append(results, scoring.Pass)
	}
	if v.NobodyTakes {
		makers = append(makers, scoring.Nobody)
	}
	seats := make([]int, m.Seats)
	for i := range seats {
		seats[i] = i
	}
	side := func(side scoring.Side) string { return say.ShortSide(m, side) }
	return kit.Column{
		dealChoice(s, f, "result", say.Question(v, scoring.WhoWon), &d.Result, results, func(r scoring.Result) string {
			if r.Winner() != "" {
				return side(r.Winner())
			}
			return say.Outcome(scoring.Deal{Result: r})
		}),
		kit.If(d.Result.Winner() != "" && (m.NotesSweep() || d.Sweep), kit.Button{ID: "sweep", Label: say.Outcome(scoring.Deal{Result: d.Result, Sweep: true}), Selected: d.Sweep, IgnoreDoubleTap: true, Tap: func() { d.Sweep = !d.Sweep }}),
		kit.If(v.ChosenMakers && d.Result != scoring.Pass, dealChoice(s, f, "maker", say.Question(v, scoring.WhoTook), &d.Maker, makers, side)),
		gameview.CallChoice(f, say, v, d.Calls(), func(calls scoring.CallSet) {
			*d = d.WithCalls(calls)
			s.dropImpossible()
		}),
		kit.If(d.Call != "" && m.Rules.Penalty == scoring.PenaltyOwnMit, dealChoice(s, f, "mit by", say.Question(v, scoring.WhoCalled), &d.MitBy, sides, side)),
		dealChoice(s, f, "dealer", say.T("deal.dealer"), &d.Dealer, seats, func(seat int) string { return say.ShortSeat(m, seat) }),
		dealChoice(s, f, "trump", say.T("trump.title"), &d.Trump, append(scoring.Suits(), ""), func(suit scoring.Suit) string {
			if suit == "" {
				return say.T("trump.none")
			}
			return say.Suit(suit)
		}),
	}
}

// isLatest reports a deal that is added at the end, which is recorded as at the table and is no correction.
func (s *dealScreen) isLatest() bool { return s.index == len(s.Live.Match.Deals) }

func (s *dealScreen) corrected() scoring.Match {
	switch m := s.Live.Match; {
	case s.isLatest():
		return m.With(s.deal)
	case s.inserting:
		return table.Inserted(m, s.index, s.deal)
	default:
		return table.Replaced(m, s.index, s.deal)
	}
}

func (s *dealScreen) recordLatest(scoring.Match) {
	s.returnToTable()
	s.CheckChange("mark a deal", s.Live.RecordDeal(s.deal))
}

func (s *dealScreen) save(ask bool) {
	switch m := s.corrected(); {
	case s.isLatest() && ask:
		s.offerThen(s.recordLatest, s.labelFor("correct.rescored"), correction{"apply", s.labelFor("deal.save"), m})
	case s.isLatest():
		s.recordLatest(m)
	case s.inserting:
		s.offerShift(m, s.index+1, 1)
	case ask || s.endsEarlier(m):
		s.offerCorrections(s.labelFor("correct.rescored"), correction{"apply", s.labelFor("deal.save"), m})
	default:
		s.Apply(m)
	}
}

// offerShift asks whether the dealers of the later deals stay as recorded, or move by a seat.
// Where that makes no difference, it only shows what the correction gives.
func (s *dealScreen) offerShift(m scoring.Match, from, seats int) {
	shifted := table.DealersShifted(m, from, seats)
	if table.Equivalent(m, shifted) {
		s.offerCorrections(s.labelFor("correct.rescored"), correction{"keep dealers", s.labelFor("deal.save"), m})
		return
	}
	if scoring.CountDeals(m.Deals[from:]) == 0 { // there are no later dealers, only the next one
		dealer := func(m scoring.Match) func() string {
			return func() string { return s.Say.Labelled(s.Say.T("deal.save"), s.Say.Dealer(m, table.NextDealer(m))) }
		}
		s.offerCorrections(s.labelFor("start.who-deals"), correction{"shift dealers", dealer(shifted), shifted}, correction{"keep dealers", dealer(m), m})
		return
	}
	s.offerCorrections(s.labelFor("deal.shift"),
		correction{"keep dealers", s.labelFor("deal.keep-dealers"), m},
		correction{"shift dealers", s.labelFor("deal.shift-dealers"), shifted})
}

// adjustInsteadButton inserts an adjustment in the new deal's place. It is nil where that would not count.
func (s *dealScreen) adjustInsteadButton() kit.View {
	adjustment := s.newAdjustment(s.index)
	return kit.If(!adjustment.matchBefore().Score().Over(), kit.Button{
		ID: "adjust", Label: s.Say.T("adjust.instead"), Quiet: true, Tap: func() { s.Replace(adjustment) },
	})
}

func (s *dealScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.DealNumber(scoring.CountDeals(s.Live.Match.Deals[:s.index])), MaxWidth: 1300}
	body := s.form(f)
	if s.inserting {
		page.Title = s.Say.T("deal.inserting", "Deal", page.Title)
		body = append(body, s.adjustInsteadButton())
	} else {
		page.Actions = []kit.Button{{ID: "delete", Label: s.Say.T("deal.delete"), Ink: chalk.Red, Tap: func() {
			s.offerShift(table.Deleted(s.Live.Match, s.index), s.index, -1)
		}}}
	}
	save := kit.Button{ID: "save", Label: s.Say.T("deal.save"), Size: 30, Primary: true}
	if question, _ := s.Live.Match.Open(s.deal); question != "" {
		save.Note = s.Say.Question(s.Live.Match.Variant, question)
	} else {
		m := s.corrected()
		save.Note, save.Tap = s.Say.Standing(m, m.Score()), func() { s.save(false) }
	}
	page.Body, page.Foot = body, save
	if !s.inserting {
		insert := kit.Button{ID: "insert", Label: s.Say.T("deal.insert"), Size: kit.Small, Tap: func() { s.Replace(s.newInsert(s.index)) }}
		page.Foot = kit.Row{kit.Fixed{Width: min(f.W*0.36, 320), View: insert}, save}
	}
	if save.Tap != nil && (s.inserting || s.deal != s.Live.Match.Deals[s.index]) {
		f.OnBack(func() { // Back asks about an unsaved change instead of losing it
			s.Pop()
			s.save(true)
		})
	}
	return page
}
