package ui

import (
	"slices"
	"strconv"

	"couillon/app/internal/ui/kit"
	"couillon/scoring/tournament"
)

// entrantScreen corrects a name, keeps someone at a table, or lets them go home.
type entrantScreen struct {
	*eveningScreen
	was    tournament.Entrant
	table  int
	fields []*kit.Field
}

// Enter loads nothing, so that what is saved is what was seen.
func (*entrantScreen) Enter() {}
func (*entrantScreen) Leave() {}

func (s *eveningScreen) openEntrant(index int) {
	n := s.desk.Entrants[index]
	screen := &entrantScreen{eveningScreen: s, was: n, table: n.Table}
	screen.fields = s.nameFields(n, screen.done)
	s.Push(screen)
}

// index is found anew each time, as another window may have changed the list.
func (s *entrantScreen) index() int { return slices.Index(s.desk.Entrants, s.was) }

func (s *entrantScreen) done() { s.save(s.was.Left) }

func (s *entrantScreen) save(left bool) bool {
	to := named(tournament.Entrant{Table: s.table, Left: left}, s.fields)
	ok := s.change(func(e *tournament.Evening) error { return e.Update(s.index(), to) })
	if ok {
		s.Pop()
	}
	return ok
}

// leave goes on to the stand-in if that leaves an empty chair.
func (s *entrantScreen) leave() {
	index, round := s.index(), s.roundOnShow()
	if !s.save(true) || round < 0 {
		return
	}
	if table, seat, seated := s.desk.Rounds[round].Find(index); seated && s.desk.Rounds[round].Tables[table].Counts == nil {
		s.askStandIn(round, table, seat)
	}
}

func (s *entrantScreen) View(f *kit.Frame) kit.View {
	return s.within(s.index() >= 0, func() kit.View {
		s.backSaves(f, s.done)
		where := s.Say.T("evening.moves-about")
		if s.table > 0 {
			where = s.Say.T("evening.kept-at", "N", strconv.Itoa(s.table))
		}
		tables := len(s.desk.Rounds[len(s.desk.Rounds)-1].Tables)
		presence := kit.Button{ID: "leave", Label: s.Say.T("evening.leave"), Note: s.Say.T("evening.leave-note"), Tap: s.leave}
		if s.was.Left {
			presence = kit.Button{ID: "return", Label: s.Say.T("evening.return"), Note: s.Say.T("evening.return-note"), Tap: func() { s.save(false) }}
		}
		remove := kit.Button{ID: "remove", Label: s.Say.T("evening.remove"), Quiet: true, Tap: func() {
			if s.change(func(e *tournament.Evening) error { return e.Remove(s.index()) }) {
				s.Pop()
			}
		}}
		announced := slices.ContainsFunc(s.desk.Rounds[:s.desk.Announced()], func(r tournament.Round) bool {
			_, _, seated := r.Find(s.index())
			return seated || slices.Contains(r.Out, s.index())
		})
		return kit.Page{
			Title: s.Say.T("evening.column.name"), Foot: mainStep("done", s.Say.T("app.done"), s.done),
			Body: kit.Column{
				fieldRow(s.fields),
				kit.Section(s.Say.T("evening.cannot-move")), bounded(f, "table", capital(where), &s.table, 0, max(tables, s.was.Table, 1)),
				kit.Rule(), kit.If(announced || s.was.Left, presence), kit.If(!announced, remove),
			},
		}
	})
}
