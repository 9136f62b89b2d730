package seating

import (
	"reflect"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// handoversView lists the substitutions that were made, each to be put right. It is nil if there are none.
func (s *namesScreen) handoversView() kit.View {
	if s.begun == nil || s.match.Substitutions == nil {
		return nil
	}
	var rows kit.Column
	for i, h := range table.Handovers(s.match.Labels) {
		rows = append(rows, kit.Button{ID: kit.IndexedID("substitution", i), Quiet: true, Body: gameview.Handover(s.Say, s.match, h), Tap: func() {
			s.Push(&handoverScreen{App: s.App, parent: s, handover: h, place: h.After})
		}})
	}
	return rows
}

// saveHandover saves a match's labels and shows them on the names screen, where what was typed in other seats stays.
func (s *namesScreen) saveHandover(labels scoring.Labels) {
	s.ReturnTo(s)
	s.begun.Save(labels)
	saved := s.begun.Live.Match // if another window was first, this is what it saved
	for seat := range s.players {
		if saved.Player(seat) != s.match.Player(seat) {
			s.setName(seat, saved.Player(seat))
		}
	}
	if !reflect.DeepEqual(saved.Bench, s.match.Bench) {
		s.bench = benchOf(saved)
	}
	s.match = saved
}

// handoverScreen moves a substitution to the deal at which it was really made, or takes it back.
type handoverScreen struct {
	*services.App
	parent   *namesScreen
	handover table.Handover
	place    int
}

func (s *handoverScreen) View(f *kit.Frame) kit.View {
	m, h := s.parent.match, s.handover
	save := func() { s.parent.saveHandover(h.MovedTo(m.Labels, s.place)) }
	f.OnBack(save)

	places := h.Places(m)
	stepTo := func(at int) func() {
		if at < 0 || at >= len(places) {
			return nil
		}
		return func() { s.place = places[at] }
	}
	at := slices.Index(places, s.place)
	deal := s.Say.DealNumber(scoring.CountDeals(m.Deals[:s.place]))

	takeBack := kit.Button{ID: "take back", Label: s.Say.T("seating.take-back"), Note: s.Say.T("seating.take-back-later"), Ink: chalk.Red}
	if without := h.TakenBack(m); !seatsSomeoneTwice(m.Labels, without) {
		takeBack.Note, takeBack.Tap = s.Say.T("seating.take-back-note"), func() { s.parent.saveHandover(without) }
	}
	return kit.Page{
		Title: s.Say.T("seating.substitution"), Centred: true, MaxWidth: 700, Foot: takeBack,
		Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: save}},
		Body: kit.Column{
			s.parent.replacementsView(f, h.Replacements),
			kit.Text{Text: s.Say.T("seating.from-which-deal"), Ink: chalk.Grey}, kit.Stepper(f, "from", deal, stepTo(at-1), stepTo(at+1)),
		},
	}
}
