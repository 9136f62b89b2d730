package seating_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func seated(r *uitest.Rig, want ...string) {
	r.T.Helper()
	if got := r.LiveMatch().Match.Players; !slices.Equal(got, want) {
		r.T.Fatalf("the players are %+q, want %+q", got, want)
	}
}

func storedMatches(r *uitest.Rig) int {
	all, err := r.Store.History(model.Filter{}, 0, 10)
	r.Must(err)
	return len(all)
}

func TestANameInTwoSeatsIsSettledHoweverTheScreenIsLeft(t *testing.T) {
	for way, leave := range map[string]func(*uitest.Rig){
		"done": func(r *uitest.Rig) { r.Tap("done") }, "back": func(r *uitest.Rig) { r.Tap("back") }, "escape": func(r *uitest.Rig) { r.Key(host.KeyEscape) },
	} {
		r := uitest.New(t)
		r.Tap("couillon", "names")
		r.Write("player 0", "Le\u0301on  D'Hondt")
		r.Write("player 3", "léon d’hondt")
		leave(r)
		r.Sees("in seats 1 and 4, are called léon d’hondt.")
		if way == "done" {
			r.Audit("same name")
		}
		r.Tap("change name")
		r.Write("player 3", " jr")
		leave(r)
		r.Tap("seat 0")
		seated(r, "Léon D'Hondt", "", "", "léon d’hondt jr")
	}
}

func TestRememberedNamesAreSettledBeforePlay(t *testing.T) {
	r := uitest.New(t)
	r.RememberNames(scoring.Match{Seats: 4, Labels: scoring.Labels{Players: []string{"Anne", "Anne", "Luc", "Luc"}}})
	r.Tap("couillon", "seat 2")
	r.Sees("in seats 1 and 2, are called Anne.")
	r.Tap("back", "done")
	r.Sees("in seats 1 and 2, are called Anne.")
	r.Tap("back", "back")
	r.Sees("Who deals")
	if n := storedMatches(r); n != 0 {
		t.Fatalf("%d matches were started", n)
	}
	r.Tap("seat 2", "no name")
	r.Sees("in seats 3 and 4, are called Luc.")
	r.Tap("no name")
	seated(r, "Anne", "", "Luc", "")
	r.Sees("Luc deals")
	if got, err := r.Store.LastNames(4); strings.Join(got.Players, ",") != "Anne,,Luc," {
		t.Errorf("remembered %q, %v", got.Players, err)
	}
}

func TestAnOldMatchWithANameInTwoSeatsIsKeptButNotRepeated(t *testing.T) {
	r := uitest.New(t)
	r.Import(`{"variant": "force", "rules": {"lines": 1}, "players": ["Anne", "Anne", "Luc", ""]}`)
	r.Restart()
	r.Tap("more", "names", "done")
	seated(r, "Anne", "Anne", "Luc", "")
	r.Tap("more", "names")
	r.Write("player 3", "Odile")
	r.Tap("back")
	r.Sees("are called Anne")
	r.Tap("change name")
	r.Erase("player 3")
	r.Tap("done")

	r.Deal("A")
	r.Deal("rematch", "change name")
	if n := storedMatches(r); n != 1 {
		t.Fatalf("there are %d matches", n)
	}
	r.Write("player 1", " B")
	r.Tap("done")
	seated(r, "Anne", "Anne B", "Luc", "")
	r.Tap("undo")
	seated(r, "Anne", "Anne", "Luc", "")
}

func TestRegularsNeverType(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Import(`{"variant": "troeven", "players": ["Zoé", "Yves"]}`)
	r.Tap("force", "names", "regular Léon", "regular Odile", "regular Marcel", "regular Odile", "regular Jeanne")
	r.Write("player 3", "zoe")
	r.SeesNo("Yves")
	r.Tap("regular Zoé")
	r.Audit("regulars")
	r.Tap("regular Yves")
	r.Audit("in whose place")
	r.Tap("seat 0", "done", "seat 0")
	if got := fmt.Sprint(r.LiveMatch().Match.Players); got != "[Yves Jeanne Marcel Zoé]" {
		t.Error(got)
	}
}

func TestTwoSpellingsOfOnePlayerCannotBothSitDown(t *testing.T) {
	r := uitest.New(t)
	r.Import(`{"matches": [{"variant": "force", "players": ["Léon", "", "", ""]}], "players": [{"id": "33ecbebc-f20a-51c3-897b-489e16a95eeb", "name": "Leon", "merged_into": "81ff304d-3a04-5aba-9595-b5459a1f1844"},
		{"id": "81ff304d-3a04-5aba-9595-b5459a1f1844", "name": "Léon", "changed": "2026-03-01T19:00:00Z"}]}`)
	r.Tap("couillon", "names")
	r.Write("player 0", "Léon")
	r.Write("player 1", "Leon")
	r.Tap("done", "no name")
	r.Sees("Who deals?")
	r.SeesNo("Leon")
}

func TestRememberedNamesFollowARename(t *testing.T) {
	r := uitest.New(t)
	r.Tap("couillon", "names")
	r.Write("player 0", "Odile")
	r.Tap("done", "seat 0")
	odile, err := r.Store.PlayerCalled("Odile")
	r.Must(errors.Join(err, r.Store.Rename(odile.ID, "Odile L")))
	r.Restart()
	r.Tap("boards")
	r.ChooseGame("force")
	r.Sees("Odile L")
}

func TestEnterGoesRoundTheTableAndNeverToASidesName(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("force", "names")
	r.Write("player 0", "Odile")
	for _, name := range []string{"Jeanne", "Marcel", "Léon", "typed into nothing"} {
		if r.Key(host.KeyEnter); r.Device.Window().Focused != nil {
			r.Device.Type(name)
		}
	}
	r.Tap("done", "seat 0")
	if m := r.LiveMatch().Match; strings.Join(m.Players, " ") != "Odile Jeanne Marcel Léon" || m.Sides != nil {
		t.Errorf("%+v", m.Labels)
	}
}
