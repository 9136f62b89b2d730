package native

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver/mobile"

	"couillon/app/internal/host"
	"couillon/app/internal/system/android"
	"couillon/assets"
)

// ErrNoDisplay is returned where there is no screen to open a window on.
var ErrNoDisplay = errors.New("no display")

// Host is a Fyne window.
type Host struct {
	app      fyne.App
	window   fyne.Window
	mobile   bool
	post     func(func())
	now      func() time.Time
	listener host.Listener

	surface      *surface
	stage        *stage
	editors      map[*host.TextField]*editor // of the fields on the screen
	style        fieldStyle
	keyboard     keyboard
	awakeWindows map[*Host]bool // the windows that keep the device awake; shared by them all

	fontsAskedFor sync.Once
}

var (
	_ host.Host   = (*Host)(nil)
	_ host.Ringer = (*Host)(nil)
	_ host.Viewer = (*Host)(nil)
)

// Open makes the app's window, which shows once [Host.Run] is called.
func Open(appID, version string) (*Host, error) {
	// The end-to-end tests set this to have Fyne report calls from the wrong goroutine.
	threadChecks := os.Getenv("COUILLON_THREAD_CHECKS") != ""
	// Set here, as Fyne finds no FyneApp.toml beside an installed program.
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: "Couillon", Version: version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": !threadChecks},
	})
	app := fyneapp.NewWithID(appID)
	window, err := newWindow(app)
	if err != nil {
		return nil, err
	}
	return newHost(app, window, fyne.CurrentDevice().IsMobile()), nil
}

// newWindow turns a panic of Fyne's into an error. Without a display GLFW fails
// to start, which it tells only by panicking with NotInitialized at its next call.
func newWindow(app fyne.App) (window fyne.Window, err error) {
	defer func() {
		switch value := recover(); {
		case value == nil:
		case strings.HasPrefix(fmt.Sprint(value), "NotInitialized"):
			err = ErrNoDisplay
		default:
			err = fmt.Errorf("open the window: %v", value)
		}
	}()
	return app.NewWindow("Couillon"), nil
}

func hostOn(app fyne.App, window fyne.Window) *Host {
	h := &Host{
		app: app, window: window, post: fyne.Do, now: time.Now,
		stage: newStage(window.Canvas()), editors: map[*host.TextField]*editor{},
	}
	h.surface = &surface{host: h}
	h.surface.ExtendBaseWidget(h.surface)
	return h
}

// newHost is the host on the app's first window.
func newHost(app fyne.App, window fyne.Window, isMobile bool) *Host {
	h := hostOn(app, window)
	h.mobile, h.awakeWindows = isMobile, map[*Host]bool{}
	window.SetMaster()
	if isMobile {
		early := &earlyPosts{post: h.post}
		h.post = early.add
		app.Lifecycle().SetOnStarted(early.release)
	}
	// Android forgets this whenever the app has been in the background.
	app.Lifecycle().SetOnEnteredForeground(h.applyAwake)
	return h
}

// Run shows the window at a size in points, until it is closed.
func (h *Host) Run(size image.Point) {
	h.window.Resize(fyne.NewSize(float32(size.X), float32(size.Y)))
	h.window.ShowAndRun()
}

// loadFontsSoon has Fyne do, while the app is idle, what would hold up the first screen with a text field.
func (h *Host) loadFontsSoon() {
	h.fontsAskedFor.Do(func() {
		h.After(400*time.Millisecond, func() { fyne.MeasureText("a", 1, fyne.TextStyle{}) })
	})
}

// Listen fills the window, and starts to report its input.
func (h *Host) Listen(listener host.Listener) {
	h.app.Settings().SetTheme(slateTheme{&h.style})
	h.fill(listener)
}

func (h *Host) fill(listener host.Listener) {
	h.listener = listener
	h.listenToKeys()
	h.window.SetPadded(false)
	h.window.SetContent(h.surface)
}

// Window is the state of the window now.
func (h *Host) Window() host.Window {
	size := h.surface.Size()
	w := host.Window{Width: size.Width, Height: size.Height, Density: h.density(), Mobile: h.mobile, HasFilePicker: hasFilePicker, FullScreen: h.window.FullScreen()}
	if e, ok := h.window.Canvas().Focused().(*editor); ok {
		w.Focused = e.field
	}
	return w
}

func (h *Host) density() float32 {
	const far = 10000 // the canvas tells its true density only through a coordinate
	x, _ := h.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}

// KeepAwake keeps the screen from blanking, or lets it blank again.
func (h *Host) KeepAwake(awake bool) {
	if awake {
		h.awakeWindows[h] = true
	} else {
		delete(h.awakeWindows, h)
	}
	h.applyAwake()
}

func (h *Host) applyAwake() {
	awake := len(h.awakeWindows) > 0
	if runtime.GOOS == "android" {
		android.KeepScreenOn(awake)
	} else {
		h.app.Driver().SetDisableScreenBlanking(awake)
	}
}

// SetFullScreen fills the screen with the window, or stops doing so.
func (h *Host) SetFullScreen(full bool) { h.window.SetFullScreen(full) }

// GoBack leaves the app on Android, and does nothing on a desktop.
func (h *Host) GoBack() {
	if driver, ok := h.app.Driver().(mobile.Driver); ok {
		driver.GoBack()
	}
}

// ReadClipboard calls read at once.
func (h *Host) ReadClipboard(read func(string)) { read(h.app.Clipboard().Content()) }

// ShareLink uses the clipboard, as Fyne has no share sheet.
func (h *Host) ShareLink(link string, copied func()) {
	h.app.Clipboard().SetContent(link)
	copied()
}
