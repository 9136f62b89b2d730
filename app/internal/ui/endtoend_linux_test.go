package ui_test

import (
	"bytes"
	"image"
	"os/exec"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/dev/xvfb"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

// live is the built program on a display. A rig plays along, only to know where the controls are.
type live struct {
	*xvfb.Display
	t            *testing.T
	guide        *uitest.Rig
	program, dir string
	running      *xvfb.Program
	scale        float32
	area         image.Rectangle
}

func newLive(t *testing.T, tags string, scale float32, side int) *live {
	if testing.Short() {
		t.Skip("builds and runs the program")
	}
	t.Setenv("COUILLON_THREAD_CHECKS", "on")
	l := &live{Display: xvfb.Start(t, side, side), t: t, guide: uitest.New(t), dir: t.TempDir(), scale: scale}
	l.program = xvfb.Build(t, "couillon", tags)
	return l
}

func (l *live) open(name string, size uitest.Size) {
	l.running = l.Run(l.program, "-data", l.dir, "-lang", "en")
	l.turn(l.Window(name), size)
}

func (l *live) turn(window string, size uitest.Size) {
	l.guide.Resize(size)
	l.area = image.Rect(0, 0, int(size.Width*l.scale), int(size.Height*l.scale))
	l.Do("windowmove %[1]s 0 0 windowsize %[1]s %d %d windowfocus %[1]s", window, l.area.Dx(), l.area.Dy())
	corner := image.Rect(l.area.Dx()*3/4, l.area.Dy()*3/4, l.area.Dx(), l.area.Dy())
	l.Until("the screen to be drawn", func() bool { return l.Chalked(corner) })
	l.steady(l.area)
}

// steady waits until an area has stood still for longer than an accident takes, and returns its look.
func (l *live) steady(area image.Rectangle) []byte {
	look, since := l.AppendPixels(nil, area), time.Now()
	l.Until("the screen to stand still", func() bool {
		time.Sleep(20 * time.Millisecond)
		if now := l.AppendPixels(nil, area); !bytes.Equal(now, look) {
			look, since = now, time.Now()
		}
		return time.Since(since) > table.DoubleTapWindow+100*time.Millisecond
	})
	return look
}

// act sends some input, and waits for it to show.
func (l *live) act(format string, args ...any) {
	before := l.AppendPixels(nil, l.area)
	l.Do(format, args...)
	l.Until("an answer to "+format, func() bool { return !bytes.Equal(before, l.AppendPixels(nil, l.area)) })
	l.steady(l.area)
}

// press holds a finger on a control for some time, while it slips some units.
func (l *live) press(id string, held time.Duration, slip float32) {
	at := l.guide.Find(id)
	l.guide.Tap(id)
	x, y := int(at.X*l.scale), int(at.Y*l.scale)
	l.act("mousemove %d %d mousedown 1 sleep %.3f mousemove %d %d sleep 0.03 mouseup 1", x, y, held.Seconds(), x+int(slip*l.scale), y+int(slip*l.scale))
}

func (l *live) kill() {
	l.Kill(l.running)
	if log := l.running.Log.String(); strings.Contains(log, "fyne.Do") || strings.Contains(log, "Invalid") || strings.Contains(log, "panic") {
		l.t.Errorf("the program logged:\n%s", log)
	}
}

// saved waits for the newest match, as the export command prints it, to stand at some counts.
func (l *live) saved(deals int, left ...int) scoring.Score {
	l.t.Helper()
	var want, got scoring.Counts
	var m scoring.Match
	copy(want[:], left)
	for start := time.Now(); time.Since(start) < 20*time.Second; time.Sleep(100 * time.Millisecond) {
		export := exec.Command(l.program, "export", "-data", l.dir)
		export.Env = []string{"LANG=C"} // no display, and a locale that must bring no complaint
		out, err := export.CombinedOutput()
		if err != nil {
			l.t.Fatal(err)
		}
		file, err := scoring.Read(bytes.NewReader(out))
		if err != nil || len(file.Matches) != 1 {
			l.t.Fatalf("%d matches, %v", len(file.Matches), err)
		}
		m = file.Matches[0]
		got = m.Score().Now.Left
		if got == want && len(m.Deals) == deals {
			return m.Score()
		}
	}
	l.t.Fatalf("%d deals stand at %v, want %d at %v", len(m.Deals), got, deals, want)
	return scoring.Score{}
}

func TestTheProgramIsKilledAndReopensAsItWas(t *testing.T) {
	l := newLive(t, "", 1, 1280)
	blind := exec.Command(l.program, "-data", l.dir, "-lang", "en")
	blind.Env = []string{"HOME=" + l.dir}
	out, _ := blind.CombinedOutput()
	if blind.ProcessState.ExitCode() != 1 || !bytes.Contains(out, []byte("no screen")) {
		t.Errorf("without a display it says:\n%s", out)
	}
	l.open("Couillon", uitest.Tablet)
	l.press("couillon", 0, 0)
	l.press("seat 0", 0, 0)
	l.act("key Right")
	l.press("A by B", 0, 5)
	l.act("keydown Down sleep 1.5 keyup Down") // held, so it repeats
	time.Sleep(time.Second)
	l.act("key Left")
	l.act("key ctrl+z")
	l.saved(3, 4, 5)

	board := image.Rect(0, 90, 1280, 600)
	before := l.steady(board)
	l.kill()
	l.open("Couillon", uitest.Tablet)
	if !bytes.Equal(l.steady(board), before) {
		t.Error("the board came back different")
	}
	l.act("key ctrl+y")
	l.act("key Left")
	l.act("key Left")
	if s := l.saved(6, 0, 5); s.Winner != scoring.A {
		t.Errorf("the winner is %q", s.Winner)
	}
	l.kill()
}

func TestAWholeMatchByTouchOnTheMobileDriver(t *testing.T) {
	l := newLive(t, "mobile", 2, 1480)
	l.open("App", uitest.PhoneOnSide)
	const slow = 450 * time.Millisecond
	l.press("malmedy", slow, 8)
	l.press("seat 0", slow, 0)
	touches := 0
	for i, p := range uitest.WholeMatches["malmedy"].Deals {
		for id := range strings.SplitSeq(p.Taps, ", ") {
			// Quick and slow, steady and slipping, in every pairing.
			l.press(id, time.Duration(touches%2)*slow, float32(touches/2%2*10))
			touches++
			if id == "contra" {
				l.turn(l.Window("App"), uitest.Phone) // with the call still to be used
			}
		}
		l.saved(i+1, p.Left...)
	}
	l.press("undo", slow, 0)
	l.saved(6, 3, 10)
	l.kill()
}
