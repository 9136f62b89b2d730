package cards_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring"
	"couillon/scoring/cards"
)

func pick[T any](t *rapid.T, from []T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

// deal is a deal being played out.
type deal struct {
	game
	order cards.Order
	hands [][]cards.Card
	under map[cards.Card]cards.Card // what lies face down under a card
	rest  []cards.Card
	taken piles
}

func anyDeal(t *rapid.T, g game) *deal {
	d := &deal{game: g, hands: make([][]cards.Card, g.Seats), under: map[cards.Card]cards.Card{}, taken: piles{}}
	d.order = cards.Order{Trump: pick(t, scoring.Suits()), Queens: pick(t, append(g.QueensRules(), "")), Konter: g.HasKonter()}
	d.rest = rapid.Permutation(cards.Pack(g.Dealing)).Draw(t, "pack")
	for seat := range d.hands {
		hand := slices.Clone(d.rest[:g.Hand()])
		d.rest = d.rest[g.Hand():]
		if g.TopCall != "" && slices.Contains(hand, read("Q♠")[0]) {
			d.order.Mit = rapid.Bool().Draw(t, "mit")
		}
		if half := len(hand) / 2; g.Open || g.Dummy && seat == 2 {
			for i, c := range hand[half:] {
				d.under[hand[i]] = c
			}
			hand = hand[:half]
		}
		d.hands[seat], d.taken[g.SideOf(seat)] = hand, nil
	}
	return d
}

// follow plays any legal card, once it has checked which those are.
func (d *deal) follow(t *rapid.T, hand []cards.Card, led cards.Card) cards.Card {
	stock := d.Stock && len(d.rest) > 0
	legal, _ := d.order.Playable(d.Variant, hand, led, stock)
	holds := func(suit scoring.Suit) bool { return len(d.order.Ranked(hand, suit)) > 0 }
	asked := d.order.SuitOf(led)
	for _, c := range hand {
		follows, trumps := d.order.SuitOf(c) == asked, d.order.SuitOf(c) == d.order.Trump
		want := stock || follows || trumps || !holds(asked)
		if d.MustTrump {
			want = follows || !holds(asked) && (trumps || !holds(d.order.Trump))
		}
		if slices.Contains(legal, c) != want {
			t.Fatalf("%s led to %s under %+v: may play %s", write([]cards.Card{led}), write(hand), d.order, write(legal))
		}
	}
	return pick(t, legal)
}

// trick plays one trick and returns its winner's seat.
func (d *deal) trick(t *rapid.T, leader int) int {
	trick := []cards.Card{pick(t, d.hands[leader])}
	for i := 1; i < d.Seats; i++ {
		trick = append(trick, d.follow(t, d.hands[(leader+i)%d.Seats], trick[0]))
	}
	best, _ := d.order.Winner(trick)
	pack := cards.Pack(d.Dealing)
	strongestFirst := append(d.order.Ranked(pack, d.order.Trump), d.order.Ranked(pack, d.order.SuitOf(trick[0]))...)
	if first := slices.IndexFunc(strongestFirst, func(c cards.Card) bool { return slices.Contains(trick, c) }); strongestFirst[first] != trick[best] {
		t.Fatalf("card %d takes %s under %+v", best, write(trick), d.order)
	}
	winner := (leader + best) % d.Seats
	d.taken[d.SideOf(winner)] = append(d.taken[d.SideOf(winner)], trick...)
	for i := range d.Seats {
		seat := (winner + i) % d.Seats
		played := trick[(best+i)%d.Seats]
		d.hands[seat] = slices.DeleteFunc(d.hands[seat], func(c cards.Card) bool { return c == played })
		if c, covered := d.under[played]; covered {
			d.hands[seat] = append(d.hands[seat], c)
		}
		if d.Stock && len(d.rest) > 0 {
			d.hands[seat], d.rest = append(d.hands[seat], d.rest[0]), d.rest[1:]
		}
	}
	return winner
}

func (d *deal) checkCount(t *rapid.T) {
	tally, err := cards.CountCards(d.Variant, d.Dealing, d.taken)
	if err != nil {
		t.Fatalf("a deal that was played is refused: %v", err)
	}
	given, winner := points{}, tally.Result.Winner()
	top := slices.Max(tally.Points[:])
	var atTop []scoring.Side
	for side, pile := range d.taken {
		given[side] = cards.Points(pile)
		if given[side] != tally.Points[side.Index()] {
			t.Fatalf("%s took %s and has %v", side, write(pile), tally.Points)
		} else if given[side] == top {
			atTop = append(atTop, side)
		}
	}
	if shared := len(atTop) > 1; shared != (tally.Result == scoring.Tie) || !shared && winner != atTop[0] {
		t.Fatalf("%v gives %s", tally.Points, tally.Result)
	}
	if swept := len(d.taken[winner]) == d.Tricks()*d.Seats; swept && !tally.MaySweep || !swept && tally.MustSweep {
		t.Fatalf("swept: %v, but %+v", swept, tally)
	}
	if d.Unplayed() == 0 {
		delete(given, scoring.SideAt(rapid.IntRange(0, d.Sides-1).Draw(t, "left out")))
	}
	if again, err := cards.Count(d.Variant, d.Dealing, given); err != nil || again.Points != tally.Points || again.Result != tally.Result {
		t.Fatalf("by cards %+v, by points %v: %+v, %v", tally, given, again, err)
	}
}

func TestLegalDealsPlayOutAndAreCounted(t *testing.T) {
	for _, v := range scoring.Variants() {
		for i, g := range games(t, v.Key) {
			t.Run(fmt.Sprint(v.Key, "-", i), rapid.MakeCheck(func(t *rapid.T) {
				d := anyDeal(t, g)
				leader := rapid.IntRange(0, g.Seats-1).Draw(t, "leader")
				for range g.Tricks() {
					leader = d.trick(t, leader)
				}
				if left := slices.Concat(d.hands...); len(left) > 0 || len(d.rest) != g.Unplayed() {
					t.Fatalf("still in hand: %s; aside: %s", write(left), write(d.rest))
				}
				d.checkCount(t)
			}))
		}
	}
}
