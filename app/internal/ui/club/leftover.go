package club

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func leftoverName(say *words.Words, choice tournament.Leftover) string {
	return map[tournament.Leftover]string{
		tournament.SitOut:     say.T("evening.leftover.sit-out"),
		tournament.Volunteers: say.T("evening.leftover.volunteers"),
		tournament.TableOfSix: say.T("evening.leftover.six"),
	}[choice]
}

// leftoverChoices is a button for each thing that a tournament can do with those who do not fill a table.
func leftoverChoices(say *words.Words, e *tournament.Evening, choose func(tournament.Leftover)) kit.View {
	choices := e.Leftovers()
	var offered []string
	for _, choice := range choices {
		offered = append(offered, leftoverName(say, choice))
	}
	return kit.Choices("leftover", offered, slices.Index(choices, e.Leftover), 150, func(i int) { choose(choices[i]) })
}

// leftoverInDraft offers the choice where its effect shows.
func (s *roundScreen) leftoverInDraft() kit.View {
	e := s.tournament
	players := e.presentCount()
	if e.desk.Pairs {
		players *= 2
	}
	if r := e.desk.Rounds[s.round]; r.Stage != tournament.Draft || len(r.Tables) == 0 || players%4 == 0 {
		return nil
	}
	return kit.Column{
		kit.Note(strings.TrimSpace(s.Say.N("evening.left-over", players%4) + " " + s.leftoverHint())),
		leftoverChoices(s.Say, &e.desk.Evening, func(choice tournament.Leftover) {
			e.changeAndDraw(func(e *tournament.Evening) error { return e.SetLeftover(choice) }, func() {})
		}),
	}
}

// leftoverHint explains the choice that was made, or why it has no effect.
func (s *roundScreen) leftoverHint() string {
	switch e := s.tournament.desk; {
	case e.Leftover == tournament.Volunteers:
		return s.Say.T("evening.volunteers-hint")
	case e.Leftover == tournament.TableOfSix && !hasTableOfSix(e.Rounds[s.round]):
		return s.Say.T("evening.no-six-hint")
	}
	return ""
}

func hasTableOfSix(r tournament.Round) bool {
	return slices.ContainsFunc(r.Tables, func(t tournament.Table) bool { return len(t.Seats) == tournament.MaxSeats })
}

// latecomers names those who came after the round was announced and have no seat in it.
func (s *roundScreen) latecomers() kit.View {
	r := s.tournament.desk.Rounds[s.round]
	var names []string
	for _, entrant := range s.tournament.desk.Waiting(s.round) {
		if r.Stage == tournament.Announced && !slices.Contains(r.Out, entrant) {
			names = append(names, s.tournament.desk.Entrants[entrant].Names()...)
		}
	}
	return kit.If(names != nil, kit.Text{Text: s.Say.T("evening.without-seat", "Names", s.Say.And(names))})
}

// chairsToFill offers what can be done in an announced round about empty chairs and about those who wait.
func (s *roundScreen) chairsToFill() (buttons kit.Column) {
	e, r := s.tournament, s.tournament.desk.Rounds[s.round]
	if r.Stage != tournament.Announced {
		return nil
	}
	waiting := len(e.desk.Waiting(s.round))
	offer := func(id, label string, ink chalk.Ink, tap func()) {
		buttons = append(buttons, kit.Button{ID: id, Label: label, Ink: ink, IgnoreDoubleTap: true, Tap: tap})
	}
	volunteerPlays := false
	for number, t := range r.Tables {
		for _, seat := range e.emptyChairs(t) {
			name := e.seatHolders(t)[seat]
			offer("empty chair "+name, s.Say.T("evening.empty-chair", "Name", name, "N", strconv.Itoa(number+1)), chalk.Red, func() { e.askStandIn(s.round, number, seat) })
		}
		if seat := slices.Index(t.Seats, tournament.Volunteer); seat >= 0 && waiting > 0 && !t.Begun() && !volunteerPlays {
			volunteerPlays = true
			offer("relieve", s.Say.T("evening.relieve", "N", strconv.Itoa(number+1)), chalk.Green, func() { e.askStandIn(s.round, number, seat) })
		}
	}
	if e.desk.Pairs {
		waiting *= 2
	}
	if waiting >= tournament.MinPlayers || waiting > 0 && e.desk.Leftover == tournament.Volunteers && !volunteerPlays {
		round := s.round
		offer("open table", s.Say.T("evening.open-table", "N", strconv.Itoa(len(r.Tables)+1)), chalk.Green, func() {
			e.changeAndDraw(func(e *tournament.Evening) error { return e.OpenTable(round) }, func() {})
		})
	}
	return buttons
}
