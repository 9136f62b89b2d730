package history

import (
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// pageSize is how many matches a list shows at a time.
const pageSize = 40

// matchPages is a long list of matches, a page at a time.
type matchPages struct {
	matches []model.Listed
	offset  int
	more    bool
	err     error
}

func (p *matchPages) load(from func(offset, limit int) ([]model.Listed, error)) {
	p.matches, p.err = from(p.offset, pageSize+1)
	if len(p.matches) == 0 && p.offset > 0 { // this page's last match has been deleted
		p.offset = 0
		p.load(from)
		return
	}
	p.more, p.matches = len(p.matches) > pageSize, p.matches[:min(len(p.matches), pageSize)]
}

// pageTurners are the buttons to the pages before and after, or nil.
func pageTurners(a *services.App, p *matchPages, load func()) (newer, older kit.View) {
	turn := func(id, label string, by int) kit.View {
		return kit.Button{ID: id, Label: label, Tap: func() {
			p.offset += by
			load()
			a.ScrollTo(0)
		}}
	}
	return kit.If(p.offset > 0, turn("newer", a.Say.T("history.newer"), -pageSize)), kit.If(p.more, turn("older", a.Say.T("history.older"), pageSize))
}

// historyScreen lists past matches by day, newest first.
type historyScreen struct {
	*services.App
	matchPages
	by             filter
	loadedFilter   model.Filter
	search         *kit.Field
	snapshotFailed bool
	notBackedUp    model.Census
	justDeleted    string // the match that was just deleted from here

	tournaments []gameview.ListedTournament // among the page's matches
	evenings    []listedEvening
}

// OpenHistory shows every past match.
func OpenHistory(a *services.App) { a.Push(newHistoryScreen(a, filter{})) }

func newHistoryScreen(a *services.App, by filter) *historyScreen {
	s := &historyScreen{App: a, by: by}
	s.search = a.NewField("search", "", 1, scoring.MaxNameLength, func(text string) {
		s.by.Search = text
		s.refresh()
	})
	s.search.Placeholder = a.Say.T("history.search")
	return s
}

func (s *historyScreen) Enter() {
	s.refresh()
	snapshotErr := s.Store.SnapshotFault()
	s.Log.Error("take a snapshot", snapshotErr)
	s.snapshotFailed = snapshotErr != nil
	if s.err == nil {
		_, s.notBackedUp, s.err = s.Store.LastBackup()
		s.Log.Error("find the last backup", s.err)
	}
}

func (s *historyScreen) refresh() {
	if s.by.Filter != s.loadedFilter {
		s.offset, s.loadedFilter = 0, s.by.Filter
	}
	s.load(func(offset, limit int) ([]model.Listed, error) { return s.Store.History(s.by.Filter, offset, limit) })
	if s.err == nil {
		s.err = s.loadTournaments()
	}
	if s.err == nil {
		s.err = s.loadEvenings()
	}
	s.Log.Error("list the history", s.err)
}

// open goes to another screen, which ends the offer to undo.
func (s *historyScreen) open(screen kit.Screen) {
	s.justDeleted = ""
	s.Push(screen)
}

func (s *historyScreen) View(f *kit.Frame) kit.View {
	filtered := s.by.Filter != model.Filter{}
	filters := kit.Row{playerFilter(s.App, &s.by), variantFilter(s.App, &s.by), periodFilter(s.App, &s.by)}
	choosing := kit.View(kit.Column{s.search, filters})
	if f.W > f.H {
		choosing = append(kit.Row{kit.Fixed{Width: f.W / 3.4, View: s.search}}, filters...)
	}
	newer, older := pageTurners(s.App, &s.matchPages, s.refresh)
	body := kit.Column{s.ErrorView(s.err), kit.If(filtered || len(s.matches)+len(s.tournaments) > 0, choosing), s.backupReminder(), newer}
	body = append(append(body, s.days(f)...), s.allTournaments(), older)
	switch {
	case len(s.matches)+len(s.tournaments) > 0 || s.err != nil:
	case filtered:
		body = append(body, gameview.EmptyNote(f, s.Say.T("history.none-found")), kit.Button{ID: "show all", Label: s.Say.T("history.show-all"), Tap: func() {
			s.by = filter{}
			s.search.SetText("")
			s.refresh()
		}})
	default:
		body = append(body, gameview.EmptyNote(f, s.Say.T("history.empty")))
	}
	return kit.Page{Title: s.Say.T("history.title"), MaxWidth: 1400, Body: kit.Fill{View: body}, Foot: s.foot()}
}

func (s *historyScreen) foot() kit.View {
	if s.justDeleted != "" {
		return kit.Row{
			kit.Text{Text: s.Say.T("history.deleted"), Size: kit.Small + 2, Ink: chalk.Yellow},
			kit.Button{ID: "undo", Label: s.Say.T("bin.put-back"), Primary: true, Key: host.KeyUndo, Tap: func() {
				id := s.justDeleted
				s.justDeleted = ""
				if s.CheckWrite("put back a match", s.Store.Undelete(id)) {
					s.refresh()
				}
			}},
			kit.Button{ID: "ok", Label: s.Say.T("kit.ok"), Tap: func() { s.justDeleted = "" }},
		}
	}
	return kit.Row{
		kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.open(newStatisticsScreen(s.App, s.by)) }},
		kit.Button{ID: "players", Label: s.Say.T("players.title"), Tap: func() { s.open(newPlayersScreen(s.App)) }},
		kit.Button{ID: "backup", Label: s.Say.T("backup.title"), Tap: func() { s.open(&backupScreen{App: s.App}) }},
		kit.Button{ID: "bin", Label: s.Say.T("bin.title"), Tap: func() { s.open(&binScreen{App: s.App}) }},
	}
}

func (s *historyScreen) days(f *kit.Frame) (views []kit.View) {
	zone := f.Now.Location()
	day := func(t time.Time) time.Time { return model.DayStart(t.In(zone)) }
	for rest, tournaments := s.matches, s.tournaments; len(rest)+len(tournaments) > 0; {
		var newest time.Time
		if len(rest) > 0 {
			newest = day(rest[0].Started)
		}
		if len(rest) == 0 || len(tournaments) > 0 && tournaments[0].Day(zone).After(newest) {
			newest = tournaments[0].Day(zone)
		}
		views = append(views, kit.Section(words.Capital(s.Say.Day(newest, day(f.Now)))))
		for ; len(tournaments) > 0 && tournaments[0].Day(zone).Equal(newest); tournaments = tournaments[1:] {
			t := tournaments[0]
			views = append(views, gameview.TournamentCard(f, s.Say, t, func() { s.Routes.Tournament(t.ID) }))
		}
		n := 0
		for n < len(rest) && day(rest[n].Started).Equal(newest) {
			n++
		}
		views, rest = append(views, s.matchesOfADay(f, rest[:n])...), rest[n:]
	}
	return views
}

func (s *historyScreen) matchRow(f *kit.Frame, m model.Listed) kit.View {
	card := kit.Button{ID: "match " + m.ID, Body: matchCard(s.App, f, m, words.Clock(m.Started, f.Now)), Quiet: true, Tap: func() {
		s.open(&matchScreen{App: s.App, id: m.ID, onDelete: func() { s.justDeleted = m.ID }})
	}}
	if m.Disputed || m.Score().Over() {
		return card
	}
	resume := kit.Button{ID: "resume " + m.ID, Sign: kit.ArrowRight, Size: kit.Small + 2, Ink: chalk.Green, Tap: func() { s.Routes.ResumeMatch(m.ID) }}
	resume.Name = func() string { return s.Say.T("history.resume") }
	if !f.Narrow {
		resume.Sign, resume.Label = "", s.Say.T("history.resume")
	}
	return kit.Row{card, resume.AtOwnWidth(f)}
}

// loadTournaments finds those that are dated within the page's stretch of time.
func (s *historyScreen) loadTournaments() (err error) {
	by := s.by.Filter
	if s.more {
		by.From = s.matches[len(s.matches)-1].Started
	}
	if s.offset > 0 {
		before, err := s.Store.History(s.by.Filter, s.offset-1, 1)
		if err != nil || len(before) == 0 {
			return err
		}
		by.Until = before[0].Started
	}
	s.tournaments, err = gameview.ListTournaments(s.Store, by, pageSize)
	return err
}

// allTournaments is a button to the list of tournaments, if this page had no room for all of its own.
func (s *historyScreen) allTournaments() kit.View {
	return kit.If(len(s.tournaments) == pageSize,
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournaments"), Tap: func() {
			s.justDeleted = ""
			s.Routes.Tournaments()
		}})
}
