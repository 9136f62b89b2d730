package cards_test

import (
	"errors"
	"math"
	"testing"

	"couillon/scoring"
	"couillon/scoring/cards"
)

type (
	points = map[scoring.Side]int
	piles  = map[scoring.Side][]cards.Card
	counts = scoring.Counts
)

func TestCountByPoints(t *testing.T) {
	for _, c := range []struct {
		rule, variant string
		points        points
		want          cards.Tally
		err           error
	}{
		{"more points wins", "tongres", points{"A": 19, "B": 21}, cards.Tally{Points: counts{19, 21}, Result: "B"}, nil},
		{"equal is a tie", "couillon", points{"A": 14, "B": 14}, cards.Tally{Points: counts{14, 14}, Result: scoring.Tie}, nil},
		{"21 is not the line where cards stay undealt", "couillon", points{"A": 15, "B": 12}, cards.Tally{Points: counts{15, 12}, Result: "A"}, nil},
		{"with all 40 in play one count is enough", "kujong", points{"B": 17}, cards.Tally{Points: counts{23, 17}, Result: "A"}, nil},
		{"20 of 40 is a tie", "force", points{"A": 20}, cards.Tally{Points: counts{20, 20}, Result: scoring.Tie}, nil},
		{"alone, the top count wins", "troeven-solo", points{"A": 13, "B": 13}, cards.Tally{Points: counts{13, 13, 14}, Result: "C"}, nil},
		{"alone, a shared top count is a tie", "troeven-solo", points{"A": 10, "C": 15}, cards.Tally{Points: counts{10, 15, 15}, Result: scoring.Tie}, nil},
		{"all the points need not be all the tricks", "kujong", points{"A": 0}, cards.Tally{Points: counts{0, 40}, Result: "B", MaySweep: true}, nil},
		{"sixteen honours fill four tricks", "kwajongen", points{"A": 40, "B": 0}, cards.Tally{Points: counts{40, 0}, Result: "A", MaySweep: true, MustSweep: true}, nil},
		{"the least that sixteen cards hold", "couillon", points{"A": 7, "B": 5}, cards.Tally{Points: counts{7, 5}, Result: "A"}, nil},

		{"nothing counted", "tongres", nil, cards.Tally{}, cards.ErrUncounted},
		{"one count is not enough where cards stay undealt", "malmedy", points{"A": 18}, cards.Tally{}, cards.ErrUncounted},
		{"one count is not enough for three", "troeven-solo", points{"A": 18}, cards.Tally{}, cards.ErrUncounted},
		{"41 for one side", "tongres", points{"A": 41}, cards.Tally{}, cards.ErrTooMany},
		{"41 together", "couillon", points{"A": 21, "B": 20}, cards.Tally{}, cards.ErrTooMany},
		{"counts whose sum would wrap", "couillon", points{"A": math.MaxInt, "B": math.MaxInt}, cards.Tally{}, cards.ErrTooMany},
		{"39 of 40", "tongres", points{"A": 20, "B": 19}, cards.Tally{}, cards.ErrTooFew},
		{"11 in sixteen cards", "couillon", points{"A": 6, "B": 5}, cards.Tally{}, cards.ErrTooFew},
		{"a lone jack with no low card to fill its trick", "couillon", points{"A": 39, "B": 1}, cards.Tally{}, cards.ErrSplit},
		{"below nothing", "tongres", points{"A": -1}, cards.Tally{}, cards.ErrNotInDeal},
		{"a third side", "tongres", points{"C": 10}, cards.Tally{}, cards.ErrNotInDeal},
		{"no side", "tongres", points{scoring.Nobody: 10}, cards.Tally{}, cards.ErrNotInDeal},
	} {
		g := games(t, c.variant)[0]
		if got, err := cards.Count(g.Variant, g.Dealing, c.points); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %+v, %v; want %+v, %v", c.rule, got, err, c.want, c.err)
		}
	}
}

func TestCountByCards(t *testing.T) {
	for _, c := range []struct {
		rule, variant string
		piles         piles
		want          counts
		err           error
	}{
		{"the other side has the rest", "tongres", piles{"A": read("A♠ A♥ K♦ Q♠ J♣ 9♣")}, counts{14, 26}, nil},
		{"a side that took nothing", "tongres", piles{"B": nil}, counts{40, 0}, nil},
		{"both sides", "couillon", piles{"A": read("A♠ K♠ Q♠ J♠"), "B": read("A♥ K♥ Q♥ Q♦")}, counts{10, 11}, nil},
		{"more honours unseen than cards undealt", "couillon", piles{"A": read("A♠ A♦ K♠"), "B": read("A♥ K♥")}, counts{}, cards.ErrSplit},
		{"five tricks' worth of cards in four", "couillon", piles{"A": read("A♠ A♥ A♦ A♣ K♠"), "B": read("K♥ K♦ K♣ Q♠ Q♥ Q♦ Q♣ J♠ J♥")}, counts{}, cards.ErrSplit},
		{"one card for both sides", "tongres", piles{"A": read("A♠"), "B": read("A♠")}, counts{}, cards.ErrNotInDeal},
		{"a card that the pack lacks", "troeven-solo", piles{"A": read("7♠")}, counts{}, cards.ErrNotInDeal},
	} {
		g := games(t, c.variant)[0]
		if got, err := cards.CountCards(g.Variant, g.Dealing, c.piles); got.Points != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %v, %v; want %v, %v", c.rule, got.Points, err, c.want, c.err)
		}
	}
}

// possible finds, by another road than the package's, every pair of counts that
// whole tricks can hold: it gives each card of the pack to A, to B or to neither.
func possible(d scoring.Dealing) map[[2]int]bool {
	type state struct{ cardsA, cardsB, a, b int }
	states := map[state]bool{{}: true}
	for dealt, c := range cards.Pack(d) {
		next := map[state]bool{}
		for s := range states {
			next[state{s.cardsA + 1, s.cardsB, s.a + c.Rank.Points(), s.b}] = true
			next[state{s.cardsA, s.cardsB + 1, s.a, s.b + c.Rank.Points()}] = true
			if dealt-s.cardsA-s.cardsB < d.Unplayed() {
				next[s] = true
			}
		}
		states = next
	}
	pairs := map[[2]int]bool{}
	for s := range states {
		if s.cardsA%d.Seats == 0 && s.cardsA+s.cardsB == d.Tricks()*d.Seats {
			pairs[[2]int{s.a, s.b}] = true
		}
	}
	return pairs
}

func TestExactlyWhatThePackCannotHoldIsRefused(t *testing.T) {
	for _, v := range scoring.Variants() {
		if v.Sides > 2 {
			continue
		}
		for _, g := range games(t, v.Key) {
			want := possible(g.Dealing)
			for a := range 42 {
				for b := range 42 {
					if _, err := cards.Count(v, g.Dealing, points{"A": a, "B": b}); (err == nil) != want[[2]int{a, b}] {
						t.Errorf("%s for %d with %d cards, %d to %d: %v", v.Key, g.Seats, g.Pack, a, b, err)
					}
				}
			}
		}
	}
}

func BenchmarkCount(b *testing.B) {
	v, _ := scoring.Lookup("troeven-solo")
	d := v.Dealings(v.Seatings()[0])[0]
	for b.Loop() {
		if _, err := cards.Count(v, d, points{"A": 13, "B": 14}); err != nil {
			b.Fatal(err)
		}
	}
}
