package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"couillon/app/internal/dev/site"
)

func TestAMatchByTouchSendsNothingAndReopensOffline(t *testing.T) {
	v := open(t, Tablet)
	v.untilInstalled()
	v.Picture("tablet games")
	loaded := len(v.server.Requests())
	v.playForce(len(forceMatch) - 1)
	before := v.Picture("tablet table")
	// It looks for a new service worker.
	if later := slices.DeleteFunc(v.server.Requests()[loaded:], func(p string) bool { return path.Base(p) == site.ServiceWorker }); len(later) > 0 {
		t.Errorf("after loading, it asked for %v", later)
	}

	v.server.GoOffline()
	v.reopen()
	v.HasCounts("1 6")
	// The first was painted change by change, and this one all at once.
	board, after := image.Rect(0, 90, 1280, 520), v.Picture("")
	if n := differingPixels(before, after, board); n > 0 {
		t.Errorf("%d pixels of the board differ after a restart", n)
	}
	v.deal("A", "0 6")
	v.Sees("Well played")
	if n := differingPixels(after, v.Picture("tablet won"), board); n < 1000 {
		t.Errorf("the last deal changed only %d pixels", n)
	}
}

func TestThePolicyStopsThePageAndTheWorkerFromReachingAnotherHost(t *testing.T) {
	v, other := prepare(t, Tablet), Serve(t)
	// The first visit's page comes from the host, which sends no header.
	files := maps.Clone(Site(t))
	files["worker.js"] = []byte(`fetch("` + other.URL + `", {mode: "no-cors"}).then(() => postMessage("sent"), () => postMessage("refused"))`)
	files[site.Program] = []byte("not needed")
	v.server.Publish(files)
	v.Go(v.server.URL)
	v.Until(`navigator.serviceWorker.controller`)
	fromPage := Ask[string](v.Tab, `fetch("`+other.URL+`", {mode: "no-cors"}).then(() => "sent", () => "refused")`)
	fromWorker := Ask[string](v.Tab, `new Promise((done) => { new Worker("worker.js").onmessage = (event) => done(event.data) })`)
	if fromPage != "refused" || fromWorker != "refused" || len(other.Requests()) > 0 {
		t.Errorf("page: %s; worker: %s; the other host saw %v", fromPage, fromWorker, other.Requests())
	}
	v.ErrorsExpected = true
}

func TestTheFirstVisitShowsProgressInTheUsersLanguageAndCanBeInstalled(t *testing.T) {
	v := prepare(t, Phone)
	rest := make(chan struct{})
	v.server.Intercept(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
		if path.Base(r.URL.Path) != site.Program {
			return false
		}
		_, _ = w.Write(content[:len(content)/2]) // a failure shows in the browser
		select {
		case <-rest:
		case <-r.Context().Done():
		}
		_, _ = w.Write(content[len(content)/2:])
		return true
	})
	Call(v.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Test", AcceptLanguage: "lb,fr-BE"})
	v.Go(v.server.URL)
	v.Sees("Téléchargement de Couillon")
	whole := 0
	for _, content := range Site(t) {
		whole += len(content)
	}
	arrived := 1 - float64(len(Site(t)[site.Program])/2)/float64(whole)
	v.Until(fmt.Sprintf(`Math.abs(document.querySelector("progress").value - %f) < 0.02`, arrived))
	v.Picture("phone loading")
	close(rest)
	v.Sees("Historique")
	if language := Ask[string](v.Tab, "document.documentElement.lang"); language != "fr" {
		t.Errorf("the page says that it is in %q", language)
	}
	for _, fault := range Call(v.Tab, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", fault.ErrorID)
	}
}

func TestABrowserThatIsTooOldIsToldSo(t *testing.T) {
	v := prepare(t, Phone)
	v.BeforeEachPage(`delete window.OffscreenCanvasRenderingContext2D`)
	v.Go(v.server.URL)
	v.Sees("This browser is too old")
	v.Picture("phone too old")
	if slices.Contains(v.server.Requests(), folder+site.Program) {
		t.Error("it fetched the program all the same")
	}
}

func TestAnUpdateIsUsedOnlyWholeAndNotDuringAMatch(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	newer := maps.Clone(Site(t))
	newer[site.Page] = bytes.Replace(newer[site.Page], []byte("<title>Couillon"), []byte("<title>Newer"), 1)
	newer[site.Program] = append(bytes.Clone(newer[site.Program]), 0, 2, 1, 'x') // an empty section named x
	v.server.Publish(newer)
	// update has the browser look for one now, and tells how that ended.
	const update = `(async () => {
		const registration = await navigator.serviceWorker.ready;
		while (!registration.installing && !registration.waiting) await registration.update();
		const worker = registration.installing ?? registration.waiting;
		while (worker.state === "installing") await new Promise((done) => worker.onstatechange = done);
		return worker.state;
	})()`
	runs := func(want string) {
		t.Helper()
		served := Ask[string](v.Tab, `fetch("./").then((response) => response.text())`)
		if got := Ask[string](v.Tab, "document.title"); got != want || !strings.Contains(served, "<title>"+want) {
			t.Fatalf("the page is %q, want %q, and the same from the service worker", got, want)
		}
	}
	instead := func(answer func(w http.ResponseWriter, r *http.Request, content []byte)) {
		v.server.Intercept(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
			isProgram := path.Base(r.URL.Path) == site.Program
			if isProgram {
				answer(w, r, content)
			}
			return isProgram
		})
	}

	for fault, program := range map[string][]byte{"cut short": newer[site.Program][:1<<20], "of the old version": Site(t)[site.Program]} {
		instead(func(w http.ResponseWriter, _ *http.Request, _ []byte) { _, _ = w.Write(program) })
		if state := Ask[string](v.Tab, update); state != "redundant" {
			t.Fatalf("an update whose program is %s is %s", fault, state)
		}
	}
	var halfway atomic.Bool
	instead(func(w http.ResponseWriter, r *http.Request, content []byte) {
		_, _ = w.Write(content[:len(content)/2])
		halfway.Store(true)
		<-r.Context().Done()
	})
	Ask[bool](v.Tab, "void "+update+", true")
	if !until(halfway.Load) {
		t.Fatal("the update was not fetched again")
	}
	v.server.Intercept(nil)
	v.server.GoOffline()
	v.reopen()
	v.HasCounts("4 6")
	runs("Couillon")

	v.server.Publish(newer)
	if state := Ask[string](v.Tab, update); state != "installed" {
		t.Fatalf("a whole update is %s", state)
	}
	v.deal("A", "3 6")
	runs("Couillon")
	v.server.GoOffline()
	v.reopen()
	v.HasCounts("3 6")
	runs("Newer")
	v.Until(`caches.keys().then((names) => names.filter((name) => name.startsWith("couillon")).length === 1)`)
}

// newerSite is the site under another title.
func newerSite(t *testing.T, title string) site.Files {
	files := maps.Clone(Site(t))
	files[site.Page] = bytes.Replace(files[site.Page], []byte("<title>Couillon"), []byte("<title>"+title), 1)
	return files
}

const (
	comeIntoView = `document.dispatchEvent(new Event("visibilitychange"))`
	updateWaits  = `navigator.serviceWorker.ready.then((registration) => registration.waiting)`
)

func TestAnAppThatIsNeverClosedTakesAnUpdateBetweenMatches(t *testing.T) {
	v := open(t, Tablet)
	last := len(forceMatch) - 1
	v.playForce(last)
	v.server.Publish(newerSite(t, "Newer"))
	Ask[bool](v.Tab, comeIntoView)
	v.Until(updateWaits)
	for _, tap := range []string{"boards", "history", "back"} { // the match is still going on
		v.Tap(tap)
		nextDealIsDue()
		Ask[bool](v.Tab, comeIntoView)
	}
	v.Tap(Ask[string](v.Tab, `document.querySelector('[data-id^="open "]').dataset.id`))
	v.deal(forceMatch[last].outcome, forceMatch[last].left)
	if title := Ask[string](v.Tab, "document.title"); title != "Couillon" {
		t.Fatalf("during a match it became %q", title)
	}
	Ask[bool](v.Tab, comeIntoView)
	v.Until(`document.title === "Newer" && ` + started)
	v.HasCounts(forceMatch[last].left)

	v.Tap("boards")
	v.Find("history")
	v.server.Publish(newerSite(t, "Newest"))
	Ask[bool](v.Tab, comeIntoView)
	v.Until(`document.title === "Newest" && ` + started)
	v.Tap("settings", "about") // it is on the first screen again
	v.Sees("(" + Ask[string](v.Tab, "document.documentElement.dataset.build") + ")")
}

func TestTryAgainTakesAnUpdate(t *testing.T) {
	v := prepare(t, Tablet)
	broken := maps.Clone(Site(t))
	broken[site.Program] = []byte("no program")
	v.server.Publish(broken)
	v.Go(v.server.URL)
	v.Sees("could not start")
	v.server.Publish(Site(t))
	Ask[bool](v.Tab, `document.getElementById("retry").click(), true`)
	v.Find("force")
}

// Without a service worker nothing checks the files, and a host may be in the middle of an update.
func TestTheProgramNeverRunsOnAMemoryFileThatIsNotWhole(t *testing.T) {
	v := prepare(t, Tablet)
	v.ErrorsExpected = true
	v.BeforeEachPage(`delete Navigator.prototype.serviceWorker`)
	for _, answer := range []func(w http.ResponseWriter, content []byte){
		func(w http.ResponseWriter, content []byte) { _, _ = w.Write(content[:len(content)-1]) },
		func(w http.ResponseWriter, _ []byte) { http.Error(w, "replaced by a newer one", http.StatusNotFound) },
	} {
		v.server.Intercept(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
			isMemory := strings.HasPrefix(path.Base(r.URL.Path), "memory-")
			if isMemory {
				w.Header().Set("Cache-Control", "no-store")
				answer(w, content)
			}
			return isMemory
		})
		v.Go("about:blank")
		v.Go(v.server.URL)
		v.Sees("could not start")
	}
	v.Picture("tablet failed")
	v.server.Intercept(nil)
	Ask[bool](v.Tab, `document.getElementById("retry").click(), true`)
	v.Find("force")
}

const pictureKept = `caches.match("last-board.jpg")`

// greenAt is the mean over a square of pixels.
func greenAt(picture image.Image, x, y, side int) (mean int) {
	for i := range side * side {
		_, green, _, _ := picture.At(x+i%side, y+i/side).RGBA()
		mean += int(green >> 8)
	}
	return mean / (side * side)
}

func hasChalk(picture image.Image, area image.Rectangle) bool {
	for i := range area.Dx() * area.Dy() {
		if greenAt(picture, area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx(), 1) > 100 {
			return true
		}
	}
	return false
}

func TestTheWholeLastBoardShowsWithoutItsKeysWhileTheAppStarts(t *testing.T) {
	for name, device := range map[string]Device{"tablet": Tablet, "phone": Phone, "phone on its side": {740, 360, 2}} {
		t.Run(name, func(t *testing.T) {
			v := open(t, device)
			v.playForce(1)
			v.Until(pictureKept)
			live := v.Picture("")
			density := Ask[float64](v.Tab, "devicePixelRatio")
			areaOf := func(id string) image.Rectangle {
				r := Ask[struct{ Left, Top, Right, Bottom float64 }](v.Tab, control(id)+".getBoundingClientRect().toJSON()")
				return image.Rect(int(r.Left*density), int(r.Top*density), int(r.Right*density), int(r.Bottom*density))
			}
			undo, key := areaOf("undo"), areaOf("A")
			width := live.Bounds().Dx()
			board := image.Rect(0, int(90*density), width, undo.Min.Y)
			// The last deal is across from Undo. It says "just now", which a week later is untrue.
			blanks := []image.Rectangle{undo, image.Rect(width-undo.Max.X, undo.Min.Y, width/4, undo.Max.Y), image.Rect(0, key.Min.Y, key.Min.X+20, key.Max.Y)}
			v.restart()
			v.Tab = v.browser.NewTab(device)
			v.BeforeEachPage(`Worker.prototype.postMessage = () => {}`) // so the app never starts
			v.Go(v.server.URL)
			v.Sees("One moment")
			waking := v.Picture(name + " waking")
			side := 1
			if density > 1 { // the kept picture is smaller than such a screen, and has less grain
				side = 3
			}
			for y := board.Min.Y; y+5 < board.Max.Y; y += 5 {
				for x := board.Min.X; x+5 < board.Max.X; x += 5 {
					if change := greenAt(live, x, y, side) - greenAt(waking, x, y, side); max(change, -change) > 90 {
						t.Fatalf("at %d, %d it is not the last board", x, y)
					}
				}
			}
			for _, blank := range blanks {
				if !hasChalk(live, blank) || hasChalk(waking, blank) {
					t.Errorf("%v should have chalk only while the table is live", blank)
				}
			}
			if v.Has("A") {
				t.Error("it has keys")
			}
		})
	}
}

func TestAnOlderBoardIsNeverKeptForTheLaunch(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	v.Until(pictureKept)
	v.reopen()
	v.Tap("boards", "history", "backup")
	v.Pick("restore", []byte(`{"variant":"malmedy"}`))
	v.Tap("confirm")
	v.Sees("Restored")
	v.Until(pictureKept + `.then((kept) => !kept)`)
}
