package ui

import (
	"slices"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
)

func (r *rig) seated(want ...string) {
	r.t.Helper()
	if got := r.table().Match.Players; !slices.Equal(got, want) {
		r.t.Fatalf("the players are %+q, want %+q", got, want)
	}
}

func (r *rig) storedMatches() int {
	all, err := r.db.History(store.Filter{}, 0, 10)
	r.must(err)
	return len(all)
}

func TestANameInTwoSeatsIsSettledHoweverTheScreenIsLeft(t *testing.T) {
	for way, leave := range map[string]func(*rig){
		"done": func(r *rig) { r.tap("done") }, "back": func(r *rig) { r.tap("back") }, "escape": func(r *rig) { r.key(host.KeyEscape) },
	} {
		r := newRig(t)
		r.tap("couillon", "names")
		r.write("player 0", "Le\u0301on  D'Hondt")
		r.write("player 3", "léon d’hondt")
		leave(r)
		r.sees("Seats 1 and 4 are both called léon d’hondt.")
		if way == "done" {
			r.audit("same name")
		}
		r.tap("change name")
		r.write("player 3", " jr")
		leave(r)
		r.tap("seat 0")
		r.seated("Léon D'Hondt", "", "", "léon d’hondt jr")
	}
}

func TestRememberedNamesAreSettledBeforePlay(t *testing.T) {
	r := newRig(t)
	r.must(r.remember("names 4", `{"players": ["Anne", "anne", "Luc", "LUC"]}`))
	r.tap("couillon", "seat 2")
	r.sees("Seats 1 and 2 are both called anne.")
	r.tap("back", "done")
	r.sees("Seats 1 and 2 are both called anne.")
	r.tap("back", "back")
	r.sees("Who deals")
	if n := r.storedMatches(); n != 0 {
		t.Fatalf("%d matches were started", n)
	}
	r.tap("seat 2", "no name")
	r.sees("Seats 3 and 4 are both called LUC.")
	r.tap("no name")
	r.seated("Anne", "", "Luc", "")
	r.sees("Dealer: Luc")
	if got := r.settings["names 4"]; got != `{"players":["Anne","","Luc",""]}` {
		t.Errorf("remembered %s", got)
	}
}

func TestAnOldMatchWithANameInTwoSeatsIsKeptButNotRepeated(t *testing.T) {
	r := newRig(t)
	r.imports(`{"variant": "force", "rules": {"lines": 1}, "players": ["Anne", "Anne", "Luc", ""]}`)
	r.restart()
	r.tap("more", "names", "done")
	r.seated("Anne", "Anne", "Luc", "")
	r.tap("more", "names")
	r.write("player 3", "Odile")
	r.tap("back")
	r.sees("are both called Anne")
	r.tap("change name")
	r.Top().(*namesScreen).players[3].SetText("")
	r.tap("done")

	r.deal("A")
	r.deal("rematch", "change name")
	if n := r.storedMatches(); n != 1 {
		t.Fatalf("there are %d matches", n)
	}
	r.write("player 1", " B")
	r.tap("done")
	r.seated("Anne", "Anne B", "Luc", "")
	r.tap("undo")
	r.seated("Anne", "Anne", "Luc", "")
}
