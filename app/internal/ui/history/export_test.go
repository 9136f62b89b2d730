package history

import (
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

const PageSize = pageSize

func ListedMatches(s kit.Screen) []model.Listed { return s.(*historyScreen).matches }

func ListedTournaments(s kit.Screen) []gameview.ListedTournament {
	return s.(*historyScreen).tournaments
}

func FilteredScreen(a *services.App, by model.Filter) kit.Screen {
	return newHistoryScreen(a, filter{Filter: by})
}
