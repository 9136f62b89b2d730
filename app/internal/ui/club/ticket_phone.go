package club

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/link"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// keyTicket is the setting that holds the ticket that is being played, to come back to after a restart.
const keyTicket = "ticket"

// ticketScreen is a table on the phone of one of its players. It asks who deals, lies
// under the table's matches, and then shows the result. It is a [services.TournamentTable].
type ticketScreen struct {
	*services.App
	table organiser.TicketTable
	db    *store.Store // nil until a ticket has been played on this device
}

// loadTicket finds what has been played from a ticket, and changes nothing.
func loadTicket(a *services.App, ticket link.Ticket) (s *ticketScreen, err error) {
	s = &ticketScreen{App: a, table: organiser.TicketTable{Ticket: ticket}}
	if !a.HasTickets() {
		return s, nil
	}
	if s.db, err = a.Tickets(); err != nil {
		return s, err
	}
	return s, s.table.Load(s.db, a.Host.Now)
}

func OpenTicket(a *services.App, ticket link.Ticket) {
	switch s, err := loadTicket(a, ticket); {
	case err != nil:
		s.tellFailure("open a ticket", err)
	case len(s.table.Matches) == 0:
		a.Push(s)
	default:
		s.resume()
	}
}

// ReopenTicket starts the app on a first screen, with the ticket that was being
// played when it stopped over it. It reports whether there was one.
func ReopenTicket(a *services.App, first kit.Screen) bool {
	read, _ := link.Read(a.Setting(keyTicket)) // mostly there is none
	ticket, found := read.(link.Ticket)
	if !found {
		return false
	}
	s, err := loadTicket(a, ticket)
	a.Log.Error("reopen a ticket", err) // scanning it again tells the user
	if err != nil || len(s.table.Matches) == 0 {
		return false
	}
	a.StartOver(first)
	s.resume()
	return true
}

// tellFailure offers no repair, which would be of the other history.
func (s *ticketScreen) tellFailure(operation string, err error) {
	s.Log.Error(operation, err)
	s.Tell(s.Say.T("ticket.failed"), s.Explain(err)+"\n"+s.Say.T("ticket.use-slip"))
}

// resume makes this the ticket in play, and shows the first match that is not over, or else the result.
func (s *ticketScreen) resume() {
	s.ReturnToFirst(s)
	s.Remember(keyTicket, s.table.At(""))
	if _, finished := s.table.Result(); !finished {
		s.openMatch(s.gameInPlay())
	}
}

func (s *ticketScreen) gameInPlay() int {
	if game := slices.IndexFunc(s.table.Matches, func(b *table.LiveMatch) bool { return !b.Score.Over() }); game >= 0 {
		return game
	}
	return len(s.table.Matches) - 1
}

func (s *ticketScreen) openMatch(game int) { s.Routes.TournamentMatch(s.table.Matches[game], s, false) }

func (s *ticketScreen) start(dealer int) {
	db, err := s.Tickets()
	if err == nil {
		s.db, err = db, s.table.Start(db, s.Host.Now, dealer)
	}
	if err != nil {
		s.tellFailure("start a ticket's match", err)
		return
	}
	s.resume()
}

// Leave forgets the ticket, unless it was only looked at while another was in play.
func (s *ticketScreen) Leave() {
	if len(s.table.Matches) > 0 {
		s.Remember(keyTicket, "")
	}
}

// KeepsAwake holds the code on the screen during the walk to the desk.
func (s *ticketScreen) KeepsAwake() bool { return len(s.table.Matches) > 0 }

func (s *ticketScreen) View(f *kit.Frame) kit.View {
	if len(s.table.Matches) == 0 {
		return s.whoDeals(f)
	}
	result, finished := s.table.Result()
	if !finished {
		return s.matchesPage(f)
	}
	page := resultPage(s.Say, result, result.At(s.WebAddress()), s.nextTables())
	page.Actions = []kit.Button{{ID: "correct", Label: s.Say.T("ticket.correct"), Quiet: true, Tap: s.correct}}
	return page
}

func (s *ticketScreen) title() string {
	return words.Join(s.Say.Table(s.table.Table), s.Say.Round(s.table.Round))
}

func (s *ticketScreen) whoDeals(f *kit.Frame) kit.View {
	question := kit.Text{Text: s.Say.T("start.who-deals"), Size: f.ByDevice(48, kit.Heading), Ink: chalk.Green}
	return kit.Page{Title: s.title(), NoScroll: true, MaxWidth: 1100, Body: kit.Lines{
		kit.If(!f.Short, kit.Text{Text: words.Join(s.table.Title, s.Say.Variant(s.table.Variant)), Ink: chalk.Grey}),
		kit.Sized(f.ByDevice(90, 60), question), seating.Seats(s.App, s.table.NewMatch(), -1, s.start),
	}}
}

// nextTables is who played, side by side or, if it is fixed where they go next, in a list that says so.
func (s *ticketScreen) nextTables() kit.View {
	players := s.table.Players
	if slices.Max(s.table.Next) == link.NotFixed {
		return sideBySide(sidesOf(players), kit.Body)
	}
	lines := kit.Lines{kit.Space(kit.Small / 2), kit.Text{Text: s.Say.Labelled(s.Say.T("ticket.next"), s.Say.Round(s.table.Round+1)), Size: kit.Small, Ink: chalk.Grey}}
	for side := range 2 {
		for seat := side; seat < len(players); seat += 2 {
			line := kit.Text{Text: words.Short(players[seat], players...), Size: 30, Ink: picture.SideInk(scoring.SideAt(side)), OneLine: true}
			if next := organiser.NextTable(s.Say, s.table.Ticket, seat); next != "" {
				line.Text = s.Say.Labelled(line.Text, next)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *ticketScreen) correct() {
	if len(s.table.Matches) == 1 {
		s.openMatch(0)
	} else {
		s.Push(kit.ScreenFunc(s.matchesPage))
	}
}

// matchesPage leads back to each match that has been started.
func (s *ticketScreen) matchesPage(f *kit.Frame) kit.View {
	open := func(game int) func() { return func() { s.ReturnTo(s); s.openMatch(game) } }
	result, finished := s.table.Result()
	body := kit.Column{sideBySide(sidesOf(s.table.Players), kit.Body)}
	if len(s.table.Matches) > 1 {
		for game := range s.table.Matches {
			note := s.Say.T("evening.result-unfinished")
			if game < len(result.Games) {
				note = gameFigures(result.Games[game])
			}
			body = append(body, menuEntry(f, kit.IndexedID("game", game), gameName(s.Say, game, s.table.Games), note, open(game)))
		}
	}
	return kit.Page{Title: s.title(), Centred: true, Body: body, Foot: kit.If(!finished, kit.NextStep("go on", s.Say.T("hall.go-on"), open(s.gameInPlay())))}
}

// MatchShown has nothing to note, since the match in play follows from the matches themselves.
func (*ticketScreen) MatchShown(string) {}

func (s *ticketScreen) MatchStore() *store.Store { return s.db }

func (s *ticketScreen) Seated() []string { return s.table.Players }

func (s *ticketScreen) Whereabouts(matchID string) string {
	if s.table.Games < 2 {
		return s.Say.Table(s.table.Table)
	}
	game := slices.IndexFunc(s.table.Matches, func(b *table.LiveMatch) bool { return b.Match.ID == matchID })
	return words.Join(s.Say.Table(s.table.Table), gameName(s.Say, game, s.table.Games))
}

func (s *ticketScreen) BackButton() kit.Button {
	return kit.Button{ID: "boards", Sign: kit.ArrowLeft, Label: s.Say.Round(s.table.Round), Tap: s.Pop}
}

// NextButton leads to a match that is not over, to a new one, or to the result.
func (s *ticketScreen) NextButton() kit.Button {
	button := kit.Button{ID: "hand in", Label: s.Say.T("ticket.show-result"), Size: 40, Primary: true, Key: host.KeyEnter, Tap: s.Pop}
	game := s.gameInPlay()
	if s.table.Matches[game].Score.Over() {
		game++
	}
	if game < s.table.Games {
		button.ID, button.Label, button.Tap = "onward", gameName(s.Say, game, s.table.Games), func() { s.goOnTo(game) }
	}
	return button
}

func (s *ticketScreen) goOnTo(game int) {
	if game == len(s.table.Matches) && !s.CheckWrite("start a ticket's next match", s.table.StartNext(s.db, s.Host.Now)) {
		return
	}
	s.ReturnTo(s)
	s.openMatch(game)
}
