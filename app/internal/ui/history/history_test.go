package history_test

import (
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/history"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

// lists checks the variants of the matches in the history on show.
func lists(r *uitest.Rig, want string) {
	r.T.Helper()
	var keys []string
	matches, err := history.ListedMatches(r.Top())
	r.Must(err)
	for _, m := range matches {
		keys = append(keys, m.Variant.Key)
	}
	if got := strings.Join(keys, " "); got != want {
		r.T.Fatalf("it lists %q, want %q", got, want)
	}
}

func TestEmptyScreensSayWhatWillAppear(t *testing.T) {
	r := uitest.New(t)
	r.Tap("history")
	r.Sees("Every match you play will appear here")
	r.Audit("history empty")
	for id, text := range map[string]string{"statistics": "who wins most", "players": "will appear here", "bin": "will wait here", "backup": "No backup"} {
		r.Tap(id)
		r.WaitForJobs()
		r.Sees(text)
		r.Audit(id + " empty")
		r.Tap("back")
	}
}

func TestFindingAMatch(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.Tap("history")
	r.Sees("Today", "Thursday 5 March 2026", "2 matches · 1 unfinished match · ")
	r.Audit("history")
	r.OpenPastEvening(ids["kujong"])
	r.Sees("Jeanne & Léon", "20:00 · Kujong · 5 deals", "unfinished after 1 deal")
	r.Audit("matches of an evening")
	r.Tap("back")
	r.Write("search", "MARCHE leon")
	lists(r, "couillon")
	r.Sees("6 deals, 25 min")
	r.Write("search", "x")
	r.Sees("No match was found")
	r.Tap("show all", "by player")
	r.Audit("which player")
	r.Tap("player Léon", "by period")
	r.Audit("which period")
	r.Tap("2026")
	r.Audit("which month")
	r.Tap("month 3")
	r.Audit("which day")
	r.Tap("day 5")
	lists(r, "kwajongen malmedy")
	r.Tap("by variant")
	r.Audit("which variant")
	r.Tap("malmedy")
	lists(r, "malmedy")
	r.Audit("history filtered")
	r.Tap("by variant", "all", "by period", "today")
	lists(r, "kujong force")
	r.Tap("resume " + ids["force"])
	r.Deal("B")
	r.HasCounts(5, 5)
}

func TestALongEveningTurnsItsPages(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	const begun = `"deals": [{"result": "tie"}]}`
	r.Import(`{"matches": [{"variant": "kujong", ` + begun + strings.Repeat(`,{"variant": "force", `+begun, history.PageSize) + `]}`)
	turn := func() {
		r.Tap("older")
		lists(r, "kujong")
		r.Tap("newer")
		lists(r, strings.TrimSpace(strings.Repeat("force ", history.PageSize)))
	}
	r.OpenPastEvening(r.PastMatches()[0].ID)
	turn()
	r.Tap("back", "by period", "today")
	turn()
}

func TestReplayingAMatch(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.OpenPastMatch(ids["couillon"])
	r.Sees("Deal 6 / 6\n", "Odile & Marcel\n0\nJeanne & Léon\n2", "Café du Marché", "Jeanne & Léon beat the takers")
	r.Audit("replay")
	slider, _ := r.Control("replay")
	r.Device.Tap(slider.Rect.X+slider.Rect.W*0.34, slider.Rect.Y+9)
	r.Sees("Deal 2 / 6", "Odile & Marcel\n4\nJeanne & Léon\n1")
	r.Key(host.KeyLeft, host.KeyLeft, host.KeyLeft)
	r.Sees("Before the first deal", "Odile & Marcel\n3\nJeanne & Léon\n3")
	r.Tap("deal 4")
	r.Sees("Odile & Marcel\n2\nJeanne & Léon\n2")

	picture := r.ReadFile(r.SaveFileBy("picture"))
	if _, err := png.Decode(strings.NewReader(picture)); err != nil {
		t.Error(err)
	}
	r.Sees("couillon-couillon-2025-11-06-1900.png")
	r.Tap("ok", "note")
	r.Audit("note")
	r.Write("note", "What a comeback")
	r.Key(host.KeyEscape)
	r.Sees("What a comeback")
	file, err := scoring.Read(strings.NewReader(r.ReadFile(r.SaveFileBy("file"))))
	r.Must(err)
	if m := file.Matches[0]; m.ID != ids["couillon"] || m.Note != "What a comeback" || len(m.Deals) != 6 {
		t.Errorf("%+v", m)
	}
	r.Tap("ok", "correct", "back", "undo")
	r.Key(host.KeyEscape)
	r.Sees("Deal 5 / 5", "Resume")
	r.Tap("resume", "redo")
	r.OpenPastMatch(ids["couillon"], "again", "seat 1")
	r.HasCounts(3, 3)
	if m := r.LiveMatch().Match; m.ID == ids["couillon"] || m.Player(3) != "Léon" {
		t.Errorf("%+v", m)
	}
}

func TestDeletingAndPuttingBack(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.Resize(uitest.Phone)
	r.OpenPastMatch(ids["kujong"], "more")
	r.Audit("match actions")
	r.Tap("delete")
	lists(r, "force troeven-solo")
	r.Audit("deleted")
	r.Tap("undo", "resume "+ids["force"])
	r.OpenPastMatch(ids["force"], "more", "delete")
	r.Restart()
	r.Tap("history") // and not the deleted match, though it was the last on the table
	lists(r, "kujong troeven-solo troeven kwajongen malmedy couillon")
	r.Tap("bin")
	r.Audit("bin")
	r.Tap("put back "+ids["force"], "back")
	lists(r, "kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestStatisticsOnScreen(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Resize(uitest.TabletUpright)
	r.Tap("history", "statistics")
	r.WaitForJobs()
	r.Sees("6\nfinished matches", "18\ndeals", "56%\nmade trump and won: 9 of 16", "5\nboules",
		"4\nall-tricks deals", "1\nborguemêsse", "Odile\n3 of 6", "Léon\n1 of 4", "Biggest comeback: from 3 points behind")
	r.SeesNo("this evening")
	r.Audit("statistics")
	r.Tap("player Marcel")
	r.WaitForJobs()
	r.Sees("40%\nwon 2 of 5 matches", "0\nwins in the current run", "1\nlongest run", "3\nbiggest comeback", "4 of 8", "3\nboules", "1\nborguemêsse",
		"Best partner: Odile", "Odile\n33% · 1 of 3", "Jeanne\n2 to 2 · 5 matches")
	r.Audit("statistics of a player")
	r.Tap("by variant", "malmedy")
	r.WaitForJobs()
	r.Sees("0%\nwon 0 of 1 match")
	r.Tap("by period", "today")
	r.WaitForJobs()
	r.Sees("will appear here")
}

func TestRenamingAndMerging(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.ChooseGame("force", "names", "regular Odile")
	r.Write("player 1", "Leon")
	r.Tap("done", "seat 0")
	for !r.LiveMatch().Score.Over() {
		r.Deal("A")
	}
	r.Tap("boards", "history", "players")
	r.Sees("Leon\n1 match", "Léon\n4 matches")
	r.Audit("players")
	r.Tap("player Odile")
	r.Audit("player")
	r.Write("name", " D.")
	r.Tap("rename", "player Leon", "merge", "player Odile D.")
	r.Sees("have sat at the same table")
	r.Audit("merge")
	r.Tap("cancel", "merge", "player Léon")
	r.SeesNo("same table")
	r.Tap("keep Léon")
	r.Sees("Léon\n5 matches", "Odile D.\n7 matches")
	r.SeesNo("Leon")
	r.Tap("back", "back")
	r.ChooseGame("force", "seat 0") // the remembered set-up has followed
	if got := r.LiveMatch().Match.Players; got[0] != "Odile D." || got[1] != "Léon" {
		t.Error(got)
	}
}

func TestLongNamesFitEverywhere(t *testing.T) {
	r := uitest.New(t)
	var names []string
	for _, first := range []string{"Marie-Antoinette", "Jean-Christophe", "Wilhelmina-Maria", "Maximilian-Otto", "Anne", "Bart", "Cécile", "Dirk"} {
		names = append(names, fmt.Sprintf("%q", string([]rune(first + " van den Wyngaerde-Middelweerd de Walque")[:40])))
	}
	r.Import(fmt.Sprintf(`{"matches": [
		{"variant": "troeven-solo", "players": [%s], "deals": [{"result": "tie"}], "started": "2025-09-25T20:00:00Z"},
		{"variant": "malmedy", "rules": {"deals": 3, "lines": 1, "penalty": "own-mit"}, "players": [%s], "sides": [%s], "place": %s, "note": %s, "deals": [
			{"result": "B", "sweep": true, "call": "contra", "mit_by": "A"}, {"result": "A", "call": "re", "mit_by": "A"}, {"result": "A", "call": "re", "mit_by": "B"}]}]}`,
		strings.Join(names[:3], ","), strings.Join(names, ","), strings.Join(names[2:4], ","), names[0], names[1]))
	past := r.PastMatches()
	first := "player " + past[0].Players[0]
	for i, step := range []string{
		"history", "evening " + past[0].ID, "match " + past[0].ID, "back", "back", "evening " + past[1].ID, "match " + past[1].ID, "delete", "ok", "back", "bin", "back",
		"statistics", first, "back", "back", "players", first, "merge", "player " + past[0].Players[1],
	} {
		r.Tap(step)
		r.WaitForJobs()
		if step != "back" && step != "ok" && step != "delete" {
			r.Audit(fmt.Sprint("long ", i))
		}
	}
	r.ReturnToFirst()
	r.Tap("honours")
	r.Audit("long honours")
	r.Tap("back", "play")
	r.Audit("long who came")
	r.Tap("back")
	r.ChooseGame("force", "names", "regular "+past[0].Players[0])
	r.Audit("long regulars")
}

func TestTournamentsAreInTheHistoryOnceAndFollowItsFilters(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	play := func(name string, matches int) {
		e := sample.Tournament(4, 1, 1)
		e.Name, e.Entrants[0].Name = name, "Mémé "+name
		_, err := organiser.Start(r.Store, r.Host.Now, e)
		r.Must(err)
		for range matches {
			r.Wait(24 * time.Hour)
			r.StartMatch(`{"variant": "couillon", "players": ["Mémé ` + name + `", "", "", ""], "deals": [{"result": "tie"}]}`)
		}
	}
	play("Hamois", 1)
	play("Oudler", history.DaysPerPage)
	play("Genk", 0)
	listed := func(want string) {
		t.Helper()
		var names []string
		for _, t := range history.ListedTournaments(r.Top()) {
			r.Find("tournament " + t.ID)
			names = append(names, t.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("the history has %q, want %q", got, want)
		}
	}
	r.Tap("boards", "history")
	listed("Genk")
	r.Tap("older")
	listed("Oudler Hamois")
	r.Audit("tournaments in the history")
	r.Write("search", "MEME ham")
	listed("Hamois")

	players, err := r.Store.Players()
	r.Must(err)
	oudler := players[slices.IndexFunc(players, func(p model.Player) bool { return p.Name == "Mémé Oudler" })]
	for by, want := range map[model.Filter]string{{Player: oudler.ID}: "Oudler", {Variant: "couillon"}: "", {Variant: "malmedy"}: "Genk Oudler Hamois"} {
		r.Replace(history.FilteredScreen(r.App, by))
		listed(want)
	}
}
