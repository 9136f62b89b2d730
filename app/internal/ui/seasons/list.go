package seasons

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// listScreen lists the seasons, and under them the deleted ones.
type listScreen struct {
	*services.App
	seasons []organiser.Season
	removed []model.Season
	err     error
}

// OpenSeasons lists the seasons.
func OpenSeasons(a *services.App) { a.Push(&listScreen{App: a}) }

func (s *listScreen) Enter() {
	s.seasons, s.err = organiser.LoadSeasons(s.Store, s.Host.Now().Location())
	if s.err == nil {
		s.removed, s.err = s.Store.RemovedSeasons()
	}
	s.Log.Error("list the seasons", s.err)
}

func (s *listScreen) View(f *kit.Frame) kit.View {
	empty := len(s.seasons)+len(s.removed) == 0
	body := kit.Column{s.ErrorView(s.err), kit.If(empty, gameview.EmptyNote(f, s.Say.T("season.none")))}
	for _, season := range s.seasons {
		body = append(body, kit.Button{ID: "season " + season.ID, Ink: chalk.Yellow, Tap: func() { OpenSeason(s.App, season.ID) }, Body: kit.Lines{
			kit.Text{Text: season.Name, Size: kit.Heading, Ink: chalk.Yellow, Align: chalk.Left},
			kit.If(season.Disputed, kit.Text{Text: s.Say.T("versions.flag"), Size: kit.Small, Ink: chalk.Red, Align: chalk.Left}),
			kit.Paragraph(leaders(s.Say, season)),
			kit.Note(words.Join(s.Say.N("season.evenings", len(season.Counted)), s.Say.EntrantCount(false, len(season.Standings)))),
		}})
	}
	body = append(body, kit.If(len(s.removed) > 0, kit.Section(s.Say.T("season.deleted"))))
	for _, season := range s.removed {
		body = append(body, kit.Row{kit.Paragraph(season.Name), putBackButton(s.App, season.ID, s.Enter).AtOwnWidth(f)})
	}
	return kit.Page{Title: s.Say.T("season.seasons"), Body: body, Centred: empty, Foot: newSeasonButton(s.App, "")}
}

// leaders names those in first place, or counts them if they are many.
func leaders(say *words.Words, s organiser.Season) string {
	const mostNames = 4
	var names []string
	for _, line := range s.Standings {
		if line.Place == 1 {
			names = append(names, line.Name)
		}
	}
	switch {
	case len(names) == 0:
		return ""
	case len(names) > mostNames:
		return say.T("evening.first-place", "Names", say.EntrantCount(false, len(names)))
	}
	return say.T("evening.first-place", "Names", say.And(names))
}

func newSeasonButton(a *services.App, tournamentID string) kit.Button {
	return kit.NextStep("new season", a.Say.T("season.new"), func() { openNewSeason(a, tournamentID) })
}

func putBackButton(a *services.App, id string, reload func()) kit.Button {
	return kit.Button{ID: "put back " + id, Label: a.Say.T("bin.put-back"), Ink: chalk.Green, IgnoreDoubleTap: true, Tap: func() {
		if change(a, id, "put back a season", func(s *model.Season) { s.Removed = false }) {
			reload()
		}
	}}
}
