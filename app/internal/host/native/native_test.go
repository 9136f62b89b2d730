package native

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// device is Fyne's test app, and notes what is asked of its driver and lifecycle.
type device struct {
	fyne.App
	driver    *deviceDriver
	lifecycle *deviceLifecycle
}

func newDevice(t *testing.T) device {
	app := test.NewTempApp(t)
	return device{app, &deviceDriver{Driver: app.Driver()}, &deviceLifecycle{Lifecycle: app.Lifecycle()}}
}

func (d device) Driver() fyne.Driver       { return d.driver }
func (d device) Lifecycle() fyne.Lifecycle { return d.lifecycle }

type deviceDriver struct {
	fyne.Driver
	awake    []bool
	wentBack int
}

func (d *deviceDriver) SetDisableScreenBlanking(awake bool) { d.awake = append(d.awake, awake) }
func (d *deviceDriver) GoBack()                             { d.wentBack++ }

type deviceLifecycle struct {
	fyne.Lifecycle
	start, enterForeground func()
}

func (l *deviceLifecycle) SetOnStarted(f func())           { l.start = f }
func (l *deviceLifecycle) SetOnEnteredForeground(f func()) { l.enterForeground = f }

func TestStayingAwakeIsAskedForAgainInTheForeground(t *testing.T) {
	d := newDevice(t)
	h := newHost(d, test.NewTempWindow(t, nil), onMobile)
	h.KeepAwake(true)
	d.lifecycle.enterForeground()
	h.KeepAwake(false)
	if want := []bool{true, true, false}; !slices.Equal(d.driver.awake, want) {
		t.Errorf("got %v, want %v", d.driver.awake, want)
	}
}

func TestBackOnTheFirstScreenGoesToTheSystem(t *testing.T) {
	d := newDevice(t)
	r := newRigOn(t, d, test.NewTempWindow(t, nil), onMobile)
	r.show()
	r.show()
	for want := range 2 {
		r.strike(fyne.KeyEscape)
		r.settle()
		if d.driver.wentBack != want {
			t.Errorf("it went back %d times, want %d", d.driver.wentBack, want)
		}
	}
}

func TestWhatIsPostedBeforeTheMobileDriverRunsWaitsForIt(t *testing.T) {
	d := newDevice(t)
	h := newHost(d, test.NewTempWindow(t, nil), onMobile)
	var ran []int
	post := func(n int) { h.Post(func() { ran = append(ran, n) }) }
	post(1)
	post(2)
	if len(ran) > 0 {
		t.Fatal("it ran before the driver")
	}
	d.lifecycle.start()
	post(3)
	d.lifecycle.start() // Android starts the app again after Back
	if !slices.Equal(ran, []int{1, 2, 3}) {
		t.Errorf("ran %v", ran)
	}
}

func TestATimerRingsThroughPostAndAnAnimationRunsToItsEnd(t *testing.T) {
	r := newRig(t, onDesktop)
	r.native.After(0, r.button("rang").Tap)
	(<-r.posted)()
	r.expectTapped("rang")

	var last float32
	r.native.Animate(time.Millisecond, func(done float32) { last = done })
	if last != 1 {
		t.Errorf("the animation got to %v", last)
	}
}

func TestTheClipboardAndFullScreen(t *testing.T) {
	r := newRig(t, onDesktop)
	r.native.app.Clipboard().SetContent("Odile\nLéon")
	var pasted string
	r.native.ReadClipboard(func(text string) { pasted = text })
	if pasted != "Odile\nLéon" {
		t.Errorf("pasted %q", pasted)
	}
	r.show()
	for _, want := range []bool{true, false} {
		r.strike(fyne.KeyF11)
		r.settle()
		if r.native.window.FullScreen() != want {
			t.Errorf("full screen is not %v", want)
		}
	}
}

// panickingApp cannot make a window.
type panickingApp struct {
	fyne.App
	with string
}

func (a panickingApp) NewWindow(string) fyne.Window { panic(errors.New(a.with)) }

func TestOnlyAMissingDisplayIsCalledOne(t *testing.T) {
	if _, err := newWindow(panickingApp{with: "NotInitialized: The GLFW library is not initialized"}); !errors.Is(err, ErrNoDisplay) {
		t.Errorf("without a display: %v", err)
	}
	if _, err := newWindow(panickingApp{with: "a broken icon"}); err == nil || errors.Is(err, ErrNoDisplay) || !strings.Contains(err.Error(), "a broken icon") {
		t.Errorf("with another fault: %v", err)
	}
}
