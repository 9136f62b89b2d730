package organiser

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

var figures = regexp.MustCompile(`[0-9]+`)

// SortByName sorts as a dictionary does, so that Émile is among the Es, and puts Table 9 before Table 10.
// The four languages agree on that, and the library's tables for all others would add 0.6 MB to the web app's download.
func SortByName[T any](list []T, name func(T) string) {
	keys := map[string]string{}
	for _, item := range list {
		keys[name(item)] = figures.ReplaceAllStringFunc(fold.Text(name(item)), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(list, func(a, b T) int {
		return cmp.Or(strings.Compare(keys[name(a)], keys[name(b)]), strings.Compare(name(a), name(b)))
	})
}

// Seat is a line of "find your name".
type Seat struct {
	Name    string
	Table   string // its number, or a dash for one who sits out
	Partner string // or the words for sitting out
}

// Seats lists everyone in a round alphabetically.
func Seats(say *words.Words, e *tournament.Evening, round int) []Seat {
	var seats []Seat
	for i, t := range e.Rounds[round].Tables {
		names := e.Players(t)
		for seat, name := range names {
			seats = append(seats, Seat{name, strconv.Itoa(i + 1), names[seat^2]})
		}
	}
	for _, name := range SittingOut(e, round) {
		seats = append(seats, Seat{name, "–", say.T("evening.sits-out")})
	}
	SortByName(seats, func(s Seat) string { return s.Name })
	return seats
}

// SittingOut names those whom the draw sits out of a round.
func SittingOut(e *tournament.Evening, round int) []string {
	var names []string
	for _, out := range e.Rounds[round].Out {
		names = append(names, e.Entrants[out].Names()...)
	}
	return names
}

// Ranking is the standings in words.
type Ranking struct {
	Title  string // final, or after which round
	Rounds []int  // those counted; none before the first is complete
	Rows   []Rank
	Legend []string // what the marks that occur mean, and how ties are broken
}

// Rank is a line of the standings in words.
type Rank struct {
	tournament.Standing
	Name                    string
	Place, Total, Won, Best string
	Counts                  []string // of the counted rounds, a credited one with its mark
}

// creditMarks mark the counts that an entrant was given without playing.
var creditMarks = []struct {
	source tournament.Source
	mark   string
}{{tournament.SatOut, "*"}, {tournament.Missed, "**"}}

// NewRanking puts the standings in words.
func NewRanking(say *words.Words, e *tournament.Evening) Ranking {
	ranking, standings := Ranking{Title: say.T("evening.standings")}, e.Standings()
	for r := range e.Rounds {
		if len(standings) > 0 && standings[0].Results[r].Source != tournament.Pending {
			ranking.Rounds = append(ranking.Rounds, r)
		}
	}
	if ranking.Rounds == nil {
		return ranking
	}
	ranking.Title = say.N("evening.standings-after", len(ranking.Rounds))
	if e.Over() {
		ranking.Title = say.T("evening.final-ranking")
	}
	SortByName(standings, func(s tournament.Standing) string { return e.Entrants[s.Entrant].Name })
	slices.SortStableFunc(standings, func(a, b tournament.Standing) int { return a.Place - b.Place })
	for _, s := range standings {
		ranking.Rows = append(ranking.Rows, newRank(say, e, s, ranking.Rounds))
	}
	for _, credit := range creditMarks {
		if slices.ContainsFunc(standings, func(s tournament.Standing) bool {
			return slices.ContainsFunc(s.Results, func(r tournament.Result) bool { return r.Source == credit.source })
		}) {
			ranking.Legend = append(ranking.Legend, credit.mark+" "+say.T("evening.credit."+string(credit.source)))
		}
	}
	ranking.Legend = append(ranking.Legend, say.T("evening.tie-breaks"))
	return ranking
}

func newRank(say *words.Words, e *tournament.Evening, s tournament.Standing, rounds []int) Rank {
	rank := Rank{
		Standing: s, Name: e.Entrants[s.Entrant].String(),
		Place: strconv.Itoa(s.Place), Total: say.Decimal(s.Total), Won: strconv.Itoa(s.Won), Best: "–",
	}
	if s.Played > 0 {
		rank.Best = strconv.Itoa(s.Best)
	}
	switch s.TieBreak {
	case tournament.ByTablesWon:
		rank.Won = "[" + rank.Won + "]"
	case tournament.ByBestRound:
		rank.Best = "[" + rank.Best + "]"
	case tournament.Shared:
		rank.Place += "="
	}
	for _, r := range rounds {
		count := say.Decimal(s.Results[r].Count)
		for _, credit := range creditMarks {
			if credit.source == s.Results[r].Source {
				count += credit.mark
			}
		}
		rank.Counts = append(rank.Counts, count)
	}
	return rank
}
