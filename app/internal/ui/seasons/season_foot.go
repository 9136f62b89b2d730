package seasons

import (
	"context"
	"io"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/papers"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

func (s *seasonScreen) changeButtons() []kit.View {
	return []kit.View{
		kit.Button{ID: "evenings", Label: s.Say.T("season.its-evenings"), Ink: chalk.Yellow, Tap: func() { s.ReturnTo(s, newEveningsScreen(s.App, s.id)) }},
		kit.Button{ID: "season rules", Label: s.Say.T("season.rules"), Tap: func() {
			s.ReturnTo(s, &rulesScreen{App: s.App, parent: s, form: newRulesForm(s.App, s.season.Season)})
		}},
	}
}

// foot has every button on a wide screen. On a narrow one, the ways to hand the ranking out have a screen of their own.
func (s *seasonScreen) foot(f *kit.Frame) kit.View {
	if !f.Narrow {
		return kit.Row(s.allButtons())
	}
	return kit.Row(append(s.changeButtons(), s.menuButton("hand out", s.Say.T("season.hand-out"), s.handOutButtons)))
}

func (s *seasonScreen) allButtons() []kit.View {
	return append(s.changeButtons(), s.handOutButtons()...)
}

// menuButton opens a screen of buttons for which there is no room.
func (s *seasonScreen) menuButton(id, label string, buttons func() []kit.View) kit.Button {
	return kit.Button{ID: id, Label: label, Tap: func() {
		s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
			return kit.Page{Title: label, Centred: true, Body: kit.Grid{MinWidth: 300, Views: buttons()}}
		}))
	}}
}

func (s *seasonScreen) handOutButtons() []kit.View {
	// The files are written in the background, from values that nothing changes.
	say, loaded := s.Say, s.season
	file := func(id, label, extension string, write func(io.Writer, time.Time) error) kit.View {
		return kit.Button{ID: id, Label: label, Tap: func() {
			now := s.Host.Now()
			name := services.TitledName(loaded.Name, now.Format(time.DateOnly), say.T("evening.standings"), extension)
			s.SaveFile(name, func(_ context.Context, w io.Writer, _ model.Progress) error { return write(w, now) }, nil)
		}}
	}
	return []kit.View{
		kit.Button{ID: "projector", Label: say.T("evening.projector"), Tap: func() { hall.Project(s.App, &projection{app: s.App, id: s.id}) }},
		file("season pdf", "PDF", ".pdf", func(w io.Writer, now time.Time) error { return papers.SeasonPDF(w, say, loaded, now) }),
		file("season csv", "CSV", ".csv", func(w io.Writer, _ time.Time) error { return papers.SeasonCSV(w, papers.Excel, say, loaded) }),
		file("season picture", say.T("season.picture"), ".png", func(w io.Writer, now time.Time) error { return papers.SeasonPicture(w, say, loaded, now) }),
	}
}
