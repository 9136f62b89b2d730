package play_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

func hasCalled(r *uitest.Rig, want scoring.CallSet, lit ...string) {
	r.T.Helper()
	var selected []string
	for _, c := range r.Frame().Controls {
		if c.Selected {
			selected = append(selected, c.ID)
		}
	}
	if got := r.LiveMatch().Hand.CallSet; got != want || !slices.Equal(selected, lit) {
		r.T.Fatalf("%+v is called and %q lit, want %+v and %q", got, selected, want, lit)
	}
}

func TestTheMattAndTheKonterAreCalledApartOrTogether(t *testing.T) {
	r := uitest.New(t)
	both := scoring.CallSet{Call: scoring.Mit, Konter: true}
	r.Tap("konter", "seat 0", "konter")
	hasCalled(r, scoring.CallSet{Konter: true}, "konter")
	r.Tap("mit")
	hasCalled(r, both, "mit", "konter", "mit konter")
	r.Tap("konter")
	hasCalled(r, scoring.CallSet{Call: scoring.Mit}, "mit")
	r.Tap("mit konter", "mit konter")
	hasCalled(r, scoring.CallSet{})
	r.Tap("mit konter")
	r.Restart()
	hasCalled(r, both, "mit", "konter", "mit konter")
	r.Deal("A")
	r.HasCounts(6, 12)
	r.Sees("we won, Matt and Konter")
	hasCalled(r, scoring.CallSet{})
	r.Deal("mit", "B")
	r.Deal("konter", "mit")
	r.Audit("matt and konter")
}

func TestKnocksAreAddedAndTakenBackOneAtATime(t *testing.T) {
	r := uitest.New(t)
	r.Tap("stvith", "seat 0", "mit", "knock")
	hasCalled(r, scoring.CallSet{Call: scoring.Contra}, "contra")
	r.Tap("knock")
	hasCalled(r, scoring.CallSet{Call: scoring.Re}, "re")
	r.SeesNo("+4")
	r.Tap("knock")
	r.Sees("+4")
	r.Tap("knock")
	r.Restart()
	hasCalled(r, scoring.CallSet{Call: scoring.Re, Knocks: 2}, "knock")
	r.Hears("Knock, +5", "take off 6")
	r.Audit("knocks")
	r.Tap("knock less", "knock less")
	hasCalled(r, scoring.CallSet{Call: scoring.Re}, "re")
	r.Tap("knock", "contra")
	hasCalled(r, scoring.CallSet{Call: scoring.Contra}, "contra")
	r.Tap("contra", "knock")
	hasCalled(r, scoring.CallSet{Call: scoring.Contra}, "contra")

	r.LayoutOnly = true
	r.Tap(slices.Repeat([]string{"knock"}, 25)...)
	hasCalled(r, scoring.CallSet{Call: scoring.Re, Knocks: scoring.MaxKnocks}, "knock")
	r.Deal("A")
	r.HasCounts(0, 14)
	r.Sees("we won, Re and 20 knocks")
}

func TestNoButtonMovesWhenACallIsMade(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	places := func() map[kit.Rect]bool {
		all := map[kit.Rect]bool{}
		for _, c := range r.Frame().Controls {
			all[c.Rect] = true
		}
		return all
	}
	for key, taps := range map[string][]string{"konter": {"mit", "konter", "mit konter"}, "stvith": {"re", "knock", "knock", "knock less", "mit", "mit"}} {
		r.StartMatch(`{"variant":"` + key + `"}`)
		for _, size := range []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone, uitest.PhoneOnSide} {
			r.Resize(size)
			before := places()
			for _, id := range taps {
				r.Tap(id)
				if !maps.Equal(places(), before) {
					t.Errorf("%s at %v: %q moves a button", key, size, id)
				}
			}
		}
	}
}

func TestEveryCallHasAKey(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, c := range []struct {
		variant string
		keys    []host.Key
		want    scoring.CallSet
		listed  string
	}{
		{"konter", []host.Key{"M"}, scoring.CallSet{Call: scoring.Mit}, "M\nMatt"},
		{"konter", []host.Key{"C"}, scoring.CallSet{Konter: true}, "C\nKonter"},
		{"konter", []host.Key{"R"}, scoring.CallSet{Call: scoring.Mit, Konter: true}, "R\nBoth"},
		{"stvith", []host.Key{"R", "K", "K", "K", "R"}, scoring.CallSet{Call: scoring.Re, Knocks: 2}, "K\nKnock"},
	} {
		r.StartMatch(`{"variant":"` + c.variant + `"}`)
		r.Key(append(c.keys, host.KeyLeft)...)
		if got := r.LiveMatch().Match.Deals[0].Calls(); got != c.want {
			t.Errorf("%s: %q calls %+v", c.variant, c.keys, got)
		}
		r.Tap("more", "keys")
		r.Sees(c.listed)
	}
}

func TestCallsCanBeCorrected(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"konter","deals":[{"result":"A","call":"mit"}]}`)
	r.Tap("deals", "deal 1", "call 3")
	r.Audit("correct konter")
	r.Tap("save")
	r.HasCounts(6, 12)
	r.Tap("deals", "deal 1", "call 2", "save")
	r.HasCounts(7, 11)

	r.StartMatch(`{"variant":"stvith","deals":[{"result":"A","call":"re","knocks":1}]}`)
	r.Tap("deals", "deal 1", "knocks more", "knocks more", "knocks less", "call 3")
	r.Sees("and 2 knocks")
	r.Audit("correct knocks")
	r.Tap("save")
	r.HasCounts(7, 14)
	r.Tap("deals", "deal 1", "call 2", "save")
	r.HasCounts(10, 14)
}

func TestKonterAMattNeverSpeaksOfAMit(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("konter", "house rules", "penalty own-mit")
	said := r.Text()
	for _, taps := range [][]string{{"done"}, {"seat 0", "mit"}, {"A"}, {"answer B"}, {"deals", "deal 1"}} {
		r.Tap(taps...)
		said += r.Text() + fmt.Sprint(r.Description().Elements)
	}
	for _, want := range []string{"2 after their own Matt", "whose Matt?", "Who called the Matt?"} {
		if !strings.Contains(said, want) || strings.Contains(said, "Mit’") {
			t.Fatalf("%q is missing, or a Mit’ is named:\n%s", want, said)
		}
	}
}
