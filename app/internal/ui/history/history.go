package history

import (
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// daysPerPage is how many days of play the list of evenings shows at a time.
const daysPerPage = 15

// historyScreen lists the evenings and tournaments, newest first. A search or a filter lists matches instead.
type historyScreen struct {
	*services.App
	matchList
	by           filter
	loadedFilter model.Filter
	search       *kit.Field
	snapshotErr  error

	evenings    []listedEvening
	pageEnds    []time.Time // where each newer page of evenings ended
	tournaments []gameview.ListedTournament
}

// OpenHistory shows every past evening.
func OpenHistory(a *services.App) { a.Push(newHistoryScreen(a, filter{})) }

func newHistoryScreen(a *services.App, by filter) *historyScreen {
	s := &historyScreen{App: a, matchList: matchList{app: a}, by: by}
	s.search = a.NewField("search", "", 1, scoring.MaxNameLength, func(text string) {
		s.by.Search = text
		s.refresh()
	})
	s.search.Placeholder = a.Say.T("history.search")
	return s
}

func (s *historyScreen) Enter() {
	s.refresh()
	s.snapshotErr = s.Store.SnapshotFault()
	s.Log.Error("take a snapshot", s.snapshotErr)
}

func (s *historyScreen) isFiltered() bool { return s.by.Filter != model.Filter{} }

func (s *historyScreen) refresh() {
	if s.by.Filter != s.loadedFilter {
		s.offset, s.pageEnds, s.loadedFilter = 0, nil, s.by.Filter
	}
	s.matches, s.evenings = nil, nil
	load := s.loadEvenings
	if s.isFiltered() {
		load = s.loadMatches
	}
	page, err := load()
	if s.err = err; err == nil {
		s.tournaments, s.err = gameview.ListTournaments(s.Store, page, pageSize)
	}
	s.Log.Error("list the history", s.err)
}

// loadEvenings returns the page's stretch of time.
func (s *historyScreen) loadEvenings() (page model.Filter, err error) {
	until := time.Date(10000, 1, 1, 0, 0, 0, 0, s.Host.Now().Location())
	if len(s.pageEnds) > 0 {
		until = s.pageEnds[len(s.pageEnds)-1]
		page.Until = until
	}
	days, err := s.Store.DaysPlayed(until, daysPerPage+1)
	if s.more = len(days) > daysPerPage; s.more {
		days = days[:daysPerPage]
		page.From = days[daysPerPage-1]
	}
	if len(days) == 0 {
		return page, err
	}
	var evenings []evening.Evening
	evenings, err = s.Store.Evenings(days[len(days)-1], until)
	for _, e := range evenings {
		s.evenings = append(s.evenings, listedEvening{e, e.Score()})
	}
	return page, err
}

// loadMatches returns the filter, narrowed to the page's stretch of time.
func (s *historyScreen) loadMatches() (page model.Filter, err error) {
	page = s.by.Filter
	s.load(func(offset, limit int) ([]model.Listed, error) { return s.Store.History(s.by.Filter, offset, limit) })
	if s.more {
		page.From = s.matches[len(s.matches)-1].Started
	}
	if s.err != nil || s.offset == 0 {
		return page, s.err
	}
	before, err := s.Store.History(s.by.Filter, s.offset-1, 1)
	if len(before) > 0 {
		page.Until = before[0].Started
	}
	return page, err
}

func (s *historyScreen) pageTurners() (newer, older kit.View) {
	if s.isFiltered() {
		return pageTurners(s.App, &s.matchPages, s.refresh)
	}
	return pageButtons(s.App, len(s.pageEnds) > 0, s.more, s.refresh,
		func() { s.pageEnds = s.pageEnds[:len(s.pageEnds)-1] },
		func() { s.pageEnds = append(s.pageEnds, s.evenings[len(s.evenings)-1].Day) })
}

func (s *historyScreen) View(f *kit.Frame) kit.View {
	filters := kit.Row{playerFilter(s.App, &s.by), variantFilter(s.App, &s.by), periodFilter(s.App, &s.by)}
	choosing := kit.View(kit.Column{s.search, filters})
	if f.W > f.H {
		choosing = append(kit.Row{kit.Fixed{Width: f.W / 3.4, View: s.search}}, filters...)
	}
	newer, older := s.pageTurners()
	isEmpty := len(s.matches)+len(s.evenings)+len(s.tournaments) == 0
	body := kit.Column{s.ErrorView(s.err), s.snapshotFault(), kit.If(s.isFiltered() || !isEmpty, choosing), newer}
	body = append(append(body, s.entries(f)...), s.allTournaments(), older)
	switch {
	case !isEmpty || s.err != nil || newer != nil:
	case s.isFiltered():
		body = append(body, gameview.EmptyNote(f, s.Say.T("history.none-found")), kit.Button{ID: "show all", Label: s.Say.T("history.show-all"), Tap: func() {
			s.by = filter{}
			s.search.SetText("")
			s.refresh()
		}})
	default:
		body = append(body, gameview.EmptyNote(f, s.Say.T("history.empty")))
	}
	return kit.Page{Title: s.Say.T("history.title"), MaxWidth: 1400, Body: kit.Fill{View: body}, Foot: s.orPutBack(kit.Row{
		kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.open(newStatisticsScreen(s.App, s.by)) }},
		kit.Button{ID: "players", Label: s.Say.T("players.title"), Tap: func() { s.open(newPlayersScreen(s.App)) }},
		kit.Button{ID: "backup", Label: s.Say.T("backup.title"), Tap: func() { s.open(&backupScreen{App: s.App}) }},
		kit.Button{ID: "bin", Label: s.Say.T("bin.title"), Tap: func() { s.open(&binScreen{App: s.App}) }},
	}, s.refresh)}
}

func (s *historyScreen) snapshotFault() kit.View {
	return kit.If(s.snapshotErr != nil, kit.Column{kit.Text{Text: s.Say.T("backup.no-snapshot")}, s.ErrorView(s.snapshotErr)})
}

// entries is the evenings, or each day's matches, with the tournaments among them by their dates.
func (s *historyScreen) entries(f *kit.Frame) (views []kit.View) {
	type entry struct {
		day  time.Time
		view kit.View
	}
	var all []entry
	zone := f.Now.Location()
	for _, t := range s.tournaments {
		all = append(all, entry{t.Day(zone), gameview.TournamentCard(f, s.Say, t, func() { s.Routes.Tournament(t.ID) })})
	}
	for _, e := range s.evenings {
		all = append(all, entry{e.Day, s.eveningCard(f, e)})
	}
	for rest := s.matches; len(rest) > 0; {
		day, n := model.DayStart(rest[0].Started.In(zone)), 1
		for n < len(rest) && !rest[n].Started.Before(day) {
			n++
		}
		heading := kit.Section(words.Capital(s.Say.Day(day, model.DayStart(f.Now))))
		all, rest = append(all, entry{day, heading}, entry{day, s.tiles(f, rest[:n])}), rest[n:]
	}
	slices.SortStableFunc(all, func(a, b entry) int { return b.day.Compare(a.day) })
	for _, e := range all {
		views = append(views, e.view)
	}
	return views
}

// allTournaments is a button to the list of tournaments, if this page had no room for all of its own.
func (s *historyScreen) allTournaments() kit.View {
	return kit.If(len(s.tournaments) == pageSize,
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournaments"), Tap: func() {
			s.justDeleted = ""
			s.Routes.Tournaments()
		}})
}
