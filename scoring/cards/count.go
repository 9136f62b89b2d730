package cards

import (
	"errors"
	"slices"

	"couillon/scoring"
)

// Total is the card points in every pack.
const Total = 40

// Why a count gives no result.
var (
	ErrUncounted = errors.New("a side has still to be counted")
	ErrTooMany   = errors.New("more points than can be in play")
	ErrTooFew    = errors.New("fewer points than must be in play")
	ErrSplit     = errors.New("whole tricks cannot share the cards out in that way")
	ErrNotInDeal = errors.New("a side, card or count that the deal does not have")
)

// Tally is a deal counted.
type Tally struct {
	Points scoring.Counts
	Result scoring.Result // the side with the top count, or a tie if it is shared
	// Points alone seldom tell whether the winners took every trick, since a trick may hold none.
	MaySweep, MustSweep bool
}

// InPlay is the least and the most card points that the tricks of a deal can
// hold. Both are [Total] where every card is played.
func InPlay(d scoring.Dealing) (least, most int) {
	pack := Pack(d)
	slices.SortFunc(pack, func(a, b Card) int { return int(a.Rank) - int(b.Rank) })
	unplayed := max(min(d.Unplayed(), len(pack)), 0)
	return Points(pack[:len(pack)-unplayed]), Points(pack[unplayed:])
}

// Count settles a deal from each side's card points. Where every card is
// played, one side may be left out: it has the rest.
func Count(v scoring.Variant, d scoring.Dealing, points map[scoring.Side]int) (Tally, error) {
	return settle(v, d, points, nil)
}

// CountCards is [Count] from the cards that each side took. Those that count
// nothing may be left out.
func CountCards(v scoring.Variant, d scoring.Dealing, piles map[scoring.Side][]Card) (Tally, error) {
	points, honours := map[scoring.Side]int{}, map[scoring.Side]int{}
	rest := Pack(d)
	for side, pile := range piles {
		points[side], honours[side] = Points(pile), 0
		for _, c := range pile {
			at := slices.Index(rest, c)
			if at < 0 {
				return Tally{}, ErrNotInDeal
			}
			rest = slices.Delete(rest, at, at+1)
			honours[side] += min(c.Rank.Points(), 1)
		}
	}
	return settle(v, d, points, honours)
}

// settle takes each side's points and, where known, how many honours hold them.
func settle(v scoring.Variant, d scoring.Dealing, points, honours map[scoring.Side]int) (Tally, error) {
	if v.Sides < 1 || v.Sides > len(scoring.Counts{}) || d.Seats < 1 {
		return Tally{}, ErrNotInDeal
	}
	counts, err := complete(v, d, points)
	if err != nil {
		return Tally{}, err
	}
	spare := -1
	for _, held := range shares(counts[:v.Sides]) {
		agrees := true
		for side, n := range honours {
			agrees = agrees && held[side.Index()] == n
		}
		if agrees {
			spare = max(spare, spareTricks(d, held))
		}
	}
	if spare < 0 {
		return Tally{}, ErrSplit
	}
	top := slices.Max(counts[:])
	winner := slices.Index(counts[:], top)
	tally := Tally{Points: counts, Result: scoring.Win(scoring.SideAt(winner))}
	if slices.Contains(counts[winner+1:], top) {
		tally.Result = scoring.Tie
	}
	tally.MaySweep = top == counts[0]+counts[1]+counts[2]
	tally.MustSweep = tally.MaySweep && spare == 0
	return tally, nil
}

// complete gives the rest to a side that was left out, and checks the sum.
func complete(v scoring.Variant, d scoring.Dealing, points map[scoring.Side]int) (counts scoring.Counts, err error) {
	least, most := InPlay(d)
	sum := 0
	for side, n := range points {
		if i := side.Index(); i < 0 || i >= v.Sides || n < 0 {
			return counts, ErrNotInDeal
		}
		counts[side.Index()] = n
		sum += min(n, most+1) // so that the sum cannot wrap round
	}
	switch missing := v.Sides - len(points); {
	case sum > most:
		return counts, ErrTooMany
	case missing > 1, missing == 1 && least < most:
		return counts, ErrUncounted
	case missing == 0 && sum < least:
		return counts, ErrTooFew
	}
	for i := range v.Sides {
		if _, counted := points[scoring.SideAt(i)]; !counted {
			counts[i] = most - sum
		}
	}
	return counts, nil
}

// An ace, king, queen or jack is an honour. There are four of each.
const (
	ofEach     = 4
	allHonours = 4 * ofEach
)

// shares lists, for each way in which the pack's honours make up the sides'
// points, how many of them each side holds.
func shares(points []int) []scoring.Counts {
	var found []scoring.Counts
	var held scoring.Counts
	var given [Ace + 1]int
	var give func(side int, rank Rank, has int)
	give = func(side int, rank Rank, has int) {
		switch {
		case side == len(points):
			found = append(found, held)
		case has == points[side]:
			give(side+1, Ace, 0)
		case has < points[side]:
			for ; rank >= Jack; rank-- {
				if given[rank] < ofEach {
					given[rank]++
					held[side]++
					give(side, rank, has+rank.Points())
					given[rank]--
					held[side]--
				}
			}
		}
	}
	give(0, Ace, 0)
	return found
}

// spareTricks is how many tricks are left once each side has enough to hold its
// honours. It is negative if the tricks cannot hold them, or be filled.
func spareTricks(d scoring.Dealing, held scoring.Counts) int {
	spare, unseen := d.Tricks(), allHonours
	for _, n := range held {
		spare -= (n + d.Seats - 1) / d.Seats
		unseen -= n
	}
	if unseen > d.Unplayed() {
		return -1
	}
	return spare
}
