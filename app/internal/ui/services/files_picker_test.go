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
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

// pickAsAndroid makes the picker answer with a file from another goroutine, having emptied it if it is to be saved.
func pickAsAndroid(r *uitest.Rig, path string) {
	r.Device.PickToOpen = func() (io.ReadCloser, error) { return os.Open(path) }
	r.Device.PickToSave = func(string) (io.WriteCloser, error) { return os.Create(path) }
}

func writes(text string) services.FileWriter {
	return func(_ context.Context, w io.Writer, _ model.Progress) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func TestSavingAndOpeningThroughTheSystemsPicker(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	path, content := withOldBackup(r), strings.Repeat("0123456789", 250_000)
	pickAsAndroid(r, path)
	r.SaveFile("a.json", writes(content), nil)
	r.WaitForJobs()
	r.Sees("The file is in the folder that you chose.")
	if parts, _ := filepath.Glob(filepath.Join(r.Dir, "*.part")); r.ReadFile(path) != content || parts != nil {
		t.Errorf("wrote %d bytes of %d, and left %v", len(r.ReadFile(path)), len(content), parts)
	}
	var read []byte
	r.OpenFile("", func(_ context.Context, file io.Reader, _ model.Progress) (err error) {
		read, err = io.ReadAll(file)
		return err
	}, r.Pop)
	r.WaitForJobs()
	if string(read) != content || r.Depth() != 1 {
		t.Errorf("read %d bytes of %d, at depth %d", len(read), len(content), r.Depth())
	}
}

func TestTheSystemsPickerOpensOnlyOnceTheContentIsWhole(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := damagedClub(t)
	path := withOldBackup(r)
	pickAsAndroid(r, path)
	r.TapAndWait("make backup")
	r.Sees("The history is damaged")
	untouched(r, path)

	r.SaveFile("backup.json", fillsTheDisk, nil)
	r.WaitForJobs()
	r.Sees("The disk is full.")
	untouched(r, path)

	r.SaveFile("backup.json", awaitsCancel, nil)
	r.Until(func() bool { return services.Progress(r.Top()) == 0.4 })
	r.TapAndWait("cancel")
	untouched(r, path)
}

func TestCancellingTheSystemsPicker(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	r.Device.PickToOpen = func() (io.ReadCloser, error) { return nil, nil }
	r.Device.PickToSave = func(string) (io.WriteCloser, error) { return nil, nil }
	r.TapAndWait("history", "backup", "make backup", "restore")
	r.Sees("Make a backup")
	r.SeesNo("Last backup")
}

// fullFile is a file on a disk without room.
type fullFile struct{ io.Closer }

func (fullFile) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAPickedFileThatCannotBeFilledIsReportedAndNotDeleted(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	path := withOldBackup(r)
	r.Device.PickToSave = func(string) (io.WriteCloser, error) {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return fullFile{file}, err
	}
	r.SaveFile("backup.json", writes("{}"), func() { t.Error("it passed for saved") })
	r.WaitForJobs()
	r.Sees("The disk is full.", "The file that you chose is incomplete.")
	r.Audit("incomplete file")
	untouched(r, path)
}
