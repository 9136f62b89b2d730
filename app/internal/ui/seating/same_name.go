package seating

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// samePlayer finds two seats with one name, or with two spellings that were merged into one player.
func samePlayer(a *services.App, labels scoring.Labels) (first, second int, found bool) {
	if first, second, found := table.NameInTwoSeats(labels); found || labels.Players == nil {
		return first, second, found
	}
	return table.NameInTwoSeats(scoring.Labels{Players: afterMerges(a, labels.Players...), Dummy: labels.Dummy})
}

// afterMerges gives each spelling that was merged into a player as that player's name.
func afterMerges(a *services.App, names ...string) []string {
	now, err := a.Store.AfterMerges(names)
	if err != nil {
		a.Log.Error("look for merged names", err) // they then count as they are written
		return names
	}
	return now
}

// askedAboutSameName asks about a name in two seats, if there is one. A match
// that was stored so may stay so, as long as its players are left alone.
func (s *namesScreen) askedAboutSameName() bool {
	first, second, found := samePlayer(s.App, s.seated().Labels)
	if !found || s.start == nil && !s.playersChanged() {
		return false
	}
	s.askAboutSameName(first, second)
	return true
}

func (s *namesScreen) askAboutSameName(first, second int) {
	field, number := s.players[second], strconv.Itoa(second+1)
	name := field.Value()
	s.ask(func(*kit.Frame) kit.View {
		text := s.Say.T("names.same", "First", strconv.Itoa(first+1), "Second", number, "Name", name)
		return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Text{Text: text, Size: kit.Heading}, Foot: kit.Row{
			kit.Button{ID: "change name", Label: s.Say.T("names.change"), Primary: true, LeadsToTyping: true, Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: func() {
				s.Pop()
				s.choose(second)
				s.Focus(field)
			}},
			kit.Button{ID: "no name", Label: s.Say.T("names.leave-unnamed", "N", number), MinHeight: kit.OutcomeHeight, Tap: func() {
				s.Pop()
				s.setName(second, "")
				s.done()
			}},
		}}
	})
}

// sameNameWarning shows while a name is in two seats, and is otherwise nil.
func (s *namesScreen) sameNameWarning() kit.View {
	_, seat, found := table.NameInTwoSeats(s.seated().Labels)
	if !found {
		return nil
	}
	return kit.Text{Text: s.Say.T("names.twice", "Name", s.players[seat].Value()), Ink: chalk.Red}
}
