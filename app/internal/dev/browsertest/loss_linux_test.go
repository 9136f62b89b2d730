package browsertest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// aside goes to a page of the site that is not the app.
func (v *visit) aside() {
	v.Go(v.server.URL + "chalk-licence.txt")
	v.Until(`location.pathname.endsWith(".txt")`)
}

func (v *visit) erase(what string) {
	Call(v.Tab, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: v.server.Origin, StorageTypes: what})
}

func TestADownloadThatTheBrowserRefusedIsNoBackup(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	_, err := chromedp.CallBrowser(v.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "deny"})
	must(t, err)
	v.Tap("boards", "history", "backup", "make backup")
	v.Sees("Did the file arrive?")
	v.Picture("tablet arrived")
	if text := Ask[string](v.Tab, allText); strings.Contains(text, "Saved") {
		t.Errorf("it says %q", text)
	}
	v.Tap("not arrived")
	v.Sees("No backup has been made yet")
}

func TestAnErasedHistoryIsNoticedAndCanBeRestored(t *testing.T) {
	v := open(t, Tablet)
	v.aside()
	v.erase("indexeddb")
	v.Open(v.server.URL).playForce(1) // with nothing played there was nothing to lose
	v.Tap("boards", "history", "backup")
	backup := v.download("make backup", "*.json")
	v.aside()
	v.erase("indexeddb")
	for range 2 { // until it has been answered
		v.Open(v.server.URL).Sees("The history is gone")
		v.Picture("tablet vanished")
		v.aside()
	}
	v.Open(v.server.URL).Pick("restore", backup)
	v.Tap("confirm")
	v.Sees("Restored")
	v.aside()
	v.Open(v.server.URL).HasCounts("4 6")

	v.erase("indexeddb") // under the running app
	v.Tap("A")
	v.Sees("The history is gone")
	v.Tap("afresh")
	v.Find("force")
	v.aside()
	v.Open(v.server.URL).Find("force")
}

func TestAnErasedCacheIsFilledAgain(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	v.aside()
	v.erase("cache_storage")
	v.Open(v.server.URL)
	v.Until(fmt.Sprintf(`caches.keys().then((names) => caches.open(names.find((name) => name.startsWith("couillon")) ?? "none"))
		.then((cache) => cache.keys()).then((kept) => kept.length === %d)`, len(Site(t))-2)) // all but the service worker and the preview
	v.server.GoOffline()
	v.reopen()
	v.HasCounts("4 6")
}

func TestAHistoryThatIsNewerThanTheSiteCanBeSavedForALaterRelease(t *testing.T) {
	const versionAt = 60 // in a database's header
	for newer, script := range map[string]string{
		"database": withStorage(fmt.Sprintf(`const keys = await result(store("blocks").getAllKeys());
			for (const key of keys.filter((key) => Math.floor(key / 2 ** 32) === Math.floor(keys[0] / 2 ** 32))) {
				const block = await result(store("blocks").get(key));
				if (new TextDecoder().decode(block.slice(0, 6)) !== "SQLite") continue;
				new DataView(block).setUint32(%[1]d, new DataView(block).getUint32(%[1]d) + 100);
				await result(store("blocks").put(block, key));
			}
			return true`, versionAt)),
		"layout": `new Promise((done) => { indexedDB.open("couillon", 2).onsuccess = ({target}) => { target.result.close(); done(true) } })`,
	} {
		v := open(t, Tablet)
		v.playForce(2)
		v.aside()
		v.Until(script)
		v.Open(v.server.URL).Sees("saved by a newer version")
		v.Picture("tablet newer")
		saved := v.download("save history", "couillon-*.db")
		// Lowering its version again stands in for a release that has caught up.
		binary.BigEndian.PutUint32(saved[versionAt:], binary.BigEndian.Uint32(saved[versionAt:])%100)

		home := t.TempDir()
		native(t, saved, "import", "-data", home, "-")
		if scored := native(t, native(t, nil, "export", "-data", home), "score", "-json", "-"); !bytes.Contains(scored, []byte(`"left":[3,6]`)) {
			t.Errorf("with a newer %s, the native app restores %s", newer, scored)
		}
		v.browser.Kill()
		later := open(t, Tablet)
		later.Tap("history", "backup")
		later.Pick("restore", saved)
		later.Sees("New: 1 match")
		later.Tap("confirm")
		later.Sees("Restored")
		later.browser.Kill()
	}
}

// cutOff makes the worker's storage fail on the page's word, as WebKit's does. With "late" a write goes through first, and only its answer is lost.
const cutOff = `{
	let how = "";
	new BroadcastChannel("cut off").onmessage = (event) => { how = event.data };
	const transaction = IDBDatabase.prototype.transaction;
	IDBDatabase.prototype.transaction = function (names, mode, options) {
		if (how === "now" || how === "writes" && mode === "readwrite") throw new DOMException("", "UnknownError");
		const made = transaction.call(this, names, mode, options);
		if (how === "late" && options.durability === "strict") {
			how = "now";
			Object.defineProperty(made, "oncomplete", { set(answer) { made.addEventListener("complete", () => answer({ type: "abort" })) } });
		}
		return made;
	};
}
`

func TestAfterLosingItsStorageTheAppSaysWhetherTheTapCountedAndNeverLoops(t *testing.T) {
	v := prepare(t, Tablet)
	files := maps.Clone(Site(t))
	files["worker.js"] = append([]byte(cutOff), files["worker.js"]...)
	v.server.Publish(files)
	v.BeforeEachPage(`if (location.protocol === "http:") sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1`)
	cut := func(how string) {
		Ask[bool](v.Tab, `new BroadcastChannel("cut off").postMessage("`+how+`"), true`)
		nextDealIsDue()
	}
	v.Open(v.server.URL).playForce(1)

	cut("late")
	v.Tap("A")
	v.Sees("Your last tap counted")
	v.Tap("ok")
	v.HasCounts("3 6")

	cut("writes") // so soon after, with nothing saved since, a restart is no cure
	v.Tap("B")
	v.Sees("Not saved")
	cut("")
	v.Tap("ok")
	v.deal("B", "3 5")

	cut("now") // while it was in the background, and so before any tap
	Ask[bool](v.Tab, `document.dispatchEvent(new Event("visibilitychange"))`)
	v.Until(`sessionStorage.loads === "3" && ` + started)
	v.deal("tie", "3 5")
	time.Sleep(time.Second)
	v.Until(`sessionStorage.loads === "3"`)
}
