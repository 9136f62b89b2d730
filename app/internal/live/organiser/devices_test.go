package organiser_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

func restore(t *testing.T, from, onto *store.Store, now time.Time) backup.Restored {
	t.Helper()
	var archive bytes.Buffer
	must(t, from.Export(t.Context(), &archive, nil))
	merged, err := onto.Import(t.Context(), &archive, now, nil)
	must(t, err)
	return merged
}

// oneTable starts a tournament of one table and two deals, and puts it on the board.
func oneTable(t *testing.T, db *store.Store, now func() time.Time) (*organiser.Desk, *table.LiveMatch) {
	e := sample.Tournament(4, 1, 0)
	e.Rules.Deals = 2
	must(t, e.Announce(0))
	desk, err := organiser.Start(db, now, e)
	must(t, err)
	live, err := desk.OpenMatch(0, 0, "")
	must(t, err)
	return desk, live
}

func win(t *testing.T, live *table.LiveMatch, sides ...scoring.Result) {
	for _, side := range sides {
		must(t, live.Record(scoring.Deal{Result: side}))
	}
}

func closeRound(t *testing.T, desk *organiser.Desk) {
	must(t, desk.Reload())
	must(t, desk.Change(func(e *tournament.Evening) error { return e.Close(0) }))
}

func closedOn(t *testing.T, desk *organiser.Desk, want [2]int) {
	t.Helper()
	must(t, desk.Reload())
	if r := desk.Rounds[0]; r.Stage != tournament.Closed || r.Tables[0].Counts == nil || *r.Tables[0].Counts != want {
		t.Fatalf("the round is %s, on %v; want closed on %v", r.Stage, r.Tables[0].Counts, want)
	}
}

func TestAResultWaitsOutADisputeOverItsMatch(t *testing.T) {
	now, here, there := clock(), open(t, t.TempDir()), open(t, t.TempDir())
	desk, live := oneTable(t, here, now)
	restore(t, here, there, now())
	win(t, live, "A")
	other, err := organiser.Open(there, now, desk.ID)
	must(t, err)
	otherBoard, err := other.OpenMatch(0, 0, "")
	must(t, err)
	win(t, otherBoard, "B", "B")
	closeRound(t, other)

	restore(t, there, here, now())
	closedOn(t, desk, [2]int{14, 11})
	if _, err := desk.OpenMatch(0, 0, ""); err == nil || !strings.Contains(words.In("en").Error(err), "two devices") {
		t.Errorf("the disputed board gave %v", err)
	}
	versions, err := here.Versions(live.Match.ID)
	must(t, err)
	must(t, here.Choose(versions[1].ID, now()))
	chosen, err := desk.OpenMatch(0, 0, "")
	must(t, err)
	must(t, chosen.Undo())
	win(t, chosen, "A")
	closedOn(t, desk, [2]int{12, 12})
}

func TestAClosedRoundKeepsItsResultThroughAnUndo(t *testing.T) {
	desk, live := oneTable(t, open(t, t.TempDir()), clock())
	win(t, live, "B", "B")
	closeRound(t, desk)
	must(t, live.Undo())
	closedOn(t, desk, [2]int{14, 11})
}

func TestAMatchUnderOtherRulesGivesNoResult(t *testing.T) {
	desk, live := oneTable(t, open(t, t.TempDir()), clock())
	other := live.Match
	other.Rules.Lines = 30
	must(t, live.Correct(other))
	win(t, live, "B", "B")
	must(t, desk.Reload())
	if desk.Rounds[0].Tables[0].Counts != nil {
		t.Errorf("it took %v", desk.Rounds[0].Tables[0].Counts)
	}
}

func TestADeletedGameIsSaidToBeInTheBin(t *testing.T) {
	now, db := clock(), open(t, t.TempDir())
	desk, live := oneTable(t, db, now)
	must(t, db.Delete(live.Match.ID, now()))
	if _, err := desk.OpenMatch(0, 0, ""); err == nil || !strings.Contains(words.In("en").Error(err), "bin") {
		t.Errorf("got %v", err)
	}
}

func TestLookingAtATournamentOnTwoDevicesMakesNoTwin(t *testing.T) {
	now, here, there := clock(), open(t, t.TempDir()), open(t, t.TempDir())
	desk, live := oneTable(t, here, now)
	win(t, live, "B", "B")
	restore(t, here, there, now())
	other, err := organiser.Open(there, now, desk.ID)
	must(t, err)
	must(t, other.Reload())
	closeRound(t, desk)
	if merged := restore(t, here, there, now()); merged.Tournaments.Parted != 0 || merged.Questions != 0 {
		t.Errorf("got %+v", merged)
	}
	if must(t, other.Reload()); !other.Over() {
		t.Error("the round is still open on the other device")
	}
}

func TestAQuestionOnADeskIsSettledOnACopy(t *testing.T) {
	now, here, there := clock(), open(t, t.TempDir()), open(t, t.TempDir())
	desk, live := oneTable(t, here, now)
	restore(t, here, there, now())
	win(t, live, "B", "B")
	must(t, desk.Reload())
	other, err := organiser.Open(there, now, desk.ID)
	must(t, err)
	must(t, other.Change(record(0, 3, 4)))
	restore(t, there, here, now())
	closeRound(t, desk)
	closedOn(t, desk, [2]int{14, 11})

	next := desk.Copy()
	next.Settle(0, true)
	if len(desk.Disputes) != 1 || *desk.Rounds[0].Tables[0].Counts != [2]int{14, 11} {
		t.Fatalf("the desk has changed to %+v", desk.Tournament)
	}
	must(t, desk.SaveCopy(next))
	closedOn(t, desk, [2]int{3, 4})
	if len(desk.Disputes) != 0 {
		t.Errorf("still asking %+v", desk.Disputes)
	}
}
