package correct

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// dealsScreen lists a match's deals and adjustments, newest first, to be corrected.
type dealsScreen struct{ *Corrector }

func (s *dealsScreen) View(f *kit.Frame) kit.View {
	deals := s.Live.Match.Deals
	high := f.TextSize(1) * 62
	if f.Narrow {
		high = f.TextSize(1) * 104
	} else if f.W <= f.H {
		high = f.TextSize(1) * 84
	}
	body := kit.Column{kit.Note(s.Say.T("deals.hint")), kit.List{
		Count: len(deals), RowHeight: high + 16, Row: func(i int) kit.View { return s.row(f, len(deals)-1-i) },
	}}
	if len(deals) == 0 {
		body = kit.Column{gameview.EmptyNote(f, s.Say.T("deals.empty"))}
	}
	return kit.Page{Title: s.Say.T("deals.title"), Body: body, MaxWidth: 1200, Foot: kit.Row{
		kit.If(!s.Live.Score.Over(), kit.Button{ID: "add", Label: s.Say.T("deals.add"), Tap: s.addDeal}),
		kit.Button{ID: "earlier", Label: s.Say.T("deals.earlier"), Tap: s.offerEarlier},
	}}
}

func (s *dealsScreen) row(f *kit.Frame, at int) kit.View {
	m := s.Live.Match
	d := m.Deals[at]
	details := []string{s.Say.After(m, s.Live.Score, at)}
	if d.Result != scoring.Adjust {
		details = append(details, s.Say.AboutSeat("told.dealer", m.SeatedAt(at), d.Dealer))
	}
	if !d.At.IsZero() {
		details = append(details, words.Clock(d.At, f.Now))
	}
	number := kit.Lines{kit.Text{Text: words.EntryNumber(m, at), Size: kit.Heading, OneLine: true}}
	what := words.Capital(s.Say.DealAt(m, at))
	switch {
	case d.Corrected && d.Result == scoring.Adjust: // in French the word agrees with what was corrected
		what += " (" + s.Say.T("adjust.corrected") + ")"
	case d.Corrected:
		what += " (" + s.Say.T("deals.corrected") + ")"
	}
	body := kit.Row{
		kit.Fixed{Width: f.ByDevice(60, 36), View: number},
		kit.Lines{kit.Text{Text: what, Ink: picture.SideInk(d.Result.Winner()), Align: chalk.Left}, kit.Note(words.Join(details...))},
		kit.If(d.Trump != "", kit.Fixed{Width: f.ByDevice(34, 22), View: gameview.Suit(d.Trump)}),
	}
	b := kit.Button{ID: kit.IndexedID("deal", at+1), Body: body, Quiet: !d.Corrected, Ink: chalk.Red}
	b.Tap = func() {
		if d.Result == scoring.Adjust {
			s.Push(&adjustmentScreen{Corrector: s.Corrector, index: at, entry: d, existing: true})
		} else {
			s.Push(&dealScreen{Corrector: s.Corrector, index: at, deal: d})
		}
	}
	return b
}

// offerEarlier offers the boards that undos and corrections have replaced.
func (s *dealsScreen) offerEarlier() {
	const most = 30
	var boards []correction
	for i, e := range s.Live.EarlierBoards() {
		if i < most {
			label := func() string {
				return words.Join(words.Capital(s.Say.Briefly(e.Until, s.Host.Now())), s.Say.N("match.deals", scoring.CountDeals(e.Match.Deals)))
			}
			boards = append(boards, correction{kit.IndexedID("earlier", i), label, e.Match})
		}
	}
	if boards == nil {
		s.Tell(s.Say.T("deals.earlier"), s.Say.T("deals.no-earlier"))
		return
	}
	s.offerCorrections(s.labelFor("deals.restore"), boards...)
}

// addDeal opens the deal in hand, with the dealer, calls and trump that the table would give it.
func (s *dealsScreen) addDeal() {
	s.Push(&dealScreen{Corrector: s.Corrector, index: len(s.Live.Match.Deals), deal: s.Live.InHand(scoring.Deal{}), inserting: true})
}

// newInsert is a forgotten deal that comes before the one at an index.
func (s *Corrector) newInsert(at int) *dealScreen {
	m := s.Live.Match
	d := scoring.Deal{Dealer: m.Deals[at].Dealer}
	if at > 0 {
		d.Dealer = m.DealerAfter(m.Deals[at-1])
	}
	return &dealScreen{Corrector: s, index: at, deal: d, inserting: true}
}
