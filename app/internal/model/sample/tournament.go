package sample

import (
	"couillon/scoring"
	"couillon/scoring/tournament"
)

var (
	firstNames = []string{"Odile", "Marcel", "Jeanne", "Léon", "Émile", "Annemie", "Jos", "Gertrud", "Fernand", "Marie-Thérèse", "Willy", "Agnès", "Hubert", "Zoé", "Karl-Heinz", "Rita", "Désiré", "Bernadette", "Piet", "Irène", "Norbert"}
	surnames   = []string{"Lejoly", "Marichal", "Van den Broeck", "Müller", "Dethier", "Peeters", "Solheid", "Gabriel", "Thunus", "Claes", "Schröder", "Piette", "Lecoq", "Maes", "Hennes", "Bodarwé", "Noël", "Jacobs", "Curtz", "Wansart"}
)

// Names is up to 420 different names, the same ones each time.
func Names(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = firstNames[i%len(firstNames)] + " " + surnames[i%len(surnames)]
	}
	return names
}

// Tournament is a Malmedy tournament of eight deals a round, with its first rounds played.
func Tournament(players, rounds, played int) tournament.Evening {
	variant, err := scoring.Lookup("malmedy")
	must(err)
	e := tournament.Evening{Name: "Concours d'Oudler", Variant: variant, Rules: variant.Rules, Seed: 1}
	e.Rules.Deals, e.Rules.Tie = 8, scoring.TieBothWin
	for _, name := range Names(players) {
		e.Entrants = append(e.Entrants, tournament.Entrant{Name: name})
	}
	must(e.SetRounds(rounds))
	for r := range played {
		must(e.Announce(r))
		for t := range e.Rounds[r].Tables {
			must(e.Record(r, t, [2]int{(5*t+3*r)%13 - 3, 10 - (3*t+r)%8}))
		}
		must(e.Close(r))
	}
	return e
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
