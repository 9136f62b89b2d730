package ui

import (
	"errors"
	"slices"
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// The keys of the settings by which the app comes back to a tournament.
const (
	keyEvening      = "evening"       // the tournament that is open
	keyEveningBoard = "evening-board" // the match of one of its tables, while that is on show
)

// eveningScreen is a tournament at a glance. Its other screens embed it, and so
// load what changed whenever they come to the top.
type eveningScreen struct {
	*app
	desk  *organiser.Desk
	depth int   // its place on the stack
	err   error // of the last load
}

// ofEvening is embedded by the screens of an open tournament. It hides the
// evening's Leave, which is for the tournament as a whole.
type ofEvening struct{ *eveningScreen }

func (ofEvening) Leave() {}

func (s *eveningScreen) Enter() {
	if s.depth == 0 {
		s.depth = s.Depth()
	}
	s.keepAwake(false)
	s.err = s.desk.Reload()
	// If these fail, so will the next change, which says why.
	_, _ = s.remember(keyEvening, s.desk.ID), s.remember(keyEveningBoard, "")
}

func (s *eveningScreen) Leave() {
	_ = s.remember(keyEvening, "") // if this fails, the next start merely opens here again
}

// resumeEvening returns to the tournament that was open when the app stopped, if one was.
func (a *app) resumeEvening(first kit.Screen) bool {
	if !a.is(keyEvening) {
		return false
	}
	desk, err := organiser.Open(a.db, a.World.Now, a.settings[keyEvening])
	if err != nil || desk.Removed {
		return false // the list of tournaments reports a fault
	}
	s, board := &eveningScreen{app: a, desk: desk}, a.settings[keyEveningBoard]
	a.Keep(0, first, &tournamentsScreen{app: a}, s)
	for r, round := range desk.Rounds {
		if t := slices.IndexFunc(round.Tables, func(t tournament.Table) bool { return slices.Contains(t.Matches, board) }); t >= 0 {
			s.openRound(r)
			if match, err := table.Open(a.db, a.World.Now, board); err == nil { // else the round says what is wrong, if asked
				s.showBoard(r, t, match)
			}
		}
	}
	return true
}

// change reports whether a change went through, and otherwise tells the user why not.
func (s *eveningScreen) change(change func(*tournament.Evening) error) bool {
	err := s.desk.Change(change)
	if _, refused := errors.AsType[*tournament.Error](err); refused {
		s.Tell(s.Say.T("evening.not-possible"), sentence(s.Say.Error(err)))
		return false
	}
	return s.saved(err)
}

func (s *eveningScreen) present() (n int) {
	for _, entrant := range s.desk.Entrants {
		if !entrant.Left {
			n++
		}
	}
	return n
}

// current is the first round that is not closed, or -1.
func (s *eveningScreen) current() int {
	return slices.IndexFunc(s.desk.Rounds, func(r tournament.Round) bool { return r.Stage != tournament.Closed })
}

// roundState says what a round is waiting for.
func (s *eveningScreen) roundState(round int) (string, chalk.Ink) {
	r := s.desk.Rounds[round]
	switch missing := len(r.Missing()); {
	case r.Stage == tournament.Draft:
		return s.Say.T("evening.stage.draft"), chalk.White
	case r.Stage == tournament.Closed:
		return s.Say.T("evening.stage.closed"), chalk.Green
	case missing > 0:
		return s.Say.N("evening.missing", missing), chalk.Red
	}
	return s.Say.T("evening.all-in"), chalk.Green
}

// warnings tells of a load that failed, and of repeats in the seating.
func (s *eveningScreen) warnings() kit.View {
	var lines kit.Lines
	if s.err != nil {
		lines = append(lines, s.fault(s.err))
	}
	if repeats := s.Say.Repeats(tournament.CountRepeats(s.desk.Rounds)); repeats != "" {
		lines = append(lines, kit.Text{S: s.Say.T("evening.repeats", "Repeats", repeats), Size: kit.Small, Ink: chalk.Red})
	}
	return kit.If(lines != nil, lines)
}

func (s *eveningScreen) nextStep() kit.View {
	switch round := s.current(); {
	case round < 0:
		return mainStep("next", s.Say.T("evening.final-ranking"), s.openStandings)
	case len(s.desk.Rounds[round].Tables) == 0:
		return mainStep("next", s.Say.T("evening.add-players"), func() { s.Push(s.newEntrants()) })
	default:
		return mainStep("next", s.Say.T("evening.go-to", "N", strconv.Itoa(round+1)), func() { s.openRound(round) })
	}
}

func (s *eveningScreen) View(f *kit.Frame) kit.View {
	e := &s.desk.Evening
	entry := func(id, label, note string, tap func()) kit.Button {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, Least: f.Pick(96, 56), Tap: tap}
	}
	var rounds []kit.View
	for r := range e.Rounds {
		state, ink := s.roundState(r)
		b := entry(kit.Nth("round", r), s.Say.Round(r), state, func() { s.openRound(r) })
		b.Ink, b.Main, b.Quiet = ink, r == s.current(), e.Rounds[r].Stage == tournament.Draft
		rounds = append(rounds, b)
	}
	ranking := organiser.NewRanking(s.Say, e)
	body := kit.Column{
		kit.Text{S: words.Join(s.Say.Format(e), s.Say.N("evening.round-count", len(e.Rounds))), Size: kit.Small, Ink: chalk.Grey},
		kit.Grid{Least: f.Pick(240, 140), Views: []kit.View{
			entry("players", s.Say.T("names.players"), s.entrantCount(e.Pairs, s.present()), func() { s.Push(s.newEntrants()) }),
			entry("standings", s.Say.T("evening.standings"), s.Say.T("evening.standings-note"), s.openStandings),
			entry("projector", s.Say.T("evening.projector"), s.Say.T("evening.projector-note"), func() { s.project(followEvening, true) }),
			entry("set-up", s.Say.T("evening.set-up"), s.Say.T("evening.set-up-note"), s.changeSetUp),
		}},
		kit.Section(s.Say.T("evening.rounds")), kit.Grid{Least: f.Pick(240, 140), Views: rounds, Even: true}, s.warnings(),
	}
	if leaders := ranking.Rows[:min(len(ranking.Rows), 3)]; len(leaders) > 0 {
		body = append(body, kit.Section(ranking.Title))
		for _, rank := range leaders {
			body = append(body, kit.Row{
				kit.Fixed{Width: f.Pick(60, 36), View: kit.Text{S: rank.Place, Size: 30, Ink: chalk.Yellow}},
				kit.Text{S: rank.Name, Size: 30, Align: chalk.Left},
				kit.Fixed{Width: f.Pick(110, 70), View: kit.Text{S: rank.Total, Size: 30, Ink: chalk.Yellow}},
			})
		}
	}
	return kit.Page{Title: e.Name, Widest: 1100, Body: body, Foot: s.nextStep()}
}

// roundOnShow is the round whose seating the room needs, or -1.
func (s *eveningScreen) roundOnShow() int {
	if last := s.desk.Announced() - 1; last >= 0 && s.desk.Rounds[last].Stage == tournament.Announced {
		return last
	}
	return -1
}

// nameHeight is the height of a tile that holds a long name and a note.
func nameHeight(f *kit.Frame) float32 { return f.TextSize(kit.Body)*2.3 + f.Pick(18, 16) }

func nameWidth(f *kit.Frame) float32 { return f.Pick(275, 220) }

func (s *eveningScreen) tileWidth(f *kit.Frame) float32 {
	if s.desk.Pairs {
		return 1.5 * nameWidth(f)
	}
	return nameWidth(f)
}

// byName sorts entrants alphabetically.
func (s *eveningScreen) byName(entrants []int) []int {
	organiser.SortByName(s.Say, entrants, func(i int) string { return s.desk.Entrants[i].String() })
	return entrants
}

// entrantTiles is a button for each of some entrants, with the entrant's name as its ID.
func (s *eveningScreen) entrantTiles(f *kit.Frame, entrants []int, note func(int) string, tap func(int)) kit.View {
	return kit.Tiles{Count: len(entrants), Least: s.tileWidth(f), High: nameHeight(f), Tile: func(i int) kit.View {
		entrant := s.desk.Entrants[entrants[i]]
		return kit.Button{ID: "entrant " + entrant.String(), Label: entrant.String(), Note: note(entrants[i]), Quiet: entrant.Left, Tap: func() { tap(entrants[i]) }}
	}}
}

// within is a screen that is about one round, or one entrant. If another window
// has taken that away, it says so instead.
func (s *eveningScreen) within(exists bool, view func() kit.View) kit.View {
	if exists {
		return view()
	}
	return kit.Page{Title: s.desk.Name, Middle: true, Body: kit.Text{S: sentence(s.Say.T("evening.stale"))}}
}
