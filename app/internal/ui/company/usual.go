package company

import (
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

const (
	mostUsualTables = 3
	// recentMatches is how far back usual tables are looked for: about ten evenings.
	recentMatches = 60
)

// UsualTables is the latest match of each of the tables that meet most often.
func UsualTables(a *services.App) ([]scoring.Match, error) {
	listed, err := a.Store.RecentlyFinished(recentMatches)
	recent := make([]scoring.Match, len(listed))
	for i, l := range listed {
		recent[i] = l.Match
	}
	zone := a.Host.Now().Location()
	tables := evening.UsualTables(recent, func(t time.Time) time.Time { return model.DayStart(t.In(zone)) })
	return tables[:min(len(tables), mostUsualTables)], err
}

// UsualTableCards offers each table by its game, its people and its house rules. A tap asks who deals.
func UsualTableCards(a *services.App, f *kit.Frame, tables []scoring.Match) kit.View {
	var cards []kit.View
	for i, m := range tables {
		people := strings.Join(shortened(m, evening.Present(m)), ", ")
		cards = append(cards, kit.Button{
			ID: kit.IndexedID("usual", i), Label: a.Say.Labelled(a.Say.Variant(m.Variant), people), Note: a.Say.HouseRules(m.Variant, m.Rules),
			Size: 30, Ink: chalk.Yellow, Primary: i == 0, MinHeight: f.ByDevice(88, kit.OutcomeHeight), Tap: func() { a.Routes.NewMatch(m) },
		})
	}
	return kit.Grid{MinWidth: f.ByDevice(380, 300), Views: cards}
}
