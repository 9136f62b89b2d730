package history

import (
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

const PageSize, DaysPerPage = pageSize, daysPerPage

// ListedMatches is those on the screen, or in the evenings that it lists.
func ListedMatches(screen kit.Screen) (all []model.Listed, err error) {
	s, isHistory := screen.(*historyScreen)
	if !isHistory {
		return screen.(*eveningScreen).matches, nil
	}
	var ids []string
	for _, e := range s.evenings {
		for _, m := range e.All {
			ids = append(ids, m.ID)
		}
	}
	all, err = s.Store.Some(ids)
	return append(all, s.matches...), err
}

func ListedTournaments(s kit.Screen) []gameview.ListedTournament {
	return s.(*historyScreen).tournaments
}

func FilteredScreen(a *services.App, by model.Filter) kit.Screen {
	return newHistoryScreen(a, filter{Filter: by})
}
