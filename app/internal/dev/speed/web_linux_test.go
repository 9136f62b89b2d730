package speed

import (
	"bytes"
	"compress/gzip"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"couillon/app/internal/dev/browsertest"
	"couillon/app/internal/dev/xvfb"
)

// counts is where the table shows the sides' counts, and no button lights up under a finger.
var counts = image.Rect(0, 100, 1280, 380)

const darkPage = "data:text/html,<body bgcolor=black>"

// tapMS presses on a place, and returns the milliseconds from lifting until the counts change.
func tapMS(d *xvfb.Display, at browsertest.Point) float64 {
	d.Do("mousemove %.0f %.0f mousedown 1", at.X, at.Y)
	time.Sleep(80*time.Millisecond + rand.N(17*time.Millisecond)) // out of step with the frames
	before := d.AppendPixels(nil, counts)
	now := make([]byte, 0, len(before))
	start := time.Now()
	d.Do("mouseup 1")
	d.Until("an answer to a tap", func() bool { return !bytes.Equal(before, d.AppendPixels(now, counts)) })
	return time.Since(start).Seconds() * 1000
}

func (f samples) taps(d *xvfb.Display, places [2]browsertest.Point) {
	for i := range 8 {
		time.Sleep(800 * time.Millisecond)
		f.add("tap-ms", tapMS(d, places[i%2]))
	}
}

func startKiosk(b *testing.B, d *xvfb.Display, profile string) (*browsertest.Chromium, *browsertest.Tab) {
	browser := browsertest.StartChromium(b, profile, chromedp.Env("DISPLAY="+d.Name(), "WAYLAND_DISPLAY="),
		chromedp.Flag("headless", false), chromedp.Flag("enable-automation", false), chromedp.Flag("test-type", true), // which keep its bars away
		chromedp.Flag("kiosk", true), chromedp.Flag("window-position", "0,0"), chromedp.WindowSize(window.Dx()+1, window.Dy()+1))
	return browser, browser.FirstTab()
}

// leftKeys is where the names over the left keys stand. Until the table is live, the page covers them.
var leftKeys = image.Rect(30, 640, 400, 690)

// bareSlate is bright only while the browser shows a blank page.
var bareSlate = image.Rect(40, 480, 200, 520)

// launchInBrowser times from the address being given to a browser that is running, to the picture of the last board, and to the live table.
// The page gets a new process, since one that has run the app still holds it compiled.
func (f samples) launchInBrowser(d *xvfb.Display, browser *browsertest.Chromium, tab *browsertest.Tab, url, prefix string) {
	browser.KillPages()
	time.Sleep(time.Second) // for the browser to notice
	tab.Go(darkPage)
	d.Until("a dark page", func() bool { return !d.Chalked(window) })
	time.Sleep(2 * time.Second)
	start := time.Now()
	tab.Go(url)
	d.Until("the last board", func() bool { return d.Chalked(middle) && !d.Chalked(bareSlate) && !d.Chalked(leftKeys) })
	f.add(prefix+"board-ms", time.Since(start).Seconds()*1000)
	d.Until("the live table", func() bool { return d.Chalked(leftKeys) && !d.Chalked(bareSlate) })
	f.add(prefix+"launch-ms", time.Since(start).Seconds()*1000)
}

// stopWatching keeps the browser from copying and reporting all that a page loads, which it does only for a test.
func stopWatching(tab *browsertest.Tab) {
	for _, disable := range []cdp.Command[cdp.Empty, cdp.Empty]{network.Disable, css.Disable, dom.Disable} {
		browsertest.Call(tab, disable, cdp.Empty{})
	}
}

// forgetCompiledCode stores the program anew, as an update does. Chromium then drops what it has compiled and kept beside it.
const forgetCompiledCode = `(async () => {
	const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("couillon")));
	const kept = await cache.match("couillon.wasm");
	await cache.put("couillon.wasm", new Response(await kept.arrayBuffer(), { headers: kept.headers }));
	return true;
})()`

// idle counts, in the browser's own trace, the timers that ring and the frames that are drawn in five seconds.
func (f samples) idle(b *testing.B, tab *browsertest.Tab) {
	const length = 5 * time.Second
	timers, frames := traced(b, tab, func() { time.Sleep(length) })
	f.add("idle-timers/s", float64(timers)/length.Seconds())
	f.add("idle-frames/s", float64(frames)/length.Seconds())
}

func traced(b *testing.B, tab *browsertest.Tab, during func()) (timers, frames int) {
	var trace bytes.Buffer
	browser := chromedp.FromContext(tab.Context).Browser
	parts, stop := browser.Subscribe("Tracing.dataCollected")
	defer stop()
	ended, stopWaiting := browser.Subscribe("Tracing.tracingComplete")
	defer stopWaiting()
	categories := &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline", "disabled-by-default-devtools.timeline.frame", "viz"}, ExcludedCategories: []string{"*"}}
	if _, err := chromedp.CallBrowser(tab.Context, tracing.Start, tracing.StartParams{TraceConfig: categories}); err != nil {
		b.Fatal(err)
	}
	during()
	if _, err := chromedp.CallBrowser(tab.Context, tracing.End, struct{}{}); err != nil {
		b.Fatal(err)
	}
	<-ended
	for {
		select {
		case part := <-parts:
			trace.Write(part)
		case <-time.After(500 * time.Millisecond):
			return bytes.Count(trace.Bytes(), []byte(`"TimerFire"`)), bytes.Count(trace.Bytes(), []byte(`"Display::DrawAndSwap"`))
		}
	}
}

func gzippedMB(b *testing.B) float64 {
	var packed bytes.Buffer
	for _, content := range browsertest.Site(b) {
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(content) // a buffer takes every write
		_ = packer.Close()
	}
	return float64(packed.Len()) / 1e6
}

// BenchmarkWebAgainstNative runs the native app and the web app in turn, on one
// display and with one match, and reports medians and their ratios.
func BenchmarkWebAgainstNative(b *testing.B) {
	d, server := xvfb.Start(b, window.Dx(), window.Dy()), browsertest.Serve(b)
	program := xvfb.Build(b, "couillon", "")
	native, web := samples{}, samples{}
	for b.Loop() {
		profile := browsertest.Profile(b)
		browser, tab := startKiosk(b, d, profile)
		tab.Open(server.URL).Tap("history", "backup")
		tab.Pick("restore", []byte(midMatch))
		tab.Tap("confirm")
		tab.Sees("Restored")
		tab.Open(server.URL)
		places := [2]browsertest.Point{tab.Find("A by A"), tab.Find("B by B")}
		for range 12 { // an evening, which ends at the table
			for _, at := range []browsertest.Point{places[0], tab.Find("undo")} {
				time.Sleep(800 * time.Millisecond)
				tapMS(d, at)
			}
		}
		tab.Until(`caches.match("last-board.jpg")`)
		browser.Quit()

		browser, tab = startKiosk(b, d, profile)
		stopWatching(tab)
		for range 3 {
			web.launchInBrowser(d, browser, tab, server.URL, "")
		}
		atFullSpeed := browser.Slow(5)
		web.launchInBrowser(d, browser, tab, server.URL, "slowed-")
		atFullSpeed()
		web.taps(d, places)
		time.Sleep(2 * time.Second)
		web.idle(b, tab)
		if _, frames := traced(b, tab, func() { tapMS(d, places[0]) }); frames == 0 {
			b.Fatal("the trace misses even the frames of a deal")
		}
		tab.Until(`caches.match("last-board.jpg")`)
		tab.Until(forgetCompiledCode)
		web.launchInBrowser(d, browser, tab, server.URL, "updated-")
		browser.Kill()
		d.Until("the browser to go", func() bool { return !d.Chalked(window) })

		command := []string{program, "-data", importedHistory(b, program, midMatch)}
		time.Sleep(2 * time.Second) // as before a launch in the browser
		for range 2 {
			d.Kill(native.launch(d, command))
		}
		running := native.launch(d, command)
		native.taps(d, places)
		d.Kill(running)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(gzippedMB(b), "web-gzipped-MB")
	for unit := range web {
		b.ReportMetric(median(web[unit]), "web-"+unit)
	}
	b.ReportMetric(median(web["board-ms"])/median(native["launch-ms"]), "board-ratio")
	for unit := range native {
		b.ReportMetric(median(native[unit]), "native-"+unit)
		b.ReportMetric(median(web[unit])/median(native[unit]), strings.Split(unit, "-")[0]+"-ratio")
	}
}
