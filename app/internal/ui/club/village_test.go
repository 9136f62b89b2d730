package club_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/tournament"
)

func addLatecomer(r *uitest.Rig, name string) {
	r.Tap("back", "players")
	r.Write("name", name)
	r.Tap("done", "next")
}

func TestTheOrganiserChoosesWhatThoseLeftOverDo(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(10, 2, 0))
	r.Tap("next")
	r.Sees("2 players are left over", "Sitting out")
	r.Tap("leftover 1")
	r.Sees("Volunteer 1", "Volunteer 2")
	r.SeesNo("Sitting out")
	r.Audit("volunteers")
	r.Sees("Volunteers fill the last table")
	r.Tap("leftover 2")
	r.SeesNo("Volunteers fill")
	r.SeesNo("needs two")
	r.Audit("table of six")
	r.Tap("announce", "table 1")
	r.Audit("result of six")
	r.Tap("board", "seat 1")
	if m := r.LiveMatch().Match; m.Seats != 6 || slices.Contains(m.Players, "") {
		t.Errorf("the board seats %q", m.Players)
	}
}

func TestThreeRestingAndALatecomerOpenATable(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(11, 3, 0))
	r.Tap("next", "announce")
	before := tablesOnShow(r, 2)
	if r.Has("open table") {
		t.Error("three can open a table")
	}
	addLatecomer(r, "Léa Tard")
	r.Sees("No seat in this round: Léa Tard")
	r.Audit("latecomer")
	r.Tap("open table")
	r.SeesNo("Sitting out")
	if after := tablesOnShow(r, 3); !reflect.DeepEqual(after[:2], before) || !slices.Contains(slices.Concat(after[2][0], after[2][1]), "Léa Tard") {
		t.Errorf("%v became %v", before, after)
	}
}

func TestALatecomerRelievesAVolunteer(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(7, 2, 0)
	r.Must(e.SetLeftover(tournament.Volunteers))
	r.OpenTournament(e)
	r.Tap("next", "announce", "more", "stand in", "absent Volunteer 1 at 1")
	r.Write("guest", "The landlord")
	r.Tap("seat guest")
	r.Sees("The landlord")
	addLatecomer(r, "Léa Tard")
	r.Tap("relieve")
	r.Audit("relieve a volunteer")
	r.Tap("entrant Léa Tard")
	r.SeesNo("The landlord")
	if table, _, seated := stored(r).Rounds[0].Find(7); !seated || table != 1 {
		t.Errorf("%+v", stored(r).Rounds[0])
	}
}

func TestTakingARoundBackAsksBeforeItRedraws(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(20, 2, 0))
	r.Tap("next", "announce")
	printed := tablesOnShow(r, 5)
	r.Tap("more", "withdraw", "announce")
	addLatecomer(r, "Léa Tard")
	r.Tap("more", "withdraw")
	r.Sees("Slips that are already printed would be wrong")
	r.Audit("take back")
	r.Tap("leave it", "back")
	if now := tablesOnShow(r, 5); !reflect.DeepEqual(now, printed) || stored(r).Rounds[0].Stage != tournament.Announced {
		t.Errorf("%v became %v", printed, now)
	}
	r.Tap("more", "withdraw", "confirm")
	r.Sees("A draft", "Léa Tard")
}

func TestALeaverIsLabelledUntilTheChairIsFilled(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(9, 2, 0)
	leaver, resting := e.Entrants[e.Rounds[0].Tables[1].Seats[2]].Name, e.Entrants[e.Rounds[0].Out[0]].Name
	r.OpenTournament(e)
	r.Tap("next", "announce", "back", "players", "entrant "+leaver, "leave", "back", "done", "next")
	r.Sees(leaver+" (has left)", leaver+" has left table 2")
	r.Audit("empty chair")
	r.Tap("empty chair "+leaver, "entrant "+resting)
	r.SeesNo(leaver)
}

func TestNoNameMovesBetweenTheTwoTapsOfASwap(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(44, 1, 0)
	e.Entrants[20].Name = uitest.LongNames[0]
	r.OpenTournament(e)
	r.Tap("next", "more", "swap")
	places := func() map[string]kit.Rect {
		all := map[string]kit.Rect{}
		for _, c := range r.Frame().Controls {
			if strings.HasPrefix(c.ID, "entrant ") {
				all[c.ID] = c.Rect
			}
		}
		return all
	}
	first := "entrant " + e.Entrants[20].Name
	for _, size := range []uitest.Size{uitest.Phone, uitest.PhoneOnSide, uitest.Tablet} {
		r.Resize(size)
		r.Find(first)
		before := places()
		r.Tap(first)
		r.Sees("changes places with whom?")
		if !maps.Equal(places(), before) {
			t.Errorf("at %v the names moved", size)
		}
		r.Tap(first)
		r.Sees("Who is to change places?")
	}
}

func TestTheFrontPageListsAllWhoShareFirstPlace(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(8, 1, 0)
	r.Must(e.Announce(0))
	r.Must(e.Record(0, 0, [2]int{2, 9}))
	r.Must(e.Record(0, 1, [2]int{2, 9}))
	r.OpenTournament(e)
	for _, table := range e.Rounds[0].Tables {
		names := e.Names(table)
		r.Sees(names[0], names[2])
		r.SeesNo(names[1])
	}
}

func TestTwoAreMadeACoupleAndSinglesAgain(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(12, 3, 0)
	r.OpenTournament(e)
	together := func() (rounds int) {
		for _, round := range stored(r).Rounds {
			table, seat, _ := round.Find(2)
			if round.Tables[table].Seats[seat^2] == 7 {
				rounds++
			}
		}
		return rounds
	}
	r.Tap("players", "entrant "+e.Entrants[2].Name, "couple")
	r.Audit("choose a partner")
	r.Tap("entrant "+e.Entrants[7].Name, "entrant "+e.Entrants[7].Name)
	r.Audit("one of a couple")
	if together() != 3 {
		t.Errorf("together in %d rounds", together())
	}
	r.Tap("separate")
	if together() > 1 {
		t.Errorf("still together in %d rounds", together())
	}
}

func TestALoneSingleAmongCouplesIsToldOf(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(5, 2, 0)
	r.Must(e.KeepTogether(0, 1))
	r.Must(e.KeepTogether(2, 3))
	r.OpenTournament(e)
	r.Sees("Sitting out twice running: " + e.Entrants[4].Name)
	r.Tap("next", "leftover 1")
	r.SeesNo("twice running")
}

func TestADateAFeeAndPrizesAreSetAndTheTakingsAddUp(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament", "length 1", "details", "day more", "month less", "prizes more", "prizes more")
	r.Write("fee", "2,505")
	r.Sees("Type an amount such as 2.50")
	if r.Has("done") {
		t.Error("a fee that cannot be read can be taken")
	}
	r.Erase("fee")
	r.Write("fee", "2,50")
	r.Audit("details")
	r.Tap("done")
	r.Sees("€2.50", "2 prizes")
	r.Audit("set-up with details")
	r.Tap("done")
	names := sample.Names(5)
	paste(r, strings.Join(names, "\n"))
	r.Tap("add these", "done", "fees", "entrant "+names[0], "entrant "+names[3], "entrant "+names[4], "entrant "+names[3])
	r.Sees("€5 taken", "€7.50 owed")
	r.Audit("fees")
	r.Restart()
	r.Sees("6 February 2026", "€5 taken")
	r.Audit("evening with a fee")
	if e := stored(r); e.Date != "2026-02-06" || e.Fee != 250 || e.Prizes != 2 || !e.Entrants[4].Paid || e.Entrants[3].Paid {
		t.Errorf("%+v", e)
	}
	r.Tap("back", "new tournament")
	r.Sees("5 March 2026", "€2.50")
}

func TestTheDrawIsLeftUntilTheNamesAreInAndSurvivesAStop(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(11, 5, 0))
	r.Tap("players")
	r.Write("name", "Léa Tard")
	r.Tap("add")
	if tables := stored(r).Rounds[0].Tables; len(tables) > 0 {
		t.Errorf("drawn while names are being typed: %v", tables)
	}
	r.Restart()
	want := stored(r)
	want.Redraw(want.Seed)
	if got := stored(r).Rounds; len(got[4].Tables) != 3 || !reflect.DeepEqual(got, want.Rounds) {
		t.Errorf("%+v, want %+v", got, want.Rounds)
	}
}

func TestATableOfSixThatCannotBeLaidIsExplained(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(9, 1, 0))
	r.Tap("next", "leftover 2")
	r.Sees("A table of six needs two left over", "Sitting out")
}

func TestASwapAsksBeforeItPartsACouple(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(8, 1, 0)
	r.Must(e.KeepTogether(0, 1))
	r.OpenTournament(e)
	table, seat, _ := e.Rounds[0].Find(0)
	both := []string{"entrant " + e.Entrants[0].Name, "entrant " + e.Entrants[e.Rounds[0].Tables[1-table].Seats[0]].Name}
	sits := func() int { return stored(r).Rounds[0].Tables[table].Seats[seat] }
	r.Tap("next", "more", "swap", both[0], both[1])
	r.Sees("always play together")
	r.Audit("parting a couple")
	r.Tap("leave it")
	if sits() != 0 {
		t.Error("they were parted all the same")
	}
	r.Tap(both[1], "confirm")
	if sits() == 0 {
		t.Error("they were not parted")
	}
	r.Tap("more", "swap", both[0], both[1])
	if sits() != 0 {
		t.Errorf("bringing them together again says:\n%s", r.Text())
	}
}
