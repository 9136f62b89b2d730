package play_test

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestAWholeMatchOfEachVariant(t *testing.T) {
	for _, v := range scoring.Variants() {
		t.Run(v.Key, func(t *testing.T) {
			match, known := uitest.WholeMatches[v.Key]
			if !known {
				t.Fatal("this variant needs a match to play")
			}
			r := uitest.New(t)
			r.Tap(v.Key, "seat 0")
			r.Screenshot(v.Key + " 1 start")
			for i, p := range match.Deals {
				r.Deal(strings.Split(p.Taps, ", ")...)
				r.HasCounts(p.Left...)
				if i == len(match.Deals)/2 {
					r.Restart()
					r.HasCounts(p.Left...)
					r.Screenshot(v.Key + " 2 middle")
				}
			}
			r.Sees(match.Victory)
			r.Screenshot(v.Key + " 3 end")

			r.Tap("undo")
			r.HasCounts(match.Deals[len(match.Deals)-2].Left...)
			r.Tap("redo", "rematch")
			if m := r.LiveMatch().Match; len(m.Deals) != 0 || m.Dealer != len(match.Deals)%m.Seats {
				t.Errorf("the rematch has %d deals and dealer %d", len(m.Deals), m.Dealer)
			}
		})
	}
}

func TestButtonsSayWhatTheyWillDo(t *testing.T) {
	r := uitest.New(t)
	r.Tap("couillon", "seat 2")
	dealers(r, 2)
	r.Sees("Dealer opposite", "No deal marked yet")
	r.Hears("Us, Won against the takers, wipe 1 · a boule for the takers", "Tie, next win counts 2")
	r.Deal("tie")
	dealers(r, 2, 3)
	r.Sees("Deal 1 · a tie", "just now", "Dealer on my right")
	r.Hears("Them, Won against the takers, wipe 2 · a boule for the takers")
	r.Wait(5 * time.Minute)
	r.Sees("5 minutes ago")

	r.Tap("boards")
	r.ChooseGame("malmedy", "seat 0", "re")
	r.Sees("They make trump")
	r.Hears("Us, Won with all tricks, take off 5 · 1 penalty point for the takers", "Them, Won, take off 4\n")
	r.Tap("re")
	r.Hears("Us, Won with all tricks, take off 2 · 1 penalty point for the takers")
	if r.Has("pass") || r.Has("nobody took") {
		t.Error("Malmedy offers an outcome that it lacks")
	}
}

func TestASecondTapIsAskedForAndCanBeCancelled(t *testing.T) {
	r := uitest.New(t)
	r.Tap("kwajongen", "seat 0", "tie")
	r.Sees("A tie. Who took?")
	r.Hears("Us, 1 penalty point for the takers", "Them, 1 penalty point for the takers")
	r.Tap("cancel", "tie")
	r.Key(host.KeyEscape)
	r.SeesNo("Who took?")
	r.Tap("A sweep")
	r.Sees("We won, with all tricks. Who took?")
	r.Hears("Them, 2 off for us · 1 penalty point for the takers")
	if n := len(r.LiveMatch().Match.Deals); n != 0 {
		t.Errorf("%d deals were marked", n)
	}
}

func TestTheMoments(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"malmedy","players":["Odile","Jeanne","Marcel","Léon"]}`)
	r.Deal("A sweep")
	r.Sees("Jeanne is borguemêsse!")
	r.Deal("A")
	r.SeesNo("borguemêsse")

	r.StartMatch(`{"variant":"kujong","rules":{"lines":1}}`)
	r.Deal("B")
	r.Sees("A cow for them!", "\n0\n")
	r.Wait(play.WonCowTime)
	r.Sees("A cow for them!")
	r.SeesNo("\n0\n")
	r.Deal("tie")
	r.Sees("second cow")
	r.Deal("A")
	r.Deal("tie")
	r.Sees("the short cow decides")
}

func TestKeys(t *testing.T) {
	r := uitest.New(t)
	r.Tap("couillon", "seat 0")
	r.Key(host.KeyLeft, host.KeyRight, host.KeyDown, "K")
	r.HasCounts(5, 2)
	r.Key(host.KeyUp, host.KeyLeft)
	r.HasCounts(4, 2)
	r.Key(host.KeyUndo, host.KeyUndo, host.KeyRedo)
	r.HasCounts(5, 2)
	r.Key(host.KeyEscape, host.KeyEscape)
	r.Sees("Being played", "Us 5 · Them 2")

	for _, v := range scoring.Variants() {
		r.StartMatch(`{"variant":"` + v.Key + `","rules":{"sweep":true}}`)
		var keys []host.Key
		for _, d := range r.LiveMatch().Match.Outcomes() {
			c, _ := r.Control(play.OutcomeID(d))
			if c.Key == "" || slices.Contains(keys, c.Key) {
				t.Errorf("%s: %q has the key %q", v.Key, c.ID, c.Key)
			}
			keys = append(keys, c.Key)
		}
	}
}

func TestSwitchingBoardsLosesNothing(t *testing.T) {
	r := uitest.New(t)
	r.Tap("malmedy", "seat 1")
	r.Deal("A")
	r.Tap("contra", "trump", "hearts")
	malmedy := r.LiveMatch().Match.ID
	r.Tap("boards")
	r.ChooseGame("troeven", "seating 2", "seat 0")
	r.Deal("B")
	troeven := r.LiveMatch().Match.ID

	r.Tap("boards", "open "+malmedy)
	r.Resize(uitest.Phone)
	r.Restart()
	r.Deal("B")
	r.HasCounts(12, 10)
	if d := r.LiveMatch().Match.Deals[1]; d.Trump != scoring.Hearts || d.Dealer != 2 || r.LiveMatch().Hand != (model.Hand{}) {
		t.Errorf("the deal is %+v, and the next hand %+v", d, r.LiveMatch().Hand)
	}
	r.Tap("boards", "open "+troeven)
	r.HasCounts(7, 6)
}

func TestTheLastSetUpIsRemembered(t *testing.T) {
	r := uitest.New(t)
	r.Tap("troeven", "seating 1", "names")
	r.Write("player 0", " Mia ")
	r.Write("player 1", "Sjef")
	r.Write("side 1", "De Rest")
	r.Tap("dummy", "seat 1")
	r.Key(host.KeyEscape)
	r.Tap("house rules", "lines more", "back", "seat 3")
	r.Restart()
	r.Tap("boards")
	r.ChooseGame("troeven")
	r.Sees("8 lines", "Mia", "Dummy")
	r.Tap("seat 0")
	m := r.LiveMatch().Match
	if !slices.Equal(m.Players, []string{"Mia", "", "", "Sjef"}) || !m.IsDummy(1) || m.Sides[1] != "De Rest" || m.Rules.Lines != 8 {
		t.Errorf("got %+v", m)
	}
}

func TestNamesCanBeGivenLaterAndOutlastUndo(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	r.Deal("A")
	r.Tap("more", "names")
	r.Write("player 0", "Odile")
	r.Write("player 1", "odile")
	r.Sees("Two players are called odile")
	r.Write("player 1", " B")
	r.Write("player 2", "Марсель")
	r.Tap("done", "undo")
	r.HasCounts(5, 5)
	r.Sees("Odile & Марсель", "Odile deals")
}

func TestAMatchFromHoursAgoSaysWhenAndOffersANewOne(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	r.Deal("A")
	r.Wait(time.Hour)
	r.Restart()
	r.SeesNo("New match")
	r.Wait(20 * time.Hour)
	r.Restart()
	r.Sees("last played yesterday at 20:02")
	r.Tap("new match", "seat 3")
	r.HasCounts(5, 5)
}

func TestAFailedWriteIsToldAndChangesNothing(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	other, err := sql.Open("sqlite3", filepath.Join(r.Dir, database.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if _, err := other.Exec(`CREATE TRIGGER refuse BEFORE UPDATE ON documents BEGIN SELECT RAISE(FAIL, 'no room'); END`); err != nil {
		t.Fatal(err)
	}
	r.Deal("A")
	r.Sees("Not saved", "no room")
	r.Audit("not saved")
	r.Tap("ok")
	r.HasCounts(5, 5)

	if _, err := other.Exec(`DROP TRIGGER refuse`); err != nil {
		t.Fatal(err)
	}
	r.Deal("A")
	r.HasCounts(4, 6)
}

func TestAnyBoardShowsTheSameScore(t *testing.T) {
	r := uitest.New(t)
	r.Tap("kujong", "seat 0")
	r.Deal("A")
	for board, says := range map[string]string{"ladder": "wipe 1", "tree": "dot 1 branch", "numbers": "take off 1", "cow": "cross out 1", "paper": "strike out 1", "strokes": "cross out 1"} {
		r.Tap("more", "other board", board)
		r.Hears(says)
		r.HasCounts(8, 10)
	}
}

func TestTheScreenStaysAwakeOnlyDuringAMatch(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1}}`)
	r.Tap("more", "back", "A", "undo", "boards")
	if want := []bool{true, false, true, false}; !slices.Equal(r.Device.AwakeRequests, want) {
		t.Errorf("got %v, want %v", r.Device.AwakeRequests, want)
	}
}

func TestTypedNamesOutlastAFailedSave(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0")
	other, err := table.Open(r.Store, r.Host.Now, r.LiveMatch().Match.ID)
	r.Must(err)
	r.Tap("more", "names")
	r.Write("player 0", "Odile")
	r.Must(other.Record(scoring.Deal{Result: "A"}))
	r.Tap("done")
	r.Sees("another window")
	r.Tap("ok", "done")
	r.HasCounts(4, 6)
	r.Sees("Odile")
}

func TestTonightsWinsAtTheEndOfAMatch(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant": "force", "rules": {"lines": 1}}`)
	for _, winner := range []string{"A", "B", "A", "B"} {
		r.Deal(winner, "rematch")
	}
	r.Deal("A")
	r.Sees("3 to 2 this evening")
	r.Audit("wins tonight")
	r.Wait(12 * time.Hour) // the tablet was left on overnight
	r.SeesNo("3 to 2")
}
