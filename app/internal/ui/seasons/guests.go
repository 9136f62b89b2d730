package seasons

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// guestsScreen ticks those who play along but are not in the season.
type guestsScreen struct {
	*services.App
	openSeason
	search *kit.Field
}

func newGuestsScreen(a *services.App, id string) *guestsScreen {
	s := &guestsScreen{App: a, openSeason: openSeason{id: id}, search: a.NewField("search", "", 1, scoring.MaxNameLength, nil)}
	s.search.Placeholder = a.Say.T("history.search")
	return s
}

func (s *guestsScreen) Enter() { s.load(s.App) }

func (s *guestsScreen) setGuest(name string, guest bool) {
	saved := change(s.App, s.id, "mark a guest", func(season *model.Season) {
		season.Guests = slices.DeleteFunc(season.Guests, func(other string) bool { return scoring.NameKey(other) == scoring.NameKey(name) })
		if guest {
			season.Guests = append(season.Guests, name)
		}
	})
	if saved {
		s.Enter()
	}
}

func (s *guestsScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("season.guests"), MaxWidth: 1400, Foot: doneButton(s.App)}
	names := slices.Clone(s.season.Guests)
	for _, line := range s.season.Standings {
		names = append(names, line.Name)
	}
	if len(names) == 0 {
		page.Centred, page.Body = true, kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("season.empty"))}
		return page
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !gameview.NameMatches(name, s.search.Value()) })
	nameorder.Names(names, s.NameOrder())
	tiles := kit.Tiles{Count: len(names), MinWidth: 270, TileHeight: twoLineHeight(f), Tile: func(i int) kit.View {
		guest := slices.Contains(s.season.Guests, names[i])
		tick := kit.Button{ID: "guest " + names[i], Label: names[i], Selected: guest, Quiet: true, IgnoreDoubleTap: true, Tap: func() { s.setGuest(names[i], !guest) }}
		if guest {
			tick.Ink, tick.Note = chalk.Blue, s.Say.T("season.guest")
		}
		return tick
	}}
	page.Body = kit.Fill{View: kit.Column{
		kit.Note(s.Say.T("season.guests-hint")), gameview.NameSearch(s.App, f, s.search), tiles, kit.If(len(names) == 0, kit.Note(s.Say.T("players.none-found"))),
	}}
	return page
}
