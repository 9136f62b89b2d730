package season_test

import (
	"fmt"

	"couillon/scoring/season"
)

func ExampleSeason_Standings() {
	winter := season.Season{Name: "Winter", Best: 2, Guests: []string{"Luc"}, Evenings: []season.Evening{
		{Date: "2026-10-02", Placings: []season.Placing{{Name: "Odile", Place: 1}, {Name: "Marcel", Place: 2}, {Name: "Anne", Place: 3}}},
		{Date: "2026-11-06", Placings: []season.Placing{{Name: "Luc", Place: 1}, {Name: "Anne", Place: 2}, {Name: "Odile", Place: 3}}},
		{Date: "2026-12-04", Placings: []season.Placing{{Name: "Marcel", Place: 1}, {Name: "odile", Place: 2}}},
	}}
	for _, line := range winter.Standings() {
		fmt.Println(line.Place, line.Name, line.Points, "points from", line.Played, "evenings")
	}
	// Output:
	// 1 Odile 99 points from 3 evenings
	// 2 Marcel 99 points from 2 evenings
	// 3 Anne 97 points from 2 evenings
}
