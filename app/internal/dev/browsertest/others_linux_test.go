package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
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

	"couillon/app/internal/dev/site"
	"couillon/app/internal/dev/xvfb"
)

// These browsers are driven by a real mouse under Xvfb, since WebKit's own driver keeps no data
// between runs. The test's copy of the site has this script added, which reports what is on the page.
// The answer to a report may be an order: to leave the page, or to hold back the app's request for the picker.
const reporter = `let mouse = null, lateBy = 0;
const loaded = Date.now();
const { set: listen } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", { set(receive) {
	listen.call(this, (event) => event.data.kind === "open" ? setTimeout(receive, lateBy, event) : receive(event));
} });
function obey(order) {
	if (order === "leave") location.href = "away.html";
	else if (order) lateBy = Number(order);
}
addEventListener("mousemove", (event) => { mouse = { X: event.clientX, Y: event.clientY } });
setInterval(() => {
	const Controls = {}, status = document.querySelector("[role=status]");
	for (const node of document.querySelectorAll("[data-id], dialog[open] button")) {
		const { x, y, width, height } = node.getBoundingClientRect();
		Controls[node.dataset.id ?? node.id] = { X: x + width / 2, Y: y + height / 2 };
	}
	const body = JSON.stringify({ Loaded: loaded, Mouse: mouse, Controls, Left: status.dataset.left, Status: status.textContent, Text: document.body.innerText });
	fetch("report", { method: "POST", body }).then((answer) => answer.text()).then(obey).catch(() => {});
}, 200);`

type report struct {
	Loaded             int64 // when the page was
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

	mu    sync.Mutex
	last  report
	order string // for the page, at its next report
}

func newWindowed(t *testing.T) *windowed {
	needsBrowser(t)
	w := &windowed{t: t, display: xvfb.Start(t, 1280, 900), server: Serve(t)}
	files := maps.Clone(Site(t))
	files["reporter.js"] = []byte(reporter)
	files[site.Page] = bytes.Replace(files[site.Page], []byte("</main>"), []byte(`</main><script src="reporter.js"></script>`), 1)
	files["away.html"] = []byte(`<script src="return.js"></script>`)
	files["return.js"] = []byte(`setTimeout(() => { location.href = "./" }, 1500)`)
	w.server.Publish(files)
	w.server.Intercept(func(answer http.ResponseWriter, r *http.Request, _ []byte) bool {
		var next report
		if path.Base(r.URL.Path) != "report" || json.NewDecoder(r.Body).Decode(&next) != nil {
			return false
		}
		_, _ = io.WriteString(answer, w.note(next)) // an order that is lost shows as a wait in vain
		return true
	})
	return w
}

func (w *windowed) note(r report) (order string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.last, order, w.order = r, w.order, ""
	return order
}

// tell gives the page an order, and waits until it has been fetched.
func (w *windowed) tell(order string) {
	w.mu.Lock()
	w.order = order
	w.mu.Unlock()
	w.until("the order to be fetched", func(report) bool { return w.order == "" })
}

// inOwnHome is a command that runs a browser with no data but its own.
func (w *windowed) inOwnHome(program ...string) []string {
	return append([]string{"env", "-u", "XDG_DATA_HOME", "-u", "XDG_CACHE_HOME", "HOME=" + Profile(w.t)}, program...)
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
	command := w.inOwnHome(program...)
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
	before := w.display.AppendPixels(nil, board)
	w.deal(forceMatch[last].outcome, forceMatch[last].left)
	w.display.Until("the deal to be drawn", func() bool { return !bytes.Equal(before, w.display.AppendPixels(nil, board)) })
	time.Sleep(time.Second)
	w.savePicture("won")
}

func TestAMatchInFirefox(t *testing.T) {
	if os.Getenv("COUILLON_FIREFOX") == "" {
		t.Skip("make test-browsers runs it")
	}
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
