package ui

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/storage"

	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// typing is a tablet on which a name is being typed, with the soft keyboard up.
func typing(t *testing.T) *rig {
	r := newRig(t)
	r.World.Mobile = true
	r.tap("couillon", "names")
	r.write("player 0", "Odile")
	r.resize(fyne.NewSize(tablet.Width, 420))
	return r
}

func TestASlowPressCountsThoughTheSoftKeyboardGoesMeanwhile(t *testing.T) {
	r := typing(t)
	pressed := false
	field := r.NewField("field", "", 1, 10, nil)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Body: field, Foot: kit.Button{ID: "add", Label: "Add", Tap: func() { pressed = true }}}
	}))
	r.write("field", "Léon")
	g, at := r.press("add")
	r.Window.Canvas().Unfocus() // as the driver does on any touch outside the field
	r.resize(tablet)
	if c, _ := r.control("add"); c.Rect.Contains(at.Position.X, at.Position.Y) {
		t.Fatal("the button has not moved")
	}
	g.TouchUp(&mobile.TouchEvent{PointEvent: at})
	g.TappedSecondary(&at)
	if !pressed {
		t.Error("the press was lost")
	}
}

func TestATabletStaysOneWhileItsSoftKeyboardGoes(t *testing.T) {
	r := typing(t)
	r.tap("done")
	if r.Frame().Compact() {
		t.Error("the next screen flashes up as a phone's")
	}
}

func TestDoneOnTheSoftKeyboardLeavesNoCursorBehind(t *testing.T) {
	r := typing(t)
	r.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if r.Window.Canvas().Focused() != nil {
		t.Error("a field has the focus, and no keyboard")
	}
}

// contentStream is a file as Android's picker gives it.
type contentStream struct {
	strings.Builder
	uri fyne.URI
}

func (c *contentStream) URI() fyne.URI { return c.uri }
func (*contentStream) Close() error    { return nil }

func TestAFileSavedOnAndroidIsNotNamedByItsCode(t *testing.T) {
	r := newRig(t)
	uri, err := storage.ParseURI("content://com.android.providers.downloads.documents/document/4711")
	r.must(err)
	file := &contentStream{uri: uri}
	r.picker.save = func(_ string, chosen func(fyne.URIWriteCloser, error)) func() {
		go chosen(file, nil)
		return func() {}
	}
	r.saveFile("a.json", func(_ context.Context, w io.Writer, _ store.Progress) error {
		_, err := io.WriteString(w, "{}")
		return err
	}, nil)
	r.idle()
	r.sees("The file is in the folder that you chose.")
	if file.String() != "{}" {
		t.Errorf("wrote %q", file.String())
	}
}

func TestWhatIsPostedBeforeTheMobileDriverRunsWaitsForIt(t *testing.T) {
	var ran []int
	early := &earlyPosts{post: func(f func()) { f() }}
	post := func(n int) { early.add(func() { ran = append(ran, n) }) }
	post(1)
	post(2)
	if len(ran) > 0 {
		t.Fatal("it ran before the driver")
	}
	early.release()
	post(3)
	early.release() // Android starts the app again after Back
	if !slices.Equal(ran, []int{1, 2, 3}) {
		t.Errorf("ran %v", ran)
	}
}
