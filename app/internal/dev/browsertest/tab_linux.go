package browsertest

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Scripts that any browser can be asked.
const (
	started = `document.getElementById("slate")?.hidden === true`
	counts  = `(document.querySelector("[role=status]")?.dataset.left ?? "")`
	allText = `(document.querySelector("main")?.innerText.replaceAll("\u00a0", " ") ?? "")`
)

func control(id string) string { return fmt.Sprintf("document.querySelector(%q)", selector(id)) }

func selector(id string) string { return fmt.Sprintf("[data-id=%q]", id) }

// Tab is a page in Chromium.
type Tab struct {
	Context        context.Context
	ErrorsExpected bool // or else an exception or a breach of the policy fails the test
	t              testing.TB

	lastTap Point

	mu     sync.Mutex
	errors []string
}

// Point is a place in a page.
type Point struct{ X, Y float64 }

func newTab(t testing.TB, ctx context.Context) *Tab {
	tab := &Tab{Context: ctx, t: t}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				tab.mu.Lock()
				tab.errors = append(tab.errors, message.Text)
				tab.mu.Unlock()
			}
		}
	}()
	t.Cleanup(func() {
		tab.mu.Lock()
		defer tab.mu.Unlock()
		if len(tab.errors) > 0 && !tab.ErrorsExpected {
			t.Errorf("the page reported: %q", tab.errors)
		}
	})
	return tab
}

func evaluate[T any](tab *Tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(tab.Context, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Ask is the value of a script, once any promise has settled.
func Ask[T any](tab *Tab, script string) T {
	tab.t.Helper()
	value, err := evaluate[T](tab, script)
	must(tab.t, err)
	return value
}

// Until waits for a script to be true. An error only means that the page is between two documents.
func (tab *Tab) Until(script string) {
	tab.t.Helper()
	var err error
	if !until(func() (holds bool) {
		holds, err = evaluate[bool](tab, "(async () => Boolean(await ("+script+")))()")
		return holds
	}) {
		tab.t.Fatalf("still waiting for %s (%v); the page says:\n%s", script, err, Ask[string](tab, allText))
	}
}

// Go goes to an address.
func (tab *Tab) Go(url string) {
	tab.t.Helper()
	Call(tab, page.Navigate, page.NavigateParams{URL: url})
}

// Open goes to the app, and waits for its first screen.
func (tab *Tab) Open(url string) *Tab {
	tab.t.Helper()
	tab.Go(url)
	tab.Until(started)
	return tab
}

// Close closes the tab.
func (tab *Tab) Close() { must(tab.t, chromedp.Cancel(tab.Context)) }

// Sees waits for the page to say something.
func (tab *Tab) Sees(text string) {
	tab.t.Helper()
	tab.Until(fmt.Sprintf("%s.includes(%q)", allText, text))
}

// HasCounts waits for the table to show some counts, as "4 6".
func (tab *Tab) HasCounts(left string) {
	tab.t.Helper()
	tab.Until(fmt.Sprintf("%s === %q", counts, left))
}

// Has reports whether a control is on the screen.
func (tab *Tab) Has(id string) bool { return Ask[bool](tab, control(id)+" !== null") }

// Find waits for a control, and gives its middle.
func (tab *Tab) Find(id string) Point {
	tab.t.Helper()
	tab.Until("window.foundAt = " + control(id) + "?.getBoundingClientRect()") // at once, as its screen may be on its way out
	return Ask[Point](tab, `(({x, y, width, height}) => ({X: x + width / 2, Y: y + height / 2}))(foundAt)`)
}

// Touch puts down, moves or lifts a finger.
func (tab *Tab) Touch(kind input.DispatchTouchEventType, at Point, when time.Time) {
	tab.t.Helper()
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}, Timestamp: input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)}
	if kind != input.DispatchTouchEventTypeTouchEnd {
		params.TouchPoints = []*input.TouchPoint{{X: at.X, Y: at.Y}}
	}
	Call(tab, input.DispatchTouchEvent, params)
}

// Tap taps controls with a finger, never so quickly in one place that the app would take it for a double tap.
func (tab *Tab) Tap(ids ...string) {
	tab.t.Helper()
	for _, id := range ids {
		at := tab.Find(id)
		if math.Hypot(at.X-tab.lastTap.X, at.Y-tab.lastTap.Y) < 100 {
			time.Sleep(700 * time.Millisecond)
		}
		tab.Touch(input.DispatchTouchEventTypeTouchStart, at, time.Now())
		tab.Touch(input.DispatchTouchEventTypeTouchEnd, at, time.Now())
		tab.lastTap = at
	}
}

// Pick taps a control that opens the browser's picker, and chooses a file with some content.
func (tab *Tab) Pick(id string, content []byte) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), "picked.json")
	must(tab.t, os.WriteFile(path, content, 0o600))
	Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	opened := make(chan page.EventFileChooserOpened, 1)
	events := chromedp.Events(tab.Context, page.FileChooserOpened)
	go func() {
		for event, err := range events {
			if err == nil {
				opened <- event
			}
			return
		}
	}()
	tab.Tap(id)
	select {
	case event := <-opened:
		Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: event.BackendNodeID})
	case <-time.After(patience):
		tab.t.Fatal("no picker opened")
	}
}

// Picture is a screenshot, once the screen is at rest. With COUILLON_SHOTS set, it is also saved there under a name.
func (tab *Tab) Picture(name string) image.Image {
	tab.t.Helper()
	var encoded []byte
	until(func() bool {
		time.Sleep(200 * time.Millisecond)
		next, err := chromedp.Run(tab.Context, chromedp.CaptureScreenshot())
		must(tab.t, err)
		atRest := bytes.Equal(next, encoded)
		encoded = next
		return atRest
	})
	if dir := os.Getenv("COUILLON_SHOTS"); dir != "" && name != "" {
		must(tab.t, os.WriteFile(filepath.Join(dir, "web_"+strings.ReplaceAll(name, " ", "_")+".png"), encoded, 0o666))
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	must(tab.t, err)
	return picture
}
