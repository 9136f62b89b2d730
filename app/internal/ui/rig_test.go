package ui

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/host/headless"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// size is that of a window, and position a place in it.
type (
	size     struct{ Width, Height float32 }
	position struct{ X, Y float32 }
)

var (
	tablet        = size{1280, 800}
	tabletUpright = size{800, 1280}
	phone         = size{360, 740}
	phoneOnSide   = size{740, 360}
)

// rig is the app on the headless host, with a real database, and with the clock in the test's hands.
type rig struct {
	*app
	device *headless.Host
	t      testing.TB
	dir    string
	size   size
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t, dir: t.TempDir(), size: tablet}
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *rig) start() {
	options, now := Options{Data: r.dir, Version: "1.0.0", Language: "en"}, time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC)
	if r.app != nil {
		options, now = r.options, r.device.Now()
	}
	r.device = headless.New(now)
	r.app = newApp(r.device, options)
	r.resize(r.size)
}

func (r *rig) stop() {
	if err := r.close(); err != nil {
		r.t.Error(err)
	}
}

// settle runs what has been posted to the UI's goroutine.
func (r *rig) settle() { r.device.RunPosted() }

// until runs what other goroutines post, until something is so.
func (r *rig) until(so func() bool) {
	r.t.Helper()
	if !r.device.RunUntil(so) {
		r.t.Fatalf("nothing more happens; the screen says:\n%s", r.text())
	}
}

// wait moves the clock on, ending any animation that would have ended.
func (r *rig) wait(d time.Duration) { r.device.Wait(d) }

// key strikes keys, a second apart.
func (r *rig) key(keys ...host.Key) {
	for _, key := range keys {
		r.device.Key(key)
		r.wait(time.Second)
	}
}

func (r *rig) restart() {
	r.stop()
	r.start()
}

func (r *rig) resize(size size) {
	r.size = size
	r.device.Resize(size.Width, size.Height)
	r.settle()
}

func (r *rig) control(id string) (kit.Control, bool) {
	controls := r.Frame().Controls
	if i := slices.IndexFunc(controls, func(c kit.Control) bool { return c.ID == id }); i >= 0 {
		return controls[i], true
	}
	return kit.Control{}, false
}

func (r *rig) has(id string) bool {
	_, found := r.control(id)
	return found
}

// find is the middle of a control, after turning the page to it if need be.
func (r *rig) find(id string) position {
	r.t.Helper()
	for _, way := range []string{"scroll down", "scroll up"} {
		for {
			c, found := r.control(id)
			if shown := c.Rect.Within(c.Clip); found && shown.H >= 20 {
				return position{(shown.X + shown.W/2) * r.Zoom(), (shown.Y + shown.H/2) * r.Zoom()}
			}
			if !r.has(way) {
				break
			}
			r.tap(way)
		}
	}
	var ids []string
	for _, c := range r.Frame().Controls {
		ids = append(ids, c.ID)
	}
	r.t.Fatalf("no control %q among %q; the screen says:\n%s", id, ids, r.text())
	return position{}
}

// touch taps a control with no time passing.
func (r *rig) touch(id string) {
	r.t.Helper()
	at := r.find(id)
	r.device.Tap(at.X, at.Y)
	r.settle()
}

// tap taps controls, a second apart.
func (r *rig) tap(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.touch(id)
		r.wait(time.Second)
	}
}

// deal taps what marks one deal, after the time that it takes to play.
func (r *rig) deal(ids ...string) {
	r.t.Helper()
	r.wait(2 * time.Minute)
	r.tap(ids...)
}

// write types into a field, after what it holds.
func (r *rig) write(id, text string) {
	r.t.Helper()
	r.find(id)
	c, _ := r.control(id)
	c.Tap()
	r.settle()
	r.device.Type(text)
	r.settle()
}

// text is all that the screen says, a text a line.
func (r *rig) text() string {
	var lines []string
	for _, w := range r.Frame().Texts {
		lines = append(lines, strings.NewReplacer("-\n", "-", "\n", " ", "\u00a0", " ").Replace(w.Text))
	}
	return strings.Join(lines, "\n")
}

func (r *rig) sees(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.t.Fatalf("%q is not on the screen, which says:\n%s", text, r.text())
		}
	}
}

func (r *rig) seesNo(text string) {
	r.t.Helper()
	if strings.Contains(r.text(), text) {
		r.t.Fatalf("%q is on the screen, which says:\n%s", text, r.text())
	}
}

// table is the match on the table, which must be the screen on show.
func (r *rig) table() *table.Table {
	r.t.Helper()
	s, ok := r.Top().(*tableScreen)
	if !ok {
		r.t.Fatalf("not at the table; the screen says:\n%s", r.text())
	}
	return s.t
}

// stands checks the counts on the table, and that the database agrees.
func (r *rig) stands(left ...int) {
	r.t.Helper()
	saved, _, err := r.db.Load(r.table().Match.ID)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, got := range []scoring.Counts{r.table().Score.Now.Left, saved.Match.Score().Now.Left} {
		if !slices.Equal(got[:len(left)], left) {
			r.t.Fatalf("the counts are %v, want %v", got, left)
		}
	}
}

// sit puts the match of a file's text on the table.
func (r *rig) sit(text string) {
	r.t.Helper()
	file, err := scoring.Read(strings.NewReader(text))
	if err != nil {
		r.t.Fatal(err)
	}
	r.startMatch(file.Matches[0])
	r.wait(time.Second)
}

// shot saves the screen in the folder COUILLON_SHOTS, if that is set, for someone to look at.
func (r *rig) shot(name string) {
	dir := os.Getenv("COUILLON_SHOTS")
	if dir == "" {
		return
	}
	file, err := os.Create(filepath.Join(dir, fmt.Sprintf("%s.png", strings.ReplaceAll(name, " ", "_"))))
	if err != nil {
		r.t.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, r.device.Screenshot()); err != nil {
		r.t.Fatal(err)
	}
}
