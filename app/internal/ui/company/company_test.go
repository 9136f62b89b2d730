package company_test

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

const (
	// shortMatch is ended by one win.
	shortMatch = `{"variant":"force","rules":{"lines":1},"players":["Odile","Jeanne","Marcel","Léon"]`
	withLucien = `,"bench":{"waiting":["Lucien"],"turn":"losers"}`
)

// sits checks who is at the table, clockwise, and after a bar who is on the bench.
func sits(r *uitest.Rig, want string) {
	r.T.Helper()
	m := r.LiveMatch().Match
	if got := strings.TrimSuffix(strings.Join(m.Players, " ")+" | "+strings.Join(evening.Waiting(m), " "), " | "); got != want {
		r.T.Fatalf("at the table: %s, want %s", got, want)
	}
}

// hearsTonight checks the evening's score as a screen reader finds it, which is how strokes and signs are read.
func hearsTonight(r *uitest.Rig, texts ...string) {
	r.T.Helper()
	r.Tap("more", "tonight")
	r.Hears(texts...)
	r.Tap("back", "back")
}

func TestChangingPartnersTakesTwoTapsAndCanBeUndone(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(shortMatch + `}`)
	r.Deal("A")
	r.Audit("end of a match")
	r.Tap("change partners")
	r.Audit("who plays next")
	r.Tap("pairing 0")
	sits(r, "Odile Marcel Jeanne Léon")
	r.Sees("Jeanne deals")
	r.Tap("undo")
	sits(r, "Odile Jeanne Marcel Léon")
	r.Tap("change partners", "pairing 1")
	sits(r, "Odile Jeanne Léon Marcel")
	r.Deal("A", "change partners", "same again")
	sits(r, "Odile Jeanne Léon Marcel")

	r.Deal("B")
	want := evening.RandomPairing(r.LiveMatch().Match).Players
	r.Tap("change partners", "draw")
	sits(r, strings.Join(want, " "))
	hearsTonight(r, "Odile · 2 wins", "Jeanne · 1 win", "Marcel · 2 wins", "Léon · 1 win")
}

func TestAFingerThatBouncesOnTheLastDealStartsNothing(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.TapAtOnce("A")
	r.Wait(450 * time.Millisecond)
	r.TapAtOnce("change partners")
	r.TapAtOnce("next match")
	r.HasCounts(0, 2)
}

func TestWithoutNamesTheWayToOtherPartnersLeadsToThem(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1}}`)
	r.Deal("A", "change partners")
	r.Audit("partners without names")
	r.Tap("names")
	for seat, name := range []string{"Odile", "Jeanne", "Marcel", "Léon"} {
		r.Write(fmt.Sprint("player ", seat), name)
	}
	r.Tap("done", "pairing 0")
	sits(r, "Odile Marcel Jeanne Léon")
	hearsTonight(r, "Odile · 1 win", "Jeanne · 0 wins")
}

func TestTheTableIsAskedOnceHowItTurns(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(shortMatch + `}`)
	r.Tap("more", "names")
	r.Write("newcomer", "odile ")
	r.Tap("add")
	r.Sees("odile is already here")
	r.Tap("ok")
	r.Write("newcomer", "Lucien")
	r.Tap("add")
	r.Audit("how the table turns")
	r.Tap("turn losers", "goes home", "here Lucien", "regular Lucien", "waits")
	r.Write("newcomer", "Fernand")
	r.Tap("goes home", "here Marcel")
	r.Sees("Marcel\nthen goes home", "Lucien\non the bench")
	r.Audit("who is here")
	r.Tap("goes home")
	r.Audit("who goes home")
	r.Tap("here Marcel", "done") // the name in the field counts
	sits(r, "Odile Jeanne Marcel Léon | Lucien Fernand")
	r.Deal("B")
	r.Sees("Lucien & Fernand against Jeanne & Léon", "Odile and Marcel get up")
	r.Audit("proposal")
	r.Tap("change partners")
	r.Audit("other seating")
	r.Tap("back", "next match")
	sits(r, "Lucien Jeanne Fernand Léon | Odile Marcel")
	r.Audit("tonight at the table")
}

func TestAnEmptySeatAsksWhoJoins(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(shortMatch + `}`)
	r.Deal("A", "change partners", "names", "goes home", "here Marcel", "done", "back")
	r.Sees("A seat is empty")
	r.Audit("empty seat")
	r.Tap("next match")
	r.Write("newcomer", "Lucien")
	r.Tap("done", "next match")
	sits(r, "Odile Jeanne Lucien Léon")
	if bench := r.LiveMatch().Match.Bench; !bench.IsZero() {
		t.Errorf("four people have the bench %+v", bench)
	}
}

func TestTheBenchAndTheScoreFollowAChangeOfGame(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.Deal("A", "boards")
	r.ChooseGame("malmedy")
	r.Sees("Jeanne sits out")
	r.Tap("seat 0")
	sits(r, "Odile Lucien Marcel Léon | Jeanne")
	hearsTonight(r, "Odile · 1 win · 0 boules", "Jeanne · 0 wins · 1 boule")

	r.Tap("boards")
	r.ChooseGame("troeven-solo", "seat 0")
	sits(r, "Odile Lucien Marcel | Léon Jeanne")

	r.Wait(7 * 24 * time.Hour)
	r.Restart()
	r.SeesNo("the round")
	r.Tap("boards")
	r.ChooseGame("couillon")
	r.SeesNo("sit out")
}

func TestARenameReachesTheBench(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.Deal("A", "next match")
	players, err := r.Store.Players()
	r.Must(err)
	for _, p := range players {
		if p.Name == "Jeanne" {
			r.Must(r.Store.Rename(p.ID, "Jeannette"))
		}
	}
	r.Restart()
	r.Deal("A", "next match")
	sits(r, "Odile Lucien Marcel Jeannette | Léon")
}

func TestAnEveningTravelsInABackup(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, other := uitest.NewLayoutOnly(t), uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.Deal("A", "next match")
	restore := func() {
		var backup strings.Builder
		r.Must(r.Store.Export(context.Background(), &backup, nil))
		other.Device.SetNow(r.Device.Now())
		other.Import(backup.String())
		other.Restart()
	}
	restore()
	r.Tap("more", "names", "goes home", "here Odile", "done")
	restore()
	other.Deal("B", "next match")
	sits(other, "Jeanne Lucien Marcel Léon")
	hearsTonight(other, "Marcel · 1 win", "Lucien · 1 win", "Jeanne · 0 wins")
}

func TestNextWeekTheSameTableIsThreeTapsAway(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.Deal("A", "next match")
	r.Tap("more", "names", "goes home", "here Marcel", "done")
	r.Deal("A")
	r.Wait(7 * 24 * time.Hour)
	r.Restart()
	r.Sees("Play", "Forcé", "1 line")
	r.Audit("first screen of a table")
	r.Tap("play")
	r.Sees("5 players")
	r.Audit("who came")
	r.Tap("done")
	r.Audit("who deals after who came")
	r.Tap("seat 2")
	sits(r, "Odile Lucien Marcel Léon | Jeanne")
	r.HasCounts(1, 1)
	r.Sees("Marcel deals")
	r.Deal("A")
	r.SeesNo("Marcel gets up") // who went home last week
}

func TestWhoCameIsTickedOrWritten(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + `}`)
	r.Deal("A", "end evening", "done", "play", "came Jeanne")
	r.Write("newcomer", "Rita")
	r.Tap("add")
	r.Write("newcomer", "Fernand")
	r.Tap("done", "seat 0")
	sits(r, "Odile Fernand Marcel Léon | Rita")
}

func TestLastWeeksEmptyBoardIsTonightsMatch(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + withLucien + `}`)
	r.Deal("A", "next match", "more", "names", "goes home", "here Odile", "done")
	lastWeek := r.PastMatches()[0].ID
	r.Wait(7 * 24 * time.Hour)
	r.Restart()
	r.Deal("B")
	r.Sees("Wins: Lucien 1 · Léon 1 · Odile 0")
	if m := r.LiveMatch().Match; m.Started.Day() != 12 || m.Bench.Leaving != nil {
		t.Errorf("it is dated %v, and %v go home", m.Started, m.Bench.Leaving)
	}
	r.OpenPastEvening(lastWeek)
	r.Tap("slate")
	r.Sees("1 match", "Jeanne and Léon buy the round")
}

func TestAnEmptyBoardIsReusedAndInNoList(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("force", "seat 0", "boards", "kujong", "seat 1", "A", "undo", "boards")
	r.SeesNo("Being played")
	r.Tap("history")
	r.Sees("Every match you play will appear here")
	r.Restart()
	r.HasCounts(9, 9)
	var backup strings.Builder
	r.Must(r.Store.Export(context.Background(), &backup, nil))
	if file, err := scoring.Read(strings.NewReader(backup.String())); err != nil || len(file.Matches) != 1 {
		t.Errorf("the backup has %d matches (%v)", len(file.Matches), err)
	}
}

func TestWhoPlaysNextIsNeverBlank(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + `,"bench":{"leaving":[2]}}`)
	r.Deal("A", "change partners")
	r.Sees("A seat is empty")
}

func TestATournamentsGamesAreNoEveningAndNoUsualGame(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	desk := r.OpenTournament(sample.Tournament(4, 2, 0))
	for round := range 2 {
		r.Must(desk.Change(func(e *tournament.Evening) error { return e.Announce(round) }))
		game, err := desk.OpenMatch(round, 0, "")
		r.Must(err)
		for !game.Score.Over() {
			r.Wait(time.Minute)
			r.Must(game.Record(game.Match.Outcomes()[0]))
		}
		r.Must(desk.Change(func(e *tournament.Evening) error {
			return errors.Join(e.Follow(round, 0, []scoring.Match{game.Match}), e.Close(round))
		}))
	}
	r.ReturnToFirst()
	if r.Has("play") || len(r.PastMatches()) != 2 {
		t.Errorf("usual game: %v, after %d matches", r.Has("play"), len(r.PastMatches()))
	}
	r.OpenPastEvening(r.PastMatches()[0].ID)
	if r.Has("slate") {
		t.Error("a tournament's games have an evening's score")
	}
}

func TestHistoryGroupsEachEveningWithAPictureToSave(t *testing.T) {
	r := uitest.New(t)
	r.Device.SetNow(time.Date(2026, 3, 5, 23, 55, 0, 0, time.UTC))
	r.StartMatch(shortMatch + withLucien + `}`)
	first := r.LiveMatch().Match.ID
	r.Deal("A", "next match")
	r.Deal("A")
	r.StartMatch(`{"variant":"troeven-solo","rules":{"lines":1},"players":["Mia","Sjef","Wiel"]}`)
	r.Deal("A", "rematch")
	r.Deal("B", "rematch")
	r.Deal("C")
	r.Wait(48 * time.Hour)
	r.Tap("boards", "history")
	r.Sees("3 matches · Mia, Sjef, Wiel", "No single winner", "Marcel & Odile: 2 wins", "2 matches · Odile, Jeanne, Marcel, Léon, Lucien")
	r.Audit("evenings in history")
	r.Tap("evening "+first, "slate")
	r.Sees("Thursday 5 March 2026", "2 matches", "Léon buys the round")
	r.Audit("evening")
	path := r.SaveFileBy("save picture")
	if _, err := png.Decode(strings.NewReader(r.ReadFile(path))); err != nil || !strings.Contains(filepath.Base(path), "2026-03-05") {
		t.Error(path, err)
	}
}

func TestACrowdedEveningFitsEverywhere(t *testing.T) {
	r := uitest.New(t)
	for key, seats := range map[string]int{"malmedy": 6, "kwajongen": 4, "troeven-solo": 3} {
		r.Wait(24 * time.Hour)
		waiting := uitest.LongNames[seats:min(seats+3, len(uitest.LongNames))]
		r.StartMatch(uitest.MatchWithLongNames(key, seats) + `,"rules":{"lines":1},"bench":{"waiting":["` + strings.Join(waiting, `","`) + `"]}}`)
		win := r.LiveMatch().Match.Outcomes()[0]
		for range 3 {
			r.Wait(time.Minute)
			r.Must(r.LiveMatch().Record(win))
			r.Restart()
			if len(r.PastMatches())%3 != 0 {
				r.Tap("next match")
			}
		}
		r.Audit("crowded proposal " + key)
		r.Tap("change partners")
		r.Audit("crowded seating " + key)
		r.Tap("tonight")
		r.Audit("crowded evening " + key)
		r.Tap("back", "back")
		r.ChangeSetting(services.KeyLiesFlat, "on")
		r.Tap("next match")
		r.Audit("crowded tonight " + key)
		r.Tap("undo")
		r.ChangeSetting(services.KeyLiesFlat, "")
	}
}

func TestABoardWhoseOnlyDealIsUndoneTakesTonightsDate(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force"}`)
	r.Deal("A")
	r.Wait(week)
	r.Tap("undo")
	r.SeesNo("last played")
	r.Deal("B")
	if day := r.PastMatches()[0].Started.Day(); day != 12 {
		t.Errorf("it is dated the %dth", day)
	}
}

func TestAMatchThatWasRubbedOutCanStillBeFound(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + `}`)
	r.Deal("A")
	id := r.LiveMatch().Match.ID
	r.Tap("undo", "boards")
	r.ChooseGame("kujong", "seat 0")
	r.OpenPastMatch(id, "resume", "redo")
	r.HasCounts(0, 2)
}

func TestAnEmptyBoardGivesWayToTheMatchThatItBecameElsewhere(t *testing.T) {
	backupOf := func(r *uitest.Rig) string {
		var backup strings.Builder
		r.Must(r.Store.Export(context.Background(), &backup, nil))
		return backup.String()
	}
	r, relabelled, byFile := uitest.NewLayoutOnly(t), uitest.NewLayoutOnly(t), uitest.NewLayoutOnly(t)
	r.StartMatch(shortMatch + `}`)
	byFile.Import(backupOf(r))
	relabelled.Import(backupOf(r))
	relabelled.Restart()
	relabelled.Tap("more", "other board", "paper")
	r.Wait(week)
	r.Deal("A")
	r.Import(backupOf(relabelled))
	relabelled.Import(backupOf(r))
	var file strings.Builder
	r.Must(scoring.Write(&file, r.LiveMatch().Match))
	byFile.Import(file.String())
	for i, device := range []*uitest.Rig{r, relabelled, byFile} {
		if all := device.PastMatches(); len(all) != 1 || all[0].Disputed || all[0].Started.Day() != 12 {
			t.Errorf("device %d has %+v", i, all)
		}
	}
}
