package browsertest

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"couillon/app/internal/cli"
	"couillon/app/internal/live/table"
)

// forceMatch is a whole match of La Force in which seat 0 deals first: each outcome, and the counts after it.
var forceMatch = []struct{ outcome, left string }{{"A", "4 6"}, {"A", "3 6"}, {"B", "3 5"}, {"tie", "3 5"}, {"A", "1 6"}, {"A", "0 6"}}

// visit is a browser that has opened the app, on a host and a profile of its own.
type visit struct {
	*Tab
	server  *Server
	browser *Chromium
	profile string
}

// begun has the tests that have called needsBrowser. Some start several browsers.
var begun sync.Map

// needsBrowser skips a test in a short run. Otherwise it runs beside another, since much of it is waiting.
func needsBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	if _, again := begun.LoadOrStore(t, true); !again {
		t.Parallel()
	}
}

// prepare starts the browser, but does not open the app yet.
func prepare(t *testing.T, device Device) *visit {
	needsBrowser(t)
	v := &visit{server: Serve(t), profile: Profile(t)}
	v.browser = StartChromium(t, v.profile)
	v.Tab = v.browser.NewTab(device)
	return v
}

func open(t *testing.T, device Device) *visit {
	v := prepare(t, device)
	v.Open(v.server.URL)
	return v
}

// restart kills the browser, and starts it again with an empty tab.
func (v *visit) restart() {
	v.browser.Kill()
	v.browser = StartChromium(v.t, v.profile)
	v.Tab = v.browser.NewTab(Tablet)
}

func (v *visit) reopen() {
	v.restart()
	v.Open(v.server.URL)
}

// untilInstalled waits until the service worker has taken over.
func (v *visit) untilInstalled() {
	v.Until(`navigator.serviceWorker.ready.then((r) => r.active.state === "activated")`)
}

// nextDealIsDue waits until a deal would not be taken for a finger that bounced.
func nextDealIsDue() { time.Sleep(table.DoubleTapWindow + 50*time.Millisecond) }

func (tab *Tab) status() string {
	return Ask[string](tab, `document.querySelector("[role=status]").textContent`)
}

// deal taps an outcome, and waits until it has been announced with some counts.
func (tab *Tab) deal(outcome, left string) {
	tab.t.Helper()
	tab.Find(outcome)
	before := tab.status()
	nextDealIsDue()
	tab.Tap(outcome)
	if !until(func() bool { return tab.status() != before }) {
		tab.t.Fatalf("%s was not announced", outcome)
	}
	tab.HasCounts(left)
}

func (tab *Tab) playForce(deals int) {
	tab.t.Helper()
	tab.Tap("force", "seat 0")
	for _, d := range forceMatch[:deals] {
		tab.deal(d.outcome, d.left)
	}
}

func (tab *Tab) press(keys string) { must(tab.t, chromedp.Do(tab.Context, chromedp.KeyEvent(keys))) }

// download taps a control that saves a file, and returns the file's content.
func (tab *Tab) download(id, pattern string) []byte {
	tab.t.Helper()
	return tab.downloadBy(func() { tab.Tap(id) }, pattern)
}

func (tab *Tab) downloadBy(ask func(), pattern string) []byte {
	tab.t.Helper()
	dir := tab.t.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(tab.t, err)
	ask()
	var content []byte
	if !until(func() bool {
		if found, _ := filepath.Glob(filepath.Join(dir, pattern)); found != nil {
			content, _ = os.ReadFile(found[0]) // until it is whole, it is empty or has another name
		}
		return len(content) > 0
	}) {
		tab.t.Fatalf("no %s was downloaded", pattern)
	}
	return content
}

// native runs a command of the native program, and returns what it prints.
func native(t *testing.T, in []byte, args ...string) []byte {
	var out bytes.Buffer
	var faults strings.Builder
	if code := cli.Run(args, cli.Env{In: bytes.NewReader(in), Out: &out, Err: &faults, Now: time.Now}); code != 0 {
		t.Fatalf("%v: %s", args, &faults)
	}
	return out.Bytes()
}

// differingPixels counts the pixels of an area in which two pictures differ visibly.
func differingPixels(a, b image.Image, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			_, greenA, _, _ := a.At(x, y).RGBA()
			_, greenB, _, _ := b.At(x, y).RGBA()
			if max(greenA, greenB)-min(greenA, greenB) > 8<<8 {
				count++
			}
		}
	}
	return count
}
