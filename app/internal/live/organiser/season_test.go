package organiser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// seasonClub is a store with one season.
type seasonClub struct {
	*store.Store
	t      *testing.T
	season model.Season
}

var seasonNow = time.Date(2026, 12, 25, 20, 0, 0, 0, time.UTC)

func newSeasonClub(t *testing.T) *seasonClub {
	db, err := store.Open(t.TempDir())
	c := &seasonClub{Store: db, t: t, season: model.Season{Name: "Winter"}}
	c.must(err)
	t.Cleanup(func() { _ = db.Close() })
	return c
}

func (c *seasonClub) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *seasonClub) save(t model.Tournament) model.Tournament {
	c.t.Helper()
	saved, err := c.SaveTournament(t, seasonNow)
	c.must(err)
	organiser.SetTournament(&c.season, saved.ID, true)
	return saved
}

func (c *seasonClub) load() organiser.Season {
	c.t.Helper()
	var err error
	c.season, err = c.SaveSeason(c.season, seasonNow)
	c.must(err)
	loaded, err := organiser.LoadSeason(c.Store, c.season.ID, time.UTC)
	c.must(err)
	return loaded
}

func (c *seasonClub) stands(want string, leftOut ...string) {
	c.t.Helper()
	ranking := organiser.NewSeasonRanking(words.In("en"), c.load())
	var lines []string
	for _, row := range ranking.Rows {
		lines = append(lines, fmt.Sprint(row.PlaceText, " ", row.Name, " ", row.Points, " ", row.Attendance))
	}
	if got := strings.Join(lines, ", "); got != want || !slices.Equal(ranking.LeftOut, leftOut) {
		c.t.Errorf("got %q and %q, want %q and %q", got, ranking.LeftOut, want, leftOut)
	}
}

// twoPairs is an evening of one round that is still open, in which Al and Bea have beaten Émile and Zoé.
func twoPairs(c *seasonClub) tournament.Evening {
	e := sample.Tournament(0, 1, 0)
	e.Name, e.Pairs = "Oudler", true
	c.must(e.Join(tournament.Entrant{Name: "Bea", Partner: "Al"}, tournament.Entrant{Name: "Zoé", Partner: "Émile"}))
	c.must(e.Announce(0))
	c.must(e.Record(0, 0, countsWonBy(&e, 0)))
	return e
}

func countsWonBy(e *tournament.Evening, entrant int) [2]int {
	counts := [2]int{5, 5}
	_, seat, _ := e.Rounds[0].Find(entrant)
	counts[seat%2] = 0
	return counts
}

func TestASeasonFollowsItsTournaments(t *testing.T) {
	c := newSeasonClub(t)
	oudler := c.save(model.Tournament{Evening: twoPairs(c)})
	c.stands("", "Oudler · 25/12/2026: does not count until its last round is closed")

	c.must(oudler.Close(0))
	oudler = c.save(oudler)
	c.stands("1= Al 50 1/1, 1= Bea 50 1/1, 3= Émile 49 1/1, 3= Zoé 49 1/1")

	c.must(oudler.Record(0, 0, countsWonBy(&oudler.Evening, 1)))
	oudler = c.save(oudler)
	c.stands("1= Émile 50 1/1, 1= Zoé 50 1/1, 3= Al 49 1/1, 3= Bea 49 1/1")

	oudler.Removed = true
	c.save(oudler)
	c.stands("", "Oudler · 25/12/2026: does not count, as it is in the bin")
}

func TestATournamentThatIsGoneDoesNotCount(t *testing.T) {
	c := newSeasonClub(t)
	const elsewhere = "11111111-1111-1111-1111-111111111111"
	backup := `{"matches": [], "seasons": [{"id": "22222222-2222-2222-2222-222222222222", "name": "Winter", "started": "2026-01-01T00:00:00Z",
		"changed": "2026-01-01T00:00:00Z", "terms_changed": "2026-01-01T00:00:00Z",
		"evenings": [{"key": "` + elsewhere + `", "tournament": "` + elsewhere + `", "changed": "2026-01-01T00:00:00Z"}]}]}`
	_, err := c.Import(t.Context(), strings.NewReader(backup), seasonNow, nil)
	c.must(err)
	all, err := c.Seasons()
	c.must(err)
	c.season = all[0]
	c.stands("", "Evening: does not count, as its tournament is not on this device")
}

func TestOneWhoMissedEveryRoundEarnsNothing(t *testing.T) {
	c := newSeasonClub(t)
	e := sample.Tournament(5, 1, 1) // the one who sits out was there
	c.must(e.Join(tournament.Entrant{Name: "Absent"}))
	c.save(model.Tournament{Evening: e})
	records, _, err := organiser.LoadRecords(t.Context(), c.Store, model.Filter{})
	c.must(err)
	standings := c.load().Standings
	if len(standings) != 5 || len(records) != 5 || slices.ContainsFunc(standings, func(s season.Standing) bool { return s.Name == "Absent" }) {
		t.Errorf("got %+v and %+v", standings, records)
	}
}

// ranked is an evening with names in the order of their places.
func ranked(date string, names ...string) season.Evening {
	e := season.Evening{Date: date}
	for i, name := range names {
		e.Placings = append(e.Placings, season.Placing{Name: name, Place: i + 1})
	}
	return e
}

func (c *seasonClub) read(evenings ...season.Evening) {
	for _, e := range evenings {
		c.season.Evenings = append(c.season.Evenings, model.SeasonEvening{Read: &e})
	}
}

func TestASeasonsEveningsGoByDate(t *testing.T) {
	c := newSeasonClub(t)
	c.read(ranked("2027-01-08", "Al"), ranked("2026-11-06", "Bea", "Al"), ranked("", "Bea", "Cy", "Al"))
	say := words.In("de")
	ranking := organiser.NewSeasonRanking(say, c.load())
	if got := fmt.Sprint(ranking.Headings, ranking.Rows[0].Results); got != "[1 6.11. 8.1.] [{3 48 false} {2 49 false} {1 50 false}]" {
		t.Error(got)
	}
	latest := ranking.Latest(say, 1)
	if got := fmt.Sprint(latest.Headings, latest.Rows[0].Results, latest.Rows[0].Points, len(ranking.Rows[0].Results)); got != "[8.1.] [{1 50 false}] 147 3" {
		t.Error(got)
	}
}

func TestWhichEveningsSeemTheSame(t *testing.T) {
	had := ranked("2026-11-06", "André", "Bea", "Cy", "Di", "Ed")
	for name, c := range map[string]struct {
		evening      season.Evening
		asks, double bool
	}{
		"the same without its date":        {ranked("", "Andre", "BEA", "Cy", "Di", "Ed"), true, true},
		"one name corrected":               {ranked("2026-11-06", "André", "Bea", "Cy", "Di", "Eddy"), true, true},
		"the same places on another date":  {ranked("2026-11-07", "André", "Bea", "Cy", "Di", "Ed"), true, false},
		"other places on the same date":    {ranked("2026-11-06", "Ed", "Di", "Cy", "Bea", "André"), true, false},
		"other places on another date":     {ranked("2026-11-13", "Ed", "Di", "Cy", "Bea", "André"), false, false},
		"another village on the same date": {ranked("2026-11-06", "André", "Jo", "Kim", "Luc", "Mia"), false, false},
	} {
		club := newSeasonClub(t)
		club.read(had, c.evening)
		_, asks := organiser.FindRepeated([]season.Evening{had}, c.evening)
		if double := len(club.load().DuplicateEvenings()) > 0; asks != c.asks || double != c.double {
			t.Errorf("%s: asks %t, and warns %t", name, asks, double)
		}
	}
}

func TestLikeNamesAreOnePersonOnlyIfTheyNeverMet(t *testing.T) {
	c := newSeasonClub(t)
	c.read(ranked("", "André Blaise", "Léon", "Leon", "Jean Dupont (1)"), ranked("", "Jean Dupont (2)", "BLAISE, Andre", "Andrée Blaise"))
	split := c.load().LikelySamePeople()
	if len(split) != 1 || split[0][0].Name != "André Blaise" || split[0][1].Name != "BLAISE, Andre" {
		t.Errorf("%+v", split)
	}
}

func TestRecordsAgreeWithTheStandingsOfManyEvenings(t *testing.T) {
	c := newSeasonClub(t)
	const evenings = 22 // more than are loaded at once
	for i := range evenings {
		e := twoPairs(c)
		if i < 2 {
			c.must(e.Record(0, 0, countsWonBy(&e, 1)))
		}
		if i < evenings-2 {
			c.must(e.Close(0))
		}
		c.save(model.Tournament{Evening: e})
	}
	records, over, err := organiser.LoadRecords(t.Context(), c.Store, model.Filter{})
	c.must(err)
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprint(r.Name, " ", r.Tournaments, r.Wins, r.BestPlace, r.MeanPlace(), r.TablesWon, r.Tables))
	}
	want := []string{"Al 20 18 1 1.1 18 20", "Bea 20 18 1 1.1 18 20", "Émile 20 2 1 1.9 2 20", "Zoé 20 2 1 1.9 2 20"}
	if over != 20 || !slices.Equal(got, want) {
		t.Errorf("%d are over, with %q", over, got)
	}
}

func TestWhichNamesLookAlike(t *testing.T) {
	for names, alike := range map[[2]string]bool{
		{"Jan Vandenbossche", "Jan Van den Bossche"}: true, {"VAN DEN BOSSCHE Jan", "Jan Vandenbossche"}: true,
		{"Marie-Anne Bol", "Bol Anne Marie"}: true, {"Luc D'Hondt", "Luc Dhondt"}: true,
		{"Léon", "Noël"}: false, {"Jan Bol", "Jana Bol"}: false, {"?", "!"}: false,
	} {
		if pairs := namematch.Lookalikes(names[:], func(name string) string { return name }); (pairs != nil) != alike {
			t.Errorf("%q gives %q", names, pairs)
		}
	}
}
