package seating_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// playing is a match of Forcé to 5 at the table, after some deals. More is more of its file.
func playing(t *testing.T, more string, deals ...string) *uitest.Rig {
	r := withRegulars(t)
	r.StartMatch(`{"variant": "force", "rules": {"penalty": "none"}, "players": ["Odile", "Fernand", "Marcel", "Léon"]` + more + `}`)
	for _, deal := range deals {
		r.Deal(deal)
	}
	return r
}

func finished(t *testing.T, more string) *uitest.Rig {
	return playing(t, more, "A", "A", "A", "A", "A")
}

// replace puts a regular in a seat, and leaves the names screen.
func replace(r *uitest.Rig, seat int, name string) {
	r.T.Helper()
	r.Tap("name A", fmt.Sprint("player ", seat), "regular "+name, "done")
}

// secondSeat checks who sat in seat 1 for each deal of a stored match, and then who sits there now.
func secondSeat(r *uitest.Rig, id, want string) {
	r.T.Helper()
	j, _, err := r.Store.Load(id)
	r.Must(err)
	var names []string
	for deal := range len(j.Match.Deals) + 1 {
		names = append(names, j.Match.SeatedAt(deal).Player(1)[:1])
	}
	if got := strings.Join(names, ""); got != want {
		r.T.Fatalf("the second seat had %s, want %s", got, want)
	}
}

func losers(r *uitest.Rig) (names string) {
	report, err := r.Store.Statistics(r.T.Context(), model.Filter{}, nil)
	r.Must(err)
	for _, p := range report.Players {
		names += strings.Repeat(p.Name+" ", p.Lost)
	}
	return names
}

func TestNewNamesOnAFinishedMatchAreForTheNextOne(t *testing.T) {
	r := finished(t, "")
	played := r.LiveMatch().Match.ID
	r.Tap("name B", "regular Lucien", "seat 1", "back")
	r.Sees("Lucien instead of Fernand", "For which match?")
	r.Audit("which match")
	r.Tap("back", "done", "next match")
	seated(r, "Odile", "Lucien", "Marcel", "Léon")
	r.HasCounts(5, 5)
	r.Sees("Lucien deals")
	last, err := r.Store.LastNames(4)
	if got := losers(r); got != "Fernand Léon " || r.Depth() != 2 || last.Player(1) != "Lucien" {
		t.Errorf("%slost, with %d screens open and %q remembered (%v)", got, r.Depth(), last.Players, err)
	}
	r.Tap("undo")
	seated(r, "Odile", "Fernand", "Marcel", "Léon")
	if r.LiveMatch().Match.ID != played {
		t.Error("Undo does not lead back to the finished match")
	}
}

func TestNewNamesOnAFinishedMatchCanCorrectIt(t *testing.T) {
	r := finished(t, `, "sides": ["Nous", "Eux"]`)
	replace(r, 1, "Rita")
	r.Tap("cancel")
	seated(r, "Odile", "Fernand", "Marcel", "Léon")
	replace(r, 1, "Lucien")
	r.Tap("match played")
	if got := losers(r); got != "Lucien Léon " || !r.Has("rematch") {
		t.Errorf("%slost, and the screen says:\n%s", got, r.Text())
	}
	r.Tap("name A")
	r.Write("side 0", " deux")
	r.Tap("done")
	r.Sees("Nous deux instead of Nous")
}

func TestNoQuestionIsAskedThatHasOneAnswer(t *testing.T) {
	for name, deals := range map[string][]string{"in play": {"A"}, "finished": {"A", "A", "A", "A", "A"}} {
		t.Run(name, func(t *testing.T) {
			r := uitest.NewLayoutOnly(t)
			r.StartMatch(`{"variant": "force", "players": ["odile", "Léon", "", ""]}`)
			for _, deal := range deals {
				r.Deal(deal)
			}
			r.Tap("name A")
			for seat, name := range []string{"Odile", "Léon", "Rita"} {
				r.Erase(fmt.Sprint("player ", seat))
				r.Write(fmt.Sprint("player ", seat), name)
			}
			r.Write("side 0", "Nous")
			r.Tap("done")
			seated(r, "Odile", "Léon", "Rita", "")
			if m := r.LiveMatch().Match; m.Substitutions != nil || len(m.Deals) != len(deals) {
				t.Errorf("got %+v", m)
			}
		})
	}
	t.Run("before the first deal", func(t *testing.T) {
		r := playing(t, "")
		replace(r, 1, "Lucien")
		secondSeat(r, r.LiveMatch().Match.ID, "L")
	})
	t.Run("opened from the history", func(t *testing.T) {
		r := finished(t, "")
		id := r.LiveMatch().Match.ID
		r.OpenPastMatch(id, "correct", "back")
		replace(r, 1, "Lucien")
		secondSeat(r, r.LiveMatch().Match.ID, "LLLLLL")
	})
	t.Run("someone comes back in another seat", func(t *testing.T) {
		r := playing(t, "", "A")
		replace(r, 1, "Lucien")
		r.Tap("substitute")
		r.Deal("A")
		replace(r, 2, "Fernand")
		if m := r.LiveMatch().Match; m.Player(2) != "Fernand" || m.SeatedAt(1).Player(2) != "Marcel" {
			t.Errorf("got %+v", m.Labels)
		}
	})
}

func TestASubstituteTakesOverFromThisDealOn(t *testing.T) {
	r := playing(t, "", "B", "A", "A")
	id := r.LiveMatch().Match.ID
	replace(r, 1, "Lucien")
	r.Sees("A substitute, from deal 4 on")
	r.Audit("substitute or mistake")
	r.Tap("substitute")
	r.Sees("Lucien & Léon")
	r.Deal("B")
	r.Sees("Deal 4 · Lucien & Léon")
	r.Tap("undo", "undo", "undo", "undo", "redo")
	r.Sees("Deal 1 · Fernand & Léon")
	r.Restart()
	r.Tap("redo", "redo", "redo")
	secondSeat(r, id, "FFFLL")

	r.Tap("deals")
	r.Sees("Fernand & Léon won", "Fernand dealt", "Lucien & Léon won")
	r.Tap("deal 2")
	r.SeesNo("Lucien & Léon\n")
	r.Tap("delete", "keep dealers")
	secondSeat(r, id, "FFLL")
	r.Tap("undo")
	for range 3 {
		r.Deal("A")
	}
	if got := losers(r); got != "Lucien Léon " {
		t.Errorf("%slost", got)
	}
	r.Deal("rematch")
	seated(r, "Odile", "Lucien", "Marcel", "Léon")

	r.Tap("boards", "history")
	r.Write("search", "fernand lucien")
	r.Wait(time.Second)
	r.WaitForJobs()
	r.Sees("Fernand/Lucien & Léon")
	r.Audit("history with a substitute")
	r.Tap("match " + id)
	r.Sees("From deal 4 on, Lucien plays instead of Fernand.", "Fernand & Léon won")
	r.Audit("past match with a substitute")
	r.Tap("deal 1")
	r.Sees("\nFernand & Léon\n")
}

func TestAMisspeltNameIsMendedInEveryDeal(t *testing.T) {
	r := playing(t, "", "A")
	r.Tap("name B")
	r.Write("player 1", "e")
	r.Tap("done", "someone else", "mend")
	if m := r.LiveMatch().Match; m.SeatedAt(0).Player(1) != "Fernande" || m.Substitutions != nil {
		t.Errorf("got %+v", m.Labels)
	}
}

func TestASubstitutionCanBeMovedAndTakenBack(t *testing.T) {
	r := playing(t, `, "bench": {"waiting": ["Rita", "Zoé"]}`, "A", "B", "A")
	id := r.LiveMatch().Match.ID
	bench := func(want string) {
		t.Helper()
		if got := fmt.Sprint(r.LiveMatch().Match.Bench.Waiting); got != want {
			t.Errorf("the bench is %s, want %s", got, want)
		}
	}
	r.Tap("name A")
	if first, second, third := r.Find("regular Rita"), r.Find("regular Zoé"), r.Find("regular Fernand"); first.X >= second.X || second.Y >= third.Y {
		t.Errorf("the bench is not offered first: %v, %v, %v", first, second, third)
	}
	r.Tap("player 1", "regular Rita", "done", "substitute")
	bench("[Zoé Fernand]")
	r.Tap("name A")
	r.Audit("names with a substitute")
	r.Tap("substitution 0", "from less")
	r.Audit("substitution")
	r.Tap("back", "done")
	secondSeat(r, id, "FFRR")
	r.Tap("undo")
	secondSeat(r, id, "FFR")
	r.Tap("redo", "name A", "substitution 0", "take back", "done")
	secondSeat(r, id, "FFFF")
	bench("[Zoé Rita]")
}

func TestNoCorrectionGivesSomeoneTwoSeats(t *testing.T) {
	r := withRegulars(t)
	r.StartMatch(`{"variant": "force", "rules": {"lines": 3}, "players": ["Odile", "Lucien", "Fernand", "Léon"], "deals": [{"result": "A"}, {"result": "A"}, {"result": "A"}],
		"substitutions": [{"seat": 1, "replaced": "Fernand", "after": 1}, {"seat": 2, "replaced": "Marcel", "after": 2}]}`)
	before := r.LiveMatch().Match
	r.Tap("name A", "substitution 0")
	r.Sees("Take the later change back first")
	r.Tap("back", "player 0", "regular Marcel", "done")
	r.Sees("cannot have had two at once")
	r.Audit("sat elsewhere")
	if r.Has("match played") {
		t.Error("Marcel can be given two seats")
	}
	r.Tap("cancel")
	r.OpenPastMatch(before.ID, "correct", "back")
	replace(r, 0, "Marcel")
	r.Sees("cannot have had two at once")
	r.Tap("cancel")
	if got, want := stats.Summarise(r.LiveMatch().Match).Players, stats.Summarise(before).Players; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("it counts for %v, want %v", got, want)
	}
}

func TestEightSubstitutesAtOnceFit(t *testing.T) {
	r := withRegulars(t)
	r.StartMatch(uitest.MatchWithLongNames("malmedy", scoring.MaxSeats()) + `, "deals": [{"result": "A"}]}`)
	r.Tap("name A", "clear seats", "all names", "regular Odile", "regular Léon", "regular "+uitest.LongNames[0], "done")
	r.Audit("many changes")
	r.Tap("substitute", "name A")
	r.Audit("many substitutes")
	r.Tap("substitution 0")
	r.Audit("substitution of many")
	r.Tap("back", "back", "boards", "history")
	r.Audit("history with many substitutes")
}

func TestANamePutRightAtTheTableIsTheSamePersonEverywhere(t *testing.T) {
	r := playing(t, "", "A")
	r.Import(`{"variant": "force", "started": "2026-01-01T20:00:00Z", "players": ["Fernand", "", "", ""], "deals": [{"result": "A"}]}`)
	r.Tap("name B")
	r.Write("player 1", " Thunus")
	r.Tap("back")
	r.Sees("Is Fernand Thunus the same person as Fernand?")
	r.Audit("same person")
	r.Tap("same person")
	seated(r, "Odile", "Fernand Thunus", "Marcel", "Léon")
	if all := r.PastMatches(); all[0].Substitutions != nil || all[len(all)-1].Player(0) != "Fernand Thunus" {
		t.Errorf("got %+v", all)
	}
}

func TestARenameReachesTheBench(t *testing.T) {
	r := playing(t, `, "bench": {"waiting": ["Rita"]}`, "A")
	r.Import(`{"variant": "force", "started": "2026-01-01T20:00:00Z", "players": ["Rita", "", "", ""]}`)
	r.Routes.Member("Rita")
	r.Write("name", " D")
	r.Tap("rename", "name B")
	if !r.Has("regular Rita D") || r.Has("regular Rita") {
		t.Errorf("the screen says:\n%s", r.Text())
	}
}
