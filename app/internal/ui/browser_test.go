package ui_test

import (
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

func TestAnIPadsTabIsWelcomedUntilTheFirstMatch(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.SeesNo("home screen")
	r.Storage, r.HasShareSheet = host.StorageInTab, true
	r.Restart()
	r.Sees("Add to Home Screen", "to find it again on Friday", "with the internet on")
	if r.SeesNo("erase"); r.Has("back") {
		t.Error("the welcome has a way back")
	}
	r.Audit("welcome")
	r.Tap("play here", "force", "seat 0", "A", "boards", "history", "backup")
	r.Sees("It is safer on the home screen")
	r.Audit("backup in a tab")
	r.Restart()
	r.HasCounts(4, 6)
	for !r.LiveMatch().Score.Over() {
		r.Deal("A")
	}
	r.Tap("end evening")
	r.Sees("Send a copy") // on the first evening already
}

func spoken(r *uitest.Rig) (names []string) {
	for _, e := range r.Description().Elements {
		names = append(names, strings.ReplaceAll(e.Name, "\u00a0", " "))
	}
	return names
}

func TestAScreenIsDescribedInReadingOrder(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Resize(uitest.Phone)
	r.Tap("force", "names")
	want := []string{
		"Back", "Done", "Tap a seat to write a name. Partners share a colour.", "Opposite", "Left", "Right", "Me",
		"The sides can have names of their own.", "Us", "Them",
	}
	if d := r.Description(); !slices.Equal(spoken(r), want) || d.Title != "Who is here?" || d.Depth != 2 {
		t.Errorf("%q at depth %d reads %q", d.Title, d.Depth, spoken(r))
	}

	r.Tap("done", "seat 0", "A")
	for _, size := range []uitest.Size{uitest.Phone, uitest.PhoneOnSide, uitest.Tablet, uitest.TabletUpright} {
		r.Resize(size)
		if all := strings.Join(spoken(r), "|"); !strings.Contains(all, "|Us · 4|") || !strings.Contains(all, "|Them · 6|") {
			t.Errorf("at %v, a count is parted from its side: %s", size, all)
		}
		if status := r.Description().Status; status.Left != "4 6" {
			t.Errorf("the status is %+v", status)
		}
	}
}

func TestEqualFiguresAreAllReadAndAControlOnAPictureKeepsItsWords(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Custom{Layout: func(f *kit.Frame, at kit.Rect) {
			f.ReadAs(at, func() string { return "a picture" })
			row := kit.Row{kit.Text{Text: "Odile"}, kit.Text{Text: "50"}, kit.Text{Text: "50"}, kit.Text{Text: "50"}}
			kit.Button{ID: "row", Body: row, Name: func() string { return "Odile" }, Tap: func() {}}.Draw(f, at.CutTop(80, 0))
			kit.Text{Text: "part of the picture"}.Draw(f, at)
		}}
	}))
	if got := slices.Sorted(slices.Values(spoken(r))); !slices.Equal(got, []string{"Odile, 50, 50, 50", "a picture"}) {
		t.Errorf("it reads %q", got)
	}
}

// pretendBrowser is one that has been through something.
type pretendBrowser struct {
	reason     services.StartReason
	hadHistory bool
	mountErr   error
}

func (b *pretendBrowser) Mount() error                      { return b.mountErr }
func (b *pretendBrowser) Reload()                           {}
func (b *pretendBrowser) StartReason() services.StartReason { return b.reason }
func (b *pretendBrowser) SaveFailed()                       {}
func (b *pretendBrowser) HadHistory() bool                  { return b.hadHistory }
func (b *pretendBrowser) SetHadHistory(had bool)            { b.hadHistory = had }

func TestWhatIsSaidOfABrowsersMishapsFitsEverywhere(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for says, browser := range map[string]*pretendBrowser{
		"The history is gone": {hadHistory: true}, "Your last tap counted": {reason: services.RestartedTapSaved},
		"Your last tap did not count": {reason: services.RestartedTapLost}, "Save the history in a file": {mountErr: model.ErrNewer},
	} {
		r.Options.Browser = browser
		r.Restart()
		r.Sees(says)
		r.Audit(says)
	}
	r.Options.Browser = &pretendBrowser{}
	r.Restart()
	r.Device.MayLock = true
	r.Tap("force", "seat 0")
	r.Sees("Auto-Lock")
	r.Audit("auto-lock")
}
