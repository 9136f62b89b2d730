package seasons

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/signup"
	"couillon/app/internal/words"
)

// eveningsScreen lists a season's evenings by date, and adds and takes out some.
type eveningsScreen struct {
	*services.App
	openSeason
	// An evening from a file is nowhere else, so each that was taken out can be put back while the screen is open.
	takenOut []organiser.SeasonEvening
}

func newEveningsScreen(a *services.App, id string) *eveningsScreen {
	return &eveningsScreen{App: a, openSeason: openSeason{id: id}}
}

func (s *eveningsScreen) Enter() { s.load(s.App) }

func (s *eveningsScreen) takeOut(e organiser.SeasonEvening) {
	edited := s.season.Season
	edited.Evenings = slices.Delete(slices.Clone(edited.Evenings), e.Index, e.Index+1)
	if _, err := s.Store.SaveSeason(edited, s.Host.Now()); s.CheckWrite("take an evening out of a season", err) {
		if e.State != organiser.NotOnDevice { // there is nothing of that one to put back
			s.takenOut = append(s.takenOut, e)
		}
		s.Enter()
	}
}

func (s *eveningsScreen) putBack() {
	e := s.takenOut[len(s.takenOut)-1]
	saved := change(s.App, s.id, "put an evening back in a season", func(to *model.Season) {
		if e.TournamentID != "" {
			organiser.SetTournament(to, e.TournamentID, true)
		} else {
			to.Evenings = append(to.Evenings, model.SeasonEvening{Read: &e.Evening})
		}
	})
	if saved {
		s.takenOut = s.takenOut[:len(s.takenOut)-1]
		s.Enter()
	}
}

func (s *eveningsScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.ErrorView(s.err), kit.List{Count: len(s.season.Listed), RowHeight: twoLineHeight(f) + f.ByDevice(0, 14), Row: func(i int) kit.View { return s.row(f, i) }}}
	if len(s.season.Listed) == 0 {
		body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("season.no-evenings"))}
	}
	foot := kit.Row{
		kit.Button{ID: "choose tournaments", Label: s.Say.T("season.choose"), Ink: chalk.Yellow, Tap: func() { s.Push(&tournamentsScreen{App: s.App, id: s.id}) }},
		kit.Button{ID: "add file", Label: s.Say.T("season.add-file"), Ink: chalk.Yellow, Tap: func() { signup.ReadRankings(s.App, s.offer) }},
	}
	return kit.Page{Title: s.Say.T("season.its-evenings"), MaxWidth: 1000, Body: kit.Fill{View: body}, Foot: kit.Column{s.wayBack(f), foot}}
}

func (s *eveningsScreen) wayBack(f *kit.Frame) kit.View {
	if len(s.takenOut) == 0 {
		return nil
	}
	title := organiser.EveningTitle(s.Say, s.takenOut[len(s.takenOut)-1].Evening)
	return kit.Row{
		kit.Text{Text: s.Say.T("season.taken-out", "Evening", title), Size: kit.Small, Ink: chalk.Yellow},
		kit.Button{ID: "undo", Label: s.Say.T("bin.put-back"), Ink: chalk.Green, Primary: true, IgnoreDoubleTap: true, Key: host.KeyUndo, Tap: s.putBack}.AtOwnWidth(f),
	}
}

func (s *eveningsScreen) row(f *kit.Frame, i int) kit.View {
	e := s.season.Listed[i]
	about := kit.Note(s.Say.EntrantCount(false, len(e.Placings)))
	card := kit.Button{ID: kit.IndexedID("evening", i), Quiet: true}
	switch {
	case e.TournamentID == "":
		about.Text = words.Join(about.Text, s.Say.T("season.from-file"))
		card.Tap = func() { OpenEvening(s.App, s.id, e.Index) }
	case e.State == organiser.IsCounted || e.State == organiser.NotOver:
		card.Tap = func() { s.Routes.Tournament(e.TournamentID) }
	}
	if e.State != organiser.IsCounted {
		about.Text, about.Ink = e.State.WhyNotCounted(s.Say), chalk.Red
	}
	card.Body = kit.Lines{kit.Paragraph(organiser.EveningTitle(s.Say, e.Evening)), about}
	takeOut := kit.Button{ID: kit.IndexedID("take out", i), Label: s.Say.T("season.take-out"), Size: kit.Small, Quiet: true, IgnoreDoubleTap: true, Tap: func() { s.takeOut(e) }}
	return kit.Row{card, takeOut.AtOwnWidth(f)}
}
