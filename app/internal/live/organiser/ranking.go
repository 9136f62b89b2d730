package organiser

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Ranking is the standings in words.
type Ranking struct {
	Title   string // final, or after which round
	Rounds  []int  // those counted; none before the first is complete
	ByGames bool   // games won come before the total
	Rows    []Rank
	Key     string   // what the columns and the signs on the places mean. The Legend ends with it too
	Legend  []string // what the signs that occur mean, and how the places are decided
}

// Rank is a line of the standings in words.
type Rank struct {
	tournament.Standing
	Name                           string
	Label                          string // the name, which says so if Left
	Left                           bool
	Prize                          Prize
	Place, Games, Total, Won, Best string
	Counts                         []string // of the counted rounds, with their signs
	Corrected                      []int    // the rounds whose result was changed after it had been entered
}

// Prize is what a place wins.
type Prize int

// The prizes.
const (
	NoPrize Prize = iota
	WinsPrize
	TiedForPrize // more share the place than there are prizes left
)

// creditSigns follow the counts that an entrant was given without playing.
var creditSigns = map[tournament.Source]string{tournament.SatOut: "*", tournament.Missed: "**"}

// CorrectedSign follows a count from a result that was changed after it had been entered.
const CorrectedSign = "°"

// NewRanking puts the standings in words. Those who share a place go by their names as written.
func NewRanking(say *words.Words, e *tournament.Evening) Ranking {
	ranking, standings := Ranking{Title: say.T("evening.standings"), ByGames: e.RankBy == tournament.GamesWon}, e.Standings()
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
	sharing := map[int]int{}
	for _, s := range standings {
		sharing[s.Place]++
	}
	for _, s := range standings {
		rank := newRank(say, e, s, ranking.Rounds)
		if last := s.Place + sharing[s.Place] - 1; last <= e.Prizes {
			rank.Prize = WinsPrize
		} else if s.Place <= e.Prizes {
			rank.Prize = TiedForPrize
		}
		ranking.Rows = append(ranking.Rows, rank)
	}
	ranking.Key = ranking.key(say)
	ranking.Legend = slices.Concat(ranking.signLegend(say), ranking.prizeLegend(say, e.Prizes), []string{ranking.rule(say) + " " + ranking.Key})
	return ranking.InOrder(nameorder.AsWritten)
}

// InOrder is the ranking with those who share a place in an order.
func (r Ranking) InOrder(order nameorder.Order) Ranking {
	r.Rows = slices.Clone(r.Rows)
	for rest := r.Rows; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Standing.Place == rest[0].Standing.Place {
			n++
		}
		if n > 1 {
			nameorder.Sort(rest[:n], order, func(rank Rank) string { return rank.Name })
		}
		rest = rest[n:]
	}
	return r
}

func newRank(say *words.Words, e *tournament.Evening, s tournament.Standing, rounds []int) Rank {
	entrant := e.Entrants[s.Entrant]
	rank := Rank{
		Standing: s, Name: entrant.String(), Label: entrant.String(), Left: entrant.Left,
		Place: strconv.Itoa(s.Place), Games: say.Decimal(s.Games), Total: say.Decimal(s.Total), Won: strconv.Itoa(s.Won), Best: "–",
	}
	if rank.Left {
		rank.Label = labelledAsLeft(say, rank.Name)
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
		count := say.Decimal(s.Results[r].Count) + creditSigns[s.Results[r].Source]
		if table, _, seated := e.Rounds[r].Find(s.Entrant); seated && len(e.Rounds[r].Tables[table].Earlier) > 0 {
			count += CorrectedSign
			rank.Corrected = append(rank.Corrected, r)
		}
		rank.Counts = append(rank.Counts, count)
	}
	return rank
}

// WonHeading heads the column of tables won, which must not be taken for that of games won.
func (r Ranking) WonHeading(say *words.Words) string {
	if r.ByGames {
		return say.T("hall.column.tables")
	}
	return say.T("evening.column.won")
}

// Credit says what an entrant is given for a round that they did not play.
func (r Ranking) Credit(say *words.Words, source tournament.Source) string {
	switch {
	case !r.ByGames:
		return say.T("evening.credit." + string(source))
	case source == tournament.SatOut:
		return say.T("hall.sat-out-games")
	}
	return say.T("hall.missed-games")
}

func (r Ranking) signLegend(say *words.Words) (lines []string) {
	for _, source := range []tournament.Source{tournament.SatOut, tournament.Missed} {
		if slices.ContainsFunc(r.Rows, func(rank Rank) bool {
			return slices.ContainsFunc(rank.Results, func(result tournament.Result) bool { return result.Source == source })
		}) {
			lines = append(lines, creditSigns[source]+" "+r.Credit(say, source))
		}
	}
	if r.HasCorrections() {
		lines = append(lines, CorrectedSign+" "+say.T("hall.corrected"))
	}
	return lines
}

// HasCorrections reports whether any count comes from a result that was corrected.
func (r Ranking) HasCorrections() bool {
	return slices.ContainsFunc(r.Rows, func(rank Rank) bool { return rank.Corrected != nil })
}

func (r Ranking) prizeLegend(say *words.Words, prizes int) (lines []string) {
	if r.Rows[0].Prize == WinsPrize {
		lines = append(lines, say.T("hall.prize-ring"))
	}
	if i := slices.IndexFunc(r.Rows, func(rank Rank) bool { return rank.Prize == TiedForPrize }); i >= 0 {
		lines = append(lines, say.N("hall.prize-tied", prizes-i))
	}
	return lines
}

// key explains the columns, and each sign by its first example in the rows.
func (r Ranking) key(say *words.Words) string {
	sentences := []string{say.T("hall.key.columns", "Won", r.WonHeading(say), "Best", say.T("evening.column.best"))}
	if i := slices.IndexFunc(r.Rows, func(rank Rank) bool {
		return rank.TieBreak == tournament.ByTablesWon || rank.TieBreak == tournament.ByBestRound
	}); i >= 0 {
		figure := r.Rows[i].Won
		if r.Rows[i].TieBreak == tournament.ByBestRound {
			figure = r.Rows[i].Best
		}
		sentences = append(sentences, say.T("hall.key.tie", "Mark", figure))
	}
	if shared := SharedPlaceNote(say, r.Rows); shared != "" {
		sentences = append(sentences, shared)
	}
	return strings.Join(sentences, " ")
}

// SharedPlaceNote explains the first shared place among some rows, or is empty.
func SharedPlaceNote(say *words.Words, rows []Rank) string {
	if i := slices.IndexFunc(rows, func(rank Rank) bool { return rank.TieBreak == tournament.Shared }); i >= 0 {
		return say.T("hall.key.shared", "Mark", rows[i].Place)
	}
	return ""
}

func (r Ranking) rule(say *words.Words) string {
	if r.ByGames {
		return say.T("hall.tie-breaks-games")
	}
	return say.T("evening.tie-breaks")
}

// NameWidth is the width, in ems, of a column that keeps the names close to the figures
// after them. A few that are much longer than the rest have to be written smaller.
func (r Ranking) NameWidth() float32 {
	widths := []float32{4} // for the heading
	for _, rank := range r.Rows {
		widths = append(widths, chalk.Width(rank.Label, 1))
	}
	slices.Sort(widths)
	usual, widest := widths[len(widths)/2], widths[len(widths)-1]
	return max(min(widest, usual*1.8), widest*0.5) + 0.3
}
