package play

import (
	"slices"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/scoring"
)

func (s *tableScreen) OpenNames() { s.Push(s.namesScreen()) }

func (s *tableScreen) namesScreen() kit.Screen {
	if s.tournament != nil || s.toCorrect {
		return seating.NamesAtTable(s.App, s.table, s.rename, nil)
	}
	return seating.NamesAtTable(s.App, s.table, s.rename, func(next scoring.Match) {
		s.RememberNames(next)
		startMatch(s.App, next, s.table.Match.ID)
	})
}

func (s *tableScreen) rename(labels scoring.Labels) bool {
	same := slices.Equal(labels.Players, s.table.Match.Players) && slices.Equal(labels.Sides, s.table.Match.Sides)
	saved := s.checkChange("save the names", s.table.Label(labels))
	if saved && s.Playing() && !same && s.tournament == nil {
		s.RememberNames(s.table.Match)
	}
	return saved
}
