package tournament_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring/tournament"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "30")
	_ = flag.Set("rapid.steps", "20")
	os.Exit(m.Run())
}

// meetings counts, without the package's help, how often each two have been
// partners and opponents.
func meetings(rounds []tournament.Round) (partners, opponents map[[2]int]int) {
	partners, opponents = map[[2]int]int{}, map[[2]int]int{}
	pair := func(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }
	for _, r := range rounds {
		for _, t := range r.Tables {
			s := t.Seats
			opponents[pair(s[0], s[1])]++
			if s[0] == s[2] {
				continue
			}
			partners[pair(s[0], s[2])]++
			partners[pair(s[1], s[3])]++
			opponents[pair(s[1], s[2])]++
			opponents[pair(s[2], s[3])]++
			opponents[pair(s[3], s[0])]++
		}
	}
	return partners, opponents
}

func again(times map[[2]int]int) (repeats int) {
	for _, n := range times {
		repeats += n - 1
	}
	return repeats
}

func placed(r tournament.Round) []int {
	all := slices.Clone(r.Out)
	for _, t := range r.Tables {
		all = append(all, t.Seats[:2]...)
		if t.Seats[0] != t.Seats[2] {
			all = append(all, t.Seats[2:]...)
		}
	}
	slices.Sort(all)
	return all
}

// checkTurnsOut fails if, from a round on, someone sits out twice running, or
// while another plays who has done so less often and did not just now.
func checkTurnsOut(t rapid.TB, rounds []tournament.Round, from int) {
	t.Helper()
	satOut := map[int]int{}
	var lastOut []int
	for i, r := range rounds {
		for _, out := range r.Out {
			if i >= from && slices.Contains(lastOut, out) {
				t.Fatalf("round %d: %d sits out twice running", i+1, out)
			}
			for _, other := range placed(r) {
				if i >= from && !slices.Contains(r.Out, other) && !slices.Contains(lastOut, other) && satOut[other] < satOut[out] {
					t.Fatalf("round %d: %d sits out again before %d has", i+1, out, other)
				}
			}
		}
		for _, out := range r.Out {
			satOut[out]++
		}
		lastOut = r.Out
	}
}

// draw draws an evening as the app and the command do.
func draw(players, rounds int, seed uint64) ([]tournament.Round, error) {
	e, entrants := tournament.Evening{Seed: seed}, make([]tournament.Entrant, players)
	for i := range entrants {
		entrants[i].Name = fmt.Sprint("Player ", i)
	}
	err := e.SetRounds(rounds)
	if err == nil {
		err = e.Join(entrants...)
	}
	if trial := e.Clone(); err == nil {
		err = trial.Announce(0) // which is when too few are refused
	}
	return e.Rounds, err
}

func mustDraw(t rapid.TB, players, rounds int, seed uint64) []tournament.Round {
	t.Helper()
	drawn, err := draw(players, rounds, seed)
	if err != nil || len(drawn) != rounds {
		t.Fatalf("%d rounds, error %v", len(drawn), err)
	}
	for _, r := range drawn {
		all := placed(r)
		if len(all) != players || len(slices.Compact(all)) != players || all[players-1] != players-1 || len(r.Out) != players%4 {
			t.Fatalf("not everyone is placed once: %+v", r)
		}
	}
	checkTurnsOut(t, drawn, 0)
	return drawn
}

var clubSizes = [][2]int{{16, 5}, {35, 7}, {44, 8}, {400, 10}}

func TestNobodyMeetsTwiceAtClubSizes(t *testing.T) {
	for _, size := range clubSizes {
		for seed := range uint64(20) {
			partners, opponents := meetings(mustDraw(t, size[0], size[1], seed))
			for pair, n := range partners {
				opponents[pair] += n
			}
			if n := again(opponents); n > 0 {
				t.Errorf("%v, seed %d: %d second meetings", size, seed, n)
			}
		}
	}
}

func TestAFullRotationIsAWhistDesign(t *testing.T) {
	for _, players := range []int{4, 8, 12, 16} {
		for seed := range uint64(20) {
			partners, opponents := meetings(mustDraw(t, players, players-1, seed))
			for b := range players {
				for a := range b {
					if p, o := partners[[2]int{a, b}], opponents[[2]int{a, b}]; p != 1 || o != 2 {
						t.Fatalf("%d players, seed %d: %d and %d are partners %d times, opponents %d", players, seed, a, b, p, o)
					}
				}
			}
		}
	}
}

// In each case the repeats are just the meetings that exceed the pairs there are.
func TestTightDrawsReachTheCountingBound(t *testing.T) {
	for _, size := range [][2]int{{4, 6}, {5, 5}, {6, 7}, {7, 10}, {8, 4}, {10, 11}, {13, 13}, {14, 7}, {16, 7}, {20, 19}} {
		players, rounds := size[0], size[1]
		pairs, seats := players*(players-1)/2, rounds*(players-players%4)
		want := tournament.Repeats{Partners: max(seats/2-pairs, 0), Opponents: max(seats-pairs, 0)}
		if got := tournament.CountRepeats(mustDraw(t, players, rounds, 1)); got != want {
			t.Errorf("%v: %+v, want %+v", size, got, want)
		}
	}
}

func TestNoPartnerTwiceEvenWhenNearlyAllAreNeeded(t *testing.T) {
	if got := tournament.CountRepeats(mustDraw(t, 50, 49, 1)).Partners; got > 0 {
		t.Errorf("%d repeated partners", got)
	}
}

func TestAnyDrawIsFairAndRepeatsNoPartner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(4, 400).Draw(t, "players")
		rounds := rapid.IntRange(1, min(players-1, 10)).Draw(t, "rounds")
		drawn := mustDraw(t, players, rounds, rapid.Uint64().Draw(t, "seed"))
		partners, opponents := meetings(drawn)
		if got, want := tournament.CountRepeats(drawn), (tournament.Repeats{Opponents: again(opponents)}); got != want || again(partners) > 0 {
			t.Fatalf("counted %+v, want %+v; %d repeated partners", got, want, again(partners))
		}
	})
}

func TestNobodySitsOutTwiceRunning(t *testing.T) {
	for _, size := range [][2]int{{10, 6}, {7, 4}, {11, 5}, {5, 6}} {
		for seed := range uint64(4) {
			mustDraw(t, size[0], size[1], seed) // which checks the turns
		}
	}
}

func TestTheSeedDecidesTheDraw(t *testing.T) {
	if !reflect.DeepEqual(mustDraw(t, 35, 7, 5), mustDraw(t, 35, 7, 5)) {
		t.Error("one seed gave two draws")
	}
	if reflect.DeepEqual(mustDraw(t, 35, 7, 5), mustDraw(t, 35, 7, 6)) {
		t.Error("two seeds gave one draw")
	}
}

func TestDrawRefusesWhatIsOutOfBounds(t *testing.T) {
	for size, want := range map[[2]int]string{
		{3, 1}:   "a tournament needs at least 4 players",
		{401, 1}: "a tournament takes at most 400 players",
		{8, 0}:   "a tournament has from 1 to 50 rounds",
		{8, 51}:  "a tournament has from 1 to 50 rounds",
	} {
		if _, err := draw(size[0], size[1], 1); err == nil || err.Error() != want {
			t.Errorf("%v: %v, want %s", size, err, want)
		}
	}
}

// The output also pins the seating that a seed gives, on every processor.
func ExampleEvening_Join() {
	e := tournament.Evening{Seed: 1}
	_ = e.SetRounds(2)
	for _, name := range []string{"Odile", "Jeanne", "Marcel", "Léon", "Mia", "Sjef", "Wiel", "Rita", "Jos"} {
		_ = e.Join(tournament.Entrant{Name: name})
	}
	for _, r := range e.Rounds {
		fmt.Println(r.Tables[0].Seats, r.Tables[1].Seats, "out:", r.Out)
	}
	// Output:
	// [3 7 1 0] [2 6 4 5] out: [8]
	// [0 5 3 8] [7 6 1 2] out: [4]
}

func BenchmarkDraw(b *testing.B) {
	// The last three stay above the search's lower bound, so they take longest.
	for _, size := range append(clubSizes, [][2]int{{8, 7}, {12, 11}, {16, 15}, {400, 50}, {17, 8}, {32, 16}, {100, 50}}...) {
		b.Run(fmt.Sprintf("%d_players_%d_rounds", size[0], size[1]), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := draw(size[0], size[1], seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
