package ui_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

const panicTitle = "Something went wrong"

// brittleScreen panics at one of the moments at which a screen's code runs.
type brittleScreen struct {
	breaksOn string
	field    *kit.Field
}

func (s *brittleScreen) reach(moment string) {
	if moment == s.breaksOn {
		panic("broken")
	}
}

func (s *brittleScreen) Enter() { s.reach("enter") }
func (s *brittleScreen) Leave() { s.reach("leave") }

func (s *brittleScreen) View(f *kit.Frame) kit.View {
	s.reach("view")
	f.OnRune(func(rune) { s.reach("rune") })
	f.OnKey(func(host.Key) bool { s.reach("key"); return true })
	f.CallIn(time.Hour, func() { s.reach("timer") })
	return kit.Page{Body: kit.Column{
		s.field, kit.Button{ID: "button", Label: "Button", Tap: func() { s.reach("tap") }},
		kit.Space(2000), kit.Custom{Layout: func(*kit.Frame, kit.Rect) { s.reach("draw") }}, // in the middle of a scroll
	}}
}

func TestAPanicIsLoggedAndLeadsToTheFirstScreen(t *testing.T) {
	for _, c := range []struct {
		moment, logged string
		provoke        func(*uitest.Rig, *brittleScreen)
	}{
		{"enter", "open a screen", nil},
		{"view", "draw a screen", nil},
		{"draw", "draw a screen", nil},
		{"leave", "leave a screen", func(r *uitest.Rig, _ *brittleScreen) { r.Tap("back") }},
		{"tap", "answer a tap", func(r *uitest.Rig, _ *brittleScreen) { r.Tap("button") }},
		{"key", "answer a key", func(r *uitest.Rig, _ *brittleScreen) { r.Key("X") }},
		{"rune", "answer a key", func(r *uitest.Rig, _ *brittleScreen) { r.Device.Type("x") }},
		{"edit", "edit a field", func(r *uitest.Rig, _ *brittleScreen) { r.Write("field", "x") }},
		{"timer", "answer a timer", func(r *uitest.Rig, _ *brittleScreen) { r.Wait(time.Hour) }},
		{"post", "do posted work", func(r *uitest.Rig, s *brittleScreen) { r.Post(func() { s.reach("post") }) }},
		{"job", "work in the background", func(r *uitest.Rig, s *brittleScreen) {
			r.StartJob(func(context.Context, model.Progress) error { s.reach("job"); return nil }, func(error) { r.T.Error("it passed for done") })
		}},
	} {
		t.Run(c.moment, func(t *testing.T) {
			r := uitest.NewLayoutOnly(t)
			r.PanicsExpected = true
			r.Tap("force", "seat 0")
			r.Deal("A")
			id := r.LiveMatch().Match.ID
			s := &brittleScreen{breaksOn: c.moment}
			s.field = r.NewField("field", "", 1, 9, func(string) { s.reach("edit") })
			r.Push(s)
			if c.provoke != nil {
				r.SeesNo(panicTitle)
				c.provoke(r, s)
			}
			r.WaitForJobs()
			r.Sees(panicTitle)
			if log := r.LogText(); strings.Count(log, "panic=") != 1 || !strings.Contains(log, c.logged) || !strings.Contains(log, "brittleScreen).reach") {
				t.Errorf("the log holds:\n%s", log)
			}
			r.Tap("ok", "open "+id)
			r.Deal("A")
			r.HasCounts(3, 6)
		})
	}
}

// brokenRecovery leads to screens that panic themselves.
type brokenRecovery struct {
	kit.PanicHandler
	show func()
}

func (b brokenRecovery) ShowPanic() { b.show() }

func TestPanicsDoNotLoop(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.PanicsExpected = true
	panics := func() int { return strings.Count(r.LogText(), "panic=") }

	// The first screen is the one that panics: it finds a store that was never opened.
	working := r.Store
	r.Store = new(store.Store)
	r.ReturnToFirst()
	for want := 1; want <= 3; want++ {
		r.Wait(time.Hour)
		r.Sees(panicTitle)
		if panics() != want {
			t.Fatalf("%d panics, want %d", panics(), want)
		}
		r.Tap("ok")
	}
	r.Store = working
	r.Audit("after a panic")
	log := r.ReadFile(r.SaveFileBy("save log"))
	if strings.Count(log, "panic=") != 4 {
		t.Errorf("the saved log holds:\n%s", log)
	}

	// Even the message panics.
	r.Panics = brokenRecovery{r.Panics, func() { r.StartOver(&brittleScreen{breaksOn: "view"}) }}
	r.Push(&brittleScreen{breaksOn: "view"})
	r.Wait(time.Hour)
	if panics() != 6 {
		t.Errorf("%d panics, want 6", panics())
	}
}

func TestAPanicWithoutAStoreLeadsToANewLaunch(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.PanicsExpected = true
	r.Tap("force", "seat 0")
	r.Must(r.CloseStore()) // as during a repair
	r.Act("a test", func() { panic("broken") })
	r.Sees(panicTitle)
	r.Tap("ok")
	r.HasCounts(5, 5)
}

func TestErrorsAreLoggedWithoutNamesAndAboutSavesTheLog(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament", "done")
	for range 2 {
		r.Write("name", "Zénobie")
		r.Tap("add")
	}
	r.Sees("Zénobie is already on the list")
	r.ReturnToFirst()
	r.Tap("history", "backup")
	r.OpenFileBy("restore", `{"variant": "Zénobie"}`)
	r.Sees("zénobie")

	r.Must(r.Store.Close()) // so that all else fails
	r.ReturnToFirst()
	r.Tap("history", "back", "force", "seat 0", "ok", "back", "settings", "about")
	log := r.ReadFile(r.SaveFileBy("save log"))
	for _, want := range []string{
		"Couillon 1.0.0 ", "change a tournament", "read a file", // shown in a message
		"list the open matches", "list the history", "start a match", // shown on a screen, or in a message
		"read the saved house rules", "remember a setting", // not shown
	} {
		if !strings.Contains(log, want) {
			t.Errorf("%q is not in the log:\n%s", want, log)
		}
	}
	if strings.Contains(log, "nobie") {
		t.Errorf("a name is in the log:\n%s", log)
	}
}

func TestAHistoryThatCannotBeOpenedIsLoggedAndCanBeTriedAgain(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Stop()
	path := filepath.Join(r.Dir, database.FileName)
	r.Must(os.Remove(path))
	r.Must(os.Mkdir(path, 0o700))
	r.Start()
	r.Tap("retry")
	if log := r.LogText(); strings.Count(log, "open the history") < 2 {
		t.Errorf("the log holds:\n%s", log)
	}
	r.Must(os.Remove(path))
	r.Tap("retry")
	r.Sees("Which game?")
}
