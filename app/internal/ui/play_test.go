package ui

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/table"
	"couillon/scoring"
)

// play is the taps of one deal, and the counts after it, worked out from the rules.
type play struct {
	taps string
	left []int
}

// In each, seat 0 deals first, so where the dealer decides, the makers are B, A, B and so on.
var wholeMatches = map[string]struct {
	plays  []play
	winner string
}{
	"couillon": {[]play{
		{"B by B", []int{5, 4}}, {"A by B", []int{4, 5}}, {"tie", []int{4, 5}}, {"nobody took, answer B", []int{4, 3}},
		{"nobody took, answer tie", []int{4, 3}}, {"A by B", []int{2, 4}}, {"A by A", []int{1, 4}}, {"A by B", []int{0, 5}},
	}, "Us"},
	"tongres": {[]play{
		{"tie", []int{5, 5}}, {"pass", []int{5, 5}}, {"B by A", []int{6, 3}}, {"pass", []int{6, 3}},
		{"B by B", []int{6, 2}}, {"B by B", []int{6, 1}}, {"B by A", []int{7, 0}},
	}, "Them"},
	"force": {[]play{
		{"A", []int{4, 6}}, {"A", []int{3, 6}}, {"B", []int{3, 5}}, {"tie", []int{3, 5}}, {"A", []int{1, 6}}, {"A", []int{0, 6}},
	}, "Us"},
	"malmedy": {[]play{
		{"re, A sweep", []int{8, 14}}, {"mit, tie", []int{8, 14}}, {"contra, B", []int{8, 11}}, {"B sweep", []int{9, 9}},
		{"mit, A", []int{7, 10}}, {"re, A", []int{3, 10}}, {"re, A sweep", []int{0, 11}},
	}, "Us"},
	"kwajongen": {[]play{
		{"pass", []int{10, 10}}, {"tie, answer A", []int{11, 10}}, {"B sweep, answer A", []int{12, 7}}, {"A by B", []int{11, 8}},
		{"B sweep, answer B", []int{11, 6}}, {"pass", []int{11, 6}}, {"B sweep, answer B", []int{11, 3}}, {"B by B", []int{11, 2}},
		{"B sweep, answer A", []int{12, 0}},
	}, "Them"},
	"kujong": {[]play{
		{"mit, A sweep", []int{6, 10}}, {"mit, A sweep", []int{3, 10}}, {"mit, A sweep", []int{9, 9}},
		{"mit, B sweep", []int{10, 6}}, {"mit, B sweep", []int{10, 3}}, {"mit, B sweep", []int{5, 5}},
		{"tie", []int{5, 5}}, {"mit, B sweep", []int{6, 2}}, {"mit, B", []int{6, 0}},
	}, "Them"},
	"troeven": {[]play{
		{"B", []int{7, 6}}, {"B", []int{8, 5}}, {"A", []int{7, 6}}, {"tie", []int{7, 6}}, {"B", []int{7, 4}},
		{"B", []int{8, 3}}, {"tie", []int{8, 3}}, {"B", []int{9, 1}}, {"B", []int{9, 0}},
	}, "Them"},
	"troeven-solo": {[]play{
		{"C", []int{5, 5, 4}}, {"tie", []int{5, 5, 4}}, {"C", []int{5, 5, 2}}, {"A", []int{4, 5, 2}}, {"B", []int{4, 4, 2}},
		{"C", []int{4, 4, 1}}, {"C", []int{4, 4, 0}},
	}, "Player C"},
}

func TestAWholeMatchOfEachVariant(t *testing.T) {
	for _, v := range scoring.Variants() {
		t.Run(v.Key, func(t *testing.T) {
			match, known := wholeMatches[v.Key]
			if !known {
				t.Fatal("this variant needs a match to play")
			}
			r := newRig(t)
			r.tap(v.Key, "seat 0")
			r.shot(v.Key + " 1 start")
			for i, p := range match.plays {
				r.deal(strings.Split(p.taps, ", ")...)
				r.stands(p.left...)
				if i == len(match.plays)/2 {
					r.restart()
					r.stands(p.left...)
					r.shot(v.Key + " 2 middle")
				}
			}
			r.sees("Victory: " + match.winner + "!")
			r.shot(v.Key + " 3 end")

			r.tap("undo")
			r.stands(match.plays[len(match.plays)-2].left...)
			r.tap("redo", "rematch")
			if m := r.table().Match; len(m.Deals) != 0 || m.Dealer != len(match.plays)%m.Seats {
				t.Errorf("the rematch has %d deals and dealer %d", len(m.Deals), m.Dealer)
			}
		})
	}
}

func TestButtonsSayWhatTheyWillDo(t *testing.T) {
	r := newRig(t)
	r.tap("couillon", "seat 2")
	r.sees("Dealer: Us #2", "wipe 1, boule for Them", "next win counts 2", "No deal marked yet")
	r.deal("tie")
	r.sees("wipe 2, boule for Us", "Deal 1 · a tie", "just now", "Dealer: Them #2")
	r.wait(5 * time.Minute)
	r.sees("5 minutes ago")

	r.tap("boards", "malmedy", "seat 0", "re")
	r.sees("Picks trump: Them #1", "take off 5, Them +1", "take off 4\n")
	r.tap("re")
	r.sees("take off 2, Them +1")
	if r.has("pass") || r.has("nobody took") {
		t.Error("Malmedy offers an outcome that it lacks")
	}
}

func TestASecondTapIsAskedForAndCanBeCancelled(t *testing.T) {
	r := newRig(t)
	r.tap("kwajongen", "seat 0", "tie")
	r.sees("Tie. Who took?", "Us +1", "Them +1")
	r.tap("cancel", "tie")
	r.key(host.KeyEscape)
	r.seesNo("Who took?")
	r.tap("A sweep")
	r.sees("Us: Won all tricks. Who took?", "Us: take off 2, Them +1")
	if n := len(r.table().Match.Deals); n != 0 {
		t.Errorf("%d deals were marked", n)
	}
}

func TestTheMoments(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"malmedy","players":["Odile","Jeanne","Marcel","Léon"]}`)
	r.deal("A sweep")
	r.sees("Borguemêsse: Jeanne!")
	r.deal("A")
	r.seesNo("Borguemêsse")

	r.sit(`{"variant":"kujong","rules":{"lines":1}}`)
	r.deal("B")
	r.sees("A cow for Them!", "\n0\n")
	r.wait(cowMoment)
	r.sees("A cow for Them!")
	r.seesNo("\n0\n")
	r.deal("tie")
	r.sees("second cow")
	r.deal("A")
	r.deal("tie")
	r.sees("the short cow decides")
}

func TestKeys(t *testing.T) {
	r := newRig(t)
	r.tap("couillon", "seat 0")
	r.key(host.KeyLeft, host.KeyRight, host.KeyDown, "K")
	r.stands(5, 2)
	r.key(host.KeyUp, host.KeyLeft)
	r.stands(4, 2)
	r.key(host.KeyUndo, host.KeyUndo, host.KeyRedo)
	r.stands(5, 2)
	r.key(host.KeyEscape, host.KeyEscape)
	r.sees("Being played", "Us 5 · Them 2")

	for _, v := range scoring.Variants() {
		r.sit(`{"variant":"` + v.Key + `","rules":{"sweep":true}}`)
		var keys []host.Key
		for _, d := range r.table().Match.Outcomes() {
			c, _ := r.control(outcomeID(d))
			if c.Key == "" || slices.Contains(keys, c.Key) {
				t.Errorf("%s: %q has the key %q", v.Key, c.ID, c.Key)
			}
			keys = append(keys, c.Key)
		}
	}
}

func TestSwitchingBoardsLosesNothing(t *testing.T) {
	r := newRig(t)
	r.tap("malmedy", "seat 1")
	r.deal("A")
	r.tap("contra", "trump", "hearts")
	malmedy := r.table().Match.ID
	r.tap("boards", "troeven", "seating 2", "seat 0")
	r.deal("B")
	troeven := r.table().Match.ID

	r.tap("boards", "open "+malmedy)
	r.resize(phone)
	r.restart()
	r.deal("B")
	r.stands(12, 10)
	if d := r.table().Match.Deals[1]; d.Trump != scoring.Hearts || d.Dealer != 2 || r.table().Hand != (store.Hand{}) {
		t.Errorf("the deal is %+v, and the next hand %+v", d, r.table().Hand)
	}
	r.tap("boards", "open "+troeven)
	r.stands(7, 6)
}

func TestTheLastSetUpIsRemembered(t *testing.T) {
	r := newRig(t)
	r.tap("troeven", "seating 1", "names")
	r.write("player 0", " Mia ")
	r.write("player 1", "Sjef")
	r.write("side 1", "De Rest")
	r.tap("dummy 1")
	r.key(host.KeyEscape)
	r.tap("house rules", "lines more", "back", "seat 3")
	r.restart()
	r.tap("boards", "troeven")
	r.sees("8 lines", "Mia", "Dummy")
	r.tap("seat 0")
	m := r.table().Match
	if !slices.Equal(m.Players, []string{"Mia", "", "", "Sjef"}) || !m.IsDummy(1) || m.Sides[1] != "De Rest" || m.Rules.Lines != 8 {
		t.Errorf("got %+v", m)
	}
}

func TestNamesCanBeGivenLaterAndOutlastUndo(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	r.deal("A")
	r.tap("more", "names")
	r.write("player 0", "Odile")
	r.write("player 1", "odile")
	r.sees("Two seats are called odile")
	r.write("player 1", " B")
	r.write("player 2", "Марсель")
	r.tap("done", "undo")
	r.stands(5, 5)
	r.sees("Odile & Марсель", "Dealer: Odile")
}

func TestAMatchFromHoursAgoSaysWhenAndOffersANewOne(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	r.deal("A")
	r.wait(time.Hour)
	r.restart()
	r.seesNo("New match")
	r.wait(20 * time.Hour)
	r.restart()
	r.sees("last played yesterday at 20:02")
	r.tap("new match", "seat 3")
	r.stands(5, 5)
}

func TestAFailedWriteIsToldAndChangesNothing(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	other, err := sql.Open("sqlite3", filepath.Join(r.dir, store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if _, err := other.Exec(`CREATE TRIGGER refuse BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'no room'); END`); err != nil {
		t.Fatal(err)
	}
	r.deal("A")
	r.sees("Not saved", "no room")
	r.audit("not saved")
	r.tap("ok")
	r.stands(5, 5)

	if _, err := other.Exec(`DROP TRIGGER refuse`); err != nil {
		t.Fatal(err)
	}
	r.deal("A")
	r.stands(4, 6)
}

func TestSettings(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0", "more", "settings", "language 2", "large-text", "flat")
	r.sees("Instellingen")
	r.restart()
	r.sees("Gever: Wij nr. 1")
	if n := strings.Count(r.text(), "\nWij\n"); n != 2 || !r.LargeText {
		t.Errorf("the name is there %d times, and large text is %v", n, r.LargeText)
	}
}

func TestAnyBoardShowsTheSameScore(t *testing.T) {
	r := newRig(t)
	r.tap("kujong", "seat 0")
	r.deal("A")
	for board, says := range map[string]string{"ladder": "wipe 1", "tree": "dot 1 branch", "numbers": "take off 1", "cow": "cross out 1"} {
		r.tap("more", board)
		r.sees(says)
		r.stands(8, 10)
	}
}

func TestTheScreenStaysAwakeOnlyDuringAMatch(t *testing.T) {
	r := newRig(t)
	r.sit(`{"variant":"force","rules":{"lines":1}}`)
	r.tap("more", "back", "A", "undo", "boards")
	if want := []bool{true, false, true, false}; !slices.Equal(r.device.AwakeRequests, want) {
		t.Errorf("got %v, want %v", r.device.AwakeRequests, want)
	}
}

func TestTypedNamesOutlastAFailedSave(t *testing.T) {
	r := newRig(t)
	r.tap("force", "seat 0")
	other, err := table.Open(r.db, r.World.Now, r.table().Match.ID)
	r.must(err)
	r.tap("more", "names")
	r.write("player 0", "Odile")
	r.must(other.Mark(scoring.Deal{Result: "A"}))
	r.tap("done")
	r.sees("another window")
	r.tap("ok", "done")
	r.stands(4, 6)
	r.sees("Odile")
}
