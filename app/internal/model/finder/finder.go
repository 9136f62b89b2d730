// Package finder finds a table's game from how it is played, since the same name means other rules in the next village.
// Every answer is worked out from the registry, so a new variant is found with no change here.
package finder

import (
	"cmp"
	"slices"

	"couillon/scoring"
)

// Answers is how a game is played, in terms that any player knows. An empty answer is "not sure".
type Answers struct {
	Cards int // dealt to each
	Trump Trump
	Queen Queen
	Start int
	Board scoring.Board
}

// Trump is how trump is made.
type Trump string

// The ways to make trump.
const (
	Turned   Trump = "turned"    // a card is turned up, and the deal is played even if all pass
	ThrownIn Trump = "thrown-in" // a card is offered, and the deal is thrown in if all pass
	Named    Trump = "named"     // the first player must make it
)

// Queen is what the queen of spades does.
type Queen string

// What she can do.
const (
	PlainQueen  Queen = "plain"
	Called      Queen = "called"
	Raised      Queen = "raised"
	Doubled     Queen = "doubled"
	Knocked     Queen = "knocked"
	ThreeQueens Queen = "three-queens"
)

// Queens is what she does in some game, from the least to the most.
func Queens() []Queen {
	order := []Queen{PlainQueen, Called, Raised, Doubled, Knocked, ThreeQueens}
	return slices.SortedFunc(slices.Values(Offered(func(a Answers) Queen { return a.Queen })), func(one, other Queen) int {
		return slices.Index(order, one) - slices.Index(order, other)
	})
}

// canRecord reports whether a board for these calls scores another table's rightly, with some keys left unused.
func (q Queen) canRecord(other Queen) bool {
	return other == Called && (q == Raised || q == Doubled || q == Knocked) || other == Raised && q == Knocked
}

// Games is every variant and every local game.
func Games() (games []scoring.Match) {
	for _, v := range scoring.Variants() {
		m := scoring.NewMatch(v)
		games = append(games, m)
		for _, local := range v.LocalGames() {
			m.Rules = local.Rules
			games = append(games, m)
		}
	}
	return games
}

// AnswersOf is what the players of a game would answer.
func AnswersOf(m scoring.Match) Answers {
	v := m.Variant
	a := Answers{Cards: v.Dealings(m.Seating())[0].Hand(), Trump: Named, Queen: PlainQueen, Start: m.Rules.Lines, Board: m.ShownOn()}
	switch {
	case v.ThrowsIn:
		a.Trump = ThrownIn
	case v.ChosenMakers:
		a.Trump = Turned
	}
	switch {
	case v.HasKonter():
		a.Queen = ThreeQueens
	case v.HasKnocks():
		a.Queen = Knocked
	case m.Rules.Raises == scoring.RaisesDouble:
		a.Queen = Doubled
	case v.TopCall == scoring.Mit:
		a.Queen = Called
	case v.TopCall != "":
		a.Queen = Raised
	}
	return a
}

// Offered is each answer that some game gives to a question, in the order of the games.
func Offered[T comparable](question func(Answers) T) (answers []T) {
	for _, m := range Games() {
		if answer := question(AnswersOf(m)); !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// Find is the game that fits some answers best, with the table's own start and board.
func Find(a Answers) scoring.Match {
	m := slices.MaxFunc(Games(), func(one, other scoring.Match) int { return a.fit(one) - a.fit(other) })
	m.Rules.Lines = cmp.Or(a.Start, m.Rules.Lines)
	if a.Board != m.ShownOn() && slices.Contains(m.Boards(), a.Board) {
		m.Board = a.Board
	}
	return m
}

// Contradict reports whether a game is dealt or called otherwise than was answered.
func (a Answers) Contradict(m scoring.Match) bool {
	own := AnswersOf(m)
	return a.Cards != 0 && !mayBeDealt(m, a.Cards) || cmp.Or(a.Trump, own.Trump) != own.Trump || cmp.Or(a.Queen, own.Queen) != own.Queen
}

// fit weighs trump and the queen most, since they decide which outcomes the table has. No house rule can change those.
func (a Answers) fit(m scoring.Match) (points int) {
	own := AnswersOf(m)
	add := func(weight int, fits bool) {
		if fits {
			points += weight
		}
	}
	add(8, a.Trump == own.Trump)
	add(8, a.Queen == own.Queen)
	add(6, own.Queen.canRecord(a.Queen))
	add(3, mayBeDealt(m, a.Cards))
	add(2, a.Start == own.Start)
	add(2, a.Board == own.Board || a.Board == scoring.Paper && own.Board == scoring.Ladder)
	return points
}

// mayBeDealt is true of any number for a local game, since its dealing is not known.
func mayBeDealt(m scoring.Match, cards int) bool {
	if m.Variant.LocalGame(m.Rules) != "" {
		return cards > 0
	}
	return slices.ContainsFunc(m.Variant.Seatings(), func(s scoring.Seating) bool {
		return slices.ContainsFunc(m.Variant.Dealings(s), func(d scoring.Dealing) bool { return d.Hand() == cards })
	})
}
