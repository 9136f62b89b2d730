package sample

import (
	"math/rand/v2"
	"time"

	"couillon/scoring/season"
)

// SeasonEvenings is the places of some weekly evenings from September 2026 on. Each of some people misses about one in five.
func SeasonEvenings(people, evenings int) []season.Evening {
	dice, names := rand.New(rand.NewPCG(1, 2)), Names(people)
	all := make([]season.Evening, evenings)
	for i := range all {
		all[i].Name, all[i].Date = "Café du Marché", time.Date(2026, time.September, 4+7*i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for _, person := range dice.Perm(people) {
			if dice.IntN(5) > 0 {
				all[i].Placings = append(all[i].Placings, season.Placing{Name: names[person], Place: len(all[i].Placings) + 1})
			}
		}
	}
	return all
}
