package seasons

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// ofTournamentScreen ticks the seasons to which one tournament belongs.
type ofTournamentScreen struct {
	*services.App
	tournamentID string
	evening      organiser.SeasonEvening
	seasons      []model.Season
	err          error
}

// OpenSeasonsOf lets the user put a tournament in a season, or start one with it, and see that season.
func OpenSeasonsOf(a *services.App, tournamentID string) {
	a.Push(&ofTournamentScreen{App: a, tournamentID: tournamentID})
}

func (s *ofTournamentScreen) Enter() {
	t, err := s.Store.Tournament(s.tournamentID)
	if err == nil {
		s.evening = organiser.AsSeasonEvening(t, s.Host.Now().Location())
		s.seasons, err = s.Store.Seasons()
	}
	s.err = err
	s.Log.Error("list the seasons of an evening", err)
}

func (s *ofTournamentScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("season.seasons"), Centred: true, Foot: newSeasonButton(s.App, s.tournamentID)}
	if len(s.seasons) == 0 {
		page.Body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("season.none"))}
		return page
	}
	body := kit.Column{s.ErrorView(s.err), kit.Section(organiser.EveningTitle(s.Say, s.evening.Evening)), kit.Paragraph(s.Say.T("season.tick-seasons"))}
	for _, season := range s.seasons {
		belongs := organiser.HasTournament(season, s.tournamentID)
		tick := kit.Button{ID: "counts in " + season.ID, Label: season.Name, Note: s.Say.T("season.is-out"), Selected: belongs, IgnoreDoubleTap: true, Tap: func() {
			if change(s.App, season.ID, "choose an evening's seasons", func(to *model.Season) { organiser.SetTournament(to, s.tournamentID, !belongs) }) {
				s.Enter()
			}
		}}
		if belongs {
			tick.Ink, tick.Note = chalk.Green, s.Say.T("season.is-in")
		}
		show := kit.Button{ID: "season " + season.ID, Label: s.Say.T("evening.standings"), Ink: chalk.Yellow, Tap: func() { OpenSeason(s.App, season.ID) }}
		body = append(body, kit.Row{tick, show.AtOwnWidth(f)})
	}
	if why := s.evening.State.WhyNotCounted(s.Say); why != "" {
		body = append(body, kit.Note(s.Say.Labelled(s.evening.Name, why)))
	}
	page.Body = body
	return page
}
