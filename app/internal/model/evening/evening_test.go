package evening_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"couillon/app/internal/model/evening"
	"couillon/scoring"
	"couillon/scoring/stats"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // defaults, which the command line can override
	_ = flag.Set("rapid.checks", "40")
	m.Run()
}

// The score is counted here as a player would, match by match. In these matches of one deal, the takers get a boule if they lose.
func TestTheScoreIsWhatEachPersonWonAndLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := fourSeats(rapid.IntRange(4, 7).Draw(t, "people"), rapid.SampledFrom(scoring.Turns()).Draw(t, "turn"))
		want, mostLost, leastLost := map[string]evening.Person{}, 0, 99
		for range rapid.IntRange(1, 8).Draw(t, "matches") {
			takers, winners := (c.match.Dealer+1)%2, rapid.IntRange(0, 1).Draw(t, "winners")
			for seat, name := range c.play(scoring.SideAt(winners)).Players {
				p := want[name]
				p.Name, p.Played = name, p.Played+1
				if seat%2 == winners {
					p.Won++
				} else {
					p.Lost++
				}
				if seat%2 == takers && takers != winners {
					p.Boules++
				}
				want[name] = p
			}
		}
		for _, p := range want {
			mostLost, leastLost = max(mostLost, p.Lost), min(leastLost, p.Lost)
		}
		score := c.Score()
		for name, p := range want {
			p.BuysRound = p.Lost == mostLost && leastLost < mostLost
			if got := score.Of(strings.ToUpper(name)); got != p {
				t.Fatalf("got %+v, want %+v", got, p)
			}
		}
		if len(score) != len(want) || !slices.IsSortedFunc(score, func(a, b evening.Person) int { return b.Won - a.Won }) {
			t.Fatalf("%+v", score)
		}
	})
}

func TestEveningsAreLinkedByTheirPeopleAlone(t *testing.T) {
	var day []stats.Summary
	for i, players := range []string{"Odile,Jeanne", "Mia,Sjef", "Lucien,Léon", ",", "léon,ODILE", "Sjef,Wiel"} {
		day = append(day, stats.Summary{ID: fmt.Sprint(i), Players: strings.Split(players, ","), Winner: scoring.A, Sides: make([]stats.Feats, 2)})
	}
	ids := func(evenings ...evening.Evening) (text string) {
		for _, e := range evenings {
			for _, match := range e.Matches {
				text += match.ID
			}
			text += ";"
		}
		return text
	}
	if got := ids(evening.Group(day)...); got != "15;024;" {
		t.Errorf("the day's evenings are %s", got)
	}
	if got := ids(evening.Of([]string{"Jeanne", ""}, day), evening.Of([]string{"Anne", ""}, day)); got != "024;;" {
		t.Errorf("the evenings of Jeanne and of Anne are %s", got)
	}
}

func TestTheTableThatMeetsOnMostDaysIsTheMostUsual(t *testing.T) {
	var recent []scoring.Match
	add := func(note string, day, times int, seating string, people ...string) {
		m := evening.WithPeople(emptyTable(seating), people, "")
		m.Note, m.Started = note, time.Date(2026, 3, day, 20, 0, 0, 0, time.UTC)
		recent = append(recent, slices.Repeat([]scoring.Match{m}, times)...)
	}
	add("unnamed", 30, 9, seatings[0], "Odile")
	add("once", 29, 1, seatings[0], regulars[4:8]...)
	add("one long night", 28, 9, seatings[0], regulars[:4]...)
	add("weekly", 19, 1, seatings[0], regulars[:5]...)
	add("another game", 19, 1, `"variant":"malmedy"`, regulars[:5]...)
	add("weekly, earlier", 12, 1, seatings[0], "lucien", "Léon", "Marcel", "Jeanne", "Odile")
	var got []string
	for _, m := range evening.UsualTables(recent, func(t time.Time) time.Time { return t.Truncate(24 * time.Hour) }) {
		got = append(got, m.Note)
	}
	if want := []string{"weekly", "one long night", "once", "another game"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
