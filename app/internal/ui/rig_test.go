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

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

var (
	tablet        = fyne.NewSize(1280, 800)
	tabletUpright = fyne.NewSize(800, 1280)
	phone         = fyne.NewSize(360, 740)
	phoneOnSide   = fyne.NewSize(740, 360)
)

// rig is the app on Fyne's test driver, with real widgets and a real database,
// and with the clock in the test's hands.
type rig struct {
	*app
	t          testing.TB
	dir        string
	size       fyne.Size
	now        time.Time
	alarms     map[*func()]time.Time
	posted     chan func()
	animations []*fyne.Animation
	blanking   []bool // each time that the app asked to stay awake, or not
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t, dir: t.TempDir(), size: tablet, now: time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC)}
	test.NewTempApp(t)
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *rig) start() {
	alarms, posted := map[*func()]time.Time{}, make(chan func(), 1000)
	r.alarms, r.posted = alarms, posted
	world := kit.World{
		Now: func() time.Time { return r.now },
		After: func(d time.Duration, ring func()) func() bool {
			alarms[&ring] = r.now.Add(d)
			return func() bool { delete(alarms, &ring); return true }
		},
		Post:    func(f func()) { posted <- f },
		Animate: func(a *fyne.Animation) { r.animations = append(r.animations, a) },
	}
	options := Options{Data: r.dir, Version: "1.0.0", Language: "en"}
	if r.app != nil {
		options = r.options
	}
	r.app = newApp(test.NewWindow(nil), world, options)
	r.setAwake = func(awake bool) { r.blanking = append(r.blanking, awake) }
	r.resize(r.size)
}

func (r *rig) stop() {
	r.Window.Close()
	if err := r.close(); err != nil {
		r.t.Error(err)
	}
}

func (r *rig) restart() {
	r.stop()
	r.start()
}

func (r *rig) resize(size fyne.Size) {
	r.size = size
	r.Window.Resize(size)
	r.settle()
}

// settle runs what has been posted to the UI's goroutine.
func (r *rig) settle() {
	for len(r.posted) > 0 {
		(<-r.posted)()
	}
}

// until runs what other goroutines post, until something is so.
func (r *rig) until(so func() bool) {
	r.t.Helper()
	for r.settle(); !so(); {
		select {
		case f := <-r.posted:
			f()
		case <-time.After(time.Minute):
			r.t.Fatalf("nothing more happens; the screen says:\n%s", r.text())
		}
	}
}

// wait moves the clock on, ending any animation that would have ended.
func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	for d >= kit.MotionTime && len(r.animations) > 0 {
		a := r.animations[0]
		r.animations = r.animations[1:]
		a.Tick(1)
	}
	for ring, due := range r.alarms {
		if !due.After(r.now) {
			delete(r.alarms, ring)
			(*ring)()
		}
	}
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
func (r *rig) find(id string) fyne.Position {
	r.t.Helper()
	for _, way := range []string{"scroll down", "scroll up"} {
		for {
			c, found := r.control(id)
			if shown := c.Rect.Within(c.Clip); found && shown.H >= 20 {
				return fyne.NewPos((shown.X+shown.W/2)*r.Zoom(), (shown.Y+shown.H/2)*r.Zoom())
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
	return fyne.Position{}
}

// touch taps a control with no time passing.
func (r *rig) touch(id string) {
	r.t.Helper()
	test.TapCanvas(r.Window.Canvas(), r.find(id))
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

// key strikes keys, a second apart.
func (r *rig) key(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := r.Window.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			r.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		r.wait(time.Second)
	}
}

// write types into a field, after what it holds.
func (r *rig) write(id, text string) {
	r.t.Helper()
	r.find(id)
	c, _ := r.control(id)
	c.Tap()
	r.settle()
	test.Type(r.Window.Canvas().Focused(), text)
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
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, r.Window.Canvas().Capture()); err != nil {
		r.t.Fatal(err)
	}
}
