package play_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func TestTheTableFitsEverywhere(t *testing.T) {
	r := uitest.New(t)
	for _, v := range scoring.Variants() {
		seats := v.Seatings()[0].Seats
		win := play.OutcomeID(scoring.NewMatch(v).Outcomes()[0])
		r.StartMatch(`{"variant":"` + v.Key + `"}`)
		r.Deal(win)
		r.Audit("table " + v.Key)

		r.ChangeSetting(services.KeyLiesFlat, "on")
		r.StartMatch(uitest.MatchWithLongNames(v.Key, seats) + `,"rules":{"tie":"carry","sweep":true,"penalty":"stake"}}`)
		r.Deal(win)
		r.Tap("tie", "trump", "hearts")
		r.Sees("Marked twice?")
		r.Audit("crowded " + v.Key)
		r.ChangeSetting(services.KeyLiesFlat, "")
	}
}

func TestTheTablesMomentsFitEverywhere(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("malmedy", 8) + `,"rules":{"penalty":"own-mit"}}`)
	r.Deal("A sweep")
	r.Deal("re")
	r.Audit("borguemesse")
	r.Tap("B sweep")
	r.Audit("whose mit")
	r.Tap("answer A")
	r.Wait(50 * time.Hour)
	r.Audit("days later")

	r.StartMatch(uitest.MatchWithLongNames("couillon", 4) + `,"rules":{"tie":"makers-lose"}}`)
	r.Deal("tie")
	r.Audit("who took")

	r.StartMatch(uitest.MatchWithLongNames("kujong", 4) + `,"rules":{"lines":1}}`)
	r.Deal("A")
	r.Audit("cow won")
	r.Deal("A")
	r.Audit("the end")

	r.StartMatch(uitest.MatchWithLongNames("troeven-solo", 3) + `}`)
	r.Tap("more", "abandon")
	r.Audit("abandoned")
}

func TestOutcomeButtonsAreLargeEverywhere(t *testing.T) {
	r := uitest.New(t)
	r.LayoutOnly = true
	r.ChangeSetting(services.KeyLiesFlat, "on")
	for _, v := range scoring.Variants() {
		r.StartMatch(`{"variant":"` + v.Key + `","rules":{"sweep":true}}`)
		// The last two are phones less Android's bars, and the smallest that is not reduced.
		for _, size := range []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone, uitest.PhoneOnSide, {Width: 3840, Height: 2160}, uitest.SmallPhone, {Width: 640, Height: 360}} {
			r.Resize(size)
			for _, d := range r.LiveMatch().Match.Outcomes() {
				if c, _ := r.Control(play.OutcomeID(d)); c.Rect.H*r.Zoom() < kit.OutcomeHeight-0.1 {
					t.Errorf("%s at %v: %q is %.0f high", v.Key, size, c.ID, c.Rect.H)
				}
			}
			for _, fault := range uitest.LayoutFaults(r.Frame()) {
				t.Errorf("%s at %v: %s", v.Key, size, fault)
			}
		}
	}
}

func TestTheTableFitsAnyWindow(t *testing.T) {
	r := uitest.New(t)
	r.LayoutOnly = true
	r.ChangeSetting(services.KeyLiesFlat, "on")
	random := rand.New(rand.NewPCG(1, 1))
	for _, file := range freshMatches() {
		r.StartMatch(file + `,"deals":[{"result":"tie","maker":"B"}]}`)
		for range 150 {
			r.Resize(uitest.Size{Width: float32(300 + random.IntN(1300)), Height: float32(300 + random.IntN(1300))})
			for _, fault := range uitest.LayoutFaults(r.Frame()) {
				t.Errorf("%s at %v: %s", file, r.Size, fault)
			}
		}
	}
}

func TestTheOtherScreensFitEverywhere(t *testing.T) {
	r := uitest.New(t)
	r.Audit("first launch")
	r.Tap("troeven", "seating 1")
	r.Audit("start")
	r.Tap("names")
	r.Audit("names")
	r.Tap("back", "back", "malmedy", "house rules", "length 1", "tie both-win", "penalty own-mit", "queens all", "save as")
	r.Write("name", uitest.LongNames[0])
	r.Audit("save rules")
	r.Tap("save")
	r.Audit("house rules")
	r.Tap("back", "seating 2")
	r.Audit("start eight")

	r.StartMatch(uitest.MatchWithLongNames("malmedy", 8) + `,"deals":[{"result":"A","call":"contra","sweep":true,"trump":"clubs","corrected":true},{"result":"tie"},{"result":"B"}]}`)
	atTable := r.Top()
	r.Key("Q") // so that the keys are listed
	for _, path := range [][]string{
		{"more"}, {"more", "rules"}, {"more", "other board"}, {"board B"}, {"more", "keys"}, {"more", "settings"}, {"more", "settings", "about"}, {"trump"}, {"dealer"}, {"dealer", "seat 0"},
		{"deals"}, {"deals", "deal 1"}, {"deals", "deal 1", "delete"}, {"deals", "add"}, {"deals", "earlier"},
		{"more", "rules", "house rules", "penalty own-mit", "done"}, {"boards"},
	} {
		r.Tap(path...)
		r.Audit(strings.Join(path, "-"))
		r.ReturnTo(atTable)
	}
}

func TestPreparingTheFirstScreenUnseenChangesNoPixel(t *testing.T) {
	pixels := func(idle time.Duration) (table, first []byte) {
		r := uitest.New(t)
		r.StartMatch(`{"id":"7d4f0c1e-52a3-4b6d-8e9f-0a1b2c3d4e5f","variant":"force","deals":[]}`)
		r.Restart()
		r.Resize(uitest.Size{Width: 2560, Height: 1600})
		r.Wait(idle)
		r.Redraw()
		table = slices.Clone(r.Device.Screenshot().Pix)
		r.Key(host.KeyEscape)
		r.Find("malmedy")
		return table, r.Device.Screenshot().Pix
	}
	table, first := pixels(0)
	tableLater, firstLater := pixels(2 * time.Second)
	if !slices.Equal(table, tableLater) || !slices.Equal(first, firstLater) {
		t.Error("the table or the first screen looks different after an idle spell")
	}
}
