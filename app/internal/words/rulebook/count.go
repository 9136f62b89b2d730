package rulebook

import (
	"errors"
	"slices"
	"strconv"

	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// Count is the count of a deal while it is being entered.
type Count struct {
	Match    scoring.Match
	Dealing  scoring.Dealing
	ByPoints bool         // points are typed, instead of cards tapped
	Side     scoring.Side // the one being counted

	// A side that is in neither has not been counted, which is not the same as having nothing.
	piles map[scoring.Side][]cards.Card
	typed map[scoring.Side]int
}

// Clear starts again with the first side. It must be called before a Count is used.
func (c *Count) Clear() {
	c.Side, c.piles, c.typed = scoring.A, map[scoring.Side][]cards.Card{}, map[scoring.Side]int{}
}

// Holder is the side for which a card was tapped, if any.
func (c *Count) Holder(card cards.Card) scoring.Side {
	for side, pile := range c.piles {
		if slices.Contains(pile, card) {
			return side
		}
	}
	return ""
}

// Tap gives a card to the side being counted, or takes it back if that side has it.
func (c *Count) Tap(card cards.Card) {
	holder := c.Holder(card)
	if holder != "" {
		c.piles[holder] = slices.DeleteFunc(c.piles[holder], func(held cards.Card) bool { return held == card })
		if len(c.piles[holder]) == 0 {
			delete(c.piles, holder)
		}
	}
	if holder != c.Side {
		c.piles[c.Side] = append(c.piles[c.Side], card)
	}
}

// TookNothing says that the side being counted has no card that counts.
func (c *Count) TookNothing() { c.piles[c.Side] = nil }

// Type adds a digit to the side's points. A third digit starts a new number.
func (c *Count) Type(digit int) {
	if c.typed[c.Side] > 9 {
		c.typed[c.Side] = 0
	}
	c.typed[c.Side] = c.typed[c.Side]*10 + digit
}

// Erase takes back the last digit.
func (c *Count) Erase() {
	c.typed[c.Side] /= 10
	if c.typed[c.Side] == 0 {
		delete(c.typed, c.Side)
	}
}

// Given is the points entered for a side, and whether any were.
func (c *Count) Given(side scoring.Side) (points int, counted bool) {
	if c.ByPoints {
		points, counted = c.typed[side]
		return points, counted
	}
	pile, counted := c.piles[side]
	return cards.Points(pile), counted
}

// Tally settles the count as it stands.
func (c *Count) Tally() (cards.Tally, error) {
	if c.ByPoints {
		return cards.Count(c.Match.Variant, c.Dealing, c.typed)
	}
	return cards.CountCards(c.Match.Variant, c.Dealing, c.piles)
}

// Verdict is who has won a count.
func Verdict(say *words.Words, m scoring.Match, tally cards.Tally) string {
	if tally.Result == scoring.Tie {
		return say.T("outcome.tie")
	}
	return say.About("count.winner", m, tally.Result.Winner())
}

// Advice is what to do next, or why the count is refused. It never tells who is
// ahead: only the one who counts knows when the last card has been entered.
func (c *Count) Advice(say *words.Words) (text string, refused bool) {
	_, err := c.Tally()
	least, most := cards.InPlay(c.Dealing)
	sum, uncounted := 0, []scoring.Side(nil)
	for i := range c.Match.Variant.Sides {
		points, counted := c.Given(scoring.SideAt(i))
		sum += points
		if !counted {
			uncounted = append(uncounted, scoring.SideAt(i))
		}
	}
	how := "cards"
	if c.ByPoints {
		how = "points"
	}
	switch {
	case err == nil:
		return say.T("count.go-on", "Button", say.T("count.done")), false
	case errors.Is(err, cards.ErrUncounted) && slices.Contains(uncounted, c.Side):
		return say.About("count.start."+how, c.Match, c.Side) + "\n" + c.sidesToCount(say), false
	case errors.Is(err, cards.ErrUncounted):
		return say.T("count.next", "Button", say.ShortSide(c.Match, uncounted[0])) + "\n" + c.sidesToCount(say), false
	case errors.Is(err, cards.ErrTooMany):
		return say.T("count.too-many", "Sum", strconv.Itoa(sum), "Most", strconv.Itoa(most)), true
	case errors.Is(err, cards.ErrTooFew) && least == cards.Total:
		return say.N("count.missing", least-sum), false // too few is most often a count still under way
	case errors.Is(err, cards.ErrTooFew):
		return say.T("count.too-few", "Sum", strconv.Itoa(sum), "Least", strconv.Itoa(least)), false
	}
	return say.T("count.split." + how), true
}

// sidesToCount says how many sides must be counted.
func (c *Count) sidesToCount(say *words.Words) string {
	if unplayed := c.Dealing.Unplayed(); unplayed > 0 {
		return say.T("count.both", "N", strconv.Itoa(unplayed))
	}
	return say.T("count.enough." + strconv.Itoa(c.Match.Variant.Sides))
}

// Deals lists every whole deal that a tally can mean, given the dealer and call
// of the deal in hand. The cards tell neither who took nor who called, and
// seldom whether the losers took an empty trick.
func Deals(m scoring.Match, inHand scoring.Deal, tally cards.Tally) []scoring.Deal {
	inHand.Result, inHand.Sweep = tally.Result, tally.MustSweep
	deals := completedDeals(m, inHand)
	sweepMatters := slices.ContainsFunc(m.Outcomes(), func(d scoring.Deal) bool { return d.Sweep })
	if tally.MaySweep && !tally.MustSweep && sweepMatters {
		inHand.Sweep = true
		deals = append(completedDeals(m, inHand), deals...)
	}
	return deals
}

// completedDeals is a deal with every possible answer to the questions that it leaves open.
func completedDeals(m scoring.Match, d scoring.Deal) []scoring.Deal {
	question, answers := m.Open(d)
	if question == "" {
		return []scoring.Deal{d}
	}
	var deals []scoring.Deal
	for _, answer := range answers {
		deals = append(deals, completedDeals(m, answer)...)
	}
	return deals
}
