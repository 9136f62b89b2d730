package club

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// listScreen lists the tournaments, and starts a new one.
type listScreen struct {
	*services.App
	listed     []gameview.ListedTournament
	olderPages int // times that older ones were asked for
	err        error
}

func (s *listScreen) limit() int {
	const atOnce = 12
	return (s.olderPages + 1) * atOnce
}

// OpenTournaments lists the tournaments.
func OpenTournaments(a *services.App) { a.Push(&listScreen{App: a}) }

func (s *listScreen) Enter() {
	s.listed, s.err = gameview.ListTournaments(s.Store, model.Filter{}, s.limit())
	s.Log.Error("list the tournaments", s.err)
}

func (s *listScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.ErrorView(s.err), kit.If(len(s.listed) == 0, gameview.EmptyNote(f, s.Say.T("evening.none")))}
	for _, t := range s.listed {
		body = append(body, gameview.TournamentCard(f, s.Say, t, func() { OpenTournament(s.App, t.ID) }))
	}
	if len(s.listed) == s.limit() {
		body = append(body, kit.Button{ID: "older", Label: s.Say.T("history.older"), Tap: func() { s.olderPages++; s.Enter() }})
	}
	return kit.Page{
		Title: s.Say.T("evening.tournaments"), Body: body, Centred: len(s.listed) == 0,
		Actions: []kit.Button{{ID: "seasons", Label: s.Say.T("season.seasons"), Ink: chalk.Green, Tap: s.Routes.Seasons}},
		Foot:    kit.NextStep("new tournament", s.Say.T("evening.new"), func() { s.Push(newSetUpScreen(s.App, s.listed)) }),
	}
}
