package browsertest

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"couillon/app/internal/model/link"
	"couillon/app/internal/model/sample"
)

// newDesk is a laptop on the first draft of a Malmedy tournament, of two rounds of eight deals.
func newDesk(t *testing.T, players int, options ...chromedp.ExecAllocatorOption) *visit {
	needsBrowser(t)
	v := &visit{server: Serve(t), profile: Profile(t)}
	v.browser = StartChromium(t, v.profile, options...)
	v.Tab = v.browser.FirstTab()
	Call(v.Tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1280, Height: 1000, DeviceScaleFactor: 1})
	v.Open(v.server.URL)
	v.click("tournaments", "new tournament", "rounds less")
	v.Sees("3 rounds")
	v.click("rounds less")
	v.Sees("2 rounds")
	v.click("done")
	for _, name := range sample.Names(players) {
		v.Find("add")
		Ask[bool](v.Tab, control("name")+".focus(), true")
		v.press(name + "\r")
		v.Sees("Added: " + name)
	}
	v.click("done", "next")
	return v
}

// click works controls as a mouse does, with the user's leave to open a window.
func (tab *Tab) click(ids ...string) {
	tab.t.Helper()
	for _, id := range ids {
		nextDealIsDue()
		at := tab.Find(id)
		must(tab.t, chromedp.Do(tab.Context, chromedp.MouseClickXY(at.X, at.Y)))
	}
}

func (tab *Tab) link() string {
	tab.t.Helper()
	tab.Find("code")
	return Ask[string](tab, control("code")+".dataset.link")
}

// playRound has seat 0 deal first. It takes a tap for each deal, and two more.
func (tab *Tab) playRound(winners string) {
	tab.t.Helper()
	tab.Tap("seat 0")
	for number, winner := range winners {
		tab.Find("tie")
		nextDealIsDue()
		tab.Tap(string(winner))
		tab.Until(fmt.Sprintf(`/^Deal.%d /.test(document.querySelector("[role=status]").textContent) || %s`, number+1, control("hand in")))
	}
	nextDealIsDue()
	tab.Tap("hand in")
}

func TestTwoRoundsOnTwoPhonesFromPaperToCamera(t *testing.T) {
	film := filepath.Join(t.TempDir(), "camera.y4m")
	desk := newDesk(t, 8, fakeCamera(film)...)
	desk.click("everyone is here", "table 1", "ticket")
	onScreen := desk.link()
	desk.Picture("ticket at the desk")
	desk.click("back", "back", "more")
	desk.Find("slips pdf")
	printed := desk.codesOnPaper(desk.downloadBy(func() { desk.click("slips pdf") }, "*.pdf"))
	Call(desk.Tab, page.BringToFront, struct{}{})
	desk.click("ok", "back")
	var tickets [2][2]string
	for _, text := range printed {
		ticket, err := link.Read(text)
		must(t, err)
		tickets[ticket.(link.Ticket).Round][ticket.(link.Ticket).Table] = text
	}
	if len(printed) != 4 || tickets[0][1] != onScreen || !strings.HasPrefix(onScreen, desk.server.URL+"#") {
		t.Fatalf("the slips have %q, and the screen %q", printed, onScreen)
	}

	// In Malmedy each deal takes 1 off the winners, and takers who lose add 1. B takes the odd deals.
	rounds := [2][2]struct{ winners, result string }{
		{{"AAAAAAAA", "5 – 17"}, {"BABABABA", "9 – 9"}},
		{{"BBBBBBBB", "17 – 5"}, {"AABABABA", "8 – 11"}},
	}
	phones := []*Chromium{StartChromium(t, Profile(t)), StartChromium(t, Profile(t))}
	var tabs [2]*Tab
	for round, tables := range rounds {
		var screens []image.Image
		for table, play := range tables {
			earlier := tabs[table]
			if round == 0 || table == 0 { // a camera opens a new tab. The other phone reuses its own
				tabs[table] = phones[table].NewTab(Phone)
			}
			phone := tabs[table].Open(tickets[round][table])
			phone.Sees(fmt.Sprintf("Table %d · Round %d", table+1, round+1))
			if earlier != nil && earlier != phone {
				earlier.Sees("moved to a newer tab")
			}
			phone.Picture("who deals by ticket")
			phone.playRound(play.winners)
			phone.Sees(fmt.Sprintf("Table %d: %s", table+1, play.result))
			screens = append(screens, phone.Picture(fmt.Sprint("result of round ", round+1)))
		}
		filmPhones(t, film, screens...)
		desk.click("scan")
		desk.Sees("All results are in")
		Ask[bool](desk.Tab, `[window.camera] = `+control("camera")+`.srcObject.getTracks(), true`)
		desk.click("close")
		desk.Until(`window.camera.readyState === "ended"`)
		desk.click("next")
		desk.server.GoOffline() // from here on, nothing needs the network
	}
	desk.Sees("Final standings")

	tabs[1].Go(desk.server.URL)
	tabs[1].Sees("Table 2: 8 – 11")
	result := tabs[1].link()
	tabs[1].Tap("back", "history", "players")
	if text := Ask[string](tabs[1], allText); slices.ContainsFunc(sample.Names(8), func(name string) bool { return strings.Contains(text, name) }) {
		t.Errorf("the phone's players are:\n%s", text)
	}
	for round, tables := range rounds {
		desk.click("back", fmt.Sprint("round ", round))
		for table, play := range tables {
			desk.Find(fmt.Sprint("table ", table))
			card, counts := Ask[string](desk.Tab, control(fmt.Sprint("table ", table))+".textContent"), strings.Split(play.result, " – ")
			if _, after, found := strings.Cut(card, ", "+counts[0]+", "); !found || !strings.Contains(after, ", "+counts[1]+", ") {
				t.Errorf("round %d has %q, want %s", round+1, card, play.result)
			}
		}
	}
	desk.press(result + "\r")
	desk.Sees("Table 2 was in already")
	if requests := strings.Join(desk.server.Requests(), " "); strings.Contains(requests, "T1") || strings.Contains(requests, "R1") {
		t.Errorf("the host saw a link: %s", requests)
	}
}

// pageAt is the open page whose address has some text in it, or nil.
func (c *Chromium) pageAt(address string) *target.Info {
	all, err := chromedp.Targets(c.ctx)
	must(c.t, err)
	for _, info := range all {
		if info.Type == "page" && strings.Contains(info.URL, address) {
			return info
		}
	}
	return nil
}

// openedWindow waits for a page that the app opens.
func (c *Chromium) openedWindow(address string) *Tab {
	var opened *target.Info
	if !until(func() bool { opened = c.pageAt(address); return opened != nil }) {
		c.t.Fatalf("no window opened at %s", address)
	}
	ctx, _ := chromedp.NewContext(c.ctx, chromedp.WithTargetID(opened.TargetID)) // it ends with the browser
	must(c.t, chromedp.Do(ctx))
	return newTab(c.t, ctx)
}

func TestTheProjectorStaysUpInASecondWindow(t *testing.T) {
	desk := newDesk(t, 8, chromedp.Flag("disable-popup-blocking", false))
	desk.click("announce")
	desk.Sees("2 results missing")
	desk.click("projector")
	room := desk.browser.openedWindow("second-window")
	room.Sees("2 tables are playing")
	desk.click("table 0")
	desk.Find("key 5")
	desk.press("5\r17\r")
	room.Sees("still playing: table 2")
	if picture := room.Picture("projector window"); differingPixels(picture, image.NewGray(picture.Bounds()), picture.Bounds()) == 0 {
		t.Error("the window is black")
	}
	desk.click("more", "clock", "start")
	room.Sees("44:5")
	room.click("close")
	if !until(func() bool { return desk.browser.pageAt("second-window") == nil }) {
		t.Fatal("the window stays open")
	}
	desk.click("projector")
	desk.browser.openedWindow("second-window").Sees("still playing: table 2")

	desk.click("back")
	desk.downloadBy(func() { desk.click("seating pdf") }, "*.pdf")
	desk.click("view")
	paper := desk.browser.openedWindow("blob:")
	if !until(func() bool {
		picture := paper.Picture("paper opened")
		return differingPixels(picture, image.White, picture.Bounds()) < picture.Bounds().Dx()*picture.Bounds().Dy()*9/10
	}) {
		t.Error("no white page shows")
	}
}

func TestTheAppAnswersDuringADraw(t *testing.T) {
	desk := newDesk(t, 14)
	desk.click("back", "set-up")
	desk.Find("rounds more")
	Ask[bool](desk.Tab, `Array.from({length: 20}, () => `+control("rounds more")+`.click()), true`)
	desk.Sees("22 rounds")
	desk.click("done")
	desk.Sees("Drawing the tables")
	Call(desk.Tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 400, Height: 800, DeviceScaleFactor: 1})
	const text = `document.querySelector("#elements > p")`
	desk.Until(text + `?.getBoundingClientRect().right < 400 || ` + control("round 0"))
	if says := Ask[string](desk.Tab, allText); !strings.Contains(says, "Drawing the tables") {
		t.Errorf("the screen followed the window only after the draw:\n%s", says)
	}
	desk.Find("round 0")
}

func TestTheBellSoundsThreeStrokes(t *testing.T) {
	v, files := prepare(t, Tablet), maps.Clone(Site(t))
	root, err := repository()
	must(t, err)
	bell, err := os.ReadFile(filepath.Join(root, "web", "bell.js")) // in the page it is out of a test's reach
	must(t, err)
	files["bell.js"] = bell
	v.server.Publish(files)
	v.Open(v.server.URL)
	loudness := Ask[[]float64](v.Tab, `(async () => {
		const recording = new OfflineAudioContext(1, 4 * 8000, 8000);
		window.AudioContext = function () { return recording; };
		(await import("./bell.js")).ring();
		const samples = (await recording.startRendering()).getChannelData(0);
		return [0, 1, 2, 3].map((second) => Math.max(...samples.subarray(second * 8000 + 100, second * 8000 + 500)));
	})()`)
	if slices.Min(loudness[:3]) < 0.5 || loudness[3] != 0 {
		t.Errorf("at each second it is as loud as %v", loudness)
	}
}
