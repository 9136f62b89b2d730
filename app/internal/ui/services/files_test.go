package services_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

const oldBackup = `{"format": 1, "matches": []}`

// withOldBackup makes the chooser start in a folder that holds only backup.json, and returns that file.
func withOldBackup(r *uitest.Rig) (path string) {
	path = filepath.Join(r.T.TempDir(), "backup.json")
	r.Must(os.WriteFile(path, []byte(oldBackup), 0o600))
	r.Remember(services.KeyFolder, filepath.Dir(path))
	return path
}

func untouched(r *uitest.Rig, path string) {
	r.T.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	if got := r.ReadFile(path); got != oldBackup || len(entries) != 1 || err != nil {
		r.T.Errorf("the old backup holds %.40q, and its folder %v (%v)", got, entries, err)
	}
}

// damagedClub is a history that opens, but of which one match cannot be read.
func damagedClub(t *testing.T) *uitest.Rig {
	r, _ := uitest.NewClub(t)
	r.Stop()
	path := filepath.Join(r.Dir, database.FileName)
	r.Must(os.WriteFile(path, []byte(strings.ReplaceAll(r.ReadFile(path), `"variant":"kujong"`, `"variant":"kuj@ng"`)), 0o600))
	r.Start()
	r.ReturnToFirst()
	r.Tap("history", "backup")
	return r
}

// fillsTheDisk fails after more than a buffer's worth.
func fillsTheDisk(_ context.Context, w io.Writer, _ model.Progress) error {
	_, _ = io.WriteString(w, strings.Repeat("x", 1<<17))
	return syscall.ENOSPC
}

// awaitsCancel writes a part, and then ends as if all were well, as a writer does that ignores a cancel.
func awaitsCancel(ctx context.Context, w io.Writer, progress model.Progress) error {
	_, err := io.WriteString(w, strings.Repeat("x", 1<<17))
	progress(0.4)
	<-ctx.Done()
	return err
}

func TestAnOldBackupSurvivesADamagedHistory(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := damagedClub(t)
	path := withOldBackup(r)
	r.TapAndWait("make backup", "entry backup.json", "choose", "replace")
	r.Sees("The history is damaged")
	untouched(r, path)
}

func TestAnOldBackupSurvivesAFullDiskAndAnotherPlaceCanBeTried(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	path := withOldBackup(r)
	r.SaveFile("backup.json", fillsTheDisk, func() { t.Error("it passed for saved") })
	r.WaitForJobs()
	r.TapAndWait("choose", "replace")
	r.Sees("The file was not saved", "The disk is full.")
	untouched(r, path)
	r.Tap("ok")
	r.Sees("Where to save it?")
}

func TestACancelledSaveLeavesTheOldBackupAndNoNewFile(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	path := withOldBackup(r)
	for name, taps := range map[string][]string{"backup.json": {"choose", "replace"}, "new.json": {"choose"}} {
		r.SaveFile(name, awaitsCancel, func() { t.Error("it passed for saved") })
		r.WaitForJobs()
		r.Tap(taps...)
		r.Until(func() bool { return services.Progress(r.Top()) == 0.4 })
		r.Audit("progress")
		r.TapAndWait("cancel")
		untouched(r, path)
		if r.Depth() != 1 {
			t.Errorf("at depth %d", r.Depth())
		}
	}
}
