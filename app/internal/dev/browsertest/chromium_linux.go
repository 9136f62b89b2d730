package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Device is a screen to emulate.
type Device struct {
	Width, Height int64
	Density       float64
}

// The devices.
var (
	Tablet = Device{1280, 800, 1}
	Phone  = Device{360, 740, 2.625}
)

// Chromium is a running browser.
type Chromium struct {
	t       testing.TB
	ctx     context.Context
	stop    context.CancelFunc
	process *exec.Cmd
}

// Profile is a folder for a browser's data. It is not the test's own, whose removal
// would fail the test if a process of the killed browser were still writing.
func Profile(t testing.TB) string {
	dir, err := os.MkdirTemp("", "couillon-profile-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func findProgram(t testing.TB, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skipf("%s is missing; make installs it", names[len(names)-1])
	}
	t.Fatalf("found none of %v", names)
	return ""
}

// StartChromium starts a browser without a window, unless the options give it one.
func StartChromium(t testing.TB, profile string, options ...chromedp.ExecAllocatorOption) *Chromium {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	c := &Chromium{t: t}
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findProgram(t, "google-chrome", "chromium")), chromedp.UserDataDir(profile), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it refuses to sandbox root
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("hide-crash-restore-bubble", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // the browser's own services stay out of it
		chromedp.Flag("accept-lang", "en"),
		// The pages of its own toolbar take longer to start than the app.
		chromedp.Flag("disable-features", "Translate,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.ModifyCmdFunc(func(process *exec.Cmd) {
			process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
			c.process = process
		}),
	}, options)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	c.ctx, _ = chromedp.NewContext(allocator) // it ends with the allocator
	c.stop = stop
	t.Cleanup(c.Kill)
	must(t, chromedp.Do(c.ctx))
	return c
}

// Kill ends the browser and all its processes with SIGKILL.
func (c *Chromium) Kill() {
	if c.process != nil && c.process.Process != nil {
		_ = syscall.Kill(-c.process.Process.Pid, syscall.SIGKILL) // it may have crashed already
		c.process = nil
	}
	c.stop()
}

// Slow makes the whole browser some times slower, by stopping all its processes for most of the time. Chromium's own throttling spares workers.
func (c *Chromium) Slow(times int) (atFullSpeed func()) {
	const turn = 4 * time.Millisecond
	ctx, stop := context.WithCancel(c.ctx)
	group, ended := -c.process.Process.Pid, make(chan struct{})
	go func() {
		defer close(ended)
		for ctx.Err() == nil {
			began := time.Now()
			time.Sleep(turn)
			_ = syscall.Kill(group, syscall.SIGSTOP) // a browser that has gone fails the wait for it
			time.Sleep(time.Since(began) * time.Duration(times-1))
			_ = syscall.Kill(group, syscall.SIGCONT)
		}
	}()
	return func() {
		stop()
		<-ended
	}
}

// KillPages ends the processes of all pages and workers, as a tablet's system does. What they had compiled goes with them.
func (c *Chromium) KillPages() {
	must(c.t, exec.Command("pkill", "-KILL", "-g", strconv.Itoa(c.process.Process.Pid), "-f", "[-]-type=renderer").Run())
}

// Quit closes the browser as its user would.
func (c *Chromium) Quit() {
	must(c.t, chromedp.Cancel(c.ctx))
	c.Kill()
}

// FirstTab is the tab with which the browser started.
func (c *Chromium) FirstTab() *Tab { return newTab(c.t, c.ctx) }

// NewTab opens an empty tab that emulates a device with a touch screen.
func (c *Chromium) NewTab(device Device) *Tab {
	ctx, _ := chromedp.NewContext(c.ctx) // it ends with the browser
	must(c.t, chromedp.Do(ctx))
	tab := newTab(c.t, ctx)
	tab.Emulate(device)
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	return tab
}

// Call sends a tab a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	must(tab.t, err)
	return result
}

// Emulate changes the screen, as turning the device does.
func (tab *Tab) Emulate(d Device) {
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: d.Width, Height: d.Height, DeviceScaleFactor: d.Density, Mobile: true})
}

// BeforeEachPage has a script run before the page's own.
func (tab *Tab) BeforeEachPage(script string) {
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// patience is generous, because a busy machine must not fail a test.
const patience = 90 * time.Second

// until waits for a condition, and reports whether it came to hold.
func until(holds func() bool) bool {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(15 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
