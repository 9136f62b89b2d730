package cards_test

import (
	"fmt"
	"log"

	"couillon/scoring"
	"couillon/scoring/cards"
)

// Once the Mit' is called, the queen of spades is a trump that only the ace beats.
func Example() {
	trick := []cards.Card{{Rank: cards.King, Suit: scoring.Hearts}, {Rank: cards.Queen, Suit: scoring.Spades}}
	fmt.Println(cards.Order{Trump: scoring.Hearts}.Winner(trick))
	fmt.Println(cards.Order{Trump: scoring.Hearts, Mit: true}.Winner(trick))
	// Output:
	// 0 only-trump
	// 1 highest-trump
}

// Where every card is played, one side's points settle the deal.
func ExampleCount() {
	v, err := scoring.Lookup("force")
	if err != nil {
		log.Fatal(err)
	}
	dealing := v.Dealings(scoring.Seating{Seats: 4})[0]
	tally, err := cards.Count(v, dealing, map[scoring.Side]int{scoring.A: 17})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tally.Points[:v.Sides], "won by", tally.Result)
	// Output: [17 23] won by B
}
