package evening_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/app/internal/model/evening"
	"couillon/scoring"
	"couillon/scoring/stats"
)

var regulars = strings.Fields("Odile Jeanne Marcel Léon Lucien Fernand Mia Sjef Wiel Anne Hubert Berthe")

// seatings are the starts of match files, each of which one win ends.
var seatings = []string{
	`"variant":"force"`, `"variant":"malmedy","seats":6`, `"variant":"malmedy","seats":8`,
	`"variant":"troeven","dummy":3`, `"variant":"troeven","seats":2`, `"variant":"troeven-solo"`,
}

func emptyTable(seating string) scoring.Match {
	file, err := scoring.Read(strings.NewReader(`{` + seating + `,"rules":{"lines":1}}`))
	if err != nil {
		panic(err)
	}
	return file.Matches[0]
}

// cafe plays an evening in which every proposal is accepted.
type cafe struct {
	evening.Evening
	match scoring.Match
}

func fourSeats(people int, turn scoring.Turn) *cafe {
	return &cafe{match: evening.WithPeople(emptyTable(seatings[0]), regulars[:people], turn)}
}

// play finishes the match, seats the next, and returns the finished one.
func (c *cafe) play(winner scoring.Side) scoring.Match {
	finished := c.match.With(scoring.Deal{Result: scoring.Win(winner), Dealer: c.match.Dealer})
	finished.ID = fmt.Sprint(len(c.Matches))
	c.Matches = append(c.Matches, stats.Summarise(finished))
	c.match.Dealer = finished.Dealer
	c.match = evening.Reseated(c.match, c.NextMatch(finished))
	return finished
}

func anyCafe(t *rapid.T, turn scoring.Turn) *cafe {
	m := emptyTable(rapid.SampledFrom(seatings).Draw(t, "seating"))
	chairs := len(evening.Seated(evening.WithPeople(m, regulars, turn)))
	return &cafe{match: evening.WithPeople(m, regulars[:chairs+rapid.IntRange(1, 4).Draw(t, "waiting")], turn)}
}

func (c *cafe) playAny(t *rapid.T) scoring.Match {
	return c.play(scoring.SideAt(rapid.IntRange(0, c.match.Variant.Sides-1).Draw(t, "winner")))
}

func sorted(names []string) []string { return slices.Sorted(slices.Values(names)) }

func TestEveryoneInTurnPlaysAsOftenAsAnyOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCafe(t, scoring.EveryoneInTurn)
		played := map[string]int{}
		for range 12 {
			for _, name := range evening.Seated(c.playAny(t)) {
				played[name]++
			}
			var counts []int
			for _, name := range evening.Present(c.match) {
				counts = append(counts, played[name])
			}
			if slices.Max(counts)-slices.Min(counts) > 1 {
				t.Fatalf("matches played: %v", played)
			}
		}
	})
}

func TestFivePeopleEachPartnerEveryOtherOnceInFiveMatches(t *testing.T) {
	c := fourSeats(5, scoring.EveryoneInTurn)
	pairs := map[string]int{}
	for n := 1; n <= 10; n++ {
		p := c.play(scoring.A).Players
		pairs[fmt.Sprint(sorted([]string{p[0], p[2]}))]++
		pairs[fmt.Sprint(sorted([]string{p[1], p[3]}))]++
		for pair, times := range pairs {
			if n%5 == 0 && times != n/5 {
				t.Errorf("in %d matches %s are partners %d times", n, pair, times)
			}
		}
	}
}

func TestOnlyLosersGetUpAndNobodyWaitsLongerThanTheQueue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCafe(t, scoring.LosersGetUp)
		waited := map[string]int{}
		for range 12 {
			finished := c.playAny(t)
			for seat := range finished.Seats {
				if finished.Variant.SideOf(seat) == finished.Score().Winner && c.match.Player(seat) != finished.Player(seat) {
					t.Fatalf("a winner moves: %v becomes %v", finished.Players, c.match.Players)
				}
			}
			queue := evening.Waiting(finished)
			for _, name := range evening.Seated(finished) {
				waited[name] = 0
			}
			for _, name := range queue {
				waited[name]++
				if waited[name] > len(queue) {
					t.Fatalf("%s has waited %d matches on a bench of %d", name, waited[name], len(queue))
				}
			}
		}
	})
}

func TestTheLoserWhoHasSatLongestGetsUp(t *testing.T) {
	c := fourSeats(5, scoring.LosersGetUp)
	var gotUp []string
	for _, winner := range []scoring.Side{"A", "A", "A", "B", "B"} {
		c.play(winner)
		gotUp = append(gotUp, evening.Waiting(c.match)...)
	}
	if want := []string{"Jeanne", "Léon", "Lucien", "Odile", "Marcel"}; !slices.Equal(gotUp, want) {
		t.Errorf("got %v, want %v", gotUp, want)
	}
}

func TestPeopleComeAndGoAndNobodyIsLostOrPassedOver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCafe(t, rapid.SampledFrom(scoring.Turns()).Draw(t, "turn"))
		for n := 0; n < 10 && evening.AllNamed(c.match); n++ {
			if rapid.Bool().Draw(t, "arrives") {
				c.match = evening.WithWaiting(c.match, append(evening.Waiting(c.match), fmt.Sprint("Guest ", n)))
			}
			staying := evening.Present(c.match)
			for _, seat := range rapid.SliceOfNDistinct(rapid.IntRange(0, c.match.Seats-1), 0, 2, rapid.ID).Draw(t, "leaving") {
				c.match.Bench.Leaving = append(c.match.Bench.Leaving, seat)
				staying = slices.DeleteFunc(staying, func(name string) bool { return name == c.match.Player(seat) })
			}
			finished := c.playAny(t)
			if got := evening.Present(c.match); !slices.Equal(sorted(got), sorted(staying)) {
				t.Fatalf("%v stay, and %v are here", staying, got)
			}
			if err := c.match.Check(); err != nil || c.match.Bench.Leaving != nil {
				t.Fatal(err, c.match.Bench)
			}
			if !evening.AllNamed(c.match) && len(evening.Waiting(c.match)) > 0 {
				t.Fatalf("a seat of %v is empty while %v wait", c.match.Players, c.match.Bench.Waiting)
			}
			queue, seated := evening.Waiting(finished), evening.Seated(c.match)
			for i, name := range queue {
				if plays := slices.Contains(seated, name); i == 0 && !plays || i > 0 && plays && !slices.Contains(seated, queue[i-1]) {
					t.Fatalf("%v waited in that order, and %v play", queue, seated)
				}
			}
		}
	})
}

func TestADrawnMatchHasNoLosersToGetUp(t *testing.T) {
	m := evening.WithPeople(emptyTable(`"variant":"malmedy"`), regulars[:6], scoring.LosersGetUp)
	m.Rules.Deals = 1
	next := evening.Evening{}.NextMatch(m.With(scoring.Deal{Result: scoring.Tie}))
	if got := evening.Waiting(next); !slices.Equal(got, regulars[:2]) {
		t.Errorf("%v get up", got)
	}
}

func TestPairingsAreAllDifferentAndLeaveTheDummyAlone(t *testing.T) {
	for i, want := range []int{3, 10, 35, 3, 1, 1} {
		m := evening.WithPeople(emptyTable(seatings[i]), regulars, "")
		sides := map[string]bool{}
		for _, pairing := range evening.Pairings(m) {
			var side []string
			for seat := (m.Seats - 1) % 2; seat < m.Seats; seat += 2 {
				side = append(side, pairing.Player(seat))
			}
			sides[fmt.Sprint(sorted(side))] = true
			if !slices.Equal(sorted(evening.Seated(pairing)), sorted(evening.Seated(m))) {
				t.Errorf("%v becomes %v", m.Players, pairing.Players)
			}
		}
		if len(sides) != want || len(evening.Pairings(m)) != want {
			t.Errorf("%s: %d pairings, want %d", seatings[i], len(sides), want)
		}
	}
}

func TestThePairingNotYetPlayedIsOfferedFirst(t *testing.T) {
	for first := range 2 {
		c := fourSeats(4, "")
		usual, others := c.match, c.OtherPairings(c.match)
		c.match = others[first]
		c.play(scoring.A)
		if got := c.OtherPairings(usual)[0].Players; !slices.Equal(got, others[1-first].Players) {
			t.Errorf("after %v, %v is offered first", others[first].Players, got)
		}
	}
}

func TestLotsFallOnEveryPairingAlike(t *testing.T) {
	m, drawn := fourSeats(4, "").match, map[string]int{}
	for n := range 900 {
		m.ID = fmt.Sprintf("00000000-0000-4000-8000-%012x", n*7919)
		drawn[evening.RandomPairing(m).Players[2]]++
	}
	for _, partner := range regulars[1:4] {
		if drawn[partner] < 250 {
			t.Errorf("the scorer's partners in 900 draws: %v", drawn)
		}
	}
}

func TestTheDealFollowsItsPersonAndASideKeepsItsNameOnlyWithItsPlayers(t *testing.T) {
	m := fourSeats(4, "").match
	m.Sides, m.Dealer = []string{"Les Anciens", "De Rest"}, 1
	as := m
	as.Players = []string{"Odile", "Marcel", "Jeanne", "Léon"}
	if got := evening.Reseated(m, as); got.Dealer != 2 || got.Sides != nil {
		t.Errorf("with other partners: dealer %d, sides %q", got.Dealer, got.Sides)
	}
	as.Players = []string{"Odile", "Lucien", "Marcel", "Léon"}
	if got := evening.Reseated(m, as); got.Dealer != 1 || !slices.Equal(got.Sides, []string{"Les Anciens", ""}) {
		t.Errorf("with Lucien for Jeanne: dealer %d, sides %q", got.Dealer, got.Sides)
	}
}
