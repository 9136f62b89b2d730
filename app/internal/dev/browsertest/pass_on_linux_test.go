package browsertest

import (
	"bytes"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"couillon/app/internal/dev/site"
)

func TestAGameIsPassedOnAndSurvivesAnIPadsHomeScreen(t *testing.T) {
	v := prepare(t, Tablet)
	v.BeforeEachPage(`navigator.canShare = () => true; navigator.share = async ({ url }) => { window.shared = url };`)
	v.Open(v.server.URL).Tap("find game", "answer 6", "answer named", "answer doubled", "answer 13", "answer numbers", "confirm", "seat 0", "boards", "pass on", "share link")
	v.Until(`window.shared === document.querySelector("[data-link]").dataset.link`)
	link := Ask[string](v.Tab, "shared")
	v.browser.Kill()

	// Safari adds the page's own address to the home screen if the manifest names none.
	tab := StartChromium(t, Profile(t)).NewTab(Tablet)
	Call(tab, emulation.SetUserAgentOverride, iPad)
	tab.Open(link).Sees("The Eifel’s Kujong from 13")
	tab.Tap("confirm")
	tab.Sees("Add to Home Screen")
	tab.Picture("tablet welcome")
	tab.Until(`history.state?.depth !== 1 && fetch(document.querySelector("link[rel=manifest]").href).then((r) => r.json()).then((m) => m.name && !m.start_url)`)
	added := Ask[string](tab, "location.href")
	tab.Tap("play here", "play", "seat 0")
	tab.HasCounts("13 13")
	tab.Go("about:blank")
	tab.Open(added).HasCounts("13 13") // as after a reload
	tab.Close()

	home := StartChromium(t, Profile(t)).NewTab(Tablet)
	Call(home, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: strings.Replace(iPad.UserAgent, "17.0", "18.4", 1)})
	home.BeforeEachPage(`navigator.standalone = true`)
	home.Open(added).Tap("confirm")
	home.Sees("Our game · The Eifel’s Kujong from 13")
	home.Tap("other games", "force", "seat 0")
	home.deal("A", "4 6")
	home.Go("about:blank")
	home.Open(added).HasCounts("4 6") // every launch has that address, and only the first offers the game
}

func TestThePageHasAPreviewForAChat(t *testing.T) {
	needsBrowser(t)
	files := Site(t)
	for _, tag := range []string{`"og:title" content="Couillon`, `"og:description" content="The chalk slate`, site.Preview + `">`} {
		if !bytes.Contains(files[site.Page], []byte(tag)) {
			t.Errorf("the page lacks %s", tag)
		}
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(files[site.Preview])); err != nil || size.Width != 1200 {
		t.Errorf("the picture is %+v (%v)", size, err)
	}
}
