package seasons

import (
	"context"
	"io"
	"slices"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/export"
	"couillon/app/internal/organiser"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring/season"
)

// tableScreen is a season's own screen: its table, and the ways to change it and hand it out.
type tableScreen struct {
	*services.App
	openSeason
	doubles [][2]organiser.SeasonEvening
	split   [][2]season.Standing
}

func newTableScreen(a *services.App, id string) *tableScreen {
	return &tableScreen{App: a, openSeason: openSeason{id: id}}
}

// OpenSeason shows a season's table.
func OpenSeason(a *services.App, id string) { a.Push(newTableScreen(a, id)) }

func (s *tableScreen) Enter() {
	s.load(s.App)
	s.doubles, s.split = s.season.Doubles(), s.season.SplitPersons()
}

func (s *tableScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.season.Name, Centred: true}
	switch {
	case s.err != nil:
		page.Title, page.Body = s.Say.T("season.season"), s.ErrorView(s.err)
		return page
	case s.season.Removed:
		page.Body, page.Foot = kit.Text{Text: s.Say.T("season.is-deleted"), Size: kit.Heading}, kit.Row{putBackButton(s.App, s.id, s.Enter), doneButton(s.App)}
		return page
	}
	table := organiser.NewSeasonTable(s.Say, s.season)
	body := s.warnings(table)
	if len(table.Rows) == 0 {
		page.Body, page.Foot = append(body, gameview.EmptyNote(f, s.Say.T("season.empty"))), kit.Row(s.changeButtons())
		return page
	}
	// What the margins and the scroll bar leave.
	width := min(f.InsideMargin(f.Rect).W, 1400) - f.ByDevice(60, kit.ControlHeight) - f.Gap
	if f.Narrow {
		width = f.InsideMargin(f.Rect).W
	}
	const rowPadding = 6
	layout := newTableLayout(f, s.Say, table, f.ByDevice(31, 27), width-4*rowPadding)
	rows := kit.List{Count: len(table.Rows), RowHeight: max(layout.rowHeight()+rowPadding, kit.ControlHeight), Row: func(i int) kit.View {
		return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			name := table.Rows[i].Name
			kit.Divider().Draw(f, kit.Rect{X: r.X, Y: r.Y - f.Gap/2 - 3, W: r.W, H: 6})
			kit.Button{ID: "member " + name, Bare: true, Body: layout.row(i), Name: func() string { return layout.spoken(i) }, Tap: func() { s.Routes.Member(name) }}.Draw(f, r)
		}}
	}}
	body = append(body, kit.Text{Text: table.Subtitle}, layout.heading(), rows, kit.Divider())
	for _, note := range slices.Concat(table.Legend, s.guestsNote(), table.Key(s.Say)) {
		body = append(body, kit.Note(note))
	}
	page.Centred, page.MaxWidth = false, max(layout.width()+4*rowPadding+f.ByDevice(60, kit.ControlHeight)+f.Gap, 1000)
	page.Body, page.Foot = kit.Fill{View: body}, s.foot(f)
	return page
}

func (s *tableScreen) guestsNote() []string {
	if len(s.season.Guests) == 0 {
		return nil
	}
	return []string{s.Say.Labelled(s.Say.T("season.guests"), s.Say.And(s.season.Guests))}
}

// warnings is what may make the table other than the club expects.
func (s *tableScreen) warnings(table organiser.SeasonTable) (views kit.Column) {
	warn := func(text string) {
		views = append(views, kit.Text{Text: text, Size: kit.Small, Ink: chalk.Red})
	}
	for _, why := range table.LeftOut {
		warn(why)
	}
	for _, pair := range s.doubles {
		warn(s.Say.T("season.double", "One", organiser.EveningTitle(s.Say, pair[0].Evening), "Other", organiser.EveningTitle(s.Say, pair[1].Evening)))
	}
	for _, pair := range s.split[:min(len(s.split), gameview.MostLookalikes)] {
		one, other := pair[0].Name, pair[1].Name
		views = append(views, gameview.LookalikeButton(s.Say, one, other, func() { s.Routes.Merge(one, other) }))
	}
	return views
}

func (s *tableScreen) changeButtons() []kit.View {
	return []kit.View{
		kit.Button{ID: "evenings", Label: s.Say.T("season.its-evenings"), Ink: chalk.Yellow, Tap: func() { s.Push(newEveningsScreen(s.App, s.id)) }},
		kit.Button{ID: "season rules", Label: s.Say.T("season.rules"), Tap: func() {
			s.Push(&rulesScreen{App: s.App, table: s, form: newRulesForm(s.App, s.season.Season)})
		}},
	}
}

// foot has every button on a wide screen. On a narrow one, the ways to hand the table out have a screen of their own.
func (s *tableScreen) foot(f *kit.Frame) kit.View {
	if !f.Narrow {
		return kit.Row(append(s.changeButtons(), s.handOutButtons()...))
	}
	return kit.Row(append(s.changeButtons(), kit.Button{ID: "hand out", Label: s.Say.T("season.hand-out"), Tap: func() {
		s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
			return kit.Page{Title: s.Say.T("season.hand-out"), Centred: true, Body: kit.Column(s.handOutButtons())}
		}))
	}}))
}

func (s *tableScreen) handOutButtons() []kit.View {
	// The files are written in the background, from values that nothing changes.
	say, loaded := s.Say, s.season
	file := func(id, label, extension string, write func(io.Writer, time.Time) error) kit.View {
		return kit.Button{ID: id, Label: label, Tap: func() {
			now := s.Host.Now()
			name := services.TitledName(loaded.Name, now.Format(time.DateOnly), say.T("evening.standings"), extension)
			s.SaveFile(name, func(_ context.Context, w io.Writer, _ store.Progress) error { return write(w, now) }, nil)
		}}
	}
	return []kit.View{
		kit.Button{ID: "projector", Label: say.T("evening.projector"), Tap: func() { hall.Project(s.App, &projection{app: s.App, id: s.id}) }},
		file("season pdf", "PDF", ".pdf", func(w io.Writer, now time.Time) error { return export.SeasonPDF(w, say, loaded, now) }),
		file("season csv", "CSV", ".csv", func(w io.Writer, _ time.Time) error { return export.SeasonCSV(w, export.Excel, say, loaded) }),
		file("season picture", say.T("season.picture"), ".png", func(w io.Writer, now time.Time) error { return export.SeasonPicture(w, say, loaded, now) }),
	}
}
