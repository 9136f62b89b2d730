package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
)

const (
	fingerDown = input.DispatchTouchEventTypeTouchStart
	fingerMove = input.DispatchTouchEventTypeTouchMove
	fingerUp   = input.DispatchTouchEventTypeTouchEnd
)

// swipe moves a finger in ten steps. Its times are given, so that a busy machine does not slow it.
func (tab *Tab) swipe(from Point, dx, dy float64, length time.Duration) {
	start := time.Now()
	tab.Touch(fingerDown, from, start)
	for step := 1.0; step <= 10; step++ {
		tab.Touch(fingerMove, Point{from.X + dx*step/10, from.Y + dy*step/10}, start.Add(length*time.Duration(step)/10))
	}
	tab.Touch(fingerUp, Point{}, start.Add(length))
}

// browserBack is the browser's own Back button.
func (tab *Tab) browserBack() {
	history := Call(tab, page.GetNavigationHistory, struct{}{})
	Call(tab, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
}

func TestTouchesKeysAndBack(t *testing.T) {
	v := prepare(t, Tablet)
	v.BeforeEachPage(`if (isSecureContext) navigator.wakeLock.request = async () => {
		window.awake = true;
		return { released: false, async release() { window.awake = false } };
	}`)
	v.Open(v.server.URL).playForce(0)
	v.Until("window.awake === true")

	nextDealIsDue()
	v.Touch(fingerDown, v.Find("A"), time.Now())
	time.Sleep(1500 * time.Millisecond)
	v.Touch(fingerUp, Point{}, time.Now())
	v.HasCounts("4 6") // a slow press
	nextDealIsDue()
	v.swipe(v.Find("A"), 18, -20, 50*time.Millisecond)
	v.HasCounts("3 6") // a slip
	nextDealIsDue()
	v.swipe(v.Find("A"), 500, -300, 300*time.Millisecond) // a change of mind
	v.Touch(fingerDown, v.Find("A"), time.Now())
	Call(v.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}})
	Call(v.Tab, input.SynthesizePinchGesture, input.SynthesizePinchGestureParams{X: 640, Y: 300, ScaleFactor: 2, GestureSourceType: "touch"})
	if scale := Ask[float64](v.Tab, "visualViewport.scale"); scale != 1 {
		t.Errorf("a pinch zoomed to %v", scale)
	}
	v.press(kb.ArrowRight)
	v.HasCounts("3 5")
	Call(v.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "z", Modifiers: 2})
	v.HasCounts("3 6")
	Ask[bool](v.Tab, control("redo")+".focus(), true")
	v.press(kb.Enter)
	v.HasCounts("3 5")

	v.Tap("more")
	v.Find("abandon")
	v.browserBack()
	v.HasCounts("3 5")
	v.browserBack()
	v.Find("history")
	v.Until("window.awake === false")
	v.Tap("history", "backup", "back")
	v.Find("bin")
	v.press(kb.Escape)
	v.Find("play")
	v.Until("!history.state")
	v.browserBack()
	v.Until(`location.href === "about:blank"`)
}

func TestAPhoneScrollsTypesAndTurns(t *testing.T) {
	v := open(t, Phone)
	v.Picture("phone games")
	v.Tap("settings", "about", "licence")
	v.Until(allText + `.match(/\n1 \/ \d+\n/)`)
	v.swipe(Point{180, 500}, 0, -100, 30*time.Millisecond)
	v.Until(allText + `.match(/\n[2-9] \/ \d+\n/)`) // far past where the finger left it
	v.Picture("phone about")                        // it waits for the page to stop, as a tap before then would only stop it
	v.Tap("back")
	v.Find("licence")
	v.Tap("back")
	v.Find("about")
	v.Tap("back", "couillon", "names", "player 0")
	v.Until("document.activeElement === " + control("player 0"))
	v.press("Zo")
	Call(v.Tab, input.InsertText, input.InsertTextParams{Text: "ë Dupont"}) // as dictation and paste do
	v.Emulate(Device{Phone.Width, 380, Phone.Density})                      // the keyboard takes its room
	v.Until("document.querySelector('canvas').height === 998 && document.activeElement === " + control("player 0"))
	v.Emulate(Phone)
	v.Until("document.querySelector('canvas').height === 1943")
	v.Tap("done")
	v.Sees("Zoë Dupont")
	v.Picture("phone who deals")
	v.Tap("seat 0")
	v.HasCounts("5 5")

	const notch = 44
	Call(v.Tab, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Left: new(int64(notch)), Right: new(int64(notch))}})
	v.Emulate(Device{844, 390, 3})
	v.Until(fmt.Sprintf("%s.getBoundingClientRect().right > 700 && %s.getBoundingClientRect().left > %d", control("more"), control("boards"), notch))
	v.deal("B by B", "5 4")
	v.Picture("phone on its side")

	v.Emulate(Device{2400, 1600, 3})
	v.Until(`(({width, height}) => width > 4900 && width * height <= 4096 * 4096)(document.querySelector("canvas"))`)
}

var iPad = emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15"}

func TestAnIPadIsShownHowToInstallAndSharesItsFiles(t *testing.T) {
	v := prepare(t, Tablet)
	Call(v.Tab, emulation.SetUserAgentOverride, iPad)
	// The share sheet is a stand-in, and the tap before it counts as too long ago.
	v.BeforeEachPage(`navigator.canShare = () => true;
		navigator.share = async ({ files }) => { if (window.cancels) throw new DOMException("", "AbortError"); window.shared = files[0] };
		Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
		if (isSecureContext) navigator.storage.persist = async () => window.askedToKeep = true;`)
	v.Open(v.server.URL).Sees("Add to Home Screen")
	v.Sees("with the internet on")
	v.Until("window.askedToKeep")
	v.Picture("tablet install")
	v.Tap("play here")
	v.playForce(1)
	v.Tap("boards", "history", "backup")
	v.Sees("It is safer on the home screen")
	share := func() {
		v.Tap("make backup")
		v.Until(`document.querySelector("dialog").open`)
		v.Picture("tablet share")
		v.press(kb.Enter)
	}
	Ask[bool](v.Tab, "window.cancels = true")
	share()
	v.Sees("Only on this device: 1 evening")
	Ask[bool](v.Tab, "window.cancels = false")
	share()
	v.Sees("The file is called couillon-backup-")
	v.Until(`shared.text().then((text) => shared.type === "application/json" && JSON.parse(text).matches.length === 1)`)
	v.Tap("ok")
	v.Sees("Last backup")
}

func TestAndroidSharesABackupInAFormThatItTakes(t *testing.T) {
	v := prepare(t, Tablet)
	v.BeforeEachPage(`navigator.canShare = () => true;
		navigator.share = async ({ files: [file] }) => {
			if (!/\.(txt|csv|pdf|png)$/.test(file.name) || file.type === "application/json") throw new DOMException("", "NotAllowedError");
			window.shared = file;
		};`)
	v.Open(v.server.URL).playForce(1)
	v.Tap("boards", "history", "backup", "make backup")
	v.Until("window.shared")
	v.Sees("The file is called " + Ask[string](v.Tab, "shared.name"))
	v.Tap("ok")
	v.Sees("Last backup")
	v.Until(`document.getElementById("picker").accept.split(",").includes(shared.name.slice(-4))`)
	if said := native(t, []byte(Ask[string](v.Tab, "shared.text()")), "import", "-data", t.TempDir(), "-"); !bytes.Contains(said, []byte("New: 1 match")) {
		t.Errorf("the native app says %q", said)
	}
}

func TestAnOldIPadPlaysAFilmToStayAwakeAndIsToldOnceOfAutoLock(t *testing.T) {
	const film = `document.querySelector("video")`
	v := prepare(t, Tablet)
	v.BeforeEachPage(`navigator.standalone = true`)
	launchAs := func(version string) {
		Call(v.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/" + version + " Safari/605.1.15"})
		v.Open(v.server.URL)
	}
	launchAs("18.4")
	v.playForce(1)
	v.Until("!" + film)
	v.aside()
	launchAs("18.3")
	v.Sees("Auto-Lock")
	v.Picture("tablet auto-lock")
	v.Tap("ok")
	v.deal("A", "3 6")
	v.Until(film + `?.paused === false && !` + film + `.muted && ` + film + `.srcObject.getAudioTracks().length === 1`)
	v.Tap("boards")
	v.Until(film + ".paused")
	v.Until("!history.state?.depth") // the page is going back in its history, which would undo leaving it
	v.aside()
	launchAs("18.3")
	v.deal("B", "3 5")
}

func TestTheKeyboardStaysUpOrRisesWithinTheTouch(t *testing.T) {
	v := open(t, Tablet)
	Ask[bool](v.Tab, `window.moves = [];
		for (const kind of ["focusin", "focusout"]) addEventListener(kind, ({target}) => { if (target.tagName === "INPUT") moves.push(kind + (window.inTouch ? " in touch" : "")) });
		addEventListener("touchend", () => { window.inTouch = true }, true);
		addEventListener("touchend", () => { window.inTouch = false }); true`)
	v.Tap("force", "house rules", "save as")
	v.Until("document.activeElement === " + control("name") + ` && moves.join() === "focusin in touch,focusout,focusin"`)

	v.Tap("back")
	v.Tap("back")
	v.Find("seat 0")
	v.Tap("back", "tournaments", "new tournament", "done")
	v.Find("add")
	nextDealIsDue()
	v.Tap("name")
	v.Until("document.activeElement === " + control("name"))
	Ask[bool](v.Tab, "moves = [], true")
	for _, name := range []string{"Odile", "Jeanne"} {
		v.press(name)
		v.Until(control("name") + `.value === "` + name + `"`)
		v.Tap("add")
		v.Until(control("name") + `.value === ""`)
		v.Sees(name)
	}
	if moves := Ask[[]string](v.Tab, "moves"); len(moves) > 0 {
		t.Errorf("the keyboard went and came: %q", moves)
	}
}

func TestNamesInAnyScriptAreDrawnInTheBrowsersFonts(t *testing.T) {
	v := open(t, Tablet)
	var pictures []image.Image
	pairs := [][2]string{{"??", "???"}, {"שר", "דוד"}, {"דן", "שרה"}, {"مي", "علي"}, {"李明", "王小芳"}, {"张伟", "陈大文"}, {"😀😢", "🐄🐄🐄"}, {"😢😀", "🐈🐈🐈"}}
	for i, names := range pairs {
		v.Tap("history", "backup")
		v.Pick("restore", fmt.Appendf(nil, `{"variant":"force","players":[%q,"Anne",%q,"Léon"],"started":"2026-01-%02dT20:00:00Z","deals":[{"result":"tie"}]}`, names[0], names[1], i+1))
		v.Tap("confirm", "ok", "back")
		v.Find("bin")
		v.Tap("back")
		v.Find("history")
		v.Tap(Ask[string](v.Tab, fmt.Sprintf(`[...document.querySelectorAll('[data-id^="open "]')].find((node) => node.textContent.includes(%q)).dataset.id`, names[1])))
		v.HasCounts("5 5")
		picture := v.Picture(fmt.Sprint("tablet script ", i))
		for other, earlier := range pictures {
			if heading := image.Rect(20, 90, 240, 320); differingPixels(earlier, picture, heading) < 200 {
				t.Errorf("%q is drawn as %q is", names, pairs[other])
			}
		}
		pictures = append(pictures, picture)
		v.Tap("more", "abandon", "boards")
	}
}
