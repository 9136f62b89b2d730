package play

import (
	"slices"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/scoring"
)

func (s *tableScreen) OpenNames() { s.Push(s.namesScreen()) }

func (s *tableScreen) namesScreen() kit.Screen {
	at := seating.BegunMatch{Table: s.table, Save: s.rename, InTournament: s.tournament != nil}
	if s.tournament == nil && !s.toCorrect {
		at.StartNext = func(next scoring.Match) {
			s.RememberNames(next)
			startMatch(s.App, next, s.table.Match.ID)
		}
	}
	return seating.NamesAtTable(s.App, at)
}

func (s *tableScreen) rename(labels scoring.Labels) bool {
	same := slices.Equal(labels.Players, s.table.Match.Players) && slices.Equal(labels.Sides, s.table.Match.Sides)
	saved := s.checkChange("save the names", s.table.Label(labels))
	if saved && s.Playing() && !same && s.tournament == nil {
		s.RememberNames(s.table.Match)
	}
	return saved
}
