package kit_test

import (
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

// loggingScreen notes each call that the shell makes.
type loggingScreen struct {
	name  string
	log   *[]string
	awake bool
}

func (s *loggingScreen) note(what string) { *s.log = append(*s.log, what+" "+s.name) }
func (s *loggingScreen) Enter()           { s.note("enter") }
func (s *loggingScreen) Leave()           { s.note("leave") }
func (s *loggingScreen) KeepsAwake() bool { return s.awake }

func (s *loggingScreen) View(*kit.Frame) kit.View {
	s.note("draw")
	return kit.Page{Title: s.name, Body: kit.Space(0)}
}

func TestScreensAreToldOfEnteringAndLeaving(t *testing.T) {
	r := newRig(t)
	var log []string
	a, b, c := &loggingScreen{name: "a", log: &log}, &loggingScreen{name: "b", log: &log}, &loggingScreen{name: "c", log: &log}
	logs := func(want string) {
		t.Helper()
		equal(t, "the calls", strings.Join(log, ", "), want)
		log = nil
	}
	r.StartOver(a, b)
	logs("enter b, draw b")
	r.Push(c)
	logs("enter c, draw c")
	r.Close(b)
	logs("leave c, leave b, enter a, draw a")
	r.ReturnTo(b, c)
	logs("")
	r.Act("open two", func() { r.Push(b); r.Push(c) })
	logs("enter b, enter c, draw c")
}

func TestBackClosesAScreenAndThenLeavesTheApp(t *testing.T) {
	r, asked := newRig(t), false
	r.StartOver(screenOf(kit.Space(0)), kit.ScreenFunc(func(f *kit.Frame) kit.View {
		if !asked {
			f.OnBack(func() { asked = true })
		}
		return kit.Page{Body: kit.Space(0)}
	}))
	r.device.Key(host.KeyEscape)
	equal(t, "open screens after a Back that the screen took", len(r.Screens()), 2)
	r.tap("back")
	equal(t, "open screens after the next", len(r.Screens()), 1)
	equal(t, "left the app", r.device.WentBack, false)
	r.device.Key(host.KeyEscape)
	equal(t, "left the app from the first screen", r.device.WentBack, true)
}

func TestTheNearestScreenDecidesAboutStayingAwake(t *testing.T) {
	r := newRig(t)
	r.StartOver(&loggingScreen{log: new([]string), awake: true}, screenOf(kit.Space(0)))
	equal(t, "awake under a screen that does not say", r.device.Awake(), true)
	r.Push(&loggingScreen{log: new([]string)})
	equal(t, "awake under one that says no", r.device.Awake(), false)
}

func TestATimerEndsWithItsScreen(t *testing.T) {
	r, calls := newRig(t), 0
	r.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		f.CallIn(time.Minute, func() { calls += 100 })
		f.CallIn(time.Second, func() { calls++ })
		return kit.Space(0)
	}))
	r.device.Wait(time.Second)
	equal(t, "calls", calls, 1)
	r.Push(screenOf(kit.Space(0)))
	r.device.Wait(time.Hour)
	equal(t, "calls once the screen is covered", calls, 1)
}

// fallback is a [kit.PanicHandler] that shows a control called "sorry".
type fallback struct {
	*rig
	logged []string
}

func (f *fallback) LogPanic(operation string, _ any) { f.logged = append(f.logged, operation) }
func (f *fallback) ShowPanic()                       { f.show(box("sorry", 0)) }

func TestAPanicIsLoggedAndItsScreenReplaced(t *testing.T) {
	r := &fallback{rig: newRig(t)}
	r.Panics = r
	r.show(kit.Button{ID: "broken", Tap: func() { panic("in a tap") }})
	r.tap("broken")
	equal(t, "the message after a tap", r.has("sorry"), true)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { panic("in a view") }))
	equal(t, "the message after drawing", r.has("sorry"), true)
	equal(t, "the log", strings.Join(r.logged, ", "), "answer a tap, draw a screen")
}
