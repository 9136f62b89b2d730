package play_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestUndoGivesBackTheDealsCallsAndTrump(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"malmedy"}`)
	r.Deal("contra", "trump", "hearts", "A")
	r.Tap("mit", "trump", "clubs", "undo") // those were for the next deal
	r.Restart()
	hasCalled(r, scoring.CallSet{Call: scoring.Contra}, "contra")
	r.Tap("B")
	r.HasCounts(13, 10)
	if d := r.LiveMatch().Match.Deals[0]; d.Trump != scoring.Hearts || r.LiveMatch().Hand != (model.Hand{}) {
		t.Errorf("the deal is %+v, and the next hand %+v", d, r.LiveMatch().Hand)
	}

	r.Tap("mit", "undo", "redo") // a sleeve on Undo
	hasCalled(r, scoring.CallSet{Call: scoring.Mit}, "mit")
	r.Tap("count A", "more A", "save", "undo") // no deal, so the hand stays
	hasCalled(r, scoring.CallSet{Call: scoring.Mit}, "mit")

	r.Deal("A", "mit", "A", "marked twice") // two people recorded the one deal
	r.HasCounts(11, 10)
	hasCalled(r, scoring.CallSet{})
}

func TestAddingADealAtTheEndIsRecordingIt(t *testing.T) {
	marked := func(taps ...string) (scoring.Match, model.Hand) {
		r := uitest.NewLayoutOnly(t)
		r.StartMatch(`{"id":"7b0c5a52-3d0e-4f6b-9a41-0c8e5d2f1a77","variant":"malmedy","deals":[{"result":"A"}]}`)
		r.Tap("dealer", "seat 2", "from now", "contra", "trump", "hearts")
		r.Wait(time.Minute - time.Duration(len(taps))*time.Second)
		r.Tap(taps...)
		return r.LiveMatch().Match, r.LiveMatch().Hand
	}
	want, wantHand := marked("B")
	for _, taps := range [][]string{{"deals", "add", "result 1", "save"}, {"deals", "add", "result 1", "back", "apply"}} {
		if got, hand := marked(taps...); !reflect.DeepEqual(got, want) || hand != wantHand {
			t.Errorf("%q gives\n%+v with %+v in hand, and the table\n%+v", taps, got, hand, want)
		}
	}
}

func TestDeletingTheLastDealAsksOnlyWhoDealsNext(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force",` + fourNames + `,"deals":[{"result":"A"},{"result":"A"}]}`)
	r.Tap("deals", "deal 2", "delete")
	r.SeesNo("later dealers")
	r.Sees("Save: Jeanne deals", "Save: Marcel deals")
	r.Audit("delete the last deal")
	r.Tap("shift dealers")
	dealers(r, 0, 1)
}

// clumsyScorer records deals through the screens, and slips as people do.
type clumsyScorer struct {
	*uitest.Rig
	random *rand.Rand
	meant  scoring.Match
}

func (c *clumsyScorer) oneIn(n int) bool { return c.random.IntN(n) == 0 }

func pick[T scoring.Deal | scoring.CallSet | scoring.Suit | uitest.Size](c *clumsyScorer, from []T) T {
	return from[c.random.IntN(len(from))]
}

// someDeal is an outcome, and a whole deal that it leads to, with some calls.
func (c *clumsyScorer) someDeal(calls scoring.CallSet, trump scoring.Suit) (outcome, whole scoring.Deal) {
	outcome = pick(c, c.meant.Outcomes())
	whole = outcome.WithCalls(calls)
	whole.Dealer, whole.Trump = c.meant.Dealer, trump
	for question, answers := c.meant.Open(whole); question != ""; question, answers = c.meant.Open(whole) {
		whole = pick(c, answers)
	}
	return outcome, whole
}

// call taps the calls and the trump of a deal for which none is lit yet.
func (c *clumsyScorer) call() (calls scoring.CallSet, trump scoring.Suit) {
	if all := c.meant.Variant.CallSets(); all != nil && !c.oneIn(3) {
		calls = pick(c, all[:min(len(all), 5)])
		if calls.Call != "" {
			c.Tap(string(calls.Call))
		}
		if calls.Konter {
			c.Tap("konter")
		}
		c.Tap(slices.Repeat([]string{"knock"}, calls.Knocks)...)
	}
	if c.oneIn(3) {
		trump = pick(c, scoring.Suits())
		c.Tap("trump", string(trump))
	}
	return calls, trump
}

// record taps an outcome, at times by way of the board, and answers what is asked.
func (c *clumsyScorer) record(outcome, whole scoring.Deal) {
	if winner := outcome.Result.Winner(); winner != "" && c.oneIn(3) {
		c.Tap("board " + string(winner))
	}
	id := play.OutcomeID(outcome)
	if !c.Has(id) { // large text asks who won first
		id = string(whole.Result)
	}
	c.Tap(id)
	for c.LiveMatch().Hand.Asking != nil {
		if c.oneIn(5) {
			c.Restart()
		}
		answer := whole.Maker
		switch text := c.Text(); {
		case strings.Contains(text, "Who won?"):
			answer = scoring.Side(whole.Result)
		case strings.Contains(text, "Who called"):
			answer = whole.MitBy
		}
		c.Tap("answer " + string(answer))
	}
}

func (c *clumsyScorer) playADeal() {
	c.Wait(2 * time.Minute)
	calls, trump := c.call()
	outcome, whole := c.someDeal(calls, trump)
	for c.oneIn(2) {
		switch c.random.IntN(5) {
		case 0:
			c.Tap("board " + string(scoring.SideAt(c.random.IntN(c.meant.Variant.Sides))))
			c.Wait(15 * time.Second)
		case 1:
			c.Restart()
		case 2:
			if c.Has("undo") { // a sleeve
				c.Tap("undo", "redo")
			}
		default:
			c.record(c.someDeal(calls, trump))
			if !c.LiveMatch().Score.Over() && c.oneIn(2) {
				c.call() // the slip is noticed only once the next deal has begun
			}
			if c.oneIn(3) {
				c.Restart()
			}
			c.Tap("undo")
		}
	}
	c.record(outcome, whole)
	c.meant = c.meant.With(whole)
}

func TestSlipsUndosAndRestartsAlwaysEndOnTheScoreThatWasMeant(t *testing.T) {
	for i, v := range slices.Repeat(scoring.Variants(), 3) {
		t.Run(fmt.Sprint(v.Key, " ", i), func(t *testing.T) {
			c := &clumsyScorer{Rig: uitest.NewLayoutOnly(t), random: rand.New(rand.NewPCG(20, uint64(i)))}
			c.Resize(pick(c, everySize))
			if c.oneIn(2) {
				c.ChangeSetting(services.KeyLargeText, "on")
			}
			rules := `{}`
			if slices.Contains(v.PenaltyRules(), scoring.PenaltyOwnMit) && c.oneIn(2) {
				rules = `{"penalty":"own-mit"}`
			}
			c.StartMatch(`{"variant":"` + v.Key + `","rules":` + rules + `}`)
			for c.meant = c.LiveMatch().Match; !c.meant.Score().Over() && len(c.meant.Deals) < 15; {
				c.playADeal()
			}
			c.Restart()
			got := c.LiveMatch().Match
			if !reflect.DeepEqual(got.Score(), c.meant.Score()) || got.Dealer != c.meant.Dealer {
				t.Fatalf("marked\n%+v\nand meant\n%+v", got.Deals, c.meant.Deals)
			}
			for i, d := range got.Deals {
				if meant := c.meant.Deals[i]; d.Calls() != meant.Calls() || d.Trump != meant.Trump || d.Dealer != meant.Dealer {
					t.Errorf("deal %d is %+v, and %+v was meant", i+1, d, meant)
				}
			}
		})
	}
}
