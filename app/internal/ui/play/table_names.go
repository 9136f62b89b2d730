package play

import (
	"slices"
	"strings"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/scoring"
)

func (s *tableScreen) OpenNames() { s.Push(s.namesScreen()) }

func (s *tableScreen) namesScreen() kit.Screen {
	at := seating.BegunMatch{Live: s.live, Save: s.rename, InTournament: s.tournament != nil}
	if s.isAtTable() {
		at.StartNext = func(next scoring.Match) {
			s.RememberNames(next)
			startMatch(s.App, next, s.live.Match.ID)
		}
	}
	return seating.NamesAtTable(s.App, at)
}

func (s *tableScreen) rename(labels scoring.Labels) bool {
	if s.tournament != nil && !s.keepsPartners(labels) {
		return false
	}
	same := slices.Equal(labels.Players, s.live.Match.Players) && slices.Equal(labels.Sides, s.live.Match.Sides)
	saved := s.checkChange("save the names", s.live.Label(labels))
	if saved && s.Playing() && !same && s.isAtTable() {
		s.RememberNames(s.live.Match)
	}
	return saved
}

// keepsPartners reports whether some names leave a tournament's partnerships whole, and otherwise says who they are.
func (s *tableScreen) keepsPartners(labels scoring.Labels) bool {
	m, seated := s.live.Match, s.tournament.Seated()
	m.Labels = labels
	_, whole := organiser.AsSeated(m, seated)
	if !whole {
		side := func(index int) string { return strings.Join(organiser.SideOf(seated, index), " & ") }
		s.Tell(s.Say.T("names.title"), s.Say.T("ticket.partners-fixed", "A", side(0), "B", side(1)))
	}
	return whole
}
