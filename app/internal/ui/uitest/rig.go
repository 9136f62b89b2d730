package uitest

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
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// Size is that of a window, and Position a place in it.
type (
	Size     struct{ Width, Height float32 }
	Position struct{ X, Y float32 }
)

// The sizes at which screens are audited.
var (
	Tablet        = Size{1280, 800}
	TabletUpright = Size{800, 1280}
	Phone         = Size{360, 740}
	PhoneOnSide   = Size{740, 360}
)

// SmallPhone is the smallest screen that is not reduced.
var SmallPhone = Size{360, 640}

// Rig is the app on the headless host, with a real database, and with the clock in the test's hands.
type Rig struct {
	*services.App
	Device *headless.Host
	T      testing.TB
	Dir    string
	Size   Size

	Storage       host.Storage // of the device, from the next start
	HasShareSheet bool         // likewise

	PanicsExpected bool // unless this is set, a panic in a screen fails the test
}

// New starts the app on an empty data folder, on a tablet, in English.
func New(t testing.TB) *Rig {
	skipUnderRaceDetector(t)
	r := &Rig{T: t, Dir: t.TempDir(), Size: Tablet}
	r.Start()
	t.Cleanup(func() {
		r.Stop()
		if log := r.LogText(); !r.PanicsExpected && strings.Contains(log, "panic=") {
			t.Errorf("a screen panicked:\n%s", strings.ReplaceAll(log, `\n`, "\n"))
		}
	})
	return r
}

// NewLayoutOnly is a rig that paints nothing, for speed.
func NewLayoutOnly(t testing.TB) *Rig {
	r := New(t)
	r.LayoutOnly = true
	return r
}

// Start launches the app, again if it has been stopped.
func (r *Rig) Start() {
	layoutOnly := r.App != nil && r.LayoutOnly
	options, now := services.Options{Data: r.Dir, Version: "1.0.0", Language: "en"}, time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC)
	if r.App != nil {
		options, now = r.Options, r.Device.Now()
	}
	r.Device = headless.New(now)
	r.Device.Storage = r.Storage
	device := host.Host(r.Device)
	if r.HasShareSheet {
		device = headless.Sharing{Host: r.Device}
	}
	r.App = ui.Launch(device, options)
	r.LayoutOnly = layoutOnly
	if _, isBenchmark := r.T.(*testing.B); !isBenchmark {
		r.WatchDrawing = r.watchDrawing
	}
	r.Resize(r.Size)
}

// LogText is all that the log of faults holds.
func (r *Rig) LogText() string {
	var text strings.Builder
	_, err := r.Log.WriteTo(&text)
	r.Must(err)
	return text.String()
}

// Stop closes the app.
func (r *Rig) Stop() {
	if err := r.CloseStore(); err != nil {
		r.T.Error(err)
	}
}

// RunPosted runs what has been posted to the UI's goroutine. Like a user, it sits out a draw.
func (r *Rig) RunPosted() {
	r.Device.RunPosted()
	if r.WaitScreenShown() {
		r.Until(func() bool { return !r.WaitScreenShown() })
	}
}

// Until runs what other goroutines post, until something is so.
func (r *Rig) Until(so func() bool) {
	r.T.Helper()
	if !r.Device.RunUntil(so) {
		r.T.Fatalf("nothing more happens; the screen says:\n%s", r.Text())
	}
}

// Wait moves the clock on, ending any animation that would have ended.
func (r *Rig) Wait(d time.Duration) { r.Device.Wait(d) }

// Key strikes keys, a second apart.
func (r *Rig) Key(keys ...host.Key) {
	for _, key := range keys {
		r.Device.Key(key)
		r.RunPosted()
		r.Wait(time.Second)
	}
}

// Restart stops and starts the app.
func (r *Rig) Restart() {
	r.Stop()
	r.Start()
}

// Resize gives the window another size.
func (r *Rig) Resize(size Size) {
	r.Size = size
	r.Device.Resize(size.Width, size.Height)
	r.RunPosted()
}

// Control is the control with an ID, if the screen has it.
func (r *Rig) Control(id string) (kit.Control, bool) {
	controls := r.Frame().Controls
	if i := slices.IndexFunc(controls, func(c kit.Control) bool { return c.ID == id }); i >= 0 {
		return controls[i], true
	}
	return kit.Control{}, false
}

// Has reports whether the screen has a control.
func (r *Rig) Has(id string) bool {
	_, found := r.Control(id)
	return found
}

// Find is the middle of a control, after turning the page to it if need be.
func (r *Rig) Find(id string) Position {
	r.T.Helper()
	for _, way := range []string{"scroll down", "scroll up"} {
		for {
			c, found := r.Control(id)
			if shown := c.Rect.Within(c.Clip); found && shown.H >= 20 {
				return Position{(shown.X + shown.W/2) * r.Zoom(), (shown.Y + shown.H/2) * r.Zoom()}
			}
			if !r.Has(way) {
				break
			}
			r.Tap(way)
		}
	}
	var ids []string
	for _, c := range r.Frame().Controls {
		ids = append(ids, c.ID)
	}
	r.T.Fatalf("no control %q among %q; the screen says:\n%s", id, ids, r.Text())
	return Position{}
}

// TapAtOnce taps a control with no time passing.
func (r *Rig) TapAtOnce(id string) {
	r.T.Helper()
	at := r.Find(id)
	r.Device.Tap(at.X, at.Y)
	r.RunPosted()
}

// Tap taps controls, a second apart.
func (r *Rig) Tap(ids ...string) {
	r.T.Helper()
	for _, id := range ids {
		r.TapAtOnce(id)
		r.Wait(time.Second)
	}
}

// Deal taps what records one deal, after the time that it takes to play.
func (r *Rig) Deal(ids ...string) {
	r.T.Helper()
	r.Wait(2 * time.Minute)
	r.Tap(ids...)
}

// Write types into a field, after what it holds.
func (r *Rig) Write(id, text string) {
	r.T.Helper()
	r.Find(id)
	c, _ := r.Control(id)
	r.Act("answer a tap", c.Tap)
	r.RunPosted()
	r.Device.Type(text)
	r.RunPosted()
}

// Erase empties a field.
func (r *Rig) Erase(id string) {
	r.T.Helper()
	r.Write(id, "")
	for r.Device.Window().Focused.Text != "" {
		r.Device.Key(host.KeyBackspace)
	}
}

// Text is all that the screen says, a text a line.
func (r *Rig) Text() string {
	var lines []string
	for _, w := range r.Frame().Texts {
		lines = append(lines, strings.NewReplacer("-\n", "-", "\n", " ", "\u00a0", " ").Replace(w.Text))
	}
	return strings.Join(lines, "\n")
}

// Sees checks that the screen says some texts.
func (r *Rig) Sees(texts ...string) {
	r.T.Helper()
	for _, text := range texts {
		if !strings.Contains(r.Text(), text) {
			r.T.Fatalf("%q is not on the screen, which says:\n%s", text, r.Text())
		}
	}
}

// Hears checks that a screen reader finds some texts on the screen, which is how drawings are read.
func (r *Rig) Hears(texts ...string) {
	r.T.Helper()
	var all strings.Builder
	for _, e := range r.Description().Elements {
		all.WriteString(strings.ReplaceAll(e.Name, "\u00a0", " ") + "\n")
	}
	for _, text := range texts {
		if !strings.Contains(all.String(), text) {
			r.T.Fatalf("%q is not among:\n%s", text, all.String())
		}
	}
}

// SeesNo checks that the screen does not say a text.
func (r *Rig) SeesNo(text string) {
	r.T.Helper()
	if strings.Contains(r.Text(), text) {
		r.T.Fatalf("%q is on the screen, which says:\n%s", text, r.Text())
	}
}

// LiveMatch is the match on the table, which must be the screen on show.
func (r *Rig) LiveMatch() *table.LiveMatch {
	r.T.Helper()
	s, ok := r.Top().(services.MatchInPlay)
	if !ok {
		r.T.Fatalf("not at the table; the screen says:\n%s", r.Text())
	}
	return s.LiveMatch()
}

// HasCounts checks the counts on the table, and that the database agrees.
func (r *Rig) HasCounts(left ...int) {
	r.T.Helper()
	saved, _, err := r.Store.Load(r.LiveMatch().Match.ID)
	if err != nil {
		r.T.Fatal(err)
	}
	for _, got := range []scoring.Counts{r.LiveMatch().Score.Now.Left, saved.Match.Score().Now.Left} {
		if !slices.Equal(got[:len(left)], left) {
			r.T.Fatalf("the counts are %v, want %v", got, left)
		}
	}
}

// Screenshot saves the screen in the folder COUILLON_SHOTS, if that is set, for someone to look at.
func (r *Rig) Screenshot(name string) {
	dir := os.Getenv("COUILLON_SHOTS")
	if dir == "" {
		return
	}
	file, err := os.Create(filepath.Join(dir, fmt.Sprintf("%s.png", strings.ReplaceAll(name, " ", "_"))))
	if err != nil {
		r.T.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, r.Device.Screenshot()); err != nil {
		r.T.Fatal(err)
	}
}

// Depth is the number of open screens.
func (r *Rig) Depth() int { return len(r.Screens()) }

// Must ends the test on an error.
func (r *Rig) Must(err error) {
	r.T.Helper()
	if err != nil {
		r.T.Fatal(err)
	}
}

// WaitForJobs waits until no file is being picked, and no work is under way.
func (r *Rig) WaitForJobs() {
	r.T.Helper()
	r.Until(func() bool { return !r.Busy() })
}
