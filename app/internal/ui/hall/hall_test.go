package hall_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

// notices is a show with a page for each word of a setting, which it reads from the database.
type notices struct {
	app    *services.App
	words  []string
	loads  int
	refuse error
}

const keyNotices = "notices"

func (n *notices) Load() error {
	n.loads++
	settings, err := n.app.Store.Settings()
	if err = errors.Join(err, n.refuse); err == nil {
		n.words = strings.Fields(settings[keyNotices])
	}
	return err
}

func (n *notices) Pages(*kit.Frame, kit.Rect) (pages []hall.Page) {
	for _, word := range n.words {
		if word == "boom" {
			panic(word)
		}
		pages = append(pages, hall.Page{Title: "Notices", Body: kit.Text{Text: word}})
	}
	return pages
}

// announce changes the notices as a screen of the organiser's would.
func announce(r *uitest.Rig, words string) {
	r.Act("announce", func() { r.Remember(keyNotices, words) })
	r.RunPosted()
}

func project(r *uitest.Rig, words string) *notices {
	announce(r, words)
	show := &notices{app: r.App}
	r.Act("project", func() { hall.Project(r.App, show) })
	r.RunPosted()
	return show
}

func newDesktop(t *testing.T) *uitest.Rig {
	r := uitest.NewLayoutOnly(t)
	r.AllowSecondWindow()
	return r
}

func TestWithOneWindowTheProjectorFillsIt(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	project(r, "soup tart coffee")
	r.Sees("soup", "1/3")
	if !r.Host.Window().FullScreen || !r.Device.Awake() {
		t.Error("not full screen, or not awake")
	}
	r.Wait(hall.PageTime)
	r.Sees("tart")
	r.Key(host.KeyLeft, host.KeyLeft)
	r.Sees("coffee")
	r.Key(host.KeyEscape)
	if r.Host.Window().FullScreen || r.Device.Awake() || r.Depth() != 1 {
		t.Error("the projector is still there")
	}
}

func TestTheSecondWindowFollowsEachChangeAndOnlyThose(t *testing.T) {
	r := newDesktop(t)
	show := project(r, "soup tart")
	room := r.Projector()
	room.Sees("soup")
	r.Sees("Which game?")
	announce(r, "stew tart")
	room.Sees("stew")

	loads := show.loads
	r.Tap("history", "back")
	if show.loads != loads {
		t.Errorf("%d loads though nothing was written", show.loads-loads)
	}
	r.Wait(hall.PageTime - 2*time.Second) // a change does not give the page more time
	room.Sees("tart")

	r.Options.Language = ""
	r.Act("choose", func() {
		r.ChangeSetting(services.KeyLanguage, "fr")
		r.ChangeSetting(services.KeyLargeText, "on")
	})
	r.RunPosted()
	room.Sees("Plein écran")
	if !room.LargeText {
		t.Error("the text stayed small")
	}
}

func TestThereIsOneSecondWindowAndAWayBackFromIt(t *testing.T) {
	r := newDesktop(t)
	project(r, "soup")
	project(r, "tart")
	room := r.Projector()
	room.Sees("tart", "Drag this window")
	if raised := r.Device.SecondWindows[0].Raised; raised != 2 || room.Host.Window().FullScreen || !room.Device.Awake() {
		t.Fatalf("raised %d times, %+v, awake %t", raised, room.Host.Window(), room.Device.Awake())
	}
	for _, shrink := range []func(){func() { room.Tap("shrink") }, func() { room.Key(host.KeyEscape) }} {
		room.Tap("full screen")
		room.SeesNo("Drag this window")
		if !room.Host.Window().FullScreen || r.Host.Window().FullScreen {
			t.Fatal("the wrong window fills the screen")
		}
		shrink()
		r.Projector().Sees("Drag this window")
	}
}

func TestAClosedWindowLeavesNothingBehind(t *testing.T) {
	r := newDesktop(t)
	for _, closeIt := range []func(){
		func() { r.Projector().Tap("close") }, func() { r.Projector().Key(host.KeyEscape) }, func() { r.Device.SecondWindows[0].Close() },
	} {
		show, room := project(r, "soup tart"), r.Projector()
		closeIt()
		r.RunPosted()
		loads := show.loads
		room.Device.Tap(500, 300) // one that was on its way
		announce(r, "stew")
		if len(r.Device.SecondWindows) != 0 || room.Device.Awake() || r.Device.Alarms() != 0 || show.loads != loads {
			t.Fatalf("%d windows, awake %t, %d alarms, %d loads", len(r.Device.SecondWindows), room.Device.Awake(), r.Device.Alarms(), show.loads-loads)
		}
	}
}

func TestARepairIsSatOut(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := newDesktop(t)
	project(r, "soup")
	r.Must(r.CloseStore())
	r.Must(os.WriteFile(filepath.Join(r.Dir, database.FileName), []byte(strings.Repeat("damage", 1000)), 0o600))
	r.Routes.Repair()
	r.WaitForJobs()
	r.Wait(hall.PageTime)
	r.Projector().Sees("soup", "out of date")
	r.TapAndWait("repair")
	announce(r, "stew")
	r.Projector().Sees("stew")
	r.Projector().SeesNo("out of date")
}

func TestALoadThatFailsIsToldAndLoggedOnce(t *testing.T) {
	r := newDesktop(t)
	show := project(r, "soup")
	show.refuse = errors.New("the disk is gone")
	announce(r, "stew")
	r.Wait(hall.PageTime)
	r.Projector().Sees("soup", "out of date")
	if n := strings.Count(r.LogText(), "load what to project"); n != 1 {
		t.Errorf("logged %d times", n)
	}
	hall.Project(r.App, show)
	r.Sees("the disk is gone")
}

func TestAPanicInOneWindowSparesTheOther(t *testing.T) {
	r := newDesktop(t)
	r.PanicsExpected = true
	project(r, "soup")
	r.Act("stumble", func() { panic("stumble") })
	r.Tap("ok", "history")
	announce(r, "stew")
	r.Projector().Sees("stew")

	announce(r, "boom")
	r.Projector().Sees("The projector has stopped")
	if r.Depth() != 2 || !strings.Contains(r.LogText(), "draw a screen") {
		t.Errorf("the organiser sees:\n%s", r.Text())
	}
	project(r, "tart")
	announce(r, "coffee")
	r.Projector().Sees("coffee")
}
