package scoring_test

import (
	"fmt"
	"log"
	"strings"

	"couillon/scoring"
)

// Two deals of Couillon, played to seven lines as a house rule.
func Example() {
	v, err := scoring.Lookup("couillon")
	if err != nil {
		log.Fatal(err)
	}
	m := scoring.NewMatch(v)
	m.Rules.Lines = 7
	m = m.With(scoring.Deal{Dealer: m.Dealer, Result: scoring.Tie})
	m = m.With(scoring.Deal{Dealer: m.Dealer, Result: scoring.Win(scoring.A), Maker: scoring.B})
	if err := m.Check(); err != nil {
		log.Fatal(err)
	}
	for _, step := range m.Score().Steps {
		fmt.Println("left", step.Left[:v.Sides], "carry", step.Carry)
	}
	// Output:
	// left [7 7] carry 1
	// left [5 8] carry 0
}

func ExampleRead() {
	_, err := scoring.Read(strings.NewReader(`{"variant": "force", "deals": [{"result": "A"}, {"result": "pass"}]}`))
	fmt.Println(err)
	// Output: match 1, deal 2: this variant has no pass: a deal is never thrown in
}

func ExampleNameKey() {
	fmt.Println(scoring.NameKey("Léon D’Hondt") == scoring.NameKey("léon  d'hondt"))
	fmt.Println(scoring.NameKey("Léon") == scoring.NameKey("Leon"))
	// Output:
	// true
	// false
}
