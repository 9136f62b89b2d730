package play

import (
	"slices"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/link"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

const (
	maxOpenMatches = 12 // unfinished matches that the first screen offers; the history has the rest
	maxOpenOnTop   = 2  // more would push Play out of sight, so they come last
)

// firstScreen is the matches in play, and the table's own game. Until it has one, it is all the games.
type firstScreen struct {
	*services.App
	open    []model.Listed
	ours    link.Game
	hasGame bool
	games   gameList
	unended evening.Evening // the last, if it ended by itself and nobody has seen its slate
	inPlay  bool            // a match or a tournament has been touched so lately that it is still going on
	err     error
}

func (s *firstScreen) Enter() {
	s.ScrollTo(0) // where the open matches are
	s.CopyEarlierEvenings()
	s.ours, s.hasGame, s.err = s.OurGame()
	if s.err == nil {
		s.open, s.err = s.Store.Unfinished(maxOpenMatches)
	}
	if s.err == nil && !s.hasGame {
		s.games, s.err = loadGames(s.App)
	}
	lately, changed := s.Host.Now().Add(-offerNewMatchAfter), model.Census{}
	if s.err == nil {
		changed, s.err = s.Store.ChangedAfter(lately)
	}
	s.inPlay = changed.Tournaments > 0 || slices.ContainsFunc(s.open, func(m model.Listed) bool { return m.Changed.After(lately) })
	s.Log.Error("list the open matches and the games", s.err)
	s.unended = unendedEvening(s.App)
}

func (s *firstScreen) View(f *kit.Frame) kit.View {
	if !s.inPlay {
		f.AllowRestart()
	}
	// While a match is being played, going on with it is the large button, and Play the small one.
	body := kit.Column{s.ErrorView(s.err), s.FolderCopyFault(), kit.If(len(s.open) > 0, kit.Section(s.Say.T("boards.open")))}
	var open []kit.View
	playing := s.beingPlayed(f.Now)
	for _, m := range s.open {
		if m.ID == playing {
			body = append(body, kit.Fill{View: s.resumeButton(f, m)})
		} else {
			open = append(open, s.openMatchCard(f, m))
		}
	}
	cards := func(views []kit.View) kit.View {
		return kit.If(len(views) > 0, kit.Grid{MinWidth: f.ByDevice(480, 300), Views: views})
	}
	onTop := min(len(open), maxOpenOnTop)
	body = append(body, cards(open[:onTop]))
	page := kit.Page{Title: words.Capital(s.Say.Date(model.DayStart(f.Now))), MaxWidth: 1100, Foot: s.areaButtons(f)}
	if s.hasGame {
		body = append(body, s.playButton(f, playing == ""), s.unendedButton(f), kit.Row{
			kit.Button{ID: "other games", Label: s.Say.T("boards.others"), Quiet: true, Tap: func() { s.Push(&gamesScreen{App: s.App}) }},
			kit.Button{ID: "pass on", Label: s.Say.T("ours.pass-on"), Quiet: true, Tap: func() { s.Routes.PassOn(s.ours) }},
		})
	} else {
		page.Title, page.MaxWidth, body = s.Say.T("boards.choose"), 1400, append(body, s.games.views(f)...)
	}
	page.Body = kit.Fill{View: append(body, cards(open[onTop:]))}
	page.Actions = []kit.Button{{ID: "settings", Label: s.Say.T("settings.title"), Tap: s.Routes.Settings}}
	return page
}

// beingPlayed is the ID of tonight's open match that was touched last, if that was lately.
func (s *firstScreen) beingPlayed(now time.Time) (id string) {
	latest := now.Add(-offerNewMatchAfter)
	for _, m := range s.open {
		if s.hasGame && m.Changed.After(latest) && !m.Started.Before(model.DayStart(now)) {
			id, latest = m.ID, m.Changed
		}
	}
	return id
}

func (s *firstScreen) playButton(f *kit.Frame, isLarge bool) kit.View {
	game := s.ours
	name, play := words.Join(game.Name, s.Say.Game(game.Match)), func() { askWhoCame(s.App, game.Match) }
	if !isLarge {
		return kit.Button{ID: "play", Label: s.Say.T("boards.new"), Note: name, Size: kit.Heading, Tap: play}
	}
	return kit.Fill{View: largeButton(f, "play", sample.MidwayLike(game.Match), s.Say.T("boards.play"), name, s.Say.OwnRules(game.Match), play)}
}

func (s *firstScreen) resumeButton(f *kit.Frame, m model.Listed) kit.View {
	about := words.Join(s.Say.Game(m.Match), s.Say.Ago(m.Changed, f.Now))
	return largeButton(f, "open "+m.ID, m.Match, s.Say.T("history.resume"), s.Say.Standing(m.Match, m.Score()), about, func() { showTable(s.App, m.ID) })
}

// largeButton is a board beside one large word, with two lines under that.
func largeButton(f *kit.Frame, id string, m scoring.Match, word, line, note string, tap func()) kit.View {
	lines := kit.Lines{
		kit.Text{Text: word, Size: f.ByDevice(120, 72), Ink: chalk.Yellow, OneLine: true},
		kit.Text{Text: line, Size: kit.Heading}, kit.Text{Text: note, Size: kit.Small, Ink: chalk.Grey},
	}
	board := gameview.Thumbnail(m, 0)
	body := kit.Custom{FixedHeight: f.ByDevice(220, 150), Layout: func(f *kit.Frame, r kit.Rect) {
		if r.W > r.H*1.5 && !f.Narrow {
			board.Draw(f, r.CutLeft(r.W*0.42, f.Gap).Inset(f.Gap, r.H*0.1))
		} else if spare := r.H - lines.Height(f, r.W); spare > 80 {
			board.Draw(f, r.CutBottom(min(spare, r.H*0.5), 0).Inset(f.Gap, f.Gap))
		}
		lines.Draw(f, r)
	}}
	return kit.Button{ID: id, Body: body, Ink: chalk.Yellow, Primary: true, Tap: tap}
}

// unendedButton is the ending of an evening that had none.
func (s *firstScreen) unendedButton(f *kit.Frame) kit.View {
	e := s.unended
	if len(e.Matches) == 0 {
		return nil
	}
	label := s.Say.Labelled(s.Say.T("tonight.title"), s.Say.Day(e.Day, model.DayStart(f.Now)))
	return kit.Button{ID: "last evening", Label: label, Ink: chalk.Green, Tap: func() {
		noteEnded(s.App, e.Day)
		company.OpenEnding(s.App, e)
	}}
}

// areaButtons is the row of buttons that lead to the rest of the app.
func (s *firstScreen) areaButtons(f *kit.Frame) kit.View {
	return kit.Grid{MinWidth: f.ByDevice(170, 110), Views: []kit.View{
		kit.Button{ID: "history", Label: s.Say.T("history.title"), Tap: s.Routes.History},
		kit.If(s.hasGame, kit.Button{ID: "honours", Label: s.Say.T("honours.title"), Tap: s.Routes.Honours}),
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournament"), Tap: s.Routes.Tournaments},
		kit.Button{ID: "rules", Label: s.Say.T("book.short"), Tap: s.Routes.ChooseRules},
	}}
}

// boardCard is a small board with a name and some lines beside it.
func boardCard(f *kit.Frame, m scoring.Match, name string, lines ...string) kit.View {
	text := kit.Lines{kit.Text{Text: name, Size: 30, Align: chalk.Left}}
	for _, line := range lines {
		text = append(text, kit.Note(line))
	}
	return kit.Row{kit.Fixed{Width: f.ByDevice(140, 84), View: kit.Lines{gameview.Thumbnail(m, f.ByDevice(92, 72))}}, text}
}

func (s *firstScreen) openMatchCard(f *kit.Frame, m model.Listed) kit.View {
	var players []string
	for i := range m.Variant.Sides {
		players = append(players, s.Say.ShortPartners(m.Match, scoring.SideAt(i)))
	}
	when := s.Say.Ago(m.Changed, f.Now)
	if m.Started.Before(model.DayStart(f.Now)) { // even if it was corrected just now
		when = s.Say.Played(m.Started, f.Now)
	}
	name := s.Say.Labelled(s.Say.T("history.resume"), s.Say.Standing(m.Match, m.Score()))
	body := boardCard(f, m.Match, name, words.Join(players...), words.Join(s.Say.Game(m.Match), when))
	return kit.Button{ID: "open " + m.ID, Body: body, Ink: chalk.Yellow, Primary: m.ID == s.Setting(keyLastMatch), Tap: func() { showTable(s.App, m.ID) }}
}
