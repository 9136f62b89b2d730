package evening_test

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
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

func TestEveningsAreLinkedByTheirPeopleAndEndAtFive(t *testing.T) {
	var matches []evening.Match
	for i, people := range []string{"Odile Jeanne", "Mia Sjef", "Lucien Léon", "", "Léon Odile", "Sjef Wiel", "", "Odile Mia", "Odile", "Odile Mia"} {
		started := time.Date(2026, 3, 6, 20+i, 0, 0, 0, time.UTC)
		matches = append(matches, evening.Match{
			Summary: stats.Summary{ID: fmt.Sprint(i), Winner: scoring.A}, Started: started, People: strings.Fields(people), InTournament: i == 7, Spare: i == 8,
		})
	}
	var got string
	for _, e := range evening.Group(matches, time.UTC) {
		got += fmt.Sprint(e.Day.Day(), ":")
		for _, match := range e.Matches {
			got += match.ID
		}
		got += " "
	}
	if got != "7:9 6:024 6:7 6:36 6:15 " {
		t.Errorf("the evenings are %s", got)
	}
}

func TestTheGameThatIsPlayedOnMostDaysIsTheUsualOne(t *testing.T) {
	var recent []scoring.Match
	add := func(note string, day, times int, seating string) {
		m := emptyTable(seating)
		m.Note, m.Started = note, time.Date(2026, 3, day, 20, 0, 0, 0, time.UTC)
		recent = append(recent, slices.Repeat([]scoring.Match{m}, times)...)
	}
	add("tried once", 29, 1, `"variant":"kujong"`)
	add("one long night", 28, 9, `"variant":"malmedy"`)
	for _, want := range []string{"one long night", "one long night", "weekly"} {
		if got := evening.UsualGame(recent, nil, time.UTC).Note; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		add("weekly", 30-len(recent), 1, `"variant":"force"`)
	}
	add("other rules, once", 31, 1, `"variant":"force"`)
	recent = slices.Insert(recent, 0, recent[len(recent)-1])[:len(recent)]
	recent[0].Rules.Lines = 7
	kept := recent[1]
	if usual, afterKeeping := evening.UsualGame(recent, nil, time.UTC), evening.UsualGame(recent[2:11], &kept, time.UTC); usual.Note != "weekly" || afterKeeping.Note != kept.Note {
		t.Errorf("got %q, and after keeping a game %q", usual.Note, afterKeeping.Note)
	}
}

func TestThoseWhoCameKeepTheirSeats(t *testing.T) {
	for _, c := range []struct{ game, came, want string }{
		{"force", "A B C D E", "4 A B C D E"}, {"force", "A C D E", "4 A E C D"}, {"force", "F A B D E", "4 A B F D E"},
		{"force", "A B", "4 A B"}, {"troeven", "A C D", "4 A D C"}, {"troeven", "B E", "2 E B"}, {"force", "", "4"},
	} {
		m := evening.Seat(emptyTable(`"variant":"`+c.game+`"`), strings.Fields("A B C D E"), strings.Fields(c.came))
		if got := strings.Join(append([]string{fmt.Sprint(m.Seats)}, evening.Present(m)...), " "); got != c.want || m.Check() != nil {
			t.Errorf("%+v: got %s (%v)", c, got, m.Check())
		}
	}
}

func TestHonoursGoToTheMostWinsAndThenTheFewestMatches(t *testing.T) {
	var matches []evening.Match
	for _, played := range []string{"1 Odile Jeanne Marcel Léon", "1 Odile Jeanne Marcel Lucien", "8 Jeanne Odile Léon Lucien", "15 Marcel Jeanne Lucien Léon", "15 Odile Jeanne Lucien Léon"} {
		fields := strings.Fields(played)
		day, _ := strconv.Atoi(fields[0])
		summary := stats.Summary{Players: fields[1:], Winner: scoring.A, Sides: []stats.Feats{{}, {Boules: 2}}}
		matches = append(matches, evening.Match{Summary: summary, People: fields[1:], Started: time.Date(2026, 5, day, 20, 0, 0, 0, time.UTC)})
	}
	got := fmt.Sprint(evening.HonoursOf(evening.Group(matches, time.UTC)))
	if want := "{5 {[[Marcel]] 3 3} {[[Marcel Odile]] 2 2} {[[Marcel] [Odile] [Lucien] [Léon] [Jeanne]] 1 0} {[[Jeanne]] 8 0}}"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
