package ui

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"couillon/app/internal/store"
)

// idle waits until no file is being picked, and no work is under way.
func (r *rig) idle() {
	r.t.Helper()
	r.until(func() bool {
		switch s := r.Top().(type) {
		case *pickingScreen, *workScreen:
			return false
		case *chooserScreen:
			return !s.listing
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
	folder := r.t.TempDir()
	r.settings[keyFolder] = folder
	r.tap(id)
	r.idle()
	path = filepath.Join(folder, r.chooser().name.Value())
	r.step("choose")
	return path
}

// opens taps what asks for a file, and picks one that holds some text.
func (r *rig) opens(id, text string) {
	r.t.Helper()
	folder := r.t.TempDir()
	r.must(os.WriteFile(filepath.Join(folder, "picked"), []byte(text), 0o600))
	r.settings[keyFolder] = folder
	r.step(id, "entry picked", "choose")
}

// step taps controls, and waits after each for what it started.
func (r *rig) step(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.tap(id)
		r.idle()
	}
}

func (r *rig) chooser() *chooserScreen {
	r.t.Helper()
	s, ok := r.Top().(*chooserScreen)
	if !ok {
		r.t.Fatalf("no file is being chosen; the screen says:\n%s", r.text())
	}
	return s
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

const oldBackup = `{"format": 1, "matches": []}`

// withOldBackup makes the chooser start in a folder that holds only backup.json, and returns that file.
func (r *rig) withOldBackup() (path string) {
	path = filepath.Join(r.t.TempDir(), "backup.json")
	r.must(os.WriteFile(path, []byte(oldBackup), 0o600))
	r.settings[keyFolder] = filepath.Dir(path)
	return path
}

func (r *rig) untouched(path string) {
	r.t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	if got := r.read(path); got != oldBackup || len(entries) != 1 || err != nil {
		r.t.Errorf("the old backup holds %.40q, and its folder %v (%v)", got, entries, err)
	}
}

// damagedClub is a history that opens, but of which one match cannot be read.
func damagedClub(t *testing.T) *rig {
	r, _ := newClub(t)
	r.stop()
	path := filepath.Join(r.dir, store.FileName)
	r.must(os.WriteFile(path, []byte(strings.ReplaceAll(r.read(path), `"variant":"kujong"`, `"variant":"kuj@ng"`)), 0o600))
	r.start()
	r.Keep(1, &backupScreen{app: r.app})
	return r
}

// fillsTheDisk fails after more than a buffer's worth.
func fillsTheDisk(_ context.Context, w io.Writer, _ store.Progress) error {
	_, _ = io.WriteString(w, strings.Repeat("x", 1<<17))
	return syscall.ENOSPC
}

// awaitsCancel writes a part, and then ends as if all were well, as a writer does that ignores a cancel.
func awaitsCancel(ctx context.Context, w io.Writer, progress store.Progress) error {
	_, err := io.WriteString(w, strings.Repeat("x", 1<<17))
	progress(0.4)
	<-ctx.Done()
	return err
}

func (r *rig) halfWay() bool {
	s, working := r.Top().(*workScreen)
	return working && s.part == 0.4
}

func TestAnOldBackupSurvivesADamagedHistory(t *testing.T) {
	r := damagedClub(t)
	path := r.withOldBackup()
	r.step("make backup", "entry backup.json", "choose", "replace")
	r.sees("The history is damaged")
	r.untouched(path)
}

func TestAnOldBackupSurvivesAFullDiskAndAnotherPlaceCanBeTried(t *testing.T) {
	r := newRig(t)
	path := r.withOldBackup()
	r.saveFile("backup.json", fillsTheDisk, func() { t.Error("it passed for saved") })
	r.idle()
	r.step("choose", "replace")
	r.sees("The file was not saved", "The disk is full.")
	r.untouched(path)
	r.tap("ok")
	r.sees("Where to save it?")
}

func TestACancelledSaveLeavesTheOldBackupAndNoNewFile(t *testing.T) {
	r := newRig(t)
	path := r.withOldBackup()
	for name, taps := range map[string][]string{"backup.json": {"choose", "replace"}, "new.json": {"choose"}} {
		r.saveFile(name, awaitsCancel, func() { t.Error("it passed for saved") })
		r.idle()
		r.tap(taps...)
		r.until(r.halfWay)
		r.audit("progress")
		r.step("cancel")
		r.untouched(path)
		if r.Depth() != 1 {
			t.Errorf("at depth %d", r.Depth())
		}
	}
}
