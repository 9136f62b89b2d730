package ui

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// dealScreen changes, deletes or inserts one deal.
type dealScreen struct {
	*tableScreen
	at        int
	deal      scoring.Deal
	inserting bool
}

// choice is a heading, and a button for each value that something can have.
func choice[T comparable](f *kit.Frame, id, heading string, value *T, values []T, label func(T) string) kit.View {
	labels := make([]string, len(values))
	for i, v := range values {
		labels[i] = label(v)
	}
	buttons := kit.Choices(id, labels, slices.Index(values, *value), f.Pick(150, 104), func(i int) { *value = values[i] })
	return kit.Column{kit.Section(heading), buttons}
}

// tidy drops what the latest choice has made impossible.
func (s *dealScreen) tidy() {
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
	m, d, say := s.t.Match, &s.deal, s.Say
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
		choice(f, "result", s.prompt(scoring.WhoWon), &d.Result, results, func(r scoring.Result) string {
			if r.Winner() != "" {
				return side(r.Winner())
			}
			return say.Outcome(scoring.Deal{Result: r})
		}),
		kit.If(d.Result.Winner() != "" && (m.Rules.Sweep || v.Borguemesse || d.Sweep), kit.Button{ID: "sweep", Label: say.T("outcome.sweep"), On: d.Sweep, Once: true, Tap: func() { d.Sweep = !d.Sweep }}),
		kit.If(v.ChosenMakers && d.Result != scoring.Pass, choice(f, "maker", s.prompt(scoring.WhoTook), &d.Maker, makers, side)),
		kit.If(v.TopCall != "", choice(f, "call", say.T("deal.call"), &d.Call, append([]scoring.Call{""}, v.Calls()...), func(c scoring.Call) string {
			if c == "" {
				return say.T("deal.no-call")
			}
			return say.Call(c)
		})),
		kit.If(d.Call != "" && m.Rules.Penalty == scoring.PenaltyOwnMit, choice(f, "mit by", s.prompt(scoring.WhoCalled), &d.MitBy, sides, side)),
		choice(f, "dealer", say.T("deal.dealer"), &d.Dealer, seats, func(seat int) string { return say.ShortSeat(m, seat) }),
		choice(f, "trump", say.T("trump.title"), &d.Trump, append(scoring.Suits(), ""), func(suit scoring.Suit) string {
			if suit == "" {
				return say.T("trump.none")
			}
			return say.Suit(suit)
		}),
	}
}

func (s *dealScreen) corrected() scoring.Match {
	if s.inserting {
		return table.Inserted(s.t.Match, s.at, s.deal)
	}
	return table.Replaced(s.t.Match, s.at, s.deal)
}

func (s *dealScreen) save(ask bool) {
	switch m := s.corrected(); {
	case s.inserting:
		s.offerShift(m, s.at+1, 1)
	case ask || s.endsEarlier(m):
		s.offer(s.saying("correct.rescored"), correction{"apply", s.saying("deal.save"), m})
	default:
		s.correct(m)
	}
}

// offerShift asks whether the deal went round as marked, or one seat further or less far.
func (s *dealScreen) offerShift(m scoring.Match, from, seats int) {
	s.offer(s.saying("deal.shift"),
		correction{"keep dealers", s.saying("deal.keep-dealers"), m},
		correction{"shift dealers", s.saying("deal.shift-dealers"), table.Shifted(m, from, seats)})
}

func (s *dealScreen) View(f *kit.Frame) kit.View {
	s.tidy()
	page := kit.Page{Title: s.dealNumber(s.at), Widest: 1000}
	body := s.form(f)
	if s.inserting {
		page.Title = s.Say.T("deal.inserting", "Deal", page.Title)
	} else {
		page.Actions = []kit.Button{{ID: "delete", Label: s.Say.T("deal.delete"), Ink: chalk.Red, Tap: func() {
			s.offerShift(table.Deleted(s.t.Match, s.at), s.at, -1)
		}}}
	}
	save := kit.Button{ID: "save", Label: s.Say.T("deal.save"), Size: 30, Main: true}
	if question, _ := s.t.Match.Open(s.deal); question != "" {
		save.Note = s.prompt(question)
	} else {
		m := s.corrected()
		save.Note, save.Tap = s.Say.Standing(m, m.Score()), func() { s.save(false) }
	}
	page.Body, page.Foot = body, save
	if !s.inserting {
		insert := kit.Button{ID: "insert", Label: s.Say.T("deal.insert"), Size: kit.Small, Tap: func() { s.Replace(s.newInsert(s.at)) }}
		page.Foot = kit.Row{kit.Fixed{Width: min(f.W*0.36, 320), View: insert}, save}
	}
	if save.Tap != nil && (s.inserting || s.deal != s.t.Match.Deals[s.at]) {
		f.OnBack(func() { // the change is offered, not dropped
			s.Pop()
			s.save(true)
		})
	}
	return page
}
