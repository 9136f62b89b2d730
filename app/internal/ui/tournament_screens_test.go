package ui

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/organiser"
	"couillon/app/internal/sample"
	"couillon/app/internal/store"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// host saves an evening and opens it.
func (r *rig) host(e tournament.Evening) *organiser.Desk {
	r.t.Helper()
	desk, err := organiser.Start(r.db, r.World.Now, e)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Keep(1)
	r.tap("tournaments", "tournament "+desk.ID)
	return desk
}

// stored is the open tournament as the database has it.
func (r *rig) stored() *tournament.Evening {
	r.t.Helper()
	t, err := r.db.Tournament(r.settings[keyEvening])
	if err != nil {
		r.t.Fatal(err)
	}
	return &t.Evening
}

func blankRig(t *testing.T) *rig {
	r := newRig(t)
	r.Blank = true
	return r
}

func TestSettingUpFixedPairsAndGames(t *testing.T) {
	r := blankRig(t)
	r.sit(`{"variant": "couillon", "players": ["Odile", "Léon", "Rita", "Jos"]}`)
	r.tap("boards", "tournaments", "new tournament", "partners 1", "rounds less", "troeven", "games less", "house rules", "lines less", "done", "done")
	r.write("name", "Anne")
	r.write("partner", "Luc")
	r.key(host.KeyEnter)
	r.tap("remembered", "pick Rita", "pick Jos", "pick Léon", "add these")
	r.paste("Anne & Luc\nEls & Wim\nNot & Coming")
	r.sees("already on the list")
	r.tap("read Not & Coming", "add these")
	r.write("name", "anne")
	r.write("partner", "Bob")
	r.tap("add")
	r.sees("Anne is already on the list")
	r.tap("ok")
	r.paste("12\n13")
	r.sees("No names were found")

	e := r.stored()
	want := []tournament.Entrant{{Name: "Anne", Partner: "Luc"}, {Name: "Rita", Partner: "Jos"}, {Name: "Els", Partner: "Wim"}}
	if !slices.Equal(e.Entrants, want) || e.Variant.Key != "troeven" || e.Games != 2 || e.Rules.Lines != 6 || len(e.Rounds) != 3 || !e.Pairs {
		t.Fatalf("%+v", e)
	}
	r.tap("ok", "back")
	r.seesNo("repeated")
	r.tap("set-up", "rounds more", "done")
	r.sees("Round 4", "1 repeated opponent")
	r.tap("back", "new tournament")
	r.sees("2 games a round", "4 rounds")
}

func TestAMalmedyRoundIsOfDealsAndATieWinsForBoth(t *testing.T) {
	r := blankRig(t)
	r.tap("tournaments", "new tournament", "length 1", "length 0", "deals more", "done")
	r.write("name", "Odile")
	r.tap("done")
	if e := r.stored(); len(e.Entrants) != 1 || e.Variant.Key != "malmedy" || e.Rules.Deals != 9 || e.Games != 0 || e.Rules.Tie != scoring.TieBothWin || e.Name != "Tournament" {
		t.Errorf("%+v", e)
	}
}

func TestAnImpossibleResultIsQueried(t *testing.T) {
	r := blankRig(t)
	r.host(sample.Evening(20, 2, 0))
	r.tap("next", "announce", "enter")
	r.keyIn(55, 5)
	r.sees("From 13, 8 deals cannot end on 55 and 5")
	r.tap("mend", "key <", "next", "save", "enter")
	r.keyIn(14, 14)
	r.tap("keep")
	if tables := r.stored().Rounds[0].Tables; *tables[0].Counts != [2]int{5, 5} || *tables[1].Counts != [2]int{14, 14} {
		t.Errorf("%v, %v", tables[0].Counts, tables[1].Counts)
	}
	r.tap("table 0", "erase", "back")
	r.sees("Still missing: tables 1, 3, 4 & 5")
}

func TestTheKeypad(t *testing.T) {
	for keys, want := range map[string]string{"-3": "-3", "3-": "-3", "-3-": "3", "007": "7", "12345": "123", "1x٣2": "12", "12<": "1", "-": "-"} {
		k := slipCounts{typed: [2]string{"99"}, fresh: true}
		for _, key := range keys {
			if key == '<' {
				k.erase()
			} else {
				k.press(key)
			}
		}
		if k.typed[0] != want {
			t.Errorf("%s gives %s, want %s", keys, k.typed[0], want)
		}
	}
}

func TestATableOnTheBoardSurvivesARestartAndHandsIn(t *testing.T) {
	r := blankRig(t)
	e := sample.Evening(8, 1, 0)
	e.Rules, e.Games = e.Variant.Rules, 2
	e.Rules.Lines = 1
	r.host(e)
	r.tap("next", "announce", "table 1", "board")
	r.sees("Who deals?")
	r.tap("seat 1")
	r.deal("B")
	r.sees("Game 2 of 2")
	r.tap("onward")
	r.restart()
	r.stands(1, 1)
	r.deal("A")
	r.tap("onward")
	// A made trump and lost, ending on 2; then the deal had moved on, and B did the same.
	if got := r.stored().Rounds[0].Tables[1].Counts; got == nil || *got != [2]int{2, 2} {
		t.Fatalf("the result is %v", got)
	}
	r.sees("Still missing: table 1")
	r.tap("table 1", "board", "undo", "boards")
	r.sees("on the board", "2 tables missing")
}

func TestChangingTheSeatingByHand(t *testing.T) {
	r := blankRig(t)
	e := sample.Evening(22, 3, 0)
	r.host(e)
	name := func(entrant int) string { return e.Entrants[entrant].Name }
	r.tap("players", "entrant "+name(0), "table more", "table more", "done", "entrant "+name(21), "remove", "done", "next", "more", "redraw")
	before := r.stored()
	r.tap("draw", "announce")
	round := r.stored().Rounds[0]
	if table, _, seated := round.Find(0); seated && table != 1 || len(round.Out) != 1 || reflect.DeepEqual(round.Tables, before.Rounds[0].Tables) {
		t.Fatalf("%+v", round)
	}
	a, b, c, out := round.Tables[0].Seats[0], round.Tables[4].Seats[1], round.Tables[2].Seats[3], round.Out[0]
	r.tap("more", "swap", "entrant "+name(a), "entrant "+name(b))
	r.tap("more", "stand in", "absent "+name(b))
	r.write("guest", "The landlord")
	r.tap("seat guest", "back", "players", "entrant "+name(c), "leave")
	r.sees("Who takes the chair of " + name(c) + " at table 3?")
	r.tap("entrant "+name(out), "done")
	tables := r.stored().Rounds[0].Tables
	if tables[0].Seats[0] != b || tables[0].Guests[0] != "The landlord" || tables[4].Seats[1] != a || tables[2].Seats[3] != out {
		t.Fatalf("%+v", tables)
	}
	r.tap("players", "entrant "+name(a))
	r.Top().(*entrantScreen).fields[0].SetText(name(b))
	r.tap("back")
	r.sees(name(b) + " is already on the list")
	r.tap("ok", "done", "next", "more", "withdraw")
	r.sees("A draft")
}

func TestADeletedTournamentComesBack(t *testing.T) {
	r := blankRig(t)
	desk := r.host(sample.Evening(20, 1, 1))
	r.tap("set-up", "delete")
	r.seesNo("First place")
	r.restart()
	r.tap("history", "bin")
	r.audit("tournament in the bin")
	r.tap("put back "+desk.ID, "back")
	r.sees("First place: ")
}

func TestTournamentsAreInTheHistoryOnceAndFollowItsFilters(t *testing.T) {
	r := blankRig(t)
	play := func(name string, matches int) {
		e := sample.Evening(4, 1, 1)
		e.Name, e.Entrants[0].Name = name, "Mémé "+name
		_, err := organiser.Start(r.db, r.World.Now, e)
		r.must(err)
		for range matches {
			r.wait(3 * time.Hour)
			r.sit(`{"variant": "couillon", "players": ["Mémé ` + name + `", "", "", ""]}`)
		}
	}
	play("Hamois", 1)
	play("Oudler", pageSize)
	play("Genk", 0)
	listed := func(want string) {
		t.Helper()
		var names []string
		for _, t := range r.Top().(*historyScreen).tournaments {
			r.find("tournament " + t.ID)
			names = append(names, t.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("the history has %q, want %q", got, want)
		}
	}
	r.tap("boards", "history")
	listed("Genk")
	r.tap("older")
	listed("Oudler Hamois")
	r.audit("tournaments in the history")
	r.write("search", "MEME ham")
	listed("Hamois")

	players, err := r.db.Players()
	r.must(err)
	oudler := players[slices.IndexFunc(players, func(p store.Player) bool { return p.Name == "Mémé Oudler" })]
	for by, want := range map[store.Filter]string{{Player: oudler.ID}: "Oudler", {Variant: "couillon"}: "", {Variant: "malmedy"}: "Genk Oudler Hamois"} {
		r.Replace(r.newHistory(filter{Filter: by}))
		listed(want)
	}
}

func TestFilesInAndOut(t *testing.T) {
	r := blankRig(t)
	r.host(sample.Evening(20, 2, 1))
	r.tap("players")
	r.opens("file", "Nom;Pr\xe9nom\nAx;Pol\nBol;L\xe9a\nAx;Pol\n")
	r.sees("Rows 2 and 4 have the same name, Pol Ax")
	r.tap("back")
	r.opens("file", "Nom;Pr\xe9nom\nAx;Pol\nBol;L\xe9a\n")
	r.sees("Pol Ax", "Léa Bol")
	r.tap("add these", "done", "next", "more")
	saves := func(id, name, start string) {
		t.Helper()
		if path := r.saves(id); !strings.HasPrefix(filepath.Base(path), "couillon-"+name+"-2026-03-05") || !strings.HasPrefix(r.read(path), start) {
			t.Errorf("%s saved %s, which starts %.20q", id, path, r.read(path))
		}
		r.tap("ok")
	}
	saves("seating pdf", "seating-round-2", "%PDF-")
	saves("slips pdf", "table-slips-round-2", "%PDF-")
	r.tap("back", "back", "standings")
	r.sees("Standings after 1 round")
	saves("ranking pdf", "standings-after-1-round", "%PDF-")
	saves("standings csv", "standings-after-1-round", "\xff\xfeP\x00l\x00a\x00c\x00e\x00")
}

func TestClosingARoundTakesASnapshot(t *testing.T) {
	r := blankRig(t)
	r.host(sample.Evening(4, 1, 0))
	r.tap("next", "announce", "enter")
	r.keyIn(3, 8)
	r.tap("close")
	r.restart() // which waits for it
	if found, _ := filepath.Glob(filepath.Join(r.dir, "snapshots", "*")); len(found) == 0 {
		t.Error("no snapshot")
	}
}

func TestTheProjectorTurnsItsPagesAndFollowsAnotherWindow(t *testing.T) {
	r := blankRig(t)
	other := r.host(sample.Evening(44, 2, 1))
	r.tap("projector")
	r.sees("Standings after 1 round", "1/4")
	if err := other.Change(func(e *tournament.Evening) error { return e.Announce(1) }); err != nil || !r.World.Window().FullScreen {
		t.Fatal(err, r.World.Window().FullScreen)
	}
	var seating, standings string
	for range 6 {
		if r.wait(pageTime); strings.Contains(r.text(), "Find your name") {
			seating += r.text()
		} else {
			standings += r.text()
		}
	}
	for _, name := range sample.Names(44) {
		if strings.Count(seating, name) != 2 || strings.Count(standings, name) != 1 { // as a player and as a partner
			t.Errorf("%s is not shown once in each role", name)
		}
	}
	r.wait(time.Second)
	if r.key(host.KeyEscape); r.World.Window().FullScreen || r.device.Awake() {
		t.Error("still full screen, or awake")
	}
}

func TestAnotherWindowDropsTheRoundOnShow(t *testing.T) {
	r := blankRig(t)
	other := r.host(sample.Evening(20, 2, 0))
	r.tap("round 1", "table 0")
	if err := other.Change(func(e *tournament.Evening) error { return e.SetRounds(1) }); err != nil {
		t.Fatal(err)
	}
	r.tap("entrant "+other.Entrants[0].Name, "entrant "+other.Entrants[1].Name)
	r.sees("changed in another window")
	r.tap("ok", "back", "back")
	r.sees("1 round")
}
