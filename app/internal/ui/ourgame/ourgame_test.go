package ourgame_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func answer(r *uitest.Rig, answers string) {
	r.T.Helper()
	for _, a := range strings.Fields(answers) {
		r.Tap("answer " + a)
	}
}

func TestTheEifelsGameIsFoundAndPlayed(t *testing.T) {
	r := uitest.New(t)
	r.Sees("4 cards, trump turned up", "Couyon")
	r.Audit("games")
	r.Tap("find game")
	for _, a := range strings.Fields("6 named doubled 13 numbers") {
		r.Audit("question before " + a)
		answer(r, a)
	}
	r.Sees("The Eifel’s Kujong from 13")
	r.Audit("found game")
	r.Tap("confirm", "seat 0")
	r.Sees("The Eifel’s Kujong from 13", "×8")
	r.Audit("table with raises that double")
	r.Deal("contra", "A sweep")
	r.HasCounts(8, 15)
	r.Tap("boards")
	r.Sees("Our game · The Eifel’s Kujong from 13")
	r.Audit("first screen with an open match")
	r.Tap("other games")
	r.Audit("other games")
}

func TestEachExampleCanBePutRight(t *testing.T) {
	r := uitest.New(t)
	r.Tap("find game")
	answer(r, "4 turned called")
	answer(r, "5 ladder")
	r.Sees("No known game fits all your answers")
	r.Audit("nearest game")
	r.Tap("back", "back", "back")
	answer(r, "plain")
	r.Tap("other start")
	r.Audit("another start")
	answer(r, "8 paper")
	r.Sees("Couillon", "Next win counts 2")
	r.Tap("tied", "tie nothing", "done", "lost", "penalty no-trick")
	r.Audit("one rule")
	r.Tap("done", "won", "sweep true", "back", "direction", "direction anticlockwise", "done")
	r.SeesNo("Next win counts 2")
	r.Audit("found game put right")
	r.Tap("confirm")
	r.SeesNo("Paper ladder") // it has been asked
	r.Audit("who deals anticlockwise")
	r.Tap("seat 0")
	want := scoring.Rules{Lines: 8, Sweep: true, Tie: scoring.TieNothing, Penalty: scoring.PenaltyNoTrick, Direction: scoring.Anticlockwise}
	if m := r.LiveMatch().Match; m.Rules != want || m.ShownOn() != scoring.Paper {
		t.Errorf("%+v on %s", m.Rules, m.ShownOn())
	}
	r.Deal("tie")
	r.Sees("Dealer on my right")
}

func TestAGameIsPassedOnByItsLink(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"troeven","rules":{"lines":9,"direction":"anticlockwise"},"board":"numbers","dummy":3,"deals":[{"result":"A"}]}`)
	r.Tap("boards", "pass on", "web address")
	r.Write("address", "example.org/couillon/")
	r.Tap("done", "share link")
	r.Sees("Copied")
	r.Audit("pass it on")

	friend := uitest.New(t)
	friend.Storage, friend.Options.Link = host.StorageInTab, r.Device.Clipboard
	friend.Restart()
	friend.Sees("Someone has sent you their game")
	friend.Audit("offered game")
	friend.Tap("confirm")
	friend.Sees("Troeven", "Add to Home Screen")
	friend.Tap("play here", "play", "seat 0")
	if got, want := friend.LiveMatch().Match, r.PastMatches()[0]; got.Rules != want.Rules || got.Board != want.Board || got.Seating() != want.Seating() {
		t.Errorf("the friend plays %+v", got)
	}
}

func TestAKeptGameOutranksWhatWasPlayedAndTravelsInABackup(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Wait(time.Hour)
	for _, answers := range []string{"6 named called 9 cow", "6 named three-queens 9 strokes"} {
		r.ReturnToFirst()
		r.ChooseGame("find game")
		answer(r, answers)
		r.Tap("confirm", "back")
	}
	r.Sees("Our game · Konter a Matt")
	if saved, err := r.Store.HouseRules(); len(saved) != 1 {
		t.Errorf("saved: %+v (%v)", saved, err)
	}

	unplayed, other := uitest.NewLayoutOnly(t), uitest.NewLayoutOnly(t)
	unplayed.Tap("find game")
	answer(unplayed, "6 named called 9 cow")
	unplayed.Tap("confirm")
	var backup strings.Builder
	unplayed.Must(unplayed.Store.Export(context.Background(), &backup, nil))
	other.Import(backup.String())
	other.Restart()
	other.Sees("Our game · Kujong")
}

func TestTurningTheDirectionInMidMatchMovesTheDealers(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force","players":["Odile","Jeanne","Marcel","Léon"]}`)
	r.Deal("A")
	r.Sees("Jeanne deals")
	r.Tap("more", "rules", "house rules", "direction anticlockwise", "done")
	r.Tap("apply")
	r.Sees("Léon deals")
	r.HasCounts(4, 6)
}

func TestPlayFollowsAChangeOfRulesButNotAGameThatWasTried(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for range 3 {
		r.Wait(7 * 24 * time.Hour)
		r.StartMatch(`{"variant":"force","deals":[{"result":"A"}]}`)
	}
	r.Tap("boards")
	r.ChooseGame("find game")
	answer(r, "6 named doubled 13 numbers")
	r.Tap("confirm", "seat 0", "A", "boards")
	r.Wait(7 * 24 * time.Hour)
	r.StartMatch(`{"variant":"malmedy","deals":[{"result":"A"}]}`)
	r.Wait(3 * time.Hour)
	r.Tap("boards", "play", "house rules", "lines more", "done", "seat 0", "boards")
	r.Sees("Play\nOur game · The Eifel’s Kujong from 13\n14 lines")

	var backup strings.Builder
	r.Must(r.Store.Export(context.Background(), &backup, nil))
	newTablet, friend := uitest.NewLayoutOnly(t), uitest.NewLayoutOnly(t)
	friend.Tap("force", "seat 0", "A")
	for device, want := range map[*uitest.Rig]string{newTablet: "Play\nOur game · The Eifel’s", friend: "Play\nForcé"} {
		device.Device.SetNow(r.Device.Now().Add(time.Hour))
		device.Import(backup.String())
		device.ReturnToFirst()
		device.Sees(want)
	}
}
