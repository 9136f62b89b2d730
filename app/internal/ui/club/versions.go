package club

import (
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// versionsButton is nil unless a restore has left another version of the tournament.
func (s *tournamentScreen) versionsButton() kit.View {
	list := func() (versions []gameview.Version, err error) {
		all, err := s.Store.TournamentVersions(s.desk.Identity)
		for _, t := range all {
			versions = append(versions, gameview.Version{Identity: t.Identity, Title: t.Name, About: func() string { return s.aboutVersion(t) }})
		}
		return versions, err
	}
	return kit.If(s.desk.Disputed, gameview.VersionsButton(s.App, list, func(id string) {
		s.Close(s)
		OpenTournament(s.App, id)
	}))
}

func (s *tournamentScreen) aboutVersion(t model.Tournament) string {
	results := 0
	for _, round := range t.Rounds[:t.Announced()] {
		results += len(round.Tables) - len(round.Missing())
	}
	about := words.Join(organiser.DateInFigures(s.Say, t.Date), s.Say.EntrantCount(t.Pairs, len(t.Entrants)), s.Say.N("evening.round-count", len(t.Rounds)), s.Say.N("versions.results", results))
	if paid, _ := organiser.Takings(&t.Evening); t.Fee > 0 {
		return words.Join(about, s.Say.T("evening.takings", "Amount", s.Say.Money(paid)))
	}
	return about
}
