package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func axeSource(t *testing.T) string {
	root, err := repository()
	must(t, err)
	source, err := os.ReadFile(filepath.Join(root, "build/_node/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skip("axe-core is missing; make test installs it")
	}
	must(t, err)
	return string(source)
}

// It clicks the elements themselves, with no finger, as a screen reader does.
func TestAScreenReaderCanUseTheMainScreens(t *testing.T) {
	axe := axeSource(t)
	v := open(t, Tablet)
	Ask[bool](v.Tab, axe+"; true")
	click := func(ids ...string) {
		t.Helper()
		for _, id := range ids {
			v.Find(id)
			Ask[bool](v.Tab, control(id)+".click(), true")
		}
	}
	audit := func(once string) {
		t.Helper()
		v.Find(once)
		for _, fault := range Ask[[]string](v.Tab, `axe.run({preload: false}).then(({violations}) => violations.map((v) => v.id + ": " + v.nodes.map((node) => node.html)))`) {
			t.Errorf("on the screen with %q: %s", once, fault)
		}
	}
	audit("force")
	click("settings")
	audit("about")
	if focused := Ask[string](v.Tab, "document.activeElement.outerHTML"); !strings.Contains(focused, ">Settings</h1>") {
		t.Errorf("a new screen starts at %s", focused)
	}
	click("back", "force")
	audit("seat 0")
	click("names")
	audit("player 0")
	click("done", "seat 0", "A")
	v.HasCounts("4 6")
	audit("tie")
	if got := strings.ReplaceAll(v.status(), "\u00a0", " "); !strings.HasPrefix(got, "Deal 1 · ") || !strings.HasSuffix(got, "Us 4 · Them 6 · Dealer on my left") {
		t.Errorf("the deal is announced as %q", got)
	}
	v.Until(control("A") + `.textContent.startsWith("Us, ") && ` + control("B") + `.textContent.startsWith("Them, ")`)
	click("deals")
	audit("deal 1")
	click("back")
	v.Find("more")
	click("more")
	audit("abandon")
	click("rules", "rulebook")
	audit("scroll down")
	click("back")
	v.Find("rulebook")
	click("back")
	v.Find("abandon")
	click("back", "boards", "history")
	audit("statistics")
	for _, kind := range []string{"evening", "match"} {
		v.Until(`(node => node && (node.click(), true))(document.querySelector('[data-id^="` + kind + ` "]'))`)
	}
	v.Until(`document.querySelector("[type=range]")?.value === "1"`)
	audit("deal 1")
	Ask[bool](v.Tab, `(slider => { slider.value = 0; return slider.dispatchEvent(new Event("input")) })(document.querySelector("[type=range]"))`)
	click("back")
	v.Until(`document.querySelector('[data-id^="match "]')`)
	click("back", "backup")
	audit("make backup")
	click("back")
	v.Find("bin")
	click("back", "tournaments")
	v.Until(`!` + control("play"))
	audit("back")
}

// voices stands in for the device's speech, with some voices, and notes what is said in which.
func voices(list string) string {
	return `window.said = [];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
		Object.defineProperty(window, "speechSynthesis", { value: {
			getVoices: () => ` + list + `, cancel() {}, speak({ text, voice }) { said.push(voice.name + ": " + text.replaceAll("\u00a0", " ")) },
		} });`
}

func TestDealsAreSaidOnlyInTheDevicesOwnVoice(t *testing.T) {
	const remote = `{ name: "cloud", lang: "en-US", default: true, localService: false }`
	v := prepare(t, Tablet)
	v.BeforeEachPage(voices(`[` + remote + `, { name: "own", lang: localStorage.voice ?? "fr_BE", localService: true }]`))
	v.Open(v.server.URL).Tap("settings")
	if v.Find("about"); v.Has("speaks") {
		t.Error("speech is offered with no voice of the device's own for the language")
	}
	Ask[string](v.Tab, `localStorage.voice = "en_GB"`)
	v.Open(v.server.URL).Tap("settings", "speaks", "back")
	v.playForce(1)
	v.Tap("undo")
	v.Until(`said.join("|") === "own: |own: Deal 1. we won. Us 4. Them 6. Dealer on my left|own: Undone. Us 5. Them 5. I deal"`)
}
