package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"couillon/app/internal/site"
	"couillon/app/internal/xvfb"
)

// These browsers are driven by a real mouse under Xvfb, since WebKit's own driver keeps no data
// between runs. The test's copy of the site has this script added, which reports what is on the page.
const reporter = `let mouse = null;
addEventListener("mousemove", (event) => { mouse = { X: event.clientX, Y: event.clientY } });
setInterval(() => {
	const Controls = {}, status = document.querySelector("[role=status]");
	for (const node of document.querySelectorAll("[data-id]")) {
		const { x, y, width, height } = node.getBoundingClientRect();
		Controls[node.dataset.id] = { X: x + width / 2, Y: y + height / 2 };
	}
	const body = JSON.stringify({ Mouse: mouse, Controls, Left: status.dataset.left, Status: status.textContent, Text: document.body.innerText });
	fetch("report", { method: "POST", body }).catch(() => {});
}, 200);`

type report struct {
	Mouse              *Point
	Controls           map[string]Point
	Left, Status, Text string
}

// windowed is a browser with a window.
type windowed struct {
	t       *testing.T
	display *xvfb.Display
	server  *Server
	corner  Point // of the page on the screen

	mu   sync.Mutex
	last report
}

func newWindowed(t *testing.T) *windowed {
	if os.Getenv("COUILLON_OTHER_BROWSERS") == "" {
		t.Skip("make test-browsers runs it")
	}
	w := &windowed{t: t, display: xvfb.Start(t, 1280, 900), server: Serve(t)}
	files := maps.Clone(Site(t))
	files["reporter.js"] = []byte(reporter)
	files[site.Page] = bytes.Replace(files[site.Page], []byte("</body>"), []byte(`<script src="reporter.js"></script></body>`), 1)
	w.server.Publish(files)
	w.server.Intercept(func(_ http.ResponseWriter, r *http.Request, _ []byte) bool {
		var next report
		if path.Base(r.URL.Path) != "report" || json.NewDecoder(r.Body).Decode(&next) != nil {
			return false
		}
		w.note(next)
		return true
	})
	return w
}

func (w *windowed) note(r report) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.last = r
}

func (w *windowed) until(what string, holds func(report) bool) (r report) {
	w.t.Helper()
	if !until(func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		r = w.last
		return holds(r)
	}) {
		w.savePicture("stuck")
		w.t.Fatalf("still waiting for %s: %+v", what, r)
	}
	return r
}

func (w *windowed) savePicture(name string) {
	if dir := os.Getenv("COUILLON_SHOTS"); dir != "" {
		var encoded bytes.Buffer
		must(w.t, png.Encode(&encoded, w.display.Picture(image.Rect(0, 0, 1280, 900))))
		must(w.t, os.WriteFile(filepath.Join(dir, "web_"+w.t.Name()+"_"+name+".png"), encoded.Bytes(), 0o666))
	}
}

func (w *windowed) start(command []string) *xvfb.Program {
	w.note(report{})
	program := w.display.Run(command[0], append(command[1:], w.server.URL)...)
	w.until("the app", func(r report) bool { return len(r.Controls) > 0 })
	w.display.Do("mousemove 390 400 sleep 0.1 mousemove 400 400")
	w.until("the mouse", func(r report) bool { return r.Mouse != nil })
	time.Sleep(time.Second)
	mouse := w.until("the mouse", func(report) bool { return true }).Mouse
	w.corner = Point{400 - mouse.X, 400 - mouse.Y}
	return program
}

func (w *windowed) click(id string) (before report) {
	w.t.Helper()
	r := w.until(id, func(r report) bool { return r.Controls[id] != Point{} })
	nextDealIsDue()
	w.display.Do("mousemove %.0f %.0f click 1", w.corner.X+r.Controls[id].X, w.corner.Y+r.Controls[id].Y)
	return r
}

func (w *windowed) deal(outcome, left string) {
	w.t.Helper()
	before := w.click(outcome)
	w.until(left, func(r report) bool { return r.Status != before.Status && r.Left == left })
}

// scoreAndReopen plays a match, with a kill before its last deal and no network after that.
func (w *windowed) scoreAndReopen(program ...string) {
	home := Profile(w.t)
	command := append([]string{"env", "-u", "XDG_DATA_HOME", "-u", "XDG_CACHE_HOME", "HOME=" + home}, program...)
	running := w.start(command)
	w.click("force")
	w.click("seat 0")
	last := len(forceMatch) - 1
	for _, d := range forceMatch[:last] {
		w.deal(d.outcome, d.left)
	}
	w.display.Kill(running)
	time.Sleep(2 * time.Second) // for its other processes to notice

	w.server.GoOffline()
	w.start(command)
	w.until("the match", func(r report) bool { return r.Left == forceMatch[last-1].left })
	board := image.Rect(440, 250, 840, 650) // down to the last line, under either browser's bars
	w.display.Until("a board", func() bool { return w.display.Chalked(board) })
	before := w.display.Look(nil, board)
	w.deal(forceMatch[last].outcome, forceMatch[last].left)
	w.display.Until("the deal to be drawn", func() bool { return !bytes.Equal(before, w.display.Look(nil, board)) })
	time.Sleep(time.Second)
	w.savePicture("won")
}

func TestAMatchInFirefox(t *testing.T) {
	w, profile := newWindowed(t), Profile(t)
	address, err := url.Parse(w.server.Origin)
	must(t, err)
	var settings strings.Builder
	for name, value := range map[string]string{
		// Firefox's own services get no further than the test's server.
		"network.proxy.type": "1", "network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false", "network.trr.mode": "5",
		"network.proxy.http": `"127.0.0.1"`, "network.proxy.http_port": address.Port(), "network.proxy.ssl": `"127.0.0.1"`, "network.proxy.ssl_port": address.Port(),
		"network.captive-portal-service.enabled": "false", "network.connectivity-service.enabled": "false",
		// Nothing may cover the page.
		"browser.aboutwelcome.enabled": "false", "browser.preonboarding.enabled": "false", "termsofuse.bypassNotification": "true",
		"datareporting.policy.dataSubmissionEnabled": "false", "browser.shell.checkDefaultBrowser": "false",
		"browser.startup.homepage_override.mstone": `"ignore"`, "browser.sessionstore.resume_from_crash": "false", "toolkit.startup.max_resumed_crashes": "-1",
		"dom.storageManager.prompt.testing": "true", "dom.storageManager.prompt.testing.allow": "true",
	} {
		fmt.Fprintf(&settings, "user_pref(%q, %s);\n", name, value)
	}
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings.String()), 0o600))
	w.scoreAndReopen(findProgram(t, "firefox-esr", "firefox"), "--no-remote", "--profile", profile, "--width", "1280", "--height", "900")
}

func TestAMatchInWebKit(t *testing.T) {
	w := newWindowed(t)
	found, _ := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser") // the pattern is sound
	if found == nil {
		t.Fatal("WebKitGTK's MiniBrowser is missing")
	}
	w.scoreAndReopen(found[0], "--geometry=1280x900")
}
