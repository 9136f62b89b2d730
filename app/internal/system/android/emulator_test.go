package android_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/uitest"
)

// emulator is the APK on a running emulator. A rig plays along, only to know where the controls are.
type emulator struct {
	t      *testing.T
	guide  *uitest.Rig
	window image.Rectangle // the part of the screen between Android's bars
}

// adb runs a command whose arguments hold no spaces.
func (e *emulator) adb(format string, args ...any) []byte {
	e.t.Helper()
	return e.adbArgs(strings.Fields(fmt.Sprintf(format, args...))...)
}

// adbArgs passes -e, so that it never reaches a real tablet, whose history the test would delete.
func (e *emulator) adbArgs(args ...string) []byte {
	e.t.Helper()
	var complaints bytes.Buffer
	command := exec.Command("adb", append([]string{"-e"}, args...)...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		e.t.Fatalf("adb %q: %v\n%s%s", args, err, out, &complaints)
	}
	return out
}

func (e *emulator) until(what string, holds func() bool) {
	e.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(250 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			e.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func install(t *testing.T, apk string) *emulator {
	e := &emulator{t: t, guide: uitest.New(t)}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("Android's log:\n%s", e.adb("logcat -d -s Fyne GoLog Go AndroidRuntime libc DEBUG"))
		}
	})
	// Root may read the app's folder. The connection drops meanwhile, which adb may call a failure.
	_ = exec.Command("adb", "-e", "root").Run()
	e.until("adb to be root", func() bool {
		user, _ := exec.Command("adb", "-e", "shell", "id", "-u").Output() // it fails until then
		return strings.TrimSpace(string(user)) == "0"
	})
	e.adb("shell wm size 1280x800")
	e.adb("shell wm density 160") // at which a unit is a pixel
	e.adbArgs("install", "-r", apk)
	e.adb("shell pm clear %s", database.AppID)
	return e
}

var contentBounds = regexp.MustCompile(`package="` + regexp.QuoteMeta(database.AppID) + `"[^>]* bounds="\[(\d+),(\d+)\]\[(\d+),(\d+)\]"`)

// findWindow asks Android where the app's content lies, if it is on the screen.
func (e *emulator) findWindow() bool {
	for node := range strings.SplitSeq(string(e.adb("exec-out uiautomator dump /dev/tty")), "<node") {
		if found := contentBounds.FindStringSubmatch(node); found != nil && strings.Contains(node, `"android:id/content"`) {
			var edges [4]int
			for i := range edges {
				edges[i], _ = strconv.Atoi(found[i+1]) // the pattern has checked it
			}
			e.window = image.Rect(edges[0], edges[1], edges[2], edges[3])
			return true
		}
	}
	return false
}

// open starts the app, or brings it back, and waits until it has drawn.
func (e *emulator) open() {
	e.t.Helper()
	e.adb("shell am start -W -n %s/org.golang.app.GoNativeActivity", database.AppID)
	e.until("the app's window", e.findWindow)
	e.guide.Resize(uitest.Size{Width: float32(e.window.Dx()), Height: float32(e.window.Dy())})
	e.until("chalk on the screen", func() bool { return hasChalk(e.look()) })
	e.waitUntilStill()
}

func (e *emulator) look() *image.Gray {
	e.t.Helper()
	screen, err := png.Decode(bytes.NewReader(e.adb("exec-out screencap -p")))
	if err != nil {
		e.t.Fatal(err)
	}
	window := image.NewGray(e.window)
	draw.Draw(window, e.window, screen, e.window.Min, draw.Src)
	return window
}

func hasChalk(window *image.Gray) bool {
	return slices.ContainsFunc(window.Pix, func(brightness uint8) bool { return brightness > 180 })
}

// waitUntilStill waits for longer than an accident takes, so that the next tap counts.
func (e *emulator) waitUntilStill() {
	e.t.Helper()
	e.until("the screen to stand still", func() bool {
		before := e.look()
		time.Sleep(table.DoubleTapWindow)
		return bytes.Equal(before.Pix, e.look().Pix)
	})
}

// input sends a touch or a key, and waits for the app to show something else.
func (e *emulator) input(event string) {
	e.t.Helper()
	before := e.look()
	e.adb("shell input %s", event)
	e.until("an answer to "+event, func() bool { return !bytes.Equal(before.Pix, e.look().Pix) })
	e.waitUntilStill()
}

func (e *emulator) tap(id string) {
	e.t.Helper()
	const fingerOffset = 8 // Fyne moves each touch up by this
	at := e.guide.Find(id)
	e.guide.Tap(id)
	e.input(fmt.Sprint("tap ", e.window.Min.X+int(at.X), " ", e.window.Min.Y+int(at.Y)+fingerOffset))
}

// leave presses a key that takes the app off the screen.
func (e *emulator) leave(key string) {
	e.t.Helper()
	e.adb("shell input keyevent %s", key)
	e.until("the app to leave the screen", func() bool { return !e.findWindow() })
}

// killAndCheck ends the app without warning, and compares its history with the match that the rig has played.
func (e *emulator) killAndCheck() {
	e.t.Helper()
	e.adb("shell am force-stop %s", database.AppID)
	dir := filepath.Join(e.t.TempDir(), "data")
	e.adbArgs("pull", "/data/data/"+database.AppID+"/files/"+database.AppID, dir)
	history, err := store.Open(dir)
	e.guide.Must(err)
	defer history.Close()
	matches, err := history.Unfinished(10)
	e.guide.Must(err)
	if len(matches) != 1 {
		e.t.Fatalf("the history holds %d matches", len(matches))
	}
	saved, _, err := history.Load(matches[0].ID)
	e.guide.Must(err)
	got, want := saved.Match, e.guide.LiveMatch().Match
	if len(got.Deals) != len(want.Deals) || got.Score().Now.Left != want.Score().Now.Left {
		e.t.Fatalf("the deals are %+v, want %+v", got.Deals, want.Deals)
	}
}

func TestOnAnEmulatorADealOutlastsARestart(t *testing.T) {
	apk := os.Getenv("COUILLON_APK")
	if apk == "" {
		t.Skip("needs a running emulator, and the APK's full path in COUILLON_APK")
	}
	e := install(t, apk)
	e.open()
	e.tap("couillon")
	e.tap("seat 0")
	e.tap("A by A")
	e.killAndCheck()

	// A second deal lands in the same match only if the app reopens on its board.
	e.open()
	e.tap("B by A")
	e.killAndCheck()

	// Out with Back, in again, hidden and in again: without the app's entry point, Fyne is then black on Android 9.
	e.open()
	match := e.guide.LiveMatch().Match.ID
	e.guide.Key(host.KeyEscape)
	e.input("keyevent BACK")
	e.leave("BACK")
	e.open()
	e.leave("HOME")
	e.open()
	e.tap("open " + match)
	e.tap("tie")
	e.killAndCheck()
}
