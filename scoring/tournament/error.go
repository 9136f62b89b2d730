package tournament

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Cause is why a change, or a stored evening, is refused.
type Cause string

// The causes.
const (
	TooFewPlayers  Cause = "too-few-players"
	TooManyPlayers Cause = "too-many-players"
	RoundCount     Cause = "round-count"
	RoundLength    Cause = "round-length"
	NoName         Cause = "no-name"
	LongName       Cause = "long-name"
	SameName       Cause = "same-name"
	TableKept      Cause = "table-kept"
	WrongStage     Cause = "wrong-stage"
	HasResults     Cause = "has-results"
	MissingResult  Cause = "missing-result"
	CountRange     Cause = "count-range"
	Unsound        Cause = "unsound"
	NoTableOfSix   Cause = "no-table-of-six"
	TooFewWaiting  Cause = "too-few-waiting"
	GamesUnknown   Cause = "games-unknown"
)

var reasons = map[Cause]string{
	TooFewPlayers:  "a tournament needs at least {n} players",
	TooManyPlayers: "a tournament takes at most {n} players",
	RoundCount:     "a tournament has from 1 to {n} rounds",
	RoundLength:    "a round has from 1 to {n} deals or games",
	NoName:         "a name is missing",
	LongName:       "a name is longer than {n} characters",
	SameName:       "two players are called {name}",
	TableKept:      "table {n} is already kept for {name}",
	WrongStage:     "round {n} is not at the stage for that",
	HasResults:     "that would lose a result of round {n}",
	MissingResult:  "table {n} has no result",
	CountRange:     "a count must be between -{n} and {n}",
	Unsound:        "the tournament's {name} do not fit together",
	NoTableOfSix:   "this game has no table of six",
	TooFewWaiting:  "too few are waiting to fill a table",
	GamesUnknown:   "ranking by games won needs each game of round {n} entered by itself",
}

// Causes lists every cause, for those who translate them.
func Causes() []Cause { return slices.Sorted(maps.Keys(reasons)) }

// Error says what was refused and why. A refused change changes nothing.
type Error struct {
	Cause Cause
	Name  string // the player concerned; for Unsound, the key in the file
	N     int    // the limit, or the round or table from 1
}

func (e *Error) Error() string {
	return strings.NewReplacer("{n}", strconv.Itoa(e.N), "{name}", e.Name).Replace(reasons[e.Cause])
}

func inRound(cause Cause, round int) error { return &Error{Cause: cause, N: round + 1} }

func unsound(key string) error { return &Error{Cause: Unsound, Name: key} }
