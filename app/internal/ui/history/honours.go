package history

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// honoursScreen is a year's honours as a slate to send, with the other years under it.
type honoursScreen struct {
	*services.App
	years   []int // the latest first
	year    int
	honours evening.Honours
	err     error
}

// OpenHonours shows the honours of the latest year in which a match was played.
func OpenHonours(a *services.App) { a.Push(&honoursScreen{App: a}) }

func (s *honoursScreen) Enter() {
	s.years, s.err = s.Store.YearsOfMatches(s.Host.Now().Location())
	if s.err == nil && len(s.years) > 0 {
		s.show(s.years[max(slices.Index(s.years, s.year), 0)])
	}
	s.Log.Error("work out the honours", s.err)
}

func (s *honoursScreen) show(year int) {
	first := model.StartOfDate(year, time.January, 1, s.Host.Now().Location())
	evenings, err := s.Store.Evenings(first, first.AddDate(1, 0, 0))
	s.year, s.honours, s.err = year, evening.HonoursOf(evenings), err
}

func (s *honoursScreen) View(f *kit.Frame) kit.View {
	if s.err != nil || s.honours.Champion.Count == 0 {
		body := kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("honours.empty"))}
		return kit.Page{Title: s.Say.T("honours.title"), Body: kit.Fill{View: body}, Foot: s.yearButtons(f)}
	}
	f.NameScreen(s.Say.T("honours.title"))
	send := gameview.PictureButton(s.App, s.save)
	send.Ink, send.Primary = chalk.Yellow, true
	foot := kit.View(kit.Lines{s.yearButtons(f), kit.Space(f.Gap), send})
	if !f.Narrow {
		foot = kit.Row{cmp.Or(s.yearButtons(f), kit.View(kit.Space(0))), kit.Fixed{Width: max(send.Width(f), f.W*0.22), View: send}}
	}
	return gameview.SlateToShow(s.App, s.save, foot, func(f *kit.Frame, r kit.Rect) {
		gameview.DrawMarks(f, r, "", picture.HonoursSlate(s.Say, s.honours, s.year, r.W, r.H))
	})
}

// yearButtons is as many years as fit, oldest first, with the one on show among them. It is nil for a single year.
func (s *honoursScreen) yearButtons(f *kit.Frame) kit.View {
	if len(s.years) < 2 {
		return nil
	}
	room := min(max(int(f.W/190), 3), len(s.years))
	from := max(min(slices.Index(s.years, s.year)-room/2, len(s.years)-room), 0)
	var row kit.Row
	for _, year := range slices.Backward(s.years[from : from+room]) {
		row = append(row, kit.Button{ID: kit.IndexedID("year", year), Label: strconv.Itoa(year), Quiet: true, Selected: year == s.year, Tap: func() {
			s.year = year
			s.Enter()
		}})
	}
	return row
}

func (s *honoursScreen) save() {
	say, honours, year := s.Say, s.honours, s.year
	gameview.SaveSlate(s.App, services.TitledName(say.T("honours.title"), strconv.Itoa(year), "", ".png"), func(size image.Point) *image.RGBA {
		return picture.Honours(say, honours, year, size)
	})
}
