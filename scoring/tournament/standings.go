package tournament

import (
	"cmp"
	"math"
	"math/big"
	"slices"
)

// Source is where an entrant's count for a round comes from.
type Source string

// The sources. A round that still lacks a result counts for nobody yet, since
// the lowest total would otherwise go to those whose slip is late.
const (
	Pending Source = ""
	Played  Source = "played"
	SatOut  Source = "sat-out" // credited with the round's mean
	Missed  Source = "missed"  // credited with the round's worst count
)

// Result is an entrant's count for one round.
type Result struct {
	Source Source
	Count  float64
}

// TieBreak is what set an entrant apart from another on the same total.
type TieBreak string

// The tie-breaks, in the order in which they are tried.
const (
	ByTablesWon TieBreak = "tables-won"
	ByBestRound TieBreak = "best-round"
	Shared      TieBreak = "shared"
)

// Standing is an entrant's line in the standings.
type Standing struct {
	Entrant int
	Place   int // from 1; those who share a place have the same
	Total   float64
	Results []Result // one for each round of the evening
	Played  int      // counted rounds at a table
	Won     int      // tables won
	Best    int      // the lowest count of those rounds, if Played > 0
	// TieBreak is the last one needed to place this entrant, or empty if
	// nobody has the same total.
	TieBreak TieBreak

	exact *big.Rat // means are fractions, and rounding must decide no place
}

// Standings ranks the entrants, lowest total first. Equal totals go by more
// tables won, then by the best round played, and then share a place.
func (e *Evening) Standings() []Standing {
	all := make([]Standing, len(e.Entrants))
	for i := range all {
		all[i] = Standing{Entrant: i, Results: make([]Result, len(e.Rounds)), exact: new(big.Rat)}
	}
	for i, r := range e.Rounds {
		if r.complete() {
			addRound(all, i, r)
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int {
		order, _ := compare(a, b)
		return order
	})
	for i := range all {
		s := &all[i]
		s.Place = i + 1
		s.Total, _ = s.exact.Float64()
		if i == 0 {
			continue
		}
		above := &all[i-1]
		_, s.TieBreak = compare(*above, *s)
		if s.TieBreak == Shared {
			s.Place = above.Place
		}
		if s.TieBreak.depth() > above.TieBreak.depth() {
			above.TieBreak = s.TieBreak
		}
	}
	return all
}

func addRound(all []Standing, index int, r Round) {
	sum, worst := 0, -MaxCount
	for _, t := range r.Tables {
		sum += t.Counts[0] + t.Counts[1]
		worst = max(worst, t.Counts[0], t.Counts[1])
	}
	for i := range all {
		s := &all[i]
		source, count := Missed, big.NewRat(int64(worst), 1)
		if table, seat, seated := r.Find(i); seated {
			counts := r.Tables[table].Counts
			own, other := counts[seat%2], counts[1-seat%2]
			source, count = Played, big.NewRat(int64(own), 1)
			s.Best = min(s.best(), own)
			s.Played++
			if own < other {
				s.Won++
			}
		} else if slices.Contains(r.Out, i) {
			source, count = SatOut, big.NewRat(int64(sum), int64(2*len(r.Tables)))
		}
		s.exact.Add(s.exact, count)
		s.Results[index].Source = source
		s.Results[index].Count, _ = count.Float64()
	}
}

// best puts one who has played no round behind anyone who has.
func (s Standing) best() int {
	if s.Played == 0 {
		return math.MaxInt
	}
	return s.Best
}

func compare(a, b Standing) (order int, by TieBreak) {
	switch order := a.exact.Cmp(b.exact); {
	case order != 0:
		return order, ""
	case a.Won != b.Won:
		return b.Won - a.Won, ByTablesWon
	case a.best() != b.best():
		return cmp.Compare(a.best(), b.best()), ByBestRound
	}
	return 0, Shared
}

func (t TieBreak) depth() int { return slices.Index([]TieBreak{ByTablesWon, ByBestRound, Shared}, t) }
