package evening

import (
	"cmp"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/scoring"
)

// UsualGame is the latest match of the game that was played on most days, and then most often, so
// that trying another game once changes nothing. The matches come newest first, and there is at least one.
func UsualGame(recent []scoring.Match, zone *time.Location) scoring.Match {
	days, matches := map[string][]time.Time{}, map[string]int{}
	for _, m := range recent {
		key := m.Variant.Key
		matches[key]++
		if day := model.DayStart(m.Started.In(zone)); !slices.ContainsFunc(days[key], day.Equal) {
			days[key] = append(days[key], day)
		}
	}
	return slices.MaxFunc(recent, func(a, b scoring.Match) int {
		return cmp.Or(len(days[a.Variant.Key])-len(days[b.Variant.Key]), matches[a.Variant.Key]-matches[b.Variant.Key])
	})
}
