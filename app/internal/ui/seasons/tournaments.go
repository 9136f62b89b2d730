package seasons

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// tournamentChoice is the stored tournaments, newest first, to be ticked for a season.
type tournamentChoice struct{ tournaments []model.Tournament }

func (c *tournamentChoice) load(a *services.App) (err error) {
	c.tournaments, err = a.Store.Tournaments(model.Filter{}, organiser.NoLimit)
	zone := a.Host.Now().Location()
	slices.SortStableFunc(c.tournaments, func(a, b model.Tournament) int { return b.Day(zone).Compare(a.Day(zone)) })
	return err
}

func (c *tournamentChoice) view(a *services.App, f *kit.Frame, season model.Season, set func(id string, belongs bool)) kit.View {
	return kit.Tiles{Count: len(c.tournaments), MinWidth: f.ByDevice(400, 300), TileHeight: twoLineHeight(f), Tile: func(i int) kit.View {
		t := c.tournaments[i]
		belongs := organiser.HasTournament(season, t.ID)
		about := words.Join(t.Day(f.Now.Location()).Format(a.Say.T("time.figures")), a.Say.EntrantCount(t.Pairs, len(t.Entrants)))
		if !t.Over() {
			about = words.Join(about, a.Say.T("season.under-way"))
		}
		tick := kit.Button{ID: "tick " + t.ID, Label: t.Name, Note: about, Selected: belongs, Quiet: true, IgnoreDoubleTap: true, Tap: func() { set(t.ID, !belongs) }}
		if belongs {
			tick.Ink = chalk.Green
		}
		return tick
	}}
}

// twoLineHeight is that of a button with a label and a note.
func twoLineHeight(f *kit.Frame) float32 { return f.TextSize(1)*64 + 18 }

// tournamentsScreen ticks the tournaments of a season. Each tick is saved at once.
type tournamentsScreen struct {
	*services.App
	id     string
	season model.Season
	choice tournamentChoice
	err    error
}

func (s *tournamentsScreen) Enter() {
	if s.season, s.err = s.Store.Season(s.id); s.err == nil {
		s.err = s.choice.load(s.App)
	}
	s.Log.Error("list the tournaments for a season", s.err)
}

func (s *tournamentsScreen) set(id string, belongs bool) {
	edit := func(season *model.Season) { organiser.SetTournament(season, id, belongs) }
	if change(s.App, s.id, "choose a season's tournaments", edit) {
		edit(&s.season)
	}
}

func (s *tournamentsScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.ErrorView(s.err), s.choice.view(s.App, f, s.season, s.set)}
	if len(s.choice.tournaments) == 0 {
		body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("evening.none"))}
	}
	return kit.Page{Title: s.Say.T("season.which-tournaments"), MaxWidth: 1000, Centred: true, Body: body, Foot: doneButton(s.App)}
}

func doneButton(a *services.App) kit.Button {
	return kit.Button{ID: "done", Label: a.Say.T("app.done"), Primary: true, Tap: a.Pop}
}
