package seating

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// BegunMatch is a match on the table, whose names are being changed.
type BegunMatch struct {
	Live         *table.LiveMatch
	Save         func(scoring.Labels) bool // reports whether it could
	StartNext    func(scoring.Match)       // nil unless a rematch can follow
	InTournament bool                      // where nobody joins or goes home
}

// NamesAtTable changes the names of a match that has begun, and asks what the change means where that matters.
func NamesAtTable(a *services.App, at BegunMatch) kit.Screen {
	s := newNamesScreen(a, at.Live.Match)
	s.begun, s.saveNames = &at, s.saveNamesAtTable
	return s
}

func (s *namesScreen) saveNamesAtTable(typed scoring.Labels) {
	m := s.withBench(s.begun.Live.Match)
	replaced := s.otherPeople(table.Replacements(m, typed))
	mended := table.NamesCorrected(m, typed)
	canMend := !seatsSomeoneTwice(m.Labels, mended)
	switch over := s.begun.Live.Score.Over(); {
	case over && s.begun.StartNext != nil && (replaced != nil || otherSides(m.Labels, typed) != nil || dummyMoved(m.Labels, typed)):
		s.askWhichMatch(typed, slices.Concat(replaced, otherSides(m.Labels, typed)), canMend)
	case over && !canMend:
		s.ask(s.message(s.Say.T("seating.sat-elsewhere")))
	case over, canMend && replaced == nil:
		s.saveAndClose(mended)
	case canMend && table.HasPlayed(m, replaced):
		s.askSubstituteOrMistake(typed, replaced)
	default:
		s.saveAndClose(table.Substituted(m, typed))
	}
}

// saveAndClose leaves the names screen open if that fails, with all that was typed.
func (s *namesScreen) saveAndClose(labels scoring.Labels) {
	if s.Top() != kit.Screen(s) {
		s.ReturnTo(s)
	}
	if s.begun.Save(s.withLeavers(labels)) {
		s.Close(s)
	}
}

// otherPeople leaves out the replacements by another spelling of the same player.
func (s *namesScreen) otherPeople(replacements []table.Replacement) (others []table.Replacement) {
	for _, r := range replacements {
		if !among(afterMerges(s.App, r.New), r.Old) {
			others = append(others, r)
		}
	}
	return others
}

// otherSides lists the sides that get another name.
func otherSides(was, typed scoring.Labels) (renamed []table.Replacement) {
	for i, old := range was.Sides {
		r := table.Replacement{Seat: i, Old: old} // a side has the colour of its first seat
		if typed.Sides != nil {
			r.New = typed.Sides[i]
		}
		if table.IsAnotherName(r.Old, r.New) {
			renamed = append(renamed, r)
		}
	}
	return renamed
}

func dummyMoved(was, typed scoring.Labels) bool {
	return was.Dummy != nil && !typed.IsDummy(*was.Dummy)
}

// seatsSomeoneTwice reports whether a change would give someone two seats in one deal. A file may have come so.
func seatsSomeoneTwice(was, is scoring.Labels) bool {
	_, _, before := table.NameInTwoSeats(was)
	_, _, after := table.NameInTwoSeats(is)
	return after && !before
}

func (s *namesScreen) askSubstituteOrMistake(typed scoring.Labels, replaced []table.Replacement) {
	m, n := s.withBench(s.begun.Live.Match), len(replaced)
	deal := strconv.Itoa(scoring.CountDeals(m.Deals) + 1)
	s.ask(func(f *kit.Frame) kit.View {
		return s.choice(f, replaced, s.Say.T("seating.what-happened"),
			kit.Button{ID: "substitute", Label: s.Say.N("seating.substitute", n, "Deal", deal), Note: s.Say.N("seating.substitute-note", n), Tap: func() {
				s.saveAndClose(table.Substituted(m, typed))
			}},
			kit.Button{ID: "mend", Label: s.Say.N("seating.mend", n), Note: s.Say.T("seating.mend-note"), Tap: func() {
				s.saveAndClose(table.NamesCorrected(m, typed))
			}})
	})
}

func (s *namesScreen) askWhichMatch(typed scoring.Labels, replaced []table.Replacement, canMend bool) {
	m := s.withBench(s.begun.Live.Match)
	s.ask(func(f *kit.Frame) kit.View {
		played := kit.Button{ID: "match played", Label: s.Say.T("seating.played"), Note: s.Say.T("seating.sat-elsewhere")}
		if canMend {
			played.Note, played.Tap = s.Say.T("seating.played-note"), func() { s.saveAndClose(table.NamesCorrected(m, typed)) }
		}
		next := kit.Button{ID: "next match", Label: s.Say.T("seating.next"), Note: s.Say.T("seating.next-note"), Tap: func() {
			s.ReturnTo(s)
			SettleNamesThen(s.App, table.RematchWith(m, typed), s.begun.StartNext)
		}}
		return s.choice(f, replaced, s.Say.T("seating.which-match"), next, played)
	})
}

// choice is a page that tells a change of names, and offers what it may mean.
func (s *namesScreen) choice(f *kit.Frame, replaced []table.Replacement, asked string, answers ...kit.Button) kit.View {
	var buttons []kit.View
	for _, b := range answers {
		b.Size, b.Primary, b.MinHeight = kit.Heading, true, f.ByDevice(110, 76)
		buttons = append(buttons, b)
	}
	return kit.Page{
		Title: s.Say.T("names.title"), Centred: true,
		Body: kit.Column{
			s.replacementsView(f, replaced), kit.Text{Text: asked, Size: kit.Title, Ink: chalk.Green},
			kit.Grid{MinWidth: f.ByDevice(600, 300), Views: buttons},
		},
		Foot: kit.Button{ID: "cancel", Label: s.Say.T("correct.leave"), Quiet: true, Tap: func() { s.Close(s) }},
	}
}

func (s *namesScreen) replacementsView(f *kit.Frame, replaced []table.Replacement) kit.View {
	var lines []kit.View
	everyone := slices.Concat(evening.Present(s.match), s.seated().Players)
	for _, r := range replaced {
		old, name := words.Short(r.Old, everyone...), words.Short(r.New, everyone...)
		text := s.Say.T("seating.instead", "New", name, "Old", old)
		switch {
		case name == "":
			text = s.Say.T("seating.nobody-instead", "Old", old)
		case old == "":
			text = s.Say.T("seating.instead-of-nobody", "New", name)
		}
		lines = append(lines, kit.Text{Text: text, Size: kit.Heading, Ink: Ink(s.match, r.Seat)})
	}
	return kit.Grid{MinWidth: f.ByDevice(400, 300), Views: lines}
}

// message is a page that says why the names cannot be kept.
func (s *namesScreen) message(text string) func(*kit.Frame) kit.View {
	return func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Text{Text: text, Size: kit.Heading}, Foot: kit.Row{
			kit.Button{ID: "change name", Label: s.Say.T("names.change"), Primary: true, MinHeight: kit.OutcomeHeight, Tap: s.Pop},
			kit.Button{ID: "cancel", Label: s.Say.T("correct.leave"), MinHeight: kit.OutcomeHeight, Tap: func() { s.Close(s) }},
		}}
	}
}
