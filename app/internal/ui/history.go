package ui

import (
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// pageSize is how many matches a list shows at a time.
const pageSize = 40

// pages is a long list of matches, a page at a time.
type pages struct {
	matches []store.Listed
	offset  int
	more    bool
	err     error
}

func (p *pages) load(from func(offset, limit int) ([]store.Listed, error)) {
	p.matches, p.err = from(p.offset, pageSize+1)
	if len(p.matches) == 0 && p.offset > 0 { // its last match has gone
		p.offset = 0
		p.load(from)
		return
	}
	p.more, p.matches = len(p.matches) > pageSize, p.matches[:min(len(p.matches), pageSize)]
}

// pageTurners are the buttons to the pages before and after, or nil.
func (a *app) pageTurners(p *pages, load func()) (newer, older kit.View) {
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
	*app
	pages
	by       filter
	loadedBy store.Filter
	search   *kit.Field
	unsaved  int    // matches played since the last backup
	deleted  string // the match that was just deleted from here

	tournaments []listedTournament // among the page's matches
}

func (a *app) newHistory(by filter) *historyScreen {
	s := &historyScreen{app: a, by: by}
	s.search = a.NewField("search", "", 1, scoring.MaxNameLength, func(text string) {
		s.by.Search = text
		s.refresh()
	})
	s.search.Placeholder = a.Say.T("history.search")
	return s
}

func (s *historyScreen) Enter() {
	s.keepAwake(false)
	if s.refresh(); s.err == nil {
		_, s.unsaved, s.err = s.db.LastBackup()
	}
}

func (s *historyScreen) refresh() {
	if s.by.Filter != s.loadedBy {
		s.offset, s.loadedBy = 0, s.by.Filter
	}
	s.load(func(offset, limit int) ([]store.Listed, error) { return s.db.History(s.by.Filter, offset, limit) })
	if s.err == nil {
		s.err = s.loadTournaments()
	}
}

// open goes to another screen, which ends the offer to undo.
func (s *historyScreen) open(screen kit.Screen) {
	s.deleted = ""
	s.Push(screen)
}

func (s *historyScreen) View(f *kit.Frame) kit.View {
	filtered := s.by.Filter != store.Filter{}
	filters := kit.Row{s.playerFilter(&s.by), s.variantFilter(&s.by), s.periodFilter(&s.by)}
	choosing := kit.View(kit.Column{s.search, filters})
	if f.W > f.H {
		choosing = append(kit.Row{kit.Fixed{Width: f.W / 3.4, View: s.search}}, filters...)
	}
	newer, older := s.pageTurners(&s.pages, s.refresh)
	body := kit.Column{s.fault(s.err), kit.If(filtered || len(s.matches)+len(s.tournaments) > 0, choosing), s.backupReminder(s.unsaved), newer}
	body = append(append(body, s.days(f)...), s.allTournaments(), older)
	switch {
	case len(s.matches)+len(s.tournaments) > 0 || s.err != nil:
	case filtered:
		body = append(body, s.empty(f, s.Say.T("history.none-found")), kit.Button{ID: "show all", Label: s.Say.T("history.show-all"), Tap: func() {
			s.by = filter{}
			s.search.SetText("")
			s.refresh()
		}})
	default:
		body = append(body, s.empty(f, s.Say.T("history.empty")))
	}
	return kit.Page{Title: s.Say.T("history.title"), Widest: 1400, Body: body, Foot: s.foot()}
}

// empty says what will appear on a screen.
func (a *app) empty(f *kit.Frame, text string) kit.View {
	return kit.Column{kit.Space(f.H / 10), kit.Text{S: text, Size: kit.Heading - 2, Ink: chalk.Grey}, kit.Space(f.Gap)}
}

func (s *historyScreen) foot() kit.View {
	if s.deleted != "" {
		return kit.Row{
			kit.Text{S: s.Say.T("history.deleted"), Size: kit.Small + 2, Ink: chalk.Yellow},
			kit.Button{ID: "undo", Label: s.Say.T("bin.put-back"), Main: true, Key: host.KeyUndo, Tap: func() {
				id := s.deleted
				if s.deleted = ""; s.saved(s.db.Undelete(id, s.World.Now())) {
					s.refresh()
				}
			}},
			kit.Button{ID: "ok", Label: s.Say.T("kit.ok"), Tap: func() { s.deleted = "" }},
		}
	}
	return kit.Row{
		kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.open(s.newStatistics(s.by)) }},
		kit.Button{ID: "players", Label: s.Say.T("players.title"), Tap: func() { s.open(s.newPlayers()) }},
		kit.Button{ID: "backup", Label: s.Say.T("backup.title"), Tap: func() { s.open(&backupScreen{app: s.app}) }},
		kit.Button{ID: "bin", Label: s.Say.T("bin.title"), Tap: func() { s.open(&binScreen{app: s.app}) }},
	}
}

func (s *historyScreen) days(f *kit.Frame) (views []kit.View) {
	day := func(t time.Time) string { return t.In(f.Now.Location()).Format(time.DateOnly) }
	for rest, tournaments := s.matches, s.tournaments; len(rest)+len(tournaments) > 0; {
		var newest time.Time
		if len(rest) > 0 {
			newest = rest[0].Started
		}
		if len(rest) == 0 || len(tournaments) > 0 && tournaments[0].Started.After(newest) {
			newest = tournaments[0].Started
		}
		views = append(views, kit.Section(capital(s.Say.Day(newest, f.Now))))
		for ; len(tournaments) > 0 && day(tournaments[0].Started) == day(newest); tournaments = tournaments[1:] {
			views = append(views, s.tournamentCard(f, tournaments[0]))
		}
		n := 0
		for n < len(rest) && day(rest[n].Started) == day(newest) {
			n++
		}
		matches := rest[:n]
		rest = rest[n:]
		views = append(views, kit.Tiles{Count: n, Least: f.Pick(560, 400), High: matchCardHeight(f), Tile: func(i int) kit.View { return s.match(f, matches[i]) }})
	}
	return views
}

func (s *historyScreen) match(f *kit.Frame, m store.Listed) kit.View {
	card := kit.Button{ID: "match " + m.ID, Body: s.matchCard(f, m, words.Clock(m.Started, f.Now)), Quiet: true, Tap: func() {
		s.open(&matchScreen{app: s.app, id: m.ID, onDelete: func() { s.deleted = m.ID }})
	}}
	if m.Disputed || m.Score().Over() {
		return card
	}
	resume := kit.Button{ID: "resume " + m.ID, Sign: kit.ArrowRight, Size: kit.Small + 2, Ink: chalk.Green, Tap: func() { s.resume(m.ID) }}
	if !f.Narrow {
		resume.Sign, resume.Label = "", s.Say.T("history.resume")
	}
	return kit.Row{card, resume.Snug(f)}
}

// resume puts an unfinished match on the table, ready for a deal even if it was abandoned.
func (a *app) resume(id string) {
	a.openTable(1, id)
	if t, opened := a.Top().(*tableScreen); opened && t.t.Match.Abandoned {
		t.setAbandoned(false)
	}
}
