package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

var longNames = []string{
	"Marie-Antoinette Vandenbroucke-Delacroix", "Wilhelmine Müller-Lüdenscheidt von Wiltz",
	"Jean-Baptiste Emmanuel de la Marck-Awans", "Maximiliaan Hubertus van den Wijngaerden",
	"Bernadette Schmitz-Meyerhoffer de Waimes", "Guillaume-Alexandre Hardy de Beaulieu IV",
	"Godelieve Vanderheyden-Claessens Moeskop", "Ferdinand Leopold Graf zu Sankt Vith III",
}

// crowded is the start of a match file with 40-character names in every place.
func crowded(variant string, seats int) string {
	sides := `["Les Joyeux Couyonneux du Café de la Gare","Die Unschlagbaren vom Stammtisch Büllingen"]`
	if seats == 3 {
		sides = "[]"
	}
	return fmt.Sprintf(`{"variant":%q,"sides":%s,"players":["%s"]`, variant, sides, strings.Join(longNames[:seats], `","`))
}

func TestTheTableFitsEverywhere(t *testing.T) {
	r := newRig(t)
	for _, v := range scoring.Variants() {
		seats := v.Seatings()[0].Seats
		win := outcomeID(scoring.NewMatch(v).Outcomes()[0])
		r.sit(`{"variant":"` + v.Key + `"}`)
		r.deal(win)
		r.audit("table " + v.Key)

		r.set(keyFlat, "on")
		r.sit(crowded(v.Key, seats) + `,"rules":{"tie":"carry","sweep":true,"penalty":"stake"}}`)
		r.deal(win)
		r.tap("tie", "trump", "hearts")
		r.sees("Marked twice?")
		r.audit("crowded " + v.Key)
		r.set(keyFlat, "")
	}
}

func TestTheTablesMomentsFitEverywhere(t *testing.T) {
	r := newRig(t)
	r.sit(crowded("malmedy", 8) + `,"rules":{"penalty":"own-mit"}}`)
	r.deal("A sweep")
	r.deal("re")
	r.audit("borguemesse")
	r.tap("B sweep")
	r.audit("whose mit")
	r.tap("answer A")
	r.wait(50 * time.Hour)
	r.audit("days later")

	r.sit(crowded("couillon", 4) + `,"rules":{"tie":"makers-lose"}}`)
	r.deal("tie")
	r.audit("who took")

	r.sit(crowded("kujong", 4) + `,"rules":{"lines":1}}`)
	r.deal("A")
	r.audit("cow won")
	r.deal("A")
	r.audit("the end")

	r.sit(crowded("troeven-solo", 3) + `}`)
	r.tap("more", "abandon")
	r.audit("abandoned")
}

func TestOutcomeButtonsAreLargeEverywhere(t *testing.T) {
	r := newRig(t)
	r.Blank = true
	r.set(keyFlat, "on")
	for _, v := range scoring.Variants() {
		r.sit(`{"variant":"` + v.Key + `","rules":{"sweep":true}}`)
		// The last two are phones less Android's bars, and the smallest that is not reduced.
		for _, size := range []size{tablet, tabletUpright, phone, phoneOnSide, {Width: 3840, Height: 2160}, {Width: 360, Height: 640}, {Width: 640, Height: 360}} {
			r.resize(size)
			for _, d := range r.table().Match.Outcomes() {
				if c, _ := r.control(outcomeID(d)); c.Rect.H*r.Zoom() < kit.OutcomeHeight-0.1 {
					t.Errorf("%s at %v: %q is %.0f high", v.Key, size, c.ID, c.Rect.H)
				}
			}
			for _, fault := range faults(r.Frame()) {
				t.Errorf("%s at %v: %s", v.Key, size, fault)
			}
		}
	}
}

func TestTheTableFitsAnyWindow(t *testing.T) {
	r := newRig(t)
	r.Blank = true
	r.set(keyFlat, "on")
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range scoring.Variants() {
		r.sit(`{"variant":"` + v.Key + `","deals":[{"result":"tie","maker":"B"}]}`)
		for range 150 {
			r.resize(size{float32(300 + random.IntN(1300)), float32(300 + random.IntN(1300))})
			for _, fault := range faults(r.Frame()) {
				t.Errorf("%s at %v: %s", v.Key, r.size, fault)
			}
		}
	}
}

func TestTheOtherScreensFitEverywhere(t *testing.T) {
	r := newRig(t)
	r.audit("first launch")
	r.tap("troeven", "seating 1")
	r.audit("start")
	r.tap("names")
	r.audit("names")
	r.tap("back", "back", "malmedy", "house rules", "length 1", "tie both-win", "penalty own-mit", "queens all", "save as")
	r.write("name", longNames[0])
	r.audit("save rules")
	r.tap("save")
	r.audit("house rules")
	r.tap("back", "seating 2")
	r.audit("start eight")

	r.sit(crowded("malmedy", 8) + `,"deals":[{"result":"A","call":"contra","sweep":true,"trump":"clubs","corrected":true},{"result":"tie"},{"result":"B"}]}`)
	for _, path := range [][]string{
		{"more"}, {"more", "keys"}, {"more", "settings"}, {"more", "settings", "about"}, {"trump"}, {"dealer"}, {"dealer", "seat 0"},
		{"deals"}, {"deals", "deal 1"}, {"deals", "deal 1", "delete"}, {"deals", "add"}, {"deals", "earlier"},
		{"more", "house rules", "penalty own-mit", "done"}, {"boards"},
	} {
		r.tap(path...)
		r.audit(strings.Join(path, "-"))
		r.Keep(min(r.Depth(), 2))
	}
}
