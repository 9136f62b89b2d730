package ui

import (
	"context"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/scoring"
)

func (r *rig) imports(text string) {
	r.t.Helper()
	_, err := r.db.Import(context.Background(), strings.NewReader(text), r.device.Now(), nil)
	r.must(err)
}

// club is the small history whose figures the stats package has worked out.
func (r *rig) club() string { return r.read("../../../scoring/stats/testdata/history.json") }

// newClub is the app on the evening of the club's last match, with the ID of each variant's match.
func newClub(t *testing.T) (*rig, map[string]string) {
	r := newRig(t)
	r.device.SetNow(time.Date(2026, 3, 12, 21, 0, 0, 0, time.UTC))
	r.imports(r.club())
	ids := map[string]string{}
	for _, m := range r.past() {
		ids[m.Variant.Key] = m.ID
	}
	return r, ids
}

func (r *rig) past() []store.Listed {
	matches, err := r.db.History(store.Filter{}, 0, 1000)
	r.must(err)
	return matches
}

// lists checks the variants of the matches in the history on show.
func (r *rig) lists(want string) {
	r.t.Helper()
	var keys []string
	for _, m := range r.Top().(*historyScreen).matches {
		keys = append(keys, m.Variant.Key)
	}
	if got := strings.Join(keys, " "); got != want {
		r.t.Fatalf("it lists %q, want %q", got, want)
	}
}

func TestEmptyScreensSayWhatWillAppear(t *testing.T) {
	r := newRig(t)
	r.tap("history")
	r.sees("Every match you play will appear here")
	r.audit("history empty")
	for id, text := range map[string]string{"statistics": "who wins most", "players": "will appear here", "bin": "will wait here", "backup": "No backup"} {
		r.tap(id)
		r.idle()
		r.sees(text)
		r.audit(id + " empty")
		r.tap("back")
	}
}

func TestFindingAMatch(t *testing.T) {
	r, ids := newClub(t)
	r.tap("history")
	r.sees("Today", "Thursday 5 March 2026", "Jeanne & Léon", "20:00 · Kujong · 5 deals", "unfinished after 1 deal")
	r.audit("history")
	r.write("search", "MARCHE leon")
	r.lists("couillon")
	r.sees("6 deals, 25 min")
	r.write("search", "x")
	r.sees("No match fits")
	r.tap("show all", "by player")
	r.audit("which player")
	r.tap("player Léon", "by period")
	r.audit("which period")
	r.tap("2026")
	r.audit("which month")
	r.tap("month 3")
	r.audit("which day")
	r.tap("day 5")
	r.lists("kwajongen malmedy")
	r.tap("by variant")
	r.audit("which variant")
	r.tap("malmedy")
	r.lists("malmedy")
	r.audit("history filtered")
	r.tap("by variant", "all", "by period", "today")
	r.lists("kujong force")
	r.tap("resume " + ids["force"])
	r.deal("B")
	r.stands(5, 5)
}

func TestALongHistoryTurnsItsPages(t *testing.T) {
	r := newRig(t)
	r.imports(`{"matches": [{"variant": "kujong"}` + strings.Repeat(`,{"variant": "force"}`, pageSize) + `]}`)
	r.Blank = true
	r.tap("history")
	r.sees("41 matches are in no backup yet")
	r.tap("older")
	r.lists("kujong")
	r.tap("newer")
	r.lists(strings.TrimSpace(strings.Repeat("force ", pageSize)))
}

func TestReplayingAMatch(t *testing.T) {
	r, ids := newClub(t)
	r.tap("history", "match "+ids["couillon"])
	r.sees("Deal 6 / 6\n", "Odile & Marcel\n0\nThem · Jeanne & Léon\n2", "Café du Marché", "Them: beat the takers")
	r.audit("replay")
	slider, _ := r.control("replay")
	r.device.Tap(slider.Rect.X+slider.Rect.W*0.34, slider.Rect.Y+9)
	r.sees("Deal 2 / 6", "Odile & Marcel\n4\nThem · Jeanne & Léon\n1")
	r.key(host.KeyLeft, host.KeyLeft, host.KeyLeft)
	r.sees("Before the first deal", "Odile & Marcel\n3\nThem · Jeanne & Léon\n3")
	r.tap("deal 4")
	r.sees("Odile & Marcel\n2\nThem · Jeanne & Léon\n2")

	if _, err := png.Decode(strings.NewReader(r.read(r.saves("picture")))); err != nil {
		t.Error(err)
	}
	r.sees("couillon-couillon-2025-11-06-1900.png")
	r.tap("ok", "note")
	r.audit("note")
	r.write("note", "What a comeback")
	r.key(host.KeyEscape)
	r.sees("What a comeback")
	file, err := scoring.Read(strings.NewReader(r.read(r.saves("file"))))
	r.must(err)
	if m := file.Matches[0]; m.ID != ids["couillon"] || m.Note != "What a comeback" || len(m.Deals) != 6 {
		t.Errorf("%+v", m)
	}
	r.tap("ok", "correct", "back", "undo")
	r.key(host.KeyEscape)
	r.sees("Deal 5 / 5", "Resume")
	r.tap("resume", "redo", "boards", "history", "match "+ids["couillon"], "again", "seat 1")
	r.stands(3, 3)
	if m := r.table().Match; m.ID == ids["couillon"] || m.Player(3) != "Léon" {
		t.Errorf("%+v", m)
	}
}

func TestDeletingAndPuttingBack(t *testing.T) {
	r, ids := newClub(t)
	r.resize(phone)
	r.tap("history", "match "+ids["kujong"], "more")
	r.audit("match actions")
	r.tap("delete")
	r.lists("force troeven-solo troeven kwajongen malmedy couillon")
	r.audit("deleted")
	r.tap("undo", "resume "+ids["force"], "boards", "history", "match "+ids["force"], "more", "delete")
	r.restart()
	r.tap("history") // and not the deleted match, though it was the last on the table
	r.lists("kujong troeven-solo troeven kwajongen malmedy couillon")
	r.tap("bin")
	r.audit("bin")
	r.tap("put back "+ids["force"], "back")
	r.lists("kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestStatisticsOnScreen(t *testing.T) {
	r, _ := newClub(t)
	r.resize(tabletUpright)
	r.tap("history", "statistics")
	r.idle()
	r.sees("1 to 0 this evening", "0 to 0 to 1 this evening", "6\nfinished matches", "18\ndeals", "56%\nmade trump and won: 9 of 16", "5\nboules",
		"4\nall-tricks deals", "1\nborguemêsse", "Odile\n50% · 3 of 6", "Léon\n25% · 1 of 4", "Biggest comeback: from 3 behind")
	r.audit("statistics")
	r.tap("player Marcel")
	r.idle()
	r.sees("40%\nwon 2 of 5 matches", "0\nwins in a row now", "1\nlongest streak", "3\nbiggest comeback", "4 of 8", "3\nboules", "1\nborguemêsse",
		"Best partner: Odile", "Odile\n33% · 1 of 3", "Jeanne\n2 to 2 · 5 matches")
	r.audit("statistics of a player")
	r.tap("by variant", "malmedy")
	r.idle()
	r.sees("0%\nwon 0 of 1 match")
	r.tap("by period", "today")
	r.idle()
	r.sees("will appear here")
}

func TestTonightsTallyAtTheEndOfAMatch(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant": "force", "rules": {"lines": 1}}`)
	for _, winner := range []string{"A", "B", "A", "B"} {
		r.deal(winner, "rematch")
	}
	r.deal("A")
	r.sees("3 to 2 this evening")
	r.audit("tally")
}

func TestRegularsNeverType(t *testing.T) {
	r, _ := newClub(t)
	r.imports(`{"variant": "troeven", "players": ["Zoé", "Yves"]}`)
	r.tap("force", "names", "regular Léon", "regular Odile", "regular Marcel", "regular Odile", "regular Jeanne")
	r.write("player 3", "zoe")
	r.seesNo("Yves")
	r.tap("regular Zoé")
	r.audit("regulars")
	r.tap("regular Yves")
	r.audit("in whose place")
	r.tap("seat 0", "done", "seat 0")
	if got := fmt.Sprint(r.table().Match.Players); got != "[Yves Jeanne Marcel Zoé]" {
		t.Error(got)
	}
}

func TestRenamingAndMerging(t *testing.T) {
	r, _ := newClub(t)
	r.tap("force", "names", "regular Odile")
	r.write("player 1", "Leon")
	r.tap("done", "seat 0", "boards", "history", "players")
	r.sees("Leon\n1 match", "Léon\n5 matches")
	r.audit("players")
	r.tap("player Odile")
	r.audit("player")
	r.write("name", " D.")
	r.tap("rename", "player Leon", "merge", "player Odile D.")
	r.sees("have sat at the same table")
	r.audit("merge")
	r.tap("cancel", "merge", "player Léon")
	r.seesNo("same table")
	r.tap("keep Léon")
	r.sees("Léon\n6 matches", "Odile D.\n8 matches")
	r.seesNo("Leon")
	r.tap("back", "back", "force", "seat 0") // the remembered set-up has followed
	if got := r.table().Match.Players; got[0] != "Odile D." || got[1] != "Léon" {
		t.Error(got)
	}
}

func TestLongNamesFitEverywhere(t *testing.T) {
	r := newRig(t)
	var names []string
	for _, first := range []string{"Marie-Antoinette", "Jean-Christophe", "Wilhelmina-Maria", "Maximilian-Otto", "Anne", "Bart", "Cécile", "Dirk"} {
		names = append(names, fmt.Sprintf("%q", string([]rune(first + " van den Wyngaerde-Middelweerd de Walque")[:40])))
	}
	r.imports(fmt.Sprintf(`{"matches": [
		{"variant": "troeven-solo", "players": [%s], "deals": [{"result": "tie"}], "started": "2025-09-25T20:00:00Z"},
		{"variant": "malmedy", "rules": {"deals": 3, "lines": 1, "penalty": "own-mit"}, "players": [%s], "sides": [%s], "place": %s, "note": %s, "deals": [
			{"result": "B", "sweep": true, "call": "contra", "mit_by": "A"}, {"result": "A", "call": "re", "mit_by": "A"}, {"result": "A", "call": "re", "mit_by": "B"}]}]}`,
		strings.Join(names[:3], ","), strings.Join(names, ","), strings.Join(names[2:4], ","), names[0], names[1]))
	past := r.past()
	first := "player " + past[0].Players[0]
	for i, step := range []string{
		"history", "match " + past[0].ID, "back", "match " + past[1].ID, "delete", "ok", "bin", "back",
		"statistics", first, "back", "back", "players", first, "merge", "player " + past[0].Players[1],
	} {
		r.tap(step)
		if r.idle(); step != "back" && step != "ok" && step != "delete" {
			r.audit(fmt.Sprint("long ", i))
		}
	}
	r.Keep(1)
	r.tap("force", "names", "regular "+past[0].Players[0])
	r.audit("long regulars")
}
