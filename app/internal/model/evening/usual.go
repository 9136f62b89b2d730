package evening

import (
	"cmp"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/scoring"
)

// UsualGame is the latest match under the game and rules that were played on most days, so that trying another
// changes nothing. A game that was kept counts as played on that day, and wins a tie; otherwise the most matches do.
// The matches come newest first. There must be one, or else a kept game.
func UsualGame(recent []scoring.Match, kept *scoring.Match, zone *time.Location) scoring.Match {
	type game struct {
		variant string
		rules   scoring.Rules
	}
	gameOf := func(m scoring.Match) game { return game{m.Variant.Key, m.Rules} }
	days, weight := map[game][]time.Time{}, map[game]int{}
	if kept != nil {
		recent = append(slices.Clip(recent), *kept)
		weight[gameOf(*kept)] = len(recent)
	}
	for _, m := range recent {
		g := gameOf(m)
		weight[g]++
		if day := model.DayStart(m.Started.In(zone)); !slices.ContainsFunc(days[g], day.Equal) {
			days[g] = append(days[g], day)
		}
	}
	return slices.MaxFunc(recent, func(a, b scoring.Match) int {
		return cmp.Or(len(days[gameOf(a)])-len(days[gameOf(b)]), weight[gameOf(a)]-weight[gameOf(b)])
	})
}
