package organiser

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Card is one entrant's table, partner and count in each round.
type Card struct {
	Name   string
	Rounds []CardRound
}

// CardRound is a line of a [Card].
type CardRound struct {
	Table string // its number, or a dash
	With  string // the partner, a fixed pair's opponents, or the words for sitting out
	Count string // empty until the table has its result
	Games string // won, with the Count, if the tournament is ranked by them
	Draft bool   // it may yet be drawn again
}

// Cards is a card for each entrant who has not left.
func Cards(say *words.Words, e *tournament.Evening, order nameorder.Order) (cards []Card) {
	for i, entrant := range e.Entrants {
		if entrant.Left {
			continue
		}
		card := Card{Name: entrant.String()}
		for round := range e.Rounds {
			card.Rounds = append(card.Rounds, cardRound(say, e, round, i))
		}
		cards = append(cards, card)
	}
	nameorder.Sort(cards, order, func(c Card) string { return c.Name })
	return cards
}

func cardRound(say *words.Words, e *tournament.Evening, round, entrant int) CardRound {
	r := e.Rounds[round]
	line := CardRound{Table: "–", Draft: r.Stage == tournament.Draft}
	table, seat, seated := r.Find(entrant)
	if !seated {
		if slices.Contains(r.Out, entrant) {
			line.With = say.T("evening.sits-out")
		}
		return line
	}
	names := ShownNames(say, e, round, table)
	line.Table, line.With = strconv.Itoa(table+1), partnersOf(names, seat)
	if e.Pairs {
		line.With = strings.Join(SideOf(names, 1-seat%2), " & ")
	}
	if counts := r.Tables[table].Counts; counts != nil {
		line.Count = strconv.Itoa(counts[seat%2])
		if e.RankBy == tournament.GamesWon {
			line.Games = strconv.Itoa(gamesWon(r.Tables[table], scoring.SideAt(seat%2)))
		}
	}
	return line
}

func gamesWon(t tournament.Table, side scoring.Side) (won int) {
	for _, game := range t.Games {
		if game.Winner == side {
			won++
		}
	}
	return won
}
