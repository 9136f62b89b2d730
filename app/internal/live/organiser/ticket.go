package organiser

import (
	"slices"

	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// HashOf is how links know a tournament. Every version of it has the same hash.
func HashOf(t model.Tournament) link.TournamentHash {
	return link.HashTournament(t.Origin())
}

// Ticket is what a phone needs to score a table.
func Ticket(say *words.Words, hash link.TournamentHash, e *tournament.Evening, round, table int) link.Ticket {
	t := e.Rounds[round].Tables[table]
	return link.Ticket{
		TableRef: link.TableRef{Tournament: hash, Title: e.Name, Round: round, Table: table, Seating: link.HashSeating(e, t)},
		Variant:  e.Variant, Rules: e.Rules, Games: e.Games, Players: Names(say, e, t), Next: nextTables(e, round, t),
	}
}

// nextTables has none for a guest, who takes a chair for one round only.
func nextTables(e *tournament.Evening, round int, t tournament.Table) []int {
	next := slices.Repeat([]int{link.NotFixed}, len(t.Seats))
	if round+1 >= e.Announced() {
		return next
	}
	for seat, entrant := range t.Seats {
		switch table, _, seated := e.Rounds[round+1].Find(entrant); {
		case t.Guests[seat] != "":
		case seated:
			next[seat] = table
		case slices.Contains(e.Rounds[round+1].Out, entrant):
			next[seat] = link.SitsOut
		}
	}
	return next
}

// NextTable says where a ticket's seat goes next, or is empty if that is not fixed.
func NextTable(say *words.Words, t link.Ticket, seat int) string {
	switch t.Next[seat] {
	case link.NotFixed:
		return ""
	case link.SitsOut:
		return say.T("evening.sits-out")
	}
	return say.Table(t.Next[seat])
}
