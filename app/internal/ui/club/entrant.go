package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// entrantScreen corrects a name, keeps someone at a table or with a partner, or lets them go home.
// It reloads nothing, so that what is saved is what was seen.
type entrantScreen struct {
	*services.App
	tournament *tournamentScreen
	original   tournament.Entrant
	table      int
	fields     []*kit.Field
}

func (s *tournamentScreen) openEntrant(index int) {
	n := s.desk.Entrants[index]
	screen := &entrantScreen{App: s.App, tournament: s, original: n, table: n.Table}
	screen.fields = s.nameFields(n, screen.done)
	s.Push(screen)
}

// index is the entrant's place in the list, or -1. It is found anew each time,
// as another window may have changed the list.
func (s *entrantScreen) index() int { return slices.Index(s.tournament.desk.Entrants, s.original) }

func (s *entrantScreen) done() { s.save(s.original.Left, func() {}) }

// save stores the form, closes it and calls then. A change that is refused leaves it open.
func (s *entrantScreen) save(left bool, then func()) {
	index, to := s.index(), withTypedNames(s.original, s.fields)
	to.Table, to.Left = s.table, left
	// A name that the list would refuse is refused before anyone is renamed.
	tried, renamed := s.tournament.desk.Clone(), s.original
	renamed.Name, renamed.Partner = to.Name, to.Partner
	if !s.tournament.checkChange(tried.Update(index, renamed)) {
		return
	}
	s.AskSamePerson([]services.NameEdit{{Old: s.original.Name, Typed: to.Name}, {Old: s.original.Partner, Typed: to.Partner}}, func(corrected []services.NameEdit) {
		if corrected != nil {
			lineage := s.tournament.desk.Lineage
			if s.tournament.reload(); s.tournament.desk.Lineage != lineage {
				return // another window has changed the list, which the screen now says
			}
			s.original = s.tournament.desk.Entrants[index]
		}
		s.tournament.changeAndDraw(func(e *tournament.Evening) error { return e.Update(index, to) }, func() {
			s.Close(s)
			then()
		})
	})
}

// goHome saves that the entrant has left, and asks for a stand-in if that leaves a chair empty.
func (s *entrantScreen) goHome() {
	index := s.index()
	s.save(true, func() {
		for round, r := range s.tournament.desk.Rounds[:s.tournament.desk.Announced()] {
			if table, seat, seated := r.Find(index); seated && r.Tables[table].Counts == nil {
				s.tournament.askStandIn(round, table, seat)
				return
			}
		}
	})
}

// coupleButton gives the entrant a partner for the whole tournament, or takes that one away.
func (s *entrantScreen) coupleButton() kit.View {
	e, index := s.tournament, s.index()
	partner, coupled := e.desk.PartnerOf(index)
	switch {
	case e.desk.Pairs:
		return nil
	case coupled:
		return kit.Button{
			ID: "separate", Label: s.Say.T("evening.separate"), Note: s.Say.T("evening.separate-note", "Name", e.desk.Entrants[partner].Name),
			Tap: func() {
				s.save(s.original.Left, func() { e.changeAndDraw(func(e *tournament.Evening) error { return e.Separate(index) }, func() {}) })
			},
		}
	}
	return kit.Button{ID: "couple", Label: s.Say.T("evening.couple"), Note: s.Say.T("evening.couple-note"), Tap: func() {
		s.save(s.original.Left, func() { e.askPartner(index) })
	}}
}

func (s *tournamentScreen) askPartner(entrant int) {
	singles := slices.DeleteFunc(s.everyone(), func(other int) bool { return other == entrant || s.desk.Entrants[other].Couple != 0 })
	s.pushQuestion(func(f *kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("evening.couple"), MaxWidth: 1300, Body: kit.Column{
			kit.Text{Text: s.Say.T("evening.couple-with", "Name", s.desk.Entrants[entrant].Name), Ink: chalk.Yellow},
			s.entrantTiles(f, singles, func(int) string { return "" }, func(partner int) {
				s.drawAndClose(func(e *tournament.Evening) error { return e.KeepTogether(entrant, partner) })
			}),
		}}
	})
}

func (s *entrantScreen) View(f *kit.Frame) kit.View {
	return s.tournament.ifStillThere(s.index() >= 0, func() kit.View {
		s.SaveOnBack(f, s.done)
		where := s.Say.T("evening.moves-about")
		if s.table > 0 {
			where = s.Say.T("evening.kept-at", "N", strconv.Itoa(s.table))
		}
		tables := len(s.tournament.desk.Rounds[len(s.tournament.desk.Rounds)-1].Tables)
		presence := kit.Button{ID: "leave", Label: s.Say.T("evening.leave"), Note: s.Say.T("evening.leave-note"), Tap: s.goHome}
		if s.original.Left {
			presence = kit.Button{ID: "return", Label: s.Say.T("evening.return"), Note: s.Say.T("evening.return-note"), Tap: func() { s.save(false, func() {}) }}
		}
		remove := kit.Button{ID: "remove", Label: s.Say.T("evening.remove"), Quiet: true, Tap: func() {
			index := s.index()
			s.tournament.drawAndClose(func(e *tournament.Evening) error { return e.Remove(index) })
		}}
		announced := slices.ContainsFunc(s.tournament.desk.Rounds[:s.tournament.desk.Announced()], func(r tournament.Round) bool {
			_, _, seated := r.Find(s.index())
			return seated || slices.Contains(r.Out, s.index())
		})
		return kit.Page{
			Title: s.Say.T("evening.column.name"), Foot: kit.NextStep("done", s.Say.T("app.done"), s.done),
			Body: kit.Column{
				fieldRow(s.fields),
				kit.Section(s.Say.T("evening.cannot-move")), boundedStepper(f, "table", words.Capital(where), &s.table, 0, max(tables, s.original.Table, 1)),
				kit.Divider(), s.coupleButton(), kit.If(announced || s.original.Left, presence), kit.If(!announced, remove),
			},
		}
	})
}

// nameFields is a field for an entrant's name, and in a pair for their partner's.
// Enter in the last one submits them.
func (s *tournamentScreen) nameFields(n tournament.Entrant, submit func()) []*kit.Field {
	fields := []*kit.Field{s.NewField("name", n.Name, 1, scoring.MaxNameLength, nil)}
	fields[0].Placeholder = s.Say.T("evening.column.name")
	if s.desk.Pairs {
		fields = append(fields, s.NewField("partner", n.Partner, 1, scoring.MaxNameLength, nil))
		fields[1].Placeholder = s.Say.T("evening.column.partner")
	}
	fields[len(fields)-1].OnSubmit(submit)
	return fields
}

func withTypedNames(n tournament.Entrant, fields []*kit.Field) tournament.Entrant {
	n.Name = fields[0].Value()
	if len(fields) > 1 {
		n.Partner = fields[1].Value()
	}
	return n
}

func fieldRow(fields []*kit.Field) (row kit.Row) {
	for _, field := range fields {
		row = append(row, field)
	}
	return row
}
