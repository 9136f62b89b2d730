package club

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// OpenResult offers a result on the device that runs its tournament, and elsewhere shows it.
func OpenResult(a *services.App, r link.Result) {
	desk, err := organiser.DeskOf(a.Store, a.Host.Now, r.Tournament)
	switch {
	case !a.CheckRead("find a result's tournament", err):
	case desk == nil:
		a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
			return resultPage(a.Say, r, r.At(a.WebAddress()), kit.Text{Text: r.Title, Ink: chalk.Grey})
		}))
	case desk.MismatchOf(r) != organiser.Fits:
		a.Tell(a.Say.T("ticket.refused"), whyRefused(a.Say, desk, r))
	default:
		a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return offerPage(&tournamentScreen{App: a, desk: desk}, r) }))
	}
}

func offerPage(s *tournamentScreen, r link.Result) kit.View {
	take := func() {
		round := &roundScreen{App: s.App, tournament: s, round: r.Round}
		s.ReturnToFirst(&listScreen{App: s.App}, s, round)
		round.receive(r)
	}
	t := s.desk.Rounds[r.Round].Tables[r.Table]
	return kit.Page{
		Title: words.Join(s.Say.Table(r.Table), s.Say.Round(r.Round)), Centred: true,
		Body: kit.Column{
			kit.Text{Text: s.desk.Name, Ink: chalk.Grey},
			sideBySide(s.cardNames(t), kit.Heading), sideBySide(figuresOf(r.Counts), 2*kit.Title),
		},
		Foot: kit.NextStep("confirm", s.Say.T("ticket.take"), take),
	}
}
