package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// The keys of the settings by which the app comes back to a tournament.
const (
	keyTournament = "evening"       // the tournament that is open
	keyTableMatch = "evening-board" // the match of one of its tables, while that is on show
)

// tournamentScreen is a tournament at a glance. It is the parent of all the tournament's other screens.
type tournamentScreen struct {
	*services.App
	desk *organiser.Desk
	err  error // of the last load
	// drawTried is the lineage for which [tournamentScreen.drawIfDue] last drew.
	drawTried string
}

// OpenTournament shows a saved tournament.
func OpenTournament(a *services.App, id string) {
	desk, err := organiser.Open(a.Store, a.Host.Now, id)
	if a.CheckRead("open a tournament", err) {
		a.Push(&tournamentScreen{App: a, desk: desk})
	}
}

// ReopenTournament starts the app on a first screen, with the tournament that
// was open when it stopped over it. It reports whether there was one.
func ReopenTournament(a *services.App, first kit.Screen) bool {
	if !a.IsOn(keyTournament) {
		return false
	}
	desk, err := organiser.Open(a.Store, a.Host.Now, a.Setting(keyTournament))
	a.Log.Error("reopen a tournament", err) // the list of tournaments tells the user
	if err != nil || desk.Removed {
		return false
	}
	s, matchID := &tournamentScreen{App: a, desk: desk}, a.Setting(keyTableMatch)
	a.StartOver(first, &listScreen{App: a}, s)
	for r, round := range desk.Rounds {
		number := slices.IndexFunc(round.Tables, func(t tournament.Table) bool { return slices.Contains(t.Matches, matchID) })
		if number < 0 {
			continue
		}
		a.ReturnTo(s, &roundScreen{App: a, tournament: s, round: r})
		t, err := table.Open(a.Store, a.Host.Now, matchID)
		a.Log.Error("reopen a tournament's match", err) // the round tells the user, if asked for that table
		if err == nil {
			a.Routes.TournamentMatch(t, &tableMatch{s, r, number}, false)
		}
	}
	return true
}

func (s *tournamentScreen) Enter() {
	s.refresh()
	s.drawIfDue()
}

func (s *tournamentScreen) Leave() { s.Remember(keyTournament, "") }

// refresh loads what has changed, and makes the tournament the place to return to
// after a restart. Each of its main screens calls it on coming to the top.
func (s *tournamentScreen) refresh() {
	s.reload()
	s.Remember(keyTournament, s.desk.ID)
	s.Remember(keyTableMatch, "")
}

func (s *tournamentScreen) reload() {
	s.err = s.desk.Reload()
	s.Log.Error("reload a tournament", s.err)
}

func (s *tournamentScreen) presentCount() (n int) {
	for _, entrant := range s.desk.Entrants {
		if !entrant.Left {
			n++
		}
	}
	return n
}

// currentRound is the first round that is not closed, or -1.
func (s *tournamentScreen) currentRound() int {
	return slices.IndexFunc(s.desk.Rounds, func(r tournament.Round) bool { return r.Stage != tournament.Closed })
}

// roundState says what a round is waiting for.
func (s *tournamentScreen) roundState(round int) (string, chalk.Ink) {
	r := s.desk.Rounds[round]
	switch missing := len(r.Missing()); {
	case r.Stage == tournament.Draft:
		return s.Say.T("evening.stage.draft"), chalk.White
	case s.firstDispute(round) >= 0:
		return s.Say.T("evening.disputed"), chalk.Red
	case r.Stage == tournament.Closed:
		return s.Say.T("evening.stage.closed"), chalk.Green
	case round > organiser.RoundInPlay(&s.desk.Evening) && !r.Begun():
		return s.Say.T("evening.seating-fixed"), chalk.White
	case !organiser.HasAResult(r):
		return s.Say.N("evening.missing", missing), chalk.White
	case missing > 0:
		return s.Say.N("evening.missing", missing), chalk.Red
	}
	return s.Say.T("evening.all-in"), chalk.Green
}

// warnings tells of a load that failed, and of what is unfair in the seating.
func (s *tournamentScreen) warnings() kit.View {
	var lines kit.Lines
	if s.err != nil {
		lines = append(lines, s.ErrorView(s.err))
	}
	if repeats := s.Say.Repeats(s.desk.Repeats()); repeats != "" {
		lines = append(lines, kit.Text{Text: s.Say.T("evening.repeats", "Repeats", repeats), Size: kit.Small, Ink: chalk.Red})
	}
	if names := organiser.OutTwiceInARow(&s.desk.Evening); names != nil {
		lines = append(lines, kit.Text{Text: s.Say.T("evening.out-twice", "Names", s.Say.And(names)), Size: kit.Small, Ink: chalk.Red})
	}
	return kit.If(lines != nil, lines)
}

func (s *tournamentScreen) nextStep() kit.View {
	switch round := s.currentRound(); {
	case len(s.desk.Disputes) > 0:
		return s.disputeButton(0)
	case round < 0:
		return kit.NextStep("next", s.Say.T("evening.final-ranking"), s.openStandings)
	case len(s.desk.Rounds[round].Tables) == 0:
		return kit.NextStep("next", s.Say.T("evening.add-players"), func() { s.Push(s.newEntrants()) })
	default:
		return kit.NextStep("next", s.Say.T("evening.go-to", "N", strconv.Itoa(round+1)), func() { s.openRound(round) })
	}
}

func (s *tournamentScreen) View(f *kit.Frame) kit.View {
	e := &s.desk.Evening
	entry := func(id, label, note string, tap func()) kit.Button {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, MinHeight: f.ByDevice(96, 56), Tap: tap}
	}
	var rounds []kit.View
	for r := range e.Rounds {
		state, ink := s.roundState(r)
		b := entry(kit.IndexedID("round", r), s.Say.Round(r), state, func() { s.openRound(r) })
		b.Ink, b.Primary, b.Quiet = ink, r == s.currentRound(), e.Rounds[r].Stage == tournament.Draft
		rounds = append(rounds, b)
	}
	body := kit.Column{
		s.versionsButton(),
		kit.Text{Text: words.Join(words.Capital(s.Say.Date(s.desk.Day(f.Now.Location()))), s.Say.Format(e), s.Say.N("evening.round-count", len(e.Rounds))), Size: kit.Small, Ink: chalk.Grey},
		kit.Grid{MinWidth: f.ByDevice(240, 140), Views: []kit.View{
			entry("players", s.Say.T("names.players"), s.Say.EntrantCount(e.Pairs, s.presentCount()), func() { s.Push(s.newEntrants()) }),
			entry("standings", s.Say.T("evening.standings"), s.Say.T("evening.standings-note"), s.openStandings),
			entry("projector", s.Say.T("evening.projector"), s.Say.T("evening.projector-note"), func() { hall.ProjectTournament(s.App, s.desk, hall.FollowTournament, true) }),
			entry("set-up", s.Say.T("evening.set-up"), s.Say.T("evening.set-up-note"), s.changeSetUp),
			kit.If(e.Over(), entry("season", s.Say.T("season.season"), s.Say.T("evening.season-note"), func() { s.Routes.SeasonsOf(s.desk.ID) })),
			kit.If(e.Fee > 0, entry("fees", s.Say.T("evening.fees"), s.takings(), func() { s.Push(&feesScreen{App: s.App, tournament: s}) })),
		}},
		kit.Section(s.Say.T("evening.rounds")), kit.Grid{MinWidth: f.ByDevice(240, 140), Views: rounds, KeepWidth: true}, s.warnings(),
	}
	return kit.Page{Title: e.Name, MaxWidth: 1100, Body: append(body, s.leaders(f)...), Foot: s.nextStep()}
}

// ifStillThere is the view of one round or one entrant, or a message if another window has taken that away.
func (s *tournamentScreen) ifStillThere(exists bool, view func() kit.View) kit.View {
	if exists {
		return view()
	}
	return kit.Page{Title: s.desk.Name, Centred: true, Body: kit.Text{Text: words.Sentence(s.Say.T("evening.stale"))}}
}
