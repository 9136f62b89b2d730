package browsertest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/dev/xvfb"
)

// webKit is the command that runs Safari's engine.
func webKit(t *testing.T) []string {
	found, _ := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser") // the pattern is sound
	if found == nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skip("WebKitGTK's MiniBrowser is missing; make installs it")
	} else if found == nil {
		t.Fatal("WebKitGTK's MiniBrowser is missing")
	}
	return []string{found[0], "--geometry=1280x900"}
}

func TestAMatchInWebKit(t *testing.T) { newWindowed(t).scoreAndReopen(webKit(t)...) }

// afterADealInWebKit is at the table, at 4 to 6.
func afterADealInWebKit(t *testing.T) (*windowed, *xvfb.Program) {
	w := newWindowed(t)
	browser := w.start(w.inOwnHome(webKit(t)...))
	w.click("force")
	w.click("seat 0")
	w.deal("A", "4 6")
	return w, browser
}

func TestWebKitRecoversByItselfWhenItsNetworkProcessEnds(t *testing.T) {
	w, browser := afterADealInWebKit(t)
	for _, d := range forceMatch[1:3] {
		must(t, exec.Command("pkill", "-KILL", "-P", fmt.Sprint(browser.Process.Pid), "-f", "WebKitNetworkProcess").Run())
		time.Sleep(time.Second)
		before := w.click(d.outcome)
		after := w.until("the message", func(r report) bool { return strings.Contains(r.Text, "Your last tap did not count") })
		w.display.Until("the message to be drawn", func() bool { return w.display.Chalked(image.Rect(200, 250, 840, 500)) })
		w.savePicture("restarted")
		w.click("ok")
		w.until("the board as it was", func(r report) bool { return r.Left == before.Left })
		w.deal(d.outcome, d.left)
		if now := w.until("a report", func(report) bool { return true }); after.Loaded == before.Loaded || now.Loaded != after.Loaded {
			t.Errorf("the page was loaded at %d, %d and %d", before.Loaded, after.Loaded, now.Loaded)
		}
	}
}

func TestWebKitOpensThePickerHoweverLateTheAppAsks(t *testing.T) {
	w := newWindowed(t)
	w.start(w.inOwnHome(webKit(t)...))
	w.click("history")
	w.click("backup")
	for _, late := range []string{"1300", "7000"} {
		w.tell(late)
		w.click("restore")
		if late == "7000" { // by when the browser has forgotten the tap
			w.click("go-on")
		}
		picker := w.display.Window("Select Files?")
		w.display.Do("windowfocus %s sleep 0.5 key Escape", picker)
		w.until("the picker to close", func(r report) bool { return r.Controls["make backup"] != Point{} })
	}
}

func TestWebKitOpensTheLinkAgainAfterThePageWasLeft(t *testing.T) {
	w, _ := afterADealInWebKit(t)
	left := w.until("a report", func(report) bool { return true }).Loaded
	w.tell("leave")
	back := w.until("the app again", func(r report) bool { return r.Loaded != left && len(r.Controls) > 0 })
	if back.Left != "4 6" {
		t.Fatalf("it says %q", back.Text)
	}
	w.deal("A", "3 6")
}
