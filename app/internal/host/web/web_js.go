package web

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"couillon/app/internal/host"
)

// Host is a page in a browser.
type Host struct {
	Language string // the first of the browser's languages that the app speaks
	Build    string // tells one published site from another
	Note     string // what was left for this start by the one before it, if anything
	Address  string // of the site
	Link     string // the fragment with which the page was opened, if any
	// CameIntoView, BeforeShowing and LinkOpened must be set before Run. They are called on the UI's goroutine.
	CameIntoView, BeforeShowing func()
	LinkOpened                  func(link string) // in a page that was already open

	port       js.Value // to the page
	second     *secondWindow
	hadHistory bool
	listener   host.Listener
	window     host.Window
	voices     []string // the languages for which the device has a voice of its own
	tasks      *queue
	stage      *stage
	gestures   gestures
	elements   elements
	answers    map[int]func(js.Value) // for the questions that the page has yet to answer
	asked      int

	animations   []*animation
	onFrame      js.Func
	frameIsAsked bool
	yieldedAt    time.Time
}

var (
	_ host.Host      = (*Host)(nil)
	_ host.Describer = (*Host)(nil)
	_ host.Sharer    = (*Host)(nil)
	_ host.Speaker   = (*Host)(nil)
	_ host.Ringer    = (*Host)(nil)
	_ host.Viewer    = (*Host)(nil)
	_ host.Yielder   = (*Host)(nil)
)

// message is what goes to the page. Its kinds and fields are listed in web/types.d.ts.
type message = map[string]any

func (h *Host) send(m message) { h.port.Call("postMessage", m) }

func newHost(port js.Value, tasks *queue) *Host {
	h := &Host{port: port, tasks: tasks, answers: map[int]func(js.Value){}, window: host.Window{HasFilePicker: true}}
	h.gestures = gestures{report: h.reportTouch, fingers: map[int]*finger{}}
	h.onFrame = h.posting(func(now js.Value) { h.frame(milliseconds(now)) })
	return h
}

// Open waits for the page to hand over its canvas.
func Open() *Host {
	h := newHost(js.Global(), newQueue())
	first := make(chan js.Value, 1)
	js.Global().Call("listenToPage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if m := args[0]; m.Get("kind").String() == "start" {
			first <- m
		} else {
			h.Post(func() { h.receive(m) })
		}
		return nil
	}))
	start := <-first
	h.Language, h.Build, h.Note = start.Get("language").String(), start.Get("build").String(), start.Get("note").String()
	h.Address, h.Link = start.Get("address").String(), start.Get("link").String()
	h.hadHistory = start.Get("hadHistory").Bool()
	h.takeCanvas(start)
	return h
}

func (h *Host) takeCanvas(start js.Value) {
	h.setWindow(start.Get("window"))
	h.stage = newStage(start.Get("canvas"))
	start.Get("canvas").Call("addEventListener", "contextrestored", h.posting(func(js.Value) { h.stage.forgetPixels() }))
}

// posting is a callback for the browser that runs on the UI's goroutine. A
// callback itself must never wait, and saving a deal does.
func (h *Host) posting(call func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		h.Post(func() { call(args[0]) })
		return nil
	})
}

// Run makes its caller the UI's goroutine, for as long as the page is open.
func (h *Host) Run() {
	for {
		h.BeforeShowing()
		if h.stage.paint() {
			h.stage.noteScreen()
		}
		h.sendElements()
		h.askForFrame()
		h.second.show()
		for _, task := range h.tasks.wait() {
			task()
		}
	}
}

// Listen says where the page's input goes.
func (h *Host) Listen(listener host.Listener) { h.listener = listener }

// Window is the state of the page, as it last reported it.
func (h *Host) Window() host.Window { return h.window }

func (h *Host) setWindow(w js.Value) {
	h.window.Width, h.window.Height = number(w, "width"), number(w, "height")
	h.window.Density = densityWithinLimit(h.window.Width, h.window.Height, number(w, "density"))
	h.window.Mobile, h.window.FullScreen = w.Get("mobile").Bool(), w.Get("fullScreen").Bool()
	h.window.Storage = host.Storage(w.Get("storage").String())
	h.window.MayLock, h.window.HasCamera = w.Get("mayLock").Bool(), w.Get("camera").Bool()
	h.window.HasShareSheet = w.Get("shareSheet").Bool()
	h.voices = strings.Fields(w.Get("voices").String())
}

// Show has the scene painted once the task at hand is done.
func (h *Host) Show(scene *host.Scene) { h.stage.show(scene, h.window) }

// KeepAwake takes or gives up the browser's wake lock.
func (h *Host) KeepAwake(awake bool) { h.send(message{"kind": "awake", "on": awake}) }

// CanSpeak goes by the voices that the page last reported.
func (h *Host) CanSpeak(language string) bool { return slices.Contains(h.voices, language) }

// ExpectSpeech has the page wake its voice at the next touch.
func (h *Host) ExpectSpeech() { h.send(message{"kind": "expectSpeech"}) }

// Speak has the page say a text.
func (h *Host) Speak(text, language string) {
	h.send(message{"kind": "speak", "text": text, "language": language})
}

// ExpectRing has the page wake its sound at each touch.
func (h *Host) ExpectRing() { h.send(message{"kind": "expectRing"}) }

// Ring has the page sound a bell.
func (h *Host) Ring() { h.send(message{"kind": "ring"}) }

// SetFullScreen asks the browser, which reports a new window if it agrees.
func (h *Host) SetFullScreen(full bool) { h.send(message{"kind": "fullScreen", "on": full}) }

// Restart has the page load the app again, with a note for it. It never returns, so nothing more is shown or done.
func (h *Host) Restart(note string) {
	h.send(message{"kind": "restart", "note": note})
	select {}
}

// StopForOtherTab ends the worker as soon as the browser has its turn, and has the page say why.
func (h *Host) StopForOtherTab() {
	h.send(message{"kind": "elsewhere"})
	js.Global().Call("close")
}

// HadHistory is what [Host.SetHadHistory] last said, in this run or an earlier one.
func (h *Host) HadHistory() bool { return h.hadHistory }

// SetHadHistory has the page keep that outside IndexedDB.
func (h *Host) SetHadHistory(had bool) {
	h.hadHistory = had
	h.send(message{"kind": "hadHistory", "on": had})
}

// BoardIsStale drops the picture of the table that the page shows during the next launch. A new one is taken if the table is on show.
func (*Host) BoardIsStale() { js.Global().Call("dropBoard") }

// GoBack does nothing. On the first screen the browser's own Back leaves the page, and Escape must not.
func (*Host) GoBack() {}

func number(object js.Value, name string) float32 { return float32(object.Get(name).Float()) }

func milliseconds(v js.Value) time.Duration {
	return time.Duration(v.Float() * float64(time.Millisecond))
}
