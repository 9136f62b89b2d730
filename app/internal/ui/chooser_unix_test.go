//go:build unix

package ui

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
	"couillon/app/internal/store"
)

// newHome is the app of a user with some folders and files, each of which holds its own name.
func newHome(t *testing.T, files ...string) (r *rig, home string) {
	r, home = newRig(t), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	for age, name := range append([]string{"Documents/", "Downloads/", "Desktop/"}, files...) {
		folder, file := filepath.Split(home + "/" + name)
		r.must(os.MkdirAll(folder, 0o700))
		if file != "" {
			r.must(os.WriteFile(folder+file, []byte(file), 0o600))
			r.must(os.Chtimes(folder+file, r.device.Now(), r.device.Now().Add(-time.Duration(age)*time.Hour)))
		}
	}
	return r, home
}

func (r *rig) askToSave() {
	r.saveFile("offered.json", writes("new"), nil)
	r.idle()
}

// askToOpen returns where the content of the file that is chosen will be.
func (r *rig) askToOpen() *strings.Builder {
	var content strings.Builder
	r.openFile("", func(_ context.Context, file io.Reader, _ store.Progress) error {
		_, err := io.Copy(&content, file)
		return err
	}, func() {})
	r.idle()
	return &content
}

// strike is key, with a wait after each for what it started.
func (r *rig) strike(keys ...host.Key) {
	for _, key := range keys {
		r.key(key)
		r.idle()
	}
}

// enter types a text without first tapping a field, and then Enter.
func (r *rig) enter(text string) {
	r.chooser().setName("")
	for _, letter := range text {
		r.device.Type(string(letter))
		r.settle()
	}
	r.strike(host.KeyEnter)
}

func (r *rig) holds(path, want string) {
	r.t.Helper()
	if got := r.read(path); got != want {
		r.t.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func (r *rig) inFolder(want string) {
	r.t.Helper()
	if got := r.chooser().folder; got != want {
		r.t.Fatalf("in %s, want %s", got, want)
	}
}

func TestSavingIsOneTapAndTheFolderIsRemembered(t *testing.T) {
	r, home := newHome(t, "Downloads/Club/")
	r.askToSave()
	r.sees("This folder is empty.")
	r.step("choose")
	r.sees("Saved", "offered.json", "It is in the folder")
	r.audit("file saved")
	r.holds(home+"/Documents/offered.json", "new")

	r.askToSave()
	r.step("place 1", "up", "entry Downloads", "entry Club", "choose")
	r.holds(home+"/Downloads/Club/offered.json", "new")
	r.restart()
	r.askToOpen()
	r.inFolder(home + "/Downloads/Club")

	r.must(os.RemoveAll(home + "/Downloads/Club"))
	r.askToOpen()
	r.inFolder(home + "/Documents")
}

func TestAFileIsReplacedOnlyAfterAQuestion(t *testing.T) {
	r, home := newHome(t, "Documents/offered.json")
	r.askToSave()
	r.step("choose")
	r.sees("There is already a file called “offered.json”.", "today at 17:00")
	r.audit("replace a file")
	r.step("keep")
	r.strike(host.KeyEnter, host.KeyEnter, host.KeyEnter, host.KeyEscape)
	r.enter("offered") // the question is also asked of a name whose extension was added
	r.holds(home+"/Documents/offered.json", "offered.json")
	r.device.Type("r")
	r.idle()
	r.sees("Saved")
	r.holds(home+"/Documents/offered.json", "new")
}

func TestALongFolderIsPaged(t *testing.T) {
	files := []string{"Documents/Club 2026/", "Documents/Photos/", "Documents/" + strings.Repeat("très long ", 20) + ".csv"}
	for day := range 60 {
		files = append(files, fmt.Sprintf("Documents/couillon-backup-2026-01-%02d-2100.json", day))
	}
	r, _ := newHome(t, files...)
	r.askToSave()
	r.audit("chooser saving")
	r.strike(host.KeyEscape)
	content := r.askToOpen()
	const oldest = "couillon-backup-2026-01-59-2100.json"
	r.seesNo(oldest)
	r.tap("entry " + oldest)
	r.audit("chooser opening")
	r.step("choose")
	if content.String() != oldest || r.Depth() != 1 {
		t.Errorf("read %q, at depth %d", content, r.Depth())
	}
}

func TestOnAPhoneThePlacesAreBehindAButton(t *testing.T) {
	r, home := newHome(t)
	r.resize(phone)
	r.askToSave()
	r.step("places")
	r.audit("chooser places")
	r.step("place 2")
	r.inFolder(home + "/Desktop")
	r.seesNo("Downloads")
}

func TestChoosingByKeyboard(t *testing.T) {
	r, home := newHome(t, "Downloads/Club/new.json", "Downloads/Club/ 'old' ", "Downloads/Autumn/")
	content := r.askToOpen()
	r.strike(host.KeyRight, host.KeyRight, host.KeyLeft, host.KeyEnd, host.KeyUp, host.KeyEnter)
	r.inFolder(home + "/Downloads/Autumn")
	r.strike(host.KeyBackspace, host.KeyDown, host.KeyDown, host.KeyEnter, host.KeyDown, host.KeyDown, host.KeyDown, host.KeyEnter)
	if content.String() != " 'old' " {
		t.Errorf("read %q", content)
	}
	r.askToSave()
	r.strike(host.KeyEnter)
	r.holds(home+"/Downloads/Club/offered.json", "new")
}

func TestTypedPaths(t *testing.T) {
	r, home := newHome(t, "Downloads/Club/list.csv")
	r.askToSave()
	r.enter("~/Desktop")
	r.inFolder(home + "/Desktop")
	r.step("choose", "ok")
	r.holds(home+"/Desktop/offered.json", "new")
	r.askToSave()
	r.enter("../Downloads/5.3.2026")
	r.holds(home+"/Downloads/5.3.2026.json", "new")
	content := r.askToOpen()
	r.enter(`"` + home + `/Downloads/Club/list.csv"`)
	if content.String() != "list.csv" {
		t.Errorf("read %q", content)
	}
}

func TestWhatCannotBeOpenedIsExplainedAndTheChooserStays(t *testing.T) {
	r, home := newHome(t, "Documents/Stick/")
	r.must(syscall.Mkfifo(home+"/Documents/pipe", 0o600))
	r.askToSave()
	r.must(os.Remove(home + "/Documents/Stick"))
	r.step("entry Stick")
	r.sees("“Stick” cannot be opened: no such file or folder.")
	r.audit("chooser with a problem")
	for typed, want := range map[string]string{
		"missing/a.json": "“missing” cannot be opened", "absent/": "“absent” cannot be opened", "pipe": "“pipe” is not an ordinary file.",
	} {
		r.enter(typed)
		r.sees(want)
		r.inFolder(home + "/Documents")
	}
	// Tests may run as root, whom no folder refuses.
	r.Post(func() { r.chooser().listed("/root", nil, &os.PathError{Op: "open", Err: syscall.EACCES}) })
	r.settle()
	r.sees("“root” cannot be opened: you have no permission to read it.")
	r.strike(host.KeyEscape)
	if r.Depth() != 1 {
		t.Errorf("Escape led to depth %d", r.Depth())
	}
}
