package ui

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// listedTournament is a tournament as a list shows it.
type listedTournament struct {
	store.Tournament
	winners []string // once it is over
}

func (a *app) listTournaments(by store.Filter, limit int) ([]listedTournament, error) {
	found, err := a.db.Tournaments(by, limit)
	listed := make([]listedTournament, len(found))
	for i, t := range found {
		if listed[i].Tournament = t; !t.Over() {
			continue
		}
		for _, s := range t.Standings() {
			if s.Place == 1 {
				listed[i].winners = append(listed[i].winners, t.Entrants[s.Entrant].String())
			}
		}
	}
	return listed, err
}

// tournamentsScreen lists the tournaments, and starts a new one.
type tournamentsScreen struct {
	*app
	listed []listedTournament
	more   int // times that older ones were asked for
	err    error
}

func (s *tournamentsScreen) limit() int {
	const atOnce = 12
	return (s.more + 1) * atOnce
}

func (s *tournamentsScreen) Enter() { s.listed, s.err = s.listTournaments(store.Filter{}, s.limit()) }

func (s *tournamentsScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.fault(s.err), kit.If(len(s.listed) == 0, kit.Text{S: s.Say.T("evening.none"), Size: kit.Heading, Ink: chalk.Grey})}
	for _, t := range s.listed {
		body = append(body, s.tournamentCard(f, t))
	}
	if len(s.listed) == s.limit() {
		body = append(body, kit.Button{ID: "older", Label: s.Say.T("history.older"), Tap: func() { s.more++; s.Enter() }})
	}
	return kit.Page{
		Title: s.Say.T("evening.tournaments"), Body: body, Middle: len(s.listed) == 0,
		Foot: mainStep("new tournament", s.Say.T("evening.new"), func() { s.Push(s.newSetUp(s.listed)) }),
	}
}

// loadTournaments finds those that started within the page's stretch of time.
func (s *historyScreen) loadTournaments() (err error) {
	by := s.by.Filter
	if s.more {
		by.From = s.matches[len(s.matches)-1].Started
	}
	if s.offset > 0 {
		before, err := s.db.History(s.by.Filter, s.offset-1, 1)
		if err != nil || len(before) == 0 {
			return err
		}
		by.Until = before[0].Started
	}
	s.tournaments, err = s.listTournaments(by, pageSize)
	return err
}

// allTournaments leads on from a page that may not hold all of its tournaments.
func (s *historyScreen) allTournaments() kit.View {
	return kit.If(len(s.tournaments) == pageSize,
		kit.Button{ID: "tournaments", Label: s.Say.T("evening.tournaments"), Tap: func() { s.open(&tournamentsScreen{app: s.app}) }})
}

// removedTournament is a line of the bin.
func (s *binScreen) removedTournament(f *kit.Frame, t store.Tournament) kit.View {
	about := kit.Note(words.Join(s.Say.T("evening.tournament"), s.Say.Briefly(t.Started, f.Now), s.entrantCount(t.Pairs, len(t.Entrants))))
	return kit.Row{kit.Lines{kit.Paragraph(t.Name), about}, kit.Button{ID: "put back " + t.ID, Label: s.Say.T("bin.put-back"), Ink: chalk.Green, Once: true, Tap: func() {
		if desk, err := organiser.Open(s.db, s.World.Now, t.ID); s.loaded(err) && s.saved(desk.SetRemoved(false)) {
			s.Enter()
		}
	}}.Snug(f)}
}

// tournamentCard says how a tournament stands, and opens it.
func (a *app) tournamentCard(f *kit.Frame, t listedTournament) kit.View {
	state, ink := a.Say.T("evening.not-begun"), chalk.Yellow
	if announced := t.Announced(); t.Over() {
		state, ink = a.Say.T("evening.first-place", "Names", words.List(t.winners)), chalk.White
	} else if announced > 0 {
		state = words.Join(a.Say.Round(announced-1), a.Say.T("evening.stage."+string(t.Rounds[announced-1].Stage)))
	}
	lines := kit.Lines{
		kit.Text{S: t.Name, Size: kit.Heading, Ink: ink, Align: chalk.Left},
		kit.Paragraph(state),
		kit.Note(words.Join(capital(a.Say.When(t.Started, f.Now)), a.entrantCount(t.Pairs, len(t.Entrants)), a.Say.Format(&t.Evening))),
		kit.If(t.Twin, kit.Text{S: a.Say.T("evening.twin"), Size: kit.Small, Ink: chalk.Red, Align: chalk.Left}),
	}
	return kit.Button{ID: "tournament " + t.ID, Body: lines, Ink: ink, Tap: func() {
		if desk, err := organiser.Open(a.db, a.World.Now, t.ID); a.loaded(err) {
			a.Push(&eveningScreen{app: a, desk: desk})
		}
	}}
}

func (a *app) entrantCount(pairs bool, n int) string {
	if pairs {
		return a.Say.N("evening.pairs", n)
	}
	return a.Say.N("seating.players", n)
}

// mainStep is the button at the foot of a page that takes the evening on.
func mainStep(id, label string, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Size: kit.Heading, Ink: chalk.Yellow, Main: true, Once: true, Tap: tap}
}
