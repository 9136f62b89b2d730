package club

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// feesScreen ticks those who have paid, and adds up the takings.
type feesScreen struct {
	*services.App
	tournament *tournamentScreen
}

func (s *feesScreen) Enter() { s.tournament.refresh() }

// takings says what has come in, and what has yet to.
func (s *tournamentScreen) takings() string {
	paid, owed := organiser.Takings(&s.desk.Evening)
	text := s.Say.T("evening.takings", "Amount", s.Say.Money(paid))
	if owed > 0 {
		text = words.Join(text, s.Say.T("evening.owed", "Amount", s.Say.Money(owed)))
	}
	return text
}

func (s *feesScreen) tick(entrant int) {
	s.tournament.change(func(e *tournament.Evening) error {
		to := e.Entrants[entrant]
		to.Paid = !to.Paid
		return e.Update(entrant, to)
	})
}

func (s *feesScreen) View(f *kit.Frame) kit.View {
	e := s.tournament.desk
	tiles := s.tournament.entrantButtons(f, s.tournament.everyone(), func(entrant int, b *kit.Button) {
		n := e.Entrants[entrant]
		b.Note, b.IgnoreDoubleTap, b.Tap = s.Say.Money(e.Fee*len(n.Names())), true, func() { s.tick(entrant) }
		if n.Paid {
			b.Note, b.Ink, b.Selected = s.Say.T("evening.has-paid"), chalk.Green, true
		}
	})
	return kit.Page{
		Title: s.Say.T("evening.fees"), MaxWidth: 1300, Body: kit.Column{kit.Note(s.Say.T("evening.fees-hint")), tiles},
		// A fixed height, so that no name moves when the amounts change.
		Foot: kit.Sized(1.8*f.TextSize(kit.Heading), kit.Text{Text: s.tournament.takings(), Size: kit.Heading, Ink: chalk.Yellow}),
	}
}
