package ui

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"couillon/app/internal/store"
)

// idle waits until no file is being picked, and no work is under way.
func (r *rig) idle() {
	r.t.Helper()
	r.until(func() bool {
		switch s := r.Top().(type) {
		case *pickingScreen, *workScreen:
			return false
		case *statisticsScreen:
			return s.job == nil
		case *repairScreen:
			return s.waiting == ""
		}
		return true
	})
}

// saves taps what saves a file, takes the name that is offered, and returns the file's path.
func (r *rig) saves(id string) (path string) {
	r.t.Helper()
	r.picker.save = func(name string, chosen func(fyne.URIWriteCloser, error)) func() {
		path = filepath.Join(r.t.TempDir(), name)
		chosen(storage.Writer(storage.NewFileURI(path)))
		return func() {}
	}
	r.tap(id)
	r.idle()
	return path
}

// opens taps what asks for a file, and picks one that holds some text.
func (r *rig) opens(id, text string) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), "picked")
	r.must(os.WriteFile(path, []byte(text), 0o600))
	r.picker.open = func(chosen func(fyne.URIReadCloser, error)) func() {
		chosen(storage.Reader(storage.NewFileURI(path)))
		return func() {}
	}
	r.tap(id)
	r.idle()
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) read(path string) string {
	r.t.Helper()
	text, err := os.ReadFile(path)
	r.must(err)
	return string(text)
}

func TestASaveThatFailsOrIsCancelledLeavesNoFile(t *testing.T) {
	r := newRig(t)
	path := filepath.Join(t.TempDir(), "half")
	r.picker.save = func(_ string, chosen func(fyne.URIWriteCloser, error)) func() {
		chosen(storage.Writer(storage.NewFileURI(path)))
		return func() {}
	}
	saved := func() { t.Error("it passed for saved") }
	r.saveFile("", func(context.Context, io.Writer, store.Progress) error { return syscall.ENOSPC }, saved)
	r.idle()
	r.sees("The file was not saved", "The disk is full.")
	r.tap("ok")

	r.saveFile("", func(ctx context.Context, w io.Writer, progress store.Progress) error {
		_, _ = io.WriteString(w, strings.Repeat("x", 1<<17))
		progress(0.4)
		<-ctx.Done()
		return ctx.Err()
	}, saved)
	r.until(func() bool { s, working := r.Top().(*workScreen); return working && s.part == 0.4 })
	r.audit("progress")
	r.tap("cancel")
	r.idle()
	if _, err := os.Stat(path); !os.IsNotExist(err) || r.Depth() != 1 {
		t.Errorf("%v, at depth %d", err, r.Depth())
	}
}

func TestEscapeClosesThePickerAndNothingElse(t *testing.T) {
	r := newRig(t)
	r.tap("history", "backup", "restore")
	if r.Window.Canvas().Overlays().Top() == nil {
		t.Fatal("no picker")
	}
	r.key(fyne.KeyEscape)
	r.sees("Make a backup")
	if r.Window.Canvas().Overlays().Top() != nil {
		t.Error("the picker stayed")
	}
}
