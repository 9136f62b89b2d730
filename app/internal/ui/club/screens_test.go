package club_test

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/club"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// stored is the open tournament as the database has it.
func stored(r *uitest.Rig) *tournament.Evening {
	r.T.Helper()
	t, err := r.Store.Tournament(r.Setting(club.KeyEvening))
	if err != nil {
		r.T.Fatal(err)
	}
	return &t.Evening
}

func TestSettingUpFixedPairsAndGames(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant": "couillon", "players": ["Odile", "Léon", "Rita", "Jos"]}`)
	r.Tap("boards", "tournaments", "new tournament", "partners 1", "rounds less", "troeven", "games less", "house rules", "lines less", "done", "done")
	r.Write("name", "Anne")
	r.Write("partner", "Luc")
	r.Key(host.KeyEnter)
	r.Tap("remembered", "pick Rita", "pick Jos", "pick Léon", "add these")
	paste(r, "Anne & Luc\nEls & Wim\nNot & Coming")
	r.Sees("already on the list")
	r.Tap("read Not & Coming", "add these")
	r.Write("name", "anne")
	r.Write("partner", "Bob")
	r.Tap("add")
	r.Sees("Anne is already on the list")
	r.Tap("ok")
	paste(r, "12\n13")
	r.Sees("No names were found")

	e := stored(r)
	want := []tournament.Entrant{{Name: "Anne", Partner: "Luc"}, {Name: "Rita", Partner: "Jos"}, {Name: "Els", Partner: "Wim"}}
	if !slices.Equal(e.Entrants, want) || e.Variant.Key != "troeven" || e.Games != 2 || e.Rules.Lines != 6 || len(e.Rounds) != 3 || !e.Pairs {
		t.Fatalf("%+v", e)
	}
	r.Tap("ok", "back")
	r.SeesNo("repeated")
	r.Tap("set-up", "rounds more", "done")
	r.Sees("Round 4", "1 repeated opponent")
	r.Tap("back", "new tournament")
	r.Sees("2 matches a round", "4 rounds")
}

func TestAMalmedyRoundIsOfDealsAndATieWinsForBoth(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament", "length 1", "length 0", "deals more", "done")
	r.Write("name", "Odile")
	r.Tap("done")
	if e := stored(r); len(e.Entrants) != 1 || e.Variant.Key != "malmedy" || e.Rules.Deals != 9 || e.Games != 0 || e.Rules.Tie != scoring.TieBothWin || e.Name != "Tournament" {
		t.Errorf("%+v", e)
	}
}

func TestAnImpossibleResultIsQueried(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(20, 2, 0))
	r.Tap("next", "announce", "enter")
	keyIn(r, 55, 5)
	r.Sees("From 13, 8 deals cannot end on 55 and 5")
	r.Tap("mend", "key <", "next", "save", "enter")
	keyIn(r, 14, 14)
	r.Tap("keep")
	if tables := stored(r).Rounds[0].Tables; *tables[0].Counts != [2]int{5, 5} || *tables[1].Counts != [2]int{14, 14} {
		t.Errorf("%v, %v", tables[0].Counts, tables[1].Counts)
	}
	r.Tap("table 0", "erase", "back")
	r.Sees("Still missing: tables 1, 3, 4 and 5")
}

func TestATableOnTheBoardSurvivesARestartAndHandsIn(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	e := sample.Tournament(8, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, 2
	e.Rules.Lines = 1
	r.OpenTournament(e)
	r.Tap("next", "announce", "table 1", "board")
	r.Sees("Who deals?")
	r.Tap("seat 1")
	r.Deal("B")
	r.Sees("Match 2 of 2")
	r.Tap("onward")
	r.Restart()
	r.HasCounts(1, 1)
	r.Deal("A")
	r.Tap("onward")
	// A made trump and lost, ending on 2; then the deal had moved on, and B did the same.
	if got := stored(r).Rounds[0].Tables[1].Counts; got == nil || *got != [2]int{2, 2} {
		t.Fatalf("the result is %v", got)
	}
	r.Sees("Still missing: table 1")
	r.Tap("table 1", "board", "undo", "boards")
	r.Sees("on the board", "2 results missing")
}

func TestChangingTheSeatingByHand(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.NewLayoutOnly(t)
	e := sample.Tournament(22, 3, 0)
	r.OpenTournament(e)
	name := func(entrant int) string { return e.Entrants[entrant].Name }
	r.Tap("players", "entrant "+name(0), "table more", "table more", "done", "entrant "+name(21), "remove", "done", "next", "more", "redraw")
	before := stored(r)
	r.Tap("draw", "announce")
	round := stored(r).Rounds[0]
	if table, _, seated := round.Find(0); seated && table != 1 || len(round.Out) != 1 || reflect.DeepEqual(round.Tables, before.Rounds[0].Tables) {
		t.Fatalf("%+v", round)
	}
	a, b, c, out := round.Tables[0].Seats[0], round.Tables[4].Seats[1], round.Tables[2].Seats[3], round.Out[0]
	r.Tap("more", "swap", "entrant "+name(a), "entrant "+name(b))
	r.Tap("more", "stand in", "absent "+name(b))
	r.Write("guest", "The landlord")
	r.Tap("seat guest", "back", "players", "entrant "+name(c), "leave")
	r.Sees("Who stands in for " + name(c) + " at table 3?")
	r.Tap("entrant "+name(out), "done")
	tables := stored(r).Rounds[0].Tables
	if tables[0].Seats[0] != b || tables[0].Guests[0] != "The landlord" || tables[4].Seats[1] != a || tables[2].Seats[3] != out {
		t.Fatalf("%+v", tables)
	}
	r.Tap("players", "entrant "+name(a))
	r.Erase("name")
	r.Write("name", name(b))
	r.Tap("back")
	r.Sees(name(b) + " is already on the list")
	r.Tap("ok", "done", "next", "more", "withdraw")
	r.Sees("A draft")
}

func TestADeletedTournamentComesBack(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	desk := r.OpenTournament(sample.Tournament(20, 1, 1))
	r.Tap("set-up", "delete")
	r.SeesNo("First place")
	r.Restart()
	r.Tap("history", "bin")
	r.Audit("tournament in the bin")
	r.Tap("put back "+desk.ID, "back")
	r.Sees("First place: ")
}

func TestLatecomersComeFromAFile(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(20, 2, 1))
	r.Tap("players")
	r.OpenFileBy("file", "Nom;Pr\xe9nom\nAx;Pol\nBol;L\xe9a\nAx;Pol\n")
	r.Sees("Rows 2 and 4 have the same name, Pol Ax")
	r.Tap("back")
	r.OpenFileBy("file", "Nom;Pr\xe9nom\nAx;Pol\nBol;L\xe9a\n")
	r.Sees("Pol Ax", "Léa Bol")
	r.Tap("add these", "done")
	r.Sees("22 players")
}

func TestClosingARoundTakesASnapshot(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(4, 1, 0))
	r.Tap("next", "announce", "enter")
	keyIn(r, 3, 8)
	r.Tap("close")
	r.Restart() // which waits for it
	if found, _ := filepath.Glob(filepath.Join(r.Dir, "snapshots", "*")); len(found) == 0 {
		t.Error("no snapshot")
	}
}

func TestTheProjectorTurnsItsPagesAndFollowsAnotherWindow(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	other := r.OpenTournament(sample.Tournament(44, 2, 1))
	r.Tap("projector")
	r.Sees("Standings after 1 round", "1/4")
	if err := other.Change(func(e *tournament.Evening) error { return e.Announce(1) }); err != nil || !r.Host.Window().FullScreen {
		t.Fatal(err, r.Host.Window().FullScreen)
	}
	var seating, standings string
	for range 6 {
		r.Wait(hall.PageTime)
		if strings.Contains(r.Text(), "Find your name") {
			seating += r.Text()
		} else {
			standings += r.Text()
		}
	}
	for _, name := range sample.Names(44) {
		if strings.Count(seating, name) != 2 || strings.Count(standings, name) != 1 { // as a player and as a partner
			t.Errorf("%s is not shown once in each role", name)
		}
	}
	r.Wait(time.Second)
	r.Key(host.KeyEscape)
	if r.Host.Window().FullScreen || r.Device.Awake() {
		t.Error("still full screen, or awake")
	}
}

func TestAnotherWindowDropsTheRoundOnShow(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	other := r.OpenTournament(sample.Tournament(20, 2, 0))
	r.Tap("round 1", "table 0")
	if err := other.Change(func(e *tournament.Evening) error { return e.SetRounds(1) }); err != nil {
		t.Fatal(err)
	}
	r.Tap("entrant "+other.Entrants[0].Name, "entrant "+other.Entrants[1].Name)
	r.Sees("changed in another window")
	r.Tap("ok", "back", "back")
	r.Sees("1 round")
}
