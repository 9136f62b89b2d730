package seasons

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/season"
)

// eveningScreen shows the places of an evening that was read from a file, and changes its name and date.
type eveningScreen struct {
	*services.App
	season   model.Season
	index    int
	name     *kit.Field
	date     string
	placings []season.Placing // by place
}

// OpenEvening shows one of a season's evenings, by its index in the stored season, if that was read from a file.
func OpenEvening(a *services.App, seasonID string, index int) {
	stored, err := a.Store.Season(seasonID)
	if !a.CheckRead("open a season's evening", err) {
		return
	}
	if index >= len(stored.Evenings) || stored.Evenings[index].Read == nil { // another window has changed the list
		a.Push(newEveningsScreen(a, seasonID))
		return
	}
	read := stored.Evenings[index].Read
	byPlace := slices.SortedStableFunc(slices.Values(read.Placings), func(a, b season.Placing) int { return cmp.Compare(a.Place, b.Place) })
	name := a.NewField("evening name", read.Name, 1, scoring.MaxNameLength, nil)
	a.Push(&eveningScreen{App: a, season: stored, index: index, name: name, date: read.Date, placings: byPlace})
}

func (s *eveningScreen) saveAndClose() {
	was := s.season.Evenings[s.index].Read
	if name := scoring.TidyName(s.name.Value()); name != was.Name || s.date != was.Date {
		edited := s.season
		edited.Evenings = slices.Clone(edited.Evenings)
		edited.Evenings[s.index].Read = &season.Evening{Name: name, Date: s.date, Placings: was.Placings}
		if _, err := s.Store.SaveSeason(edited, s.Host.Now()); !s.CheckWrite("change a season's evening", err) {
			return
		}
	}
	s.Close(s)
}

// setDate ignores a step out of the years that a backup can hold.
func (s *eveningScreen) setDate(day time.Time) {
	const earliest, latest = 1971, 9998
	if day.Year() >= earliest && day.Year() <= latest {
		s.date = day.Format(time.DateOnly)
	}
}

func (s *eveningScreen) dateView(f *kit.Frame) kit.View {
	day, err := time.Parse(time.DateOnly, s.date)
	if err != nil {
		return kit.Button{ID: "give date", Label: s.Say.T("season.give-date"), Tap: func() { s.setDate(s.Host.Now()) }}
	}
	return kit.Column{kit.Note(words.Capital(s.Say.Date(day))), gameview.DateSteppers(f, s.Say, day, s.setDate)}
}

func (s *eveningScreen) View(f *kit.Frame) kit.View {
	s.SaveOnBack(f, s.saveAndClose)
	places := kit.Tiles{Count: len(s.placings), MinWidth: f.ByDevice(380, 300), TileHeight: f.TextSize(kit.Body)*1.2 + 8, Tile: func(i int) kit.View {
		p := s.placings[i]
		return kit.Row{kit.Fixed{Width: f.ByDevice(56, 40), View: kit.Text{Text: strconv.Itoa(p.Place), Ink: chalk.Yellow, Align: chalk.Right}}, kit.Paragraph(p.Name)}
	}}
	return kit.Page{
		Title: organiser.EveningTitle(s.Say, season.Evening{Name: s.name.Value(), Date: s.date}), MaxWidth: 1300,
		Body: kit.Fill{View: kit.Column{
			kit.Note(s.Say.T("season.evening-name")), s.name, s.dateView(f), kit.Section(s.Say.EntrantCount(false, len(s.placings))), places,
		}},
		Foot: kit.Button{ID: "save", Label: s.Say.T("deal.save"), Primary: true, Tap: s.saveAndClose},
	}
}
