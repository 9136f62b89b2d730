package stats_test

import (
	"fmt"
	"log"
	"strings"

	"couillon/scoring"
	"couillon/scoring/stats"
)

// The players' records over two very short matches.
func Example() {
	file, err := scoring.Read(strings.NewReader(`{"matches": [
		{"variant": "force", "rules": {"lines": 1}, "players": ["Odile", "Jeanne", "Marcel", "Léon"], "deals": [{"result": "A"}]},
		{"variant": "force", "rules": {"lines": 1}, "players": ["Odile", "Marcel", "Léon", "Jeanne"], "deals": [{"result": "A"}]}
	]}`))
	if err != nil {
		log.Fatal(err)
	}
	var summaries []stats.Summary
	for _, m := range file.Matches {
		summaries = append(summaries, stats.Summarise(m))
	}
	for _, p := range stats.Tally(summaries).Players {
		fmt.Println(p.Name, "won", p.Won, "of", p.Matches)
	}
	// Output:
	// Odile won 2 of 2
	// Léon won 1 of 2
	// Marcel won 1 of 2
	// Jeanne won 0 of 2
}
