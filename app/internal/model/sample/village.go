package sample

import (
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// VillageTournament is a tournament with all that the room may have to be told. It has four rounds of three games, ranked by
// games won, for five prizes. Two are closed, one result was corrected, and the third is half played without
// a player who has left. The first two players have very long names.
func VillageTournament(players int, leftover tournament.Leftover) tournament.Evening {
	e := Tournament(players, 4, 0)
	e.Name, e.Date, e.Prizes = "Grand concours de couyon de la Saint-Éloi", "2026-12-01", 5
	e.Rules, e.Games = e.Variant.Rules, 3
	e.Entrants[0].Name, e.Entrants[1].Name = "Marie-Antoinette de la Fontaine-Wansarte", "Wolfgang-Amadeus Müller von Hohenschwang"
	must(e.SetRankBy(tournament.GamesWon))
	must(e.SetLeftover(leftover))
	play := func(round, table int) {
		for number := range e.Games {
			game, winner := tournament.Game{}, (table+round*number+number/2)%2
			game.Winner, game.Left[1-winner] = scoring.SideAt(winner), 1+(5*table+3*round+number)%9
			must(e.RecordGame(round, table, number, game))
		}
	}
	for round := range 3 {
		must(e.Announce(round))
		for table := range e.Rounds[round].Tables {
			if round < 2 || table%2 == 0 {
				play(round, table)
			}
		}
		if round < 2 {
			must(e.Close(round))
		}
	}
	must(e.RecordGame(0, 1, 0, tournament.Game{Winner: scoring.A, Left: [2]int{0, 12}}))
	leaver := e.Entrants[0]
	leaver.Left = true
	must(e.Update(0, leaver))
	return e
}
