package tournament

import (
	"slices"

	"couillon/scoring"
)

// Record enters or corrects what a table's sides ended on, in an announced or
// a closed round. The organiser has the last word: the result need not be
// [Evening.Possible], and the table no longer follows any match. An evening
// that ranks by games won takes its results through [Evening.RecordGame].
func (e *Evening) Record(round, table int, counts [2]int) error {
	if err := e.checkPlaying(round, table); err != nil {
		return err
	}
	if e.RankBy == GamesWon {
		return inRound(GamesUnknown, round)
	}
	if err := checkCounts(counts); err != nil {
		return err
	}
	t := &e.Rounds[round].Tables[table]
	if t.Counts == nil || *t.Counts != counts {
		t.Games = nil
	}
	t.setCounts(&counts)
	t.Matches = nil
	return nil
}

// Game is how one game of a round ended.
type Game struct {
	Left [2]int `json:"left"` // what sides A and B had left; in a variant played in cows, of all its cows
	// Winner is A or B. In cows it need not be the side with less left.
	Winner scoring.Side `json:"winner"`
}

func (g Game) check() error {
	if g.Winner != scoring.A && g.Winner != scoring.B {
		return unsound("games")
	}
	return checkCounts(g.Left)
}

func sumOf(games []Game) (counts [2]int) {
	for _, game := range games {
		counts[0] += game.Left[0]
		counts[1] += game.Left[1]
	}
	return counts
}

// RecordGame enters a table's next game, or corrects an earlier one. With the
// last, the table has its result. Until then it has none, so a closed round whose
// sum is entered anew game by game is open again. The table no longer follows any match.
func (e *Evening) RecordGame(round, table, number int, game Game) error {
	if err := e.checkPlaying(round, table); err != nil {
		return err
	}
	games := slices.Clone(e.Rounds[round].Tables[table].Games)
	if err := checkIndex("games", number, min(len(games)+1, e.Games)); err != nil {
		return err
	}
	if number == len(games) {
		games = append(games, game)
	}
	games[number] = game
	return e.setGames(round, table, games, nil)
}

func (e *Evening) setGames(round, table int, games []Game, matches []string) error {
	counts := sumOf(games)
	for _, game := range games {
		if err := game.check(); err != nil {
			return err
		}
	}
	if err := checkCounts(counts); err != nil {
		return err
	}
	t := &e.Rounds[round].Tables[table]
	if len(games) < max(e.Games, 1) {
		e.Erase(round, table)
	} else {
		t.setCounts(&counts)
	}
	t.Games, t.Matches = games, matches
	return nil
}

func (e *Evening) checkPlaying(round, table int) error {
	if err := e.checkTableIndex(round, table); err != nil {
		return err
	}
	if e.Rounds[round].Stage == Draft {
		return inRound(WrongStage, round)
	}
	return nil
}

// setCounts notes the result that it replaces. One that is taken back and entered again as it was is no correction.
func (t *Table) setCounts(counts *[2]int) {
	last := len(t.Earlier) - 1
	switch {
	case t.Counts != nil && (counts == nil || *counts != *t.Counts):
		t.Earlier = append(slices.Clip(t.Earlier), *t.Counts)
	case t.Counts == nil && counts != nil && last >= 0 && t.Earlier[last] == *counts:
		t.Earlier = append([][2]int(nil), t.Earlier[:last]...)
	}
	t.Counts = counts
}

// Follow takes a table's result from the matches that score it on the board.
// Until they are all there and over, under the evening's rules, the table has
// none; but in a closed round it keeps the one that it had.
func (e *Evening) Follow(round, table int, matches []scoring.Match) error {
	if err := e.checkPlaying(round, table); err != nil {
		return err
	}
	if len(matches) > max(e.Games, 1) {
		return unsound("tables")
	}
	games := e.finished(matches)
	var ids []string
	for _, m := range matches {
		ids = append(ids, m.ID)
	}
	switch done := len(games) == max(e.Games, 1); {
	case !done && e.Rounds[round].Stage == Closed:
		return nil
	case e.Games > 0:
		return e.setGames(round, table, games, ids)
	case done:
		if err := e.Record(round, table, games[0].Left); err != nil {
			return err
		}
	default:
		e.Erase(round, table)
	}
	e.Rounds[round].Tables[table].Matches = ids
	return nil
}

// Erase takes back a table's result and forgets its matches. A closed round
// is then open again.
func (e *Evening) Erase(round, table int) {
	if e.checkTableIndex(round, table) != nil {
		return
	}
	r := &e.Rounds[round]
	r.Tables[table].setCounts(nil)
	r.Tables[table].Games, r.Tables[table].Matches = nil, nil
	if r.Stage == Closed {
		r.Stage = Announced
	}
}

func checkCounts(counts [2]int) error {
	if min(counts[0], counts[1]) < -MaxCount || max(counts[0], counts[1]) > MaxCount {
		return &Error{Cause: CountRange, N: MaxCount}
	}
	return nil
}

func (e *Evening) match() scoring.Match {
	return scoring.Match{Variant: e.Variant, Rules: e.Rules, Seats: 4}
}

// NewMatch is a match for a table to score on the board, with its players seated.
func (e *Evening) NewMatch(t Table) scoring.Match {
	m := e.match()
	m.Players = e.Names(t)
	m.Seats = len(m.Players)
	return m
}

// finished is how the matches ended, up to the first that is not over or is
// under other rules. In a variant played in cows every cow adds what was left of it.
func (e *Evening) finished(matches []scoring.Match) (games []Game) {
	for _, m := range matches {
		score := m.Score()
		if !score.Over() || m.Rules != e.Rules {
			break
		}
		game := Game{Winner: score.Winner}
		for i, step := range score.Steps {
			if step.CowWon || i == len(score.Steps)-1 {
				game.Left[0] += step.Left[0]
				game.Left[1] += step.Left[1]
			}
		}
		games = append(games, game)
	}
	return games
}
