package cards

import (
	"slices"

	"couillon/scoring"
)

// Order is how the cards rank in one deal.
type Order struct {
	Trump  scoring.Suit
	Mit    bool // the queen of spades was called
	Queens scoring.QueensRule
	Konter bool // the game is one of [scoring.Variant.HasKonter], where Mit and Queens change nothing
}

// Raised lists the queens that are trumps whatever the trump suit, highest
// first. They rank between the ace and the king of trumps.
func (o Order) Raised() []Card {
	if o.Konter {
		return []Card{{Queen, scoring.Spades}, {Queen, scoring.Hearts}, {Queen, scoring.Diamonds}}
	}
	var queens []Card
	if o.Mit {
		queens = append(queens, Card{Queen, scoring.Spades})
	}
	if o.Queens == scoring.QueensClub || o.Queens == scoring.QueensAll {
		queens = append(queens, Card{Queen, scoring.Clubs})
	}
	if o.Queens == scoring.QueensAll {
		queens = append(queens, Card{Queen, scoring.Hearts}, Card{Queen, scoring.Diamonds})
	}
	return queens
}

// SuitOf is the suit that a card belongs to in play: for a raised queen, the
// trump suit and no longer her own.
func (o Order) SuitOf(c Card) scoring.Suit {
	if slices.Contains(o.Raised(), c) {
		return o.Trump
	}
	return c.Suit
}

// Ranked is those of some cards that belong to a suit in play, highest first.
func (o Order) Ranked(among []Card, suit scoring.Suit) []Card {
	ranked := o.only(among, suit)
	slices.SortFunc(ranked, func(a, b Card) int { return o.height(b) - o.height(a) })
	return ranked
}

func (o Order) only(among []Card, suits ...scoring.Suit) []Card {
	return slices.DeleteFunc(slices.Clone(among), func(c Card) bool { return !slices.Contains(suits, o.SuitOf(c)) })
}

// height orders the cards of one suit in play.
func (o Order) height(c Card) int {
	const step = 5 // leaves room for four queens under the ace
	if place := slices.Index(o.Raised(), c); place >= 0 {
		return step*int(Ace) - 1 - place
	}
	return step * int(c.Rank)
}
