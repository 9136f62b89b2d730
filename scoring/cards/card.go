// Package cards settles what is argued about at the table: how the cards rank,
// who takes a trick, what may be played, and who has the most card points.
// It judges cards that people have played; it plays none.
package cards

import "couillon/scoring"

// Rank is a card's rank. In a plain suit the greater Rank is the higher card.
type Rank uint8

// The ranks.
const (
	Seven Rank = iota + 7
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Points is what a card of the rank counts: 4 for an ace down to 1 for a jack.
func (r Rank) Points() int { return max(int(r)-int(Ten), 0) }

// Card is a playing card.
type Card struct {
	Rank Rank
	Suit scoring.Suit
}

// Pack lists the cards used in a dealing, suit by suit from the ace down.
func Pack(d scoring.Dealing) []Card {
	// A pack is cut down from its lowest cards, the black ones first.
	redFirst := map[scoring.Suit]int{scoring.Hearts: 0, scoring.Diamonds: 1, scoring.Spades: 2, scoring.Clubs: 3}
	var pack []Card
	for _, suit := range scoring.Suits() {
		for rank := Ace; rank >= Seven && 4*int(Ace-rank)+redFirst[suit] < d.Pack; rank-- {
			pack = append(pack, Card{rank, suit})
		}
	}
	return pack
}

// Points is what some cards count together.
func Points(pile []Card) int {
	points := 0
	for _, c := range pile {
		points += c.Rank.Points()
	}
	return points
}
