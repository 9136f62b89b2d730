package tournament_test

import (
	"fmt"
	"log"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// An evening of one round at one table, from the draw to the standings.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	v, err := scoring.Lookup("malmedy")
	check(err)
	e := tournament.Evening{Name: "Kermesse", Variant: v, Rules: v.Rules, Seed: 1}
	e.Rules.Deals = 8
	check(e.SetRounds(1))
	for _, name := range []string{"Odile", "Jeanne", "Marcel", "Léon"} {
		check(e.Join(tournament.Entrant{Name: name}))
	}
	check(e.Announce(0))
	fmt.Println(e.Names(e.Rounds[0].Tables[0])) // the first and third are side A
	check(e.Record(0, 0, [2]int{4, 11}))
	check(e.Close(0))
	for _, s := range e.Standings() {
		fmt.Println(s.Place, e.Entrants[s.Entrant], s.Total)
	}
	// Output:
	// [Léon Odile Jeanne Marcel]
	// 1 Jeanne 4
	// 1 Léon 4
	// 3 Odile 11
	// 3 Marcel 11
}
