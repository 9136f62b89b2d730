package club_test

import (
	"slices"
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/tournament"
)

func TestTournamentScreensFit(t *testing.T) {
	r := uitest.New(t)
	r.Tap("tournaments")
	r.Audit("no tournaments")
	r.Tap("new tournament")
	r.Audit("set-up")

	e := sample.Tournament(43, 4, 2)
	e.Name = "Grand concours de couyon de la Saint-Éloi"
	r.Must(e.Announce(2))
	r.Must(e.Record(2, 1, [2]int{-12, 14}))
	long := e.Rounds[2].Tables[0].Seats
	for i, name := range []string{"Marie-Antoinette de la Fontaine-Wansarte", "Wolfgang-Amadeus Müller von Hohenschwang"} {
		e.Entrants[long[2*i]].Name = name
	}
	r.Must(e.Join(tournament.Entrant{Name: "Léa Tard"}))
	desk := r.OpenTournament(e)
	visit := func(name string, ids ...string) {
		r.LayoutOnly = true
		r.Tap(ids...)
		r.Audit(name)
	}
	visit("evening")
	visit("tournaments", "back")
	visit("players", "tournament "+desk.ID, "players")
	visit("entrant", "entrant "+e.Entrants[long[0]].Name)
	r.Tap("done", "remembered")
	r.Audit("regulars")
	r.Tap("back")
	paste(r, "Liste des inscrits\nOdile Lejoly\nMaximiliaan van Oranje-Nassau tot Herck\nPol Ax")
	visit("preview")
	visit("round", "back", "done", "next")
	visit("result", "table 0", "key -", "key 1", "key 2")
	visit("query", "next", "key 9", "key 9", "save")
	visit("round more", "mend", "back", "more")
	visit("swap", "swap", "entrant "+e.Entrants[long[0]].Name)
	visit("stand-in", "back", "back", "more", "stand in", "absent "+e.Entrants[long[0]].Name)
	visit("projected seating", "back", "projector")
	visit("draft", "back", "back", "round 3")
	visit("draw again", "more", "redraw")
	visit("changed set-up", "back", "back", "set-up")
	visit("standings", "back", "standings")
	visit("projected standings", "projector")

	pairs := sample.Tournament(0, 12, 0)
	pairs.Pairs = true
	for two := range slices.Chunk(sample.Names(26), 2) {
		pairs.Entrants = append(pairs.Entrants, tournament.Entrant{Name: two[0], Partner: two[1]})
	}
	pairs.Entrants[0] = tournament.Entrant{Name: e.Entrants[long[0]].Name, Partner: e.Entrants[long[2]].Name}
	pairs.Redraw(1)
	for round := range pairs.Rounds {
		r.Must(pairs.Announce(round))
		for table := range pairs.Rounds[round].Tables {
			r.Must(pairs.Record(round, table, [2]int{table - round, 11}))
		}
	}
	r.OpenTournament(pairs)
	visit("pairs", "players")
	visit("pair standings", "done", "standings")
	visit("projected pair standings", "projector")
}
