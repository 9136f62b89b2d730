package organiser

import "couillon/scoring/tournament"

// Doubt is why a result is queried before it is saved.
type Doubt int

// The doubts.
const (
	NoDoubt Doubt = iota
	Impossible
	// LikeGamesWon is counts that add up to the number of games, as the games won would.
	LikeGamesWon
	// TooHigh is more than twice the starting count left in every game. Penalties
	// can add up to that, but a slip of the finger is far more likely.
	TooHigh
)

// DoubtOf judges what two sides are said to have left after some games of an
// tournament. In a round of deals, games is 0.
func DoubtOf(e *tournament.Evening, games int, counts [2]int) Doubt {
	play := tournament.Evening{Variant: e.Variant, Rules: e.Rules, Games: games}
	switch {
	case games > 1 && min(counts[0], counts[1]) >= 0 && counts[0]+counts[1] == games:
		return LikeGamesWon
	case !play.Possible(counts):
		return Impossible
	case games > 0 && max(counts[0], counts[1]) > games*max(e.Variant.Cows, 1)*2*e.Rules.Lines:
		return TooHigh
	}
	return NoDoubt
}
