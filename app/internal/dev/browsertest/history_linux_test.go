package browsertest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/storage"

	"couillon/scoring"
)

// dealsShown is the number of the deal that the table last announced.
func (tab *Tab) dealsShown() int {
	number := regexp.MustCompile(`^Deal\D(\d+)`).FindStringSubmatch(tab.status())
	if number == nil {
		return 0
	}
	n, _ := strconv.Atoi(number[1]) // it is digits
	return n
}

func TestEveryShownDealOutlastsAKill(t *testing.T) {
	v, random := open(t, Tablet), rand.New(rand.NewPCG(1, 2))
	v.playForce(0)
	saving := time.Now()
	v.Tap("tie")
	v.Sees("Deal 1 ·")
	took, tapped := time.Since(saving), 1
	for round := range 6 {
		nextDealIsDue()
		v.Tap("tie")
		tapped++
		if round%2 == 0 { // the very moment that it shows
			v.Until(fmt.Sprintf(`new Promise((done) => { const look = () => /^Deal.%d /.test(document.querySelector("[role=status]").textContent) ? done(true) : setTimeout(look); look() })`, tapped))
		} else {
			time.Sleep(time.Duration(random.Float64() * float64(took) / 2))
		}
		shown := v.dealsShown()
		v.reopen()
		kept := v.dealsShown()
		if kept < shown || kept > tapped {
			t.Fatalf("round %d: %d deals were tapped and %d shown, and %d are there", round, tapped, shown, kept)
		}
		tapped = kept
	}
}

func TestADealThatFindsTheQuotaFullIsNotShown(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	v.restart()
	Call(v.Tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.server.Origin, QuotaSize: new(1.0)})
	v.Open(v.server.URL).HasCounts("4 6")
	v.Tap("A")
	v.Sees("The disk is full")
	v.Picture("tablet full")
	v.Tap("ok")
	v.HasCounts("4 6")
	v.reopen() // with room again
	v.HasCounts("4 6")
	v.deal("A", "3 6")
}

func TestASecondTabSaysSoUntilTheFirstHasClosed(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(1)
	second := v.browser.NewTab(Phone).Open(v.server.URL)
	second.Sees("Couillon is already open in another tab")
	second.Picture("phone other tab")
	v.Close()
	second.Tap("retry")
	second.HasCounts("4 6")
	second.deal("A", "3 6")
	second.Picture("phone table")
}

func TestBackupsMoveBothWays(t *testing.T) {
	const summer, winter = "00000000-0000-4000-8000-000000000007", "00000000-0000-4000-8000-000000000001"
	const summerMatch = `{"id":"` + summer + `","variant":"force","started":"2026-07-04T19:14:00Z","players":["Zoë","<b>Léon</b>","Odile","Marcel"],"deals":[{"result":"A"}]}`
	winterMatch := strings.NewReplacer(summer, winter, "07-04T19:14", "01-04T19:15").Replace(summerMatch)
	home := t.TempDir()
	native(t, []byte(`{"matches":[`+summerMatch+","+winterMatch+"]}"), "import", "-data", home, "-")

	v := prepare(t, Tablet)
	Call(v.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Brussels"})
	v.Open(v.server.URL).playForce(2)
	v.Tap("boards", "history", "backup")
	v.Sees("Only on this device: 1 evening")
	v.Picture("tablet backup")
	v.Pick("restore", []byte("{no backup"))
	v.Sees("Nothing was changed")
	v.Tap("ok")
	v.Pick("restore", native(t, nil, "export", "-data", home))
	v.Tap("confirm")
	v.Sees("Restored")
	v.Tap("ok", "back")
	v.Sees("<b>Léon</b>")
	v.Picture("tablet history")
	for id, localTime := range map[string]string{summer: "21:14", winter: "20:15"} {
		v.Tap("evening " + id)
		v.Sees(localTime)
		v.Tap("back")
	}

	v.Tap("backup")
	fromWeb := v.download("make backup", "couillon-backup-*.json")
	v.Sees("among your downloads")
	v.Tap("arrived")
	v.Sees("Last backup")
	native(t, fromWeb, "import", "-data", home, "-")
	both := native(t, nil, "export", "-data", home)
	file, err := scoring.Read(bytes.NewReader(both))
	must(t, err)
	if scored := native(t, both, "score", "-json", "-"); len(file.Matches) != 3 || !bytes.Equal(scored, native(t, fromWeb, "score", "-json", "-")) || !bytes.Contains(scored, []byte(`"left":[3,6]`)) {
		t.Errorf("the native history has %d matches:\n%s", len(file.Matches), scored)
	}
}

func TestALongRestoreShowsProgressAndTakesACancel(t *testing.T) {
	v := open(t, Tablet)
	match := `{"variant":"force","deals":[` + strings.Repeat(`{"result":"tie"},`, 20) + `{"result":"A"}]}`
	v.Tap("history", "backup")
	v.Pick("restore", []byte(`{"matches":[`+strings.Repeat(match+",", 20_000)+match+"]}"))
	v.Sees("Reading the file")
	v.Tap("cancel")
	v.Find("make backup")
	v.Tap("back", "back")
	v.Find("force")
	if Ask[bool](v.Tab, `document.querySelector('[data-id^="open "]') !== null`) {
		t.Error("the matches were restored all the same")
	}
}

// withStorage runs a script with the IndexedDB in which package browserdisk keeps its files.
func withStorage(script string) string {
	return `(async () => {
		const result = (request) => new Promise((done, fail) => { request.onsuccess = () => done(request.result); request.onerror = fail });
		const db = await result(indexedDB.open("couillon"));
		const store = (name) => db.transaction(name, "readwrite").objectStore(name);
		try { ` + script + ` } finally { db.close() }
	})()`
}

func TestADamagedHistoryIsRepairedFromItsSnapshot(t *testing.T) {
	v := open(t, Tablet)
	v.playForce(len(forceMatch))
	v.Until(withStorage(`return (await result(store("entries").getAllKeys())).some((path) => /snapshots.*Z\.db$/.test(path))`))
	v.restart()
	v.Go(v.server.URL + "chalk-licence.txt")
	v.Until(`location.pathname.endsWith(".txt")`)
	// The database is the oldest file, and a block's key starts with its file's number.
	v.Until(withStorage(`const keys = await result(store("blocks").getAllKeys());
		for (const key of keys.filter((key) => Math.floor(key / 2 ** 32) === Math.floor(keys[0] / 2 ** 32))) {
			const block = await result(store("blocks").get(key));
			await result(store("blocks").put(new Uint8Array(block).fill(0x55).buffer, key));
		}
		return true`))
	v.Open(v.server.URL)
	v.Sees("There is a good safety copy with 1 match")
	v.Tap("repair")
	v.Sees("The history now holds 1 match. Whether anything is lost cannot be told.")
	v.Tap("ok")
	v.HasCounts("0 6")
}
