package cards

import (
	"slices"

	"couillon/scoring"
)

// Reason is why a card takes a trick.
type Reason string

// The reasons.
const (
	OnlyTrump     Reason = "only-trump"
	HighestTrump  Reason = "highest-trump"
	HighestOfSuit Reason = "highest-of-suit" // of the suit led, and nobody trumped
	Unanswered    Reason = "unanswered"      // nobody followed or trumped
)

// Winner is the index of the card that takes a trick, given in the order
// played. Of an unfinished trick it is the best so far, and of an empty one -1.
func (o Order) Winner(trick []Card) (int, Reason) {
	if len(trick) == 0 {
		return -1, ""
	}
	rivals, alone, highest := o.Ranked(trick, o.Trump), OnlyTrump, HighestTrump
	if len(rivals) == 0 {
		rivals, alone, highest = o.Ranked(trick, o.SuitOf(trick[0])), Unanswered, HighestOfSuit
	}
	winner := slices.Index(trick, rivals[0])
	if len(rivals) == 1 {
		return winner, alone
	}
	return winner, highest
}

// Duty is what a hand owes to the card led.
type Duty string

// The duties.
const (
	FollowOrTrump Duty = "follow-or-trump"
	Follow        Duty = "follow"
	FollowTrump   Duty = "follow-trump" // a trump was led, and the hand has one
	Trump         Duty = "trump"        // the hand cannot follow, and must trump
	CannotFollow  Duty = "cannot-follow"
	Free          Duty = "free" // the stock is not yet gone
)

// Playable is the cards of a hand that may be played to the card led, and the
// duty that says so. Stock is whether there are still cards to draw.
func (o Order) Playable(v scoring.Variant, hand []Card, led Card, stock bool) ([]Card, Duty) {
	suit := o.SuitOf(led)
	following, trumps := o.only(hand, suit), o.only(hand, o.Trump)
	switch {
	case stock:
		return slices.Clone(hand), Free
	case len(following) == 0 && v.MustTrump && len(trumps) > 0:
		return trumps, Trump
	case len(following) == 0:
		return slices.Clone(hand), CannotFollow
	case suit == o.Trump:
		return trumps, FollowTrump
	case v.MustTrump:
		return following, Follow
	}
	return o.only(hand, suit, o.Trump), FollowOrTrump
}
