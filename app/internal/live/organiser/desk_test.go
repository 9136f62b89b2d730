package organiser_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// clock moves on a minute whenever it is read.
func clock() func() time.Time {
	now := time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)
	return func() time.Time { now = now.Add(time.Minute); return now }
}

func open(t *testing.T, dir string) *store.Store {
	db, err := store.Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func record(table, a, b int) func(*tournament.Evening) error {
	return func(e *tournament.Evening) error { return e.Record(0, table, [2]int{a, b}) }
}

func TestASecondWindowSeesEveryChangeAndOverwritesNone(t *testing.T) {
	dir := t.TempDir()
	one, err := organiser.Start(open(t, dir), clock(), sample.Tournament(20, 2, 1))
	must(t, err)
	two, err := organiser.Open(open(t, dir), clock(), one.ID)
	must(t, err)
	must(t, one.Change(record(0, -4, 11)))

	if err := two.Change(record(1, 2, 3)); !errors.Is(err, model.ErrStaleTournament) || !reflect.DeepEqual(two.Tournament, one.Tournament) {
		t.Fatalf("the second window got %v and shows %+v", err, two.Rounds[0])
	}
	must(t, two.Change(record(1, 2, 3)))
	must(t, one.Reload())
	if tables := one.Rounds[0].Tables; *tables[0].Counts != [2]int{-4, 11} || *tables[1].Counts != [2]int{2, 3} {
		t.Errorf("%v, %v", tables[0].Counts, tables[1].Counts)
	}
}

func TestAChangeThatFailsLeavesTheTournamentAsItWas(t *testing.T) {
	db := open(t, t.TempDir())
	d, err := organiser.Start(db, clock(), sample.Tournament(20, 2, 1))
	must(t, err)
	before := d.Clone()
	unsound := d.Change(func(e *tournament.Evening) error { e.Name = ""; return nil })
	must(t, db.Close())
	unsaved := d.Change(record(0, 1, 1))
	if unsound == nil || unsaved == nil || !reflect.DeepEqual(d.Evening, before) {
		t.Errorf("%v, %v, %+v", unsound, unsaved, d.Evening)
	}
}

func TestGamesOnTheBoardFlowIn(t *testing.T) {
	e := sample.Tournament(8, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, 2
	e.Rules.Lines, e.Rules.Penalty = 2, scoring.PenaltyNone
	must(t, e.Announce(0))
	d, err := organiser.Start(open(t, t.TempDir()), clock(), e)
	must(t, err)
	mark := func(winners string) *table.LiveMatch {
		live, err := d.OpenMatch(0, 1, "")
		must(t, err)
		for _, side := range winners {
			must(t, live.Record(scoring.Deal{Result: scoring.Result(side)}))
		}
		must(t, d.Reload())
		return live
	}
	result := func() string { return fmt.Sprint(d.Rounds[0].Tables[1].Counts) }

	first, resumed := mark("A"), mark("A")
	if players := d.Names(d.Rounds[0].Tables[1]); first.Match.ID != resumed.Match.ID || !slices.Equal(first.Match.Players, players) || result() != "<nil>" {
		t.Fatalf("after one game: %s, %+v", result(), resumed.Match)
	}
	last := mark("ABB")
	if result() != "&[1 2]" {
		t.Fatalf("after two games: %s", result())
	}
	must(t, last.Undo())
	must(t, d.Reload())
	if result() != "<nil>" {
		t.Fatalf("after an undo: %s", result())
	}
	mark("A")
	if result() != "&[0 3]" {
		t.Fatalf("after the last deal again: %s", result())
	}
	must(t, d.Change(record(1, 0, 4)))
	must(t, d.Reload())
	if result() != "&[0 4]" {
		t.Errorf("a typed result gave way to the board's: %s", result())
	}
}

func TestSeatsAreInDictionaryOrder(t *testing.T) {
	e := sample.Tournament(5, 1, 0)
	e.Rounds[0] = tournament.Round{Tables: []tournament.Table{{Seats: []int{0, 1, 2, 4}, Guests: [tournament.MaxSeats]string{1: "de waard"}}}, Out: []int{3}}
	want := []organiser.Seat{
		{"de waard", "1", "Émile Dethier"},
		{"Émile Dethier", "1", "de waard"},
		{"Jeanne Van den Broeck", "1", "Odile Lejoly"},
		{"Léon Müller", "–", "au repos"},
		{"Odile Lejoly", "1", "Jeanne Van den Broeck"},
	}
	if got := organiser.SeatsByName(words.In("fr"), &e, 0, nameorder.AsWritten); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRankingShowsCreditsAndSharedPlaces(t *testing.T) {
	e := sample.Tournament(6, 2, 0)
	if got := organiser.NewRanking(words.In("fr"), &e); got.Rows != nil {
		t.Errorf("before any result: %+v", got)
	}
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 4}, Counts: &[2]int{-2, 9}}}, Out: []int{3}}
	ranking := organiser.NewRanking(words.In("fr"), &e)
	var got []string
	for _, r := range ranking.Rows {
		got = append(got, fmt.Sprint(r.Place, " ", r.Name, r.Counts, r.Total, " ", r.Won, " ", r.Best))
	}
	want := []string{
		"1= Jeanne Van den Broeck[-2]-2 1 -2", "1= Odile Lejoly[-2]-2 1 -2", "3 Léon Müller[3,5*]3,5 0 –",
		"4= Émile Dethier[9]9 0 9", "4= Marcel Marichal[9]9 0 9", "6 Annemie Peeters[9**]9 0 [–]",
	}
	if !slices.Equal(got, want) || ranking.Title != "Classement après 1 tour" || len(ranking.Legend) != 3 {
		t.Errorf("%s: %q, %q", ranking.Title, got, ranking.Legend)
	}
}

func TestClosingARoundTakesASnapshot(t *testing.T) {
	dir := t.TempDir()
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	desk, err := organiser.Start(db, time.Now, sample.Tournament(8, 2, 0))
	if err != nil || store.GoodSnapshot(dir).Path != "" {
		t.Fatalf("before the round: %v, %v", err, store.GoodSnapshot(dir))
	}
	err = desk.Change(func(e *tournament.Evening) error {
		*e = sample.Tournament(8, 2, 1)
		return nil
	})
	if err := errors.Join(err, db.Close()); err != nil || store.GoodSnapshot(dir).Path == "" {
		t.Errorf("no snapshot: %v", err)
	}
}
