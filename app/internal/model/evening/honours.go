package evening

import (
	"slices"

	"couillon/scoring/stats"
)

// Honours is the best, and the worst, of a year.
type Honours struct {
	Matches  int   // finished ones
	Champion Title // most matches won, and then in the fewest played, as in the statistics
	Pair     Title // likewise, as partners
	Evenings Title // most evenings won
	Boules   Title
}

// Title is who holds an honour, and by how many. Nobody holds one that stands at 0.
type Title struct {
	Holders       [][]string // each is a person, or the two of a pair
	Count, Played int        // Played is 0 where it does not matter
}

func (t *Title) consider(count, played int, holder ...string) {
	switch {
	case count == 0:
	case count > t.Count || count == t.Count && played < t.Played:
		*t = Title{[][]string{holder}, count, played}
	case count == t.Count && played == t.Played:
		t.Holders = append(t.Holders, holder)
	}
}

// HonoursOf adds up a year's evenings. A tournament's games count as matches, but its winner is that of its own standings.
func HonoursOf(evenings []Evening) (h Honours) {
	var matches []stats.Summary
	eveningsWon := map[string]int{}
	for _, e := range slices.Backward(evenings) {
		matches = append(matches, e.Matches...)
		if e.InTournament {
			continue
		}
		for _, p := range e.Score().Winners() {
			if p.Side == "" {
				eveningsWon[p.Name]++
			}
		}
	}
	report := stats.Tally(matches)
	h.Matches = report.Matches
	for _, p := range report.Players {
		h.Champion.consider(p.Won, p.Matches, p.Name)
		h.Evenings.consider(eveningsWon[p.Name], 0, p.Name)
		h.Boules.consider(p.Boules, 0, p.Name)
		for _, with := range p.Partners {
			if p.Name < with.Name {
				h.Pair.consider(with.Won, with.Matches, p.Name, with.Name)
			}
		}
	}
	return h
}
