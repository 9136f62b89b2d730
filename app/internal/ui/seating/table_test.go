package seating_test

import (
	"fmt"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
)

// withRegulars is the app with eight players in its history.
func withRegulars(t *testing.T) *uitest.Rig {
	r := uitest.New(t)
	r.Import(`{"matches": [{"variant": "force", "abandoned": true, "players": ["Odile", "Fernand", "Marcel", "Léon"]},
		{"variant": "force", "abandoned": true, "players": ["Jeanne", "Lucien", "Rita", "Marie-Thérèse"]}]}`)
	return r
}

// shown checks that a control can be seen whole, without turning the page.
func shown(r *uitest.Rig, id string) {
	r.T.Helper()
	if c, found := r.Control(id); !found || c.Rect.Within(c.Clip).H < c.Rect.H-1 {
		r.T.Errorf("at %v, %s is not in view", r.Size, id)
	}
}

func TestFourTapsSeatFourWithPartnersOpposite(t *testing.T) {
	r := withRegulars(t)
	for _, size := range []uitest.Size{uitest.Phone, uitest.PhoneOnSide, uitest.TabletUpright, uitest.Tablet} {
		r.Resize(size)
		r.Tap("force", "names")
		for _, id := range []string{"player 0", "player 1", "player 2", "player 3", "regular Fernand", "regular Rita"} {
			shown(r, id)
		}
		r.Tap("back", "back")
	}
	r.Tap("force", "names", "regular Odile", "regular Léon")
	r.Audit("two seated")
	r.Tap("regular Rita", "regular Marcel")
	near, left, far, right := r.Find("player 0"), r.Find("player 1"), r.Find("player 2"), r.Find("player 3")
	if near.X != far.X || near.Y <= left.Y || far.Y >= left.Y || left.Y != right.Y || left.X >= near.X || right.X <= near.X {
		t.Errorf("the seats are at %v", []uitest.Position{near, left, far, right})
	}
	r.Tap("done", "seat 0")
	seated(r, "Odile", "Léon", "Rita", "Marcel")
}

func TestChoosingAndSwappingSeats(t *testing.T) {
	uitest.HasBackgroundWork(t)
	four := []string{"regular Odile", "regular Fernand", "regular Marcel", "regular Léon"}
	for want, taps := range map[string][]string{
		"[Léon  Odile ]":              {"player 2", "regular Odile", "regular Léon"},
		"[Odile Rita Marcel Léon]":    append(four[:4:4], "player 1", "regular Rita"),
		"[Odile Marcel Fernand Léon]": append(four[:4:4], "swap", "seat 1", "seat 2"),
		"[Léon Fernand Marcel Odile]": append(four[:4:4], "player 0", "swap", "seat 3"),
		"[Fernand Odile Marcel Léon]": append(four[:4:4], "player 0", "regular Fernand"),
		"[Odile Fernand Marcel Léon]": append(four[:4:4], "swap", "seat 1", "back", "swap", "seat 2", "swap", "player 0", "player 1"),
		"[   Odile]":                  {"regular Odile", "swap", "seat 0", "seat 3"},
	} {
		for _, mobile := range []bool{false, true} {
			r := withRegulars(t)
			r.LayoutOnly, r.Device.Mobile = true, mobile
			r.Tap("force", "names")
			r.Tap(taps...)
			r.Tap("done", "seat 0")
			if got := fmt.Sprint(r.LiveMatch().Match.Players); got != want {
				t.Errorf("%q gives %s, want %s", taps, got, want)
			}
		}
	}
}

func TestATypedNameKeepsItsSeat(t *testing.T) {
	r := withRegulars(t)
	r.Tap("force", "names", "regular Odile")
	r.Write("player 1", "Zoé")
	r.Tap("regular Rita")
	r.Write("player 3", "Yves")
	r.Tap("swap", "seat 0", "seat 1", "done", "seat 0")
	seated(r, "Zoé", "Odile", "Rita", "Yves")
}

func TestEnterGoesOnToTheNextFreeSeat(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "names", "player 0")
	for _, name := range []string{"Ann", "Bob", "Jo", "Luc"} {
		r.Device.Type(name)
		r.Key(host.KeyEnter)
	}
	r.Tap("done", "seat 0")
	seated(r, "Ann", "Bob", "Jo", "Luc")
}

func TestChoosingANamedSeatLeavesTheSoftKeyboardAway(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := withRegulars(t)
	r.Device.Mobile = true
	r.Tap("force", "names", "regular Odile", "player 0")
	if r.Device.Window().Focused != nil {
		t.Fatal("the keyboard covers the regulars")
	}
	r.Audit("seat chosen")
	r.Write("player 0", " B")
	r.Tap("done", "seat 0")
	seated(r, "Odile B", "", "", "")
}

func TestTheSeatAndItsCompletionsShowOverTheSoftKeyboard(t *testing.T) {
	for size, left := range map[uitest.Size]float32{uitest.Tablet: 420, uitest.TabletUpright: 800, uitest.Phone: 430, uitest.PhoneOnSide: 200} {
		for seat := range 4 {
			r := withRegulars(t)
			r.Device.Mobile = true
			r.Resize(size)
			r.Tap("force", "names")
			id := fmt.Sprint("player ", seat)
			r.Write(id, "")
			r.Resize(uitest.Size{Width: size.Width, Height: left})
			r.Device.Type("ma")
			r.RunPosted()
			shown(r, id)
			if size != uitest.PhoneOnSide { // that has room for one row only
				shown(r, "regular Marcel")
			}
			if seat == 1 {
				r.Screenshot(fmt.Sprint("keyboard ", size.Width))
			}
		}
	}
}

func TestEverySeatingFitsEverywhere(t *testing.T) {
	r := withRegulars(t)
	for name, start := range map[string]string{
		"two":   `{"variant": "troeven", "players": ["Odile", ""]`,
		"three": `{"variant": "troeven-solo", "players": ["Odile", "Léon", ""]`,
		"dummy": `{"variant": "troeven", "dummy": 3, "players": ["Odile", "Léon", "", ""]`,
		"six":   `{"variant": "malmedy", "players": ["Odile", "Léon", "Rita", "Marie-Thérèse", "", ""]`,
		"eight": uitest.MatchWithLongNames("malmedy", 8),
	} {
		r.StartMatch(start + "}")
		r.Tap("name A")
		r.Audit(name + " seats")
		if name == "eight" {
			r.Tap("swap", "seat 7")
			r.Audit("swapping")
			r.Tap("swap", "all names", "regular Rita")
			r.Audit("whose seat of eight")
		}
	}
}
