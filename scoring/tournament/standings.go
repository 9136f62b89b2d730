package tournament

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"couillon/scoring"
)

// RankBy is what places the entrants first of all.
type RankBy string

// The choices.
const (
	LowestTotal RankBy = ""
	// GamesWon is for rounds of games. One who sits out is credited with half of
	// the round's games, which is the mean, and one who misses it with none.
	GamesWon RankBy = "games-won"
)

// SetRankBy chooses how the evening is ranked. [GamesWon] is refused while a result is only a sum.
func (e *Evening) SetRankBy(choice RankBy) error {
	err := e.checkRankBy(choice)
	if err == nil {
		e.RankBy = choice
	}
	return err
}

func (e *Evening) checkRankBy(choice RankBy) error {
	if choice == LowestTotal {
		return nil
	}
	if choice != GamesWon || e.Games == 0 {
		return unsound("rank_by")
	}
	for i, r := range e.Rounds {
		if slices.ContainsFunc(r.Tables, func(t Table) bool { return t.Counts != nil && len(t.Games) == 0 }) {
			return inRound(GamesUnknown, i)
		}
	}
	return nil
}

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
	Games   float64  // won or credited, if the evening ranks by [GamesWon]
	Results []Result // one for each round of the evening
	Played  int      // counted rounds at a table
	Won     int      // tables won: with the lower count or, by [GamesWon], first with more games
	Best    int      // the lowest count of those rounds, if Played > 0
	// TieBreak is the last one needed to place this entrant, or empty if
	// nobody has the same games and total.
	TieBreak TieBreak

	exact *big.Rat // means are fractions, and rounding must decide no place
}

// Standings ranks the entrants, lowest total first. Equal totals go by more
// tables won, then by the best round played, and then share a place.
// With [GamesWon], more games won come before all that.
func (e *Evening) Standings() []Standing {
	all := make([]Standing, len(e.Entrants))
	for i := range all {
		all[i] = Standing{Entrant: i, Results: make([]Result, len(e.Rounds)), exact: new(big.Rat)}
	}
	for i, r := range e.Rounds {
		if r.complete() {
			e.addRound(all, i, r)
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

// rankedCounts is the count of each side in a round, but for those that are all volunteers.
func (r Round) rankedCounts() (counts []int) {
	for _, t := range r.Tables {
		var ranked [2]bool
		for seat, entrant := range t.Seats {
			ranked[seat%2] = ranked[seat%2] || entrant != Volunteer
		}
		for side, count := range t.Counts {
			if ranked[side] {
				counts = append(counts, count)
			}
		}
	}
	return counts
}

// GamesWon counts the games that sides A and B have won, of those that were entered one by one.
func (t Table) GamesWon() (won [2]int) {
	for _, game := range t.Games {
		for side := range won {
			if game.Winner == scoring.SideAt(side) {
				won[side]++
			}
		}
	}
	return won
}

// winsTable judges a finished table as the evening is ranked.
func (e *Evening) winsTable(t Table, side int) bool {
	if games := t.GamesWon(); e.RankBy == GamesWon && games[0] != games[1] {
		return games[side] > games[1-side]
	}
	return t.Counts[side] < t.Counts[1-side]
}

func (e *Evening) gamesFor(entrant int, r Round) (games float64) {
	table, seat, seated := r.Find(entrant)
	switch {
	case e.RankBy != GamesWon:
	case seated:
		games = float64(r.Tables[table].GamesWon()[seat%2])
	case slices.Contains(r.Out, entrant):
		games = float64(e.Games) / 2 // halves add up exactly
	}
	return games
}

func (e *Evening) addRound(all []Standing, index int, r Round) {
	sum, worst, ranked := 0, -MaxCount, r.rankedCounts()
	for _, count := range ranked {
		sum, worst = sum+count, max(worst, count)
	}
	for i := range all {
		s := &all[i]
		s.Games += e.gamesFor(i, r)
		source, count := Missed, big.NewRat(int64(worst), 1)
		if table, seat, seated := r.Find(i); seated {
			own := r.Tables[table].Counts[seat%2]
			source, count = Played, big.NewRat(int64(own), 1)
			s.Best = min(s.best(), own)
			s.Played++
			if e.winsTable(r.Tables[table], seat%2) {
				s.Won++
			}
		} else if slices.Contains(r.Out, i) {
			source, count = SatOut, big.NewRat(int64(sum), int64(max(len(ranked), 1)))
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
	case a.Games != b.Games:
		return cmp.Compare(b.Games, a.Games), ""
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
