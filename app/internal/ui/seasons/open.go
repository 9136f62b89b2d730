package seasons

import (
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/services"
)

// openSeason is a season as a screen last loaded it.
type openSeason struct {
	id     string
	season organiser.Season
	err    error
}

func (o *openSeason) load(a *services.App) {
	o.season, o.err = organiser.LoadSeason(a.Store, o.id, a.Host.Now().Location())
	a.Log.Error("load a season", o.err)
}

// change edits a season as it is stored now, since another window or a merge
// of two names may have changed it. It reports whether that was saved, and otherwise says why not.
func change(a *services.App, id, operation string, edit func(*model.Season)) bool {
	season, err := a.Store.Season(id)
	if err == nil {
		edit(&season)
		_, err = a.Store.SaveSeason(season, a.Host.Now())
	}
	return a.CheckWrite(operation, err)
}
