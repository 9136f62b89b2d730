package organiser_test

import (
	"slices"
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// tableOfSix has a volunteer, one who has left, and a guest in the chair of another who has.
func tableOfSix(stage tournament.Stage) tournament.Evening {
	e := sample.Tournament(6, 1, 0)
	e.Entrants[0].Left, e.Entrants[1].Left, e.Entrants[5].Left = true, true, true
	e.Rounds[0] = tournament.Round{Stage: stage, Out: []int{5}, Tables: []tournament.Table{
		{Seats: []int{0, 1, 2, 3, 4, tournament.Volunteer}, Guests: [tournament.MaxSeats]string{1: "Zus"}},
	}}
	return e
}

func TestFindYourNameAtATableOfSix(t *testing.T) {
	say, e := words.In("en"), tableOfSix(tournament.Announced)
	want := []organiser.Seat{
		{"Émile Dethier", "1", "Odile Lejoly (has left) & Jeanne Van den Broeck"},
		{"Odile Lejoly (has left)", "1", "Jeanne Van den Broeck & Émile Dethier"},
		{"Léon Müller", "1", "Zus & Volunteer 1"},
		{"Annemie Peeters (has left)", "–", "sits out"},
		{"Jeanne Van den Broeck", "1", "Odile Lejoly (has left) & Émile Dethier"},
		{"Volunteer 1", "1", "Zus & Léon Müller"},
		{"Zus", "1", "Léon Müller & Volunteer 1"},
	}
	if got := organiser.SeatsByName(say, &e, 0, nameorder.BySurname); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	e = tableOfSix(tournament.Closed)
	if got := organiser.ShownNames(say, &e, 0, 0)[0]; got != "Odile Lejoly" {
		t.Errorf("in a round that is over: %q", got)
	}
}

func TestCardsFollowTheDraw(t *testing.T) {
	e := sample.Tournament(6, 3, 0)
	e.Entrants[5].Left = true
	e.Rounds = []tournament.Round{
		{Stage: tournament.Closed, Out: []int{4}, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}, Counts: &[2]int{-2, 9}}}},
		{Stage: tournament.Announced, Out: []int{3}, Tables: []tournament.Table{{Seats: []int{0, 2, 1, 4}}}},
		{Stage: tournament.Draft, Out: []int{2}, Tables: []tournament.Table{{Seats: []int{0, 1, 3, 4}}}},
	}
	e.RankBy = tournament.GamesWon
	e.Rounds[0].Tables[0].Games = []tournament.Game{{Winner: scoring.A}, {Winner: scoring.B}, {Winner: scoring.A}}
	cards := organiser.Cards(words.In("en"), &e, nameorder.AsWritten)
	want := []organiser.CardRound{{"1", "Marcel Marichal", "9", "1", false}, {"–", "sits out", "", "", false}, {"1", "Odile Lejoly", "", "", true}}
	if len(cards) != 5 || cards[2].Name != "Léon Müller" || !slices.Equal(cards[2].Rounds, want) {
		t.Errorf("got %v", cards)
	}
}

func TestStillPlaying(t *testing.T) {
	say, e := words.In("en"), sample.Tournament(60, 2, 0)
	expect := func(err error, want string) {
		t.Helper()
		if got := organiser.StillPlaying(say, &e); err != nil || got != want {
			t.Errorf("%q, %v; want %q", got, err, want)
		}
	}
	record := func(tables ...int) error {
		for _, table := range tables {
			if err := e.Record(0, table, [2]int{1, 2}); err != nil {
				return err
			}
		}
		return nil
	}
	expect(nil, "")
	expect(e.Announce(0), "Round 1 · 15 tables are playing")
	expect(record(0), "Round 1 · 14 tables are playing")
	expect(record(1, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13), "Round 1 · still playing: tables 3, 7 and 15")
	expect(record(2, 6), "Round 1 · still playing: table 15")
	expect(record(14), "Round 1 · all results are in")
	expect(e.Announce(1), "Round 2 · 15 tables are playing")
	e.Erase(0, 4)
	expect(nil, "Round 1 · still playing: table 5")
}
