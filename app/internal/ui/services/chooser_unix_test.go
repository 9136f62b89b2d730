//go:build unix

package services_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

// newHome is the app of a user with some folders and files, each of which holds its own name.
func newHome(t *testing.T, files ...string) (r *uitest.Rig, home string) {
	r, home = uitest.New(t), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	for age, name := range append([]string{"Documents/", "Downloads/", "Desktop/"}, files...) {
		folder, file := filepath.Split(home + "/" + name)
		r.Must(os.MkdirAll(folder, 0o700))
		if file != "" {
			r.Must(os.WriteFile(folder+file, []byte(file), 0o600))
			r.Must(os.Chtimes(folder+file, r.Device.Now(), r.Device.Now().Add(-time.Duration(age)*time.Hour)))
		}
	}
	return r, home
}

func askToSave(r *uitest.Rig) {
	r.SaveFile("offered.json", writes("new"), nil)
	r.WaitForJobs()
}

// askToOpen returns where the content of the file that is chosen will be.
func askToOpen(r *uitest.Rig) *strings.Builder {
	var content strings.Builder
	r.OpenFile("", func(_ context.Context, file io.Reader, _ model.Progress) error {
		_, err := io.Copy(&content, file)
		return err
	}, func() {})
	r.WaitForJobs()
	return &content
}

// strike is key, with a wait after each for what it started.
func strike(r *uitest.Rig, keys ...host.Key) {
	for _, key := range keys {
		r.Key(key)
		r.WaitForJobs()
	}
}

// enter types a text without first tapping a field, and then Enter.
func enter(r *uitest.Rig, text string) {
	services.ClearChooserName(r.Top())
	for _, letter := range text {
		r.Device.Type(string(letter))
		r.RunPosted()
	}
	strike(r, host.KeyEnter)
}

func holds(r *uitest.Rig, path, want string) {
	r.T.Helper()
	if got := r.ReadFile(path); got != want {
		r.T.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func inFolder(r *uitest.Rig, want string) {
	r.T.Helper()
	if got := services.ChooserFolder(r.Top()); got != want {
		r.T.Fatalf("in %s, want %s", got, want)
	}
}

func TestSavingIsOneTapAndTheFolderIsRemembered(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, home := newHome(t, "Downloads/Club/")
	askToSave(r)
	r.Sees("This folder is empty.")
	r.TapAndWait("choose")
	r.Sees("Saved", "offered.json", "It is in the folder")
	r.Audit("file saved")
	holds(r, home+"/Documents/offered.json", "new")

	askToSave(r)
	r.TapAndWait("place 1", "up", "entry Downloads", "entry Club", "choose")
	holds(r, home+"/Downloads/Club/offered.json", "new")
	r.Restart()
	askToOpen(r)
	inFolder(r, home+"/Downloads/Club")

	r.Must(os.RemoveAll(home + "/Downloads/Club"))
	askToOpen(r)
	inFolder(r, home+"/Documents")
}

func TestAFileIsReplacedOnlyAfterAQuestion(t *testing.T) {
	r, home := newHome(t, "Documents/offered.json")
	askToSave(r)
	r.TapAndWait("choose")
	r.Sees("There is already a file called “offered.json”.", "today at 17:00")
	r.Audit("replace a file")
	r.TapAndWait("keep")
	strike(r, host.KeyEnter, host.KeyEnter, host.KeyEnter, host.KeyEscape)
	enter(r, "offered") // the question is also asked of a name whose extension was added
	holds(r, home+"/Documents/offered.json", "offered.json")
	r.Device.Type("r")
	r.WaitForJobs()
	r.Sees("Saved")
	holds(r, home+"/Documents/offered.json", "new")
}

func TestALongFolderIsPaged(t *testing.T) {
	files := []string{"Documents/Club 2026/", "Documents/Photos/", "Documents/" + strings.Repeat("très long ", 20) + ".csv"}
	for day := range 60 {
		files = append(files, fmt.Sprintf("Documents/couillon-backup-2026-01-%02d-2100.json", day))
	}
	r, _ := newHome(t, files...)
	askToSave(r)
	r.Audit("chooser saving")
	strike(r, host.KeyEscape)
	content := askToOpen(r)
	const oldest = "couillon-backup-2026-01-59-2100.json"
	r.SeesNo(oldest)
	r.Tap("entry " + oldest)
	r.Audit("chooser opening")
	r.TapAndWait("choose")
	if content.String() != oldest || r.Depth() != 1 {
		t.Errorf("read %q, at depth %d", content, r.Depth())
	}
}

func TestOnAPhoneThePlacesAreBehindAButton(t *testing.T) {
	r, home := newHome(t)
	r.Resize(uitest.Phone)
	askToSave(r)
	r.TapAndWait("places")
	r.Audit("chooser places")
	r.TapAndWait("place 2")
	inFolder(r, home+"/Desktop")
	r.SeesNo("Downloads")
}

func TestChoosingByKeyboard(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, home := newHome(t, "Downloads/Club/new.json", "Downloads/Club/ 'old' ", "Downloads/Autumn/")
	content := askToOpen(r)
	strike(r, host.KeyRight, host.KeyRight, host.KeyLeft, host.KeyEnd, host.KeyUp, host.KeyEnter)
	inFolder(r, home+"/Downloads/Autumn")
	strike(r, host.KeyBackspace, host.KeyDown, host.KeyDown, host.KeyEnter, host.KeyDown, host.KeyDown, host.KeyDown, host.KeyEnter)
	if content.String() != " 'old' " {
		t.Errorf("read %q", content)
	}
	askToSave(r)
	strike(r, host.KeyEnter)
	holds(r, home+"/Downloads/Club/offered.json", "new")
}

func TestTypedPaths(t *testing.T) {
	r, home := newHome(t, "Downloads/Club/list.csv")
	askToSave(r)
	enter(r, "~/Desktop")
	inFolder(r, home+"/Desktop")
	r.TapAndWait("choose", "ok")
	holds(r, home+"/Desktop/offered.json", "new")
	askToSave(r)
	enter(r, "../Downloads/5.3.2026")
	holds(r, home+"/Downloads/5.3.2026.json", "new")
	content := askToOpen(r)
	enter(r, `"`+home+`/Downloads/Club/list.csv"`)
	if content.String() != "list.csv" {
		t.Errorf("read %q", content)
	}
}

func TestWhatCannotBeOpenedIsExplainedAndTheChooserStays(t *testing.T) {
	r, home := newHome(t, "Documents/Stick/")
	r.Must(syscall.Mkfifo(home+"/Documents/pipe", 0o600))
	askToSave(r)
	r.Must(os.Remove(home + "/Documents/Stick"))
	r.TapAndWait("entry Stick")
	r.Sees("“Stick” cannot be opened: no such file or folder.")
	r.Audit("chooser with a problem")
	for typed, want := range map[string]string{
		"missing/a.json": "“missing” cannot be opened", "absent/": "“absent” cannot be opened", "pipe": "“pipe” is not an ordinary file.",
	} {
		enter(r, typed)
		r.Sees(want)
		inFolder(r, home+"/Documents")
	}
	// Tests may run as root, whom no folder refuses.
	r.Post(func() { services.FailListing(r.Top(), "/root", &os.PathError{Op: "open", Err: syscall.EACCES}) })
	r.RunPosted()
	r.Sees("“root” cannot be opened: you have no permission to read it.")
	strike(r, host.KeyEscape)
	if r.Depth() != 1 {
		t.Errorf("Escape led to depth %d", r.Depth())
	}
}
